//! The laws for every root, and what the strategies promise beyond them.

use crate::support::on_small_stack;
use agent_contracts::ErrorKind::{self, *};
use agent_contracts::fuzz::{Scale, Wanted, near_miss};
use agent_contracts::gooshi::{self, Condition};
use agent_contracts::{
    Contract, Timestamp, Uuid, agentguides, aispel, heartcortex, panwrite, wtfp,
};
use proptest::prelude::*;
use proptest::test_runner::{Config, TestError, TestRng, TestRunner};
use serde_json::{Value, json};
use std::collections::BTreeSet;
use testkit::laws::{self, Root, nodes, samples};
use testkit::oracle::{Oracle, read, schemas};
use testkit::steering;

macro_rules! roots {
    ($($module:ident: $ty:ty, $folder:literal, $root:literal, $kinds:expr;)*) => {$(
        mod $module {
            use super::*;

            fn oracle() -> Oracle {
                Oracle::new(&schemas($folder), $root)
            }

            #[test]
            fn generated_values_are_valid_and_round_trip() {
                laws::generated_values_are_valid_and_round_trip::<$ty>(&oracle());
            }

            #[test]
            fn near_misses_have_just_the_planted_fault() {
                let planted = laws::near_misses_have_just_the_planted_fault::<$ty>(&oracle());
                let expected = [WrongType, UnknownValue, MissingMember, UnknownMember];
                assert_eq!(planted, BTreeSet::<ErrorKind>::from_iter(expected.into_iter().chain($kinds)));
            }

            #[test]
            fn verdicts_agree_on_every_change() {
                let judged = laws::verdicts_agree_on_every_change::<$ty>(&oracle());
                println!("{judged} changes judged");
                assert!(judged > 300, "{judged}");
            }

            #[test]
            fn its_openapi_schema_gives_the_same_verdicts() {
                let (oracle, openapi) = (oracle(), testkit::openapi::validator::<$ty>());
                let valid = samples(any::<$ty>(), 50).map(|it| serde_json::to_value(it).unwrap());
                let mut misses = Vec::from_iter(samples(near_miss::<$ty>(), 200));
                // Draft 4 has no such format as `uuid`.
                misses.retain(|miss| miss.kind != Format);
                for document in valid.chain(misses.into_iter().map(|miss| miss.document)) {
                    assert_eq!(openapi.is_valid(&document), oracle.schema_accepts(&document), "{document}");
                }
            }

            #[test]
            fn every_member_and_word_appears() {
                assert_eq!(never_seen(any::<$ty>()), BTreeSet::new());
            }

            #[test]
            fn lint_free_values_are_valid_and_as_varied() {
                let (oracle, values) = (oracle(), Wanted::<$ty>::new().lint_free().values().unwrap());
                for value in laws::samples_and_shrinks(&values) {
                    assert!(value.lints().is_empty() && oracle.accepts(&json!(value)), "{value:?}");
                }
                assert_eq!(never_seen(values), BTreeSet::new());
            }

            #[test]
            fn plain_values_are_valid_varied_and_readable() {
                let (oracle, values) = (oracle(), Wanted::<$ty>::new().plain().values().unwrap());
                assert!(laws::samples_and_shrinks(&values).into_iter().all(|it| oracle.accepts(&json!(it))));
                let texts = BTreeSet::from_iter(samples(values, 50).map(|it| it.to_json().unwrap()));
                assert!(texts.len() > 45);
                assert_eq!(texts.iter().find(|it| !it.is_ascii() || it.contains("\\u")), None);
            }

            #[test]
            fn one_mend_is_enough_so_none_is_drawn_again() {
                for mut value in samples(any::<$ty>(), 300) {
                    value.mend_lints(&Default::default());
                    assert_eq!((value.lints(), value.validate()), (Vec::new(), Ok(())), "{value:?}");
                }
            }

            #[test]
            fn any_pin_holds_in_valid_values() {
                steering::any_pin_holds_in_valid_values::<$ty>(&oracle());
            }

            #[test]
            fn any_bytes_give_a_valid_value() {
                steering::any_bytes_give_a_valid_value::<$ty>(&oracle());
            }

            #[test]
            fn each_kind_can_be_chosen() {
                for kind in [WrongType, UnknownValue, MissingMember, UnknownMember].into_iter().chain($kinds) {
                    let misses = samples(Wanted::<$ty>::new().kind(kind).near_misses().unwrap(), 12);
                    assert_eq!(laws::have_just_their_faults::<$ty>(&oracle(), misses.collect()), [kind].into());
                }
            }

            #[test]
            fn only_implied_constraints_have_no_near_miss() {
                let implied = steering::constraints_without_a_near_miss::<$ty>(&oracle());
                insta::assert_snapshot!("implied", implied.join("\n"));
            }
        }
    )*
        #[test]
        #[ignore = "needs PYTHON, with openapi-spec-validator"]
        fn python_finds_each_openapi_schema_valid() {
            testkit::openapi::assert_valid(&[$(testkit::openapi::document::<$ty>()),*]);
        }
    };
}

