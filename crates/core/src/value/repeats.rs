//! Finding equal items in a list that must have none.

use foldhash::HashMap;
use std::hash::{BuildHasher, Hash, Hasher};

/// Comparing each item beats hashing while a list is this short.
const SHORT: usize = 24;

/// The indices of the first item that comes again, and of its repeat.
pub fn first_repeat<T: Eq + Hash>(items: &[T]) -> Option<(usize, usize)> {
    let mut numbered = items.iter().enumerate();
    if items.len() <= SHORT {
        let earlier = |again, item| items[..again].iter().position(|other| other == item);
        return numbered.find_map(|(again, item)| Some((earlier(again, item)?, again)));
    }
    let mut seen = HashMap::default();
    numbered.find_map(|(again, item)| Some((seen.insert(item, again)?, again)))
}

/// Where each hash was last seen in a long list that is being edited, and how many of its first items
/// that covers. It is no part of the list's value.
#[derive(Default)]
pub struct Positions(Option<Box<(HashMap<u64, usize>, usize)>>);

impl Positions {
    pub fn find<T: Eq + Hash>(&mut self, items: &[T], item: &T) -> Option<usize> {
        if items.len() > SHORT {
            self.0.take_if(|known| known.0.len() > 2 * items.len());
            let (positions, covered) = &mut **self.0.get_or_insert_default();
            for (at, item) in items.iter().enumerate().skip(*covered) {
                positions.insert(positions.hasher().hash_one(item), at);
            }
            *covered = items.len();
            let at = *positions.get(&positions.hasher().hash_one(item))?;
            if items.get(at) == Some(item) {
                return Some(at);
            }
        }
        items.iter().position(|other| other == item)
    }

    /// For when one item is about to take another's place.
    pub fn note(&mut self, item: &impl Hash, index: usize) {
        self.0
            .iter_mut()
            .for_each(|known| _ = known.0.insert(known.0.hasher().hash_one(item), index));
    }

    /// For when the items from this index on have moved.
    pub fn forget_from(&mut self, index: usize) {
        self.0.iter_mut().for_each(|known| known.1 = known.1.min(index));
    }
}

impl Clone for Positions {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl PartialEq for Positions {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Positions {}

impl Hash for Positions {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}
