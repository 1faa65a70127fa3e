//! Asks for a Gooshi proposal, checks the answer, and sends the faults back for repair.
//!
//! **No model is called.** `stand_in` plays one, with answers that are fixed in this file.
//!
//! ```sh
//! cargo run --example repair
//! ```

use agent_contracts::Report;
use agent_contracts::gooshi::Proposal;
use agent_contracts::provider::{Form, Provider, Schema};
use serde::Serialize;

const REPAIRS: usize = 2;

/// What a client would send, in its provider's own layout. The schema is a field, and never goes
/// through `json!`, which would sort its members.
#[derive(Serialize)]
struct Request<'a> {
    messages: Vec<Message>,
    schema: &'a Schema,
}

#[derive(Serialize)]
struct Message {
    role: &'static str,
    content: String,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("The model here is a stand-in with fixed answers. No provider is called.\n");
    let form = Form::new(Provider::OpenAi)?;
    let proposal = ask(&form, "Charge $2.50 once ten searches are used.", stand_in)?;
    println!("Accepted: {}", proposal.explanation);
    Ok(())
}

fn ask(
    form: &Form<Proposal>,
    task: &str,
    mut model: impl FnMut(&Request<'_>) -> String,
) -> Result<Proposal, Report> {
    let messages = vec![Message { role: "user", content: task.to_owned() }];
    let mut request = Request { messages, schema: form.schema() };
    for _ in 0..REPAIRS {
        let answer = model(&request);
        let report = match form.read(&answer) {
            Ok(proposal) => return Ok(proposal),
            Err(report) => report,
        };
        println!("Refused:\n{report}\n");
        let repair = format!("Correct these faults, and send the whole answer again:\n{report}");
        request.messages.push(Message { role: "assistant", content: answer });
        request.messages.push(Message { role: "user", content: repair });
    }
    form.read(model(&request))
}

/// A STAND-IN for a language model. Its first answer fits the schema, and breaks two things that
/// OpenAI cannot enforce: a length and a rule. It corrects each once a message points at it.
fn stand_in(request: &Request<'_>) -> String {
    let was_told =
        |words| request.messages.iter().any(|it| it.role == "user" && it.content.contains(words));
    let usage = if was_told("usage") {
        r#"{"meterRef": "searches", "increment": "on_success"}"#
    } else {
        "null"
    };
    let explanation = if was_told("/explanation") {
        "Ten searches are free, and then one payment is due."
    } else {
        ""
    };
    format!(
        r#"{{
  "proposalVersion": 1,
  "draft": {{
    "contractVersion": 1,
    "toolRefs": ["search"],
    "condition": {{"type": "quota_exceeded", "meterRef": "searches", "freeUnits": 10, "reason": null}},
    "payment": {{"type": "one_time", "amountMinor": 250, "currency": "USD", "label": null}},
    "usage": {usage},
    "resumable": true,
    "blockedCopy": null
  }},
  "explanation": "{explanation}",
  "assumptions": [],
  "questions": []
}}"#
    )
}

#[test]
fn one_round_repairs_what_the_schema_could_not_enforce() {
    let form = Form::new(Provider::OpenAi).unwrap();
    let schema = serde_json::to_value(form.schema()).unwrap();
    let mut answers = Vec::new();
    let recorded = |request: &Request<'_>| {
        answers.push(stand_in(request));
        stand_in(request)
    };
    assert!(ask(&form, "", recorded).unwrap().draft.usage.is_some());
    assert_eq!(answers.len(), 2);
    assert!(answers.iter().all(|it| jsonschema::is_valid(&schema, &it.parse().unwrap())));
    assert!(ask(&form, "", |_| "{}".to_owned()).is_err());
}
