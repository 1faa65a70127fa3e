//! What a document does not keep costs no memory. This is a binary of its own, since counting
//! takes over the allocator.

use agent_contracts::{Contract, ErrorKind, aispel, gooshi};

/// The most bytes that `read` and then plain serde hold at once for a refused outcome or condition.
fn peak<T: Contract>(head: &str, members: &str) -> u64 {
    let junk = format!("[{}0]", r#"{"":0},"#.repeat(20_000));
    let text = format!("{head}{{{}}}}}", members.replace("JUNK", &junk));
    let text = text.clone() + &"}".repeat(text.matches('{').count() - text.matches('}').count());
    // The graph is built when it is first needed, and kept.
    assert!(!T::explain("0").is_empty());
    let info = allocation_counter::measure(|| {
        assert!(
            T::read(&text).unwrap_err().faults().iter().all(|it| it.kind() != ErrorKind::Syntax)
        );
        assert!(serde_json::from_str::<T>(&text).is_err());
    });
    info.bytes_max
}

#[test]
fn a_member_that_has_no_place_is_skipped() {
    let conditions = [
        r#""type":"always","x":JUNK"#,
        r#""x":JUNK,"type":"always""#,
        r#""x":JUNK"#,
        r#""reason":JUNK,"type":"always""#,
        r#""type":"always","Reason":JUNK"#,
    ];
    for members in conditions {
        let peak = peak::<gooshi::Proposal>(r#"{"draft":{"condition":"#, members);
        assert!(peak < 20_000, "{peak} bytes for {members}");
    }
    let peak = peak::<aispel::Response>(r#"{"outcome":"#, r#""x":JUNK,"status":"rejected""#);
    assert!(peak < 20_000, "{peak} bytes");
}

#[test]
fn free_form_data_takes_at_most_four_times_its_text() {
    let deep = format!("{}{}", "[".repeat(120), "]".repeat(120));
    let items = ["0", "\"\"", "[]", r#"{"":0}"#, r#"{"":{"":{"":{}}}}"#, r#""\n""#, "1e9", &deep];
    let lists = items.map(|item| {
        move |bytes: usize| {
            format!(r#"{{"a":[{}]}}"#, vec![item; bytes / (item.len() + 1)].join(","))
        }
    });
    let members = |bytes: usize| {
        format!(
            "{{{}}}",
            Vec::from_iter((0..bytes / 11).map(|at| format!(r#""{at:x}":0"#))).join(",")
        )
    };
    let string = |bytes: usize| format!(r#"{{"a":"{}"}}"#, r"aaaaaaaa\n".repeat(bytes / 10));
    let shapes =
        lists.iter().map(|it| it as &dyn Fn(usize) -> String).chain([&members as _, &string as _]);
    // A buffer that doubles wastes most just past a power of two.
    for (shape, bytes) in
        shapes.flat_map(|shape| [1_100_000, 1_500_000, 1_900_000].map(|bytes| (shape, bytes)))
    {
        let text = include_str!("data/samples/aispel-request.json")
            .replace(r#""facts": {"#, &format!(r#""facts": {{"x": {},"#, shape(bytes)));
        let info = allocation_counter::measure(|| {
            aispel::Request::from_json(&text).unwrap();
            serde_json::from_str::<aispel::Request>(&text).unwrap();
        });
        let (peak, len) = (info.bytes_max as usize, text.len());
        assert!(len > 900_000 && peak <= 4 * len, "{peak} bytes for {len} of {}", shape(30));
    }
}

#[cfg(feature = "yaml")]
#[test]
fn nested_merges_cost_no_more_than_what_they_hold() {
    let allocated = |levels: usize| {
        let step = "{id: a, title: T, performer: agent, action: {type: manual}}";
        let (open, close) = ("{<<: ".repeat(levels), "}".repeat(levels));
        let list = vec!["0"; 20_000].join(",");
        let text = format!("---\nstep: {step}\nx: {open}{{a: [{list}]}}{close}\n---\n");
        let memory = allocation_counter::measure(|| {
            let file: agent_contracts::agentguides::StepFile = text.parse().unwrap();
            assert_eq!(file.frontmatter().extra["x"]["a"].as_array().unwrap().len(), 20_000);
        });
        memory.bytes_total
    };
    assert!(allocated(120) < allocated(1) * 2);
}
