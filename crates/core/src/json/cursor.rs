//! Looking at one value of a tape.

use super::tape::{Tape, Token, name_bit, name_hash};
use super::{Found, JsonType, Num, Segment, Short, Span, Walk, tokens, walk};
use serde::{Serialize, Serializer};
use std::hash::{Hash, Hasher};

/// One value of a [`Tape`]. It compares and hashes as JSON Schema's equality does.
#[derive(Clone, Copy)]
pub struct Cursor<'t> {
    tape: &'t Tape<'t>,
    at: usize,
}

/// A member's name, with its hash.
#[derive(Clone, Copy)]
#[allow(missing_docs)]
pub struct Key<'a> {
    pub name: &'a str,
    pub hash: u32,
}

impl<'a> Key<'a> {
    /// Hashes the name.
    #[inline]
    pub fn new(name: &'a str) -> Self {
        Self { name, hash: name_hash(name) }
    }

    /// Most names are short enough to compare as two words, with no call.
    #[inline(always)]
    pub fn is(self, name: &str) -> bool {
        fn ends<const N: usize>(text: &str) -> (Option<&[u8; N]>, Option<&[u8; N]>) {
            (text.as_bytes().first_chunk(), text.as_bytes().last_chunk())
        }
        match name.len() {
            len if len != self.name.len() => false,
            2..4 => ends::<2>(name) == ends(self.name),
            4..8 => ends::<4>(name) == ends(self.name),
            8..16 => ends::<8>(name) == ends(self.name),
            16..=32 => ends::<16>(name) == ends(self.name),
            _ => name == self.name,
        }
    }
}

impl<'a> Tape<'a> {
    /// The first value.
    #[inline]
    pub fn root(&self) -> Cursor<'_> {
        self.at(0)
    }

    #[inline]
    pub(super) fn at(&self, at: usize) -> Cursor<'_> {
        Cursor { tape: self, at }
    }
}

