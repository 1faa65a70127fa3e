//! The size of the code that a schema gives, and the time that it takes to compile.

use crate::{Result, cargo, cases, root, run};
use agent_contracts_build::Schema;
use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

const ROUNDS: usize = 3;

/// Each is built alone, in a crate that reads and writes each of its root types, by our
/// own methods and by plain serde.
pub fn bench(real: &Path) -> Result {
    let folder = root().join("target/generated");
    let store = cases::read(&real.join("schemastore.jsonl"));
    let tslint = store.into_iter().find(|it| it.name == "tslint").ok_or("there is no tslint")?;
    let schemas = [
        ("MCP", fs::read_to_string(real.join("mcp/schema.json"))?),
        ("A2A", fs::read_to_string(real.join("a2a/schema.json"))?),
        ("tslint", tslint.schema),
        ("^[a-z]{1,255}$", r#"{"type": "string", "pattern": "^[a-z]{1,255}$"}"#.to_owned()),
    ];
    let manifest = format!(
        "package = {{ name = 'generated', edition = '2024' }}\nworkspace = {{}}\n\
         dependencies = {{ agent-contracts-core.path = {:?}, serde_json = '1' }}",
        root().join("crates/core"),
    );
    fs::create_dir_all(folder.join("src"))?;
    fs::write(folder.join("Cargo.toml"), manifest)?;
    fs::copy(root().join("Cargo.lock"), folder.join("Cargo.lock"))?;
    println!("{:<24}{:>13}{:>13}", "generated code", "lines", "debug build");
    for (name, schema) in schemas {
        let file = cases::write(&folder.join("schema.json"), &schema)?;
        let code = Schema::file(file).render()?.code;
        fs::write(folder.join("schema.rs"), &code)?;
        let times = (0..ROUNDS).map(|_| build(&folder, &code)).collect::<Result<Vec<_>>>()?;
        let least = times.into_iter().min().unwrap_or_default();
        println!("{name:<24}{:>13}{:>11.1} s", code.lines().count(), least.as_secs_f64());
    }
    Ok(())
}

fn build(folder: &Path, code: &str) -> Result<Duration> {
    let roots = code.lines().filter_map(|it| it.strip_prefix("impl contracts::Contract for "));
    let calls =
        String::from_iter(roots.filter_map(|it| it.split(' ').next()).map(|name| {
            format!(
                "let _ = schema::{name}::from_json(json).map(|it| it.to_json());\n\
                 let _ = serde_json::from_str::<schema::{name}>(json).map(|it| serde_json::to_string(&it));\n"
            )
        }));
    let library = format!(
        "use agent_contracts_core::Contract;\n\
         pub mod schema {{ agent_contracts_core::include_schema!(\"schema\"); }}\n\
         pub fn round_trip(json: &str) {{ {calls} }}"
    );
    fs::write(folder.join("src/lib.rs"), library)?;
    let (mut command, start) = (cargo(folder), Instant::now());
    run(command.args(["build", "--quiet"]).env("OUT_DIR", folder).env("CARGO_INCREMENTAL", "0"))?;
    Ok(start.elapsed())
}
