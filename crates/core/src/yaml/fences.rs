//! Where a file's frontmatter starts and ends.

use super::dialect::Dialect;
use super::lines::lines;
use super::parse::parse;
use super::tree::Yaml;
use crate::error::{Error, ErrorKind};
use crate::json::{Locator, unmarked};
use std::ops::Range;
use std::rc::Rc;

/// Byte offsets into a file's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fences {
    /// The lines between the fences.
    pub yaml: Range<usize>,
    /// The start of the line after the closing fence.
    pub body: usize,
}

impl Fences {
    /// Blank lines may come first, and a fence may be longer.
    pub fn find(text: &str) -> Result<Self, Error> {
        let is_fence = |line: &str| {
            let line = line.trim_end();
            line.len() >= 3 && line.bytes().all(|byte| byte == b'-')
        };
        let fault = |offset, expected, found| {
            let location = Locator::new(text.as_bytes()).at(offset);
            Error::new(ErrorKind::Syntax, expected, found).with_location(Some(location))
        };
        let start = text.len() - unmarked(text).len();
        let mut lines = lines(text, start).skip_while(|(_, line)| line.trim().is_empty());
        let (opening, first) = lines.next().unwrap_or_default();
        if !is_fence(first) {
            let found = if first.starts_with("```") {
                "a Markdown code fence; remove it"
            } else {
                "no frontmatter"
            };
            return Err(fault(0, "a first line of --- that opens YAML frontmatter", found));
        }
        let Some((closing, _)) = lines.find(|(_, line)| is_fence(line)) else {
            let expected = "a line of --- that closes this frontmatter";
            return Err(fault(opening.start, expected, "the end of the file"));
        };
        Ok(Self { yaml: opening.end..closing.start, body: closing.end })
    }

    /// What is between them, as it is written.
    pub fn parse<'a>(&self, text: &'a str, dialect: &Dialect) -> Result<Rc<Yaml<'a>>, Error> {
        parse(text, self.yaml.clone(), dialect)
    }

    /// The file up to its first key: the opening fence, and any comments below it.
    pub fn head<'a>(&self, text: &'a str) -> &'a str {
        let is_data = |line: &str| !line.trim().is_empty() && !line.trim_start().starts_with('#');
        let first = lines(text, self.yaml.start).find(|(_, line)| is_data(line));
        &text[..first.map_or(self.yaml.start, |(range, _)| range.start)]
    }

    /// How the opening fence's line ends.
    pub fn line_end(&self, text: &str) -> &'static str {
        let opening = &text[..self.yaml.start];
        ["\r\n", "\r"].into_iter().find(|end| opening.ends_with(end)).unwrap_or("\n")
    }
}
