//! Generates a module for each folder in `schemas/`, and in `TRIAL_SCHEMAS` if that is set, and a
//! test for each root that its `format.json` names. Then the same for each small case, and for some
//! random schemas.

#[allow(dead_code)]
#[path = "../../../xtask/testkit/src/cases.rs"]
mod cases;
#[allow(dead_code)]
#[path = "../../../xtask/testkit/src/random/mod.rs"]
mod random;

use agent_contracts_build::Schema;
use agent_contracts_build::WarningKind::{
    IgnoredKeyword, NeverValid, UnknownFormat, UnknownKeyword, UnusedDefault,
};
use serde_json::Value;
use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result {
    println!("cargo::rerun-if-env-changed=TRIAL_SCHEMAS");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let mut folders = entries(Path::new("schemas"))?;
    if let Some(others) = env::var_os("TRIAL_SCHEMAS") {
        folders.extend(entries(Path::new(&others))?);
    }
    let (mut modules, mut tests, mut openapi) = (String::new(), String::new(), String::new());
    for (name, folder) in folders.iter().filter(|(_, folder)| folder.is_dir()) {
        let folder = overlay(name, folder, &out.join(name))?;
        let module = name.replace(['-', '.'], "_");
        Schema::folder(&folder).module(&module).generate()?;

        let rules = folder.join("rules.rs");
        let rules = if rules.exists() { format!("include!({rules:?});") } else { String::new() };
        let types = format!("agent_contracts_core::include_schema!({module:?});");
        writeln!(modules, "#[doc = {name:?}] pub mod {module} {{ {types} {rules} }}")?;

        let config: Value = fs::read_to_string(folder.join("format.json"))?.parse()?;
        for root in config["roots"].as_object().into_iter().flat_map(|roots| roots.keys()) {
            let test = format!("{module}_{}", root.to_lowercase());
            let body = format!("keeps_the_laws::<trial::{module}::{root}>({folder:?}, {root:?})");
            writeln!(tests, "#[test] fn {test}() {{ {body} }}")?;
            write!(openapi, "testkit::openapi::document::<trial::{module}::{root}>(),")?;
        }
    }
    writeln!(tests, "fn openapi_documents() -> Vec<serde_json::Value> {{ vec![{openapi}] }}")?;
    fs::write(out.join("small.in"), small(&out)?)?;
    fs::write(out.join("modules.in"), modules)?;
    Ok(fs::write(out.join("tests.in"), tests)?)
}

/// A module and a test for each schema of `crates/schema/tests/data/`, and for some random ones.
fn small(out: &Path) -> Result<String> {
    let data = Path::new("../../schema/tests/data");
    println!("cargo::rerun-if-changed={}", data.display());
    let mut code = String::new();
    let mut add = |name: String, schema: &str, settings: &Value, test: &str| -> Result {
        let file = out.join(&name).join("schema.json");
        cases::write(&file, schema)?;
        let quiet = [UnknownKeyword, UnknownFormat, IgnoredKeyword, UnusedDefault, NeverValid]
            .into_iter()
            .fold(Schema::file(file), Schema::allow);
        let setting = |schema: Schema, setting: &Value| match setting.as_str() {
            Some("tolerant") => schema.tolerant().root("Root"),
            Some("newtypes") => schema.newtypes().root("Root"),
            Some("openapi") => schema,
            other => schema.derive(other.unwrap_or_default()).root("Root"),
        };
        let set = match settings.as_array() {
            Some(settings) => settings.iter().fold(quiet, setting),
            None => quiet.root("Root"),
        };
        set.module(&name).generate()?;
        let types = format!("agent_contracts_core::include_schema!({name:?});");
        Ok(writeln!(code, "mod {name} {{ {types} #[test] fn holds() {{ {test} }} }}")?)
    };
    for file in ["random", "schemas", "conventions", "linear"] {
        for (index, case) in
            cases::read(&data.join(file).with_extension("jsonl")).iter().enumerate()
        {
            add(
                format!("{file}_{index}"),
                &case.schema,
                &Value::Null,
                &format!("crate::{file}::<Root>({index});"),
            )?;
        }
    }
    let uses = fs::read_to_string(data.join("types.jsonl"))?;
    for (index, (case, line)) in
        cases::read(&data.join("types.jsonl")).iter().zip(uses.lines()).enumerate()
    {
        let line: Value = line.parse()?;
        let uses = line["uses"].as_str().map(|it| format!("use agent_contracts_core::*; {it}"));
        add(
            format!("types_{index}"),
            &case.schema,
            &line["settings"],
            &uses.ok_or("a case has no `uses`")?,
        )?;
    }
    for seed in 0..150 {
        add(
            format!("drawn_{seed}"),
            &random::Random(seed).either(seed).to_string(),
            &Value::Null,
            &format!("crate::drawn::<Root>({seed});"),
        )?;
    }
    for seed in 100..130 {
        let (schema, settings) =
            (random::Random(seed).schema().to_string(), ["tolerant", "newtypes"].into());
        add(
            format!("tolerant_{seed}"),
            &schema,
            &settings,
            &format!("crate::tolerant::<Root>({seed});"),
        )?;
    }
    Ok(code)
}

/// The folder's files in `to`, with those that it lacks from our format of the same name.
fn overlay(name: &str, folder: &Path, to: &Path) -> Result<PathBuf> {
    let ours = Path::new("../../../schemas").join(name);
    let mut files = if ours.is_dir() { entries(&ours)? } else { BTreeMap::new() };
    files.extend(entries(folder)?);
    if to.exists() {
        fs::remove_dir_all(to)?;
    }
    fs::create_dir(to)?;
    for (name, file) in files.iter().filter(|(_, file)| file.is_file()) {
        cases::write(&to.join(name), fs::read(file)?)?;
    }
    Ok(to.to_owned())
}

fn entries(folder: &Path) -> Result<BTreeMap<String, PathBuf>> {
    println!("cargo::rerun-if-changed={}", folder.display());
    let named = |entry: fs::DirEntry| (entry.file_name().display().to_string(), entry.path());
    Ok(folder.read_dir()?.map(|entry| entry.map(named)).collect::<std::io::Result<_>>()?)
}
