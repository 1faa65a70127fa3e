//! Patterns mean what they do in ECMA-262, or else are refused.

use agent_contracts_schema::Schema;
use serde_json::{Value, json};

fn load(pattern: &str) -> Option<impl Fn(&str) -> bool + use<>> {
    let schema = Schema::from_text(json!({ "pattern": pattern }).to_string()).ok()?;
    Some(move |text: &str| schema.explain_value(&text.into()).is_empty())
}

#[test]
fn backreferences_match_as_in_ecma_262_or_are_refused() {
    let cases = include_str!("../data/backreferences.jsonl").lines();
    let texts = (1..64_u8).map(|n| format!("{n:b}")[1..].replace('0', "a").replace('1', "b"));
    let (mut compared, mut wrong) = (0, Vec::new());
    for case in cases.clone().map(|line| line.parse::<Value>().unwrap()) {
        let Some(matches) = load(case["pattern"].as_str().unwrap()) else { continue };
        let ours =
            String::from_iter(texts.clone().map(|text| if matches(&text) { '1' } else { '0' }));
        wrong.extend((case["matches"] != ours).then(|| case["pattern"].to_string()));
        compared += 1;
    }
    assert_eq!(wrong.join(" "), "");
    assert!(compared > cases.count() / 2, "only {compared} were not refused");
}

#[test]
fn forms_from_other_languages_have_their_plain_meaning() {
    let cases = [
        (r"\A[a-z]+\z", "ab", "1ab"),
        (r"^a\Z", "a", "a\n"),
        (r"^(?P<x>.)(?P=x)$", "aa", "ab"),
        (r"^\p{Alnum}\P{Graph}[\p{XDigit}-]$", "a f", "é f"),
        (r"^\101[\060-\071]\0\08$", "A5\0\08", "A5"),
        (r"^(a)\1\2\400$", "aa\u{2} 0", "aa"),
        (r"^\1?(a\1*)$", "a", "aa"),
        (r"^(?:(a\1)b)*\1$", "ababa", "abaaba"),
        (r"^(?:(['x])a\1,)*$", "xax,'a',", "xa',"),
    ];
    for (pattern, valid, invalid) in cases {
        let matches = load(pattern).expect(pattern);
        assert_eq!([valid, invalid].map(matches), [true, false], "{pattern}");
    }
}

/// An automaton of up to eight states has a form of its own, which knows only ASCII.
#[test]
fn a_pattern_of_any_size_counts_characters() {
    for most in 1..14 {
        let whole = load(&format!("^[aé]{{1,{most}}}$")).unwrap();
        let inside = load(&format!("[aé]{{{most}}}")).unwrap();
        for (len, letter) in (0..16).flat_map(|len| ["a", "é"].map(|letter| (len, letter))) {
            let text = letter.repeat(len);
            assert_eq!(whole(&text), (1..=most).contains(&len), "{most} {text}");
            assert_eq!(inside(&format!("b{text}b")), len >= most, "{most} {text}");
            assert!(!whole(&format!("{text}ü")), "{most} {text}");
        }
    }
}
