//! Generates modules for each set of schemas whose variable is set, and a table for its program.

mod maskbench;
mod mcp;
mod modules;
mod suite;

use modules::{Modules, Result};
use std::path::Path;
use std::{env, fs};

fn main() -> Result {
    type Table = fn(&Path, &mut Modules) -> Result<String>;
    let sets: [(_, Table); 3] =
        [("SUITE", suite::table), ("MASKBENCH", maskbench::table), ("MCP", mcp::table)];
    for (variable, table) in sets {
        println!("cargo::rerun-if-env-changed={variable}");
        let (mut modules, mut rows) = (Modules::new(variable)?, String::new());
        if let Some(path) = env::var_os(variable) {
            println!("cargo::rerun-if-changed={}", path.display());
            rows = table(Path::new(&path), &mut modules)?;
        }
        let code = format!("{}const TABLE: &[Row] = &[{rows}];", modules.code);
        fs::write(modules.folder.with_extension("rs"), code)?;
    }
    Ok(())
}
