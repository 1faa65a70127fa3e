//! The patterns that no small automaton can hold, on fancy-regex and within a budget.

use super::NoVerdict;
use fancy_regex::{Regex, RegexBuilder};
use std::borrow::Cow;
use std::sync::OnceLock;

/// A text may take this many steps back for each of its bytes.
const STEPS_PER_BYTE: usize = 256;
/// A step can look at the whole text, so steps times bytes may come to this.
const MOST_WORK: usize = 1 << 30;
const MOST_MEMORY: usize = 32 << 20;

/// A pattern in fancy-regex's own syntax.
pub struct Backtracking {
    syntax: Cow<'static, str>,
    /// A regex has one budget for life, so there is one for texts of up to 64 bytes, one for four
    /// times that, and so on.
    by_length: [OnceLock<Option<Regex>>; 10],
}

impl Backtracking {
    /// One for generated code, whose syntax the front end has checked.
    pub const fn checked(syntax: &'static str) -> Self {
        Self { syntax: Cow::Borrowed(syntax), by_length: [const { OnceLock::new() }; _] }
    }

    /// Compiles it now, from fancy-regex's syntax.
    pub fn new(syntax: String) -> Result<Self, String> {
        let this = Self { syntax: syntax.into(), by_length: Default::default() };
        let regex = this.compile(0).map_err(|error| error.to_string())?;
        this.by_length[0].get_or_init(|| Some(regex));
        Ok(this)
    }

    /// Whether it matches anywhere in the text.
    pub fn matches(&self, text: &str) -> Result<bool, NoVerdict> {
        let mut tiers = 0..self.by_length.len();
        let tier = tiers.find(|tier| text.len() <= longest(*tier)).ok_or(NoVerdict::Budget)?;
        let regex = self.by_length[tier].get_or_init(|| self.compile(tier).ok());
        regex.as_ref().ok_or(NoVerdict::Engine)?.is_match(text).map_err(|_| NoVerdict::Budget)
    }

    fn compile(&self, tier: usize) -> Result<Regex, fancy_regex::Error> {
        let steps = longest(tier).saturating_mul(STEPS_PER_BYTE).min(MOST_WORK / longest(tier));
        RegexBuilder::new(&self.syntax)
            .backtrack_limit(steps)
            .delegate_size_limit(MOST_MEMORY)
            .build()
    }
}

fn longest(tier: usize) -> usize {
    64 << (2 * tier)
}
