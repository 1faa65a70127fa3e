//! Our reader of JSON text against serde_json's, on any bytes.

use crate::laws::{Root, samples};
use agent_contracts_core::fuzz::Scale;
use agent_contracts_core::{Contract, ErrorKind};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::Value;

/// What mutations put in: the edges of JSON's grammar, from either side.
#[rustfmt::skip]
const PIECES: &[&str] = &[
    "", " ", "\n\t\r         ", "\u{c}", "\0", "\u{1f}", "\u{7f}", "\u{a0}", "é", "🦀", "\u{feff}",
    ",", ":", "\"", "[", "]", "{", "}", "[]", "{}", "\"\":0,", "null", "true", "false", "nul", "tru",
    "\\", "\\n", "\\/", "\\x", "\\u0061", "\\u00", "\\u+061", "\\ud800", "\\udc00", "\\uD83E\\udd80",
    "\\ud800\\u0061", "\\ud800\\n", "0", "00", "-", "-0", "+", ".", ".0", ".5", "e", "e0", "E+2", "e-400",
    "e400", "9007199254740993", "9223372036854775808", "18446744073709551616",
    "0.99999999999999999999", "2.2250738585072011e-308", "{\"$serde_json::private::Number\":\"1\"}",
];

/// `from_json`, `read`, `explain` and plain serde give one verdict and one value. Gives the
/// verdict.
pub fn agree<T: Contract>(input: &[u8]) -> bool {
    let (ours, report, shown) = (T::read(input), T::explain(input), input.escape_ascii());
    let input = input.strip_prefix("\u{feff}".as_bytes()).unwrap_or(input);
    match (ours, serde_json::from_slice::<T>(input)) {
        (Ok(ours), Ok(plain)) => {
            // Equal numbers can differ in form, which only the text shows.
            assert!(ours == plain && ours.to_json() == plain.to_json(), "{shown}");
            assert!(report.is_empty(), "{report}: {shown}");
            true
        }
        (Err(ours), Err(_)) => {
            assert_eq!(ours, report, "{shown}");
            let is_syntax = report.faults()[0].kind() == ErrorKind::Syntax;
            assert!(!is_syntax || serde_json::from_slice::<Value>(input).is_err(), "{shown}");
            false
        }
        (ours, plain) => panic!("{ours:?}\nis not: {plain:?}\nfor: {shown}"),
    }
}

/// Cuts and splices the text of generated documents, compact and indented, in the same way on
/// every run. Gives how many were then valid, and how many were not.
pub fn agree_on_mutated_text<T: Root>() -> (usize, usize) {
    let edit = (any::<Index>(), 0..3_usize, select(PIECES));
    let mutants = vec(vec(edit, 1..3), 40);
    let cases = (any_with::<T>(Scale::default().size(1)), any::<bool>(), mutants);
    let (mut valid, mut invalid) = (0, 0);
    for (document, is_indented, mutants) in samples(cases, 60) {
        let text = match is_indented {
            true => serde_json::to_vec_pretty(&document).unwrap(),
            false => serde_json::to_vec(&document).unwrap(),
        };
        for edits in mutants {
            let mut text = text.clone();
            for (at, cut, piece) in edits {
                let at = at.index(text.len() + 1);
                text.splice(at..text.len().min(at + cut), piece.bytes());
            }
            *(if agree::<T>(&text) { &mut valid } else { &mut invalid }) += 1;
        }
    }
    (valid, invalid)
}

/// Each piece, and each pair of them, in place of `HOLE` in a document.
pub fn agree_on_every_pair<T: Contract>(document: &str) -> usize {
    let pairs = PIECES.iter().flat_map(|a| PIECES.iter().map(move |b| format!("{a}{b}")));
    pairs.filter(|pair| agree::<T>(document.replace("HOLE", pair).as_bytes())).count()
}
