use agent_contracts_build::{Error, Schema};

fn main() -> Result<(), Error> {
    Schema::folder("schemas/order").generate()?;
    Schema::file("schemas/till/till.schema.yaml").tolerant().newtypes().generate()
}
