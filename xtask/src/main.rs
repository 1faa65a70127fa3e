//! Development tasks: `cargo xtask TASK`.

#[allow(dead_code)]
#[path = "../testkit/src/cases.rs"]
mod cases;
mod generated;
mod snapshots;

use std::collections::BTreeSet;
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};

const USAGE: &str = "usage: cargo xtask TASK

  ci                       run all that CI runs
  codegen [--check]        update, or check, the snapshots of the generated code
  bench [NAME]             run the benchmarks, or one of speed, rivals, configs, generated,
                           allocations, limits, command
  loaded SET               load each schema of a set, and judge its tests
  compiled SET             the same with generated types
  typify SET               the same with typify's types
  protocols REAL           generate four protocols' types, and run a handler for each
  changes FILE [--ours]    run `diff` on pairs of schemas, beside the jsonschema crate
  trial DIR                generate types for each folder in DIR, and hold them to our laws

A SET is a folder of the official test suite, or JSON Lines of `schema` and `tests`. REAL is the
folder of other people's schemas, which the benchmarks take from REAL_DOCUMENTS.";

/// So many schemas are compiled as one crate, which bounds the compiler's memory.
const BATCH: usize = 50;

type Result<T = (), E = Box<dyn std::error::Error>> = std::result::Result<T, E>;

fn main() -> ExitCode {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let outcome = match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["ci"] => run(Command::new("bash").arg(".ci/run").current_dir(root())),
        ["codegen"] => snapshots::update(),
        ["codegen", "--check"] => snapshots::check(),
        ["bench"] => {
            ["speed", "rivals", "configs", "generated", "allocations", "limits", "command"]
                .into_iter()
                .try_for_each(bench)
        }
        ["bench", name] => bench(name),
        [task @ ("loaded" | "changes"), ref rest @ ..] => run(Command::new(env!("CARGO"))
            .args(["run", "--quiet", "--package", "conformance", "--bin", task, "--"])
            .args(rest)),
        ["compiled", set] => compiled(set),
        ["typify", set] => rival(set),
        ["protocols", real] => downstream("test", "conformance", "PROTOCOLS", real)
            .and_then(|mut it| run(it.args(["--test", "protocols"]))),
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
    let real = std::env::var("REAL_DOCUMENTS");
    let configs = |real: &str| -> Result<Command> {
        let mut command =
            downstream("run", "conformance", "CASES", &format!("{real}/configs.jsonl"))?;
        command.args(["--profile", "bench", "--bin", "speed"]);
        Ok(command)
    };
    match (name, real) {
        ("configs", Ok(real)) => run(&mut configs(&real)?),
        ("generated", Ok(real)) => generated::bench(real.as_ref()),
        ("configs" | "generated", Err(_)) => {
            println!("{name} was not timed, since REAL_DOCUMENTS is not set");
            Ok(())
        }
        ("rivals", real) => {
            run(with_rivals(command.arg("speed")))?;
            real.map_or(Ok(()), |real| run(with_rivals(&mut configs(&real)?)))
        }
        ("limits", _) => run(command.args([name, "--features", "yaml"])),
        ("command", _) => run(command.args([name, "--features", "cli", "--profile", "release"])),
        _ => run(command.arg(name)),
    }
}

/// Adds the other crates that we compare ourselves with, which no test builds.
fn with_rivals(command: &mut Command) -> &mut Command {
    command.args(["--target-dir", "target/rivals"]).env("RUSTFLAGS", "--cfg rivals")
}

fn compiled(set: &str) -> Result {
    let mut sums = [0; 3];
    for first in (0..cases::read(set.as_ref()).len()).step_by(BATCH) {
        let mut command = downstream("run", "conformance", "CASES", set)?;
        command.envs([("FIRST", first.to_string()), ("COUNT", BATCH.to_string())]);
        let output = command.args(["--bin", "compiled"]).stderr(Stdio::inherit()).output()?;
        if !output.status.success() {
            return Err(format!("failed: {command:?}").into());
        }
        for (sum, count) in sums.iter_mut().zip(str::from_utf8(&output.stdout)?.split_whitespace())
        {
            *sum += count.parse::<usize>()?;
        }
    }
    let [right, wrong, refused] = sums;
    println!("{right} right, {wrong} wrong, {refused} refused");
    if right > 0 && wrong == 0 {
        Ok(())
    } else {
        Err("some types are wrong, or there are none".into())
    }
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
