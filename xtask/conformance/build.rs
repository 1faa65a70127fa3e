//! Generates modules, as a user's build script would, for the schemas that the variables name.

#[allow(dead_code)]
#[path = "../testkit/src/cases.rs"]
mod cases;

use agent_contracts_build::Schema;
use heck::ToPascalCase;
use serde_json::{Value, json};
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result {
    let variable = |name| {
        println!("cargo::rerun-if-env-changed={name}");
        env::var(name).ok()
    };
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let (mut modules, mut rows) = (String::new(), String::new());
    let [first, count] = [("FIRST", 0), ("COUNT", usize::MAX)]
        .map(|(name, default)| variable(name).map_or(Ok(default), |it| it.parse()));
    let cases = variable("CASES").map(|path| cases::read(path.as_ref())).unwrap_or_default();
    for (index, case) in cases.iter().enumerate().skip(first?).take(count?) {
        let name = format!("case{index}");
        let file = cases::write(&out.join(&name).join("schema.json"), &case.schema)?;
        match Schema::file(file).root("Root").module(&name).generate() {
            Ok(()) => {
                writeln!(
                    modules,
                    "mod {name} {{ agent_contracts_core::include_schema!({name:?}); }}"
                )?;
                writeln!(rows, "({index}, Some(row::<{name}::Root>())),")?;
            }
            Err(_) => writeln!(rows, "({index}, None),")?,
        }
    }
    fs::write(
        out.join("cases.rs"),
        format!("{modules} const TABLE: &[(usize, Option<Row>)] = &[{rows}];"),
    )?;
    println!("cargo::rustc-check-cfg=cfg(protocols)");
    variable("PROTOCOLS").map_or(Ok(()), |real| protocols(real.as_ref(), &out))
}

/// Each has no more settings than its user would need.
fn protocols(real: &Path, out: &Path) -> Result {
    println!("cargo::rustc-cfg=protocols");
    let settings = [
        ("acp", "schema.json", json!({"roots": {"Message": "#"}})),
        ("a2a", "schema.json", json!({})),
        ("mcp", "schema.json", json!({})),
        (
            "openai",
            "openapi.json",
            json!({"roots": {
                "CreateChatCompletionRequest": "#/components/schemas/CreateChatCompletionRequest",
                "CreateChatCompletionStreamResponse": "#/components/schemas/CreateChatCompletionStreamResponse",
            }}),
        ),
    ];
    let mut rows = String::new();
    for (name, file, mut config) in settings {
        config["schema"] = json!(real.join(name).join(file));
        cases::write(&out.join(name).join("format.json"), config.to_string())?;
        Schema::folder(out.join(name)).generate()?;
        for line in fs::read_to_string(real.join(name).join("examples.jsonl"))?.lines() {
            let example: Value = line.parse()?;
            let definition = example["definition"].as_str().unwrap_or("Message");
            let definition = definition.rsplit('/').next().unwrap_or_default().to_pascal_case();
            if name != "openai" || config["roots"].get(&definition).is_some() {
                // Some of its definitions are maps, and so no roots.
                let read = if name == "mcp" { "plain" } else { "typed" };
                let (json, valid) = (example["data"].to_string(), example["valid"] != false);
                writeln!(rows, "({name:?}, {json:?}, {valid}, {read}::<{name}::{definition}>),")?;
            }
        }
    }
    Ok(fs::write(out.join("examples.rs"), format!("&[{rows}]"))?)
}
