//! Four protocols, each with a handler as its user would write one.

#![cfg(protocols)]

use agent_contracts_core::{Contract, Report, lit};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use testkit::oracle::same;
use testkit::verdicts::{Typed, typed};

macro_rules! protocols {
    ($($name:ident $text:literal),*) => {
        $(mod $name { agent_contracts_core::include_schema!($text); })*
        const MODULES: [&str; 4] = [$(include_str!(concat!(env!("OUT_DIR"), "/", $text, ".rs"))),*];
    };
}

protocols!(acp "acp", a2a "a2a", mcp "mcp", openai "openai");

/// The protocol, a document, whether it is valid, and its type.
const EXAMPLES: &[(&str, &str, bool, Typed)] = include!(concat!(env!("OUT_DIR"), "/examples.rs"));

/// Reads and writes a valid document by serde alone.
fn plain<T: Serialize + DeserializeOwned>(json: &str) -> Result<Report, String> {
    let written = serde_json::from_str::<T>(json)
        .and_then(serde_json::to_value)
        .map_err(|it| it.to_string())?;
    same(&written, &json.parse().unwrap())
        .then(Report::default)
        .ok_or(format!("it was written as {written}"))
}

#[test]
fn each_example_gets_its_verdict_and_round_trips() {
    for protocol in ["acp", "a2a", "mcp"] {
        assert!(EXAMPLES.iter().any(|it| it.0 == protocol));
    }
    for (_, json, valid, typed) in EXAMPLES {
        assert_eq!(typed(json).map(|report| report.is_empty()), Ok(*valid), "{json}");
    }
}

#[test]
fn no_type_ends_in_a_number_or_repeats_a_word() {
    let declared = MODULES.iter().flat_map(|code| code.lines()).filter_map(|line| {
        let rest = ["pub struct ", "pub enum ", "pub type "]
            .iter()
            .find_map(|it| line.strip_prefix(it))?;
        rest.split(|it: char| !it.is_alphanumeric()).next()
    });
    let is_poor = |name: &&str| {
        let starts = Vec::from_iter(
            name.match_indices(char::is_uppercase).map(|it| it.0).chain([name.len()]),
        );
        let words = Vec::from_iter(starts.windows(2).map(|it| &name[it[0]..it[1]]));
        // A definition keeps the name that its author gave it.
        let is_given = MODULES.iter().any(|code| code.contains(&format!("/{name}`")));
        !is_given && (name.ends_with(char::is_numeric) || words.windows(2).any(|it| it[0] == it[1]))
    };
    assert!(declared.clone().count() > 500);
    assert_eq!(Vec::from_iter(declared.filter(is_poor)), [""; 0]);
}

#[test]
fn each_acp_example_reaches_its_own_method() {
    for (_, json, ..) in EXAMPLES.iter().filter(|it| it.0 == "acp") {
        let message = format!("{:?}", acp::Message::from_json(json).unwrap());
        let method =
            json.parse::<Value>().unwrap()["method"].as_str().unwrap().replace(['/', '_'], "");
        let variant = message.split(['(', ' ']).nth(1).unwrap().to_lowercase();
        assert!(
            variant == method
                || method == "$cancelrequest" && message.contains("CancelRequestNotification"),
            "{message}"
        );
    }
}

