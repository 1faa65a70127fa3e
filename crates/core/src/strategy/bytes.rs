//! Values whose choices are a fuzzer's bytes.
//!
//! Each choice takes the next few bytes. An integer or a character that fits stands in the input as
//! itself, which lets a fuzzer copy in what it sees the code compare with. A string ends at a mark
//! and has no count before it, so text put into it leaves the later choices as they were.

use super::Scale;
use super::choices::{Choices, Chooser};
use super::entropy::{Entropy, Spelt};
use super::recipe::{Recipe, typed};
use super::strings::{CODE_POINTS, LONGEST_STRING};
use super::wanted::Wanted;
use crate::error::Error;
use crate::read::Model;
use arbitrary::Unstructured;

/// Asks for a string or a list as long as is allowed. A fuzzer fills its input with the highest
/// byte too often for that to be the slow one.
const LONGEST: u8 = 0xFE;

/// Implements `arbitrary::Arbitrary` for a [`Model`]. Its generic parameters go in brackets before
/// it.
#[doc(hidden)]
#[macro_export]
macro_rules! __arbitrary {
    ([$($generics:tt)*] $model:ty) => {
        impl<'a, $($generics)*> $crate::__private::arbitrary::Arbitrary<'a> for $model {
            fn arbitrary(
                input: &mut $crate::__private::arbitrary::Unstructured<'a>,
            ) -> $crate::__private::arbitrary::Result<Self> {
                $crate::__private::from_unstructured(input)
            }
        }
    };
}

impl<T> Wanted<T> {
    /// The document that these bytes choose, as `arbitrary::Arbitrary` would give but as wanted.
    ///
    /// # Errors
    ///
    /// If a pointer leads nowhere, a pinned value is not valid, or no document can be as wanted.
    pub fn from_bytes(&self, bytes: &[u8]) -> Result<T, Error> {
        let mut input = Unstructured::new(bytes);
        (self.typed)(
            &self.checked()?.document(Chooser::new(&mut Choices::default(), Some(&mut input)))?,
        )
    }
}

/// What `Arbitrary` gives for every model type.
pub fn from_unstructured<T: Model>(input: &mut Unstructured<'_>) -> arbitrary::Result<T> {
    let recipe = Recipe::new(T::graph_root(), Scale::default());
    // Only a rule that chance does not keep can leave the builder with nothing.
    let document = recipe.document(Chooser::new(&mut Choices::default(), Some(input)));
    Ok(typed(&document.map_err(|_| arbitrary::Error::IncorrectFormat)?)
        .expect("it is built to be valid"))
}

impl Entropy for Unstructured<'_> {
    fn is_spent(&self) -> bool {
        self.is_empty()
    }

    fn next(&mut self) -> u64 {
        word(self, u64::MAX)
    }

    fn up_to(&mut self, max: usize) -> usize {
        (word(self, max as u64) % (max as u64).saturating_add(1)) as usize
    }

    fn growth(&mut self, typical: usize, room: usize, longest: usize) -> usize {
        let growth = match self.up_to(0xFF) as u8 {
            _ if typical == 0 => 0,
            LONGEST if room <= longest => room,
            byte @ ..0x80 => usize::from(byte) % (typical + 1),
            byte => usize::from(byte) % (typical * 4),
        };
        growth.min(room)
    }

    /// Always of eight bytes, since that is what a fuzzer copies in for a 64-bit comparison.
    fn distance(&mut self, origin: u64, room: u64) -> u64 {
        let bits = u64::MAX >> (origin.saturating_add(room) | 1).leading_zeros();
        let distance = (self.next() & bits).saturating_sub(origin);
        room.checked_add(1).map_or(distance, |count| distance % count)
    }

    fn spell(&mut self, shortest: usize, longest: usize) -> Option<Spelt> {
        let mut picks = Vec::new();
        while picks.len() < longest.min(shortest.saturating_add(LONGEST_STRING)) {
            let ahead = self.peek_bytes(self.len().min(4)).unwrap_or_default();
            let character = ahead.utf8_chunks().next().and_then(|it| it.valid().chars().next());
            let character = character.filter(|it| *it != '\0');
            let Ok(&[byte, ..]) = self.bytes(character.map_or(1, char::len_utf8)) else { break };
            picks.push(match (character, byte) {
                (Some(character), _) => CODE_POINTS + u64::from(character),
                (_, LONGEST) if picks.len() >= shortest && longest <= LONGEST_STRING => {
                    return Some((longest, picks));
                }
                (_, 0 | 0xE0..) if picks.len() >= shortest => break,
                _ => u64::from(byte & 0x7F),
            });
        }
        Some((picks.len().max(shortest), picks))
    }
}

/// A little-endian number of as many bytes as `max` needs, out of 1, 2, 4 and 8.
fn word(input: &mut Unstructured<'_>, max: u64) -> u64 {
    let (mut bytes, needed) = ([0; 8], (u64::BITS - max.leading_zeros()).div_ceil(8) as usize);
    // What it lacks stays zero, and it never fails.
    let _ = input.fill_buffer(&mut bytes[..needed.next_power_of_two()]);
    u64::from_le_bytes(bytes)
}
