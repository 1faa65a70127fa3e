//! An optional member that may be `null`.

/// An optional member that may be `null`. A document keeps the difference between the two.
///
/// ```
/// use agent_contracts_core::Maybe;
///
/// let mut note = Maybe::Value("Ring twice".to_owned());
/// if let Some(text) = note.as_option_mut() {
///     text.push('!');
/// }
/// assert_eq!(note.as_option().map(String::len), Some(11));
/// assert_eq!(Maybe::<String>::Null.into_option(), None);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Maybe<T> {
    /// The object does not have the member.
    #[default]
    Absent,
    /// The member is `null`.
    Null,
    /// The member is anything else.
    Value(T),
}

impl<T> Maybe<T> {
    /// The value, where it makes no difference why there is none.
    pub fn into_option(self) -> Option<T> {
        if let Self::Value(value) = self { Some(value) } else { None }
    }

    /// The same, borrowed.
    pub const fn as_option(&self) -> Option<&T> {
        if let Self::Value(value) = self { Some(value) } else { None }
    }

    /// The same, to change.
    pub const fn as_option_mut(&mut self) -> Option<&mut T> {
        if let Self::Value(value) = self { Some(value) } else { None }
    }

    /// Changes the value, if there is one.
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Maybe<U> {
        match self {
            Self::Absent => Maybe::Absent,
            Self::Null => Maybe::Null,
            Self::Value(value) => Maybe::Value(change(value)),
        }
    }

    /// Borrows the value, if there is one.
    pub const fn as_ref(&self) -> Maybe<&T> {
        match self {
            Self::Absent => Maybe::Absent,
            Self::Null => Maybe::Null,
            Self::Value(value) => Maybe::Value(value),
        }
    }
}

impl<T> From<T> for Maybe<T> {
    fn from(value: T) -> Self {
        Self::Value(value)
    }
}
