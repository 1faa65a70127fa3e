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

    /// The same, to change.
    pub const fn as_mut(&mut self) -> Maybe<&mut T> {
        match self {
            Self::Absent => Maybe::Absent,
            Self::Null => Maybe::Null,
            Self::Value(value) => Maybe::Value(value),
        }
    }

    /// Whether the object does not have the member.
    pub const fn is_absent(&self) -> bool {
        matches!(self, Self::Absent)
    }

    /// Whether the member is `null`.
    pub const fn is_null(&self) -> bool {
        matches!(self, Self::Null)
    }

    /// Whether there is a value.
    pub const fn is_some(&self) -> bool {
        matches!(self, Self::Value(_))
    }

    /// Whether it is absent or `null`.
    pub const fn is_none(&self) -> bool {
        !self.is_some()
    }

    /// What the value derefs to, such as a `&str` for a `String`.
    pub fn as_deref(&self) -> Option<&T::Target>
    where
        T: std::ops::Deref,
    {
        self.as_option().map(T::deref)
    }

    /// The value, if there is one.
    pub fn iter(&self) -> std::option::IntoIter<&T> {
        self.as_option().into_iter()
    }

    /// Takes it, and leaves the member absent.
    pub fn take(&mut self) -> Self {
        std::mem::take(self)
    }

    /// The value, to change, once `make` has given one if there was none.
    pub fn get_or_insert_with(&mut self, make: impl FnOnce() -> T) -> &mut T {
        *self = Self::Value(self.take().unwrap_or_else(make));
        self.as_option_mut().expect("it was just put there")
    }

    /// The value, or else the type's default.
    pub fn unwrap_or_default(self) -> T
    where
        T: Default,
    {
        self.into_option().unwrap_or_default()
    }
}

/// Methods that do as `Option`'s do, where `Absent` and `Null` are both `None`.
macro_rules! as_option_does {
    ($($name:ident $(<$($generic:ident),*>)? ($($argument:ident: $ty:ty),*) -> $result:ty;)*) => {
        impl<T> Maybe<T> {$(
            #[doc = concat!("As [`Option::", stringify!($name), "`], where `Absent` and `Null` are `None`.")]
            #[track_caller]
            pub fn $name $(<$($generic),*>)? (self, $($argument: $ty),*) -> $result {
                self.into_option().$name($($argument),*)
            }
        )*}
    };
}

as_option_does! {
    and_then<U>(next: impl FnOnce(T) -> Option<U>) -> Option<U>;
    expect(message: &str) -> T;
    filter(keep: impl FnOnce(&T) -> bool) -> Option<T>;
    is_none_or(test: impl FnOnce(T) -> bool) -> bool;
    is_some_and(test: impl FnOnce(T) -> bool) -> bool;
    map_or<U>(default: U, change: impl FnOnce(T) -> U) -> U;
    map_or_else<U>(default: impl FnOnce() -> U, change: impl FnOnce(T) -> U) -> U;
    ok_or<E>(error: E) -> Result<T, E>;
    ok_or_else<E>(error: impl FnOnce() -> E) -> Result<T, E>;
    unwrap() -> T;
    unwrap_or(default: T) -> T;
    unwrap_or_else(default: impl FnOnce() -> T) -> T;
}

impl<T> IntoIterator for Maybe<T> {
    type Item = T;
    type IntoIter = std::option::IntoIter<T>;

    fn into_iter(self) -> Self::IntoIter {
        self.into_option().into_iter()
    }
}

impl<T> From<Maybe<T>> for Option<T> {
    fn from(maybe: Maybe<T>) -> Self {
        maybe.into_option()
    }
}

impl<T> From<T> for Maybe<T> {
    fn from(value: T) -> Self {
        Self::Value(value)
    }
}
