//! What is worked out from a node once, and then serves every document.

use crate::json::{Key, name_hash};
use std::sync::OnceLock;

/// It is filled on first use, and says nothing that its node does not.
pub struct Cache<T>(OnceLock<T>);

/// Finds a name's position in a list of names.
pub struct Names {
    /// Hashes and positions, by open addressing. At least half of it is [`FREE`].
    slots: Box<[(u32, u32)]>,
}

const FREE: u32 = u32::MAX;

impl<T> Cache<T> {
    pub const fn new() -> Self {
        Self(OnceLock::new())
    }

    #[inline(always)]
    pub fn get(&self, make: impl FnOnce() -> T) -> &T {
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

impl Names {
    pub fn new<'a>(names: impl ExactSizeIterator<Item = Option<&'a str>>) -> Self {
        let mut slots = vec![(0, FREE); (names.len() * 2 + 1).next_power_of_two()];
        let mask = slots.len() - 1;
        for (position, name) in names.enumerate().filter_map(|(at, it)| Some((at, it?))) {
            let hash = name_hash(name);
            let mut at = hash as usize & mask;
            while slots[at].1 != FREE {
                at = (at + 1) & mask;
            }
            slots[at] = (hash, position as u32);
        }
        Self { slots: slots.into() }
    }

    /// The position of each name that has the key's hash.
    #[inline(always)]
    pub fn alike(&self, key: Key<'_>) -> impl Iterator<Item = usize> {
        let (mask, mut at, wanted) = (self.slots.len() - 1, key.hash as usize, key.hash);
        std::iter::from_fn(move || {
            loop {
                at += 1;
                match self.slots[(at - 1) & mask] {
                    (_, FREE) => return None,
                    (hash, position) if hash == wanted => return Some(position as usize),
                    _ => {}
                }
            }
        })
    }
}
