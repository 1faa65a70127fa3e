//! What must hold for any root type in any provider's form.
//!
//! The providers' rules are written out again here, apart from the code that follows them.

use crate::laws::{Root, samples};
use crate::oracle::same;
use agent_contracts_core::ErrorKind;
use agent_contracts_core::fuzz::Scale;
use agent_contracts_core::graph::Applicable;
use agent_contracts_core::json::Segment;
use agent_contracts_core::provider::{Form, Provider, Provider::*};
use proptest::prelude::any_with;
use serde_json::{Value, json};

pub const PROVIDERS: [Provider; 3] = [OpenAi, Anthropic, Gemini];

/// The schema keeps its provider's rules, and each generated value within the depth is written,
/// fits that schema and reads back. Gives whether none lost an undeclared member on the way.
pub fn keeps_its_promises<T: Root>(form: &Form<T>, provider: Provider) -> bool {
    let schema = serde_json::to_value(form.schema()).unwrap();
    assert_eq!(schema["type"], "object");
    let mut audit = Audit { provider, root: &schema, around: Vec::new(), optional: 0, unions: 0 };
    audit.schema(&schema);
    assert!(provider != Anthropic || audit.optional <= 24 && audit.unions <= 16);

    let validator = jsonschema::options().should_validate_formats(true).build(&schema).unwrap();
    let mut is_exact = true;
    for value in samples(any_with::<T>(Scale::default().depth(form.depth().unwrap_or(3))), 60) {
        let answer = match form.write(&value) {
            // Unique items may differ only in members that are left out.
            Err(error) if error.kind() == ErrorKind::RepeatedItem && provider != Gemini => {
                is_exact = false;
                continue;
            }
            written => written.unwrap(),
        };
        assert!(validator.is_valid(&answer.parse().unwrap()), "{provider}: {answer}");
        let again = form.read(&answer).unwrap();
        if again != value {
            is_exact = false;
            let [again, value] = [&again, &value].map(|it| serde_json::to_value(it).unwrap());
            assert!(
                lacks_only_undeclared(&again, &value, &Applicable::root(T::graph_root().node())),
                "{answer}"
            );
            assert_ne!(provider, Gemini, "{answer}");
        }
    }
    is_exact
}

/// Whether `part` is `whole`, but for the undeclared members of objects that declare others.
fn lacks_only_undeclared(part: &Value, whole: &Value, place: &Applicable) -> bool {
    match (part, whole) {
        (Value::Array(part), Value::Array(whole)) => {
            let item = place.enter(Segment::Item(0));
            part.len() == whole.len()
                && part
                    .iter()
                    .zip(whole)
                    .all(|(part, whole)| lacks_only_undeclared(part, whole, &item))
        }
        (Value::Object(part), Value::Object(whole)) => {
            let is_kept = |(name, whole): (&String, _)| match part.get(name) {
                Some(part) => {
                    lacks_only_undeclared(part, whole, &place.enter(Segment::Member(name)))
                }
                None => place.objects().any(|it| {
                    it.object().extra.is_some()
                        && !it.object().members.is_empty()
                        && it.object().member(name).is_none()
                }),
            };
            part.keys().all(|name| whole.contains_key(name)) && whole.iter().all(is_kept)
        }
        _ => same(part, whole),
    }
}

struct Audit<'a> {
    provider: Provider,
    root: &'a Value,
    /// The references that are being followed.
    around: Vec<&'a str>,
    optional: usize,
    unions: usize,
}

impl<'a> Audit<'a> {
    fn schema(&mut self, schema: &'a Value) {
        let (provider, keywords) = (self.provider, schema.as_object().unwrap());
        let common = "type description properties required additionalProperties items anyOf enum $ref $defs format minItems";
        let own = match provider {
            OpenAi => {
                "pattern minimum maximum exclusiveMinimum exclusiveMaximum multipleOf maxItems"
            }
            Anthropic => "pattern",
            _ => "minimum maximum maxItems",
        };
        for keyword in keywords.keys() {
            assert!(
                common.split(' ').chain(own.split(' ')).any(|it| it == keyword),
                "{provider}: {keyword}"
            );
        }
        let others = keywords.keys().filter(|it| *it != "description").count();
        if let Some(reference) = schema["$ref"].as_str() {
            assert!(keywords.len() == 1 || provider == Anthropic && others == 1, "{schema}");
            return self.follow(reference);
        }
        if let Some(branches) = schema["anyOf"].as_array() {
            assert!(others == 1 && !branches.is_empty(), "{schema}");
            return branches.iter().for_each(|branch| self.schema(branch));
        }
        assert!(schema["type"].is_string() || provider == Gemini && others == 0, "{schema}");
        let mut values = schema["enum"].as_array().into_iter().flatten();
        assert!(provider != Gemini || values.all(|it| it.is_string() || it.is_number()));
        assert!(provider != Anthropic || schema["minItems"].as_u64().unwrap_or(0) <= 1);
        match schema["type"].as_str() {
            Some("array") => self.schema(&schema["items"]),
            Some("object") => self.object(schema),
            _ => {}
        }
    }

    fn object(&mut self, schema: &'a Value) {
        let extra = &schema["additionalProperties"];
        assert!(*extra == false || self.provider == Gemini, "{schema}");
        if extra.is_object() {
            self.schema(extra);
        }
        for (name, member) in schema["properties"].as_object().unwrap() {
            let is_required = schema["required"].as_array().unwrap().contains(&json!(name));
            assert!(is_required || self.provider != OpenAi, "{name}");
            let target = member["$ref"].as_str().map_or(member, |it| self.target(it));
            self.optional += usize::from(!is_required);
            self.unions += usize::from(target["anyOf"].is_array());
            self.schema(member);
        }
    }

    fn follow(&mut self, reference: &'a str) {
        if self.around.contains(&reference) {
            return assert_eq!(self.provider, OpenAi, "{reference} is recursive");
        }
        self.around.push(reference);
        self.schema(self.target(reference));
        self.around.pop();
    }

    fn target(&self, reference: &str) -> &'a Value {
        self.root.pointer(&reference[1..]).unwrap()
    }
}
