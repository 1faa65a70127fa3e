//! `types`: the module that a build script would generate.

use super::format::References;
use super::{Failure, note};
use agent_contracts_build::Schema;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Options {
    /// A schema file in JSON or YAML, perhaps with a #/pointer, or a folder with a format.json
    schema: PathBuf,
    /// Which types to declare [default: that of format.json, or else the newest]
    #[arg(long, value_name = "N")]
    edition: Option<u32>,
    /// The name of the type of a whole document [default: that of the file]
    #[arg(long, value_name = "NAME")]
    root: Option<String>,
    #[command(flatten)]
    references: References,
}

impl Options {
    pub fn module(self) -> Result<String, Failure> {
        let schema = Schema::newest(self.references.source(&self.schema)?);
        let schema = self.edition.into_iter().fold(schema, Schema::edition);
        let module = self.root.into_iter().fold(schema, Schema::root).render()?;
        module.warnings.iter().for_each(|warning| note("warning", warning));
        Ok(module.code)
    }
}