#[test]
fn an_acp_agent_answers_a_prompt() {
    use acp::{ClientRequest, ContentBlock, Message};

    let handle = |json: &str| match Message::from_json(json)? {
        Message::ClientRequest(ClientRequest::SessionPrompt { params, .. }) => {
            let texts = params.prompt.into_iter().filter_map(|block| match block {
                ContentBlock::Text(content) => Some(content.text),
                _ => None,
            });
            Ok::<_, agent_contracts_core::Error>(texts.collect())
        }
        _ => Ok("method not found".to_owned()),
    };
    let prompt = r#"{"jsonrpc": "2.0", "id": 1, "method": "session/prompt",
        "params": {"sessionId": "s", "prompt": [{"type": "text", "text": "Hello"}]}}"#;
    assert_eq!(handle(prompt).unwrap(), "Hello");
    assert_eq!(handle(&prompt.replace("session/prompt", "_own/ping")).unwrap(), "method not found");
    assert_eq!(
        handle(&prompt.replace(r#""Hello""#, "5")).unwrap_err().pointer(),
        "/params/prompt/0/text"
    );
}

#[test]
fn an_acp_reply_is_read_as_its_own_methods() {
    use acp::{CancelNotification, PromptRequest, PromptResponse, StopReason};
    use agent_contracts_core::rpc::{Method, Request};

    let reply = PromptRequest::new("s", Vec::new())
        .reply(1, &PromptResponse::new(StopReason::EndTurn))
        .unwrap();
    assert_eq!(
        PromptRequest::read_reply(&reply).unwrap().result.unwrap().stop_reason,
        StopReason::EndTurn
    );
    let error = PromptRequest::read_reply(reply.replace("end_turn", "banana")).unwrap_err();
    assert_eq!(
        (error.pointer(), CancelNotification::METHOD),
        ("/result/stopReason", "session/cancel")
    );
    let failed =
        PromptRequest::read_reply(r#"{"id": 1, "error": {"code": 5, "message": "No"}}"#).unwrap();
    assert_eq!(failed.result.unwrap_err().code, 5);
    assert!(PromptRequest::read_reply(r#"{"id": 1}"#).is_err());
}

#[test]
fn an_a2a_error_reads_back_as_itself() {
    use a2a::{A2aRequest, JsonrpcErrorResponse, JsonrpcResponseError, TaskNotFoundError};

    let json = r#"{"jsonrpc": "2.0", "id": 7, "method": "tasks/get", "params": {"id": "t"}}"#;
    let A2aRequest::GetTask(request) = A2aRequest::from_json(json).unwrap() else { panic!() };
    let error = TaskNotFoundError::new(format!("no task {}", request.params.id));
    let sent = JsonrpcErrorResponse::new(error.into(), Some(request.id)).to_json().unwrap();
    let received = JsonrpcErrorResponse::from_json(sent).unwrap();
    assert!(
        matches!(received.error, JsonrpcResponseError::TaskNotFound(it) if it.message == "no task t")
    );
}

#[test]
fn an_mcp_server_calls_a_tool() {
    use mcp::{CallToolResult, CallToolResultResponse, ClientRequest, TextContent};

    let call = EXAMPLES
        .iter()
        .find(|it| it.0 == "mcp" && it.1.contains(r#""method":"tools/call""#))
        .unwrap();
    let ClientRequest::CallTool(request) = ClientRequest::from_json(call.1).unwrap() else {
        panic!()
    };
    let result =
        CallToolResult::new(vec![TextContent::new(request.params.name).into()], "complete");
    let sent = CallToolResultResponse::new(request.id, result.into()).to_json().unwrap();
    assert!(sent.contains(r#""type":"text""#) && CallToolResultResponse::explain(&sent).is_empty());
}

#[test]
fn an_openai_client_asks_and_reads_a_stream() {
    use openai::{
        ChatCompletionRequestUserMessage, ChatCompletionRequestUserMessageContent as Content,
    };
    use openai::{CreateChatCompletionRequest, CreateChatCompletionStreamResponse, ModelIdsShared};

    let message = ChatCompletionRequestUserMessage::new(Content::TextContent("Hello".into()));
    let request = CreateChatCompletionRequest::new(lit!([message.into()]), ModelIdsShared::Gpt4o)
        .with_stream(true);
    assert_eq!(
        request.to_json().unwrap(),
        r#"{"messages":[{"content":"Hello","role":"user"}],"model":"gpt-4o","stream":true}"#
    );

    let chunk = r#"{"id": "c", "object": "chat.completion.chunk", "created": 1, "model": "m",
        "choices": [{"index": 0, "delta": {"content": "Hi"}, "finish_reason": null}]}"#;
    let chunk = CreateChatCompletionStreamResponse::from_json(chunk).unwrap();
    assert_eq!(chunk.choices[0].delta.content.as_option().unwrap(), "Hi");
}
