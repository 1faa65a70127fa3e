//! A file of a guide as it is stored: Markdown with YAML frontmatter.

use super::yaml::{self, DIALECT};
use crate::{Contract, Error, JsonValue, Lint, MAX_BYTES, Report};
use agent_contracts_core::json::Locator;
use agent_contracts_core::yaml::{Data, Fences, Yaml, resolve};
use std::fmt;
use std::rc::Rc;
use std::str::FromStr;

/// A file of a guide: YAML frontmatter between two `---` lines, and then a Markdown body.
///
/// Read one with `parse`, and write it with `Display`. It keeps its text, so an unchanged file
/// comes back byte for byte. The [module's docs](super) have an example.
///
/// # How the YAML is read
///
/// As YAML 1.2, anchors and merge keys included. Where the schema refuses that, a scalar such as
/// `yes` is read as the format's own runtime reads it. Digits with a leading zero are a string,
/// since readers disagree on their value.
///
/// The frontmatter may have 100,000 nodes, and its aliases may stand for 10,000 of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MarkdownFile<T> {
    text: String,
    fences: Fences,
    frontmatter: T,
}

impl<T: Contract> MarkdownFile<T> {
    /// Makes a new file, with members in the schema's order and `\n` line ends.
    ///
    /// # Errors
    ///
    /// If the frontmatter fails [`validate`](Contract::validate), or the file would be past a
    /// limit.
    pub fn new(frontmatter: T, body: &str) -> Result<Self, Error> {
        let yaml = yaml::write(&json(&frontmatter)?);
        Self::read_back(&["---\n", &yaml, "---\n", body].concat(), &frontmatter)
    }

    /// The data between the fences. To change it, clone it and call
    /// [`set_frontmatter`](Self::set_frontmatter).
    pub fn frontmatter(&self) -> &T {
        &self.frontmatter
    }

    /// All that follows the closing fence's line, exactly as it is.
    pub fn body(&self) -> &str {
        &self.text[self.fences.body..]
    }

    /// The [lints](super#lints) of the frontmatter, and those that only its text shows.
    ///
    /// ```
    /// # use agent_contracts::agentguides::StepFile;
    /// let file: StepFile = "---
    /// step: {id: a, title: T, performer: agent, action: {type: manual}, tags: [no]}
    /// ---".parse()?;
    /// assert_eq!(file.lints()[0].code(), "read_differently");
    /// # Ok::<(), agent_contracts::Error>(())
    /// ```
    pub fn lints(&self) -> Vec<Lint> {
        let in_text = data::<T>(&self.text, &self.fences).map(|(yaml, data)| {
            yaml::lints(&self.text, &yaml, data.tape.root(), T::graph_root().node())
        });
        [self.frontmatter.lints(), in_text.unwrap_or_default()].concat()
    }

    /// Gives faults and lints that have a pointer into the frontmatter their lines and columns.
    pub fn locate(&self, report: Report) -> Report {
        match (report != Report::default()).then(|| data::<T>(&self.text, &self.fences)) {
            Some(Ok((_, data))) => report.located(&self.text, data.tape.root()),
            _ => report,
        }
    }

    /// Changes the lines of what differs, and no others.
    ///
    /// Comments, quotes, key order, flow lists, indentation and line ends stay, and new text
    /// follows the style of its neighbours. Where an alias or a merge key shares what changes, the
    /// other places get their own copy of the old value.
    ///
    /// What is written is read back. If the text's layout defeats the edit, the frontmatter is laid
    /// out anew, which keeps its data and the spelling of its values but not its inner comments.
    ///
    /// # Errors
    ///
    /// Those of [`new`](Self::new). The file is then unchanged.
    pub fn set_frontmatter(&mut self, frontmatter: T) -> Result<(), Error> {
        let (before, after) = (json(&self.frontmatter)?, json(&frontmatter)?);
        if frontmatter != self.frontmatter {
            let edit =
                |text: &str| Self::read_back(&yaml::edit(text, &before, &after)?, &frontmatter);
            *self = edit(&self.text).or_else(|_| edit(&yaml::rewrite(&self.text)?))?;
        }
        Ok(())
    }

    /// Replaces the body with exactly this text. The frontmatter stays as it was written.
    ///
    /// # Errors
    ///
    /// If the file would be past [`MAX_BYTES`]. It is then unchanged.
    pub fn set_body(&mut self, body: &str) -> Result<(), Error> {
        let head = &self.text[..self.fences.body];
        let is_ended = body.is_empty() || head.ends_with(['\n', '\r']);
        let line_end = if is_ended { "" } else { self.fences.line_end(&self.text) };
        let start = head.len() + line_end.len();
        if start + body.len() > MAX_BYTES {
            return Err(Error::too_large());
        }
        (self.text, self.fences.body) = ([head, line_end, body].concat(), start);
        Ok(())
    }

    /// Finds every fault at once, as [`Contract::explain`] does. Lines count from the top of the
    /// file.
    pub fn explain(text: &str) -> Report {
        Self::read(text).err().unwrap_or_default()
    }

    /// Reads a file, as `parse` does, and fails with every fault.
    pub fn read(text: &str) -> Result<Self, Report> {
        if text.len() > MAX_BYTES {
            return Err(Error::too_large().into());
        }
        let fences = Fences::find(text)?;
        let (_, data) = data::<T>(text, &fences)?;
        let frontmatter = data.tape.read().map_err(|_| {
            data.explain(T::graph_root().node(), text, &mut Locator::new(text.as_bytes()))
                .or_unexplained("it was refused")
        })?;
        Ok(Self { text: text.to_owned(), fences, frontmatter })
    }

    /// So that no file is ever made that would not open again, with the data that was meant.
    fn read_back(text: &str, frontmatter: &T) -> Result<Self, Error> {
        let file: Self = text.parse()?;
        if file.frontmatter != *frontmatter {
            return Err(Error::unexplained("the YAML would not read back as the same data"));
        }
        Ok(file)
    }
}

impl<T: Contract> FromStr for MarkdownFile<T> {
    type Err = Error;

    /// Fails with the first fault, whose line counts from the top of the file.
    fn from_str(text: &str) -> Result<Self, Error> {
        Self::read(text).map_err(Report::into_first)
    }
}

impl<T> fmt::Display for MarkdownFile<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

fn json(frontmatter: &impl Contract) -> Result<JsonValue, Error> {
    frontmatter.to_json()?.parse()
}

/// The frontmatter as it is written, and what it stands for.
fn data<'a, T: Contract>(
    text: &'a str,
    fences: &Fences,
) -> Result<(Rc<Yaml<'a>>, Data<'a>), Error> {
    let yaml = fences.parse(text, &DIALECT)?;
    let data =
        resolve(&yaml, &DIALECT, T::graph_root().node(), &mut Locator::new(text.as_bytes()))?;
    Ok((yaml, data))
}
