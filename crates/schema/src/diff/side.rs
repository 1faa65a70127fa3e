//! One of the two schemas that are compared.

use crate::config::Config;
use crate::conventions::{self, Traffic};
use crate::error::{Error, Result};
use crate::files::{Files, Fragment};
use crate::logic::Context;
use crate::source::Source;

pub struct Side<'a> {
    pub source: &'a Source,
    pub config: Config,
    /// With no conventions applied, since those depend on what is compared.
    pub files: Files,
    /// The name and the address of what whole documents are held to.
    pub root: (String, String),
    /// The name of the only operation that is to be compared.
    pub operation: Option<&'a str>,
}

/// A side's files, as they are for some traffic.
pub struct View<'a> {
    pub config: &'a Config,
    pub files: Files,
    /// About the conventions.
    pub warnings: Vec<Error>,
}

impl<'a> Side<'a> {
    pub fn read(source: &'a Source) -> Result<Self> {
        let mut config = source.config()?;
        config.tolerant = false;
        let mut root = source.root(&config)?;
        let is_name = |part: &&str| !part.starts_with('/') && !config.roots.contains_key(*part);
        let operation = source.part.as_deref().filter(is_name);
        if operation.is_some() {
            root.1 = "#".into();
        }
        if config.roots.len() < 2 || source.part.is_some() {
            config.roots.insert(root.0.clone(), root.1.clone());
        }
        let files = Files::load(&config, &source.disk)?;
        Ok(Self { source, files, config, root, operation })
    }

    /// The value at an address.
    pub fn find(&self, address: &str) -> Result<Fragment<'_>> {
        let (file, pointer) = self.config.locate(address);
        let found = self.files.find(&(&file, pointer));
        found.ok_or_else(|| Error::new(file, pointer, "there is nothing here"))
    }

    pub fn view(&self, traffic: &Traffic) -> Result<View<'_>> {
        let mut files = self.files.clone();
        let warnings = conventions::apply(&mut files, &self.config, traffic)?;
        Ok(View { config: &self.config, files, warnings })
    }
}

impl View<'_> {
    pub fn context(&self) -> Context<'_> {
        Context::new(&self.files, self.config)
    }
}
