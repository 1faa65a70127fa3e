//! WTF-P actions: the contract of one thing that a writing agent can do.
//!
//! Read one, see whether this host can run it, and whether it declares all that it does:
//!
//! ```
//! use agent_contracts::{Contract, wtfp::Action};
//!
//! let action = Action::from_json(r#"{
//!     "schema": "wtfp.action/v1",
//!     "id": "count-words", "alias": "wtfp:count-words",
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
//! WTF-P's owners require these of their own actions.
//!
//! | Code | When |
//! |---|---|
//! | `alias_mismatch` | `alias` is not `wtfp:` and the `id` |
//! | `workflow_mismatch` | A skill's `workflow` is absent, or is not `wtfp://workflows/` and the `id` |
//! | `unexpected_workflow` | An operation has a `workflow` |
//! | `no_effects` | `effects` is empty |
//! | `effect_needs_capability` | An effect lacks the capability of its own name. `filesystem.create`, `filesystem.modify` and `artifact.archive` need `filesystem.write` instead, and `user.gate` needs `user.interaction` |
//! | `output_needs_effect` | A `project://` output lacks the effect of its mode: `filesystem.create` to create, `filesystem.modify` or `filesystem.write` to update, `filesystem.delete` to delete, `artifact.archive` to archive |
//! | `output_not_read` | A `project://` output is updated or deleted, and is not in `reads` |
//! | `tools_need_capability` | There are tools, and no `tool.execute` |
//! | `delegation_needs_capability` | There is delegation, and no `agent.delegate` |
//! | `parallel_needs_capability` | There is parallel delegation, and no `agent.parallel` |

mod lints;

agent_contracts_core::include_schema!("wtfp");

impl agent_contracts_core::Lints for Action {
    fn find(&self) -> Vec<crate::Lint> {
        lints::action(self)
    }
}
