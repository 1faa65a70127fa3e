//! A document to validate.
//!
//! An array or an object knows where it ends, so stepping over one costs nothing, however large it
//! is. Text, YAML, serde and typed values all become a tape, and so they all meet one validator.

use super::{Found, Num, Short, Span, Walk};
use foldhash::fast::FixedState;
use std::hash::{BuildHasher, Hasher};

/// A parsed document: its values in one flat list, in the order in which they were written.
#[derive(Default)]
pub struct Tape<'a> {
    /// What the tape was read from. Most strings are left there.
    pub(super) text: &'a str,
    pub(super) copied: String,
    /// A member is two values: its name, and then its own.
    pub(super) tokens: Vec<Token>,
    /// One for each token, or none at all.
    pub(super) spans: Vec<Span>,
    /// Whether it has what no schema accepts: a repeated name, or a number past the limits.
    pub(super) is_flawed: bool,
}

/// Sixteen bytes, which is why the fields of a [`Short`] are spelled out again.
#[derive(Clone, Copy)]
pub(super) enum Token {
    Null,
    Bool(bool),
    Short {
        digits: u64,
        scale: u8,
        is_negative: bool,
        exponent: i16,
    },
    /// Its text is among what was copied.
    Long {
        start: u32,
        end: u32,
    },
    BadNumber,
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
#[allow(missing_docs)]
pub struct NameSet {
    pub len: u32,
    names: u32,
    /// Two more sets of bits like `names`. A name that is new to any of the three is no repeat.
    others: [u64; 2],
    pub may_repeat: bool,
}

impl NameSet {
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

    /// Empties it, and leaves room for a small value. The allocator is quickest with 1 kB or less.
    #[inline]
    pub fn clear(&mut self) {
        self.copied.clear();
        self.tokens.clear();
        self.tokens.reserve(64);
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
        self.is_flawed |= matches!(found, Found::BadNumber);
        self.tokens.push(match found {
            Found::Null => Token::Null,
            Found::Bool(value) => Token::Bool(value),
            Found::Number(Num::Short(Short { digits, scale, is_negative, exponent })) => {
                Token::Short { digits, scale, is_negative, exponent }
            }
            Found::Number(Num::Long(text)) => {
                let start = self.copied.len() as u32;
                self.copied.push_str(text);
                Token::Long { start, end: self.copied.len() as u32 }
            }
            Found::BadNumber => Token::BadNumber,
            Found::Text(text) => return self.push_copy(text, 0),
            Found::Array => Token::Array { len: 0, end },
            Found::Object => Token::Object { has_repeats: false, len: 0, end, names: 0 },
        });
    }

    /// The index that the next name or value will get.
    pub fn end(&self) -> usize {
        self.tokens.len()
    }

    /// Puts one scalar in the place of another.
    pub fn replace(&mut self, at: usize, scalar: Found<'_>) {
        self.push(scalar);
        self.tokens.swap_remove(at);
    }

    /// Adds a member's name. Its value must come next.
    pub fn push_name(&mut self, name: &str) {
        self.push_copy(name, name_hash(name));
    }

    /// Adds a whole value, and puts all of it at one place in the text if there is one.
    pub fn push_value<'v>(&mut self, value: impl Walk<'v>, span: Option<Span>) {
        self.spans.extend(span);
        match value.found() {
            Found::Array => {
                let (start, mut len) = (self.open(), 0);
                for item in value.each_item() {
                    self.push_value(item, span);
                    len += 1;
                }
                self.close_array(start, len);
            }
            Found::Object => {
                let start = self.open();
                for (name, value) in value.each_member() {
                    self.spans.extend(span);
                    self.push_name(name);
                    self.push_value(value, span);
                }
                self.close_object(start);
            }
            scalar => self.push(scalar),
        }
    }

    /// Says where the next name or value was written. A tape knows that of all, or of none.
    pub fn mark(&mut self, span: Span) {
        self.spans.push(span);
    }

    /// Starts an array or an object, and gives what closing it takes.
    #[inline]
    pub fn open(&mut self) -> usize {
        super::count_work();
        self.tokens.push(Token::Null);
        self.tokens.len() - 1
    }

    /// Ends the array that [`open`](Self::open) started.
    #[inline]
    pub fn close_array(&mut self, start: usize, len: usize) {
        self.tokens[start] = Token::Array { len: len as u32, end: self.tokens.len() as u32 };
    }

    /// The same for an object.
    pub fn close_object(&mut self, start: usize) {
        let (mut census, mut at) = (NameSet::default(), start + 1);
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
        NameSet { len, names, may_repeat, .. }: NameSet,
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
        if self.copied.capacity() == 0 {
            self.copied = String::with_capacity(1000);
        }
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
}

/// Quick, and no defence against chosen names: whatever uses it must cope with equal hashes.
#[inline]
pub fn name_hash(name: &str) -> u32 {
    let mut hasher = FixedState::default().build_hasher();
    hasher.write(name.as_bytes());
    hasher.finish() as u32
}

/// A set of these bits can show at once that a name is not in it.
#[inline(always)]
pub fn name_bit(hash: u32) -> u32 {
    1 << (hash >> 27)
}
