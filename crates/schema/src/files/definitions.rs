//! Which schemas are definitions: those that their owner has given a name.

use super::fragment::Fragment;
use super::vocabulary::{self, Operand};
use crate::disk::stem;
use crate::error::Result;
use agent_contracts_core::json::Found;

/// What a value is, going by the keys that lead to it.
#[derive(Clone, Copy, PartialEq)]
enum Standing {
    Unnamed,
    /// A definition, or an object that holds some under keys which are no keywords.
    Named,
    /// The value of `$defs`.
    Definitions,
    /// The value of a keyword such as `properties` or `anyOf`.
    Subschemas,
    /// A part of an OpenAPI document that is no schema.
    Api,
}

impl<'a> Fragment<'a> {
    /// The name that this has as a definition, if it is one.
    pub fn definition(self) -> Option<String> {
        match self.parent() {
            _ if self.original().at != self.at => {
                self.original().definition().map(|it| it + "Base")
            }
            _ if self.is_twin() || self.value().is_derived => None,
            None => self.is_part_of_api().then(|| stem(self.file())),
            Some(_) => (self.standing() == Standing::Named).then(|| self.key().to_owned()),
        }
    }

    /// What tells a definition from its namesakes: the one that it stands in, or else its file.
    pub fn namespace(self) -> String {
        self.ancestors().skip(1).find_map(Self::definition).unwrap_or_else(|| stem(self.file()))
    }

    /// The definitions of a file that has nothing else, or is an OpenAPI document.
    pub fn library(self) -> Vec<Self> {
        if self.is_openapi_document() {
            let list = self.own_file().library.map(|it| self.beside(it));
            return list.into_iter().flat_map(Self::children).collect();
        }
        let lists = ["$defs", "definitions"].into_iter().filter(|_| self.has_only(&[]));
        lists.flat_map(|name| self.operands(name)).flat_map(Self::ungrouped).collect()
    }

    /// Itself, unless no document can be held to it.
    pub fn whole_document(self) -> Result<Self> {
        if !self.is_openapi_document() {
            return Ok(self);
        }
        let example =
            self.library().first().map_or("/components/schemas/Pet".to_owned(), |it| it.pointer());
        Err(self.error(format!(
            "an OpenAPI document is no schema; name an operation, or one of its schemas, as in #{example}"
        )))
    }

    /// Refuses what a pointer names, if it is no schema and so would accept anything. `is_known` is
    /// whether a keyword or a reference has shown that it is one.
    pub(super) fn check_part(self, is_known: bool) -> Result<()> {
        let inner = match self.standing() {
            Standing::Definitions | Standing::Subschemas => self.children().collect(),
            Standing::Named => self.ungrouped(),
            _ => vec![self],
        };
        let is_defined = self.parent().is_some_and(|it| it.standing() == Standing::Definitions);
        let is_schema = is_known || is_defined || self.key() == "schema" || self.says_something();
        let advice = match inner.first() {
            Some(first) if first.at == self.at && is_schema => return Ok(()),
            Some(first) if first.at != self.at && self.says_something() && is_known => {
                return Ok(());
            }
            Some(first) if first.at != self.at && first.says_something() => {
                format!("; name one of those inside it, as in #{}", first.pointer())
            }
            _ => String::new(),
        };
        Err(self.error(format_args!("this is not a schema, so nothing would be checked{advice}")))
    }

    /// The definition that a branch refers to, perhaps through an `allOf` of one.
    pub fn target(self) -> Option<Self> {
        self.referents().find(|schema| schema.definition().is_some())
    }

    /// The one schema that it brings in, the one that this does, and so on for a few steps.
    pub fn referents(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.brought(), |schema| schema.brought()).take(8)
    }

    /// Whether one `$ref` is all that this definition is there for.
    pub fn is_used_once(self) -> bool {
        let is_in_library = self.ancestors().last().is_some_and(|file| file.has_only(&[]));
        !self.is_openapi() && !is_in_library && self.files.uses.get(&self.at.index) == Some(&1)
    }

    /// A definition itself, or those inside it if it is only there to hold them.
    fn ungrouped(self) -> Vec<Self> {
        let is_schema = |inner: &Self| {
            let is_keyword = vocabulary::keyword(inner.key()).is_some();
            !is_keyword && !inner.key().starts_with("x-") && inner.found() == Found::Object
        };
        let inner = self.children().filter(is_schema).filter(|_| self.has_only(&[]));
        let mut inner = Vec::from_iter(inner.flat_map(Self::ungrouped));
        // An `example` is an object too.
        inner.retain(|schema| !schema.has_only(&[]) && schema.account(|_| true).is_ok());
        if inner.is_empty() { vec![self] } else { inner }
    }

    fn standing(self) -> Standing {
        let Some(parent) = self.parent() else {
            let is_library = self.files.files[0].library == Some(self.at.index);
            let other = if is_library { Standing::Definitions } else { Standing::Unnamed };
            return if self.is_openapi_document() { Standing::Api } else { other };
        };
        let operand = vocabulary::keyword(self.key()).map(|keyword| keyword.operand);
        match (parent.standing(), self.key(), operand) {
            (Standing::Definitions, ..) => Standing::Named,
            (Standing::Subschemas, ..) => Standing::Unnamed,
            (_, "$defs" | "definitions", _) => Standing::Definitions,
            (_, "schemas", _) if parent.key() == "components" => Standing::Definitions,
            (_, "paths" | "webhooks", _) if parent.parent().is_none() => Standing::Api,
            (Standing::Api, ..) => Standing::Api,
            _ if self.found() == Found::Array => Standing::Subschemas,
            (.., Some(Operand::SchemaMap | Operand::Dependents)) => Standing::Subschemas,
            (.., Some(Operand::Schema)) | (_, "additionalItems" | "schema", _) => Standing::Unnamed,
            _ => Standing::Named,
        }
    }

    pub(super) fn is_part_of_api(self) -> bool {
        self.is_openapi() && !self.own_file().is_document
    }
}
