//! Strings of the other standard formats. Each keeps its spelling.
//!
//! They are checked at run time alone, so make one with `parse`, and not with [`lit!`](crate::lit).
//!
//! ```
//! use agent_contracts_core::formats::Uri;
//!
//! assert_eq!("urn:isbn:0451450523".parse::<Uri>()?, "urn:isbn:0451450523");
//! assert!("example.com/tea".parse::<Uri>().is_err());
//! # Ok::<(), agent_contracts_core::Error>(())
//! ```

use super::{Syntax, Text};
use crate::graph::{Format, UNBOUNDED, standard};

macro_rules! formats {
    ($($(#[$only:meta])? $name:ident, $format:ident, $keyword:literal;)*) => {
        $(
            $(#[$only])?
            #[doc = concat!("A string of `\"format\": \"", $keyword, "\"`.")]
            pub type $name = Text<0, UNBOUNDED, markers::$name>;

            $(#[$only])?
            impl Syntax for markers::$name {
                const FORMAT: Option<Format> = Some(standard::$format);
            }
        )*

        mod markers {
            $($(#[$only])? #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)] pub enum $name {})*
        }
    };
}

formats! {
    Uri, URI, "uri";
    UriReference, URI_REFERENCE, "uri-reference";
    Iri, IRI, "iri";
    IriReference, IRI_REFERENCE, "iri-reference";
    UriTemplate, URI_TEMPLATE, "uri-template";
    Email, EMAIL, "email";
    Hostname, HOSTNAME, "hostname";
    #[cfg(feature = "idn")]
    IdnEmail, IDN_EMAIL, "idn-email";
    #[cfg(feature = "idn")]
    IdnHostname, IDN_HOSTNAME, "idn-hostname";
    Ipv4, IPV4, "ipv4";
    Ipv6, IPV6, "ipv6";
    Time, TIME, "time";
    Duration, DURATION, "duration";
    JsonPointer, JSON_POINTER, "json-pointer";
    RelativeJsonPointer, RELATIVE_JSON_POINTER, "relative-json-pointer";
    Regex, REGEX, "regex";
}
