//! The `agent-contracts` command: its arguments, and what each subcommand calls.

mod check;
mod diff;
mod exclude;
mod finding;
mod format;
mod github;
mod inputs;
mod lines;
mod own;
mod render;
mod sample;
mod snippet;
mod tally;
mod types;

use agent_contracts_core::message::Printable;
use check::Checker;
use clap::{Parser, Subcommand};
use exclude::Excluded;
use format::FormatOptions;
use globset::GlobMatcher;
use render::{Output, Reporter, Status};
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

/// Checks, samples and compares five JSON formats that AI systems exchange, and any JSON Schema.
#[derive(Parser)]
#[command(name = "agent-contracts", version)]
#[command(
    after_help = "Exits 0 when all is valid, 1 when something is not, and 2 when it could not check."
)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Reports every fault and lint in documents
    Check {
        #[command(flatten)]
        format: FormatOptions,
        /// Files, folders to search for JSON files, or - for standard input. For a schema of
        /// yours, also YAML files. For agentguides, also .md step files and steps/ folders
        #[arg(required = true, value_name = "PATH")]
        paths: Vec<PathBuf>,
        /// Take each line for a document, as is done for .jsonl and .ndjson files
        #[arg(long)]
        lines: bool,
        /// Skip what matches in a folder, by its name or by its path. May be repeated
        #[arg(long, value_name = "GLOB", value_parser = exclude::pattern)]
        exclude: Vec<GlobMatcher>,
        /// Fail on warnings too
        #[arg(long)]
        deny_warnings: bool,
        /// How to print what is found
        #[arg(long, default_value = "text")]
        output: Output,
    },
    /// Prints generated documents as JSON Lines
    Sample {
        #[command(flatten)]
        format: FormatOptions,
        #[command(flatten)]
        options: sample::Options,
    },
    /// Prints a format's JSON Schema, with all that it refers to
    Schema {
        #[command(flatten)]
        format: FormatOptions,
    },
    /// Says whether a new schema accepts all that an old one does, with a proof or a document
    Diff(diff::Options),
    /// Prints the Rust types of a schema, to read or to check in
    Types(types::Options),
}

/// Why the command could not do its job.
type Failure = Box<dyn std::error::Error>;

fn main() -> ExitCode {
    let status = run(Arguments::parse().command).unwrap_or_else(|error| {
        match error.downcast_ref::<io::Error>() {
            // A reader that has seen enough, such as `head`, is no failure.
            Some(error) if error.kind() == io::ErrorKind::BrokenPipe => return Status::Valid,
            Some(error) => note("error", format_args!("cannot write the output: {error}")),
            None => note("error", error),
        }
        Status::Unchecked
    });
    ExitCode::from(status as u8)
}

fn run(command: Command) -> Result<Status, Failure> {
    let mut out = BufWriter::new(io::stdout());
    match command {
        Command::Check { format, paths, lines, exclude, deny_warnings, output } => {
            let format = format.open()?;
            let reporter = Reporter::new(output, format.root(), deny_warnings);
            let mut checker = Checker { format, by_line: lines, reporter };
            for path in &paths {
                checker.path(path, &Excluded { patterns: &exclude, folder: path })?;
            }
            return Ok(checker.reporter.finish()?);
        }
        Command::Sample { format, options } => {
            for line in options.lines(&format.open()?)? {
                writeln!(out, "{}", Printable::whole(&line?))?;
            }
        }
        Command::Schema { format } => writeln!(out, "{}", format.open()?.schema()?)?,
        Command::Diff(options) => return options.run(),
        Command::Types(options) => write!(out, "{}", options.module()?)?,
    }
    out.flush()?;
    Ok(Status::Valid)
}

fn warn(warning: &agent_contracts_schema::Error) {
    let kind = warning.kind().map(|kind| format!("[{kind}]")).unwrap_or_default();
    note(&format!("warning{kind}"), warning);
}

/// One line on standard error, which is no reason to stop if it is closed.
fn note(level: &str, message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{level}: {}", Printable::whole(&message.to_string()));
}
