//! `types`: the module that a build script would generate.

use crate::format::Loading;
use crate::{Failure, warn};
use agent_contracts_build::Schema;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Options {
    /// A schema file in JSON or YAML, perhaps with a #/pointer, or a folder with a format.json
    schema: PathBuf,
    /// The name of the type of a whole document [default: that of the file]
    #[arg(long, value_name = "NAME")]
    root: Option<String>,
    #[command(flatten)]
    loading: Loading,
}

impl Options {
    pub fn module(self) -> Result<String, Failure> {
        let schema = Schema::of(self.loading.source(&self.schema)?);
        let module = self.root.into_iter().fold(schema, Schema::root).render()?;
        warn(&module.warnings, true);
        Ok(module.code)
    }
}
