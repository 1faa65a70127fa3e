//! Gives each type its node. Rules have theirs already, in the same graph.

use crate::error::Result;
use crate::files::Files;
use crate::names::ordinal;
use crate::plan::{self, Body, Branch, Demand, Index, Plan, Text, Type, Variant};
use agent_contracts_core::graph::{
    self as graph, Array, Constant, Count, Graph, HandRule, Id, Kind, Literal, Member, Object,
    Overlap, Prose, Spec, Tagged, Types, Union,
};
use std::collections::HashSet;

pub fn add(plan: &mut Plan, files: &Files, mut graph: Graph) -> Result<()> {
    let first = graph.end();
    let ids = Vec::from_iter(
        plan.definitions.iter().map(|_| graph.add(Spec::new(Types::ALL, Kind::Any))),
    );
    let is_begun = vec![false; ids.len()];
    let mut nodes = Nodes { plan, graph, ids, is_begun, nullables: Vec::new() };
    let ids =
        Vec::from_iter((0..plan.definitions.len()).map(|index| nodes.whole(&Type::Named(index))));
    let Nodes { mut graph, nullables, .. } = nodes;
    for (id, inner) in nullables {
        graph[id].types = graph[inner].types | Types::NULL;
    }
    if let Some(id) = graph.find_loop(first) {
        let at = graph[id]
            .source
            .map_or(files.get(plan.definitions[0].origin.at()), |it| files.value(it));
        return Err(at.error("this leads back to itself for the same value"));
    }
    plan.definitions.iter_mut().zip(ids).for_each(|(definition, id)| definition.node = id);
    plan.graph = graph;
    Ok(())
}

struct Nodes<'a> {
    plan: &'a Plan,
    graph: Graph,
    /// The node of each definition, which others can refer to before it is filled in.
    ids: Vec<Id>,
    is_begun: Vec<bool>,
    /// Each node for `null` or another, whose types are known only at the end.
    nullables: Vec<(Id, Id)>,
}

