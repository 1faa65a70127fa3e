//! Where choices come from.

/// A source of choices. Only a seeded one favours some, since a fuzzer has its own ideas.
pub trait Entropy {
    /// Whether it has run out, so that all that is left is as simple as can be.
    fn is_spent(&self) -> bool {
        false
    }

    fn next(&mut self) -> u64;

    fn up_to(&mut self, max: usize) -> usize;

    /// How far past its minimum a length goes: mostly up to `typical`, and now and then all the
    /// `room` that there is. Room beyond `longest` counts as no limit.
    fn growth(&mut self, typical: usize, room: usize, longest: usize) -> usize;

    /// How far an integer is from `origin`, out of the `room` that there is.
    fn distance(&mut self, origin: u64, room: u64) -> u64;

    /// A string of `shortest` to `longest` characters, if this source spells strings out.
    fn spell(&mut self, _shortest: usize, _longest: usize) -> Option<Spelt> {
        None
    }
}

/// A string's length, and picks for its first characters. The rest repeat them.
pub type Spelt = (usize, Vec<u64>);

/// SplitMix64. A stream of our own keeps a seed's values the same whatever proptest's does.
pub struct Rng(pub u64);

impl Rng {
    pub fn from_words(seed: u64, words: impl IntoIterator<Item: AsRef<str>>) -> Self {
        let mix = |hash, byte| Self(hash ^ u64::from(byte)).next();
        let words = words.into_iter();
        Self(words.fold(seed, |hash, word| word.as_ref().bytes().chain([0]).fold(hash, mix)))
    }
}

impl Entropy for Rng {
    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    fn up_to(&mut self, max: usize) -> usize {
        (self.next() % (max as u64).saturating_add(1)) as usize
    }

    fn growth(&mut self, typical: usize, room: usize, longest: usize) -> usize {
        let growth = match self.up_to(31) {
            _ if typical == 0 => 0,
            0 if room <= longest => room,
            0 => typical * 8,
            1..=3 => 0,
            _ => self.up_to(typical),
        };
        growth.min(room)
    }

    fn distance(&mut self, _: u64, room: u64) -> u64 {
        match self.up_to(9) {
            0 => 0,
            1 => room,
            2 | 3 => (self.next() >> self.up_to(63)) % room.saturating_add(1),
            _ => self.up_to(room.min(100) as usize) as u64,
        }
    }
}
