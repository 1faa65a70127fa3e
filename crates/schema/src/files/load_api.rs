//! Loads what the paths of an OpenAPI document lead to.

use super::load::Loader;
use super::operations::METHODS;
use super::store::Index;
use crate::error::Result;
use std::collections::HashSet;

/// The levels of a part that is compared as it is written, and in which only references are followed.
const OPAQUE: usize = 12;

impl Loader<'_> {
    /// A file of an API's parts has no list of its schemas, so a parent's children are looked for
    /// among all that stand beside it.
    pub(super) fn find_children(&mut self, schema: Index) -> Result<()> {
        let schema = self.files.value(schema);
        let is_parent = schema.is_part_of_api()
            && schema.child("discriminator").is_some()
            && schema.definition().is_some();
        let group = schema.parent().filter(|it| is_parent && self.groups.insert(it.at.index));
        let others = group.into_iter().flat_map(|it| it.written());
        let others = others.filter(|it| it.child("allOf").is_some()).map(|it| it.at.index);
        Vec::from_iter(others).into_iter().try_for_each(|other| self.index(other))
    }
    /// Notes where a document keeps its schemas, which may be another file.
    pub(super) fn find_library(&mut self, document: Index) -> Result<()> {
        let is_swagger = self.files.value(document).child("swagger").is_some();
        let mut at = document;
        for name in if is_swagger { &["definitions"][..] } else { &["components", "schemas"] } {
            let Some(inner) = self.files.value(at).child(name).map(|it| it.at.index) else {
                return Ok(());
            };
            at = self.referent(inner)?.unwrap_or(inner);
        }
        let file = self.files.values[document as usize].file;
        self.files.files[file].library = Some(at);
        Ok(())
    }

    /// Follows the references among its operations' parts, and indexes their schemas.
    pub(super) fn load_operations(&mut self, document: Index) -> Result<()> {
        // Each value, with how many levels of names or items are left above a part.
        let (mut waiting, mut seen) = (vec![(document, 0)], HashSet::new());
        if let Some(written) = self.files.value(document).child("components") {
            let components = written.at.index;
            let components = self.referent(components)?.unwrap_or(components);
            let schemes = self.files.value(components).child("securitySchemes");
            waiting.extend(schemes.map(|it| (it.at.index, OPAQUE)));
        }
        while let Some((index, levels)) = waiting.pop() {
            if !seen.insert((index, levels)) {
                continue;
            }
            waiting.extend(self.referent(index)?.map(|target| (target, levels)));
            let (part, mut schemas) = (self.files.value(index), Vec::new());
            for inner in part.written() {
                let levels = match inner.key() {
                    "x-ms-paths" | "x-webhooks" if index == document => 1,
                    key if key.starts_with("x-") && part.key() != "headers" => continue,
                    _ if levels > 0 => levels - 1,
                    "schema" | "itemSchema" => {
                        schemas.push(inner.at.index);
                        continue;
                    }
                    // In Swagger, a parameter or a header is its own schema.
                    "type" => {
                        schemas.push(index);
                        continue;
                    }
                    "servers" | "security" | "securityDefinitions" | "encoding" => OPAQUE,
                    "callbacks" => 2,
                    "paths" | "webhooks" | "additionalOperations" | "content" | "headers" => 1,
                    "parameters" | "responses" if index != document => 1,
                    key if key == "requestBody" || METHODS.contains(&key) => 0,
                    _ => continue,
                };
                waiting.push((inner.at.index, levels));
            }
            schemas.into_iter().try_for_each(|schema| self.index(schema))?;
        }
        Ok(())
    }

    /// What a part stands for, if it is a reference that leads somewhere.
    fn referent(&mut self, part: Index) -> Result<Option<Index>> {
        let reference = self.files.value(part).child("$ref").filter(|it| it.as_str().is_some());
        let Some(reference) = reference.map(|it| it.at.index) else { return Ok(None) };
        self.follow(reference)?;
        Ok(self.files.value(reference).lexical_target().ok().map(|it| it.at.index))
    }
}
