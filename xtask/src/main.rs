//! Development tasks: `cargo xtask TASK`.

#[path = "../../codegen/mod.rs"]
mod codegen;
mod conformance;
#[cfg(test)]
mod generator_tests;
mod scratch;
mod snapshots;
mod trial;

use std::path::Path;
use std::process::{Command, ExitCode};

const USAGE: &str = "usage: cargo xtask TASK

  ci                 run all that CI runs
  codegen [--check]  update, or check, the snapshots of the generated code
  bench [NAME]       run the benchmarks, or one of speed, allocations and limits
  conformance DIR    run the official JSON Schema test suite through the generator
  trial DIR          lay DIR over schemas/ in a scratch copy, and test what is generated";

type Result<T = (), E = Box<dyn std::error::Error>> = std::result::Result<T, E>;

fn main() -> ExitCode {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let outcome = match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["ci"] => run(Command::new("bash").arg(".ci/run").current_dir(root())),
        ["codegen"] => snapshots::update(),
        ["codegen", "--check"] => snapshots::check(),
        ["bench"] => ["speed", "allocations", "limits"].into_iter().try_for_each(bench),
        ["bench", name] => bench(name),
        ["conformance", suite] => conformance::run(Path::new(suite)),
        ["trial", schemas] => trial::run(Path::new(schemas)),
        _ => Err(USAGE.into()),
    };
    outcome
        .inspect_err(|error| eprintln!("{error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn bench(name: &str) -> Result {
    run(cargo(root()).args(["bench", "--quiet", "--features", "yaml", "--bench", name]))
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the workspace")
}

fn cargo(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.current_dir(folder);
    command
}

fn run(command: &mut Command) -> Result {
    if command.status()?.success() { Ok(()) } else { Err(format!("failed: {command:?}").into()) }
}
