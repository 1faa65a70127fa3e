//! The formats by name, each with its root type erased.

use super::form::{self, AnyForm};
use super::sample::{Lines, Made, Options};
use crate::agentguides::StepFile;
use crate::provider::Provider;
use crate::{
    Contract, Error, Lint, Report, agentguides, aispel, gooshi, heartcortex, panwrite, wtfp,
};
use agent_contracts_core::__private::{Object, Shape};
use clap::ValueEnum;
use clap::builder::PossibleValue;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::de::IgnoredAny;
use std::collections::HashMap;

const FORMATS: &[Format] = &[
    Format::of::<gooshi::Proposal>("gooshi"),
    Format::of::<heartcortex::Proposal>("heartcortex"),
    Format::of::<panwrite::Action>("panwrite"),
    Format::of::<wtfp::Action>("wtfp"),
    Format::of::<aispel::Request>("aispel-request"),
    Format::of::<aispel::Response>("aispel-response"),
    Format::of::<agentguides::Frontmatter>("agentguides"),
];

#[derive(Clone, Copy)]
pub struct Format {
    pub name: &'static str,
    shape: &'static Shape,
    check: fn(&str) -> Result<Vec<Lint>, Report>,
    is_valid: fn(&str) -> bool,
    lines: fn(&Options, Option<AnyForm>) -> Made<Lines>,
    schema: fn(SchemaGenerator) -> Schema,
    form: fn(Provider, Option<usize>) -> Result<AnyForm, Error>,
    is_json_only: bool,
}

impl Format {
    const fn of<T: Contract + JsonSchema>(name: &'static str) -> Self {
        Self {
            name,
            shape: T::SHAPE,
            check: |text| {
                agent_contracts_core::__private::read::<T>(text.as_bytes()).map(|it| it.lints())
            },
            is_valid: |text| T::explain(text).is_empty(),
            lines: Options::lines::<T>,
            schema: SchemaGenerator::into_root_schema_for::<T>,
            form: form::make::<T>,
            is_json_only: false,
        }
    }

    /// The lints of a valid JSON document, or the faults of one that is not.
    pub fn check(self, text: &str) -> Result<Vec<Lint>, Report> {
        (self.check)(text)
    }

    /// Another format that a text is valid in.
    pub fn other(self, text: &str) -> Option<Self> {
        let mut others = FORMATS.iter().copied().filter(|it| it.name != self.name);
        let Ok(names) = serde_json::from_str::<HashMap<String, IgnoredAny>>(text) else {
            return others.find(|it| it.has_step_files() && StepFile::read(text).is_ok());
        };
        // The names at the top rule most out, and so spare building what an open format would keep.
        let has_names = |object: &Object| {
            object.members.iter().all(|it| !it.required || names.contains_key(it.name))
        };
        others.find(|it| it.shape.objects().iter().any(has_names) && (it.is_valid)(text))
    }

    pub fn has_step_files(self) -> bool {
        self.name == "agentguides" && !self.is_json_only
    }

    /// The same format without its step files, which no answer can be.
    pub fn json_only(self) -> Self {
        Self { is_json_only: true, ..self }
    }

    pub fn form(self, provider: Provider, depth: Option<usize>) -> Result<AnyForm, Error> {
        (self.form)(provider, depth)
    }

    pub fn has_private_members(self) -> bool {
        self.shape.has_private_members()
    }

    pub fn samples(self, options: &Options, form: Option<AnyForm>) -> Made<Lines> {
        (self.lines)(options, form)
    }

    pub fn schema(self) -> Schema {
        (self.schema)(SchemaGenerator::default())
    }
}

impl ValueEnum for Format {
    fn value_variants<'a>() -> &'a [Self] {
        FORMATS
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name))
    }
}
