//! The rule that Gooshi's schema states with a recursive `if`.

use super::{Draft, Increment, QuotaNeedsUsage, Usage};
use agent_contracts_core::{Breach, Pins, Rule};

impl Rule<QuotaNeedsUsage> for Draft {
    #[inline]
    fn check(&self) -> Result<(), Breach> {
        if self.usage.is_some() || self.condition.quota_meters().next().is_none() {
            return Ok(());
        }
        Err(Breach::new(
            r#""usage" beside "condition", such as {"increment": "on_success"}"#,
            r#"a "quota_exceeded" condition without it"#,
        ))
    }

    fn mend(&mut self, _: &Pins) {
        self.usage = Some(Usage::new(Increment::OnSuccess));
    }

    fn spoil(&mut self) {
        self.usage = None;
    }
}
