//! One of the two schemas that are compared.

use crate::config::Config;
use crate::conventions;
use crate::error::{Error, Result};
use crate::files::{Address, Files, Fragment};
use crate::loaded::Schema;
use crate::source::Source;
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
    source: &'a Source,
    /// What to load of the source, if not all that it names.
    part: Option<String>,
}

/// Each whole as `check` loads it, once that has been needed.
#[derive(Default)]
pub struct Loaded(HashMap<Address, Result<Schema>>);

impl<'a> Side<'a> {
    pub fn read(source: &'a Source) -> Result<Self> {
        let mut config = source.config()?;
        let (name, address) = source.root(&config)?;
        if config.roots.len() < 2 || source.part.is_some() {
            config.roots.insert(name, address);
        }
        // Any definition may be compared, if the other side has nothing else.
        let mut files = Files::load(&config, &source.disk)?;
        let all = Vec::from_iter(files.schemas().map(|schema| schema.at.index));
        conventions::apply(&mut files, &config, &all)?;
        Ok(Self { source, files, config })
    }

    pub fn root(&self) -> Result<Whole<'_>> {
        let schema = self.find(&self.source.root(&self.config)?.1)?.whole_document()?;
        Ok(Whole { schema, name: None, source: self.source, part: None })
    }

    /// Its roots, if it is a folder with several, or its definitions, if it has nothing else.
    pub fn definitions(&self) -> Result<Vec<Whole<'_>>> {
        let whole = |schema, name: &str, part: String| Whole {
            schema,
            name: Some(name.to_owned()),
            source: self.source,
            part: Some(part),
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

    /// What stands here for a whole of the other side, which is first looked for at its pointer.
    pub fn counterpart(&self, other: &Whole<'_>, other_root: &str) -> Result<Option<Whole<'_>>> {
        let has_roots = self.config.is_read && self.source.part.is_none();
        let has_roots = has_roots && (other.name.is_some() || self.config.roots.len() > 1);
        let name = other.name.as_deref().unwrap_or(other_root);
        let (schema, part) = match self.config.roots.get(name).filter(|_| has_roots) {
            Some(address) => (self.find(address)?, name.to_owned()),
            None if other.name.is_none() => return self.root().map(Some),
            None => {
                let (main, lists) =
                    (self.find("#")?, ["/$defs", "/definitions", "/components/schemas"]);
                let moved = || lists.into_iter().find_map(|it| main.find(it)?.child(name));
                let Some(schema) =
                    main.find(&other.schema.pointer()).filter(|it| it.key() == name).or_else(moved)
                else {
                    return Ok(None);
                };
                (schema, schema.pointer())
            }
        };
        Ok(Some(Whole { schema, name: other.name.clone(), source: self.source, part: Some(part) }))
    }

    pub fn root_name(&self) -> Result<String> {
        Ok(self.source.root(&self.config)?.0)
    }

    /// The value at a pointer into the main file.
    pub fn at(&self, pointer: &str) -> Option<Fragment<'_>> {
        self.find("#").ok()?.find(pointer).filter(|_| self.source.part.is_none())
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
        let load = || Schema::load(&whole.part.iter().fold(whole.source.clone(), Source::part));
        self.0.entry(whole.schema.at).or_insert_with(load).clone()
    }
}
