//! What reading costs in memory. This is a binary of its own, since counting takes over the allocator.

use trial::demands::Modern;

#[test]
fn a_rule_about_names_takes_no_copy_of_what_is_under_them() {
    let text = format!(r#"{{"name":"a","bulk":[{}0]}}"#, "0,".repeat(550_000));
    assert!(serde_json::from_str::<Modern>(r#"{"legacy":1}"#).is_err());
    let peak = allocation_counter::measure(|| {
        assert_eq!(serde_json::from_str::<Modern>(&text).unwrap().extra["bulk"].len(), 550_001);
    });
    assert!(peak.bytes_max as usize <= 4 * text.len(), "{} bytes", peak.bytes_max);
}
