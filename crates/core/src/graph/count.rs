//! Limits on a length.

/// The `MAX` of a [`Text`](crate::Text) or a [`List`](crate::List) whose schema sets no upper
/// limit.
pub const UNBOUNDED: usize = usize::MAX;

/// How many characters, items or members there may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub struct Count {
    pub min: usize,
    pub max: usize,
}

impl Default for Count {
    fn default() -> Self {
        Self::ANY
    }
}

impl Count {
    /// No limit.
    pub const ANY: Self = Self::new(0, UNBOUNDED);

    /// From `min` to `max`, both included.
    pub const fn new(min: usize, max: usize) -> Self {
        Self { min, max }
    }

    /// What both allow.
    pub fn and(self, other: Self) -> Self {
        Self::new(self.min.max(other.min), self.max.min(other.max))
    }

    /// Whether so many are allowed.
    #[inline]
    pub const fn contains(self, count: usize) -> bool {
        self.min <= count && count <= self.max
    }
}
