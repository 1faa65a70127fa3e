//! Random choices, recorded so that they can be edited and played again.
//!
//! Every tape, however it is edited, builds a valid value, and a smaller tape a simpler one. That
//! is all that shrinking needs.

/// The choices behind one value: one of its own, and those of its parts.
#[derive(Clone, Default)]
pub struct Tape {
    pub pick: u64,
    pub role: Role,
    /// The name of the value's type, so that a value nested in it can take its place.
    pub label: Option<&'static str>,
    pub parts: Vec<Tape>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Role {
    /// A lower pick is simpler.
    #[default]
    Choice,
    /// Only a pick of 0 is simpler.
    Seed,
    /// The parts are items, and any can go.
    List,
}

/// Makes choices and records them or, with no [`Rng`], plays back those on the tape.
pub struct Dice<'a> {
    tape: &'a mut Tape,
    rng: Option<&'a mut Rng>,
}

/// SplitMix64. A stream of our own keeps a seed's values the same whatever proptest's does.
pub struct Rng(pub u64);

impl<'a> Dice<'a> {
    pub fn new(tape: &'a mut Tape, rng: Option<&'a mut Rng>) -> Self {
        Self { tape, rng }
    }

    pub fn part(&mut self, index: usize) -> Dice<'_> {
        if self.tape.parts.len() <= index {
            self.tape.parts.resize_with(index + 1, Tape::default);
        }
        Dice::new(&mut self.tape.parts[index], self.rng.as_deref_mut())
    }

    pub fn pick(&mut self, roll: impl FnOnce(&mut Rng) -> u64) -> u64 {
        if let Some(rng) = &mut self.rng {
            self.tape.pick = roll(rng);
        }
        self.tape.pick
    }

    /// One of `options`, which are simplest first.
    pub fn choose<T: Clone>(&mut self, options: &[T]) -> Option<T> {
        let last = options.len().checked_sub(1)?;
        let index = self.pick(|rng| rng.up_to(last) as u64) as usize;
        Some(options[index.min(last)].clone())
    }

    pub fn flag(&mut self) -> bool {
        self.pick(|rng| rng.next() % 2) > 0
    }

    pub fn seed(&mut self) -> u64 {
        self.tape.role = Role::Seed;
        self.pick(Rng::next)
    }

    /// How many parts there are, as the items of a list.
    pub fn items(&mut self, roll: impl FnOnce(&mut Rng) -> usize) -> usize {
        self.tape.role = Role::List;
        if let Some(rng) = &mut self.rng {
            self.tape.parts.resize_with(roll(rng), Tape::default);
        }
        self.tape.parts.len()
    }

    pub fn label(&mut self, label: Option<&'static str>) {
        self.tape.label = self.tape.label.or(label);
    }

    /// Stops rolling, so that all that is not yet chosen is as simple as can be.
    pub fn settle(&mut self) {
        self.rng = None;
    }
}

impl Rng {
    pub fn from_words(seed: u64, words: impl IntoIterator<Item: AsRef<str>>) -> Self {
        let mix = |hash, byte| Self(hash ^ u64::from(byte)).next();
        let words = words.into_iter();
        Self(words.fold(seed, |hash, word| word.as_ref().bytes().chain([0]).fold(hash, mix)))
    }

    pub fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    pub fn up_to(&mut self, max: usize) -> usize {
        (self.next() % (max as u64).saturating_add(1)) as usize
    }

    pub fn one_in(&mut self, odds: usize) -> bool {
        self.up_to(odds - 1) == 0
    }

    /// How far past its minimum a length goes: mostly up to `typical`, and now and then all the
    /// `room` that there is. Room beyond `longest` counts as no limit.
    pub fn growth(&mut self, typical: usize, room: usize, longest: usize) -> usize {
        let growth = match self.up_to(31) {
            _ if typical == 0 => 0,
            0 if room <= longest => room,
            0 => typical * 8,
            1..=3 => 0,
            _ => self.up_to(typical),
        };
        growth.min(room)
    }
}
