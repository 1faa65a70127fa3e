//! The formats that are built in, each with its root type erased.

use agent_contracts::agentguides::StepFile;
use agent_contracts::{Contract, Error, JsonValue, Lint, Report};
use agent_contracts::{agentguides, aispel, gooshi, heartcortex, panwrite, wtfp};
use agent_contracts_core::fuzz::{Unlint, unlint};
use agent_contracts_core::graph::Root;
use agent_contracts_schema::Source;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::de::IgnoredAny;
use std::collections::HashMap;

/// The path and the text of each file of a folder of `schemas/`.
macro_rules! files {
    ($folder:literal: $($file:literal),*) => {
        &[files!(@ $folder, "format.json"), $(files!(@ $folder, $file)),*]
    };
    (@ $folder:literal, $file:literal) => {
        (concat!($folder, "/", $file), include_str!(concat!("../../../schemas/", $folder, "/", $file)))
    };
}

type Files = &'static [(&'static str, &'static str)];

const AISPEL: Files = files!("aispel": "rule-evaluation-v1.schema.json");

pub const ALL: &[Own] = &[
    Own::of::<gooshi::Proposal>(
        "gooshi",
        "Proposal",
        files!("gooshi": "trigger-draft-proposal-v1.schema.json"),
    ),
    Own::of::<heartcortex::Proposal>(
        "heartcortex",
        "Proposal",
        files!("heartcortex": "proposal.schema.json", "common.schema.json"),
    ),
    Own::of::<panwrite::Action>("panwrite", "Action", files!("panwrite": "action.schema.json")),
    Own::of::<wtfp::Action>("wtfp", "Action", files!("wtfp": "action.schema.json")),
    Own::of::<aispel::Request>("aispel-request", "Request", AISPEL),
    Own::of::<aispel::Response>("aispel-response", "Response", AISPEL),
    Own::of::<agentguides::Frontmatter>(
        "agentguides",
        "Frontmatter",
        files!("agentguides": "step.schema.json"),
    ),
];

pub struct Own {
    pub name: &'static str,
    pub root: fn() -> Root,
    /// The lints of a valid JSON document, or the faults of one that is not.
    pub check: fn(&str) -> Result<Vec<Lint>, Report>,
    pub lints: fn(&JsonValue) -> Vec<Lint>,
    pub unlint: Unlint,
    /// With its members in the schema's order.
    pub write: fn(&JsonValue) -> Result<String, Error>,
    pub schema: fn(SchemaGenerator) -> Schema,
    root_name: &'static str,
    files: Files,
}

impl Own {
    const fn of<T: Contract + JsonSchema>(
        name: &'static str,
        root_name: &'static str,
        files: Files,
    ) -> Self {
        Self {
            name,
            root: T::graph_root,
            check: |text| T::read(text).map(|it| it.lints()),
            lints: |value| typed::<T>(value).map(|it| it.lints()).unwrap_or_default(),
            unlint: unlint::<T>,
            write: |value| typed::<T>(value)?.to_json(),
            schema: SchemaGenerator::into_root_schema_for::<T>,
            root_name,
            files,
        }
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        ALL.iter().find(|it| it.name == name)
    }

    pub fn source(&self) -> Source {
        Source::given(self.files.iter().copied()).part(self.root_name)
    }

    pub fn has_step_files(&self) -> bool {
        self.name == "agentguides"
    }

    /// Another format that a text is valid in.
    pub fn other(&self, text: &str) -> Option<&'static Self> {
        let mut others = ALL.iter().filter(|it| it.name != self.name);
        let Ok(names) = serde_json::from_str::<HashMap<String, IgnoredAny>>(text) else {
            return others.find(|it| it.has_step_files() && StepFile::read(text).is_ok());
        };
        // The names at the top rule most out, and so spare reading all of a large text.
        others.find(|other| {
            let root = (other.root)();
            let mut objects = root.node().objects().map(|it| it.object());
            objects.any(|it| it.required().all(|member| names.contains_key(&member.name)))
                && root.node().check(text.as_bytes()).is_empty()
        })
    }
}

fn typed<T: Contract>(value: &JsonValue) -> Result<T, Error> {
    T::from_json(value.to_string())
}
