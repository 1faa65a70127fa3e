//! The options of `sample`, and the lines that they give.

use crate::Failure;
use crate::format::Format;
use agent_contracts::fuzz::{Scale, Wanted};
use agent_contracts::{ErrorKind, JsonValue};
use agent_contracts_core::fuzz::any_near_miss;
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use proptest::strategy::{BoxedStrategy, Strategy};
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use serde::Serialize;

#[derive(Args)]
pub struct Options {
    /// How many to print
    #[arg(long, value_name = "N", default_value_t = 10)]
    count: u64,
    /// The same seed gives the same documents
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Documents that a person would have written, for a fixture, a page of docs or a prompt
    #[arg(long)]
    plain: bool,
    /// Only documents with no lint
    #[arg(long)]
    lint_free: bool,
    /// Fix one value, as in /draft/payment/currency='"EUR"'. A * stands for every item of a list.
    /// May be repeated
    #[arg(long, value_name = "POINTER=JSON", value_parser = pin)]
    pin: Vec<(String, JsonValue)>,
    /// Leave one member out. May be repeated
    #[arg(long, value_name = "POINTER")]
    absent: Vec<String>,
    /// Plant one fault in each, and print objects of pointer, kind and document
    #[arg(long, conflicts_with = "provider")]
    invalid: bool,
    /// Only faults of this kind, such as too_long
    #[arg(long, requires = "invalid", value_parser = kind(), hide_possible_values = true)]
    kind: Option<ErrorKind>,
    /// One document for each constraint, however many that is
    #[arg(long, requires = "invalid")]
    each: bool,
}

type Made<T> = Result<T, Failure>;
type Lines<'a> = Box<dyn Iterator<Item = Made<String>> + 'a>;

impl Options {
    /// Whether they are valid, and what a well-behaved party would send.
    pub fn are_examples(&self) -> bool {
        self.plain && !self.invalid && self.pin.is_empty()
    }
    pub fn lines<'a>(&self, format: &'a Format) -> Made<Lines<'a>> {
        let wanted =
            self.pin.iter().fold(format.wanted(), |it, (pointer, value)| it.pin(pointer, value));
        let wanted = self.absent.iter().fold(wanted, |it, pointer| it.absent(pointer));
        let wanted = self.kind.into_iter().fold(wanted, Wanted::kind);
        let wanted =
            if self.lint_free || self.are_examples() { wanted.lint_free() } else { wanted };
        let depth = format.form.as_ref().and_then(|form| form.depth());
        let wanted = wanted.scale(depth.into_iter().fold(Scale::default(), Scale::depth));
        let wanted = if self.plain { wanted.plain() } else { wanted };
        let is_steered = self.plain
            || self.lint_free
            || self.pin.len() + self.absent.len() > 0
            || self.kind.is_some();
        Ok(match self.invalid {
            _ if self.each => Box::new(wanted.each_near_miss()?.into_iter().map(line)),
            true if is_steered => self.draw(wanted.near_misses()?, line),
            true => self.draw(any_near_miss(format.root(), Scale::default()), line),
            false => self.draw(wanted.values()?, |document| Ok(format.write(&document)?)),
        })
    }

    fn draw<'a, V: std::fmt::Debug + 'static>(
        &self,
        values: BoxedStrategy<V>,
        line: impl Fn(V) -> Made<String> + 'a,
    ) -> Lines<'a> {
        let rng = TestRng::from_seed(RngAlgorithm::ChaCha, &self.seed.to_le_bytes().repeat(4));
        let mut runner = TestRunner::new_with_rng(Config::default(), rng);
        let next =
            move |_| line(values.new_tree(&mut runner).map_err(|it| it.to_string())?.current());
        Box::new((0..self.count).map(next))
    }
}

fn line(value: impl Serialize) -> Made<String> {
    Ok(serde_json::to_string(&value)?)
}

/// Either half may have an `=` in it, so the value starts after the first that JSON follows.
fn pin(text: &str) -> Result<(String, JsonValue), &'static str> {
    let split = |(at, _)| Some((text[..at].to_owned(), text[at + 1..].parse().ok()?));
    (text.match_indices('=').find_map(split))
        .ok_or(r#"expected a pointer, = and JSON; a string needs quotes that the shell leaves, as in /id='"a"'"#)
}

fn kind() -> impl TypedValueParser<Value = ErrorKind> {
    PossibleValuesParser::new(ErrorKind::ALL.iter().map(|kind| kind.as_str()))
        .try_map(|code| serde_json::from_value(code.into()))
}
