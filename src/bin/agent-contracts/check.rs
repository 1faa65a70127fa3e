//! `check`: its options, and how each input is read.

use crate::exclude::{self, Excluded};
use crate::finding::Checked;
use crate::format::{Format, FormatOptions};
use crate::guides::{self, Whole};
use crate::inputs::{self, Input};
use crate::render::{Output, Reporter, Status};
use crate::{Failure, lines};
use agent_contracts::{Error, ErrorKind, Report};
use agent_contracts_core::input;
use agent_contracts_core::json::{Locator, Tape, unmarked};
use agent_contracts_schema::Syntax;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use globset::GlobMatcher;
use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    format: FormatOptions,
    /// Files, folders to search, or - for standard input. For a schema of yours, they may be JSON,
    /// YAML, TOML or Markdown. For agentguides, also guides, books and their files
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Take each line for a JSON document, as is done for .jsonl and .ndjson files
    #[arg(long)]
    lines: bool,
    /// How documents are read, whatever their names
    #[arg(long, value_parser = syntax())]
    syntax: Option<Syntax>,
    /// Skip what matches in a folder, by its name or by its path. May be repeated
    #[arg(long, value_name = "GLOB", value_parser = exclude::pattern)]
    exclude: Vec<GlobMatcher>,
    /// Fail on warnings too, the schema's own included
    #[arg(long)]
    deny_warnings: bool,
    /// How to print what is found
    #[arg(long, default_value = "text")]
    output: Output,
}

impl Options {
    pub fn run(self) -> Result<Status, Failure> {
        let format = self.format.open(self.deny_warnings)?.reading(self.syntax)?;
        if self.lines && self.syntax.is_some_and(|syntax| syntax != Syntax::Json) {
            return Err("each line is JSON with --lines, so --syntax cannot name another".into());
        }
        let mut reporter = Reporter::new(self.output, format.root(), self.deny_warnings);
        reporter.count(0, format.warnings().len());
        let mut checker = Checker {
            given: self.paths.iter().map(|path| (guides::identity(path), path.clone())).collect(),
            wholes: HashSet::new(),
            printed: HashMap::new(),
            by_line: self.lines,
            format,
            reporter,
        };
        for path in &self.paths {
            checker.path(path, &Excluded { patterns: &self.exclude, folder: path })?;
        }
        Ok(checker.reporter.finish()?)
    }
}

struct Checker {
    format: Format,
    /// Whether each line is a document, whatever the file is called.
    by_line: bool,
    reporter: Reporter,
    /// The paths of the command line, by their identities.
    given: HashMap<PathBuf, PathBuf>,
    /// The guides and the books that have been checked for the sake of a file that was given.
    wholes: HashSet<Whole>,
    /// What has been said of each file of a guide, which its book may say again.
    printed: HashMap<PathBuf, Report>,
}

impl Checker {
    /// Checks all that one path of the command line stands for.
    fn path(&mut self, path: &Path, excluded: &Excluded<'_>) -> io::Result<()> {
        if self.format.has_step_files() && self.format.syntax.is_none() && !self.by_line {
            for whole in Whole::around(path) {
                if self.wholes.insert(whole.clone()) {
                    self.whole(&whole, excluded, true)?;
                }
            }
            // Outside a book, nothing is asked of a `plugin.json`.
            if self.printed.contains_key(&guides::identity(path))
                || path.ends_with("plugin.json") && path.is_file()
            {
                return Ok(());
            }
        }
        for input in inputs::find(&self.format, path, excluded) {
            match input {
                Input::Stdin => self.file(Path::new("-"), io::stdin())?,
                Input::File(path) => match File::open(&path) {
                    Ok(file) => self.file(&path, file)?,
                    Err(error) => self.refuse(&path, Error::unreadable(error))?,
                },
                Input::Whole(whole) => self.whole(&whole, excluded, false)?,
                Input::Skipped => self.reporter.skipped += usize::from(self.format.own().is_none()),
                Input::Unreadable(path, error) => self.refuse(&path, error)?,
            }
        }
        Ok(())
    }

