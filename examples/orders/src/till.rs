//! The shop's till, over JSON-RPC. `examples/till.rs` is a client of it.

agent_contracts_core::include_schema!("till");

use agent_contracts_core::rpc::{Failure, Request};
use agent_contracts_core::{Contract, Error};

/// The till's answer to one call.
///
/// # Errors
///
/// If that is no valid call.
pub fn handle(call: &str) -> Result<String, Error> {
    match Call::from_json(call)? {
        Call::TillSell { id, params, .. } => {
            params.reply(id, &Sold::new(format!("R-{id}"), 450 * u64::from(params.quantity)))
        }
        Call::TillRefund { id, params, .. } => params.reply(id, &Refunded::new(RefundedTo::Card)),
        Call::Other { id, .. } => Failure::method_not_found().reply(id),
    }
}
