//! The graph, and the two ways to hold a node of it.

use super::{
    Count, Enum, Id, Kind, Literal, NumberRange, Object, Overlap, Spec, TextLimits, Types,
    Undeclared, Union,
};
use crate::json::{Found, JsonType};
use std::collections::HashSet;
use std::ops::{Deref, Index, IndexMut};
use std::sync::{Arc, LazyLock, OnceLock};

/// All the nodes of a schema.
pub struct Graph {
    pub(super) specs: Vec<Spec>,
    /// Nodes of other graphs, whose indices follow the last of this one's. A `Vec` of a generated
    /// type has a graph of one node and one link.
    links: Vec<Root>,
    /// Whether it has a node of a tolerant reader, once it is settled.
    is_tolerant: bool,
    least_sizes: OnceLock<Vec<usize>>,
}

/// A node, with the graph that its indices are into.
#[derive(Clone, Copy)]
pub struct Node<'g> {
    graph: &'g Graph,
    spec: &'g Spec,
}

/// A node that keeps its graph alive.
#[derive(Clone)]
pub struct Root {
    graph: Arc<Graph>,
    id: Id,
}

impl Default for Graph {
    /// The nodes that [`Id`] names, and the other branches of free-form data.
    fn default() -> Self {
        let free = Union::of((Id::NULL.0..Id::FIRST.0).map(Id), Overlap::Free);
        let specs = vec![
            Spec { name: Some("JsonValue".into()), ..Spec::new(Types::ALL, Kind::Union(free)) },
            Spec::new(Types::NONE, Kind::Union(Union::of([], Overlap::ByType))),
            Spec::one_of([Literal::Null]),
            Spec::new(Types::BOOLEAN, Kind::Any),
            Spec::new(Types::NUMBER, Kind::Number(NumberRange::ANY)),
            Spec::text(Count::ANY, None, None),
            Spec::list(Id::ANYTHING, Count::ANY, false),
            Spec::map(Id::ANYTHING),
        ];
        Self { specs, links: Vec::new(), is_tolerant: false, least_sizes: OnceLock::new() }
    }
}

impl Graph {
    /// Adds a node, and gives its index.
    pub fn add(&mut self, spec: Spec) -> Id {
        self.specs.push(spec);
        Id(self.specs.len() as u32 - 1)
    }

    /// The index that the next node will get.
    pub fn end(&self) -> Id {
        Id(self.specs.len() as u32)
    }

    /// Forgets every node from this one on.
    pub fn truncate(&mut self, first: Id) {
        self.specs.truncate(first.0 as usize);
    }

    /// The node at an index.
    #[inline(always)]
    pub fn node(&self, id: Id) -> Node<'_> {
        match self.specs.get(id.0 as usize) {
            Some(spec) => Node { graph: self, spec },
            None => self.linked(id),
        }
    }

    /// A node from `first` on that leads back to itself without going into its value. Validating a
    /// value by one would never end.
    pub fn find_loop(&self, first: Id) -> Option<Id> {
        let (mut done, mut open) = (HashSet::new(), HashSet::new());
        let mut waiting = Vec::from_iter((first.0..self.end().0).rev().map(|it| (Id(it), false)));
        while let Some((id, is_leaving)) = waiting.pop() {
            if is_leaving {
                open.remove(&id);
            } else if open.contains(&id) {
                return Some(id);
            } else if id >= first && done.insert(id) {
                open.insert(id);
                waiting.push((id, true));
                waiting.extend(self[id].beside().into_iter().map(|it| (it, false)));
            }
        }
        None
    }

    /// Works out what spares the validator a look at a value. The graph cannot change after that.
    pub fn settled(mut self) -> Arc<Self> {
        // Each round sees one level deeper.
        for _ in 0..3 {
            for id in (0..self.end().0).map(Id) {
                self[id].plain = self.node(id).plain_types();
            }
        }
        for id in (0..self.end().0).map(Id) {
            let (node, fuel) = (self.node(id), &mut 100);
            // A hand-written rule may count on the generated ones, so those must come first.
            self[id].has_shallow_rules = !node.rules.is_empty()
                && !matches!(node.kind(), Kind::Union(union) if union.overlaps())
                && node.object().hand_rules.is_empty()
                && node.rules().all(|rule| rule.looks_no_deeper(1, fuel));
        }
        let is_tolerant =
            |it: &Spec| it.is_unknown || matches!(&it.kind, Kind::Object(it) if it.is_tolerant);
        self.is_tolerant = self.specs.iter().any(is_tolerant);
        Arc::new(self)
    }

    #[cold]
    fn linked(&self, id: Id) -> Node<'_> {
        self.links[id.0 as usize - self.specs.len()].node()
    }
}

impl Index<Id> for Graph {
    type Output = Spec;

    fn index(&self, id: Id) -> &Spec {
        self.node(id).spec
    }
}

