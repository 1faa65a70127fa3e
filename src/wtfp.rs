//! WTF-P actions: [PanWrite's](crate::panwrite), from before the project took that name.
//!
//! The members and the lints are the same, with `wtfp` wherever PanWrite has `panwrite`:
//!
//! ```
//! use agent_contracts::{Contract, panwrite, wtfp};
//!
//! let json = r#"{
//!     "schema": "wtfp.action/v1", "id": "greet", "alias": "wtfp:greet",
//!     "title": "Greet", "description": "Ask what to work on.",
//!     "surface": {"kind": "operations", "operation": "greet"},
//!     "requirements": {"capabilities": ["user.interaction"], "conditions": []},
//!     "reads": [], "produces": [], "delegation": [], "tools": [],
//!     "effects": [{"id": "user.gate", "scope": "the first question"}]
//! }"#;
//! assert!(wtfp::Action::from_json(json)?.lints().is_empty());
//! assert_eq!(panwrite::Action::from_json(json).unwrap_err().pointer(), "/schema");
//! # Ok::<(), agent_contracts::Error>(())
//! ```

agent_contracts_core::include_schema!("wtfp");

crate::actions::lint_actions!("wtfp");
