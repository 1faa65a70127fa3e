//! JSON text to a tree.
//!
//! serde_json does the parsing, so both paths accept the same syntax. It gives no offsets, so a
//! cursor steps over each token just before serde_json reads it.

use super::{Entry, Kind, Locator, Node, Span, syntax};
use crate::model::{Key, Num, is_number_key};
use crate::{Error, MAX_BYTES, MAX_DEPTH};
use serde::de::{self, Deserialize, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};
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
        let kind = match token.as_bytes() {
            // Reading the digits here lets `1e400` be a fault with a pointer, not bad syntax.
            [b'-' | b'0'..=b'9', ..] => {
                IgnoredAny::deserialize(deserializer)?;
                Kind::Number(Num::parse(token))
            }
            [b'"', ..] => Kind::Text(Key.deserialize(deserializer)?),
            [b'[' | b'{'] => {
                self.depth += 1;
                if self.depth > MAX_DEPTH {
                    return Err(de::Error::custom(Error::too_deep()));
                }
                let kind = deserializer.deserialize_any(&mut *self)?;
                self.depth -= 1;
                kind
            }
            _ => deserializer.deserialize_any(self)?,
        };
        Ok(Node { span, kind })
    }
}

impl<'a> Visitor<'a> for &mut Builder<'a> {
    type Value = Kind<'a>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a JSON value")
    }

    fn visit_unit<E>(self) -> Result<Kind<'a>, E> {
        Ok(Kind::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Kind<'a>, E> {
        Ok(Kind::Bool(value))
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut seq: A) -> Result<Kind<'a>, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = seq.next_element_seed(&mut *self)? {
            items.push(item);
        }
        Ok(Kind::Array(items.into()))
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<Kind<'a>, A::Error> {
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
                Kind::Number(digits.and_then(Num::parse))
            }
            _ => Kind::Object(entries.into()),
        })
    }
}
