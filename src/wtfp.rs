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
//!
//! let renamed = wtfp::Action::from_json(json)?.to_panwrite()?;
//! assert_eq!(renamed.alias, "panwrite:greet");
//! # Ok::<(), agent_contracts::Error>(())
//! ```

use crate::{Contract, Error, panwrite};
use serde_json::Value;

agent_contracts_core::include_schema!("wtfp");

crate::actions::lint_actions!("wtfp");

impl Action {
    /// The same action under the new name. `schema`, `alias`, a skill's name and `workflow` change,
    /// and all else stays, prose included.
    ///
    /// # Errors
    ///
    /// Those of [`validate`](Contract::validate).
    pub fn to_panwrite(&self) -> Result<panwrite::Action, Error> {
        self.validate()?;
        let mut json = serde_json::to_value(self).map_err(Error::unexplained)?;
        for pointer in ["/schema", "/alias", "/surface/skill", "/workflow"] {
            if let Some(Value::String(name)) = json.pointer_mut(pointer) {
                *name = name.replacen("wtfp", "panwrite", 1);
            }
        }
        panwrite::Action::from_json(json.to_string())
    }
}
