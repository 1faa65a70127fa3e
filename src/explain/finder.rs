//! From a pointer to a location, for what is judged on a typed value, as a lint is.

use super::{Location, Locator, Node};
use crate::model::Step;

pub struct Finder<'a> {
    root: Option<Node<'a>>,
    locator: Locator<'a>,
}

impl<'a> Finder<'a> {
    pub fn new(text: &'a str, root: Option<Node<'a>>) -> Self {
        Self { root, locator: Locator::new(text.as_bytes()) }
    }

    /// The pointer's steps are indices and declared names, so none has an escape.
    pub fn find(&mut self, pointer: &str) -> Option<Location> {
        let mut steps =
            pointer.split('/').skip(1).map(|it| it.parse().map_or(Step::Member(it), Step::Item));
        let node = steps.try_fold(self.root.as_ref()?, |node, step| node.child(step))?;
        Some(self.locator.locate(node.spot()))
    }
}
