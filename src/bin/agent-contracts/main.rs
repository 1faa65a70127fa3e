//! The `agent-contracts` command: its arguments, and what each subcommand calls.

mod check;
mod diff;
mod exclude;
mod finding;
mod format;
mod github;
mod guides;
mod inputs;
mod lines;
mod own;
mod render;
mod sample;
mod snippet;
mod tally;
mod types;

use agent_contracts_core::message::Printable;
use clap::{Parser, Subcommand};
use format::FormatOptions;
use render::Status;
use std::io::{self, BufWriter, Write};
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
    Check(check::Options),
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
        Command::Check(options) => return options.run(),
        Command::Sample { format, options } => {
            for line in options.lines(&format.sent_only(options.are_examples()).open(false)?)? {
                writeln!(out, "{}", Printable::whole(&line?))?;
            }
        }
        Command::Schema { format } => writeln!(out, "{}", format.open(false)?.schema()?)?,
        Command::Diff(options) => return options.run(),
        Command::Types(options) => write!(out, "{}", options.module()?)?,
    }
    out.flush()?;
    Ok(Status::Valid)
}

/// Prints a schema's own warnings. Of more than three it shows one, since the schema is likely a vendor's.
fn warn(warnings: &[agent_contracts_schema::Error], lists_all: bool) {
    let slip = warnings.iter().position(|it| it.message().contains("did you mean")).unwrap_or(0);
    let shown = if lists_all || warnings.len() <= 3 { warnings } else { &warnings[slip..=slip] };
    let more = match warnings.len() - shown.len() {
        0 => String::new(),
        more => format!(" (and {more} more, which `check --deny-warnings` lists)"),
    };
    for warning in shown {
        let kind = warning.kind().map(|kind| format!("[{kind}]")).unwrap_or_default();
        note(&format!("warning{kind}"), format_args!("{warning}{more}"));
    }
}

/// One line on standard error, which is no reason to stop if it is closed.
fn note(level: &str, message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{level}: {}", Printable::whole(&message.to_string()));
}
