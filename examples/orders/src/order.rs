//! Orders in a small shop.

use agent_contracts_core::{Breach, Lint, Lints, Rule};

agent_contracts_core::include_schema!("order");

impl Rule<ShipsAfterPlaced> for Order {
    fn check(&self) -> Result<(), Breach> {
        match &self.ship_on {
            Some(day) if *day < self.placed_on => {
                Err(Breach::new("a day no earlier than the order", day).at("/shipOn"))
            }
            _ => Ok(()),
        }
    }
}

impl Lints for Order {
    fn find(&self) -> Vec<Lint> {
        let free = self.lines.iter().enumerate().filter(|(_, line)| line.price_cents == 0);
        free.map(|(at, _)| Lint::new("free_line", format!("/lines/{at}"), "this costs nothing"))
            .collect()
    }
}
