//! The bound on one document's retries, which would otherwise multiply with each level.

use crate::graph::Node;
use std::cell::{Cell, RefCell};

const RETRIES: usize = 2000;

#[derive(Default)]
pub struct Effort {
    spent: Cell<usize>,
    has_given_up: Cell<bool>,
    /// The nodes that no value was found for.
    hopeless: RefCell<Vec<usize>>,
}

impl Effort {
    /// Takes one retry, if there is one left.
    pub fn spend(&self) -> bool {
        self.spent.set(self.spent.get() + 1);
        self.spent.get() <= RETRIES
    }

    pub fn spent(&self) -> usize {
        self.spent.get()
    }

    pub fn is_half_spent(&self) -> bool {
        self.spent.get() > RETRIES / 2
    }

    pub fn has_given_up(&self) -> bool {
        self.has_given_up.get()
    }

    /// For a failure that the user must hear of, and that no other choice may hide.
    pub fn give_up(&self) {
        self.has_given_up.set(true);
    }

    pub fn despair_of(&self, node: Node<'_>) {
        self.hopeless.borrow_mut().push(node.address());
    }

    pub fn has_hope_for(&self, node: Node<'_>) -> bool {
        !self.hopeless.borrow().contains(&node.address())
    }
}
