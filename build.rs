//! Turns each folder of `schemas/` into a module of Rust types. `codegen/` has the stages.

mod codegen;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

fn main() -> ExitCode {
    println!("cargo::rerun-if-changed=schemas");
    let Err(error) = generate() else {
        return ExitCode::SUCCESS;
    };
    eprintln!("error: {error}");
    ExitCode::FAILURE
}

fn generate() -> Result<(), Box<dyn std::error::Error>> {
    let out = PathBuf::from(std::env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);
    for folder in codegen::Folder::read_all(Path::new("schemas"))? {
        let module = codegen::generate(&folder)?;
        for warning in &module.warnings {
            println!("cargo::warning={warning}");
        }
        std::fs::write(out.join(folder.file_name()), module.code)?;
    }
    Ok(())
}
