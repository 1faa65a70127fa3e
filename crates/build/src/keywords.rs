//! Reads a schema's keywords as its draft means them, and accounts for every one.

use crate::draft::Draft;
use crate::error::{Error, Result};
use crate::part::Part;
use crate::plan::SimpleType;
use crate::vocabulary::{self, Operand, Role};
use agent_contracts_core::__private::meant;

impl<'a> Part<'a> {
    /// What stands for the keyword that 2020-12 calls `name`, if that has any effect here.
    pub fn keyword(&self, name: &str) -> Option<Self> {
        let is_tuple = || self.value["items"].is_array();
        let written = match name {
            "prefixItems" if is_tuple() => "items",
            "items" if is_tuple() => "additionalItems",
            "exclusiveMinimum" if self.value[name] == true => "minimum",
            "exclusiveMaximum" if self.value[name] == true => "maximum",
            "exclusiveMinimum" | "exclusiveMaximum" if self.value[name] == false => return None,
            "$id" if self.draft == Draft::Four => "id",
            _ => name,
        };
        let part = self.child(written)?;
        let (role, operand, since) = vocabulary::keyword(name)?;
        let is_void = match role {
            Role::Annotation if name != "$id" => !operand.admits(part.value),
            _ => self.has_lone_ref() && name != "$ref",
        };
        let is_checked = |(format, since)| *part.value == format && since <= self.draft;
        let is_known = match name {
            "format" => vocabulary::formats().any(is_checked),
            _ => since <= self.draft || written != name,
        };
        (is_known && !is_void).then_some(part)
    }

    /// The keyword that is written `key` here, and its name in 2020-12.
    pub fn keyword_at<'k>(&self, key: &'k str) -> Option<(&'k str, Self)> {
        let name = match key {
            "items" if self.value["items"].is_array() => "prefixItems",
            "additionalItems" if self.value["items"].is_array() => "items",
            "id" if self.draft == Draft::Four => "$id",
            _ => key,
        };
        Some((name, self.keyword(name)?))
    }

    /// Whether the schema itself limits a value of this type, or with `None` of any, apart from the
    /// schemas that it brings in.
    pub fn constrains(&self, simple: Option<SimpleType>) -> bool {
        self.roles().any(|(_, role)| match (role, simple) {
            (Role::Constraint(only), Some(simple)) => only == Some(simple.json_type()),
            _ => matches!(role, Role::Constraint(_)),
        })
    }

    /// Whether each keyword is one of `allowed`, or an annotation.
    pub fn has_only(&self, allowed: &[&str]) -> bool {
        let is_allowed = |(name, role)| role == Role::Annotation || allowed.contains(&name);
        self.value.is_object() && self.roles().all(is_allowed)
    }

    /// The schemas directly inside this one, under any standard keyword, supported or not.
    pub fn subschemas(&self) -> Vec<Self> {
        let inner = |(name, part): (_, Self)| match vocabulary::keyword(name).map(|it| it.1) {
            Some(Operand::Schema) => vec![part],
            Some(Operand::SchemaList | Operand::SchemaMap | Operand::Dependents) => part.children(),
            _ => Vec::new(),
        };
        self.keywords().flat_map(inner).filter(|it| Operand::Schema.admits(it.value)).collect()
    }

    fn keywords(&self) -> impl Iterator<Item = (&'a str, Self)> {
        self.keys().filter_map(|key| self.keyword_at(key))
    }

    fn roles(&self) -> impl Iterator<Item = (&'a str, Role)> {
        self.keywords().filter_map(|(name, _)| Some((name, vocabulary::keyword(name)?.0)))
    }

    /// Before 2019-09, a `$ref` takes the place of all that is beside it.
    fn has_lone_ref(&self) -> bool {
        self.draft < Draft::Of2019 && self.value.get("$ref").is_some()
    }
}

/// Refuses a schema with a keyword that nothing would enforce. Gives a warning about each keyword
/// or format that constrains nothing though it might seem to, with a name to give it only once.
pub fn account(
    schema: &Part<'_>,
    is_declared: impl Fn(&str) -> bool,
) -> Result<Vec<(String, Error)>> {
    if !Operand::Schema.admits(schema.value) {
        return Err(schema.at.error(format!("expected {}", Operand::Schema.describe())));
    }
    for (name, part) in schema.keywords() {
        match vocabulary::keyword(name) {
            Some((Role::Unsupported, ..)) => {
                let advice = "a hand-written rule can enforce it, see docs/schemas.md";
                return Err(part.at.error(format!("`{name}` is not supported; {advice}")));
            }
            Some((_, operand, _)) if !operand.admits(part.value) => {
                return Err(part.at.error(format!("expected {}", operand.describe())));
            }
            _ => {}
        }
    }
    let idle = schema.keys().filter(|key| schema.keyword_at(key).is_none() && !is_declared(key));
    let doubts = idle.filter_map(|key| Some((key, doubt(schema, key)?)));
    Ok(doubts.map(|(key, doubt)| (doubt.clone(), schema.at.join(key).error(doubt))).collect())
}

fn doubt(schema: &Part<'_>, key: &str) -> Option<String> {
    let (draft, format) = (schema.draft, schema.value["format"].as_str().unwrap_or_default());
    let advice =
        |near: Option<&str>| near.map(|it| format!("; did you mean `{it}`?")).unwrap_or_default();
    Some(match vocabulary::keyword(key) {
        Some((Role::Annotation, ..)) => return None,
        Some((.., since)) if since > draft => {
            format!("`{key}` is not in {draft}, and constrains nothing")
        }
        Some(_) if schema.has_lone_ref() => {
            format!("`{key}` is beside `$ref`, where {draft} ignores it")
        }
        Some(_) if key != "format" => return None,
        Some(_) if vocabulary::formats().any(|it| it.0 == format) => {
            format!("the format `{format}` is not in {draft}, and constrains nothing")
        }
        Some(_) => {
            let advice = advice(meant(format, vocabulary::formats().map(|it| it.0)));
            format!("`{format}` is not a known format, and constrains nothing{advice}")
        }
        None if key == "additionalItems" => {
            format!("`{key}` constrains nothing unless `items` is an array")
        }
        None => {
            let advice = advice(meant(key, vocabulary::keywords()));
            format!("`{key}` is not a known keyword, and constrains nothing{advice}")
        }
    })
}
