//! Turns each folder of `schemas/` into a module of Rust types.

use agent_contracts_build::{Error, Schema};

fn main() -> Result<(), Error> {
    ["agentguides", "aispel", "gooshi", "heartcortex", "panwrite", "wtfp"]
        .iter()
        .try_for_each(|format| Schema::folder(format!("schemas/{format}")).generate())
}
