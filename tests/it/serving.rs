//! What a service sends, and its client reads.

use crate::support::{edited, sample_text};
use agent_contracts::{Contract, Error, Lint, Report, gooshi, heartcortex};
use serde_json::error::Category;
use serde_json::json;

fn report() -> Report {
    let text = sample_text("gooshi-quota").replace("USD", "u\\u0007").replace("true", "1");
    gooshi::Proposal::explain(text)
}

fn lints() -> Vec<Lint> {
    let document = edited("gooshi-quota", &[("/draft/payment/currency", r#""QQQ""#)]);
    gooshi::Proposal::from_value(&document).unwrap().lints()
}

#[test]
fn a_plain_serde_error_starts_with_its_pointer() {
    let text = sample_text("gooshi-quota").replace("Additional tool access", "");
    let error = serde_json::from_str::<gooshi::Proposal>(&text).unwrap_err();
    assert_eq!(
        error.to_string(),
        "/draft/payment/label: expected 1 to 120 characters, found an empty string at line 18 column 16 of the value"
    );
    assert_eq!(error.classify(), Category::Data);
    let cut = serde_json::from_str::<gooshi::Proposal>(&text[..100]).unwrap_err();
    assert_eq!(cut.classify(), Category::Eof);

    let private = sample_text("heartcortex-staged")
        .replace(r#""vendor.ticket": "OPS-4417""#, r#""secret": {"key": 1, "key": 2}"#);
    let error = serde_json::from_str::<heartcortex::Proposal>(&private).unwrap_err().to_string();
    assert!(
        error.starts_with("/ext: ") && !error.contains("secret") && !error.contains("key"),
        "{error}"
    );
}

#[test]
fn reports_and_lints_are_read_back_equal() {
    let unplaced = gooshi::Proposal::from_value(&json!(1)).unwrap_err();
    let sent = (report(), lints(), unplaced);
    assert_eq!((sent.0.faults().len(), sent.1.len()), (2, 1));
    assert_eq!(serde_json::from_value::<(Report, Vec<Lint>, Error)>(json!(sent)).unwrap(), sent);
}

#[test]
fn what_is_read_back_stays_text_and_stays_small() {
    let mut fault = json!(report().faults()[0]);
    (fault["message"], fault["later"]) = (json!("a\n\u{1b}[2J"), json!(1));
    assert_eq!(serde_json::from_value::<Error>(fault).unwrap().message(), r"a\n\u001b[2J");
    let lint = json!({ "code": "c".repeat(65), "pointer": "", "message": "" });
    assert!(serde_json::from_value::<Lint>(lint).unwrap_err().to_string().contains("64 bytes"));
    for wrong in [json!({ "faults": [], "omitted": 1 }), json!({ "faults": [] }), json!([])] {
        assert!(serde_json::from_value::<Report>(wrong).is_err());
    }
}

#[cfg(feature = "schemars")]
#[test]
fn reports_and_lints_fit_their_schemas() {
    let schema = schemars::schema_for!((Report, Vec<Lint>)).to_value();
    let mut sent = json!([report(), lints()]);
    assert!(jsonschema::is_valid(&schema, &sent));
    sent[0]["faults"][0]["kind"] = 1.into();
    assert!(!jsonschema::is_valid(&schema, &sent));
}

#[cfg(feature = "schemars")]
#[test]
#[ignore = "needs PYTHON, with openapi-spec-validator"]
fn python_finds_their_openapi_schemas_valid() {
    use testkit::openapi::{assert_valid, document};
    assert_valid(&[document::<Report>(), document::<Lint>()]);
}

#[test]
fn a_report_from_a_later_release_keeps_its_kinds() {
    let mut sent = json!(report());
    sent["faults"][0]["kind"] = "from_later".into();
    assert_eq!(json!(serde_json::from_value::<Report>(sent.clone()).unwrap()), sent);
}

#[test]
fn a_service_adds_its_own_faults_up_to_the_limit() {
    let own = agent_contracts::Error::new(agent_contracts::ErrorKind::Rule, "a meter", "a\nb")
        .at("/meter");
    let report = Report::from_iter(vec![own; 102]);
    assert_eq!(
        (report.faults()[0].to_string(), report.omitted()),
        (r"/meter: expected a meter, found a\nb".into(), 2)
    );
}
