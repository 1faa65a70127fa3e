//! How much YAML there may be.

use crate::error::{Error, ErrorKind};
use crate::json::{MAX_BYTES, MAX_DEPTH};

/// Of a node, or of all so far. Each alias counts as what it stands for.
#[derive(Clone, Copy, Default)]
pub struct Size {
    pub nodes: usize,
    /// How many of the nodes came from aliases.
    pub aliased: usize,
    pub bytes: usize,
    pub levels: usize,
}

impl Size {
    pub const COLLECTION: Self = Self { nodes: 1, aliased: 0, bytes: 0, levels: 1 };

    pub fn scalar(text: &str) -> Self {
        Self { nodes: 1, bytes: text.len(), ..Self::default() }
    }

    /// What each alias will add of the node at `depth` that was counted since `before`.
    pub fn since(self, before: Self, depth: usize) -> Self {
        let (nodes, bytes) = (self.nodes - before.nodes, self.bytes - before.bytes);
        Self { nodes, aliased: nodes, bytes, levels: self.levels - depth }
    }

    /// Counts a node at `depth`. The levels are then those that it reaches.
    pub fn add(&mut self, node: Self, depth: usize, most: usize) -> Result<(), Error> {
        self.nodes += node.nodes;
        self.aliased += node.aliased;
        self.bytes += node.bytes;
        self.levels = depth + node.levels;
        if self.levels > MAX_DEPTH {
            return Err(Error::too_deep());
        }
        if self.nodes > most || self.aliased > most / 10 || self.bytes > MAX_BYTES {
            let expected = format!(
                "YAML of at most {most} nodes, {} of them from aliases, and 16 MiB",
                most / 10
            );
            return Err(Error::new(ErrorKind::TooLarge, expected, "more"));
        }
        Ok(())
    }
}
