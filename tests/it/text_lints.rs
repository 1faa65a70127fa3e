//! Warnings where a valid step file does not say what its author meant.

use crate::step_file::with;
use agent_contracts::agentguides::StepFile;

fn lints(text: &str) -> Vec<String> {
    let lints = text.parse::<StepFile>().unwrap().lints();
    lints.iter().map(|lint| format!("{} {}", lint.code(), lint.pointer())).collect()
}

/// A step with this as a value in its free-form inputs.
pub fn with_input(yaml: &str) -> String {
    let action = format!("\n    type: skill_ref\n    ref: skill:a\n    inputs:\n      x: {yaml}");
    with("").replace(" {type: manual}", &action)
}

#[test]
fn what_the_runtime_reads_differently() {
    let differs = "no|On|0755|10:45|1:30.5|2026-01-02|2026-1-2 3:04:05 +1|1e3|1.0e3|-.5|0o17|1_0.5|=|<<|&a yes|a\u{2028}b";
    for yaml in differs.split('|') {
        assert_eq!(lints(&with_input(yaml)), ["read_differently /step/action/inputs/x"], "{yaml}");
    }
    for yaml in
        "'no'|!!str no|y|true|~||08|10:60|2026-1-2|1.0e+3|.5|0x1F|1_000|v1.2|:80|[Go?, a:b]|{=: 1}"
            .split('|')
    {
        assert_eq!(lints(&with_input(yaml)), [""; 0], "{yaml}");
    }
    assert_eq!(lints(&with_input("{on: 1}")), ["read_differently /step/action/inputs/x/on"]);
    assert_eq!(lints(&with("  tags: [a, :80]")), ["read_differently /step/tags/1"]);
    assert_eq!(lints(&with("elsewhere: no")), [""; 0]);
    let aliased = with("  tags: *a").replace("step:", "a: &a [x, no]\nstep:");
    assert_eq!(lints(&aliased), ["read_differently /step/tags/1"]);
    assert_eq!(lints(&format!("\u{feff}{}", with(""))), ["read_differently "]);
}

#[test]
fn a_comment_that_may_be_text() {
    for yaml in ["shelf #4", "#ff0000", "two\n        lines  #4"] {
        assert_eq!(lints(&with_input(yaml)), ["cut_by_comment /step/action/inputs/x"], "{yaml}");
    }
    for yaml in ["a # b", "a ## b", "a #", "a#4", "'a' #4", "3 #seconds", "[a] #4", "a\n      #4"] {
        assert_eq!(lints(&with_input(yaml)), [""; 0], "{yaml}");
    }
    assert_eq!(lints(&with("  effect: none #so far\n  terminates_at: done #1")), [""; 0]);
}

#[test]
fn a_member_that_the_step_lacks_is_misplaced_at_the_top() {
    let text = with("verify: {type: none}\ntitle: A page\nowner: db");
    assert_eq!(lints(&text), ["misplaced_member /verify"]);
}

#[test]
fn each_says_how_to_mend_it() {
    let text =
        with("  tags:\n  - no\n  - a #4\n  - =\n  estimated_duration_minutes: 1e3\neffect: none");
    let lints = format!("\u{feff}{text}").parse::<StepFile>().unwrap().lints();
    insta::assert_snapshot!(Vec::from_iter(lints.iter().map(|it| it.message())).join("\n"));
}
