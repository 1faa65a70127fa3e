//! The proptest strategy over a [`Tape`], and its search for a smaller one.

use super::Scale;
use super::dice::{Dice, Rng, Role, Tape};
use crate::shape::Shape;
use proptest::prelude::any;
use proptest::strategy::{NewTree, Strategy, ValueTree};
use proptest::test_runner::TestRunner;
use std::fmt;
use std::ops::Range;

/// Fails with the reason why it has no such value to give.
type Make<T> = fn(&'static Shape, Scale, Dice<'_>) -> Result<T, String>;

#[derive(Clone)]
pub struct Taped<T> {
    shape: &'static Shape,
    scale: Scale,
    make: Make<T>,
}

/// Tries edits to each node of the tape, outermost first, until a whole pass keeps none.
pub struct Shrinker<T> {
    strategy: Taped<T>,
    /// The smallest that is known to fail the test.
    best: (Tape, T),
    /// What the test is being given now, if that is not `best`.
    trial: Option<(Tape, T)>,
    /// The node that `edits` are for. `None` between passes.
    path: Option<Vec<usize>>,
    /// Last first.
    edits: Vec<Edit>,
    pass_again: bool,
}

enum Edit {
    Clear,
    /// Put the node at this path below it in its place.
    Hoist(Vec<usize>),
    Remove(Range<usize>),
    Lower(u64),
}

impl<T> Taped<T> {
    pub fn new(shape: &'static Shape, scale: Scale, make: Make<T>) -> Self {
        Self { shape, scale, make }
    }

    fn play(&self, tape: &mut Tape, rng: Option<&mut Rng>) -> Result<T, String> {
        (self.make)(self.shape, self.scale, Dice::new(tape, rng))
    }
}

impl<T> fmt::Debug for Taped<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Taped").field(&self.scale).finish()
    }
}

impl<T: Clone + PartialEq + fmt::Debug> Strategy for Taped<T> {
    type Tree = Shrinker<T>;
    type Value = T;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        let mut rng = Rng(any::<u64>().new_tree(runner)?.current());
        let mut tape = Tape::default();
        let value = self.play(&mut tape, Some(&mut rng))?;
        Ok(Shrinker {
            strategy: self.clone(),
            best: (tape, value),
            trial: None,
            path: None,
            edits: Vec::new(),
            pass_again: true,
        })
    }
}

impl<T: Clone + PartialEq + fmt::Debug> ValueTree for Shrinker<T> {
    type Value = T;

    fn current(&self) -> T {
        self.trial.as_ref().unwrap_or(&self.best).1.clone()
    }

    fn simplify(&mut self) -> bool {
        if let Some(failed) = self.trial.take() {
            (self.best, self.pass_again) = (failed, true);
        }
        self.trial = self.next_trial();
        self.trial.is_some()
    }

    fn complicate(&mut self) -> bool {
        let passed = self.trial.take().is_some();
        if passed {
            self.trial = self.next_trial();
        }
        passed
    }
}

impl<T: PartialEq> Shrinker<T> {
    fn next_trial(&mut self) -> Option<(Tape, T)> {
        loop {
            let Some(edit) = self.edits.pop() else {
                self.next_node()?;
                continue;
            };
            let mut tape = self.best.0.clone();
            let edited = descend(&mut tape, self.path.as_ref()?).and_then(|node| edit.apply(node));
            // Playing fills in missing parts, which must not count against the edit.
            match edited.and_then(|()| self.strategy.play(&mut tape.clone(), None).ok()) {
                Some(value) if value == self.best.1 => self.best.0 = tape,
                Some(value) => return Some((tape, value)),
                None => {}
            }
        }
    }

    fn next_node(&mut self) -> Option<()> {
        let root = &mut self.best.0;
        let next = self.path.take().and_then(|mut path| {
            path.push(0);
            while descend(root, &path).is_none() {
                path.pop();
                *path.last_mut()? += 1;
            }
            Some(path)
        });
        let path = next.or_else(|| std::mem::take(&mut self.pass_again).then(Vec::new))?;
        self.edits = edits(descend(root, &path)?);
        self.edits.reverse();
        self.path = Some(path);
        Some(())
    }
}

impl Edit {
    /// An earlier edit of the same node may have left this one with nothing to do.
    fn apply(self, node: &mut Tape) -> Option<()> {
        match self {
            Self::Clear => (node.pick, node.parts) = (0, Vec::new()),
            Self::Hoist(path) => *node = std::mem::take(descend(node, &path)?),
            Self::Remove(items) if items.end <= node.parts.len() => drop(node.parts.drain(items)),
            Self::Remove(_) => return None,
            Self::Lower(step) => node.pick = node.pick.checked_sub(step)?,
        }
        Some(())
    }
}

/// The boldest first. Each makes the tape strictly smaller, so that shrinking ends.
fn edits(node: &Tape) -> Vec<Edit> {
    let mut edits = Vec::new();
    if node.pick > 0 || !node.parts.is_empty() {
        edits.push(Edit::Clear);
    }
    if node.label.is_some() {
        edits.extend(nested(node, node.label).into_iter().map(Edit::Hoist));
    }
    let halvings = |from: u64| (0..u64::BITS - from.leading_zeros()).rev().map(|bit| 1 << bit);
    match node.role {
        Role::Choice => edits.extend(halvings(node.pick).map(Edit::Lower)),
        Role::List => {
            for run in halvings(node.parts.len() as u64).map(|run: u64| run as usize) {
                let starts = (0..node.parts.len() / run).rev().map(|index| index * run);
                edits.extend(starts.map(|start| Edit::Remove(start..start + run)));
            }
        }
        Role::Seed => {}
    }
    edits
}

/// The paths to the nearest nodes below this one that have the label.
fn nested(node: &Tape, label: Option<&str>) -> Vec<Vec<usize>> {
    let mut paths = Vec::new();
    for (index, part) in node.parts.iter().enumerate() {
        let below = if part.label == label { vec![Vec::new()] } else { nested(part, label) };
        paths.extend(below.into_iter().map(|path| [vec![index], path].concat()));
    }
    paths
}

fn descend<'a>(root: &'a mut Tape, path: &[usize]) -> Option<&'a mut Tape> {
    path.iter().try_fold(root, |node, &index| node.parts.get_mut(index))
}
