//! Random choices, recorded so that they can be edited and played again.
//!
//! However they are edited, they build a valid value, and fewer or lower ones a simpler value. That
//! is all that shrinking needs.

use super::entropy::{Entropy, Spelt};

/// The choices behind one value: one of its own, and those of its parts.
#[derive(Clone, Default)]
pub struct Choices {
    pub pick: u64,
    pub meaning: Meaning,
    /// What tells the value's type from others, so that a value nested in it can take its place.
    pub label: Option<usize>,
    pub parts: Vec<Choices>,
    /// A seed for a value that is not built from choices. Shrinking leaves it alone.
    pub aside: u64,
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

/// Makes choices and records them or, with no [`Entropy`], plays back those that are recorded.
pub struct Chooser<'a> {
    choices: &'a mut Choices,
    entropy: Option<&'a mut dyn Entropy>,
}

impl Choices {
    /// On playback, takes the option of this index.
    pub fn picking(index: usize) -> Self {
        Self { pick: index as u64, ..Self::default() }
    }
}

impl<'a> Chooser<'a> {
    pub fn new(choices: &'a mut Choices, entropy: Option<&'a mut dyn Entropy>) -> Self {
        Self { choices, entropy }
    }

    pub fn part(&mut self, index: usize) -> Chooser<'_> {
        if self.choices.parts.len() <= index {
            self.choices.parts.resize_with(index + 1, Choices::default);
        }
        let Chooser { choices, entropy } = self.again();
        Chooser::new(&mut choices.parts[index], entropy)
    }

    /// The same chooser, for one more try.
    pub fn again(&mut self) -> Chooser<'_> {
        Chooser::new(
            self.choices,
            self.entropy.as_mut().map(|entropy| &mut **entropy as &mut dyn Entropy),
        )
    }

    pub fn pick(&mut self, roll: impl FnOnce(&mut dyn Entropy) -> u64) -> u64 {
        if let Some(rng) = self.entropy.as_mut().filter(|entropy| !entropy.is_spent()) {
            self.choices.pick = roll(*rng);
        }
        self.choices.pick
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
        self.choices.meaning = Meaning::Seed;
        self.pick(|rng| rng.next())
    }

    pub fn aside(&mut self) -> u64 {
        if let Some(rng) = self.entropy.as_mut().filter(|entropy| !entropy.is_spent()) {
            self.choices.aside = rng.next();
        }
        self.choices.aside
    }

    /// How many parts there are, as the items of a list.
    pub fn items(&mut self, roll: impl FnOnce(&mut dyn Entropy) -> usize) -> usize {
        self.choices.meaning = Meaning::List;
        if let Some(rng) = self.entropy.as_mut().filter(|entropy| !entropy.is_spent()) {
            self.choices.parts.resize_with(roll(*rng), Choices::default);
        }
        self.choices.parts.len()
    }

    /// A string that the source spells out, which is not recorded.
    pub fn spell(&mut self, shortest: usize, longest: usize) -> Option<Spelt> {
        self.entropy.as_mut()?.spell(shortest, longest)
    }

    pub fn label(&mut self, label: Option<usize>) {
        self.choices.label = self.choices.label.or(label);
    }

    /// Stops rolling, so that all that is not yet chosen is as simple as can be.
    pub fn settle(&mut self) {
        self.entropy = None;
    }
}
