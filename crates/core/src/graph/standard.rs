//! The standard formats that are checked only at run time.

#[cfg(feature = "idn")]
use super::hostname::is_idn_hostname;
use super::hostname::{is_hostname, is_plain_hostname};
use super::{Format, OtherFormat};
use std::net::{Ipv4Addr, Ipv6Addr};

macro_rules! formats {
    ($($(#[$only:meta])? $name:ident, $keyword:literal, $words:literal, $accepts:expr, $samples:expr, $malformed:expr;)*) => {
        $($(#[$only])? pub const $name: Format = Format::Other(&OtherFormat {
            keyword: $keyword,
            words: $words,
            accepts: $accepts,
            samples: &$samples,
            malformed: $malformed,
        });)*

        pub const ALL: &[Format] = &[$($(#[$only])? $name),*];
    };
}

formats! {
    URI, "uri", "a URI with its scheme, such as \"urn:isbn:0451450523\"",
        |text| fluent_uri::Uri::parse(text).is_ok(),
        ["https://_.example/_", "http://_.example:9/_?_=%20#_", "urn:_:9", "file:///_", "ftp://[::1]"],
        ["example.com/a", "https://example.com/a b", "https://example.com/%zz"];
    URI_REFERENCE, "uri-reference", "a URI, which may be relative",
        |text| fluent_uri::UriRef::parse(text).is_ok(),
        ["_", "https://_.example/_", "../_?_=9", "#_", ""],
        ["a b", "\\\\a\\b", "#a#b"];
    IRI, "iri", "a URI with its scheme, which may have letters beyond ASCII",
        |text| fluent_uri::Iri::parse(text).is_ok(),
        ["https://_.example/_", "https://å_.example/世?_#_", "urn:_:9"],
        ["example.com/å", "https://example.com/å b", "https://example.com/%zz"];
    IRI_REFERENCE, "iri-reference", "a URI, which may be relative and have letters beyond ASCII",
        |text| fluent_uri::IriRef::parse(text).is_ok(),
        ["_", "https://å_.example/世", "../å_", "#_", ""],
        ["å b", "\\\\å\\b", "#å#b"];
    URI_TEMPLATE, "uri-template", "an RFC 6570 template such as \"/users/{id}\"",
        is_template,
        ["/_/{_}", "https://_.example{/_*}{?_,_._:3}", "_%20", ""],
        ["/{a", "/{a b}", "/a}"];
    EMAIL, "email", "an email address such as \"name@example.com\"",
        |text| text.is_ascii() && is_email(text, is_plain_hostname),
        ["_@_.example", "_._+9@_._.example", "\"_ _\"@_.example", "_@[192.0.2.1]"],
        ["example.com", "a..b@example.com", "a@example..com"];
    HOSTNAME, "hostname", "a host name such as \"www.example.com\"",
        is_hostname,
        ["_.example", "_", "_-9._._.example"],
        ["-a.example", "a_b.example", "a..example"];
    #[cfg(feature = "idn")]
    IDN_EMAIL, "idn-email", "an email address, which may have letters beyond ASCII",
        |text| is_email(text, |host| is_plain_hostname(host) || is_idn_hostname(host)),
        ["_@_.example", "å_@é_.example", "世界+9@_._.example"],
        ["å.example", "å..b@example.com", "å@example..com"];
    #[cfg(feature = "idn")]
    IDN_HOSTNAME, "idn-hostname", "a host name, which may have letters beyond ASCII",
        is_idn_hostname,
        ["_.example", "å_.example", "世界._"],
        ["-å.example", "å_b.example", "å..example"];
    IPV4, "ipv4", "an IPv4 address such as \"192.0.2.1\"",
        |text| text.parse::<Ipv4Addr>().is_ok(),
        ["192.0.2.9", "9.9.9.9", "255.255.255.255"],
        ["192.0.2", "192.0.2.256", "192.0.02.1"];
    IPV6, "ipv6", "an IPv6 address such as \"2001:db8::1\"",
        |text| text.parse::<Ipv6Addr>().is_ok(),
        ["2001:db8::9", "::", "9:9:9:9:9:9:9:F", "::ffff:192.0.2.9"],
        ["2001:db8::1::2", "2001:db8::12345", "fe80::1%eth0"];
    TIME, "time", "an RFC 3339 time with its offset, such as \"09:30:00Z\"",
        |text| Format::Timestamp.exists(&format!("2000-01-01T{text}")) == Some(true),
        ["00:00:00Z", "12:30:45.9+05:30", "23:58:01-08:00", "23:59:60Z"],
        ["09:30:00", "24:00:00Z", "9:30:00Z"];
    DURATION, "duration", "an RFC 3339 duration such as \"P1DT12H\"",
        is_duration,
        ["P9D", "PT9S", "P9W", "P9Y9M9DT9H9M9S", "PT9H9M"],
        ["P", "P1H", "P1D2Y"];
    JSON_POINTER, "json-pointer", "a JSON pointer such as \"/lines/0\"",
        is_pointer,
        ["/_", "", "/_/9/~0~1"],
        ["a", "/~", "#/a"];
    RELATIVE_JSON_POINTER, "relative-json-pointer", "a relative JSON pointer such as \"1/lines\"",
        is_relative_pointer,
        ["0", "9/_", "9#"],
        ["/a", "01/a", "-1"];
    REGEX, "regex", "an ECMA-262 regular expression of at most 4,096 bytes",
        |text| text.len() <= 4096 && ["u", ""].iter().any(|flags| regress::Regex::with_flags(text, *flags).is_ok()),
        ["_", "^_[a-z]+$", "(_|\\d{9})*"],
        ["(a", "[a", "*a"];
}

fn is_email(text: &str, is_hostname: fn(&str) -> bool) -> bool {
    let Some((local, domain)) = text.rsplit_once('@') else { return false };
    let is_domain = match domain.strip_prefix('[').and_then(|it| it.strip_suffix(']')) {
        Some(literal) => match literal.strip_prefix("IPv6:") {
            Some(address) => address.parse::<Ipv6Addr>().is_ok(),
            None => literal.parse::<Ipv4Addr>().is_ok(),
        },
        None => is_hostname(domain),
    };
    // RFC 5321 lets a quoted string be empty, and the crate does not.
    is_domain && (local == "\"\"" || email_address::EmailAddress::is_valid_local_part(local))
}

fn is_duration(text: &str) -> bool {
    /// Whether it is one or more counts, whose units are a run of these.
    fn has_units(text: &str, units: &str) -> bool {
        let is_digit = |it: char| it.is_ascii_digit();
        let mut counts = text.split_inclusive(|it| !is_digit(it));
        let is_count = |it: &str| it.starts_with(is_digit) && !it.ends_with(is_digit);
        !text.is_empty() && counts.all(is_count) && units.contains(&text.replace(is_digit, ""))
    }
    text.strip_prefix('P').is_some_and(|rest| match rest.split_once('T') {
        Some((date, time)) => (date.is_empty() || has_units(date, "YMD")) && has_units(time, "HMS"),
        None => has_units(rest, "YMD") || has_units(rest, "W"),
    })
}

fn is_pointer(text: &str) -> bool {
    (text.is_empty() || text.starts_with('/'))
        && text.split('~').skip(1).all(|escaped| escaped.starts_with(['0', '1']))
}

/// As in the draft that 2020-12 names, where `0+1` is the next item.
fn is_relative_pointer(text: &str) -> bool {
    fn after_number(text: &str) -> Option<&str> {
        let rest = text.trim_start_matches(|it: char| it.is_ascii_digit());
        let digits = text.len() - rest.len();
        (digits == 1 || digits > 1 && !text.starts_with('0')).then_some(rest)
    }
    let rest = after_number(text)
        .and_then(|rest| rest.strip_prefix(['+', '-']).map_or(Some(rest), after_number));
    rest.is_some_and(|rest| rest == "#" || is_pointer(rest))
}

fn is_template(text: &str) -> bool {
    let is_literal = |text: &str| {
        !text.contains(|it| matches!(it, '\0'..=' ' | '\x7f') || "\"<>\\^`|}".contains(it))
    };
    let is_variable = |text: &str| {
        let (name, limit) =
            text.split_once(':').unwrap_or((text.strip_suffix('*').unwrap_or(text), "1"));
        let is_word =
            |it: &str| it.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_%".contains(&byte));
        !limit.starts_with(['0', '+'])
            && limit.parse::<u16>().is_ok_and(|it| it < 10_000)
            && name.split('.').all(|it| !it.is_empty() && is_word(it))
    };
    let is_expression = |text: &str| {
        let variables = text.strip_prefix(|it| "+#./;?&=,!@|".contains(it)).unwrap_or(text);
        variables.split(',').all(is_variable)
    };
    let is_escape =
        |it: &str| it.get(..2).is_some_and(|two| two.bytes().all(|byte| byte.is_ascii_hexdigit()));
    let mut parts = text.split('{');
    text.split('%').skip(1).all(is_escape)
        && parts.next().is_some_and(is_literal)
        && parts
            .all(|it| it.split_once('}').is_some_and(|it| is_expression(it.0) && is_literal(it.1)))
}
