//! A document of each format, built in code. The compiler checks each literal.

use agent_contracts::{Contract, Error, lit};
use agent_contracts::{agentguides, aispel, gooshi, heartcortex, panwrite};
use serde_json::json;

fn main() -> Result<(), Error> {
    documents()?.iter().for_each(|(_, json)| println!("{json}"));
    Ok(())
}

fn documents() -> Result<[(&'static str, String); 6], Error> {
    Ok([
        ("gooshi-quota", trigger().to_json_pretty()?),
        ("heartcortex-staged", staged_change().to_json_pretty()?),
        ("panwrite-skill", action().to_json_pretty()?),
        ("aispel-request", request().to_json_pretty()?),
        ("aispel-response", response().to_json_pretty()?),
        ("agentguides-step", step()?.to_json_pretty()?),
    ])
}

fn trigger() -> gooshi::Proposal {
    use gooshi::*;
    let condition = Condition::quota_exceeded(lit!("meter_ref_from_gooshi"), lit!(10))
        .with_reason(lit!("Require payment after the included calls are used."));
    let payment =
        Payment::one_time(lit!(250), lit!("USD")).with_label(lit!("Additional tool access"));
    let draft = Draft::new(lit!(["tool_ref_from_gooshi"]), condition, payment, true)
        .with_usage(Usage::new(Increment::OnSuccess).with_meter_ref(lit!("meter_ref_from_gooshi")))
        .with_blocked_copy(lit!(
            "Your included calls are used. Complete payment to continue this request."
        ));
    Proposal::new(
        draft,
        lit!("Allow ten completed calls, then present a one-time offer."),
        lit!([
            "The displayed tool and meter references were copied from the current Gooshi workspace."
        ]),
        lit!(["Should failed attempts count toward the included allowance?"]),
    )
}

fn staged_change() -> heartcortex::Proposal {
    use heartcortex::*;
    let pool = |size: u32| lit!({ "maxConnections": size, "idleTimeoutSec": 30 });
    let on_the_way = |size| Step::new(pool(size)).with_wait_sec(lit!(120));
    let undo_if = UndoIf::new()
        .with_any(lit!([{ "metric": "db.cpu", "op": ">", "value": 0.9 }]))
        .with_new_alert(lit!("critical"));
    let brain = Brain::new()
        .with_tier(Tier::Gateway)
        .with_model(lit!("ops-small-3"))
        .with_receipt_id(lit!("c1d2e3f4-0a1b-4c2d-8e3f-5a6b7c8d9e0f"));
    Proposal::new(
        lit!("0b9c7c3e-5d0a-4f4e-9a57-2f1e6c8d4b10"),
        lit!("db.pool.resize"),
        pool(80),
        lit!([
            { "metric": "db.pool.waitMs.p95", "op": "<", "value": 25 },
            { "metric": "http.errorRate", "op": "<=", "value": 0.01 },
        ]),
        undo_if,
        lit!(
            "Requests wait for a connection while the database is mostly idle, \
              so a larger pool should remove the queue."
        ),
        lit!("2026-11-03T14:07:21.250+01:00"),
    )
    .with_consultation_id(lit!("7f3d2a91-c4e8-4b6a-8d15-90aa31be77c2"))
    .with_problem_code(lit!("pool.exhausted"))
    .with_steps(lit!([on_the_way(40), on_the_way(60), Step::new(pool(80))]))
    .with_confidence(lit!(0.82))
    .with_brain(brain)
    .with_signed(json!({ "keyId": "cc-2026-10", "value": "c2lnbmF0dXJlLWJ5dGVz" }).into())
    .with_ext(lit!({ "vendor.ticket": "OPS-4417" }))
}

fn action() -> panwrite::Action {
    use panwrite::*;
    Action::new(
        lit!("tighten-abstract"),
        lit!("Tighten the abstract"),
        lit!(
            "Shorten the abstract to the venue's word limit \
              and keep every claim that the results support."
        ),
        lit!("panwrite:tighten-abstract"),
        Surface::skill(lit!("panwrite-review-manuscript")),
        Requirements::new(
            lit!([
                "agent.delegate",
                "filesystem.read",
                "filesystem.write",
                "tool.execute",
                "user.interaction"
            ]),
            lit!(["A draft abstract exists", "The venue's word limit is recorded"]),
        ),
        lit!([
            "project://manifest",
            "project://config",
            "project://paper/{artifact}",
            "protocol://roles/prose-polisher",
            "package://venues/{venue}",
        ]),
        vec![
            Output::new(lit!("project://paper/{artifact}"), OutputMode::Update),
            Output::new(lit!("project://validations/{validation}"), OutputMode::Create),
            Output::new(lit!("session://summary"), OutputMode::Display),
        ],
        vec![
            Delegation::new(
                Role::ProsePolisher,
                DelegationMode::Required,
                lit!("Cut words without changing claims."),
            ),
            Delegation::new(
                Role::ArgumentVerifier,
                DelegationMode::Optional,
                lit!("Confirm that each remaining claim has support."),
            ),
        ],
        lit!(["text.word-count", "citation.check"]),
        vec![
            Effect::new(lit!("filesystem.create"), lit!("project://validations/{validation}")),
            Effect::new(lit!("filesystem.modify"), lit!("project://paper/{artifact}")),
            Effect::new(
                lit!("filesystem.read"),
                lit!("project://manifest, project://config, project://paper/{artifact}"),
            ),
            Effect::new(lit!("user.gate"), lit!("the rewritten abstract")),
            Effect::new(lit!("agent.delegate"), lit!("prose-polisher, argument-verifier")),
            Effect::new(lit!("tool.execute"), lit!("text.word-count, citation.check")),
        ],
    )
    .with_workflow(lit!("panwrite://workflows/tighten-abstract"))
}

fn request() -> aispel::Request {
    use aispel::*;
    let source = lit!(
        r#"local facts = ...
local effects = {}
if facts.weather == "storm" and facts.harbour.open then
  table.insert(effects, { kind = "close_harbour", payload = { hours = 6 } })
end
return effects
"#
    );
    let facts = lit!({
        "weather": "storm",
        "harbour": { "open": true, "ships": ["Måsen", "Tärnan"] },
        "wind": 21.5,
        "mayor": null,
    });
    let snapshot =
        Snapshot::new(lit!("5b6c7d8e-9f01-4234-a567-89abcdef0123"), 48211, 1793712441, facts);
    let invocation =
        Invocation::new(lit!("a8d4f6b2-1c3e-4579-8bdf-02468ace1357"), lit!(7), source, snapshot);
    Request::new(lit!("3e1f0c52-8b7d-4a69-b1c4-6d2e9f70a835"), invocation)
}

fn response() -> aispel::Response {
    use aispel::*;
    let notice = lit!({ "audience": "captains", "text": "The harbour is closed." });
    let effects = lit!([
        Effect::new(lit!("close_harbour"), lit!({ "hours": 6 })),
        Effect::new(lit!("notify"), notice),
    ]);
    Response::new(lit!("3e1f0c52-8b7d-4a69-b1c4-6d2e9f70a835"), Outcome::evaluated(effects))
}

/// Setting a member can fail where only some variants have it, as only a script has `args`.
fn step() -> Result<agentguides::Frontmatter, Error> {
    use agentguides::*;
    let action = Action::script(lit!("scripts/switch.sh"))
        .with_args(lit!(["--weight", "100"]))?
        .with_timeout_seconds(lit!(300))?;
    let verify = Verify::script(lit!("scripts/health.sh"))
        .with_args(lit!(["--strict"]))?
        .with_success_exit(0)?
        .with_output_schema(OutputSchema::Json)?;
    let on_failure = OnFailure::Labeled(lit!([
        LabeledFailureClause::retry(lit!(3), lit!("dns-not-propagated")),
        LabeledFailureClause::recover(lit!("guide:catch-up-replica"), lit!("replica-lag"))
            .with_resume_after_recovery(true),
        LabeledFailureClause::ask(lit!("anything-else")),
    ]));
    let rollback =
        Rollback::script(lit!("scripts/switch-back.sh")).with_terminates_at(lit!("original"))?;
    let interactions = vec![
        Interaction::choice(
            lit!("pick-window"),
            lit!("Which maintenance window?"),
            lit!(["now", "tonight"]),
        )
        .with_when(When::Before)
        .with_required(true),
        Interaction::confirm(lit!("all-clear"), lit!("Do the dashboards look normal?"))
            .with_when(When::After),
    ];
    let title = lit!("Switch traffic to the new cluster");
    let step = Step::new(lit!("switch-traffic"), title, Performer::Either, action)
        .with_requires(lit!(["restore-snapshot", "run-smoke-tests"]))
        .with_accepts_skipped(false)
        .with_verify(verify)
        .with_on_success(OnSuccess::new().with_next(lit!(["retire-old-cluster"])))
        .with_on_failure(on_failure)
        .with_rollback(rollback)
        .with_effect(Effect::Reversible)
        .with_interactions(interactions)
        .with_estimated_duration_minutes(15)
        .with_tags(lit!(["database", "cutover"]));
    Ok(Frontmatter::new(step))
}

#[test]
fn each_is_the_sample_of_its_name() {
    for (name, json) in documents().unwrap() {
        let sample = std::fs::read_to_string(format!("tests/data/samples/{name}.json")).unwrap();
        assert_eq!(
            json.parse::<serde_json::Value>().unwrap(),
            sample.parse::<serde_json::Value>().unwrap()
        );
    }
}
