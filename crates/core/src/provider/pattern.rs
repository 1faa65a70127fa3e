//! Which patterns a provider is sent, and how they are spelled for it.
//!
//! A doubt costs little, since a pattern that is left out is still described and checked.

/// It has no lookaround, no backreference and no `\p`, which OpenAI refuses, and nothing that
/// ECMA-262 lacks.
pub fn is_regular(pattern: &str) -> bool {
    tokens(pattern).all(|(token, rest, in_class)| match token.as_bytes() {
        [b'\\', b'k' | b'p' | b'P' | b'A' | b'Z' | b'z' | b'1'..=b'9'] => false,
        br"\0" => !rest.starts_with(|it: char| it.is_ascii_digit()),
        b"(" if !in_class => {
            !["?=", "?!", "?<=", "?<!", "?P"].iter().any(|it| rest.starts_with(it))
        }
        _ => true,
    })
}

/// It keeps to what Anthropic lists.
pub fn is_simple(pattern: &str) -> bool {
    /// Anthropic refuses large counts, and gives no figure.
    const LARGEST_COUNT: usize = 100;
    let is_simple = |(token, rest, _): (_, &str, _)| match token {
        r"\b" | r"\B" => false,
        "(" => rest.strip_prefix('?').is_none_or(|group| group.starts_with(':')),
        "{" => {
            let counts = rest.split('}').next().unwrap_or_default().split(',');
            counts.filter_map(|it| it.parse::<usize>().ok()).all(|it| it <= LARGEST_COUNT)
        }
        _ => true,
    };
    is_regular(pattern) && tokens(pattern).all(is_simple)
}

/// The same pattern, for a decoder that matches the whole string or insists on an anchor at each
/// end. `None` if it has an anchor anywhere else.
pub fn anchored(pattern: &str) -> Option<String> {
    const ANY: &str = r"[\s\S]*";
    let (mut branches, mut depth) = (vec![Vec::new()], 0);
    for (token, _, in_class) in tokens(pattern) {
        depth += i32::from(token == "(" && !in_class) - i32::from(token == ")" && !in_class);
        match token == "|" && depth == 0 && !in_class {
            true => branches.push(Vec::new()),
            false => branches.last_mut()?.push((token, in_class)),
        }
    }
    let padded = |branch: &Vec<(&str, bool)>| {
        let (start, rest) =
            branch.strip_prefix(&[("^", false)]).map_or((ANY, &branch[..]), |it| ("", it));
        let (end, rest) = rest.strip_suffix(&[("$", false)]).map_or((ANY, rest), |it| ("", it));
        let has_anchor = rest.iter().any(|it| matches!(it, ("^" | "$", false)));
        (!has_anchor)
            .then(|| format!("{start}{}{end}", String::from_iter(rest.iter().map(|it| it.0))))
    };
    Some(match &branches.iter().map(padded).collect::<Option<Vec<_>>>()?[..] {
        [only] => format!("^{only}$"),
        all => format!("^(?:{})$", all.join("|")),
    })
}

/// Each character or escape, with all that follows it, and whether it is in a class.
fn tokens(mut rest: &str) -> impl Iterator<Item = (&str, &str, bool)> {
    let mut in_class = false;
    std::iter::from_fn(move || {
        let characters = rest.chars().take(1 + usize::from(rest.starts_with('\\')));
        let token;
        (token, rest) = rest.split_at(characters.map(char::len_utf8).sum());
        in_class = token == "[" || in_class && token != "]";
        (!token.is_empty()).then_some((token, rest, in_class))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_simple_patterns_go_to_anthropic() {
        for pattern in [r"^[A-Z]{3}$", r"^(?:a|\d){1,100}$", r"\\b", r"\(?="] {
            assert!(is_simple(pattern), "{pattern}");
        }
        for pattern in [r"\bword", r"^a{1,500}$", r"(?=a)", r"(?<name>a)", r"(a)\1", r"\p{L}"] {
            assert!(!is_simple(pattern), "{pattern}");
        }
    }

    #[test]
    fn an_open_end_is_padded() {
        let cases = [
            ("^ord-", Some(r"^ord-[\s\S]*$")),
            (r"\.json$", Some(r"^[\s\S]*\.json$")),
            (r"^[^$|]\$", Some(r"^[^$|]\$[\s\S]*$")),
            ("^(a|b)$", Some("^(a|b)$")),
            ("^a|b$", Some(r"^(?:a[\s\S]*|[\s\S]*b)$")),
            ("(^a|b)c", None),
        ];
        for (pattern, expected) in cases {
            assert_eq!(anchored(pattern).as_deref(), expected);
        }
    }
}
