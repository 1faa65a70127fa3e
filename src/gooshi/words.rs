//! Conditions and payments in words, for the person who reviews a proposal.

use super::{Condition, Operator, Payment, Scalar};
use agent_contracts_core::message::Printable;
use std::fmt;

impl fmt::Display for Condition {
    /// Such as `use of calls exceeds 10 and (plan is "free" or seats is at least 5)`. Reasons are
    /// left out: they are the author's claims, and these words are what the trigger does.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Always { .. } => f.write_str("always"),
            Self::QuotaExceeded { meter_ref, free_units, .. } => {
                write!(f, "use of {meter_ref} exceeds {free_units}")
            }
            Self::Comparison { left, operator, right, .. } => {
                write!(f, "{} {} {right}", left.ref_, in_words(*operator))
            }
            Self::All { conditions, .. } => group(f, conditions, " and "),
            Self::Any { conditions, .. } => group(f, conditions, " or "),
        }
    }
}

impl fmt::Display for Scalar {
    /// As JSON, so that `"5"` and `5` differ, and a string cannot pass for more of the sentence.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Printable::whole(&serde_json::to_string(self).map_err(|_| fmt::Error)?).fmt(f)
    }
}

impl fmt::Display for Payment {
    /// Such as `2.50 USD once` or `250 JPY every month`. Where ISO 4217 gives a currency no
    /// decimals to go by, the amount stays as it is: `250 minor units of XYZ once`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (amount, code) = (self.amount_minor().get(), self.currency());
        match iso_currency::Currency::from_code(code).and_then(|it| it.exponent()) {
            None => write!(f, "{amount} minor units of {code}"),
            Some(0) => write!(f, "{amount} {code}"),
            Some(decimals) => {
                let (unit, width) = (10_u64.pow(decimals.into()), decimals.into());
                write!(f, "{}.{:0width$} {code}", amount / unit, amount % unit)
            }
        }?;
        match self {
            Self::OneTime { .. } => f.write_str(" once"),
            Self::Subscription { interval, .. } => write!(f, " every {interval}"),
        }
    }
}

fn group(f: &mut fmt::Formatter<'_>, conditions: &[Condition], joiner: &str) -> fmt::Result {
    for (index, condition) in conditions.iter().enumerate() {
        f.write_str(if index > 0 { joiner } else { "" })?;
        let is_group = matches!(condition, Condition::All { .. } | Condition::Any { .. });
        if is_group && conditions.len() > 1 {
            write!(f, "({condition})")?;
        } else {
            write!(f, "{condition}")?;
        }
    }
    Ok(())
}

fn in_words(operator: Operator) -> &'static str {
    match operator {
        Operator::GreaterThan => "is more than",
        Operator::GreaterThanOrEqual => "is at least",
        Operator::LessThan => "is less than",
        Operator::LessThanOrEqual => "is at most",
        Operator::Equal => "is",
        Operator::NotEqual => "is not",
    }
}
