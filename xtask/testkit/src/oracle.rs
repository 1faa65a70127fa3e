//! The second opinion: the `jsonschema` crate on the owners' files, and the one rule in prose.

use jsonschema::json::Json;
use jsonschema::{Registry, Retrieve, ValidationOptions, Validator};
use serde_json::{Value, json};
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub struct Oracle {
    validator: Validator,
    has_prose_rule: bool,
}

impl Oracle {
    /// For the root type `root` of the format in `folder`.
    pub fn new(folder: &Path, root: &str) -> Self {
        Self { validator: validator(folder, root), has_prose_rule: folder.ends_with("heartcortex") }
    }

    pub fn accepts(&self, document: &Value) -> bool {
        let last = document["steps"].as_array().and_then(|steps| steps.last());
        let is_final = |step: &Value| same(&step["arguments"], &document["arguments"]);
        self.schema_accepts(document) && (!self.has_prose_rule || last.is_none_or(is_final))
    }

    /// The pointers to the values that the schema refuses, those inside a union's branches
    /// included.
    pub fn faults(&self, document: &Value) -> Vec<String> {
        let evaluation = self.validator.evaluate(document);
        evaluation.iter_errors().map(|error| error.instance_location.to_string()).collect()
    }

    pub fn schema_accepts(&self, document: &Value) -> bool {
        self.validator.is_valid(document)
    }
}

/// The folder of one of our formats.
pub fn schemas(format: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../schemas").join(format)
}

pub fn validator<F: Json>(folder: &Path, root: &str) -> Validator<F> {
    let config = read(&folder.join("format.json"));
    let mut registry = Registry::new();
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if path.extension().is_some_and(|it| it == "json") && !path.ends_with("format.json") {
            let uri = format!("https://schemas.test/{}", path.file_name().unwrap().display());
            registry = registry.add(uri, read(&path)).unwrap();
        }
    }
    let (file, place) =
        (config["schema"].as_str().unwrap(), config["roots"][root].as_str().unwrap());
    let schema = json!({ "$ref": format!("https://schemas.test/{file}{place}") });
    let registry = registry.prepare().unwrap();
    options_for().with_registry(&registry).build(&schema).unwrap()
}

/// With formats checked.
pub fn options<'a>() -> ValidationOptions<'a> {
    options_for()
}

pub fn options_for<'a, F: Json>() -> ValidationOptions<'a, Arc<dyn Retrieve>, F> {
    // The crate takes only what is valid with the `u` flag, which the format does not ask for.
    let is_regex =
        |it: &str| ["", "u"].iter().any(|flags| regress::Regex::with_flags(it, *flags).is_ok());
    jsonschema::options_for::<F>().should_validate_formats(true).with_format("regex", is_regex)
}

/// JSON Schema's equality, as the `jsonschema` crate has it.
pub fn same(left: &Value, right: &Value) -> bool {
    left == right || jsonschema::is_valid(&json!({ "const": left }), right)
}

pub fn read(path: &Path) -> Value {
    serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
}
