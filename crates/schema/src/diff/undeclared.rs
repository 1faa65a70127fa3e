//! Tells a break that is only owed to newly declared members, where a union has hidden that from
//! the walk.

use super::joint::Joint;
use super::side::View;
use agent_contracts_core::graph::{Applicable, Id, Node};
use agent_contracts_core::json::{Cursor, Found, Segment, Tape};
use agent_contracts_core::{JsonValue, JsonView};
use std::collections::{BTreeSet, HashMap};

/// By name, the receiver's objects that have an optional member which their namesakes lacked.
pub fn new_members(
    joint: &Joint,
    [sender, receiver]: [&View<'_>; 2],
    taken: &[Id],
) -> HashMap<String, Vec<Id>> {
    let mut all = HashMap::<_, Vec<_>>::new();
    for node in taken.iter().filter_map(|id| joint.node(*id).rules().next()) {
        let members = &node.object().members;
        let source = node.source.filter(|_| !members.is_empty());
        let Some(before) = source.and_then(|it| sender.files.namesake(receiver.files.value(it)))
        else {
            continue;
        };
        let is_new = |name| before.child("properties").is_none_or(|it| it.child(name).is_none());
        for member in
            members.iter().filter(|it| !it.required && it.node != Id::ANYTHING && is_new(&it.name))
        {
            all.entry(member.name.clone()).or_default().push(node.id());
        }
    }
    all
}

/// Whether any object in a document has a member that is wanted.
pub fn has_member(document: &JsonView, is_wanted: &dyn Fn(&str) -> bool) -> bool {
    document.items().any(|item| has_member(item, is_wanted))
        || document.members().any(|(name, value)| is_wanted(name) || has_member(value, is_wanted))
}

/// A valid document without the wanted members that its schema says nothing of, and their names.
pub fn stripped(
    schema: Node<'_>,
    document: &JsonView,
    is_wanted: &dyn Fn(&str) -> bool,
) -> (JsonValue, BTreeSet<String>) {
    let mut names = BTreeSet::new();
    let mut drops = |name: &str| is_wanted(name).then(|| names.insert(name.to_owned())).is_some();
    let rest = strip(Tape::of_value(document).root(), Applicable::root(schema), &mut drops);
    (rest, names)
}

fn strip(
    value: Cursor<'_>,
    mut place: Applicable<'_>,
    drops: &mut dyn FnMut(&str) -> bool,
) -> JsonValue {
    place.nodes.retain(|node| node.accepts(value));
    match value.found() {
        Found::Array => {
            let items = value.items().enumerate();
            items.map(|(at, item)| strip(item, place.enter(Segment::Item(at)), drops)).collect()
        }
        Found::Object => JsonValue::object(value.members().filter_map(|(key, inner)| {
            let is_declared = place
                .objects()
                .any(|it| it.object().member(key.name).is_some() && it.accepts(value));
            let inside = place.enter(Segment::Member(key.name));
            let is_limited = inside.nodes.iter().all(|it| !it.is_free());
            (is_declared || is_limited || !drops(key.name))
                .then(|| (key.name, strip(inner, inside, drops)))
        })),
        scalar => scalar.into(),
    }
}
