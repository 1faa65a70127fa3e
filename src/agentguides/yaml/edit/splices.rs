//! Changes to a text, gathered so that offsets stay true until all are made.

use std::ops::Range;

pub struct Splices<'a> {
    pub text: &'a str,
    pub line_end: &'static str,
    list: Vec<(Range<usize>, String)>,
}

/// What becomes of a collection's children. At least one is kept or added.
pub struct Lineup {
    pub is_removed: Vec<bool>,
    /// The texts of the new children before each old one, and then of those after the last.
    pub added: Vec<Vec<String>>,
}

impl<'a> Splices<'a> {
    pub fn new(text: &'a str, line_end: &'static str) -> Self {
        Self { text, line_end, list: Vec::new() }
    }

    pub fn replace(&mut self, range: Range<usize>, text: impl Into<String>) {
        self.list.push((range, text.into()));
    }

    /// Texts that are inserted at one offset keep their order.
    pub fn insert(&mut self, offset: usize, text: impl Into<String>) {
        self.replace(offset..offset, text);
    }

    /// Ranges that are erased may overlap.
    pub fn erase(&mut self, range: Range<usize>) {
        self.replace(range, "");
    }

    pub fn finish(mut self) -> String {
        self.list.sort_by_key(|(range, _)| (range.start, range.end));
        let (mut out, mut done) = (String::with_capacity(self.text.len()), 0);
        for (range, text) in &self.list {
            out.extend([&self.text[done..range.start.max(done)], text]);
            done = done.max(range.end);
        }
        out + &self.text[done..]
    }
}

impl Lineup {
    pub fn keep(children: usize) -> Self {
        Self { is_removed: vec![false; children], added: vec![Vec::new(); children + 1] }
    }

    pub fn keeps_all(&self) -> bool {
        !self.is_removed.contains(&true) && self.added.iter().all(Vec::is_empty)
    }
}
