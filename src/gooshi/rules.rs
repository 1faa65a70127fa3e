//! The rule that Gooshi's schema states with a recursive `if`.

use super::Draft;
use crate::model::{Breach, Rule};
use crate::{Error, ErrorKind};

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
            r#"the member "usage", such as {"increment": "on_success"}"#,
            r#"a "quota_exceeded" condition without it"#,
        );
        Err(error.into())
    }
}
