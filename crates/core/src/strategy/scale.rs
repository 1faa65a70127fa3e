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
}

impl Default for Scale {
    fn default() -> Self {
        Self { depth: 3, size: 4 }
    }
}