impl IndexMut<Id> for Graph {
    fn index_mut(&mut self, id: Id) -> &mut Spec {
        &mut self.specs[id.0 as usize]
    }
}

impl Root {
    /// A node of this graph.
    pub fn new(graph: &Arc<Graph>, id: Id) -> Self {
        Self { graph: Arc::clone(graph), id }
    }

    /// One of the nodes that every graph has.
    pub fn common(id: Id) -> Self {
        static COMMON: LazyLock<Arc<Graph>> = LazyLock::new(|| Graph::default().settled());
        Self::new(&COMMON, id)
    }

    /// A graph of one node. `spec` is given the indices by which to refer to the `links`.
    pub fn of<const N: usize>(links: [Self; N], spec: impl FnOnce([Id; N]) -> Spec) -> Self {
        let mut graph = Graph { links: links.into(), ..Graph::default() };
        let id = graph.add(spec(std::array::from_fn(|at| Id(Id::FIRST.0 + 1 + at as u32))));
        Self { graph: Arc::new(graph), id }
    }

    /// Another node of the same graph.
    pub fn at(&self, id: Id) -> Self {
        Self::new(&self.graph, id)
    }

    /// Its index in its graph.
    pub fn id(&self) -> Id {
        self.id
    }

    /// The node, to look at.
    #[inline]
    pub fn node(&self) -> Node<'_> {
        self.graph.node(self.id)
    }
}

impl<'g> Node<'g> {
    /// A node that this one refers to.
    #[inline(always)]
    pub fn at(self, id: Id) -> Self {
        self.graph.node(id)
    }