impl<'t> Cursor<'t> {
    /// The scalar, or which sort of container it is.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn found(self) -> Found<'t> {
        match self.token() {
            Token::Null => Found::Null,
            Token::Bool(value) => Found::Bool(value),
            Token::Short { digits, scale, is_negative, exponent } => {
                Found::Number(Num::Short(Short { digits, scale, is_negative, exponent }))
            }
            Token::Long { start, end } => {
                Found::Number(Num::Long(self.tape.string(true, start, end)))
            }
            Token::BadNumber => Found::BadNumber,
            Token::Text { is_copied, start, end, .. } => {
                Found::Text(self.tape.string(is_copied, start, end))
            }
            Token::Array { .. } => Found::Array,
            Token::Object { .. } => Found::Object,
        }
    }

    /// Quicker than [`found`](Self::found), for a string.
    #[inline(always)]
    pub fn json_type(self) -> JsonType {
        match self.token() {
            Token::Null => JsonType::Null,
            Token::Bool(_) => JsonType::Bool,
            Token::Short { .. } | Token::Long { .. } | Token::BadNumber => JsonType::Number,
            Token::Text { .. } => JsonType::Text,
            Token::Array { .. } => JsonType::Array,
            Token::Object { .. } => JsonType::Object,
        }
    }

    /// How many items or members it has.
    #[inline(always)]
    pub fn count(self) -> usize {
        match self.token() {
            Token::Array { len, .. } | Token::Object { len, .. } => len as usize,
            _ => 0,
        }
    }

    /// Those of an array.
    #[inline(always)]
    pub fn items(self) -> impl ExactSizeIterator<Item = Self> + Clone {
        let mut next = self.inside();
        (0..self.count()).map(move |_| {
            let item = next;
            next = item.after();
            item
        })
    }

    /// Those of an object.
    #[inline(always)]
    pub fn members(self) -> impl ExactSizeIterator<Item = (Key<'t>, Self)> + Clone {
        let mut name = self.inside();
        (0..self.count()).map(move |_| {
            let member = (name.key(), name.inside());
            name = member.1.after();
            member
        })
    }

    /// The first member of an object that has this name.
    #[inline]
    pub fn member(self, key: Key<'_>) -> Option<Self> {
        if self.names() & name_bit(key.hash) == 0 {
            return None;
        }
        let mut name = self.inside();
        for _ in 0..self.count() {
            if matches!(name.token(), Token::Text { hash, .. } if hash == key.hash)
                && key.is(name.key().name)
            {
                return Some(name.inside());
            }
            name = name.inside().after();
        }
        None
    }

    /// The value at a pointer.
    pub fn find(self, pointer: &str) -> Option<Self> {
        tokens(pointer).try_fold(self, |value, token| match value.found() {
            Found::Array => value.items().nth(token.parse().ok()?),
            _ => value.member(Key::new(&token)),
        })
    }

    /// The way to it from the root of its tape.
    pub fn path(self) -> Vec<Segment<'t>> {
        let holds_it = |(_, outer): &(_, Self)| outer.after().at > self.at;
        let step = |outer: Self| match outer.found() {
            _ if outer.at >= self.at => None,
            Found::Array => (0..).map(Segment::Item).zip(outer.items()).find(holds_it),
            _ => outer.members().map(|(key, it)| (Segment::Member(key.name), it)).find(holds_it),
        };
        std::iter::successors(step(self.at(0)), |last| step(last.1)).map(|it| it.0).collect()
    }

    /// One bit for each member's name. A name whose bit is not set is not among them.
    #[inline(always)]
    pub fn names(self) -> u32 {
        if let Token::Object { names, .. } = self.token() { names } else { 0 }
    }

    /// Whether it is an object with two members of one name.
    #[inline(always)]
    pub fn has_repeats(self) -> bool {
        matches!(self.token(), Token::Object { has_repeats: true, .. })
    }

    /// Whether there is a repeated name or a number past the limits, anywhere on the tape.
    #[inline(always)]
    pub fn is_on_flawed_tape(self) -> bool {
        self.tape.is_flawed
    }

    /// For a member's value, its name as a string.
    #[inline(always)]
    pub fn name(self) -> Self {
        Self { at: self.at - 1, ..self }
    }

    /// For a member's name, that name.
    #[inline(always)]
    pub fn key(self) -> Key<'t> {
        match self.token() {
            Token::Text { is_copied, start, end, hash } => {
                Key { name: self.tape.string(is_copied, start, end), hash }
            }
            _ => Key { name: "", hash: 0 },
        }
    }

    /// The first item or name in it or, for a name, the member's value.
    #[inline(always)]
    pub fn inside(self) -> Self {
        Self { at: self.at + 1, ..self }
    }

    /// The next item, or the next member's name.
    #[inline(always)]
    pub fn after(self) -> Self {
        Self { at: self.tape.after(self.at), ..self }
    }

    /// The value of the same tape that has this [`index`](Self::index).
    pub fn at(self, at: usize) -> Self {
        Self { at, ..self }
    }

    /// What tells it from the other values of its tape.
    #[inline(always)]
    pub fn index(self) -> usize {
        self.at
    }

    /// How many values and names it is made of.
    pub fn size(self) -> usize {
        self.after().at - self.at
    }

    /// For an array or an object, only where it starts.
    pub fn span(self) -> Span {
        self.tape.spans.get(self.at).copied().unwrap_or_default()
    }

    #[inline(always)]
    fn token(self) -> Token {
        self.tape.tokens.get(self.at).copied().unwrap_or(Token::Null)
    }
}

impl<'t> Walk<'t> for Cursor<'t> {
    #[inline]
    fn found(self) -> Found<'t> {
        Cursor::found(self)
    }

    fn each_item(self) -> impl Iterator<Item = Self> {
        self.items()
    }

    fn each_member(self) -> impl Iterator<Item = (&'t str, Self)> {
        self.members().map(|(key, value)| (key.name, value))
    }
}

impl PartialEq for Cursor<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.size() == other.size() && walk::equal(*self, *other)
    }
}

impl Eq for Cursor<'_> {}

impl Hash for Cursor<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        walk::hash(*self, state);
    }
}

impl Serialize for Cursor<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        walk::serialize(*self, serializer)
    }
}
