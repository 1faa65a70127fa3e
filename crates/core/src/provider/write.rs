//! From a valid document to the answer that stands for it.

use super::ask::{Ask, Asks, How, NAME, ObjectAsk, VALUE};
use crate::error::Error;
use crate::graph::{Kind, Validator};
use crate::json::{Cursor, JsonValue, Key, Segment};

pub fn write(asks: &Asks, document: Cursor<'_>) -> Result<String, Error> {
    let mut writer = Writer { asks, validator: Validator::default() };
    let answer = writer.value(&asks.root, document);
    Ok(answer.map_err(|error| error.placed(asks.graph.node(), &[]))?.to_string())
}

struct Writer<'a> {
    asks: &'a Asks,
    validator: Validator,
}

impl Writer<'_> {
    fn value(&mut self, ask: &Ask, value: Cursor<'_>) -> Result<JsonValue, Error> {
        let (asks, node) = (self.asks, self.asks.node(ask.node));
        let mismatch = || Error::unexplained("a value does not fit its own node");
        Ok(match (&asks.resolve(ask).how, node.kind()) {
            (How::Beyond, _) => return Err(asks.too_deep()),
            (How::Encoded, _) => JsonValue::of(value).to_string().into(),
            (How::Boxed(name, inner), _) => JsonValue::object([(name, self.value(inner, value)?)]),
            (How::Pairs(inner), _) => {
                let pair = |(Key { name, .. }, value)| {
                    let value = self.value(inner, value).map_err(|error| error.below(name))?;
                    Ok(JsonValue::object([(NAME, name.into()), (VALUE, value)]))
                };
                value.members().map(pair).collect::<Result<_, Error>>()?
            }
            (How::List(item), _) => {
                let item = |(index, value)| {
                    self.value(item, value).map_err(|it| it.inside(Segment::Item(index)))
                };
                value.items().enumerate().map(item).collect::<Result<_, _>>()?
            }
            (How::Object(record), _) => self.record(record, value)?,
            (How::Tagged(variants), Kind::Tagged(union)) => {
                let variant =
                    value.member(Key::new(&union.tag)).and_then(|it| node.variant(it.found()));
                self.record(&variants[variant.ok_or_else(mismatch)?.0], value)?
            }
            (How::Union(branches), _) => {
                let (index, _) = self.validator.variant(node, value).ok_or_else(mismatch)?;
                self.value(&branches[index], value)?
            }
            _ => JsonValue::of(value),
        })
    }

    fn record(&mut self, record: &ObjectAsk, whole: Cursor<'_>) -> Result<JsonValue, Error> {
        let declared = self.asks.node(record.node).object();
        let mut member = |ask, name: &str, value| {
            self.value(ask, value)
                .map_err(|error| error.below(name))
                .map(|it| (name.to_owned(), it))
        };
        let mut written =
            Vec::from_iter(declared.tag.iter().map(|(tag, word)| (tag.clone(), word[..].into())));
        for field in &record.fields {
            match whole.member(Key::new(&field.name)) {
                Some(value) => written.push(member(&field.ask, &field.name, value)?),
                None if field.null_is_absent => {
                    written.push((field.name.clone(), JsonValue::default()))
                }
                None => {}
            }
        }
        if let Some(extra) = &record.extra {
            for (key, value) in whole.members().filter(|it| declared.member(it.0.name).is_none()) {
                written.push(member(extra, key.name, value)?);
            }
        }
        Ok(JsonValue::object(written))
    }
}
