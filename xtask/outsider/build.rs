use agent_contracts_build::{Error, Schema};

fn main() -> Result<(), Error> {
    Schema::file("texts.yaml").generate()
}
