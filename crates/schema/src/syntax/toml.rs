//! From TOML to the same tape that JSON gives.

use crate::stack::with_stack;
use agent_contracts_core::graph::Node;
use agent_contracts_core::json::{Found, Locator, Tape, json_spelling, parse_number};
use agent_contracts_core::message::{Printable, unseen_cause};
use agent_contracts_core::{Error as Fault, ErrorKind, MAX_DEPTH, Report};
use toml::de::{DeTable, DeValue};

/// The parser's tree takes a few hundred bytes for each value.
const MOST_BYTES: usize = 2 << 20;

pub fn explain(schema: Node<'_>, text: &str) -> Report {
    let mut locator = Locator::new(text.as_bytes());
    // The parser's own limits let its tree nest thousands deep.
    match with_stack("".as_ref(), || Ok(read(text))) {
        Ok(Ok(tape)) => schema.report(tape.root(), Some(&mut locator), &|_, _| None),
        Ok(Err(fault)) => fault.into(),
        Err(error) => Fault::unreadable(std::io::Error::other(error)).into(),
    }
}

fn read(text: &str) -> Result<Tape<'static>, Fault> {
    if text.len() > MOST_BYTES {
        return Err(Fault::new(ErrorKind::TooLarge, "TOML of at most 2 MiB", "more"));
    }
    let at =
        |fault: Fault, offset| fault.with_location(Some(Locator::new(text.as_bytes()).at(offset)));
    let table = DeTable::parse(text).map_err(|error| {
        let fault = Fault::malformed("TOML", Printable::cut(error.message(), 200));
        let offset = error.span().unwrap_or_default().start;
        at(fault.with_hint(unseen_cause(text, offset)), offset)
    })?;
    let mut tape = Tape::default();
    let root = toml::Spanned::new(0..0, DeValue::Table(table.into_inner()));
    push(&mut tape, &root, 0).map_err(|offset| at(Fault::too_deep(), offset))?;
    Ok(tape)
}

/// Fails with the offset of what is too deep.
fn push(
    tape: &mut Tape<'_>,
    value: &toml::Spanned<DeValue<'_>>,
    depth: usize,
) -> Result<(), usize> {
    tape.mark(value.span().into());
    let mut number = |json: Option<String>| {
        tape.push(json.as_deref().and_then(parse_number).map_or(Found::BadNumber, Found::Number));
    };
    match value.get_ref() {
        DeValue::Integer(integer) if integer.radix() == 10 => {
            number(json_spelling(integer.as_str()))
        }
        DeValue::Integer(integer) => {
            number(
                u128::from_str_radix(integer.as_str(), integer.radix())
                    .ok()
                    .map(|it| it.to_string()),
            );
        }
        DeValue::Float(float) => number(json_spelling(float.as_str())),
        DeValue::String(text) => tape.push(Found::Text(text)),
        DeValue::Boolean(flag) => tape.push(Found::Bool(*flag)),
        &DeValue::Datetime(mut moment) => {
            moment.time.iter_mut().for_each(|time| _ = time.second.get_or_insert(0));
            tape.push(Found::Text(&moment.to_string()));
        }
        _ if depth == MAX_DEPTH => return Err(value.span().start),
        DeValue::Array(items) => {
            let start = tape.open();
            items.iter().try_for_each(|item| push(tape, item, depth + 1))?;
            tape.close_array(start, items.len());
        }
        DeValue::Table(table) => {
            let (start, mut members) = (tape.open(), Vec::from_iter(table));
            members.sort_by_key(|(name, _)| name.span().start);
            for (name, value) in members {
                tape.mark(name.span().into());
                tape.push_name(name.get_ref());
                push(tape, value, depth + 1)?;
            }
            tape.close_object(start);
        }
    }
    Ok(())
}
