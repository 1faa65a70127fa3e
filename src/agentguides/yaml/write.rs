//! Frontmatter to YAML that reads the same in YAML 1.2 and in PyYAML, which is YAML 1.1.

use crate::agentguides::Frontmatter;
use crate::explain::{Kind, Node, parse_json};
use crate::{Contract, Error};
use serde::{Serialize, Serializer};

pub fn write(frontmatter: &Frontmatter) -> Result<String, Error> {
    // By way of a tree, since under `arbitrary_precision` a `Value`'s numbers only write as JSON.
    let json = frontmatter.to_json()?;
    let options = serde_saphyr::ser_options! { compact_list_indent: false };
    serde_saphyr::to_string_with_options(&Yaml(&parse_json(&json)?), options)
        .map_err(Error::unexplained)
}

struct Yaml<'a>(&'a Node<'a>);

impl Serialize for Yaml<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.0.kind {
            Kind::Array(items) => serializer.collect_seq(items.iter().map(Yaml)),
            Kind::Object(entries) => serializer
                .collect_map(entries.iter().map(|entry| (&entry.name, Yaml(&entry.value)))),
            _ => self.0.found().serialize(serializer),
        }
    }
}
