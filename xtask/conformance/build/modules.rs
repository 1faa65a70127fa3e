//! Turns schemas into modules, as a user's build script would.

use agent_contracts_build::Schema;
use std::path::{Path, PathBuf};
use std::{env, fs};

pub type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

pub struct Modules {
    pub folder: PathBuf,
    pub code: String,
    prefix: String,
    count: usize,
}

impl Modules {
    pub fn new(set: &str) -> Result<Self> {
        let prefix = set.to_lowercase();
        let folder = Path::new(&env::var("OUT_DIR")?).join(&prefix);
        Ok(Self { folder, code: String::new(), prefix, count: 0 })
    }

    /// The path of the root type, or why the generator refused the schema.
    pub fn root_of(&mut self, schema: &str) -> Result<std::result::Result<String, String>> {
        self.count += 1;
        let name = format!("{}{}", self.prefix, self.count);
        let file = self.folder.join(&name).join("schema.json");
        // Cargo watches the file, so an unchanged one is left alone.
        if fs::read_to_string(&file).ok().as_deref() != Some(schema) {
            fs::create_dir_all(file.with_file_name(""))?;
            fs::write(&file, schema)?;
        }
        let outcome = self.add(Schema::file(&file).root("Root"), &name);
        let reason = |error: Box<_>| format!("{error}").replace(&*file.to_string_lossy(), "");
        Ok(outcome.map(|()| format!("{name}::Root")).map_err(reason))
    }

    pub fn add(&mut self, schema: Schema, name: &str) -> Result {
        schema.module(name).generate()?;
        self.code +=
            &format!("mod {name} {{ agent_contracts_core::include_schema!({name:?}); }}\n");
        Ok(())
    }
}
