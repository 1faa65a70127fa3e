//! `--for`: a format in the form that one provider's structured output takes.

use crate::provider::{Form, Provider, Schema};
use crate::{Contract, Error, Lint, Report};
use clap::builder::{PossibleValuesParser, TypedValueParser};

#[derive(clap::Args)]
pub struct FormOptions {
    /// Use the form that this provider's structured output takes
    #[arg(long = "for", value_name = "PROVIDER", value_parser = provider())]
    pub provider: Option<Provider>,
    /// How many times a type may nest inside itself, where the provider allows no recursion
    /// [default: the most that fits, up to 3]
    #[arg(long, value_name = "N", requires = "provider")]
    pub depth: Option<usize>,
}

/// A [`Form`] with its root type erased.
pub type AnyForm = Box<dyn Erased>;

pub trait Erased {
    fn schema(&self) -> &Schema;

    fn depth(&self) -> Option<usize>;

    /// The lints of a valid answer, or the faults of one that is not.
    fn check(&self, answer: &str) -> Result<Vec<Lint>, Report>;

    /// The answer that stands for a document.
    fn answer(&self, document: &str) -> Result<String, Error>;
}

pub fn make<T: Contract>(provider: Provider, depth: Option<usize>) -> Result<AnyForm, Error> {
    Ok(Box::new(match depth {
        Some(depth) => Form::<T>::with_depth(provider, depth)?,
        None => Form::new(provider)?,
    }))
}

impl<T: Contract> Erased for Form<T> {
    fn schema(&self) -> &Schema {
        self.schema()
    }

    fn depth(&self) -> Option<usize> {
        self.depth()
    }

    fn check(&self, answer: &str) -> Result<Vec<Lint>, Report> {
        self.lints(answer)
    }

    fn answer(&self, document: &str) -> Result<String, Error> {
        self.write(&T::from_json(document)?)
    }
}

fn provider() -> impl TypedValueParser<Value = Provider> {
    PossibleValuesParser::new(["openai", "anthropic", "gemini"]).map(|name| match &*name {
        "openai" => Provider::OpenAi,
        "anthropic" => Provider::Anthropic,
        _ => Provider::Gemini,
    })
}
