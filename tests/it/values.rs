//! The value types: numbers, formats, lists and free-form data.

use agent_contracts::ErrorKind::*;
use agent_contracts::{Contract, Date, Int, JsonValue, Len, List, Number, Text};
use agent_contracts::{Timestamp, UInt, Unique, Uuid, aispel, gooshi, wtfp};
use serde::{Serialize, de::DeserializeOwned};
use std::collections::HashSet;

fn rewritten<T: Serialize + DeserializeOwned>(json: &str) -> String {
    serde_json::to_string(&serde_json::from_str::<T>(json).unwrap()).unwrap()
}

#[test]
fn numbers_keep_their_spelling() {
    let exact = [
        "10",
        "10.0",
        "-0.0",
        "0.30000000000000004",
        "5e-324",
        "18446744073709551615",
        "-9223372036854775808",
        "18446744073709551617",
        "1.10",
        "-0",
        "1E+2",
        "1e-400",
    ];
    for number in exact {
        assert_eq!(rewritten::<Number>(number), number);
        assert_eq!(rewritten::<JsonValue>(number), number);
    }
    assert_eq!(<Number>::try_from(f64::NAN).unwrap_err().kind(), NumberLimit);
}

#[test]
fn numbers_compare_by_exact_value() {
    let number = |text: &str| text.parse::<Number>().unwrap();
    assert_eq!(HashSet::from(["0", "0.0", "-0.0"].map(number)).len(), 1);
    assert!(number("9007199254740993") > number("9007199254740992.0"));
    assert!(number("18446744073709551615") < number("18446744073709551616"));
    assert!(number("1e300") < number("1e301") && number("-1") < number("-0.5"));
}

#[test]
fn an_integer_is_any_whole_number_in_its_range() {
    assert_eq!(["250.0", "1e3", "-0"].map(rewritten::<UInt<0>>), ["250", "1000", "0"]);
    assert_eq!(rewritten::<UInt<0>>("1844674407370955161.50e1"), u64::MAX.to_string());
    let kind = |text: &str| text.parse::<UInt<0>>().unwrap_err().kind();
    assert_eq!(
        ["18446744073709551616", "1e20", "-1", "0.99999999999999999999"].map(kind),
        [NumberLimit, NumberLimit, OutOfRange, WrongType]
    );
    assert_eq!(
        Int::<-5, 5>::new(-6).unwrap_err().message(),
        "expected an integer from -5 to 5, found -6"
    );
}

#[test]
fn a_number_past_the_limits_is_a_fault_with_a_pointer() {
    let read = |number: &str| {
        aispel::Request::from_json(
            crate::support::sample_text("aispel-request").replace("21.5", number),
        )
    };
    let exponent = |digits| format!("1e{}", "9".repeat(digits));
    for (within, past) in [("9".repeat(4096), "9".repeat(4097)), (exponent(18), exponent(19))] {
        assert!(read(&within).unwrap().to_json().unwrap().contains(&within));
        let error = read(&past).unwrap_err();
        assert_eq!(
            (error.pointer(), error.kind()),
            ("/invocation/snapshot/facts/wind", NumberLimit)
        );
    }
}

