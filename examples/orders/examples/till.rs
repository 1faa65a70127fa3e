//! A client that reads each reply as its own method's, and lives with a till that is newer than its
//! schema. Run it with `cargo run -p orders --example till`.

use agent_contracts_core::rpc::Request;
use agent_contracts_core::Contract;
use orders::till::{handle, Refund, RefundedTo, Sale};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let sold = Sale::read_reply(handle(&Sale::new("TEA-1", 2).call(1)?)?)?.result?;
    println!("{} for {} cents", sold.receipt, sold.total_cents);
    assert_eq!(sold.total_cents, 900);

    // A refund's reply is no sale's, though the schema lets a response be either.
    let reply = handle(&Refund::new(sold.receipt).with_reason("Too strong").call(2)?)?;
    let error = Sale::read_reply(&reply).unwrap_err();
    println!("as a sale's: {error}");
    assert_eq!(error.pointer(), "/result");

    // A later till has another way to pay back, and says more.
    let later = reply.replace(r#""card""#, r#""voucher","expiresOn":"2027-01-31""#);
    let refunded = Refund::read_reply(later)?.result?;
    assert_eq!(refunded.to, RefundedTo::Unknown("voucher".into()));
    assert_eq!(refunded.to_json()?, r#"{"to":"voucher","expiresOn":"2027-01-31"}"#);
    refunded.lints().iter().for_each(|lint| println!("{lint}"));
    assert_eq!(refunded.lints().len(), 2);
    Ok(())
}

#[test]
fn it_runs() {
    main().unwrap();
}
