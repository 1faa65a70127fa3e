//! The `agent-contracts` command: its arguments, and what each subcommand calls.

mod check;
mod exclude;
mod finding;
mod form;
mod format;
mod github;
mod inputs;
mod lines;
mod render;
mod sample;
mod snippet;

use agent_contracts_core::__private::Printable;
use check::Checker;
use clap::{Parser, Subcommand};
use exclude::Excluded;
use form::FormOptions;
use format::Format;
use globset::GlobMatcher;
use render::{Output, Reporter, Status};
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

/// Checks, samples and describes five JSON formats that AI systems exchange.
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
        /// The format of the documents
        format: Format,
        /// Files, folders to search for JSON files, or - for standard input. For agentguides,
        /// also .md step files and steps/ folders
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
        #[command(flatten)]
        form_options: FormOptions,
    },
    /// Prints generated documents as JSON Lines
    Sample {
        /// The format of the documents
        format: Format,
        #[command(flatten)]
        options: sample::Options,
        #[command(flatten)]
        form_options: FormOptions,
    },
    /// Prints a format's JSON Schema, with all that it refers to
    Schema {
        /// The format to describe
        format: Format,
        #[command(flatten)]
        form_options: FormOptions,
    },
}

/// Runs the command. This is the binary's own entry, and no part of the library's API.
pub fn run_cli() -> ExitCode {
    let status = run(Arguments::parse().command).unwrap_or_else(|error| {
        // A reader that has seen enough, such as `head`, is no failure.
        if error.kind() == io::ErrorKind::BrokenPipe {
            return Status::Valid;
        }
        let _ = writeln!(io::stderr(), "error: cannot write the output: {error}");
        Status::Unchecked
    });
    ExitCode::from(status as u8)
}

fn run(command: Command) -> io::Result<Status> {
    let mut out = BufWriter::new(io::stdout());
    let (Command::Check { format, form_options, .. }
    | Command::Sample { format, form_options, .. }
    | Command::Schema { format, form_options }) = &command;
    let form = match form_options.provider.map(|it| format.form(it, form_options.depth)).transpose()
    {
        Ok(form) => form,
        Err(error) => return refuse(format_args!("{} does not fit: {error}", format.name)),
    };
    match command {
        Command::Check { format, paths, lines, exclude, deny_warnings, output, .. } => {
            let format = if form.is_some() { format.json_only() } else { format };
            let reporter = Reporter::new(output, !format.has_private_members(), deny_warnings);
            let mut checker = Checker { format, form, by_line: lines, reporter };
            for path in &paths {
                checker.path(path, &Excluded { patterns: &exclude, folder: path })?;
            }
            return checker.reporter.finish();
        }
        Command::Sample { format, options, .. } => {
            let lines = format.samples(&options, form);
            for line in lines.unwrap_or_else(|error| Box::new([Err(error)].into_iter())) {
                match line {
                    Ok(line) => writeln!(out, "{}", Printable::whole(&line))?,
                    Err(error) => return refuse(error),
                }
            }
        }
        Command::Schema { format, .. } => match form {
            Some(form) => writeln!(out, "{:#}", form.schema())?,
            None => writeln!(out, "{:#}", format.schema().as_value())?,
        },
    }
    out.flush().map(|()| Status::Valid)
}

fn refuse(reason: impl std::fmt::Display) -> io::Result<Status> {
    writeln!(io::stderr(), "error: {reason}").map(|()| Status::Unchecked)
}
