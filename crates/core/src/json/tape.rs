//! A document to judge: its values in one flat list, in the order in which they were written.
//!
//! An array or an object knows where it ends, so stepping over one costs nothing, however large it
//! is. Text, YAML, serde and typed values all become a tape, and so they all meet one judge.

use super::{Content, Found, Num, Span, Tree};
use serde_json::Value;

#[derive(Default)]
pub struct Tape<'a> {
    /// What the tape was read from. Most strings are left there.
    pub(super) text: &'a str,
    pub(super) copied: String,
    /// A member is two values: its name, and then its own.
    pub(super) tokens: Vec<Token>,
    /// One for each token, or none at all.
    pub(super) spans: Vec<Span>,
    /// Whether it has what no schema accepts: a repeated name, or a number that is not finite.
    pub(super) is_flawed: bool,
    /// How many more structs it takes the members of, if only the outermost matters.
    pub structs_left: Option<usize>,
}

/// Sixteen bytes, which is why the forms of a number are spelled out again.
#[derive(Clone, Copy)]
pub(super) enum Token {
    Null,
    Bool(bool),
    Unsigned(u64),
    Signed(i64),
    Float(f64),
    NotFinite,
    /// Only a member's name has a `hash`.
    Text {
        is_copied: bool,
        start: u32,
        end: u32,
        hash: u32,
    },
    Array {
        len: u32,
        end: u32,
    },
    /// `names` has the [`name_bit`] of each member.
    Object {
        has_repeats: bool,
        len: u32,
        end: u32,
        names: u32,
    },
}

/// What is known of an object's names so far.
#[derive(Default)]
pub(super) struct Census {
    pub len: u32,
    names: u32,
    /// Two more sets of bits like `names`. A name that is new to any of the three is no repeat.
    others: [u64; 2],
    may_repeat: bool,
}

impl Census {
    #[inline(always)]
    pub fn add(&mut self, hash: u32) {
        let (bit, [one, other]) =
            (name_bit(hash), [hash >> 8, hash >> 16].map(|it| 1 << (it & 63)));
        self.may_repeat |=
            (self.names & bit != 0) & (self.others[0] & one != 0) & (self.others[1] & other != 0);
        (self.len, self.names) = (self.len + 1, self.names | bit);
        self.others = [self.others[0] | one, self.others[1] | other];
    }
}

impl<'a> Tape<'a> {
    /// An empty one, for values that are read from this text.
    #[inline]
    pub fn over(text: &'a str) -> Self {
        Self { text, ..Self::default() }
    }

    /// One scalar, or an empty array or object.
    pub fn of(found: Found<'a>) -> Self {
        let mut tape = Self::over(found.as_text().unwrap_or_default());
        match found {
            Found::Text(text) => tape.push_range(0, text.len(), 0),
            _ => tape.push(found),
        }
        tape
    }

    /// The value must not nest without bound.
    pub fn of_value(value: &Value) -> Self {
        let mut tape = Self::default();
        tape.push_value(value);
        tape
    }

    /// It keeps the tree's positions.
    pub fn of_tree(tree: &Tree<'_>) -> Self {
        let mut tape = Self::default();
        tape.push_tree(tree);
        tape
    }

    /// Empties it, and keeps its memory.
    #[inline]
    pub fn clear(&mut self) {
        self.copied.clear();
        self.tokens.clear();
        self.is_flawed = false;
    }

    /// Whether its offsets can still be trusted. Only serde can give it so much.
    pub fn is_within_limits(&self) -> bool {
        u32::try_from(self.copied.len().max(self.tokens.len())).is_ok()
    }

    /// Adds a scalar, or an empty array or object.
    #[inline]
    pub fn push(&mut self, found: Found<'_>) {
        let end = self.tokens.len() as u32 + 1;
        self.is_flawed |= matches!(found, Found::NotFinite);
        self.tokens.push(match found {
            Found::Null => Token::Null,
            Found::Bool(value) => Token::Bool(value),
            Found::Number(Num::Unsigned(value)) => Token::Unsigned(value),
            Found::Number(Num::Signed(value)) => Token::Signed(value),
            Found::Number(Num::Float(value)) => Token::Float(value),
            Found::NotFinite => Token::NotFinite,
            Found::Text(text) => return self.push_copy(text, 0),
            Found::Array => Token::Array { len: 0, end },
            Found::Object => Token::Object { has_repeats: false, len: 0, end, names: 0 },
        });
    }

    pub fn push_name(&mut self, name: &str) {
        self.push_copy(name, name_hash(name));
    }

    pub fn push_value(&mut self, value: &Value) {
        match value {
            Value::Array(items) => {
                let start = self.open();
                items.iter().for_each(|item| self.push_value(item));
                self.close_array(start, items.len());
            }
            Value::Object(members) => {
                let start = self.open();
                for (name, value) in members {
                    self.push_name(name);
                    self.push_value(value);
                }
                self.close_object(start);
            }
            scalar => self.push(Found::of(scalar)),
        }
    }

    /// Starts an array or an object, and gives what closing it takes.
    #[inline]
    pub fn open(&mut self) -> usize {
        super::count_work();
        self.tokens.push(Token::Null);
        self.tokens.len() - 1
    }

    #[inline]
    pub fn close_array(&mut self, start: usize, len: usize) {
        self.tokens[start] = Token::Array { len: len as u32, end: self.tokens.len() as u32 };
    }

