//! The proptest strategy over a [`Choices`], and its search for a smaller one.

use super::build::Built;
use super::choices::{Choices, Chooser, Meaning};
use super::entropy::{Entropy, Rng};
use proptest::prelude::any;
use proptest::strategy::{BoxedStrategy, NewTree, Strategy, ValueTree};
use proptest::test_runner::TestRunner;
use std::fmt;
use std::ops::Range;
use std::rc::Rc;

/// Makes a value from those that the user's strategies gave, and from chooser.
type Make<T> = Rc<dyn Fn(&[Built], Chooser<'_>) -> Built<T>>;

pub struct Recorded<T> {
    strategies: Vec<BoxedStrategy<Built>>,
    make: Make<T>,
}

/// Shrinks the user's values, and then tries edits to each node of the choices, outermost first, until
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
    choices: Choices,
    value: T,
}

enum Edit {
    Clear,
    /// Put the node at this path below it in its place.
    Hoist(Vec<usize>),
    Remove(Range<usize>),
    Lower(u64),
}

impl<T> Recorded<T> {
    pub fn new(
        strategies: Vec<BoxedStrategy<Built>>,
        make: impl Fn(&[Built], Chooser<'_>) -> Built<T> + 'static,
    ) -> Self {
        Self { strategies, make: Rc::new(make) }
    }
}

impl<T> fmt::Debug for Recorded<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Recorded").finish_non_exhaustive()
    }
}

impl<T: Clone + PartialEq + fmt::Debug> Strategy for Recorded<T> {
    type Tree = Shrinker<T>;
    type Value = T;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        let rng: &mut dyn Entropy = &mut Rng(any::<u64>().new_tree(runner)?.current());
        let (tree, mut choices) = (self.strategies.new_tree(runner)?, Choices::default());
        let drawn = tree.current();
        let value = (self.make)(&drawn, Chooser::new(&mut choices, Some(rng)))
            .map_err(|it| it.to_string())?;
        Ok(Shrinker {
            make: self.make.clone(),
            drawn: Some(Box::new(tree)),
            best: Playback { drawn, choices, value },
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
            match self.play(tree.current(), self.best.choices.clone()) {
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
            let mut choices = self.best.choices.clone();
            let edited =
                descend(&mut choices, self.path.as_ref()?).and_then(|node| edit.apply(node));
            match edited.and_then(|()| self.play(self.best.drawn.clone(), choices)) {
                Some(playback) if playback.value == self.best.value => self.best = playback,
                Some(playback) => return Some(playback),
                None => {}
            }
        }
    }

    fn play(&self, drawn: Vec<Built>, choices: Choices) -> Option<Playback<T>> {
        // Playing fills in missing parts, which must not count against an edit.
        let value = (self.make)(&drawn, Chooser::new(&mut choices.clone(), None)).ok()?;
        Some(Playback { drawn, choices, value })
    }

    fn next_node(&mut self) -> Option<()> {
        let root = &mut self.best.choices;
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
    fn apply(self, node: &mut Choices) -> Option<()> {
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

/// The boldest first. Each makes the choices strictly smaller, so that shrinking ends.
fn edits(node: &Choices) -> Vec<Edit> {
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
fn nested(node: &Choices, label: Option<usize>) -> Vec<Vec<usize>> {
    let mut paths = Vec::new();
    for (index, part) in node.parts.iter().enumerate() {
        let below = if part.label == label { vec![Vec::new()] } else { nested(part, label) };
        paths.extend(below.into_iter().map(|path| [vec![index], path].concat()));
    }
    paths
}

fn descend<'a>(root: &'a mut Choices, path: &[usize]) -> Option<&'a mut Choices> {
    path.iter().try_fold(root, |node, &index| node.parts.get_mut(index))
}
