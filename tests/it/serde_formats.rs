//! Formats other than JSON, and serde's own buffer.

use crate::support::sample_text;
use agent_contracts::{Contract, JsonObject, JsonValue, List, Timestamp, UInt, Unique};
use agent_contracts::{agentguides, aispel, gooshi, heartcortex, wtfp};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::error::Error;

type Outcome<T> = Result<T, Box<dyn Error>>;

/// Writes a value in each format, and reads it back.
fn round_trips<T: Serialize + DeserializeOwned>(value: &T) -> [Outcome<T>; 4] {
    let message_pack = || Ok(rmp_serde::from_slice(&rmp_serde::to_vec(value)?)?);
    let cbor = || {
        let mut bytes = Vec::new();
        ciborium::into_writer(value, &mut bytes)?;
        Ok(ciborium::from_reader(&bytes[..])?)
    };
    let yaml = || Ok(serde_yaml_ng::from_str(&serde_yaml_ng::to_string(value)?)?);
    let ron = || Ok(ron::from_str(&ron::to_string(value)?)?);
    [message_pack(), cbor(), yaml(), ron()]
}

#[test]
fn each_sample_comes_back_from_each_format() {
    #[derive(Serialize, Deserialize)]
    struct Message<T> {
        #[serde(flatten)]
        body: T,
    }
    fn check<T: Contract>(name: &str) {
        let sample = T::from_json(sample_text(name)).unwrap();
        round_trips(&sample)
            .into_iter()
            .for_each(|read| assert_eq!(read.unwrap(), sample, "{name}"));
        match toml::to_string(&sample) {
            Ok(text) => assert_eq!(toml::from_str::<T>(&text).unwrap(), sample),
            Err(_) => assert!(sample_text(name).contains(": null"), "TOML lacks only null"),
        }
        let flat = serde_json::to_string(&Message { body: &sample }).unwrap();
        assert_eq!(flat, sample.to_json().unwrap());
        assert_eq!(serde_json::from_str::<Message<T>>(&flat).unwrap().body, sample);
    }
    check::<agentguides::Frontmatter>("agentguides-step");
    check::<aispel::Request>("aispel-request");
    check::<aispel::Response>("aispel-response");
    check::<gooshi::Proposal>("gooshi-nested");
    check::<heartcortex::Proposal>("heartcortex-staged");
    check::<wtfp::Action>("wtfp-skill");
}

#[test]
fn a_number_comes_back_whole_or_is_refused() {
    let held = ["1.10", "-0", "1e300", "-9223372036854775808", "18446744073709551615.0", "1e20"];
    let too_long = ["89014103211118510721", "19.999999999999999999", "1e400", "1e-400"];
    for number in held.into_iter().chain(too_long) {
        let value: JsonValue = format!("[{number}]").parse().unwrap();
        for read in round_trips(&value) {
            match read {
                Ok(read) => assert!(read == value && held.contains(&number), "{number}"),
                Err(error) => assert!(
                    too_long.contains(&number) && error.to_string().contains("/0: "),
                    "{error}"
                ),
            }
        }
    }
}

#[test]
fn a_fault_has_its_pointer_in_any_format() {
    let error = serde_yaml_ng::from_str::<List<UInt<1>, Unique>>("[1, 2, '5']").unwrap_err();
    assert!(
        error
            .to_string()
            .starts_with("/2: expected an integer of at least 1, found the string \"5\"")
    );
    assert!(
        serde_yaml_ng::from_str::<JsonValue>("[.nan]")
            .unwrap_err()
            .to_string()
            .starts_with("/0: expected a finite")
    );
    assert!(
        toml::from_str::<gooshi::Operand>("ref = 5")
            .unwrap_err()
            .to_string()
            .contains("/ref: expected a string")
    );
}

#[test]
fn a_date_in_toml_is_its_text() {
    #[derive(Deserialize)]
    struct Settings {
        at: Timestamp,
        more: JsonObject,
    }
    let settings: Settings =
        toml::from_str("at = 2026-01-31T09:30:00+01:00\nmore.day = 2026-01-31").unwrap();
    assert!(settings.at == "2026-01-31T09:30:00+01:00" && settings.more["day"] == "2026-01-31");
}

#[test]
fn a_query_string_has_the_types_that_its_schema_wants() {
    let query = "type=quota_exceeded&meterRef=a&freeUnits=1.10&reason=5";
    let condition: gooshi::Condition = serde_urlencoded::from_str(query).unwrap();
    let json = r#"{"type":"quota_exceeded","meterRef":"a","freeUnits":1.10,"reason":"5"}"#;
    assert_eq!(serde_json::to_string(&condition).unwrap(), json);
    let written = serde_urlencoded::to_string(&condition).unwrap();
    assert_eq!(serde_urlencoded::from_str::<gooshi::Condition>(&written).unwrap(), condition);
    let error =
        serde_urlencoded::from_str::<gooshi::Condition>(&query.replace("1.10", "-1")).unwrap_err();
    assert_eq!(error.to_string(), "/freeUnits: expected a number of at least 0, found -1");

    #[derive(Deserialize)]
    struct Page {
        size: UInt<1, 50>,
    }
    assert_eq!(serde_urlencoded::from_str::<Page>("size=5").unwrap().size, 5);
    assert!(serde_json::from_str::<Page>(r#"{"size": "5"}"#).is_err());
}
