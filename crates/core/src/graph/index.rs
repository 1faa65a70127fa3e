//! What is worked out from a node once, and then serves every document.

use std::sync::OnceLock;

/// It is filled on first use, and says nothing that its node does not.
pub struct Cache<T>(OnceLock<T>);

/// Finds positions in a list, by the hashes of its items.
pub struct HashIndex {
    /// Hashes and positions, by open addressing. At least half of it is [`FREE`].
    slots: Box<[(u32, u32)]>,
}

const FREE: u32 = u32::MAX;

impl<T> Cache<T> {
    pub(crate) const fn new() -> Self {
        Self(OnceLock::new())
    }

    #[inline(always)]
    pub(crate) fn get(&self, make: impl FnOnce() -> T) -> &T {
        self.0.get_or_init(make)
    }
}

impl<T> Default for Cache<T> {
    fn default() -> Self {
        Self::new()
    }
}

/// A copy is made in order to be changed, so it starts empty.
impl<T> Clone for Cache<T> {
    fn clone(&self) -> Self {
        Self::new()
    }
}

impl<T> PartialEq for Cache<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl HashIndex {
    pub fn new(hashes: impl ExactSizeIterator<Item = u32>) -> Self {
        let mut slots = vec![(0, FREE); (hashes.len() * 2 + 1).next_power_of_two()];
        let mask = slots.len() - 1;
        for (position, hash) in hashes.enumerate() {
            let mut at = hash as usize & mask;
            while slots[at].1 != FREE {
                at = (at + 1) & mask;
            }
            slots[at] = (hash, position as u32);
        }
        Self { slots: slots.into() }
    }

    /// The position of the item that has this hash, and that `is_it` holds for.
    #[inline(always)]
    pub fn find(&self, wanted: u32, is_it: impl Fn(usize) -> bool) -> Option<usize> {
        let (mask, mut at) = (self.slots.len() - 1, wanted as usize);
        loop {
            match self.slots[at & mask] {
                (_, FREE) => return None,
                (hash, position) if hash == wanted && is_it(position as usize) => {
                    return Some(position as usize);
                }
                _ => at += 1,
            }
        }
    }
}
