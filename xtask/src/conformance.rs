//! Runs the official JSON Schema test suite through the generator and the compiler.

use crate::Result;
use crate::codegen::{self, Folder};
use crate::scratch::Scratch;
use quote::{format_ident, quote};
use serde::Deserialize;
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Each test's data is the one member of this struct, so that a generated type reads even a scalar.
const CONFIG: &str = r##"{"schema": "wrapper.json", "roots": {"Wrapper": "#"}}"##;

#[derive(Deserialize)]
struct Group {
    description: String,
    schema: Value,
    tests: Vec<Example>,
}

#[derive(Deserialize)]
struct Example {
    description: String,
    data: Value,
    valid: bool,
}

struct Test {
    keyword: String,
    name: String,
    example: Example,
    /// The index of its generated module, or what became of it instead.
    module: Result<usize, Outcome>,
}

#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Right,
    Wrong,
    Refused,
}

pub fn run(suite: &Path) -> Result {
    let mut modules = Vec::new();
    let mut tests = Vec::new();
    for (keyword, groups) in read(suite, "")? {
        for Group { description, schema, tests: examples } in groups {
            for example in examples {
                let module = generate(&schema, &example.data).map(|code| {
                    modules.iter().position(|known| *known == code).unwrap_or_else(|| {
                        modules.push(code);
                        modules.len() - 1
                    })
                });
                let name = format!("{description}: {}", example.description);
                tests.push(Test { keyword: keyword.clone(), name, example, module });
            }
        }
    }
    let scratch = Scratch::new()?;
    let compiled = compile(&scratch, &modules)?;
    report(&tests, &judge(&scratch, &compiled, &tests)?)
}

/// The groups of each file in or below a folder, by the file's path without its extension.
fn read(folder: &Path, prefix: &str) -> Result<BTreeMap<String, Vec<Group>>> {
    let mut files = BTreeMap::new();
    for entry in folder.read_dir().map_err(|error| format!("{}: {error}", folder.display()))? {
        let path = entry?.path();
        let name = format!("{prefix}{}", path.file_stem().unwrap_or_default().display());
        if path.is_dir() {
            files.extend(read(&path, &format!("{name}/"))?);
        } else if path.extension().is_some_and(|extension| extension == "json") {
            let groups = serde_json::from_slice(&fs::read(&path)?);
            files.insert(name, groups.map_err(|error| format!("{}: {error}", path.display()))?);
        }
    }
    Ok(files)
}

fn generate(schema: &Value, data: &Value) -> Result<String, Outcome> {
    // Narrowing from outside leaves the meaning of `"$ref": "#"` alone.
    let mut value = json!({ "$ref": "under-test.json" });
    if schema.get("type").is_none() {
        value["type"] = json!(match data {
            Value::Null => "null",
            Value::Bool(_) => "boolean",
            Value::Number(_) => "number",
            Value::String(_) => "string",
            Value::Array(_) => "array",
            Value::Object(_) => "object",
        });
    }
    let wrapper = json!({
        "type": "object",
        "properties": { "value": value },
        "required": ["value"],
        "additionalProperties": false,
    });
    let files = [
        ("format.json", CONFIG.to_owned()),
        ("wrapper.json", wrapper.to_string()),
        ("under-test.json", schema.to_string()),
    ];
    let folder = Folder {
        name: "suite".into(),
        files: files.map(|(name, text)| (name.into(), text)).into(),
    };
    match std::panic::catch_unwind(|| codegen::generate(&folder)) {
        Ok(Ok(module)) => Ok(module.code),
        Ok(Err(_)) => Err(Outcome::Refused),
        Err(_) => Err(Outcome::Wrong),
    }
}

/// Builds the judge with as many of the modules as compile, and gives their indices.
fn compile(scratch: &Scratch, modules: &[String]) -> Result<BTreeSet<usize>> {
    for (index, code) in modules.iter().enumerate() {
        scratch.write(format!("src/suite/m{index}.rs"), code)?;
    }
    scratch.write("src/bin/judge.rs", include_str!("conformance/judge.rs"))?;
    let mut kept = BTreeSet::from_iter(0..modules.len());
    loop {
        let names = Vec::from_iter(kept.iter().map(|index| format_ident!("m{index}")));
        scratch.extend_library(quote! {
            #[allow(missing_docs)]
            pub mod suite {
                #(pub mod #names; impl crate::Contract for #names::Wrapper {})*
            }
        })?;
        let judges =
            quote!([#((#kept, judge::<agent_contracts::suite::#names::Wrapper> as Judge)),*]);
        scratch.write("src/bin/judges.in", judges.to_string())?;
        let build = scratch
            .cargo()
            .args(["build", "--bin", "judge", "--message-format", "short"])
            .output()?;
        if build.status.success() {
            return Ok(kept);
        }
        let log = String::from_utf8_lossy(&build.stderr).replace('\\', "/");
        let errors = Vec::from_iter(log.lines().filter(|line| line.contains(": error")));
        errors.iter().for_each(|error| eprintln!("{error}"));
        let before = kept.len();
        kept.retain(|index| {
            !errors.iter().any(|it| it.starts_with(&format!("src/suite/m{index}.rs")))
        });
        if kept.len() == before {
            return Err(log.into());
        }
    }
}

fn judge(scratch: &Scratch, compiled: &BTreeSet<usize>, tests: &[Test]) -> Result<Vec<Outcome>> {
    let questions = tests.iter().map(|test| {
        let module = test.module.ok().filter(|index| compiled.contains(index));
        (module, json!({ "value": test.example.data }).to_string())
    });
    scratch.write("questions.json", serde_json::to_string(&Vec::from_iter(questions))?)?;
    crate::run(scratch.cargo().args(["run", "--quiet", "--bin", "judge"]))?;
    let verdicts: Vec<Option<bool>> =
        serde_json::from_slice(&fs::read(scratch.path().join("verdicts.json"))?)?;
    let outcome = |(test, verdict): (&Test, _)| match test.module {
        Err(outcome) => outcome,
        Ok(_) if verdict == Some(test.example.valid) => Outcome::Right,
        Ok(_) => Outcome::Wrong,
    };
    Ok(tests.iter().zip(verdicts).map(outcome).collect())
}

fn report(tests: &[Test], outcomes: &[Outcome]) -> Result {
    let mut table = BTreeMap::<_, [usize; 3]>::new();
    let mut total = [0; 3];
    for (test, &outcome) in tests.iter().zip(outcomes) {
        table.entry(&test.keyword).or_default()[outcome as usize] += 1;
        total[outcome as usize] += 1;
        if outcome == Outcome::Wrong {
            eprintln!("wrong: {}: {}", test.keyword, test.name);
        }
    }
    println!("{:<32}{:>8}{:>8}{:>8}", "keyword", "right", "wrong", "refused");
    for (keyword, [right, wrong, refused]) in table {
        println!("{keyword:<32}{right:>8}{wrong:>8}{refused:>8}");
    }
    let [right, wrong, refused] = total;
    println!("{right} right, {wrong} wrong, {refused} refused");
    if wrong == 0 { Ok(()) } else { Err("some tests got the wrong verdict".into()) }
}
