//! How small a value of each node can be.

use super::{Graph, Id, Kind, Node};

impl Graph {
    /// For each node, about the fewest bytes of JSON that it accepts, whatever its rules ask for. It
    /// is `usize::MAX` for one that has no finite value.
    pub(super) fn least_sizes(&self) -> Vec<usize> {
        let count = self.specs.len();
        let (mut sizes, mut users) = (vec![usize::MAX; count], vec![Vec::new(); count]);
        for (at, spec) in self.specs.iter().enumerate() {
            let parts = [spec.beside(), spec.inside()].concat();
            parts.into_iter().for_each(|part| {
                users.get_mut(part.0 as usize).into_iter().for_each(|it| it.push(at))
            });
        }
        // A size only ever falls, and each round sees one level deeper.
        let mut stale = Vec::from_iter((0..count).rev());
        while !stale.is_empty() {
            for at in std::mem::take(&mut stale) {
                let known = |id: Id| {
                    sizes.get(id.0 as usize).copied().unwrap_or_else(|| self.node(id).least_bytes())
                };
                let size = least(self.node(Id(at as u32)), &known);
                if size < std::mem::replace(&mut sizes[at], size) {
                    stale.extend(&users[at]);
                }
            }
            stale.sort_unstable_by(|one, other| other.cmp(one));
            stale.dedup();
        }
        sizes
    }
}

fn least(node: Node<'_>, known: &dyn Fn(Id) -> usize) -> usize {
    let sum = |all: &mut dyn Iterator<Item = usize>| all.fold(2, usize::saturating_add);
    match node.kind() {
        Kind::Text(len, ..) => len.min.saturating_add(2),
        Kind::Array(array) => {
            let first = array.prefix.iter().take(array.len.min).map(|id| known(*id));
            let rest = array.len.min.saturating_sub(array.prefix.len());
            sum(&mut first.chain([known(array.items).saturating_add(1).saturating_mul(rest)]))
        }
        Kind::Object(object) => {
            let required =
                object.required().map(|it| known(it.node).saturating_add(it.name.len() + 4));
            let others = object.count.min.saturating_sub(object.required().count());
            sum(&mut required.chain([others.saturating_mul(r#""a":0,"#.len())]))
        }
        Kind::Tagged(union) => union.variants.iter().map(|id| known(*id)).min().unwrap_or(1),
        Kind::Union(union) => union.ids().map(known).min().unwrap_or(1),
        _ => 1,
    }
}
