//! A value in a schema's file, with its address.

use crate::error::Address;
use serde_json::Value;

/// A schema, or any other part of a file, and where it is.
#[derive(Clone)]
pub struct Part<'a> {
    pub value: &'a Value,
    pub at: Address,
}

impl<'a> Part<'a> {
    pub fn child(&self, key: &str) -> Option<Self> {
        Some(Self { value: self.value.get(key)?, at: self.at.join(key) })
    }

    /// The items of an array, or the values of an object in order of key.
    pub fn children(&self) -> Vec<Self> {
        match self.value {
            Value::Array(items) => (items.iter().enumerate())
                .map(|(index, value)| Self { value, at: self.at.join(index) })
                .collect(),
            Value::Object(members) => {
                let mut keys: Vec<_> = members.keys().collect();
                keys.sort();
                keys.into_iter().filter_map(|key| self.child(key)).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The last step of the way here, such as the keyword that this is the value of.
    pub fn key(&self) -> String {
        self.at.split().map(|(_, key)| key).unwrap_or_default()
    }

    pub fn within(file: &'a Value, at: &Address) -> Option<Self> {
        Some(Self { value: file.pointer(&at.pointer)?, at: at.clone() })
    }
}
