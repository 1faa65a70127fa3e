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

/// The slow path still reads these into its tree, at about 110 bytes an object. As free-form data
/// each would take 700.
#[test]
fn free_form_data_is_not_built_for_the_wrong_variant_or_past_the_last_item() {
    let effect = |payload| format!(r#"{{"kind":"a","payload":{payload}}}"#);
    let (small, large) = (effect("{}"), effect(r#"{"a":JUNK}"#));
    let outcomes = [
        format!(r#""status":"rejected","effects":[{large}]"#),
        format!(r#""status":"evaluated","effects":[{},{large}]"#, vec![&*small; 17].join(",")),
    ];
    for members in outcomes {
        let peak = peak::<aispel::Response>(r#"{"outcome":"#, &members);
        assert!(peak < 20_000 * 150, "{peak} bytes");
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
