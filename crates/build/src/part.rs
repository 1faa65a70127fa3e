//! A value in a schema's file, with its address.

use crate::draft::Draft;
use crate::error::Address;
use agent_contracts_core::__private::tokens;
use serde_json::Value;

/// A schema, or any other part of a file, and where it is.
#[derive(Clone)]
pub struct Part<'a> {
    pub value: &'a Value,
    pub at: Address,
    /// What the nearest `$schema` names.
    pub draft: Draft,
}

impl<'a> Part<'a> {
    /// `outer` is the draft of what is around it.
    pub fn new(value: &'a Value, at: Address, outer: Draft) -> Self {
        Self { value, at, draft: Draft::of(value).unwrap_or(outer) }
    }

    pub fn child(&self, key: &str) -> Option<Self> {
        Some(Self::new(self.value.get(key)?, self.at.join(key), self.draft))
    }

    pub fn keys(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.value.as_object().into_iter().flat_map(|object| object.keys()).map(String::as_str)
    }

    /// The items of an array, or the values of an object in order of key.
    pub fn children(&self) -> Vec<Self> {
        match self.value {
            Value::Array(items) => (items.iter().enumerate())
                .map(|(index, value)| Self::new(value, self.at.join(index), self.draft))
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

    pub fn within(file: &'a Value, at: &Address, mut draft: Draft) -> Option<Self> {
        let value = tokens(&at.pointer).try_fold(file, |value, token| {
            draft = Draft::of(value).unwrap_or(draft);
            value.get(&token).or_else(|| value.get(token.parse::<usize>().ok()?))
        })?;
        Some(Self::new(value, at.clone(), draft))
    }
}
