//! PanWrite actions: the contract of one thing that a writing agent can do.
//!
//! Actions from when the project was called WTF-P are in [`wtfp`](crate::wtfp).
//!
//! Read one, see whether this host can run it, and whether it declares all that it does:
//!
//! ```
//! use agent_contracts::{Contract, panwrite::Action};
//!
//! let action = Action::from_json(r#"{
//!     "schema": "panwrite.action/v1",
//!     "id": "count-words", "alias": "panwrite:count-words",
//!     "title": "Count words", "description": "Report the length of each section.",
//!     "surface": {"kind": "operations", "operation": "count"},
//!     "requirements": {"capabilities": ["filesystem.read"], "conditions": []},
//!     "reads": ["project://paper"],
//!     "produces": [{"uri": "session://summary", "mode": "display"}],
//!     "delegation": [],
//!     "tools": ["text.word-count"],
//!     "effects": [{"id": "filesystem.read", "scope": "project://paper"}]
//! }"#)?;
//!
//! let offered = ["filesystem.read", "user.interaction"];
//! assert!(action.requirements.capabilities.iter().all(|it| offered.contains(&it.as_str())));
//!
//! assert_eq!(
//!     action.lints()[0].to_string(),
//!     r#"/tools: using tools needs the capability "tool.execute" [tools_need_capability]"#,
//! );
//! # Ok::<(), agent_contracts::Error>(())
//! ```
//!
//! # Lints
//!
//! PanWrite's owners require these of their own actions.
//!
//! | Code | When |
//! |---|---|
//! | `alias_mismatch` | `alias` is not `panwrite:` and the `id` |
//! | `workflow_mismatch` | A skill's `workflow` is absent, or is not `panwrite://workflows/` and the `id` |
//! | `unexpected_workflow` | An operation has a `workflow` |
//! | `no_effects` | `effects` is empty |
//! | `effect_needs_capability` | An effect lacks the capability of its own name. `filesystem.create`, `filesystem.modify` and `artifact.archive` need `filesystem.write` instead, and `user.gate` needs `user.interaction` |
//! | `output_needs_effect` | A `project://` output lacks the effect of its mode: `filesystem.create` to create, `filesystem.modify` or `filesystem.write` to update, `filesystem.delete` to delete, `artifact.archive` to archive |
//! | `output_not_read` | A `project://` output is updated or deleted, and is not in `reads` |
//! | `tools_need_capability` | There are tools, and no `tool.execute` |
//! | `delegation_needs_capability` | There is delegation, and no `agent.delegate` |
//! | `parallel_needs_capability` | There is parallel delegation, and no `agent.parallel` |
//! | `tools_need_effect`, `delegation_needs_effect`, `parallel_needs_effect` | As the three above, where it is the effect of that name that is absent |

agent_contracts_core::include_schema!("panwrite");

crate::actions::lint_actions!("panwrite");
