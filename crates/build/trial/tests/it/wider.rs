//! Generated rules, overlapping unions and older drafts, as a user meets them.

use agent_contracts_core::fuzz::Wanted;
use agent_contracts_core::provider::{Form, Provider};
use agent_contracts_core::{Contract, ErrorKind, lit};
use serde_json::json;
use trial::demands::{Demands, Level, Price, Shipment};
use trial::overlaps::{Chain, Colour, Contact, ContactEmail, PlainReply, Reply, Values};

/// The one fault, which plain serde has in the same words.
fn fault<T: Contract>(json: &str) -> String {
    let report = T::explain(json);
    let [error] = report.faults() else { panic!("{json}: {report}") };
    let plain = serde_json::from_str::<T>(json).unwrap_err().to_string();
    assert!(testkit::laws::says_the_same(&plain, error), "{plain}\nis not: {error}");
    format!("{json}\n  {}: {}\n", error.pointer(), error.message())
}

#[test]
fn each_keyword_has_its_words() {
    let demands = [
        r#"{"price": 0.07}"#,
        r#"{"user": "root"}"#,
        r#"{"file": "a.yaml"}"#,
        r#"{"point": [1, 2]}"#,
        r#"{"point": ["a", 2, 3]}"#,
        r#"{"scores": [1]}"#,
        r#"{"scores": [90, 91, 92]}"#,
        r#"{"origin": {"x": 0, "y": [1, 3]}}"#,
        r#"{"env": {"path": "/"}}"#,
        r#"{"headers": {"x-a": 1}}"#,
        r#"{"labels": {"long": true}}"#,
        r#"{"modern": {"legacy": 1}}"#,
        r#"{"nest": [[], [1]]}"#,
    ];
    let shipments = [
        r#"{"weight": 1, "card": "x"}"#,
        r#"{"weight": 90, "express": true, "pallet": true}"#,
        r#"{"weight": 50}"#,
    ];
    let contacts = [r#"{}"#, r#"{"email": 1}"#, r#"{"email": "a", "phone": 1}"#, "[]"];
    let values = [r#"{"colour": "green"}"#, r#"{"fraction": 3}"#, r#"{"lists": []}"#];
    let faults = [
        demands.map(fault::<Demands>).concat(),
        shipments.map(fault::<Shipment>).concat(),
        contacts.map(fault::<Contact>).concat(),
        values.map(fault::<Values>).concat(),
    ];
    insta::assert_snapshot!(faults.concat());
}

#[test]
fn a_rule_holds_for_what_is_made_in_code() {
    assert_eq!(Price::new(lit!(0.15)).unwrap().as_f64(), 0.15);
    assert_eq!(Price::new(lit!(0.16)).unwrap_err().kind(), ErrorKind::Rule);
    assert_eq!(Level::ALL, [Level::V1, Level::V3]);

    let heavy = Shipment::new(60);
    assert!(heavy.to_json().is_err() && serde_json::to_string(&heavy).is_err());
    assert!(heavy.with_pallet(true).to_json().is_ok());

    let both = Contact::Email(ContactEmail::new("a").with_phone(1));
    assert!(both.to_json().is_err() && serde_json::to_string(&both).is_err());
}

#[test]
fn a_value_is_the_variant_that_declares_most_of_it() {
    assert!(matches!(Reply::from_json(r#"{"id": 1}"#), Ok(Reply::Plain(_))));
    assert!(matches!(Reply::from_json(r#"{"cursor": ""}"#), Ok(Reply::Plain(_))));
    assert!(matches!(serde_json::from_str(r#""red""#), Ok(Colour::Red)));

    let paged = Reply::from_json(r#"{"cursor": "a"}"#).unwrap();
    let plain = Reply::Plain(PlainReply { id: None, extra: lit!({ "cursor": "a" }) });
    assert!(matches!(paged, Reply::Paged(_)) && paged == plain);
}

#[test]
fn a_variant_is_the_same_however_late_the_text_shows_it() {
    for before in ["", r#""a":"\n","#, r#""a":[1,"\n"],"#, r#""a":[[]],"#, r#""a":{"cursor":""},"#]
    {
        for name in ["cursor", r"curs\u006fr"] {
            let reply = |value| Reply::from_json(format!(r#"{{{before} "{name}" : {value}}}"#));
            assert!(matches!(reply(r#""a""#), Ok(Reply::Paged(_))), "{before}{name}");
            assert!(matches!(reply(r#""\n""#), Ok(Reply::Paged(_))), "{before}{name}");
            assert!(matches!(reply("1"), Ok(Reply::Plain(_))), "{before}{name}");
            assert_eq!(reply(r#"1,"cursor":"a""#).unwrap_err().pointer(), "/cursor");
        }
    }
}

/// Trying each variant in turn would take 2^126 steps.
#[test]
fn nested_unions_do_not_multiply_the_work() {
    let chain =
        |last| format!("{}{last}{}", r#"{"next":"#.repeat(126), r#","b":null}"#.repeat(126));
    let valid = chain(r#"{"a":null}"#);
    assert_eq!(Chain::from_json(&valid).unwrap().to_json().unwrap(), valid);
    let error = Chain::from_json(chain(r#"{"a":1}"#)).unwrap_err();
    assert_eq!(error.pointer(), "/next".repeat(126) + "/a");
}

#[test]
fn each_generated_rule_has_a_near_miss() {
    fn broken<T: Contract>() -> String {
        let misses = Wanted::<T>::new().each_near_miss().unwrap();
        let errors = misses.iter().map(|miss| T::from_value(&miss.document).unwrap_err());
        let errors = errors.filter(|it| it.kind() != ErrorKind::WrongType);
        errors.map(|it| format!("{} {}: {}\n", it.kind(), it.pointer(), it.expected())).collect()
    }
    insta::assert_snapshot!(
        [broken::<Demands>(), broken::<Shipment>(), broken::<Contact>()].concat()
    );
}

#[test]
fn a_strategy_names_the_constraint_that_it_cannot_meet() {
    let wanted = Wanted::<Shipment>::new().pin("/weight", 99).pin("/express", true);
    let error = wanted.values().unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Impossible);
    assert!(
        error.message().contains(r#"at most 80 as any "weight" when it has "express""#),
        "{error}"
    );
}

#[test]
fn a_model_is_told_the_rules_and_names_its_variant() {
    let schema = Form::<Demands>::new(Provider::OpenAi).unwrap().schema().to_string();
    assert!(schema.contains(r#""multipleOf":0.05"#) && schema.contains("Must be anything but"));

    let form = Form::<Contact>::new(Provider::OpenAi).unwrap();
    let answer = json!({ "value": { "Phone": { "email": null, "phone": 1 } } }).to_string();
    assert_eq!(form.read(answer), Contact::read(r#"{"phone": 1}"#));
}

/// The oracle has its own code for each format.
#[test]
fn formats_agree_with_the_oracle() {
    let texts = [
        "",
        "a",
        "a b",
        "//a/b",
        "urn:a",
        "http://[::1]:80/a?b#c",
        "http://a/%4",
        "http://å/",
        "1a:b",
        "#a",
        "a@b",
        "a@b.c",
        "a.@b.c",
        "\"a b\"@c.d",
        "a@[192.0.2.1]",
        "a@[IPv6:::1]",
        "a@[1]",
        "å@b.c",
        "a.b.",
        "a-.b",
        "1.2.3.4",
        "1.2.3.04",
        "::",
        "::1.2.3.4",
        "1::2::3",
        "09:30:00Z",
        "09:30:00",
        "09:30:60Z",
        "23:59:60Z",
        "09:30:00.5+01:00",
        "P",
        "PT",
        "P1Y2D",
        "P1W",
        "P1Y1W",
        "PT1D",
        "P1DT",
        "P1",
        "PT36H",
        "P1.5D",
        "På",
        "/",
        "/a~0",
        "/a~2",
        "0",
        "0#",
        "10/a",
        "00",
        "{a}",
        "{+a,b*}",
        "{a:0}",
        "{a:9999}",
        "{}",
        "{a",
        "%2",
    ];
    let schema = testkit::oracle::read("schemas/formats/formats.schema.json".as_ref());
    let oracle = jsonschema::options().should_validate_formats(true).build(&schema).unwrap();
    // The oracle's regular expressions are not quite those of ECMA-262.
    for format in schema["properties"].as_object().unwrap().keys().filter(|it| *it != "regex") {
        for document in texts.map(|text| json!({ format: text })) {
            let ours = trial::formats::Formats::from_value(&document);
            assert_eq!(ours.is_ok(), oracle.is_valid(&document), "{document}");
        }
    }
}

#[test]
fn older_dialects_keep_what_depends_on_a_member() {
    use schemars::generate::SchemaSettings;

    let schema =
        SchemaSettings::draft07().into_generator().into_root_schema_for::<Shipment>().to_value();
    let (validator, mut document) =
        (jsonschema::draft7::new(&schema).unwrap(), json!({"weight": 1}));
    assert!(validator.is_valid(&document));
    document["card"] = "x".into();
    assert!(!validator.is_valid(&document));

    // As kube's derive has them.
    let settings = SchemaSettings::openapi3().with(|it| it.meta_schema = None);
    let schema =
        settings.into_generator().into_root_schema_for::<Shipment>().to_value().to_string();
    assert!(!schema.contains("dependent") && !schema.contains(r#""if""#), "{schema}");
}

#[test]
fn a_format_that_says_some_is_read() {
    use serde::de::{Deserialize, Deserializer, IntoDeserializer, Visitor, value::Error};

    /// As RON reads `Some(..)`.
    struct Present(&'static str);

    impl<'de> Deserializer<'de> for Present {
        type Error = Error;

        fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
            visitor.visit_some(self.0.into_deserializer())
        }

        serde::forward_to_deserialize_any!(
            bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit unit_struct
            newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
        );
    }

    assert_eq!(agent_contracts_core::Text::<1, 3>::deserialize(Present("tea")).unwrap(), "tea");
}
