//! What goes into one of our formats comes out, digit for digit.

use crate::support::sample_text;
use agent_contracts::{
    Contract, ErrorKind, JsonObject, Number, gooshi, heartcortex::Proposal, lit,
};

const DATA: &str =
    r#"{"z":89014103211118510720,"price":1.10,"a":[19.999999999999999999,-0,1E+400]}"#;

/// The sample with these `arguments`, and with others for its last step.
fn staged(arguments: &str, last: &str) -> String {
    let mut json: JsonObject = sample_text("heartcortex-staged").parse().unwrap();
    json.set("/arguments", arguments.parse::<JsonObject>().unwrap()).unwrap();
    json.set("/steps/2/arguments", last.parse::<JsonObject>().unwrap()).unwrap();
    json.to_string()
}

#[test]
fn free_form_data_keeps_its_digits_and_its_order_by_every_way_of_reading() {
    let text = staged(DATA, DATA);
    let ways = [
        Proposal::from_json(&text).unwrap(),
        serde_json::from_str(&text).unwrap(),
        serde_json::from_slice(text.as_bytes()).unwrap(),
        serde_json::from_reader(text.as_bytes()).unwrap(),
        serde_json::from_str::<Vec<Proposal>>(&format!("[{text}]")).unwrap().remove(0),
    ];
    for proposal in ways {
        let compact = [proposal.to_json().unwrap(), serde_json::to_string(&proposal).unwrap()];
        assert!(compact.iter().all(|json| json.matches(DATA).count() == 2), "{compact:?}");
        assert!(proposal.to_json_pretty().unwrap().contains("\"price\": 1.10,\n"));
        assert_eq!(proposal.redacted().unwrap()["arguments"].to_string(), DATA);
    }
}

#[test]
fn the_last_step_must_equal_the_arguments_in_every_digit() {
    let read = |last| Proposal::from_json(staged(r#"{"id":89014103211118510720,"b":1}"#, last));
    assert!(read(r#"{"b":1.0,"id":8.901410321111851072e19}"#).is_ok());
    assert_eq!(read(r#"{"id":89014103211118510721,"b":1}"#).unwrap_err().kind(), ErrorKind::Rule);
}

#[test]
fn a_typed_number_keeps_its_spelling_and_an_integer_must_be_whole() {
    let text = sample_text("gooshi-quota");
    let read = |from, to| gooshi::Proposal::from_json(text.replace(from, to));
    assert!(
        read(r#""freeUnits": 10"#, r#""freeUnits": 10.50"#)
            .unwrap()
            .to_json()
            .unwrap()
            .contains(":10.50")
    );
    assert_eq!(
        read(r#""freeUnits": 10"#, r#""freeUnits": -1e-400"#).unwrap_err().kind(),
        ErrorKind::OutOfRange
    );
    assert_eq!(read("250", "0.99999999999999999999").unwrap_err().kind(), ErrorKind::WrongType);
    assert_eq!(read("250", "0.025e4").unwrap().draft.payment.amount_minor(), 250);
}

#[test]
fn a_value_never_gets_a_rounded_number() {
    let proposal = Proposal::from_json(staged(DATA, DATA)).unwrap();
    let error = serde_json::to_value(&proposal).unwrap_err().to_string();
    assert!(error.starts_with("/arguments/z: expected a number that a 64-bit"), "{error}");
    assert_eq!(proposal.arguments.to_value().unwrap_err().pointer(), "/z");
    assert_eq!(proposal.arguments["price"].to_value().unwrap(), 1.1);
    assert_eq!(proposal.arguments["a"].to_value_lossy(), serde_json::json!([20.0, -0.0, f64::MAX]));
}

#[test]
fn a_literal_has_the_digits_that_it_is_written_with() {
    let numbers: [Number; 5] = [
        lit!(1.10),
        lit!(-19.999_999_999_999_999_999),
        lit!(2.),
        lit!(0x10),
        lit!(89014103211118510720),
    ];
    assert_eq!(
        numbers.clone().map(|it| it.to_string()),
        ["1.10", "-19.999999999999999999", "2.0", "16", "89014103211118510720"]
    );
    let (name, none) = (String::from("key"), None::<u8>);
    let object: JsonObject = lit!({ "z": 89014103211118510720, "a": [-1.10, numbers[1], {}, null], name.to_uppercase(): none });
    assert_eq!(
        object.to_string(),
        r#"{"z":89014103211118510720,"a":[-1.10,-19.999999999999999999,{},null],"KEY":null}"#
    );
}

#[cfg(feature = "yaml")]
#[test]
fn a_step_file_keeps_digits_and_order_through_an_edit() {
    use agent_contracts::agentguides::StepFile;
    let step = "step: {id: a, title: T, performer: agent, action: {type: manual}}";
    let text =
        format!("---\n{step}\nz: {{v: 1.10, id: 89014103211118510720}}\na: [+.50, 0x10]\n---\n");
    let mut file: StepFile = text.parse().unwrap();
    let mut frontmatter = file.frontmatter().clone();
    assert_eq!(
        frontmatter.extra.to_string(),
        r#"{"z":{"v":1.10,"id":89014103211118510720},"a":[0.50,16]}"#
    );

    frontmatter.extra.set("/z/id", 89014103211118510721_u128).unwrap();
    file.set_frontmatter(frontmatter.clone()).unwrap();
    assert_eq!(file.to_string(), text.replace("720", "721"));
    let fresh = StepFile::new(frontmatter, "").unwrap().to_string();
    assert!(fresh.contains("z:\n  v: 1.10\n  id: 89014103211118510721\na:\n  - 0.50\n"), "{fresh}");
}
