//! Development tasks: `cargo xtask TASK`.

mod snapshots;

use std::path::Path;
use std::process::{Command, ExitCode};

const USAGE: &str = "usage: cargo xtask TASK

  ci                 run all that CI runs
  codegen [--check]  update, or check, the snapshots of the generated code
  bench [NAME]       run the benchmarks, or one of speed, rivals, allocations and limits
  conformance DIR    run the official JSON Schema test suite through the generator
  trial DIR          generate types for each folder in DIR, and hold them to our laws";

type Result<T = (), E = Box<dyn std::error::Error>> = std::result::Result<T, E>;

fn main() -> ExitCode {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let outcome = match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["ci"] => run(Command::new("bash").arg(".ci/run").current_dir(root())),
        ["codegen"] => snapshots::update(),
        ["codegen", "--check"] => snapshots::check(),
        ["bench"] => ["speed", "rivals", "allocations", "limits"].into_iter().try_for_each(bench),
        ["bench", name] => bench(name),
        ["conformance", suite] => downstream("run", "conformance", "SUITE", suite),
        ["trial", schemas] => downstream("test", "trial", "TRIAL_SCHEMAS", schemas),
        _ => Err(USAGE.into()),
    };
    outcome
        .inspect_err(|error| eprintln!("{error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn bench(name: &str) -> Result {
    let mut command = cargo(root());
    command.args(["bench", "--quiet", "--bench"]);
    run(match name {
        "rivals" => command
            .args(["speed", "--target-dir", "target/rivals"])
            .env("RUSTFLAGS", "--cfg rivals"),
        "limits" => command.args([name, "--features", "cli"]),
        _ => command.arg(name),
    })
}

/// Runs a crate whose build script takes its schemas from the folder that `variable` names.
fn downstream(command: &str, package: &str, variable: &str, folder: &str) -> Result {
    let folder = Path::new(folder).canonicalize().map_err(|error| format!("{folder}: {error}"))?;
    run(cargo(root()).args([command, "--quiet", "--package", package]).env(variable, folder))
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
