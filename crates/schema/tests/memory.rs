//! A schema gives back all its memory. This is a binary of its own, since counting takes over the
//! allocator.

use agent_contracts_schema::Schema;
use serde_json::json;

#[test]
fn dropping_a_schema_frees_its_graph() {
    let members = serde_json::Map::from_iter(
        (0..500).map(|it| (format!("m{it}"), json!({"pattern": format!("^a{it}")}))),
    );
    let schema =
        Schema::from_text(json!({"properties": members, "items": {"$ref": "#"}}).to_string())
            .unwrap();
    assert!(schema.explain(r#"[{"m1": "a1"}]"#).is_empty());
    let copy = schema.clone();
    assert_eq!(allocation_counter::measure(|| drop(copy)).bytes_current, 0);
    assert!(allocation_counter::measure(|| drop(schema)).bytes_current < -500 * 200);
}
