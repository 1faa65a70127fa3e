//! From a valid document to the answer that stands for it.

use super::ask::{Ask, Asks, How, NAME, ObjectAsk, VALUE};
use super::sketch::{array, object, scalar, text};
use crate::error::{Error, Trail};
use crate::explain::{Walk, parse_json};
use crate::json::{Content, Entry, Found, Node};

pub fn write(asks: &Asks, document: &str) -> Result<String, Error> {
    let document = parse_json(document)?;
    json(&value(asks, &asks.root, &document, &Trail::root(asks.root.shape))?)
}

fn value<'a>(
    asks: &Asks,
    ask: &Ask,
    node: &'a Node<'a>,
    trail: &Trail<'_>,
) -> Result<Node<'a>, Error> {
    let mismatch = || Error::unexplained("a value does not have its own shape");
    Ok(match (&asks.resolve(ask).how, &node.content) {
        (How::Beyond, _) => return Err(trail.blame(asks.too_deep())),
        (How::Scalar(_) | How::Free, _) => node.clone(),
        (How::Encoded, _) => Content::Text(json(node)?.into()).into(),
        (How::Boxed(name, inner), _) => {
            object([Entry::new(*name, value(asks, inner, node, trail)?)])
        }
        (How::Pairs(_, inner), Content::Object(entries)) => {
            let pair = |entry: &'a Entry<'a>| {
                let value = value(asks, inner, &entry.value, &trail.member(&entry.name))?;
                Ok(object([Entry::new(NAME, text(&entry.name)), Entry::new(VALUE, value)]))
            };
            array(entries.iter().map(pair).collect::<Result<Vec<_>, Error>>()?)
        }
        (How::List { item, .. }, Content::Array(items)) => {
            let item = |(index, node)| value(asks, item, node, &trail.item(index));
            array(items.iter().enumerate().map(item).collect::<Result<Vec<_>, _>>()?)
        }
        (How::Object(it), Content::Object(entries)) => record(asks, it, entries, trail)?,
        (How::Tagged(union, variants), Content::Object(entries)) => {
            let tag = entries.iter().find(|it| it.name == union.tag).map(|it| it.value.found());
            let variant = variants.iter().zip(union.words).find(|(_, word)| Some(**word) == tag);
            record(asks, variant.ok_or_else(mismatch)?.0, entries, trail)?
        }
        (How::Union(branches), _) => {
            let branch = Walk::variant(ask.shape, node).and_then(|index| branches.get(index));
            value(asks, branch.ok_or_else(mismatch)?, node, trail)?
        }
        _ => return Err(mismatch()),
    })
}

fn record<'a>(
    asks: &Asks,
    record: &ObjectAsk,
    entries: &'a [Entry<'a>],
    trail: &Trail<'_>,
) -> Result<Node<'a>, Error> {
    let member = |ask, entry: &'a Entry<'a>| {
        let value = value(asks, ask, &entry.value, &trail.member(&entry.name));
        value.map(|value| Entry::new(&*entry.name, value))
    };
    let tag = record.object.tag.map(|(name, word)| Entry::new(name, text(word)));
    let mut written = Vec::from_iter(tag);
    for field in &record.fields {
        match entries.iter().find(|entry| entry.name == field.member.name) {
            Some(entry) => written.push(member(&field.ask, entry)?),
            None if field.null_is_absent => {
                written.push(Entry::new(field.member.name, scalar(Found::Null)))
            }
            None => {}
        }
    }
    if let Some(extra) = &record.extra {
        for entry in entries.iter().filter(|it| record.object.member(&it.name).is_none()) {
            written.push(member(extra, entry)?);
        }
    }
    Ok(object(written))
}

fn json(node: &Node<'_>) -> Result<String, Error> {
    serde_json::to_string(node).map_err(Error::unexplained)
}
