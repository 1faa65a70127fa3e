//! One of the two schemas that are compared.

use crate::config::Config;
use crate::edition::Edition;
use crate::error::{Error, Result};
use crate::input::Source;
use crate::loaded::Schema;
use crate::source::{Files, Fragment};
use agent_contracts_core::__internal::listed;
use std::collections::HashMap;

pub struct Side<'a> {
    source: &'a Source,
    pub config: Config,
    pub files: Files,
}

/// A schema that whole documents are held to.
pub struct Whole<'a> {
    pub schema: Fragment<'a>,
    /// That of a definition.
    pub name: Option<String>,
    source: Source,
}

/// Each whole as `check` loads it, once that has been needed.
#[derive(Default)]
pub struct Loaded(HashMap<Option<String>, Result<Schema>>);

impl<'a> Side<'a> {
    pub fn read(source: &'a Source) -> Result<Self> {
        let mut config = source.config()?;
        let (name, address) = source.root(&config)?;
        if config.roots.len() < 2 || source.part.is_some() {
            config.roots.insert(name, address);
        }
        Ok(Self { source, files: Files::load(&config, &source.disk)?, config })
    }

    pub fn root(&self) -> Result<Whole<'_>> {
        let schema = self.find(&self.source.root(&self.config)?.1)?.whole_document()?;
        Ok(Whole { schema, name: None, source: self.source.clone() })
    }

    /// Its roots, if it is a folder with several, or its definitions, if it has nothing else.
    pub fn definitions(&self) -> Result<Vec<Whole<'_>>> {
        let whole = |schema, name: &str, part: String| Whole {
            schema,
            name: Some(name.to_owned()),
            source: self.source.clone().part(part),
        };
        if self.source.part.is_some() {
            return Ok(Vec::new());
        } else if self.config.roots.len() > 1 {
            return self
                .config
                .roots
                .iter()
                .map(|(name, at)| Ok(whole(self.find(at)?, name, name.clone())))
                .collect();
        }
        let library = self.find(&self.source.root(&self.config)?.1)?.library();
        Ok(library.into_iter().map(|it| whole(it, it.key(), it.pointer())).collect())
    }

    /// The definition of a name, whatever else the file has.
    pub fn definition(&self, name: &str) -> Option<Whole<'_>> {
        let main = self.find("#").ok()?;
        let schema = ["/$defs", "/definitions", "/components/schemas"]
            .into_iter()
            .find_map(|it| main.find(it)?.child(name));
        let (schema, part) = match self.config.roots.get(name) {
            Some(address) if self.config.is_read => (self.find(address).ok()?, name.to_owned()),
            _ => schema.map(|it| (it, it.pointer()))?,
        };
        Some(Whole { schema, name: Some(name.to_owned()), source: self.source.clone().part(part) })
    }

    /// What it checks that its schema does not say.
    pub fn unseen(&self) -> Option<String> {
        let rules = self.config.rules.keys().map(|it| format!("the hand-written rule `{it}`"));
        let edition = (self.config.edition() >= Edition::Two).then(|| {
            "what edition 2 adds: ranges of formats, discriminators and dispatch".to_owned()
        });
        Some(listed(rules.chain(edition), "and")).filter(|it| !it.is_empty())
    }

    fn find(&self, address: &str) -> Result<Fragment<'_>> {
        let (file, pointer) = self.config.locate(address);
        self.files
            .find(&(&file, pointer))
            .ok_or_else(|| Error::new(file, pointer, "there is nothing here"))
    }
}

impl Loaded {
    pub fn get(&mut self, whole: &Whole<'_>) -> Result<Schema> {
        self.0.entry(whole.name.clone()).or_insert_with(|| Schema::load(&whole.source)).clone()
    }
}
