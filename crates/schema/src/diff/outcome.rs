//! What a search for a value comes to.

use agent_contracts_core::JsonValue;

pub type Outcome<T = JsonValue> = Result<T, NoValue>;

/// Why there is no value.
#[derive(Clone, PartialEq)]
pub enum NoValue {
    /// None can be, and that is proved.
    Impossible,
    /// None was found, for this reason.
    Unknown(String),
}

impl NoValue {
    pub fn unknown(reason: impl ToString) -> Self {
        Self::Unknown(reason.to_string())
    }

    /// Of two ways that both failed.
    pub fn or(self, other: Self) -> Self {
        if self == Self::Impossible { other } else { self }
    }
}

/// A value for each part. One that is impossible outweighs any that are unknown.
pub fn each<T>(parts: impl Iterator<Item = Outcome<T>>) -> Outcome<Vec<T>> {
    let mut all = Ok(Vec::new());
    for part in parts {
        match (part, &mut all) {
            (Err(NoValue::Impossible), _) => return Err(NoValue::Impossible),
            (Ok(value), Ok(values)) => values.push(value),
            (Err(unknown), Ok(_)) => all = Err(unknown),
            _ => {}
        }
    }
    all
}
