//! From a node to what is asked for. Every choice of form is made here.

use super::ask::{Ask, Asks, How, MemberAsk, Named, ObjectAsk, VALUE, is_free};
use super::dialect::Dialect;
use crate::error::{Error, ErrorKind};
use crate::graph::{Id, Kind, Member, Node, Root, Union};
use crate::json::{JsonType, MAX_DEPTH};
use std::collections::{BTreeMap, BTreeSet};

/// Types that all contain each other unroll to exponentially many, so the work needs an end.
const MOST_TYPES: usize = 5000;

/// How many of each type are around a place.
type Tally = BTreeMap<Id, usize>;

/// `depth` counts only if the dialect has no recursion.
pub fn asks(graph: &Root, dialect: &'static Dialect, depth: usize) -> Result<Asks, Error> {
    let depth = (!dialect.recursion).then_some(depth);
    let mut planner = Planner {
        asks: Asks {
            graph: graph.clone(),
            dialect,
            depth,
            root: Ask { node: graph.id(), how: How::Beyond },
            named: Vec::new(),
        },
        known: BTreeMap::new(),
        inside: BTreeMap::new(),
        around: Tally::new(),
        level: 0,
    };
    let root = planner.ask(graph.node())?;
    let asks = planner.asks;
    match &asks.resolve(&root).how {
        How::Beyond => Err(asks.too_deep()),
        How::Object(object) if object.fields.iter().all(|it| (dialect.takes_name)(&it.name)) => {
            Ok(Asks { root, ..asks })
        }
        _ => Ok(Asks { root: root.boxed(VALUE), ..asks }),
    }
}

struct Planner {
    asks: Asks,
    /// The index of each type that was met, and whether it has no value within the depth.
    known: BTreeMap<(Id, Tally), (usize, bool)>,
    /// The types that can occur inside each.
    inside: BTreeMap<Id, BTreeSet<Id>>,
    around: Tally,
    level: usize,
}

/// How an object is given to a provider that closes every object, if closing it would not do.
enum Disguise {
    Encoded,
    /// With the node of its values.
    Pairs(Id),
}

impl Planner {
    fn ask(&mut self, node: Node<'_>) -> Result<Ask, Error> {
        if self.level > MAX_DEPTH {
            return Err(Error::too_deep().with_hint(Some("ask for a smaller depth")));
        }
        let step = usize::from(!matches!(node.kind(), Kind::Union(_)));
        self.level += step;
        let how = match node.name() {
            _ if is_free(node) && self.asks.dialect.open_objects => How::Free,
            _ if is_free(node) => How::Encoded,
            Some(_) => self.named(node)?,
            None => self.how(node)?,
        };
        self.level -= step;
        Ok(Ask { node: node.id(), how })
    }

    fn how(&mut self, node: Node<'_>) -> Result<How, Error> {
        let unless = |is_beyond, how| if is_beyond { How::Beyond } else { how };
        Ok(match (self.disguise(node), node.kind()) {
            (Some(Disguise::Encoded), _) => How::Encoded,
            (Some(Disguise::Pairs(value)), _) => {
                let value = self.ask(node.at(value))?;
                unless(value.is_beyond() && node.object().count.min > 0, How::Pairs(value.into()))
            }
            (_, Kind::Array(array)) => {
                let item = self.ask(node.at(array.items))?;
                unless(item.is_beyond() && array.len.min > 0, How::List(item.into()))
            }
            (_, Kind::Object(_)) => {
                let record = self.record(node)?;
                unless(record.is_beyond(&self.asks), How::Object(record))
            }
            (_, Kind::Tagged(_)) => {
                let variants = node.objects().map(|variant| self.record(variant));
                let variants: Vec<_> = variants.collect::<Result<_, _>>()?;
                unless(variants.iter().all(|it| it.is_beyond(&self.asks)), How::Tagged(variants))
            }
            (_, Kind::Union(union)) => {
                let branches = self.branches(node, union)?;
                unless(branches.iter().all(Ask::is_beyond), How::Union(branches))
            }
            _ => How::Scalar,
        })
    }

