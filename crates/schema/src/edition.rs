//! The editions of the types that a schema gives.

use serde::Deserialize;

/// Users' programs are written against what is declared, so a better declaration is a new edition.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "u32")]
pub enum Edition {
    #[default]
    One,
    Two,
}

impl Edition {
    pub const NEWEST: Self = Self::Two;
}

impl TryFrom<u32> for Edition {
    type Error = String;

    fn try_from(number: u32) -> Result<Self, String> {
        match number {
            1 => Ok(Self::One),
            2 => Ok(Self::Two),
            _ => Err(format!("there is no edition {number}, only 1 and 2")),
        }
    }
}
