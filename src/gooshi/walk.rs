//! Looking through nested conditions.

use super::{Condition, Draft, Identifier};
use std::collections::HashSet;

impl Condition {
    /// This condition and each one inside it, in document order.
    pub fn walk(&self) -> impl Iterator<Item = &Self> {
        let mut next = Some(self);
        let mut pending = Vec::new();
        std::iter::from_fn(move || {
            let condition = next.take().or_else(|| pending.pop())?;
            match condition {
                Self::All { conditions, .. } | Self::Any { conditions, .. } => {
                    pending.extend(conditions.iter().rev());
                }
                Self::Always { .. } | Self::QuotaExceeded { .. } | Self::Comparison { .. } => {}
            }
            Some(condition)
        })
    }

    /// The meter of each quota condition, repeats included.
    pub(super) fn quota_meters(&self) -> impl Iterator<Item = &Identifier> {
        self.walk().filter_map(|condition| match condition {
            Self::QuotaExceeded { meter_ref, .. } => Some(meter_ref),
            _ => None,
        })
    }

    /// The meters that the quota conditions here read, each once, in document order.
    pub fn meters(&self) -> Vec<&Identifier> {
        distinct(self.quota_meters())
    }
}

impl Draft {
    /// The meters that must exist for this trigger: those of its quota conditions, then the one
    /// that `usage` counts on. Each is listed once.
    pub fn meters(&self) -> Vec<&Identifier> {
        let counted = self.usage.as_ref().and_then(|usage| usage.meter_ref.as_ref());
        distinct(self.condition.quota_meters().chain(counted))
    }
}

fn distinct<'a>(meters: impl Iterator<Item = &'a Identifier>) -> Vec<&'a Identifier> {
    let mut seen = HashSet::new();
    meters.filter(|meter| seen.insert(*meter)).collect()
}
