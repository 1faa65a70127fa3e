//! Calls to the shop's till.

agent_contracts_core::include_schema!("till");

/// What the till does for a call.
///
/// ```
/// use agent_contracts_core::Contract;
/// use orders::till::{Call, handle};
///
/// let json = r#"{"id": 1, "method": "till/sell", "params": {"sku": "TEA-1", "quantity": 2}}"#;
/// assert_eq!(handle(Call::from_json(json)?), "sell 2 of TEA-1");
/// assert_eq!(handle(Call::from_json(json.replace("sell", "open"))?), "no method till/open");
/// assert_eq!(Call::from_json(json.replace("2}", "-2}")).unwrap_err().pointer(), "/params/quantity");
/// # Ok::<(), agent_contracts_core::Error>(())
/// ```
pub fn handle(call: Call) -> String {
    match call {
        Call::TillSell { params, .. } => format!("sell {} of {}", params.quantity, params.sku),
        Call::TillRefund { params, .. } => match params.reason.into_option() {
            Some(reason) => format!("refund {}: {reason}", params.receipt),
            None => format!("refund {}", params.receipt),
        },
        Call::Other { method, .. } => format!("no method {method}"),
    }
}
