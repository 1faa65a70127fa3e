//! Generates a module for each schema of the suite in `SUITE`, and a table of its tests.

use agent_contracts_build::Schema;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result {
    println!("cargo::rerun-if-env-changed=SUITE");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let mut modules = Modules { out: out.clone(), known: BTreeMap::new(), code: String::new() };
    let mut tests = String::new();
    let suite = env::var_os("SUITE").map(|suite| read(Path::new(&suite), "")).transpose()?;
    for (keyword, groups) in suite.unwrap_or_default() {
        for group in groups {
            for test in group["tests"].as_array().ok_or("a group has no tests")? {
                let judge = match modules.generate(&group["schema"], None)? {
                    None => modules.generate(&group["schema"], Some(type_of(&test["data"])))?,
                    whole => whole,
                };
                let judge = judge.map_or("None".into(), |it| format!("Some(judge::<{it}::Root>)"));
                let name = format!("{}: {}", group["description"], test["description"]);
                let (json, valid) = (test["data"].to_string(), &test["valid"]);
                writeln!(tests, "({keyword:?}, {name:?}, {json:?}, {valid}, {judge}),")?;
            }
        }
    }
    let code = format!("{}const TESTS: &[Test] = &[{tests}];", modules.code);
    Ok(fs::write(out.join("suite.rs"), code)?)
}

struct Modules {
    out: PathBuf,
    /// The module of each schema that was tried, unless the generator refused it.
    known: BTreeMap<(String, Option<&'static str>), Option<String>>,
    code: String,
}

impl Modules {
    /// `only` narrows the schema to one JSON type.
    fn generate(&mut self, schema: &Value, only: Option<&'static str>) -> Result<Option<String>> {
        let key = (schema.to_string(), only.filter(|_| schema.get("type").is_none()));
        if let Some(known) = self.known.get(&key) {
            return Ok(known.clone());
        }
        let name = format!("m{}", self.known.len());
        let folder = self.out.join(&name);
        let mut file = write(&folder, "schema.json", &key.0)?;
        if let Some(only) = key.1 {
            // Narrowing from outside leaves the meaning of `"$ref": "#"` alone.
            let narrowed = json!({ "type": only, "$ref": "schema.json" });
            file = write(&folder, "narrowed.json", &narrowed.to_string())?;
        }
        let module = Schema::file(file).module(&name).root("Root").generate().ok().map(|()| name);
        if let Some(name) = &module {
            writeln!(
                self.code,
                "mod {name} {{ agent_contracts_core::include_schema!({name:?}); }}"
            )?;
        }
        self.known.insert(key, module.clone());
        Ok(module)
    }
}

/// Leaves an unchanged file alone, since Cargo watches it.
fn write(folder: &Path, name: &str, text: &str) -> Result<PathBuf> {
    let file = folder.join(name);
    if fs::read_to_string(&file).ok().as_deref() != Some(text) {
        fs::create_dir_all(folder)?;
        fs::write(&file, text)?;
    }
    Ok(file)
}

/// The groups of each file in or below a folder, by the file's path without its extension.
fn read(folder: &Path, prefix: &str) -> Result<BTreeMap<String, Vec<Value>>> {
    println!("cargo::rerun-if-changed={}", folder.display());
    let mut files = BTreeMap::new();
    for entry in folder.read_dir()? {
        let path = entry?.path();
        let name = format!("{prefix}{}", path.file_stem().unwrap_or_default().display());
        if path.is_dir() {
            files.extend(read(&path, &format!("{name}/"))?);
        } else if path.extension().is_some_and(|extension| extension == "json") {
            let groups = serde_json::from_slice(&fs::read(&path)?);
            files.insert(name, groups.map_err(|error| format!("{}: {error}", path.display()))?);
        }
    }
    Ok(files)
}

fn type_of(data: &Value) -> &'static str {
    match data {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(_) => "number",
        Value::String(_) => "string",
        Value::Array(_) => "array",
        Value::Object(_) => "object",
    }
}
