//! The options of `sample`, and the lines that they give.

use super::form::AnyForm;
use crate::fuzz::{Scale, Wanted, near_miss};
use crate::{Contract, ErrorKind, JsonValue};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use proptest::strategy::{BoxedStrategy, Strategy};
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use serde::Serialize;
use std::error::Error;

#[derive(Args)]
pub struct Options {
    /// How many to print
    #[arg(long, value_name = "N", default_value_t = 10)]
    count: u64,
    /// The same seed gives the same documents
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Only documents with no lint
    #[arg(long)]
    lint_free: bool,
    /// Fix one value, as in /draft/payment/currency='"EUR"'. May be repeated
    #[arg(long, value_name = "POINTER=JSON", value_parser = pin)]
    pin: Vec<(String, JsonValue)>,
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

pub type Made<T> = Result<T, Box<dyn Error>>;
pub type Lines = Box<dyn Iterator<Item = Made<String>>>;

impl Options {
    pub fn lines<T: Contract>(&self, form: Option<AnyForm>) -> Made<Lines> {
        let pin = |wanted: Wanted<T>, (pointer, value): &(String, _)| wanted.pin(pointer, value);
        let mut wanted = self.pin.iter().fold(Wanted::new(), pin);
        if self.lint_free {
            wanted = wanted.lint_free();
        }
        if let Some(kind) = self.kind {
            wanted = wanted.kind(kind);
        }
        if let Some(form) = form {
            let scale = form.depth().map_or(Scale::default(), |it| Scale::default().depth(it));
            return Ok(
                self.draw(wanted.scale(scale).values()?, move |it| Ok(form.answer(&line(it)?)?))
            );
        }
        let is_steered = self.lint_free || !self.pin.is_empty() || self.kind.is_some();
        Ok(match self.invalid {
            _ if self.each => Box::new(wanted.each_near_miss()?.into_iter().map(line)),
            true if is_steered => self.draw(wanted.near_misses()?, line),
            true => self.draw(near_miss::<T>(), line),
            false => self.draw(wanted.values()?, line),
        })
    }

    fn draw<V: std::fmt::Debug + 'static>(
        &self,
        values: BoxedStrategy<V>,
        line: impl Fn(V) -> Made<String> + 'static,
    ) -> Lines {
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
    let split =
        |(at, _)| Some((text[..at].to_owned(), serde_json::from_str(&text[at + 1..]).ok()?));
    (text.match_indices('=').find_map(split))
        .ok_or(r#"expected a pointer, = and JSON; a string needs quotes that the shell leaves, as in /id='"a"'"#)
}

fn kind() -> impl TypedValueParser<Value = ErrorKind> {
    PossibleValuesParser::new(ErrorKind::ALL.iter().map(|kind| kind.as_str()))
        .try_map(|code| serde_json::from_value(code.into()))
}
