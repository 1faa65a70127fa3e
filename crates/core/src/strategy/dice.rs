//! Random choices, recorded so that they can be edited and played again.
//!
//! Every tape, however it is edited, builds a valid value, and a smaller tape a simpler one. That
//! is all that shrinking needs.

use super::chance::{Chance, Spelt};

/// The choices behind one value: one of its own, and those of its parts.
#[derive(Clone, Default)]
pub struct Tape {
    pub pick: u64,
    pub meaning: Meaning,
    /// What tells the value's type from others, so that a value nested in it can take its place.
    pub label: Option<usize>,
    pub parts: Vec<Tape>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Meaning {
    /// A lower pick is simpler.
    #[default]
    Choice,
    /// Only a pick of 0 is simpler.
    Seed,
    /// The parts are items, and any can go.
    List,
}

/// Makes choices and records them or, with no [`Chance`], plays back those on the tape.
pub struct Dice<'a> {
    tape: &'a mut Tape,
    chance: Option<&'a mut dyn Chance>,
}

impl Tape {
    /// On playback, takes the option of this index.
    pub fn picking(index: usize) -> Self {
        Self { pick: index as u64, ..Self::default() }
    }
}

impl<'a> Dice<'a> {
    pub fn new(tape: &'a mut Tape, chance: Option<&'a mut dyn Chance>) -> Self {
        Self { tape, chance }
    }

    pub fn part(&mut self, index: usize) -> Dice<'_> {
        if self.tape.parts.len() <= index {
            self.tape.parts.resize_with(index + 1, Tape::default);
        }
        let Dice { tape, chance } = self.again();
        Dice::new(&mut tape.parts[index], chance)
    }

    /// The same dice, for one more try.
    pub fn again(&mut self) -> Dice<'_> {
        Dice::new(self.tape, self.chance.as_mut().map(|chance| &mut **chance as &mut dyn Chance))
    }

    pub fn pick(&mut self, roll: impl FnOnce(&mut dyn Chance) -> u64) -> u64 {
        if let Some(rng) = self.chance.as_mut().filter(|chance| !chance.is_spent()) {
            self.tape.pick = roll(*rng);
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
        self.pick(|rng| rng.up_to(1) as u64) > 0
    }

    pub fn seed(&mut self) -> u64 {
        self.tape.meaning = Meaning::Seed;
        self.pick(|rng| rng.next())
    }

    /// How many parts there are, as the items of a list.
    pub fn items(&mut self, roll: impl FnOnce(&mut dyn Chance) -> usize) -> usize {
        self.tape.meaning = Meaning::List;
        if let Some(rng) = self.chance.as_mut().filter(|chance| !chance.is_spent()) {
            self.tape.parts.resize_with(roll(*rng), Tape::default);
        }
        self.tape.parts.len()
    }

    /// A string that the source spells out, which leaves nothing on the tape.
    pub fn spell(&mut self, shortest: usize, longest: usize) -> Option<Spelt> {
        self.chance.as_mut()?.spell(shortest, longest)
    }

    pub fn label(&mut self, label: Option<usize>) {
        self.tape.label = self.tape.label.or(label);
    }

    /// Stops rolling, so that all that is not yet chosen is as simple as can be.
    pub fn settle(&mut self) {
        self.chance = None;
    }
}
