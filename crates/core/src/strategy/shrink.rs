//! The proptest strategy over a [`Tape`], and its search for a smaller one.

use super::build::Built;
use super::chance::{Chance, Rng};
use super::dice::{Dice, Meaning, Tape};
use proptest::prelude::any;
use proptest::strategy::{BoxedStrategy, NewTree, Strategy, ValueTree};
use proptest::test_runner::TestRunner;
use std::fmt;
use std::ops::Range;
use std::rc::Rc;

/// Makes a value from those that the user's strategies gave, and from dice.
type Make<T> = Rc<dyn Fn(&[Built], Dice<'_>) -> Built<T>>;

pub struct Taped<T> {
    strategies: Vec<BoxedStrategy<Built>>,
    make: Make<T>,
}

/// Shrinks the user's values, and then tries edits to each node of the tape, outermost first, until
/// a whole pass keeps none.
pub struct Shrinker<T> {
    make: Make<T>,
    /// The user's values, while they can still shrink.
    drawn: Option<Box<dyn ValueTree<Value = Vec<Built>>>>,
    /// The smallest that is known to fail the test.
    best: Playback<T>,
    /// What the test is being given now, if that is not `best`.
    trial: Option<Playback<T>>,
    /// The node that `edits` are for. `None` between passes.
    path: Option<Vec<usize>>,
    /// Last first.
    edits: Vec<Edit>,
    pass_again: bool,
}

struct Playback<T> {
    drawn: Vec<Built>,
    tape: Tape,
    value: T,
}

enum Edit {
    Clear,
    /// Put the node at this path below it in its place.
    Hoist(Vec<usize>),
    Remove(Range<usize>),
    Lower(u64),
}

impl<T> Taped<T> {
    pub fn new(
        strategies: Vec<BoxedStrategy<Built>>,
        make: impl Fn(&[Built], Dice<'_>) -> Built<T> + 'static,
    ) -> Self {
        Self { strategies, make: Rc::new(make) }
    }
}

impl<T> fmt::Debug for Taped<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Taped").finish_non_exhaustive()
    }
}

impl<T: Clone + PartialEq + fmt::Debug> Strategy for Taped<T> {
    type Tree = Shrinker<T>;
    type Value = T;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        let rng: &mut dyn Chance = &mut Rng(any::<u64>().new_tree(runner)?.current());
        let (tree, mut tape) = (self.strategies.new_tree(runner)?, Tape::default());
        let drawn = tree.current();
        let value =
            (self.make)(&drawn, Dice::new(&mut tape, Some(rng))).map_err(|it| it.to_string())?;
        Ok(Shrinker {
            make: self.make.clone(),
            drawn: Some(Box::new(tree)),
            best: Playback { drawn, tape, value },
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
        self.trial.as_ref().unwrap_or(&self.best).value.clone()
    }

    fn simplify(&mut self) -> bool {
        if let Some(failed) = self.trial.take() {
            (self.best, self.pass_again) = (failed, true);
        }
        self.trial = self.next_drawn(true).or_else(|| self.next_edit());
        self.trial.is_some()
    }

    fn complicate(&mut self) -> bool {
        let passed = self.trial.take().is_some();
        if passed {
            self.trial = self.next_drawn(false).or_else(|| self.next_edit());
        }
        passed
    }
}

impl<T: PartialEq> Shrinker<T> {
    fn next_drawn(&mut self, mut has_failed: bool) -> Option<Playback<T>> {
        let mut tree = self.drawn.take()?;
        while if has_failed { tree.simplify() } else { tree.complicate() } {
            match self.play(tree.current(), self.best.tape.clone()) {
                Some(playback) => {
                    self.drawn = Some(tree);
                    return Some(playback);
                }
                None => has_failed = false,
            }
        }
        None
    }

    fn next_edit(&mut self) -> Option<Playback<T>> {
        loop {
            let Some(edit) = self.edits.pop() else {
                self.next_node()?;
                continue;
            };
            let mut tape = self.best.tape.clone();
            let edited = descend(&mut tape, self.path.as_ref()?).and_then(|node| edit.apply(node));
            match edited.and_then(|()| self.play(self.best.drawn.clone(), tape)) {
                Some(playback) if playback.value == self.best.value => self.best = playback,
                Some(playback) => return Some(playback),
                None => {}
            }
        }
    }

    fn play(&self, drawn: Vec<Built>, tape: Tape) -> Option<Playback<T>> {
        // Playing fills in missing parts, which must not count against an edit.
        let value = (self.make)(&drawn, Dice::new(&mut tape.clone(), None)).ok()?;
        Some(Playback { drawn, tape, value })
    }

    fn next_node(&mut self) -> Option<()> {
        let root = &mut self.best.tape;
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
    match node.meaning {
        Meaning::Choice => edits.extend(halvings(node.pick).map(Edit::Lower)),
        Meaning::List => {
            for run in halvings(node.parts.len() as u64).map(|run: u64| run as usize) {
                let starts = (0..node.parts.len() / run).rev().map(|index| index * run);
                edits.extend(starts.map(|start| Edit::Remove(start..start + run)));
            }
        }
        Meaning::Seed => {}
    }
    edits
}

/// The paths to the nearest nodes below this one that have the label.
fn nested(node: &Tape, label: Option<usize>) -> Vec<Vec<usize>> {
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
