use agent_contracts_build::{Error, Schema};

fn main() -> Result<(), Error> {
    Schema::file("texts.yaml").generate()?;
    // Only a build script can show that a second schema does not replace the first one's module.
    let clash = Schema::file("texts.yaml").root("Another").generate().unwrap_err();
    assert!(clash.message().contains("has written the module `texts` already"), "{clash}");
    Ok(())
}