roots! {
    gooshi_proposal: gooshi::Proposal, "gooshi", "Proposal",
        [TooShort, TooLong, Pattern, OutOfRange, TooFewItems, TooManyItems, RepeatedItem, Rule];
    heartcortex_proposal: heartcortex::Proposal, "heartcortex", "Proposal",
        [TooLong, Format, OutOfRange, TooFewItems, TooManyItems, TooFewMembers, Rule];
    panwrite_action: panwrite::Action, "panwrite", "Action", [TooShort, Pattern, RepeatedItem];
    wtfp_action: wtfp::Action, "wtfp", "Action", [TooShort, Pattern, RepeatedItem];
    aispel_request: aispel::Request, "aispel", "Request", [TooLong, Format, OutOfRange];
    aispel_response: aispel::Response, "aispel", "Response", [TooShort, TooLong, Format, TooManyItems];
    agentguides_frontmatter: agentguides::Frontmatter, "agentguides", "Frontmatter",
        [TooShort, Pattern, OutOfRange, TooFewItems];
}

/// The member names and the words of the schema that 2,000 samples do not have.
fn never_seen<T: Root>(values: impl Strategy<Value = T>) -> BTreeSet<String> {
    let schema = schemars::schema_for!(T).to_value();
    let mut wanted = BTreeSet::new();
    for (_, node) in nodes(&schema) {
        wanted.extend(node["properties"].as_object().into_iter().flat_map(|it| it.keys().cloned()));
        let words = node["enum"].as_array().into_iter().flatten().chain([&node["const"]]);
        wanted.extend(words.filter_map(Value::as_str).map(str::to_owned));
    }
    assert!(wanted.len() > 10);
    for value in samples(values, 2000) {
        for (pointer, node) in nodes(&serde_json::to_value(value).unwrap()) {
            wanted.remove(pointer.rsplit('/').next().unwrap());
            wanted.remove(node.as_str().unwrap_or_default());
        }
        if wanted.is_empty() {
            break;
        }
    }
    wanted
}

#[test]
fn values_go_where_bugs_are() {
    let proposals = Vec::from_iter(samples(any::<gooshi::Proposal>(), 600));
    let some = |test: &dyn Fn(&gooshi::Proposal) -> bool| proposals.iter().any(test);
    for length in [1, 2000] {
        assert!(some(&|it| it.explanation.chars().count() == length));
    }
    for length in [1, 100] {
        assert!(some(&|it| it.draft.tool_refs.len() == length));
    }
    for amount in [1, 999_999_999] {
        assert!(some(&|it| it.draft.payment.amount_minor() == amount));
    }
    assert!(some(&|it| it.explanation.contains(char::is_control)));
    assert!(some(&|it| it.explanation.contains(|it: char| it.len_utf8() == 4)));
    assert!(some(
        &|it| it.draft.condition.tag() == "all" && !it.draft.condition.meters().is_empty()
    ));
    assert!(some(&|it| it.draft.usage.is_none()));

    let mut sizes = Vec::from_iter(proposals.iter().map(|it| it.to_json().unwrap().len()));
    sizes.sort();
    assert!(sizes[sizes.len() / 2] < 1000, "the median is {} bytes", sizes[sizes.len() / 2]);

    let uuids = Vec::from_iter(samples(any::<Uuid>(), 50));
    assert!(uuids.iter().any(|it| it.contains('A')) && uuids.iter().any(|it| it.contains('a')));
    assert!(samples(any::<Timestamp>(), 50).any(|it| it.contains('+')));
    assert!(samples(any::<heartcortex::Proposal>(), 50).any(|it| it.stages().count() > 2));
}

