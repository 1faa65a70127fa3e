//! Holds each kind of pattern and format to a valid string and an invalid one, with default features.

use agent_contracts_core::{Contract, ErrorKind};

mod texts {
    agent_contracts_core::include_schema!("texts");
}

const SCHEMA: &str = include_str!("../texts.yaml");

fn main() {
    #[cfg(feature = "loaded")]
    let loaded = agent_contracts_schema::Schema::from_text(SCHEMA).unwrap();
    let cases = SCHEMA.lines().filter_map(|line| {
        let (name, rest) = line.trim().split_once(": {")?;
        Some((name, rest.split_once("examples: [")?.1.strip_suffix("] }")?.split_once(", ")?))
    });
    assert_eq!(cases.clone().count(), SCHEMA.matches("type: string").count());
    for (name, (valid, invalid)) in cases {
        let [valid, invalid] = [valid, invalid].map(|text| format!(r#"{{"{name}": {text}}}"#));
        texts::Texts::read(&valid).unwrap();
        let report = texts::Texts::read(&invalid).unwrap_err();
        let kind = report.faults()[0].kind();
        assert!(matches!(kind, ErrorKind::Pattern | ErrorKind::Format), "{report}");
        #[cfg(feature = "loaded")]
        assert_eq!([valid, invalid].map(|json| loaded.explain(json)), [Default::default(), report]);
    }
}
