//! JSON text to a tree.
//!
//! serde_json does the parsing, so both paths accept the same syntax. It gives no offsets, so a
//! cursor steps over each token just before serde_json reads it.

use super::syntax;
use crate::error::{Error, Trail};
use crate::json::{Content, Entry, Locator, MAX_BYTES, MAX_DEPTH, Node, Num, Span};
use crate::read::{Key, is_number_key};
use serde::de::{self, Deserialize, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::Value;
use std::fmt;

/// The input as text, without a byte order mark.
#[inline]
pub fn text_of(input: &[u8]) -> Result<&str, Error> {
    if input.len() > MAX_BYTES {
        return Err(Error::too_large());
    }
    let text = str::from_utf8(input).map_err(|error| syntax::not_utf8(input, error))?;
    Ok(text.strip_prefix('\u{feff}').unwrap_or(text))
}

pub fn parse_json(text: &str) -> Result<Node<'_>, Error> {
    let mut builder = Builder { text, cursor: 0, depth: 0 };
    let mut deserializer = serde_json::Deserializer::from_str(text);
    let root = builder.deserialize(&mut deserializer);
    (root.and_then(|root| deserializer.end().map(|()| root))).map_err(|error| {
        if builder.depth > MAX_DEPTH {
            let location = Locator::new(text.as_bytes()).at(builder.cursor - 1);
            Error::too_deep().with_location(Some(location))
        } else {
            syntax::not_json(text, &error)
        }
    })
}

/// The tree of a value, which has no positions.
pub fn tree_of<'a>(value: &'a Value, trail: &Trail<'_>) -> Result<Node<'a>, Error> {
    Ok(Node::from(match value {
        Value::Array(items) => {
            trail.check_depth()?;
            let item = |(index, item)| tree_of(item, &trail.item(index));
            Content::Array(items.iter().enumerate().map(item).collect::<Result<_, _>>()?)
        }
        Value::Object(members) => {
            trail.check_depth()?;
            let entry = |(name, value): (&'a String, _)| {
                Ok(Entry::new(name, tree_of(value, &trail.member(name))?))
            };
            Content::Object(members.iter().map(entry).collect::<Result<_, Error>>()?)
        }
        Value::Null => Content::Null,
        Value::Bool(value) => Content::Bool(*value),
        Value::Number(number) => Content::Number(Num::from_json(number)),
        Value::String(text) => Content::Text(text.into()),
    }))
}

struct Builder<'a> {
    text: &'a str,
    cursor: usize,
    depth: usize,
}

impl<'a> Builder<'a> {
    /// Steps over the next name, scalar or opening bracket. On bad syntax it may be anywhere, but
    /// serde_json then fails and nothing is used.
    fn token(&mut self) -> (Span, &'a str) {
        let bytes = self.text.as_bytes();
        let between = |byte: &u8| b" \t\r\n,:]}".contains(byte);
        let start = self.cursor + bytes[self.cursor..].iter().take_while(|b| between(b)).count();
        let mut end = start + 1;
        match bytes.get(start) {
            Some(b'[' | b'{') | None => {}
            Some(b'"') => {
                while let Some(&byte) = bytes.get(end) {
                    end += if byte == b'\\' { 2 } else { 1 };
                    if byte == b'"' {
                        break;
                    }
                }
            }
            Some(_) => end += bytes[end..].iter().take_while(|b| !between(b)).count(),
        }
        self.cursor = end.min(bytes.len());
        let token = self.text.get(start..self.cursor).unwrap_or_default();
        ((start..self.cursor).into(), token)
    }
}

impl<'a> DeserializeSeed<'a> for &mut Builder<'a> {
    type Value = Node<'a>;

    fn deserialize<D: de::Deserializer<'a>>(self, deserializer: D) -> Result<Node<'a>, D::Error> {
        let (span, token) = self.token();
        let content = match token.as_bytes() {
            // Reading the digits here lets `1e400` be a fault with a pointer, not bad syntax.
            [b'-' | b'0'..=b'9', ..] => {
                IgnoredAny::deserialize(deserializer)?;
                Content::Number(Num::parse(token))
            }
            [b'"', ..] => Content::Text(Key.deserialize(deserializer)?),
            [b'[' | b'{'] => {
                self.depth += 1;
                if self.depth > MAX_DEPTH {
                    return Err(de::Error::custom(Error::too_deep()));
                }
                let content = deserializer.deserialize_any(&mut *self)?;
                self.depth -= 1;
                content
            }
            _ => deserializer.deserialize_any(self)?,
        };
        Ok(Node { span, content })
    }
}

impl<'a> Visitor<'a> for &mut Builder<'a> {
    type Value = Content<'a>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a JSON value")
    }

    fn visit_unit<E>(self) -> Result<Content<'a>, E> {
        Ok(Content::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Content<'a>, E> {
        Ok(Content::Bool(value))
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut seq: A) -> Result<Content<'a>, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = seq.next_element_seed(&mut *self)? {
            items.push(item);
        }
        Ok(Content::Array(items.into()))
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<Content<'a>, A::Error> {
        let mut entries = Vec::new();
        while let Some(name) = map.next_key_seed(Key)? {
            entries.push(Entry {
                name,
                name_span: self.token().0,
                value: map.next_value_seed(&mut *self)?,
            });
        }
        Ok(match &entries[..] {
            // The fast path cannot tell this object from a number, and the two must agree.
            [first, rest @ ..] if is_number_key(&first.name) => {
                let digits = first.value.found().as_text().filter(|_| rest.is_empty());
                Content::Number(digits.and_then(Num::parse))
            }
            _ => Content::Object(entries.into()),
        })
    }
}
