//! Writing compact JSON text, which is quicker without a serializer.

use super::checks::{Level, check_object, within};
use crate::error::Error;
use crate::json::{Found, push_free, push_string};
use crate::outline::{Label, Outline};

pub fn write(value: Outline<'_>) -> Result<String, Error> {
    // The allocator is quickest with 1 kB or less.
    let mut json = String::with_capacity(1024);
    push_value(&mut json, value, Level::default()).map(|()| json)
}

#[inline(never)]
fn push_value(json: &mut String, value: Outline<'_>, level: Level) -> Result<(), Error> {
    let start = json.len();
    if let Outline::Free(data) = value {
        match push_free(json, data, level.room()) {
            Some(()) => return Ok(()),
            // The way below finds where it goes too deep.
            None => json.truncate(start),
        }
    }
    match level.enter(value)? {
        (Found::Text(text), _) => push_string(json, text),
        (Found::Number(number), _) => json.push_str(number.spell(&mut [0; _])),
        (Found::Bool(value), _) => json.push_str(if value { "true" } else { "false" }),
        (Found::Null, _) => json.push_str("null"),
        (Found::BadNumber, _) => return Err(Error::bad_number()),
        (container, level) => return push_parts(json, value, container, level),
    }
    Ok(())
}

fn push_parts(
    json: &mut String,
    value: Outline<'_>,
    container: Found<'_>,
    level: Level,
) -> Result<(), Error> {
    let (is_object, mut index, mut outcome) = (matches!(container, Found::Object), 0, Ok(()));
    json.push(if is_object { '{' } else { '[' });
    value.each_part(&mut |label, part| {
        match label {
            Label::Written(written) => {
                json.push_str(if index > 0 { written } else { &written[1..] })
            }
            _ if index > 0 => json.push(','),
            _ => {}
        }
        if let Label::Name(name) = label {
            push_name(json, name);
        }
        if let Outline::Scalar(Found::Text(text)) = part {
            push_string(json, text);
        } else if outcome.is_ok()
            && let Err(error) = push_value(json, part, level)
        {
            outcome = Err(within(error, container, index, label.name()));
        }
        index += 1;
    });
    json.push(if is_object { '}' } else { ']' });
    if is_object { outcome.and_then(|()| check_object(value)) } else { outcome }
}

#[inline(never)]
fn push_name(json: &mut String, name: &str) {
    push_string(json, name);
    json.push(':');
}