#[test]
fn serde_jsons_private_keys_are_ordinary_in_free_form_data() {
    let raw = r#"{"$serde_json::private::RawValue":"[1]"}"#;
    assert_eq!(rewritten::<JsonValue>(raw), raw);
    let number = r#"{"$serde_json::private::Number":"1"}"#;
    assert_eq!(rewritten::<JsonValue>(number), number);
    let nested = format!(r#"{{"a":[{raw},{number}],"b":{raw}}}"#);
    assert_eq!(rewritten::<JsonValue>(&nested), nested);
}

#[test]
fn a_list_cannot_be_made_or_changed_into_an_invalid_one() {
    let mut list = List::<u64, Len<1, 2>>::new([1]).unwrap();
    list.push(1).unwrap();
    assert_eq!((list.push(2).unwrap_err().kind(), &list[..]), (TooManyItems, &[1, 1][..]));
    assert_eq!(List::<u64, Len<1, 2>>::new([]).unwrap_err().kind(), TooFewItems);
    for length in [3, 1000] {
        assert!(List::<u64, Unique>::new(0..length).is_ok());
        let error = List::<u64, Unique>::new((0..length).chain([1])).unwrap_err();
        assert_eq!((error.pointer(), error.kind()), (&*format!("/{length}"), RepeatedItem));
    }
}

#[test]
fn length_counts_code_points() {
    let fits = |text| Text::<2, 3>::new(text).is_ok();
    assert_eq!(
        ["😀", "😀😀", "e\u{301}", "😀😀😀", "abcd"].map(fits),
        [false, true, true, true, false]
    );
}

#[test]
fn formats_follow_their_standards() {
    let timestamps = [
        ("2026-01-31t09:30:00.1234567891z", true),
        ("2016-12-31T15:59:60-08:00", true),
        ("2016-12-31T23:58:60Z", false),
        ("2026-01-31T09:30:00.Z", false),
        ("2026-01-31T09:30:00+24:00", false),
        ("2026-01-31 09:30:00Z", false),
        ("2026-01-3৪T09:30:00Z", false),
    ];
    for (text, valid) in timestamps {
        assert_eq!(Timestamp::new(text).is_ok(), valid, "{text}");
    }
    assert_eq!(
        ["2000-02-29", "1900-02-29", "2026-04-31"].map(|it| Date::new(it).is_ok()),
        [true, false, false]
    );
    assert!(Uuid::new("3e1f0c52-8b7d-4a69-b1c46-d2e9f70a835").is_err());
}

#[test]
fn words_display_and_parse() {
    for &operator in gooshi::Operator::ALL {
        assert_eq!(operator.to_string().parse(), Ok(operator));
    }
    assert_eq!("1".parse(), Ok(gooshi::ProposalVersion::V1));
    assert!(
        "outlner"
            .parse::<wtfp::Role>()
            .unwrap_err()
            .message()
            .ends_with(r#"did you mean "outliner"?"#)
    );
}

#[cfg(feature = "uuid")]
#[test]
fn a_uuid_converts_both_ways() {
    let theirs = uuid::Uuid::from(&Uuid::new("3E1F0C52-8B7D-4A69-B1C4-6D2E9F70A835").unwrap());
    assert_eq!(theirs.as_u128(), 0x3e1f0c52_8b7d_4a69_b1c4_6d2e9f70a835);
    assert_eq!(Uuid::from(theirs), "3e1f0c52-8b7d-4a69-b1c4-6d2e9f70a835");
}

#[cfg(feature = "jiff")]
#[test]
fn timestamps_and_dates_convert_both_ways() {
    let in_utc = |text| {
        let theirs = jiff::Timestamp::try_from(&Timestamp::new(text).unwrap()).unwrap();
        Timestamp::try_from(theirs).unwrap()
    };
    assert_eq!(in_utc("2026-11-03T14:07:21.250+01:00"), "2026-11-03T13:07:21.25Z");
    assert_eq!(in_utc("2016-12-31t23:59:60.1234567891z"), "2016-12-31T23:59:59.123456789Z");
    assert!(Timestamp::try_from(jiff::Timestamp::MIN).is_err());
    let date = Date::try_from(jiff::civil::date(2024, 2, 29)).unwrap();
    assert_eq!(jiff::civil::Date::try_from(&date).unwrap().day(), 29);
}

#[test]
fn a_system_time_is_spelled_as_jiff_spells_it() {
    use std::time::{Duration, UNIX_EPOCH};
    let times = (-62_000_000_000..253_000_000_000_i64, 0..4_u32);
    for (seconds, quarters) in testkit::laws::samples(times, 2000).chain([(951_782_400, 0), (0, 0)])
    {
        let whole = Duration::from_secs(seconds.unsigned_abs());
        let time = if seconds < 0 { UNIX_EPOCH - whole } else { UNIX_EPOCH + whole };
        let time = time + Duration::from_millis(250) * quarters;
        let expected = jiff::Timestamp::try_from(time).unwrap().to_string();
        assert_eq!(agent_contracts::Timestamp::try_from(time).unwrap().as_str(), expected);
    }
    assert!(
        agent_contracts::Timestamp::try_from(UNIX_EPOCH + Duration::from_secs(1 << 40)).is_err()
    );
}

#[test]
fn an_item_of_a_unique_list_changes_only_to_a_new_one() {
    let mut list = agent_contracts::List::<u64, agent_contracts::Unique>::new(0..100).unwrap();
    list.update(3, |item| *item += 100).unwrap();
    assert_eq!((list.replace(4, 4), list.replace(5, 3)), (Ok(4), Ok(5)));
    assert!(
        list.push(103).is_err() && list.replace(0, 99).is_err() && list.replace(100, 200).is_err()
    );
    assert_eq!((list.push(5), &list[..6]), (Ok(()), &[0, 1, 2, 103, 4, 3][..]));
}

#[test]
fn a_map_keyed_by_a_bounded_integer_reads_back() {
    type Map = std::collections::BTreeMap<agent_contracts::UInt<1, 9>, agent_contracts::UInt<1, 9>>;
    let map: Map = serde_json::from_str(r#"{"7": 1}"#).unwrap();
    assert_eq!(serde_json::to_string(&map).unwrap(), r#"{"7":1}"#);
    assert_eq!(serde_json::from_value::<Map>(serde_json::to_value(&map).unwrap()).unwrap(), map);
    for wrong in [r#"{"0": 1}"#, r#"{"a": 1}"#, r#"{"7": "1"}"#] {
        assert!(serde_json::from_str::<Map>(wrong).is_err(), "{wrong}");
    }
}

#[test]
fn a_caller_sets_the_limit_on_size() {
    use agent_contracts::{Contract, ErrorKind, MAX_BYTES, gooshi::Proposal};
    let json = crate::support::sample_text("gooshi-quota") + &" ".repeat(MAX_BYTES);
    let kinds = [MAX_BYTES, json.len() - 1, json.len()]
        .map(|it| Proposal::from_json_within(&json, it).err().map(|it| it.kind()));
    assert_eq!(kinds, [Some(ErrorKind::TooLarge), Some(ErrorKind::TooLarge), None]);
}