    /// Adds the object that `put` adds, with this member first unless it has one of that name.
    pub fn push_led_by(&mut self, name: &str, value: Found<'_>, put: impl FnOnce(&mut Self)) {
        let start = self.open();
        self.push_name(name);
        let object = self.tokens.len();
        put(self);
        if self.names(object).all(|(_, own)| own != name) {
            self.push(value);
            self.tokens.swap_remove(object);
            return self.close_object(start);
        }
        self.tokens.drain(start..object);
        for token in &mut self.tokens[start..] {
            if let Token::Array { end, .. } | Token::Object { end, .. } = token {
                *end -= (object - start) as u32;
            }
        }
    }

    /// The same with the member last, which moves nothing where the object does have it.
    pub fn push_ended_by(&mut self, name: &str, value: Found<'_>, put: impl FnOnce(&mut Self)) {
        let start = self.tokens.len();
        put(self);
        if self.names(start).all(|(_, own)| own != name) {
            self.push_name(name);
            self.push(value);
            self.close_object(start);
        }
    }

    pub fn close_object(&mut self, start: usize) {
        let (mut census, mut at) = (Census::default(), start + 1);
        while let Some(&Token::Text { hash, .. }) = self.tokens.get(at) {
            census.add(hash);
            at = self.after(at + 1);
        }
        self.close_counted(start, census);
    }

    #[inline(always)]
    pub(super) fn close_counted(
        &mut self,
        start: usize,
        Census { len, names, may_repeat, .. }: Census,
    ) {
        let has_repeats = may_repeat && self.has_repeats(start);
        self.is_flawed |= has_repeats;
        self.tokens[start] =
            Token::Object { has_repeats, len, end: self.tokens.len() as u32, names };
    }

    /// Adds a string that stays in the text.
    #[inline(always)]
    pub(super) fn push_range(&mut self, start: usize, end: usize, hash: u32) {
        let (start, end) = (start as u32, end as u32);
        self.tokens.push(Token::Text { is_copied: false, start, end, hash });
    }

    pub(super) fn push_copy(&mut self, text: &str, hash: u32) {
        self.copied.push_str(text);
        self.push_copied(self.copied.len() - text.len(), hash);
    }

    /// Adds the string that has been copied from this offset on.
    #[inline]
    pub(super) fn push_copied(&mut self, start: usize, hash: u32) {
        let (start, end) = (start as u32, self.copied.len() as u32);
        self.tokens.push(Token::Text { is_copied: true, start, end, hash });
    }

    /// The index of what follows the value at an index, and all that is inside it.
    #[inline(always)]
    pub(super) fn after(&self, at: usize) -> usize {
        match self.tokens.get(at) {
            Some(Token::Array { end, .. } | Token::Object { end, .. }) => *end as usize,
            _ => at + 1,
        }
    }

    #[inline(always)]
    pub(super) fn string(&self, is_copied: bool, start: u32, end: u32) -> &str {
        let holder = if is_copied { &self.copied } else { self.text };
        holder.get(start as usize..end as usize).unwrap_or_default()
    }

    /// Sorts, since whoever wrote the document may have chosen names with one hash.
    fn has_repeats(&self, object: usize) -> bool {
        let mut names = Vec::from_iter(self.names(object));
        names.sort_unstable();
        names.windows(2).any(|pair| pair[0] == pair[1])
    }

    /// The hash and the name of each member of the last object on the tape.
    fn names(&self, object: usize) -> impl Iterator<Item = (u32, &str)> {
        let places = std::iter::successors(Some(object + 1), |at| Some(self.after(at + 1)));
        places.map_while(|at| match *self.tokens.get(at)? {
            Token::Text { is_copied, start, end, hash } => {
                Some((hash, self.string(is_copied, start, end)))
            }
            _ => None,
        })
    }

    fn push_tree(&mut self, tree: &Tree<'_>) {
        self.spans.push(tree.span);
        match &tree.content {
            Content::Array(items) => {
                let start = self.open();
                items.iter().for_each(|item| self.push_tree(item));
                self.close_array(start, items.len());
            }
            Content::Object(entries) => {
                let start = self.open();
                for entry in entries {
                    self.spans.push(entry.name_span);
                    self.push_name(&entry.name);
                    self.push_tree(&entry.value);
                }
                self.close_object(start);
            }
            _ => self.push(tree.found()),
        }
    }
}

/// Quick, and no defence against chosen names: whatever uses it must cope with equal hashes.
#[inline]
pub fn name_hash(name: &str) -> u32 {
    let mix =
        |hash: u64, word: u64| (hash.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let bytes = name.as_bytes();
    let mut hash = bytes.len() as u64;
    if let Some(last) = bytes.last_chunk() {
        for word in bytes.as_chunks().0 {
            hash = mix(hash, u64::from_le_bytes(*word));
        }
        hash = mix(hash, u64::from_le_bytes(*last));
    } else if let Some((first, last)) = bytes.first_chunk().zip(bytes.last_chunk()) {
        let [first, last] = [first, last].map(|half| u64::from(u32::from_le_bytes(*half)));
        hash = mix(hash, first << 32 | last);
    } else {
        hash = mix(hash, bytes.iter().fold(0, |word, byte| word << 8 | u64::from(*byte)));
    }
    (hash >> 32) as u32
}

/// A set of these bits can show at once that a name is not in it.
#[inline(always)]
pub fn name_bit(hash: u32) -> u32 {
    1 << (hash >> 27)
}
