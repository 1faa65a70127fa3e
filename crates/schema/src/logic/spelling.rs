//! Tells when two nodes say the same.

use agent_contracts_core::graph::{Id, Kind, Node};

/// A node's own words, and the nodes that it refers to. The order of members and of constants is
/// no part of it.
pub fn spelling(node: Node<'_>) -> (String, Vec<Id>) {
    let mut ids = [node.inside(), node.beside()].concat();
    let words = match node.kind() {
        Kind::Number(range) => format!("{:?} {:?}", range.0, range.1),
        Kind::MultipleOf(step) => format!("{step:?}"),
        Kind::Text(len, pattern, format) => {
            format!(
                "{len:?} {:?} {:?}",
                pattern.as_ref().map(|it| it.source()),
                format.map(|it| it.keyword())
            )
        }
        Kind::Enum(it) => {
            let mut constants = Vec::from_iter(it.values().map(|it| format!("{it:?}")));
            constants.sort();
            constants.concat()
        }
        Kind::Array(it) => format!("{:?} {}", it.len, it.unique),
        Kind::Contains(_, count) => format!("{count:?}"),
        Kind::Object(it) => {
            let mut members =
                Vec::from_iter(it.members.iter().map(|it| ((&it.name, it.required), it.node)));
            members.sort();
            ids.splice(..members.len(), members.iter().map(|it| it.1));
            format!(
                "{:?} {:?} {}",
                Vec::from_iter(members.iter().map(|it| it.0)),
                it.count,
                it.patterns.len()
            )
        }
        Kind::Dependent(name, _) => name.clone(),
        Kind::Unevaluated(it) => {
            format!(
                "{:?} {:?}",
                it.of,
                Vec::from_iter(it.covers.iter().map(|it| (it.first, it.when.len())))
            )
        }
        Kind::Any
        | Kind::Union(_)
        | Kind::AtMostOne(_)
        | Kind::Not(_)
        | Kind::If(..)
        | Kind::PropertyNames(_) => String::new(),
        // Only the nodes of types are of these kinds.
        Kind::Integer(_) | Kind::Tagged(_) => node.id().0.to_string(),
    };
    let own = if node.id() < Id::FIRST { node.id().0 } else { u32::MAX };
    let (kind, rules) = (std::mem::discriminant(node.kind()), node.rules.len());
    (format!("{own} {kind:?} {:?} {rules} {words}", node.types), ids)
}
