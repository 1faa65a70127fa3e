//! Keywords that we add to a schema, to say in JSON Schema what its owner said by a convention.

use super::draft::Draft;
use super::fragment::Fragment;
use super::store::{Files, Index, Json, Value};
use super::vocabulary::{Keyword, Operand, Role};
use agent_contracts_core::graph::Literal;
use agent_contracts_core::json::JsonType;
use agent_contracts_core::{JsonValue, JsonView};
use serde_json::json;

/// One more schema for the same value. On a union's branch, it holds the discriminator to the
/// branch's words.
pub const OWN_WORDS: Keyword = added("own words", Role::Applicator);
/// On a call: a schema with an `if` and a `then` for each method.
pub const METHODS: Keyword = added("methods", Role::Constraint(Some(JsonType::Object)));
/// On a union's branch: a schema that refuses the methods which only its siblings know.
pub const FOREIGN_METHODS: Keyword =
    added("foreign methods", Role::Constraint(Some(JsonType::Object)));

/// No draft has these, so a schema that we print has their values in an `allOf`.
pub const ADDED: [&str; 3] = [OWN_WORDS.name, METHODS.name, FOREIGN_METHODS.name];

const LINK: &str = "$link";

/// A keyword to add to a schema.
pub struct Addition {
    schema: Index,
    keyword: Keyword,
    value: JsonValue,
    /// What the owner wrote for it, which is where a message points.
    source: Index,
}

impl<'a> Fragment<'a> {
    /// It takes the place of any keyword of the same name.
    pub fn plus(self, keyword: Keyword, value: impl Into<JsonValue>, source: Self) -> Addition {
        let (schema, source, value) = (self.at.index, source.at.index, value.into());
        Addition { schema, keyword, value, source }
    }

    /// Stands for this value, inside that of an [`Addition`].
    pub fn link(self) -> serde_json::Value {
        json!({ LINK: self.at.index })
    }
}

impl Files {
    pub fn apply(&mut self, Addition { schema, keyword, value, source }: Addition) {
        let source = self.values[source as usize].clone();
        let value = self.derive(&value, Value { is_derived: true, draft: Draft::Of2020, ..source });
        let mut keywords = self.value(schema).effective().to_vec();
        keywords.retain(|(old, _)| old.name != keyword.name);
        keywords.push((keyword, value));
        self.values[schema as usize].keywords = keywords.into();
    }

    /// `place` says where the new value stands.
    fn derive(&mut self, json: &JsonView, place: Value) -> Index {
        let index = self.values.len() as Index;
        if let Some(linked) = json[LINK].as_u64() {
            if place.key != "$ref"
                || place.parent.is_none_or(|it| !self.values[it as usize].is_derived)
            {
                return linked as Index;
            }
            self.redirects.insert(index, linked as Index);
            return self.derive(&JsonValue::from("#"), place);
        }
        let scalar = Json::Scalar(Literal::of(json.found()).unwrap_or(Literal::Null));
        let place = Value { json: scalar, keywords: Default::default(), nullable: None, ..place };
        self.values.push(place.clone());
        let mut inner = |(key, json): (String, _)| {
            self.derive(json, Value { parent: Some(index), key, ..place.clone() })
        };
        self.values[index as usize].json = if json.is_array() {
            Json::Array(
                (0..).map(|at: usize| at.to_string()).zip(json.items()).map(inner).collect(),
            )
        } else if json.is_object() {
            let written = Vec::from_iter(json.members().map(|it| inner((it.0.to_owned(), it.1))));
            let mut sorted = written.clone();
            sorted.sort_by_key(|it| &self.values[*it as usize].key);
            Json::Object(written, sorted)
        } else {
            return index;
        };
        index
    }
}

const fn added(name: &'static str, role: Role) -> Keyword {
    Keyword { name, role, operand: Operand::Schema, since: Draft::Four }
}
