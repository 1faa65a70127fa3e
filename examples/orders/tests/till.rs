//! What the till's client and handler make of messages that are not as they should be.

use agent_contracts_core::rpc::{Failure, Request};
use agent_contracts_core::{Contract, ErrorKind, JsonValue, MAX_BYTES};
use orders::till::{Call, Sale, Sold};

#[test]
fn a_reply_must_be_json_rpc() {
    let result = r#""result":{"receipt":"R","totalCents":1}"#;
    for (members, pointer) in [
        (format!(r#""jsonrpc":"1.0","id":1,{result}"#), "/jsonrpc"),
        (format!(r#""id":{{}},{result}"#), "/id"),
        (format!(r#""id":1,{result},"error":{{"code":1,"message":""}}"#), ""),
        (r#""id":1"#.into(), ""),
        (r#""id":1,"result":null"#.into(), "/result"),
    ] {
        let error = Sale::read_reply(format!("{{{members}}}")).unwrap_err();
        assert_eq!((error.pointer(), error.line()), (pointer, Some(1)), "{members}");
    }
}

#[test]
fn a_failure_may_have_a_null_result_beside_it() {
    let reply = Sale::read_reply(r#"{"id":1,"result":null,"error":{"code":7,"message":"m"}}"#);
    assert_eq!(reply.unwrap().result, Err(Failure::new(7, "m")));
}

#[test]
fn a_reply_may_be_as_large_as_its_reader_says() {
    let reply = Sale::new("A", 1).reply(1, &Sold::new("R".repeat(MAX_BYTES), 1)).unwrap();
    assert_eq!(Sale::read_reply(&reply).unwrap_err().kind(), ErrorKind::TooLarge);
    assert!(Sale::read_reply_within(&reply, 2 * MAX_BYTES).unwrap().result.is_ok());
}

#[test]
fn a_refused_call_is_answered_unless_it_is_a_notification() {
    let answer = |call: &str| {
        let reply = Failure::refusal(call, &Call::from_json(call).unwrap_err())?;
        let reply: JsonValue = reply.parse().unwrap();
        Some((reply["id"].as_i64(), reply["error"]["code"].as_i64()?))
    };
    assert_eq!(answer(r#"{"id":3,"method":"till/sell","params":{}}"#), Some((Some(3), -32602)));
    assert_eq!(answer(r#"{"id":3,"method":"till/sell"}"#), Some((Some(3), -32602)));
    assert_eq!(answer(r#"{"id":3}"#), Some((Some(3), -32600)));
    assert_eq!(answer("{"), Some((None, -32700)));
    assert_eq!(answer(r#"{"method":"till/sell","params":{}}"#), None);
}
