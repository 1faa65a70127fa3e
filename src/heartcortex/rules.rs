//! The rule that HeartCortex's schema states in prose.

use super::{LastStepIsFinal, Proposal};
use agent_contracts_core::{Breach, Pins, Rule};

impl Rule<LastStepIsFinal> for Proposal {
    #[inline]
    fn check(&self) -> Result<(), Breach> {
        match self.steps.as_deref() {
            Some([earlier @ .., last]) if last.arguments != self.arguments => {
                let expected = r#"the last step's arguments to equal the proposal's "arguments""#;
                let pointer = format!("/steps/{}/arguments", earlier.len());
                Err(Breach::new(expected, "different ones").at(pointer))
            }
            _ => Ok(()),
        }
    }

    fn mend(&mut self, pins: &Pins) {
        let Some([earlier @ .., last]) = self.steps.as_deref_mut() else { return };
        if pins.touch(&format!("/steps/{}/arguments", earlier.len())) {
            self.arguments = last.arguments.clone();
        } else {
            last.arguments = self.arguments.clone();
        }
    }

    fn spoil(&mut self) {
        if let Some(last) = self.steps.as_mut().and_then(|it| it.last_mut())
            && last.arguments.remove("other").is_none()
        {
            last.arguments.insert("other".to_owned(), true.into());
        }
    }
}
