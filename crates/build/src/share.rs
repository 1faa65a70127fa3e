//! Finds the types that another module declares already.

use crate::Result;
use agent_contracts_core::graph::Undeclared;
use agent_contracts_schema::types::{Body, Definition, Front, Index, Plan};
use std::collections::{BTreeMap, HashMap};

/// The path of each such type in that module.
pub type Shared = BTreeMap<Index, syn::Path>;

pub fn shared(front: &mut Front, others: &[(Front, &str)]) -> Result<Shared> {
    let mut shared = Shared::new();
    for (other, module) in others {
        if !other.config.rules.is_empty() || other.config.privacy.is_some() {
            return Err(
                other.error("a module with hand-written rules or private members cannot be shared")
            );
        }
        if other.config.tolerant != front.config.tolerant {
            return Err(other.error("to share its types, make both modules tolerant or neither"));
        }
        let known = HashMap::<_, _>::from_iter(
            other.plan.definitions.iter().map(|it| (place(other, it), it)),
        );
        for index in 0..front.plan.definitions.len() {
            let Some(twin) = known.get(&place(front, &front.plan.definitions[index])) else {
                continue;
            };
            if has_own_code(&front.plan, index) {
                let cause = "has hand-written rules, lints or private members here";
                return Err(
                    front.error(format!("`{module}::{}` cannot be shared: it {cause}", twin.name))
                );
            }
            let path = syn::parse_str(&format!("{module}::{}", twin.name));
            shared.insert(
                index,
                path.map_err(|_| front.error(format!("`{module}` is not the path of a module")))?,
            );
            // A default is written as one of these.
            if let Body::Choice(variants) = &twin.body {
                front.plan.definitions[index].body = Body::Choice(variants.clone());
            }
        }
    }
    Ok(shared)
}

/// Whether this module says more of a type than its schema does, which the other's type would lose.
fn has_own_code(plan: &Plan, index: Index) -> bool {
    let mut objects = plan.definitions[index].body.objects().into_iter();
    plan.roots.get(&index) == Some(&true)
        || plan.definitions[index].undeclared != Undeclared::Shown
        || objects.any(|it| {
            !it.hand_rules.is_empty()
                || it.is_extra_private
                || it.members.iter().any(|member| member.private)
        })
}

/// What a type comes from, in terms that mean the same to another module.
fn place(
    front: &Front,
    Definition { origin, body, .. }: &Definition,
) -> impl Eq + std::hash::Hash + use<> {
    let address = |at: &_| {
        let schema = front.files.get(*at);
        (
            schema.file().canonicalize().unwrap_or_else(|_| schema.file().to_owned()),
            schema.pointer(),
        )
    };
    let lists = Vec::from_iter(
        origin
            .any_of
            .iter()
            .chain([&origin.schemas])
            .map(|it| Vec::from_iter(it.iter().map(address))),
    );
    (lists, origin.simple_types.clone(), std::mem::discriminant(body))
}
