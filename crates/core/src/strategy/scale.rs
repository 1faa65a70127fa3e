//! The size of test values.

/// How large generated values are. Pass it to `any_with`, `near_miss_with` or
/// [`Wanted::scale`](crate::fuzz::Wanted::scale).
///
/// ```
/// # use agent_contracts_core::fuzz::Scale;
/// # use orders::order::Order;
/// use proptest::prelude::*;
///
/// proptest!(|(order in any_with::<Order>(Scale::default().size(0)))| {
///     prop_assert_eq!(order.lines.len(), 1);
/// });
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Scale {
    pub(super) depth: usize,
    pub(super) size: usize,
    pub(super) is_plain: bool,
}

impl Scale {
    /// How many times a type may nest inside itself, as conditions and free-form data do. The
    /// default is 3. A document stays within [`MAX_DEPTH`](crate::MAX_DEPTH) whatever this is.
    pub fn depth(self, depth: usize) -> Self {
        Self { depth, ..self }
    }

    /// How many items a typical list has beyond its minimum. Strings get three times as many
    /// characters. The default is 4, and the most is 1,000.
    ///
    /// Now and then a list or a string is as long as its schema allows, unless this is 0.
    pub fn size(self, size: usize) -> Self {
        Self { size: size.min(1000), ..self }
    }

    /// Values as a person would have written them, for a fixture, a page of docs or a prompt: the
    /// schema's valid examples and defaults first, only declared members, readable words, modest
    /// numbers, recent dates and example domains. It also sets the size to 2, and the depth to at most 1.
    pub fn plain(self) -> Self {
        Self { is_plain: true, size: 2, depth: self.depth.min(1) }
    }
}

impl Default for Scale {
    fn default() -> Self {
        Self { depth: 3, size: 4, is_plain: false }
    }
}
