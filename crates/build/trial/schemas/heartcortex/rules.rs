use agent_contracts_core::{Breach, Lint, Lints, Rule};

// With no `mend` and no `spoil`, so that the strategies must manage by chance.
impl Rule<LastStepIsFinal> for Proposal {
    fn check(&self) -> Result<(), Breach> {
        match self.steps.as_deref() {
            Some([earlier @ .., last]) if last.arguments != self.arguments => {
                Err(Breach::new("final arguments", "others")
                    .at(format!("/steps/{}", earlier.len())))
            }
            _ => Ok(()),
        }
    }
}

impl Lints for Proposal {
    fn find(&self) -> Vec<Lint> {
        Vec::from_iter(
            self.steps.is_none().then(|| Lint::new("unstaged", "", "there are no steps")),
        )
    }
}
