//! Development tasks: `cargo xtask TASK`.

mod snapshots;

use std::collections::BTreeSet;
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};

const USAGE: &str = "usage: cargo xtask TASK

  ci                 run all that CI runs
  codegen [--check]  update, or check, the snapshots of the generated code
  bench [NAME]       run the benchmarks, or one of speed, rivals, allocations and limits
  conformance DIR    run the official JSON Schema test suite through the generator
  maskbench FILE     run schemas that people wrote through it, and through typify unless --ours
  mcp DIR            generate the Model Context Protocol's types, and round-trip its examples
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
        ["conformance", suite] => conformance("suite", suite),
        ["maskbench", file] => conformance("maskbench", file).and(rival(file)),
        ["maskbench", file, "--ours"] | ["maskbench", "--ours", file] => {
            conformance("maskbench", file)
        }
        ["mcp", folder] => conformance("mcp", folder),
        ["trial", schemas] => {
            downstream("test", "trial", "TRIAL_SCHEMAS", schemas).and_then(|mut it| run(&mut it))
        }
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

fn conformance(set: &str, path: &str) -> Result {
    run(downstream("run", "conformance", &set.to_uppercase(), path)?.args(["--bin", set]))
}

/// Leaves out each of typify's modules that the compiler blames, until the rest compile.
fn rival(file: &str) -> Result {
    let mut broken = BTreeSet::new();
    loop {
        let mut command = downstream("run", "rival", "MASKBENCH", file)?;
        command.env("BROKEN", Vec::from_iter(broken.clone()).join(" "));
        let output = command.arg("--message-format=short").stdout(Stdio::inherit()).output()?;
        let (errors, known) = (String::from_utf8_lossy(&output.stderr), broken.len());
        let files =
            errors.lines().filter_map(|line| line.split_once(".rs:")?.0.rsplit(['/', '\\']).next());
        broken.extend(files.filter(|it| it.starts_with("typify")).map(str::to_owned));
        if output.status.success() {
            return Ok(());
        } else if broken.len() == known {
            return Err(errors.into());
        }
    }
}

/// For a crate whose build script takes its schemas from the path that `variable` names.
fn downstream(task: &str, package: &str, variable: &str, path: &str) -> Result<Command> {
    let path = Path::new(path).canonicalize().map_err(|error| format!("{path}: {error}"))?;
    let mut command = cargo(root());
    command.args([task, "--quiet", "--package", package]).env(variable, path);
    Ok(command)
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
