//! JSON with comments: spaces take their place, and the rest is read as any JSON is.

use agent_contracts_core::Report;
use agent_contracts_core::graph::Node;
use agent_contracts_core::json::{Locator, Tape, unmarked};
use jsonc_parser::tokens::Token;
use jsonc_parser::{Scanner, ScannerOptions};
use std::ops::Range;

pub fn explain(schema: Node<'_>, text: &str) -> Report {
    let (json, mut locator) = (blanked(text), Locator::new(text.as_bytes()));
    match Tape::from_json(&json) {
        Ok(tape) => schema.report(tape.root(), Some(&mut locator), &|_, _| None),
        Err(fault) => {
            let location = fault.location().map(|it| locator.locate(it.value, None));
            fault.with_location(location).into()
        }
    }
}

/// Every byte keeps its offset. What follows a fault in the syntax is left as it is.
fn blanked(text: &str) -> String {
    let start = text.len() - unmarked(text).len();
    let mut json = text.to_owned();
    let mut blank =
        |range: Range<usize>| json.replace_range(range.clone(), &" ".repeat(range.len()));
    blank(0..start);
    let mut scanner = Scanner::new(&text[start..], &ScannerOptions::default());
    let (mut follows_value, mut comma) = (false, None);
    while let Ok(Some(token)) = scanner.scan() {
        let range = start + scanner.token_start()..start + scanner.token_end();
        if matches!(token, Token::CommentLine(_) | Token::CommentBlock(_)) {
            blank(range);
            continue;
        } else if matches!(token, Token::CloseBrace | Token::CloseBracket) {
            comma.into_iter().for_each(&mut blank);
        }
        comma = (token == Token::Comma && follows_value).then_some(range);
        follows_value = !matches!(token, Token::OpenBrace | Token::OpenBracket | Token::Comma);
    }
    json
}
