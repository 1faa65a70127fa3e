//! Has typify, with its default settings, write a module for each schema in `MASKBENCH`.

use serde_json::Value;
use std::path::PathBuf;
use std::{env, fs, panic};

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result {
    println!("cargo::rerun-if-env-changed=MASKBENCH\ncargo::rerun-if-env-changed=BROKEN");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let lines = env::var_os("MASKBENCH").map(fs::read_to_string).transpose()?.unwrap_or_default();
    // The modules that did not compile, which the task finds by trying.
    let broken = env::var("BROKEN").unwrap_or_default();
    let (mut modules, mut rows) = (String::new(), String::new());
    for (index, line) in lines.lines().enumerate() {
        let (name, schema) = (format!("typify{index}"), line.parse::<Value>()?["schema"].take());
        let outcome = panic::catch_unwind(|| generate(schema).ok());
        rows += &match outcome {
            Ok(None) => "Row::Refused,".to_owned(),
            Ok(Some((code, root))) if !broken.split(' ').any(|it| it == name) => {
                let file = out.join(&name).with_extension("rs");
                fs::write(&file, format!("{code} pub type Judged = {root};"))?;
                modules += &format!("#[allow(warnings)] mod {name} {{ include!({file:?}); }}\n");
                format!("Row::Built(judge::<{name}::Judged>),")
            }
            _ => "Row::Broken,".to_owned(),
        };
    }
    Ok(fs::write(out.join("table.rs"), format!("{modules}const TABLE: &[Row] = &[{rows}];"))?)
}

/// The code, and its root type.
fn generate(mut schema: Value) -> Result<(String, String)> {
    // typify makes a type of the root only if that has a title.
    schema.as_object_mut().ok_or("no object")?.insert("title".into(), "WholeDocument".into());
    let mut space = typify::TypeSpace::default();
    let root = space.add_root_schema(serde_json::from_value(schema)?)?.ok_or("no root")?;
    Ok((space.to_stream().to_string(), space.get_type(&root)?.ident().to_string()))
}
