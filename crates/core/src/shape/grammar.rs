//! The standard formats that our own five do not use. Their checks cannot run at compile time.

/// A format, and all that is needed to check it, to describe it and to make test values of it.
#[derive(Debug)]
pub struct Grammar {
    pub keyword: &'static str,
    pub words: &'static str,
    pub accepts: fn(&str) -> bool,
    /// Valid texts, plainest first, once each `_` is a few letters and each `9` a few digits.
    pub samples: &'static [&'static str],
    pub malformed: [&'static str; 3],
}

impl PartialEq for Grammar {
    fn eq(&self, other: &Self) -> bool {
        self.keyword == other.keyword
    }
}
