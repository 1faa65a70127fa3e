//! The rule that Gooshi's schema states with a recursive `if`.

use super::Draft;
use crate::model::{Breach, Rule};
use crate::{Error, ErrorKind};
#[cfg(feature = "proptest")]
use serde_json::{Map, Value, json};

pub struct QuotaNeedsUsage;

impl Rule for QuotaNeedsUsage {
    type Object = Draft;

    #[inline]
    fn check(draft: &Draft) -> Result<(), Breach> {
        if draft.usage.is_some() || draft.condition.quota_meters().next().is_none() {
            return Ok(());
        }
        let error = Error::new(
            ErrorKind::Rule,
            r#""usage" beside "condition", such as {"increment": "on_success"}"#,
            r#"a "quota_exceeded" condition without it"#,
        );
        Err(error.into())
    }

    #[cfg(feature = "proptest")]
    fn keep(draft: &mut Map<String, Value>) {
        if draft.get("condition").is_some_and(has_quota) {
            draft.entry("usage").or_insert_with(|| json!({ "increment": "on_success" }));
        }
    }

    #[cfg(feature = "proptest")]
    fn breach(draft: &mut Map<String, Value>) -> Option<Vec<crate::model::Step<'static>>> {
        draft.remove("usage");
        has_quota(draft.get("condition")?).then(Vec::new)
    }
}

#[cfg(feature = "proptest")]
fn has_quota(condition: &Value) -> bool {
    let mut inner = condition["conditions"].as_array().into_iter().flatten();
    condition["type"] == "quota_exceeded" || inner.any(has_quota)
}
