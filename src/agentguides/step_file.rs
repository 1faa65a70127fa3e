//! A step as it is stored: Markdown with YAML frontmatter.

use super::Frontmatter;
use super::yaml::{self, Fences};
use crate::{Contract, Error, MAX_BYTES, Report};
use agent_contracts_core::__private::{Model, Reader};
use agent_contracts_core::__private::{Node, Walk};
use std::fmt;
use std::str::FromStr;

/// A step file: YAML frontmatter between two `---` lines, and then a Markdown body.
///
/// Read one with `parse`, and write it with `Display`. It keeps its text, so an unchanged file
/// comes back byte for byte. The [module's docs](super) have an example.
///
/// # How the YAML is read
///
/// As YAML 1.2, anchors and merge keys included, with two changes. `yes`, `no`, `on` and `off` are
/// booleans where the schema wants a boolean, as in the format's own runtime, and are words
/// elsewhere. Digits with a leading zero are a string, since readers disagree on their value.
///
/// The frontmatter may have 100,000 nodes, and its aliases may stand for 10,000 of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StepFile {
    text: String,
    fences: Fences,
    frontmatter: Frontmatter,
}

impl StepFile {
    /// Makes a new file, with members in the schema's order and `\n` line ends.
    ///
    /// # Errors
    ///
    /// If the frontmatter fails [`validate`](Contract::validate), or the file would be past a limit.
    pub fn new(frontmatter: Frontmatter, body: &str) -> Result<Self, Error> {
        Self::render(
            "---\n",
            &frontmatter.to_json()?,
            "\n",
            &["---\n", body].concat(),
            &frontmatter,
        )
    }

    /// The data between the fences. To change it, clone it and call
    /// [`set_frontmatter`](Self::set_frontmatter).
    pub fn frontmatter(&self) -> &Frontmatter {
        &self.frontmatter
    }

    /// All that follows the closing fence's line, exactly as it is.
    pub fn body(&self) -> &str {
        &self.text[self.fences.body..]
    }

    /// Writes the frontmatter anew, in the schema's order, unless it is equal to what is there.
    ///
    /// The body, the line ends, and the comments above the first key stay. **Other comments are
    /// lost**, as are anchors and the style of quotes. Unknown top-level keys are in
    /// [`Frontmatter::extra`], and are written after `step`.
    ///
    /// # Errors
    ///
    /// Those of [`new`](Self::new). The file is then unchanged.
    pub fn set_frontmatter(&mut self, frontmatter: Frontmatter) -> Result<(), Error> {
        let json = frontmatter.to_json()?;
        if frontmatter != self.frontmatter {
            let (head, tail) = (self.fences.head(&self.text), &self.text[self.fences.yaml.end..]);
            *self =
                Self::render(head, &json, self.fences.line_end(&self.text), tail, &frontmatter)?;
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

    pub(crate) fn read(text: &str) -> Result<Self, Report> {
        if text.len() > MAX_BYTES {
            return Err(Error::too_large().into());
        }
        let fences = Fences::find(text)?;
        let tree = yaml::read(text, fences.yaml.clone())?;
        let report = Walk::with_hint(&yaml::hint).report(Frontmatter::SHAPE, &tree, Some(text));
        if !report.is_empty() {
            return Err(report);
        }
        yaml::check_merges(text, fences.yaml.clone())?;
        let frontmatter = Reader::read(&tree).map_err(Error::unexplained)?;
        Ok(Self { text: text.to_owned(), fences, frontmatter })
    }

    /// The text, and its frontmatter with positions, for finding what a pointer names.
    pub(crate) fn source(&self) -> (&str, Option<Node<'_>>) {
        (&self.text, yaml::read(&self.text, self.fences.yaml.clone()).ok())
    }

    /// Reads back what it writes, so that no file is ever made that would not open again.
    fn render(
        head: &str,
        json: &str,
        line_end: &str,
        tail: &str,
        frontmatter: &Frontmatter,
    ) -> Result<Self, Error> {
        let yaml = yaml::write(json)?.replace('\n', line_end);
        let file: Self = [head, &yaml, tail].concat().parse()?;
        if file.frontmatter != *frontmatter {
            return Err(Error::unexplained("the YAML would not read back as the same data"));
        }
        Ok(file)
    }
}

impl FromStr for StepFile {
    type Err = Error;

    /// Fails with the first fault, whose line counts from the top of the file.
    fn from_str(text: &str) -> Result<Self, Error> {
        Self::read(text).map_err(Report::into_first)
    }
}

impl fmt::Display for StepFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