    /// Its own keyword.
    #[inline(always)]
    pub fn kind(self) -> &'g Kind {
        &self.spec.kind
    }

    /// That of its struct or its enum.
    pub fn name(self) -> Option<&'g str> {
        self.spec.name.as_deref()
    }

    /// What the schema says of it, less any `$comment`.
    pub fn description(self) -> &'g str {
        self.spec.prose.public()
    }

    /// The other nodes that its value must fit.
    #[inline(always)]
    pub fn rules(self) -> impl ExactSizeIterator<Item = Self> + Clone {
        self.spec.rules.iter().map(move |id| self.at(*id))
    }

    /// Its rules, less those that only a [tie](Union::tie_rules) between branches calls for.
    #[inline(always)]
    pub fn standing_rules(self) -> impl ExactSizeIterator<Item = Self> + Clone {
        let ties = if let Kind::Union(union) = self.kind() { union.tie_rules } else { 0 };
        self.spec.rules.get(ties..).unwrap_or_default().iter().map(move |id| self.at(*id))
    }

    /// What tells it from every other node, while its graph lives.
    #[inline(always)]
    pub fn address(self) -> usize {
        std::ptr::from_ref(self.spec).addr()
    }

    /// Its index in its own graph.
    pub fn id(self) -> Id {
        Id(((self.address() - self.graph.specs.as_ptr().addr()) / size_of::<Spec>()) as u32)
    }

    /// About the fewest bytes of JSON that it accepts.
    pub fn least_bytes(self) -> usize {
        self.graph.least_sizes.get_or_init(|| self.graph.least_sizes())[self.id().0 as usize]
    }

    /// Whether a valid value may have [`unknowns`](Self::unknowns).
    #[inline]
    pub fn is_in_tolerant_graph(self) -> bool {
        self.graph.is_tolerant
    }

    /// Whether it is free-form data.
    #[inline(always)]
    pub fn is_free(self) -> bool {
        matches!(self.kind(), Kind::Union(Union { overlap: Overlap::Free, .. }))
    }

    /// The node that validates a value of this JSON type. It is a union only if that has more to validate
    /// than the type.
    #[inline]
    pub fn branch(mut self, json_type: JsonType) -> Option<Self> {
        while let Kind::Union(union) = self.kind()
            && !union.overlaps()
            && self.rules.is_empty()
            && self.types.takes(json_type)
        {
            self = self.branches().find(|branch| branch.types.takes(json_type))?;
        }
        self.types.takes(json_type).then_some(self)
    }

    /// Those of a union.
    pub fn branches(self) -> impl ExactSizeIterator<Item = Self> + Clone {
        let all = if let Kind::Union(union) = self.kind() { &union.branches[..] } else { &[] };
        all.iter().map(move |branch| self.at(branch.node))
    }

    /// The object itself, or each variant of a tagged union.
    pub fn objects(self) -> impl Iterator<Item = Self> + Clone {
        let variants = if let Kind::Tagged(it) = self.kind() { &it.variants[..] } else { &[] };
        let own = matches!(self.kind(), Kind::Object(_)).then_some(self);
        own.into_iter().chain(variants.iter().map(move |id| self.at(*id)))
    }

    /// The variant of an enum that has this index, or a struct itself.
    pub fn case(self, index: usize) -> Self {
        self.branches().chain(self.objects()).nth(index).unwrap_or(self)
    }

    /// What it says of an object's members. A node of another kind declares none.
    pub fn object(self) -> &'g Object {
        static NONE: LazyLock<Object> = LazyLock::new(Object::default);
        if let Kind::Object(object) = self.kind() { object } else { &NONE }
    }

    /// The node for an object's member of this name, declared or not.
    pub fn value_of(self, name: &str) -> Option<Self> {
        let object = self.object();
        object.member(name).map(|member| member.node).or(object.extra).map(|id| self.at(id))
    }

    /// The constants of an enum, or the words of a union's tag.
    pub fn constants(self) -> &'g Enum {
        static NONE: Enum = Enum { constants: Vec::new(), index: super::Cache::new() };
        match self.kind() {
            Kind::Enum(constants) => constants,
            Kind::Tagged(union) => self.at(union.words).constants(),
            _ => &NONE,
        }
    }

    /// The variant of a tagged union that has this word.
    pub fn variant(self, word: Found<'_>) -> Option<(usize, Self)> {
        let Kind::Tagged(union) = self.kind() else { return None };
        let index = self.constants().position(word)?;
        Some((index, self.at(union.variants[index])))
    }

    /// What it says of a string.
    #[inline(always)]
    pub fn text(self) -> Option<TextLimits<'g>> {
        let Kind::Text(len, pattern, format) = self.kind() else { return None };
        Some(TextLimits { len: *len, pattern: pattern.as_deref(), format: *format })
    }

    /// The nodes of its members, items or branches.
    pub fn inner(self) -> Vec<Self> {
        match self.kind() {
            Kind::Union(_) => self.branches().collect(),
            Kind::Tagged(_) => self.objects().flat_map(Self::inner).collect(),
            _ => self.inside().into_iter().map(|id| self.at(id)).collect(),
        }
    }

    fn plain_types(self) -> Types {
        let is_any = |id: Id| self.at(id).plain == Types::ALL;
        let all_but = |types: Types, is_plain| if is_plain { Types::ALL } else { !types };
        let own = match self.kind() {
            _ if self.is_free() => Types::ALL,
            Kind::Any => Types::ALL,
            Kind::Number(range) => all_but(Types::NUMBER, range.is_any()),
            Kind::Text(len, pattern, format) => {
                all_but(Types::STRING, *len == Count::ANY && pattern.is_none() && format.is_none())
            }
            Kind::Enum(it) if it.position(Found::Null).is_some() => Types::NULL,
            Kind::Array(it) => all_but(
                Types::ARRAY,
                it.len == Count::ANY && !it.unique && it.prefix.is_empty() && is_any(it.items),
            ),
            Kind::Object(it) => {
                let declares_none =
                    it.members.is_empty() && it.patterns.is_empty() && it.hand_rules.is_empty();
                all_but(
                    Types::OBJECT,
                    declares_none && it.count == Count::ANY && it.extra.is_some_and(is_any),
                )
            }
            Kind::Union(_) => self.branches().map(|it| it.plain).collect(),
            _ => Types::NONE,
        };
        self.rules().fold(own & self.types, |all, rule| all & rule.plain)
    }

    /// Whether it opens at most so many levels of a value. False if that takes more nodes than `fuel`.
    fn looks_no_deeper(self, levels: usize, fuel: &mut usize) -> bool {
        if self.plain.covers(self.types & (Types::ARRAY | Types::OBJECT)) {
            return true;
        }
        let opens = [Types::ARRAY, Types::OBJECT].contains(&self.kind.subject());
        let sees_all = matches!(self.kind(), Kind::Array(array) if array.unique)
            || !self.object().hand_rules.is_empty();
        if *fuel == 0 || sees_all || opens && levels == 0 {
            return false;
        }
        *fuel -= 1;
        self.beside().into_iter().all(|id| self.at(id).looks_no_deeper(levels, fuel))
            && self.inside().into_iter().all(|id| self.at(id).looks_no_deeper(levels - 1, fuel))
    }

    /// Whether something private can occur anywhere in a value of this node.
    pub fn has_private_members(self) -> bool {
        let (mut waiting, mut seen) = (vec![self], HashSet::new());
        while let Some(node) = waiting.pop() {
            let mut members = node.objects().flat_map(|it| &it.object().members);
            if node.undeclared != Undeclared::Shown || members.any(|member| member.private) {
                return true;
            }
            waiting.extend(node.inner().into_iter().filter(|it| seen.insert(it.address())));
        }
        false
    }
}

impl Deref for Node<'_> {
    type Target = Spec;

    #[inline(always)]
    fn deref(&self) -> &Spec {
        self.spec
    }
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.address() == other.address()
    }
}
