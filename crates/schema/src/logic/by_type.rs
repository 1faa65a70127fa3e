//! What can be known of a rule with no document.

use agent_contracts_core::graph::{Id, Kind, Node, Types};
use agent_contracts_core::json::JsonType;
use std::collections::HashMap;

/// The verdict of a node on every value of a JSON type, if that is plain to see.
pub fn verdict(node: Node<'_>, json_type: JsonType) -> Option<bool> {
    Verdicts { json_type, known: HashMap::new() }.node(node)
}

struct Verdicts {
    json_type: JsonType,
    known: HashMap<Id, Option<bool>>,
}

impl Verdicts {
    fn node(&mut self, node: Node<'_>) -> Option<bool> {
        if !node.types.takes(self.json_type) || node.is_free() {
            return Some(node.is_free());
        } else if let Some(&verdict) = self.known.get(&node.id()) {
            return verdict;
        }
        let mut verdicts =
            vec![node.types.covers(self.json_type.into()).then_some(true), self.kind(node)];
        verdicts.extend(node.rules().map(|rule| self.node(rule)));
        let fails = verdicts.contains(&Some(false));
        let verdict = (fails || !verdicts.contains(&None)).then_some(!fails);
        self.known.insert(node.id(), verdict);
        verdict
    }

    fn kind(&mut self, node: Node<'_>) -> Option<bool> {
        let about = match node.kind() {
            Kind::Any => Types::NONE,
            Kind::Not(other) => return self.node(node.at(*other)).map(|holds| !holds),
            Kind::Union(union) | Kind::AtMostOne(union) => {
                let verdicts = Vec::from_iter(union.ids().map(|id| self.node(node.at(id))));
                let sure = verdicts.iter().filter(|it| **it == Some(true)).count();
                let is_union = matches!(node.kind(), Kind::Union(_));
                let is_settled = sure >= if is_union { 1 } else { 2 };
                return (is_settled || !verdicts.contains(&None)).then_some(is_settled == is_union);
            }
            &Kind::If(test, then, otherwise) => {
                let mut of = |id| self.node(node.at(id));
                return match of(test) {
                    Some(passed) => of(if passed { then } else { otherwise }),
                    None => of(then).filter(|it| Some(*it) == of(otherwise)),
                };
            }
            Kind::Tagged(_) => Types::ALL,
            kind => kind.subject(),
        };
        (!about.takes(self.json_type)).then_some(true)
    }
}
