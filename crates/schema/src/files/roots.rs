//! Where the use of a schema starts, and all that is reached from there.

use super::direction::Direction;
use super::fragment::Fragment;
use super::store::{Files, Index};
use crate::config::{Config, Rooting};
use crate::error::Result;
use std::collections::BTreeSet;

/// A schema that documents are held to, and which way they go if they are an API's messages.
pub type Start = (Index, Option<Direction>);

impl Files {
    /// The roots, and the definitions of any that has nothing else.
    pub fn starts(&self, config: &Config) -> Vec<Start> {
        let mut all = Vec::new();
        for address in config.roots.values().map(|address| config.locate(address)) {
            let (root, direction) =
                (self.find(&address), self.bodies.get(address.1).map(|it| it.1));
            let schemas =
                root.into_iter().flat_map(|root| root.library().into_iter().chain([root]));
            all.extend(schemas.map(|schema| (schema.at.index, direction)));
        }
        all
    }

    /// Where a whole OpenAPI document gets types: each JSON body that is no component, with a name
    /// for its type, or else why it cannot be read.
    pub fn inline_bodies(&self, config: &Config) -> Vec<Result<(String, Start)>> {
        let main = self.find(&config.locate("#")).filter(|_| config.rooting == Rooting::Assumed);
        let components =
            BTreeSet::from_iter(main.iter().flat_map(|it| it.library()).map(|it| it.at.index));
        let mut all = Vec::new();
        let operations = main.map_or(Ok(Vec::new()), Fragment::operations);
        for operation in operations.map_err(|error| all.push(Err(error))).unwrap_or_default() {
            let name =
                operation.id().map_or_else(|| operation.route().to_lowercase(), str::to_owned);
            let success =
                operation.statuses().into_iter().flatten().filter(|it| it.starts_with('2')).min();
            for message in operation.messages() {
                let Ok((direction, status, message)) =
                    message.map_err(|error| all.push(Err(error)))
                else {
                    continue;
                };
                let is_component = |schema: &Fragment<'_>| {
                    schema.has_only(&["$ref"])
                        && schema.referents().any(|it| components.contains(&it.at.index))
                };
                let Some(schema) = message.json().filter(|it| !is_component(it)) else { continue };
                let status = if Some(status) == success { "" } else { status };
                let start = (schema.at.index, Some(operation.seen_by_api(direction)));
                all.push(Ok((format!("{name} {status} {direction}"), start)));
            }
        }
        all
    }

    /// These schemas and all that they lead to, which leaves out the definitions that nothing uses.
    pub fn reached(&self, starts: impl IntoIterator<Item = Index>) -> BTreeSet<Index> {
        // Which of these a dynamic reference leads to depends on the way to it.
        let anchors = self.dynamic.values().flatten().map(|(_, index)| *index);
        let mut waiting =
            Vec::from_iter(starts.into_iter().chain(anchors).map(|it| self.value(it).as_written()));
        let mut reached = BTreeSet::new();
        while let Some(schema) = waiting.pop() {
            if reached.insert(schema.at.index) {
                waiting.extend(
                    schema.subschemas_under(|name| !matches!(name, "$defs" | "definitions")),
                );
                waiting
                    .extend(schema.references().filter_map(|reference| reference.resolve().ok()));
            }
        }
        reached
    }
}
