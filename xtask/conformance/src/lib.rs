//! What it means for a generated type to be right about a document.

use agent_contracts_core::{Contract, JsonValue};
use serde::{Serialize, de::DeserializeOwned};

/// Whether a document is valid. `None` for a changed round trip, or for ways of reading that
/// disagree.
pub type Judge = fn(&str) -> Option<bool>;

/// The [`Judge`] of a root type.
pub fn judge<T: Contract>(json: &str) -> Option<bool> {
    match (serde_json::from_str::<T>(json), T::from_json(json), T::explain(json).is_empty()) {
        (Ok(plain), Ok(ours), true) if plain == ours => {
            is_same(&ours.to_json().ok()?, json).then_some(true)
        }
        (Err(_), Err(_), false) => Some(false),
        _ => None,
    }
}

/// Whether plain serde reads the document, and writes it back equal.
pub fn round_trips<T: Serialize + DeserializeOwned>(json: &str) -> bool {
    let written = serde_json::from_str::<T>(json).and_then(|it| serde_json::to_string(&it));
    written.is_ok_and(|written| is_same(&written, json))
}

/// Whether a judge gives this verdict, and does not panic.
pub fn agrees(judge: Judge, json: &str, valid: bool) -> bool {
    std::panic::catch_unwind(|| judge(json)).is_ok_and(|verdict| verdict == Some(valid))
}

fn is_same(one: &str, other: &str) -> bool {
    let value = |json| serde_json::from_str::<JsonValue>(json).ok();
    value(one) == value(other)
}
