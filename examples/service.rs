//! A service that accepts Gooshi proposals, and answers a bad one with 422 and every fault in it.
//!
//! ```sh
//! cargo run --example service
//! curl --data-binary @proposal.json http://127.0.0.1:3000/proposals
//! ```

use agent_contracts::gooshi::Proposal;
use agent_contracts::{Contract, Report};
use axum::extract::DefaultBodyLimit;
use axum::{Json, Router, body::Bytes, http::StatusCode, routing::post};
use serde_json::{Value, json};

/// Far more than a real proposal needs. Memory grows with the input, so a service sets its own
/// limit.
const BODY_LIMIT: usize = 256 << 10;

#[tokio::main(flavor = "current_thread")]
async fn main() -> std::io::Result<()> {
    let listener = tokio::net::TcpListener::bind("127.0.0.1:3000").await?;
    println!("POST a proposal to http://{}/proposals", listener.local_addr()?);
    axum::serve(listener, app()).await
}

fn app() -> Router {
    Router::new().route("/proposals", post(propose)).layer(DefaultBodyLimit::max(BODY_LIMIT))
}

/// `Json<Proposal>` would be just as safe. Taking the bytes lets a refusal list every fault.
async fn propose(body: Bytes) -> Result<Json<Value>, (StatusCode, Json<Report>)> {
    let proposal =
        Proposal::read(&body).map_err(|report| (StatusCode::UNPROCESSABLE_ENTITY, Json(report)))?;
    let summary = format!("charge {} when {}", proposal.draft.payment, proposal.draft.condition);
    Ok(Json(json!({ "summary": summary, "warnings": proposal.lints() })))
}

#[cfg(all(test, feature = "proptest"))]
mod tests {
    use super::*;
    use agent_contracts::fuzz::near_miss;
    use axum::{body::Body, http::Request};
    use proptest::prelude::*;
    use proptest::test_runner::TestRunner;
    use tower::ServiceExt;

    #[tokio::main(flavor = "current_thread")]
    async fn send(body: String) -> (StatusCode, Value) {
        let request = Request::post("/proposals").body(Body::from(body)).unwrap();
        let (head, body) = app().oneshot(request).await.unwrap().into_parts();
        let body = axum::body::to_bytes(body, usize::MAX).await.unwrap();
        (head.status, serde_json::from_slice(&body).unwrap_or_default())
    }

    #[test]
    fn any_proposal_is_accepted() {
        let outcome = TestRunner::deterministic().run(&any::<Proposal>(), |proposal| {
            prop_assert_eq!(send(proposal.to_json()?).0, StatusCode::OK);
            Ok(())
        });
        outcome.unwrap();
    }

    #[test]
    fn a_large_body_is_not_read() {
        assert_eq!(send(" ".repeat(BODY_LIMIT + 1)).0, StatusCode::PAYLOAD_TOO_LARGE);
    }

    #[test]
    fn a_near_miss_gets_422_and_its_fault() {
        let outcome = TestRunner::deterministic().run(&near_miss::<Proposal>(), |miss| {
            let (status, report) = send(miss.document.to_string());
            prop_assert_eq!(status, StatusCode::UNPROCESSABLE_ENTITY);
            let fault = &report["faults"][0];
            prop_assert_eq!(
                json!([fault["pointer"], fault["kind"]]),
                json!([miss.pointer, miss.kind])
            );
            Ok(())
        });
        outcome.unwrap();
    }
}
