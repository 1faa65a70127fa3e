//! `diff`: its options, and its findings in the form that `check` prints.

use crate::finding::Finding;
use crate::format::Loading;
use crate::render::{Output, Status, write};
use crate::{Failure, github, snippet, warn};
use agent_contracts_core::message::{Printable, counted};
use agent_contracts_schema::{self as schema, Diff, FindingKind, Place, Verdict};
use serde_json::json;
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(
    after_help = "Exits 0 when NEW is compatible, 1 when it breaks, 3 when that is undecided, and 2 when it could not run."
)]
pub struct Options {
    /// The schema as it was: whatever `check` takes as a format
    old: PathBuf,
    /// The schema as it will be
    new: PathBuf,
    /// Make this kind of break a warning
    #[arg(long, value_name = "KIND")]
    allow: Vec<Allowed>,
    /// Fail on warnings too, the schemas' own included
    #[arg(long)]
    deny_warnings: bool,
    /// How to print what is found
    #[arg(long, default_value = "text")]
    output: Output,
    #[command(flatten)]
    loading: Loading,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Allowed {
    /// An open object declares a member that it said nothing of
    NewlyDeclared,
}

impl Options {
    pub fn run(&self) -> Result<Status, Failure> {
        let diff =
            schema::diff(&self.loading.source(&self.old)?, &self.loading.source(&self.new)?)?;
        let diff = if self.allow.contains(&Allowed::NewlyDeclared) {
            diff.allow_newly_declared()
        } else {
            diff
        };
        warn(diff.warnings(), self.deny_warnings);
        for finding in diff.findings() {
            write(anstream::stdout(), self.render(finding))?;
        }
        if self.output == Output::Text {
            let warnings = match diff.warnings().len() {
                0 => String::new(),
                count => format!("; the schemas have {}", counted(count, "warning")),
            };
            write(anstream::stdout(), summary(&diff) + &warnings)?;
        }
        Ok(match diff.verdict() {
            Verdict::Compatible
                if self.deny_warnings && diff.warnings().len() + diff.findings().len() > 0 =>
            {
                Status::Invalid
            }
            Verdict::Compatible => Status::Valid,
            Verdict::Breaks => Status::Invalid,
            Verdict::Undecided => Status::Undecided,
        })
    }

    fn render(&self, found: &schema::Finding) -> String {
        let file = |place: &Place, given: &PathBuf| {
            Some(place.file())
                .filter(|it| !it.as_os_str().is_empty())
                .unwrap_or(given)
                .display()
                .to_string()
        };
        let places = [(found.old_place(), &self.old), (found.new_place(), &self.new)];
        let [old, new] = places.map(|(place, given)| place.map(|it| (it, file(it, given))));
        let shown = new.as_ref().or(old.as_ref());
        let path = shown.map_or_else(|| self.new.display().to_string(), |it| it.1.clone());
        let mut finding = Finding {
            is_error: found.is_error(),
            code: code(found),
            pointer: found.fault().map(|it| it.pointer().to_owned()).unwrap_or_default(),
            message: found.message().to_owned(),
            location: shown.map(|it| it.0.excerpt().1.clone()),
        };
        let at = |(place, file): &(&Place, String)| {
            format!("{file}:{}:{}", place.line(), place.column())
        };
        let notes = [
            ("definition", found.definition().map(str::to_owned)),
            (
                "operation",
                found
                    .operation()
                    .map(|it| [it].into_iter().chain(found.part()).collect::<Vec<_>>().join(", ")),
            ),
            ("was", old.as_ref().filter(|_| new.is_some()).map(at)),
            ("document", found.document().map(ToString::to_string)),
        ];
        let notes = notes
            .into_iter()
            .filter_map(|(name, text)| Some(format!("{name}: {}", Printable::whole(&text?))));
        match self.output {
            Output::Text => {
                let head = snippet::render(&finding, &path, shown.map(|it| it.0.excerpt().0));
                notes.fold(head, |all, note| format!("{all}  = {note}\n"))
            }
            Output::Github => {
                finding.message.extend(notes.map(|note| format!("\n{note}")));
                github::render(&finding, &path)
            }
            Output::Json => {
                let place = |(place, file): &(&Place, String)| json!({"file": file, "pointer": place.pointer(), "line": place.line(), "column": place.column()});
                let mut line = finding.to_json(&path);
                line.extend([("old", old.as_ref().map(place)), ("new", new.as_ref().map(place))]);
                line.insert("definition".into(), found.definition().into());
                let direction = found.direction().map(|it| it.to_string());
                let about = [
                    ("operation", found.operation()),
                    ("direction", direction.as_deref()),
                    ("part", found.part()),
                ];
                line.extend(about.into_iter().filter_map(|(name, text)| Some((name, text?))));
                line.extend(found.document().map(|document| ("document", document.clone())));
                Printable::whole(&line.to_string()).to_string()
            }
        }
    }
}

fn code(finding: &schema::Finding) -> &'static str {
    match (finding.kind(), finding.fault()) {
        (FindingKind::NewlyDeclared, _) => "newly_declared",
        (FindingKind::Dropped, _) => "dropped",
        (FindingKind::Removed, _) => "removed",
        (FindingKind::Break, None) => "changed",
        (FindingKind::Undecided, _) => "undecided",
        (_, fault) => fault.map_or("not_compared", |it| it.kind().as_str()),
    }
}

fn summary(diff: &Diff) -> String {
    let count = |kind| diff.findings().iter().filter(|it| it.kind() == kind).count();
    let (errors, declared) = (
        diff.findings().iter().filter(|it| it.is_error()).count(),
        count(FindingKind::NewlyDeclared),
    );
    match diff.verdict() {
        Verdict::Compatible if diff.findings().iter().any(|it| it.operation().is_some()) => {
            format!("compatible, with {}", counted(diff.findings().len(), "warning"))
        }
        Verdict::Compatible if declared > 0 => {
            format!("compatible, apart from {}", counted(declared, "newly declared member"))
        }
        Verdict::Compatible if count(FindingKind::NotCompared) > 0 => {
            "compatible, in all that was compared".into()
        }
        Verdict::Compatible => {
            "compatible: all that worked with the old version works with the new one".into()
        }
        Verdict::Undecided => format!(
            "undecided: no break was found, and {} could not be proved",
            counted(count(FindingKind::Undecided), "place")
        ),
        Verdict::Breaks
            if diff
                .findings()
                .iter()
                .all(|it| !it.is_error() || it.kind() == FindingKind::NewlyDeclared) =>
        {
            format!(
                "breaks only where an open object now declares a member: {}; `--allow newly-declared` accepts that",
                counted(errors, "place"),
            )
        }
        Verdict::Breaks => format!("breaks: {}", counted(errors, "cause")),
    }
}