    fn file(&mut self, path: &Path, source: impl Read) -> io::Result<()> {
        if self.by_line
            || inputs::is_lines(path) && self.format.syntax.is_none_or(|it| it == Syntax::Json)
        {
            return self.lines(path, source);
        }
        let text = match input::read(source) {
            Ok(text) => text,
            Err(error) => return self.reporter.file(path, Checked::of("", error.into())),
        };
        match (self.format.syntax_of(path, &text), self.format.for_any_syntax()) {
            (Syntax::Json, _) => self.reporter.file(path, self.json(&text)),
            (_, None) => {
                self.reporter.file(path, Checked::of(&text, guides::check_alone(path, &text)))
            }
            (syntax, Some(schema)) => {
                for report in schema.explain_as(syntax, &text) {
                    self.reporter.print(path, Checked::of(&text, report))?;
                }
                self.reporter.file(path, Checked::default())
            }
        }
    }

    fn lines(&mut self, path: &Path, source: impl Read) -> io::Result<()> {
        let lines = match lines::read(source) {
            Ok(lines) => lines,
            Err(error) => return self.reporter.file(path, Checked::of("", error.into())),
        };
        for (above, line) in lines.enumerate() {
            let checked = match &line {
                Err(error) => return self.refuse(path, error.clone()),
                Ok(Ok(text)) if unmarked(text).trim_ascii().is_empty() => continue,
                Ok(Ok(text)) => self.json(text),
                Ok(Err(error)) => {
                    let location = error.location().cloned().unwrap_or(Locator::new(&[]).at(0));
                    Checked::of("", error.clone().with_location(Some(location)).into())
                }
            };
            self.reporter.print(path, checked.below(above))?;
        }
        self.reporter.file(path, Checked::default())
    }

    fn json<'a>(&self, text: &'a str) -> Checked<'a> {
        // The format skips the mark too, and counts from after it.
        let json = unmarked(text);
        match self.format.check(text) {
            Ok(lints) if lints.is_empty() => Checked::default(),
            Ok(lints) => {
                let report = Report::default().with_warnings(lints);
                Checked::of(
                    json,
                    Tape::from_json(json)
                        .iter()
                        .fold(report, |it, tape| it.located(json, tape.root())),
                )
            }
            Err(report) if self.is_jsonc(&report, text) => {
                Checked::of(json, report).with_advice("`--syntax jsonc` reads this file")
            }
            Err(report) => {
                Checked::of(json, report).valid_as(self.format.own().and_then(|it| it.other(json)))
            }
        }
    }

    fn is_jsonc(&self, as_json: &Report, text: &str) -> bool {
        let is_malformed =
            |report: &Report| report.faults().iter().any(|it| it.kind() == ErrorKind::Syntax);
        let schema =
            self.format.for_any_syntax().filter(|_| is_malformed(as_json) && !self.by_line);
        schema.is_some_and(|it| !it.explain_as(Syntax::Jsonc, text).any(|it| is_malformed(&it)))
    }

    /// A file that was not asked about has only the faults that another could have caused.
    fn whole(
        &mut self,
        whole: &Whole,
        excluded: &Excluded<'_>,
        only_given: bool,
    ) -> io::Result<()> {
        let (Whole::Guide(folder) | Whole::Book(folder)) = whole;
        for file in whole.check(|path| !excluded.contains(path)) {
            let identity = guides::identity(&file.path);
            let given = self.given.get(&identity);
            let is_shown = given.is_some() || !only_given && file.path.starts_with(folder);
            let earlier = self.printed.get(&identity);
            let is_new = |fault: &&Error| {
                (is_shown || guides::spans_files(fault.kind()))
                    && earlier.is_none_or(|it| !it.faults().contains(fault))
            };
            let report = match is_shown && earlier.is_none() {
                true => file.report,
                false => file.report.faults().iter().filter(is_new).cloned().collect(),
            };
            let (path, checked) =
                (given.unwrap_or(&file.path), Checked::of(&file.text, report.clone()));
            match is_shown && earlier.is_none() && path.is_file() {
                true => self.reporter.file(path, checked)?,
                false => self.reporter.print(path, checked)?,
            }
            if is_shown || !report.is_empty() {
                self.printed.entry(identity).or_default().extend(report);
            }
        }
        Ok(())
    }

    fn refuse(&mut self, path: &Path, error: Error) -> io::Result<()> {
        self.reporter.print(path, Checked::of("", error.into()))
    }
}

fn syntax() -> impl TypedValueParser<Value = Syntax> {
    PossibleValuesParser::new(["json", "jsonc", "yaml", "toml", "markdown"])
        .try_map(|name| Syntax::of_name(format!("a.{name}")).ok_or("no such syntax"))
}