impl Nodes<'_> {
    /// The node of a type, which may not be filled in yet.
    fn id(&mut self, ty: &Type) -> Id {
        match (ty, self.plan.body(ty)) {
            (_, Some(Body::Alias(inner @ Type::Named(_)))) => self.id(inner),
            (Type::Named(index), _) => self.ids[*index],
            (Type::Any, _) => Id::ANYTHING,
            (Type::Never, _) => Id::NOTHING,
            (Type::Boolean, _) => Id::BOOLEAN,
            (Type::String(text), _) if *text == Text::default() => Id::STRING,
            (Type::Map(value), _) if **value == Type::Any => Id::OBJECT,
            (Type::Nullable(inner), _) => {
                let inner = self.id(inner);
                let id = self.graph.add(Spec::nullable(inner, Types::ALL));
                self.nullables.push((id, inner));
                id
            }
            _ => {
                let spec = self.spec(ty);
                self.graph.add(spec)
            }
        }
    }

    /// The same, filled in.
    fn whole(&mut self, ty: &Type) -> Id {
        match (ty, self.plan.body(ty)) {
            (_, Some(Body::Alias(inner @ Type::Named(_)))) => return self.whole(inner),
            (&Type::Named(index), _) if !std::mem::replace(&mut self.is_begun[index], true) => {
                self.graph[self.ids[index]] = self.definition(index);
            }
            (Type::Nullable(_), _) => {
                let spec = self.spec(ty);
                return self.graph.add(spec);
            }
            _ => {}
        }
        self.id(ty)
    }

    fn spec(&mut self, ty: &Type) -> Spec {
        match ty {
            Type::List { item, len, unique } => Spec::list(self.id(item), *len, *unique),
            Type::Map(value) => Spec::map(self.id(value)),
            Type::Nullable(inner) => {
                let inner = self.whole(inner);
                Spec::nullable(inner, self.graph[inner].types)
            }
            Type::Tuple(places) => {
                let prefix = Vec::from_iter(places.iter().map(|ty| self.id(ty)));
                // A provider's form has one schema for all items, in which each place is a variant.
                let mut any = Union::of(prefix.clone(), Overlap::Several);
                any.branches
                    .iter_mut()
                    .enumerate()
                    .for_each(|(at, place)| place.name = ordinal(at));
                let items = self.graph.add(Spec::new(Types::ALL, Kind::Union(any)));
                let len = Count::new(prefix.len(), prefix.len());
                Spec::new(Types::ARRAY, Kind::Array(Array { prefix, items, len, unique: false }))
            }
            _ => ty.scalar().unwrap_or_else(|| {
                let id = self.whole(ty);
                self.graph[id].clone()
            }),
        }
    }

    fn definition(&mut self, index: Index) -> Spec {
        let definition = &self.plan.definitions[index];
        let mut spec = match &definition.body {
            Body::Alias(ty) | Body::Wrapper(ty) => self.spec(ty),
            Body::Choice(variants) => {
                let constant = |it: &Variant<Literal>| Constant {
                    value: it.content.clone(),
                    prose: it.prose.clone(),
                };
                Spec::constants(variants.iter().map(constant).collect())
            }
            Body::Struct(object) => self.object(object),
            Body::Tagged(tag, variants) => self.tagged(tag, variants),
            Body::Either(variants) => {
                let branches = Vec::from_iter(variants.iter().map(|it| self.whole(&it.content.1)));
                self.either(Union::of(branches, Overlap::ByType))
            }
            Body::Union(union) => self.union(union),
            Body::Refined(ty, rules) => {
                let inner = self.whole(ty);
                Spec { rules: rules.clone(), ..self.either(Union::of([inner], Overlap::ByType)) }
            }
        };
        let is_named =
            !matches!(definition.body, Body::Alias(_) | Body::Wrapper(_) | Body::Choice(_));
        let (name, prose) = (is_named.then(|| definition.name.clone()), definition.prose.clone());
        if let Kind::Object(object) = &mut spec.kind {
            object.is_blank = definition.is_blank;
        }
        let (undeclared, source) = (definition.undeclared, Some(definition.origin.at().index));
        Spec { name, prose, undeclared, source, ..spec }
    }

    fn object(&mut self, object: &plan::Object) -> Spec {
        if let Some((held, tag)) = object.held.as_deref().zip(object.tag.as_ref()) {
            let held = self.whole(held);
            return self.as_variant(held, &tag.name, &tag.word);
        }
        let member = |it: &plan::Member| {
            let (private, prose, default) = (it.private, it.prose.clone(), it.default.clone());
            Member {
                private,
                prose,
                default,
                ..Member::new(&it.name, self.id(&it.ty), it.required)
            }
        };
        let mut members = Vec::from_iter(object.members.iter().map(member));
        if let Some(plan::Tag { name, position, private, .. }) = &object.tag {
            members.insert(
                *position,
                Member { private: *private, ..Member::new(name, Id::STRING, true) },
            );
        }
        let rule = |(name, doc): &(String, String)| HandRule {
            name: name.clone(),
            doc: doc.clone(),
            hooks: None,
        };
        let kind = Kind::Object(Object {
            members,
            extra: object.extra.as_ref().map(|(_, map)| {
                if let Type::Map(value) = map { self.id(value) } else { Id::ANYTHING }
            }),
            count: object.count,
            is_tolerant: object.is_tolerant,
            tag: object.tag.as_ref().map(|tag| (tag.name.clone(), tag.word.clone())),
            hand_rules: object.hand_rules.iter().map(rule).collect(),
            ..Object::default()
        });
        Spec { rules: object.rules.clone(), ..Spec::new(Types::OBJECT, kind) }
    }

    fn tagged(&mut self, tag: &str, variants: &[Variant<plan::Object>]) -> Spec {
        let words = Vec::from_iter(
            variants
                .iter()
                .filter_map(|it| Some(Literal::String(it.content.tag.as_ref()?.word.clone()))),
        );
        let specs = Vec::from_iter(
            variants.iter().map(|it| Spec { prose: it.prose.clone(), ..self.object(&it.content) }),
        );
        if words.len() == variants.len() {
            return self.by_tag(tag, words, specs);
        }
        // With a catch-all it is a union like any other, in which each word is a constant.
        let unknown = self.having(tag, words.clone(), false);
        let mut branches = Vec::new();
        for (at, (mut spec, variant)) in specs.into_iter().zip(variants).enumerate() {
            match (words.get(at), &mut spec.kind) {
                (Some(word), Kind::Object(object)) => {
                    let position = object.members.iter().position(|it| it.name == tag).unwrap_or(0);
                    (object.members[position].node, object.tag) =
                        (self.graph.add(Spec::one_of([word.clone()])), None);
                }
                _ => spec.rules.push(unknown),
            }
            branches.push(graph::Branch {
                node: self.graph.add(spec),
                name: variant.name.clone(),
                is_group: false,
                prose: variant.prose.clone(),
            });
        }
        self.either(Union::new(branches, Overlap::Several))
    }

    /// A copy of an object, as the variant that has this word for its tag.
    fn as_variant(&self, id: Id, tag: &str, word: &str) -> Spec {
        let mut spec = Spec { name: None, ..self.graph[id].clone() };
        if let Kind::Object(object) = &mut spec.kind {
            match object.members.iter_mut().find(|member| member.name == tag) {
                Some(member) => (member.node, member.required) = (Id::STRING, true),
                None => object.members.insert(0, Member::new(tag, Id::STRING, true)),
            }
            object.tag = Some((tag.to_owned(), word.to_owned()));
        }
        spec
    }

    fn by_tag(&mut self, tag: &str, words: Vec<Literal>, variants: Vec<Spec>) -> Spec {
        let variants = variants.into_iter().map(|it| self.graph.add(it)).collect();
        Spec::new(
            Types::OBJECT,
            Kind::Tagged(Tagged {
                tag: tag.to_owned(),
                words: self.graph.add(Spec::one_of(words)),
                variants,
            }),
        )
    }

    fn either(&self, union: Union) -> Spec {
        Spec::new(
            union.ids().fold(Types::NONE, |all, id| all | self.graph[id].types),
            Kind::Union(union),
        )
    }

    fn union(&mut self, union: &plan::Union) -> Spec {
        let mut branches = Vec::new();
        for group in union.groups() {
            let Variant { name, prose, content } = &union.variants[group[0]];
            let (mut name, mut prose) = (name.clone(), prose.clone());
            let (node, is_group) = match (content, &union.tag) {
                (Branch::Constant(_), _) => {
                    let constants = group.iter().filter_map(|at| constant(&union.variants[*at]));
                    (self.graph.add(Spec::constants(constants.collect())), true)
                }
                (_, Some((tag, words))) if union.is_tagged(group[0]) => {
                    let tagged = self.picked(union, tag, words);
                    if (0..union.variants.len()).all(|at| union.is_tagged(at)) {
                        return tagged;
                    }
                    (name, prose) = ("Object".to_owned(), Prose::default());
                    (self.graph.add(tagged), true)
                }
                _ => {
                    let id = self.branch(content);
                    (self.with_words(id, content), false)
                }
            };
            branches.push(graph::Branch { node, name, is_group, prose });
        }
        let mut taken = HashSet::new();
        let mut types = branches.iter().flat_map(|branch| self.graph[branch.node].types.iter());
        let overlap = if types.all(|json_type| taken.insert(json_type)) {
            Overlap::ByType
        } else {
            Overlap::Several
        };
        let tie_rules = if union.hides_ties { 0 } else { union.rules.len() };
        let variants = Union { tie_rules, ..Union::new(branches, overlap) };
        Spec { rules: union.rules.clone(), ..self.either(variants) }
    }

    /// The objects of a union that its tag picks.
    fn picked(&mut self, union: &plan::Union, tag: &str, words: &[(String, usize)]) -> Spec {
        let variant = |(word, at): &(String, usize)| {
            let id = self.branch(&union.variants[*at].content);
            (Literal::String(word.clone()), self.as_variant(id, tag, word))
        };
        let (words, variants) = words.iter().map(variant).unzip();
        self.by_tag(tag, words, variants)
    }

    fn branch(&mut self, branch: &Branch) -> Id {
        let spec = match branch {
            Branch::Value(ty, demands) => {
                let member = |(name, demand): &(String, Demand)| {
                    let Demand::Constant(value) = demand else { return None };
                    Some(Member::new(name, self.graph.add(Spec::one_of([value.clone()])), true))
                };
                let (members, id) =
                    (Vec::from_iter(demands.iter().filter_map(member)), self.whole(ty));
                return if members.is_empty() { id } else { self.enveloped(id, &members) };
            }
            Branch::Constant(value) => Spec::one_of([value.clone()]),
            Branch::Member(name, ty) => {
                let members = vec![Member::new(name, self.id(ty), true)];
                Spec::new(Types::OBJECT, Kind::Object(Object { members, ..Object::default() }))
            }
        };
        self.graph.add(spec)
    }

    /// A copy of an object, or of a union of them, with these members before its own.
    fn enveloped(&mut self, id: Id, members: &[Member]) -> Id {
        let mut spec = Spec { name: None, ..self.graph[id].clone() };
        match &mut spec.kind {
            Kind::Object(object) => drop(object.members.splice(..0, members.iter().cloned())),
            Kind::Tagged(union) => {
                union.variants.iter_mut().for_each(|it| *it = self.enveloped(*it, members))
            }
            Kind::Union(union) => {
                union.branches.iter_mut().for_each(|it| it.node = self.enveloped(it.node, members))
            }
            _ => {}
        }
        self.graph.add(spec)
    }

    /// A branch's node, with a rule for each member whose words its variant limits.
    fn with_words(&mut self, id: Id, branch: &Branch) -> Id {
        let Branch::Value(_, demands) = branch else { return id };
        demands.iter().fold(id, |id, (name, demand)| {
            let (Demand::OneOf(words) | Demand::NoneOf(words)) = demand else { return id };
            let words = words.iter().cloned().map(Literal::String).collect();
            let rule = self.having(name, words, matches!(demand, Demand::OneOf(_)));
            with_rules(&mut self.graph, id, &[rule])
        })
    }

    /// The rule that an object has one of these words for a member, or that it does not.
    fn having(&mut self, name: &str, words: Vec<Literal>, has_one: bool) -> Id {
        let mut node = self.graph.add(Spec::one_of(words));
        if !has_one {
            node = self.graph.add(Spec::new(Types::ALL, Kind::Not(node)));
        }
        self.graph.add(Spec::open(vec![Member::new(name, node, has_one)]))
    }
}

/// A copy of a node, with more rules. The rules of a tagged union are its variants'.
pub fn with_rules(graph: &mut Graph, id: Id, rules: &[Id]) -> Id {
    let mut spec = Spec { name: None, ..graph[id].clone() };
    match &mut spec.kind {
        Kind::Tagged(union) => {
            union.variants.iter_mut().for_each(|it| *it = with_rules(graph, *it, rules))
        }
        _ => spec.rules.extend(rules),
    }
    graph.add(spec)
}

fn constant(Variant { content, prose, .. }: &Variant<Branch>) -> Option<Constant> {
    let Branch::Constant(value) = content else { return None };
    Some(Constant { value: value.clone(), prose: prose.clone() })
}
