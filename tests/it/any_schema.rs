//! The command, on a schema of the user's own.

use crate::cli::run;
use crate::folders::folder;
use serde_json::{Value, json};

const SCHEMA: &str = "\
type: object
required: [name]
properties:
  name: {type: string, maxLength: 3}
  ports: {type: array, items: {$ref: '#/$defs/port'}}
$defs:
  port: {type: object, properties: {number: {type: integer}, open: {type: boolean}}}
";

fn lines(output: &str) -> Vec<Value> {
    output.lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn check_reads_json_and_yaml_and_passes_over_the_schema() {
    let yaml = "\u{feff}name: a\r\n---\r\nname: b\r\nports:\r\n  - number: x\r\n";
    let folder = folder(&[("s.yaml", SCHEMA), ("a.json", "{}"), ("in/b.yml", yaml)]);
    let (status, output) = run(folder.path(), "check s.yaml . --output json", "");
    let found = lines(&output)
        .into_iter()
        .map(|it| json!([it["file"], it["pointer"], it["line"], it["column"]]));
    assert_eq!(
        Vec::from_iter(found),
        [json!(["./a.json", "", 1, 1]), json!(["./in/b.yml", "/ports/0/number", 5, 13])]
    );
    assert_eq!(status, 1);
    assert_eq!(run(folder.path(), "check s.yaml#/$defs/port -", "{}").0, 0);
}

#[test]
fn a_built_in_name_wins_and_a_folder_says_what_it_does_not_run() {
    let folder = folder(&[("gooshi", "true")]);
    assert_eq!(run(folder.path(), "check gooshi -", "{}").0, 1);
    assert_eq!(run(folder.path(), "check ./gooshi -", "{}").0, 0);
    let (status, output) = run(
        ".".as_ref(),
        "check schemas/heartcortex tests/data/samples/heartcortex-staged.json",
        "",
    );
    assert!(
        status == 0
            && output.contains("hand-written rules were not run")
            && output.contains("LastStepIsFinal"),
        "{output}"
    );
}

#[test]
fn samples_are_steered_and_pass_check() {
    let folder = folder(&[("s.yaml", SCHEMA)]);
    let run = |line: &str, input: &str| run(folder.path(), line, input);
    let (_, output) = run(
        "sample s.yaml --pin /ports/*/number=80 --pin /ports/1/open=true --absent /ports/0/open",
        "",
    );
    for document in lines(&output) {
        let ports = document["ports"].as_array().unwrap();
        assert!(
            ports.iter().all(|it| it["number"] == 80)
                && ports[0].get("open").is_none()
                && ports[1]["open"] == true
        );
    }
    assert_eq!((lines(&output).len(), run("check s.yaml --lines -", &output).0), (10, 0));
    assert_eq!(
        run("check s.yaml --lines - --for openai", &run("sample s.yaml --for openai", "").1).0,
        0
    );
    assert!(
        lines(&run("sample s.yaml --invalid --each", "").1)
            .iter()
            .any(|it| it["kind"] == "too_long")
    );
    for refused in
        ["--absent /name", "--absent /ports/0", "--pin /ports/*/number=1 --pin /ports/0/number=2"]
    {
        assert_eq!(run(&format!("sample s.yaml {refused}"), "").0, 2, "{refused}");
    }
    let bundle = run("schema s.yaml", "").1.parse().unwrap();
    assert!(!jsonschema::is_valid(&bundle, &json!({"name": "a", "ports": [1]})));
}

#[test]
fn many_findings_end_with_a_count_for_each_code_and_place() {
    let folder = folder(&[("s.yaml", SCHEMA), ("a.jsonl", &"{\"ports\": [1, 2]}\n".repeat(9))]);
    let end = "     18 error[wrong_type] at /ports/*\n      9 error[missing_member] in the whole document\nchecked 1 file: 27 errors, 0 warnings\n";
    assert!(run(folder.path(), "check s.yaml a.jsonl", "").1.ends_with(end));
}

#[test]
fn lines_that_hold_one_array_are_told_so() {
    let folder = folder(&[
        ("s.yaml", SCHEMA),
        ("a.jsonl", "[\n  {\"name\": \"a\"}\n]\n"),
        ("b.jsonl", "{\n{}\n"),
    ]);
    let found =
        |file| lines(&run(folder.path(), &format!("check s.yaml {file} --output json"), "").1);
    assert!(
        matches!(&found("a.jsonl")[..], [only] if only["message"].as_str().unwrap().contains("one array over several lines"))
    );
    assert_eq!(found("b.jsonl").len(), 2);
}

#[test]
fn types_takes_a_file_a_folder_or_a_format() {
    let folder = folder(&[(
        "s.yaml",
        "{\"type\": \"object\", \"properties\": {\"a\": {\"type\": [\"string\", \"null\"]}}}",
    )]);
    assert!(run(folder.path(), "types s.yaml", "").1.contains("pub a: contracts::Maybe<String>"));
    for own in ["gooshi", "panwrite", "agentguides", "schemas/wtfp"] {
        assert_eq!(run(".".as_ref(), &format!("types {own}"), "").0, 0, "{own}");
    }
}

#[test]
fn each_subcommand_checks_a_discriminator_and_a_size() {
    let api = |word: &str, size: &str| {
        let pet = |more| json!({"type": "object", "required": ["kind"], "properties": more});
        let [cat, dog] = ["Cat", "Dog"].map(|it| format!("#/components/schemas/{it}"));
        let schemas = json!({
            "Cat": pet(json!({"lives": {"type": "integer", "format": size}})),
            "Dog": pet(json!({"at": {"type": "array", "prefixItems": [{"type": "number"}], "minItems": 1, "maxItems": 1}})),
            "Pet": {
                "oneOf": [{"$ref": cat}, {"$ref": dog}],
                "discriminator": {"propertyName": "kind", "mapping": {word: cat, "dog": dog}},
            },
        });
        json!({"openapi": "3.1.0", "components": {"schemas": schemas}}).to_string()
    };
    let folder = folder(&[("a.json", &api("cat", "int32")), ("b.json", &api("kit", "int8"))]);
    let run = |line: &str, input: &str| run(folder.path(), line, input);
    let check = "check a.json#/components/schemas/Pet --lines -";
    let cat = r#"{"kind": "cat", "lives": 3}"#;
    assert_eq!(run(check, cat).0, 0);
    assert_eq!(run(check, r#"{"kind": "cat", "lives": 3000000000}"#).0, 1);
    let (_, output) = run(check, r#"{"kind": "dog", "at": ["1"]}"#);
    assert!(output.contains("/at/0: expected a number, found"), "{output}");
    assert_eq!(run(check, &run("sample a.json#/components/schemas/Pet", "").1).0, 0);

    let (status, output) = run("diff a.json b.json --output json", "");
    let codes = Vec::from_iter(lines(&output).iter().map(|line| line["code"].clone()));
    assert_eq!(
        (status, json!(codes)),
        (1, json!(["out_of_range", "out_of_range", "unknown_value"])),
        "{output}"
    );
}

#[test]
fn diff_has_an_exit_status_for_each_answer() {
    let declared = SCHEMA.replace("properties:\n", "properties:\n  icon: {type: string}\n");
    let files = [
        ("s.yaml", SCHEMA),
        ("less.yaml", &SCHEMA.replace('3', "2")),
        ("more.yaml", &declared),
        ("ip.yaml", "format: ipv4"),
        ("dots.yaml", "pattern: '[.]'"),
    ];
    let folder = folder(&files);
    let run = |line: &str| run(folder.path(), &format!("diff {line}"), "");
    let statuses = [
        "less.yaml s.yaml",
        "s.yaml more.yaml",
        "s.yaml more.yaml --allow newly-declared",
        "ip.yaml dots.yaml",
        "s.yaml none.yaml",
    ];
    assert_eq!(statuses.map(|it| run(it).0), [0, 1, 0, 3, 2]);
    let line = lines(&run("s.yaml less.yaml --output json").1).remove(0);
    assert_eq!(
        json!([line["severity"], line["document"], line["file"], line["line"]]),
        json!(["error", {"name": "aaa"}, "less.yaml", 4])
    );
    assert!(
        run("s.yaml less.yaml --output github").1.starts_with("::error file=less.yaml,line=4,")
    );
    assert!(run("gooshi gooshi").1.contains("hand-written rules cannot be compared"));
}

#[test]
fn diff_says_what_the_rename_changed() {
    let (status, output) = run(".".as_ref(), "diff wtfp panwrite --output json", "");
    let pointers = Vec::from_iter(lines(&output).iter().map(|it| it["pointer"].clone()));
    assert_eq!(
        (status, json!(pointers)),
        (1, json!(["/schema", "/alias", "/surface/skill", "/workflow"]))
    );
}