#[test]
fn depth_and_size_can_be_set() {
    fn depth(condition: &Condition) -> usize {
        match condition {
            Condition::All { conditions, .. } | Condition::Any { conditions, .. } => {
                1 + conditions.iter().map(depth).max().unwrap()
            }
            _ => 0,
        }
    }
    for limit in [0, 1, 5] {
        let conditions = samples(any_with::<Condition>(Scale::default().depth(limit)), 200);
        assert_eq!(conditions.map(|it| depth(&it)).max(), Some(limit));
    }
    let mut smallest = samples(any_with::<wtfp::Action>(Scale::default().size(0)), 50);
    assert!(smallest.all(|it| it.effects.is_empty() && it.title.chars().count() == 1));
}

#[test]
fn the_largest_scale_stays_valid_on_a_small_stack() {
    on_small_stack(|| {
        let scale = Scale::default().depth(usize::MAX).size(60);
        for proposal in samples(any_with::<gooshi::Proposal>(scale), 10) {
            assert_eq!(gooshi::Proposal::from_json(proposal.to_json().unwrap()), Ok(proposal));
        }
        for request in samples(any_with::<aispel::Request>(scale), 5) {
            assert_eq!(aispel::Request::from_json(request.to_json().unwrap()), Ok(request));
        }
    });
}

#[test]
fn a_failure_shrinks_to_what_causes_it() {
    for seed in 0..5 {
        let is_nested_quota = |condition: &Condition| {
            condition.tag() != "quota_exceeded" && !condition.meters().is_empty()
        };
        let proposal = smallest(seed, any::<gooshi::Proposal>(), |it| {
            is_nested_quota(&it.draft.condition) && it.draft.payment.amount_minor().get() > 1000
        });
        assert_eq!(proposal.draft.condition.to_string(), "use of a exceeds 0");
        assert_eq!(proposal.draft.condition.walk().count(), 2);
        assert_eq!(proposal.draft.payment.to_string(), "1001 minor units of AAA once");
        assert!(proposal.to_json().unwrap().len() < 350, "{proposal:?}");

        let miss = smallest(seed, near_miss::<wtfp::Action>(), |it| it.kind == RepeatedItem);
        assert!(miss.document.to_string().len() < 300, "{}", miss.document);
    }
}

#[test]
fn the_oracle_reads_the_owners_files() {
    let example =
        &read(&schemas("gooshi").join("trigger-draft-proposal-v1.schema.json"))["examples"][0];
    let oracle = Oracle::new(&schemas("gooshi"), "Proposal");
    assert!(oracle.accepts(example) && !oracle.accepts(&example["draft"]));
}

/// What proptest reports for a test that fails whenever `fails` says so.
pub fn smallest<S: Strategy>(seed: u8, strategy: S, fails: impl Fn(&S::Value) -> bool) -> S::Value {
    let rng = TestRng::from_seed(Default::default(), &[seed; 32]);
    let mut runner =
        TestRunner::new_with_rng(Config { failure_persistence: None, ..Config::default() }, rng);
    match runner
        .run(&strategy, |value| if fails(&value) { Err(TestCaseError::fail("")) } else { Ok(()) })
    {
        Err(TestError::Fail(_, value)) => value,
        other => panic!("the test did not fail: {other:?}"),
    }
}