    /// Plans a type once for each nesting that makes a difference to it.
    fn named(&mut self, node: Node<'_>) -> Result<How, Error> {
        let (id, mut tally) = (node.id(), Tally::new());
        if let Some(depth) = self.asks.depth {
            if self.around.get(&id).is_some_and(|&count| count > depth) {
                return Ok(How::Beyond);
            }
            let inside = self.inside.entry(id).or_insert_with(|| all_inside(node));
            tally.extend(self.around.iter().filter(|(id, _)| inside.contains(*id)));
        }
        let key = (id, tally.clone());
        if let Some(&(index, is_beyond)) = self.known.get(&key) {
            self.asks.named[index].is_shared = true;
            return Ok(if is_beyond { How::Beyond } else { How::Named(index) });
        }
        let index = self.asks.named.len();
        if index == MOST_TYPES {
            let expected = format_args!("a schema that unrolls to at most {MOST_TYPES} types");
            return Err(Error::new(ErrorKind::TooLarge, expected, "more"));
        }
        // The type is known before it is planned, so that it can refer to itself.
        self.asks.named.push(Named { is_shared: false, ask: Ask { node: id, how: How::Beyond } });
        self.known.insert(key.clone(), (index, false));

        *tally.entry(id).or_default() += 1;
        let outer = std::mem::replace(&mut self.around, tally);
        let ask = Ask { node: id, how: self.how(node)? };
        self.around = outer;

        let is_beyond = ask.is_beyond();
        self.asks.named[index].ask = ask;
        self.known.insert(key, (index, is_beyond));
        Ok(if is_beyond { How::Beyond } else { How::Named(index) })
    }

    fn record(&mut self, node: Node<'_>) -> Result<ObjectAsk, Error> {
        let (dialect, object) = (self.asks.dialect, node.object());
        let mut fields = Vec::new();
        for member in object.members.iter().filter(|it| object.word_at(&it.name).is_none()) {
            let (value, required) = (node.at(member.node), member.required);
            let ask = self.ask(value)?;
            let null_is_absent = !required && !dialect.optional_members && !ask.is_beyond();
            // Free-form data is in a string by now, so its own `null` cannot be mistaken.
            let has_null = value.types.takes(JsonType::Null) && !is_free(value);
            let ask = if null_is_absent && has_null { ask.boxed(VALUE) } else { ask };
            let (name, description) = (member.name.clone(), description(member, value));
            fields.push(MemberAsk { name, required, description, ask, null_is_absent });
        }
        fields.sort_by_key(|field| dialect.required_first && !field.required);
        let extra = object.extra.filter(|_| dialect.open_objects);
        let extra = extra.map(|id| self.ask(node.at(id))).transpose()?.map(Box::new);
        Ok(ObjectAsk { node: node.id(), fields, extra })
    }

    fn branches(&mut self, node: Node<'_>, union: &Union) -> Result<Vec<Ask>, Error> {
        let mut asks = Vec::new();
        for (branch, inner) in union.branches.iter().zip(node.branches()) {
            let holds_more =
                inner.types.takes(JsonType::Array) || inner.types.takes(JsonType::Object);
            let name = match self.disguise(inner) {
                _ if union.overlaps() && holds_more => Some(&*branch.name),
                Some(Disguise::Encoded) => node.types.takes(JsonType::Text).then_some(VALUE),
                Some(Disguise::Pairs(_)) => node.types.takes(JsonType::Array).then_some(VALUE),
                None => None,
            };
            asks.push(name.into_iter().fold(self.ask(inner)?, Ask::boxed));
        }
        Ok(asks)
    }

    fn disguise(&self, node: Node<'_>) -> Option<Disguise> {
        let mut open = node.objects().map(Node::object).filter(|_| !self.asks.dialect.open_objects);
        let object = open.find(|it| {
            let is_map = it.members.is_empty() && !it.is_blank;
            it.extra.is_some() && (is_map || it.count.min > it.members.len())
        })?;
        let value = object.extra?;
        let is_typed_map = object.members.is_empty() && !is_free(node.at(value));
        Some(if is_typed_map { Disguise::Pairs(value) } else { Disguise::Encoded })
    }
}

/// The nodes that can occur in a value of this one.
fn all_inside(node: Node<'_>) -> BTreeSet<Id> {
    let (mut ids, mut waiting) = (BTreeSet::new(), node.inner());
    while let Some(node) = waiting.pop() {
        if !is_free(node) && ids.insert(node.id()) {
            waiting.extend(node.inner());
        }
    }
    ids
}

/// A member's description, and then those inside it that have no object of their own to hold them.
fn description(member: &Member, value: Node<'_>) -> String {
    let (mut lines, mut seen) = (vec![member.prose.public().to_owned()], Vec::new());
    let mut next = Some(value);
    while let Some(node) = next.filter(|it| !seen.contains(it)) {
        seen.push(node);
        let is_held = node.name().is_some() && node.objects().next().is_some();
        let own = node.description().to_owned();
        lines.extend((!is_held && !lines.contains(&own)).then_some(own));
        next = match (node.kind(), node.name()) {
            (Kind::Enum(it), _) => {
                let described = it.constants.iter().filter(|it| !it.prose.public().is_empty());
                lines.extend(
                    described.map(|it| format!("{}: {}", it.value.json(), it.prose.public())),
                );
                None
            }
            (Kind::Union(union), name) if name.is_none() || union.branches.len() == 1 => {
                node.branches().last()
            }
            (Kind::Array(_) | Kind::Object(_), None) => node.inner().pop(),
            _ => None,
        };
    }
    lines.retain(|line| !line.is_empty());
    lines.join("\n")
}
