//! Warns of what a schema lists or defines, and no document can have.

use crate::error::WarningKind;
use crate::files::Fragment;
use crate::logic::{Conjunction, Context, alternatives};
use crate::plan::{Body, LargeDefault, Plan, Priority};
use agent_contracts_core::graph::{Graph, Id, Kind, Literal};
use agent_contracts_core::json::{Found, Tape};
use agent_contracts_core::message::Quoted;
use std::collections::HashSet;

const NO_VALUE: &str = "no value can be valid here";

/// Keywords that contradict each other.
pub fn about_schemas<'a>(cx: &'a Context<'a>) {
    let used = cx.accounted.borrow().clone();
    for schema in used.into_iter().map(|index| cx.files.value(index)) {
        let is_definition = schema.definition().is_some() && !is_meant_to_refuse(schema);
        if !is_definition && schema.keyword("enum").is_none() {
            continue;
        }
        // What cannot be worked out alone is no reason for a doubt.
        let Some(options) = cx.optional(|| alternatives(&Conjunction::of(cx, &[schema])?)) else {
            continue;
        };
        let valid =
            HashSet::<&Literal>::from_iter(options.iter().flat_map(|it| &it.literals).flatten());
        let is_refused = |word: &Fragment<'_>| {
            let is_unlisted = options
                .iter()
                .any(|it| it.literals.is_none() && it.simple.types().has(word.found()));
            // OpenAPI 3.0 has a `nullable` schema list `null`, whatever its `type`.
            let is_nullable = word.found() == Found::Null && schema.is_twin();
            !is_unlisted
                && !is_nullable
                && word.literal().is_none_or(|literal| !valid.contains(&literal))
        };
        let warning = match schema.operands("enum").find(is_refused) {
            Some(word) => word.error(format_args!(
                "{} is listed, and the keywords beside this `enum` refuse it",
                word.found()
            )),
            None if is_definition && options.is_empty() => schema.error(NO_VALUE),
            None => continue,
        };
        cx.warn(warning.of_kind(WarningKind::NeverValid));
    }
}

/// Definitions that need a member or an item which has no value, or need themselves.
pub fn about_types(cx: &Context<'_>, plan: &Plan) {
    let has_value = having_values(&plan.graph);
    for definition in plan.definitions.iter().filter(|it| it.hint.priority != Priority::Inline) {
        let (schema, node) =
            (cx.files.get(definition.origin.at()), plan.graph.node(definition.node));
        if has_value[definition.node.0 as usize] || is_meant_to_refuse(schema) {
            continue;
        }
        let member = node.object().required().find(|member| !has_value[member.node.0 as usize]);
        let cause = member
            .map(|member| format!(": the required member {} can have none", Quoted(&member.name)));
        let warning = schema.error(format_args!("{NO_VALUE}{}", cause.unwrap_or_default()));
        cx.warn(warning.of_kind(WarningKind::NeverValid));
    }
}

/// Takes away each large default that its member's type refuses, so that it gets no accessor.
pub fn about_defaults(cx: &Context<'_>, plan: &mut Plan) {
    for definition in &mut plan.definitions {
        let node = plan.graph.node(definition.node);
        let objects = match &mut definition.body {
            Body::Struct(object) => vec![object],
            Body::Tagged(_, variants) => variants.iter_mut().map(|it| &mut it.content).collect(),
            _ => Vec::new(),
        };
        for (index, object) in objects.into_iter().enumerate() {
            for member in &mut object.members {
                let is_refused = |LargeDefault(value, _): &mut LargeDefault| {
                    let (node, value) =
                        (node.case(index).value_of(&member.name), Tape::of_value(value));
                    node.is_none_or(|it| {
                        !it.accepts(value.root()) || !it.unknowns(value.root(), None).is_empty()
                    })
                };
                if let Some(LargeDefault(_, at)) = member.large_default.take_if(is_refused) {
                    let warning =
                        cx.files.get(at).error("this default is not valid, so it gets no accessor");
                    cx.warn(warning.of_kind(WarningKind::UnusedDefault));
                }
            }
        }
    }
}

/// `false`, and the way to say that before draft 6.
fn is_meant_to_refuse(schema: Fragment<'_>) -> bool {
    schema.is(false)
        || schema.keyword("not").is_some_and(|other| other.is(true) || other.has_only(&[]))
}

/// For each node, false if it surely has no value. Rules are taken to be met.
fn having_values(graph: &Graph) -> Vec<bool> {
    let total = graph.end().0 as usize;
    // How many more of a node's parts must have a value, and the nodes that wait for each.
    let (mut missing, mut waiting) = (Vec::new(), vec![Vec::new(); total]);
    for at in 0..total {
        let spec = &graph[Id(at as u32)];
        let (parts, needs_all) = match &spec.kind {
            Kind::Object(object) => (object.required().map(|member| member.node).collect(), true),
            Kind::Array(array) if array.len.min > 0 => (vec![array.item(0)], true),
            Kind::Union(union) => (union.ids().collect(), false),
            Kind::Tagged(union) => (union.variants.clone(), false),
            _ => (Vec::new(), true),
        };
        parts.iter().for_each(|part: &Id| waiting[part.0 as usize].push(at));
        missing.push(if needs_all { parts.len() } else { 1 });
    }
    let mut ready = Vec::from_iter((0..total).filter(|at| missing[*at] == 0));
    while let Some(at) = ready.pop() {
        for &whole in &waiting[at] {
            ready.extend((missing[whole] == 1).then_some(whole));
            missing[whole] = missing[whole].saturating_sub(1);
        }
    }
    missing.into_iter().map(|count| count == 0).collect()
}
