//! Goes down the new schema to each keyword that refuses something that the old one accepts.
//!
//! The verdict never rests on this walk. It only tells one cause from another.

use super::claim::{ANYTHING, Claim, Claim::*, all};
use super::joint::Joint;
use super::outcome::{NoValue, Outcome};
use super::search::Search;
use agent_contracts_core::graph::{Id, Kind, Types, Validator};
use agent_contracts_core::json::{Cursor, Found, Key, Segment, Tape};
use std::collections::{HashSet, VecDeque};

/// The walk stops after so many causes or nodes, and so deep.
pub const MOST_CAUSES: usize = 200;
const MOST_NODES: usize = 20_000;
const MOST_LEVELS: usize = 400;
/// It goes so many levels at a time, so that each cause is met by a short way.
const STRIDE: usize = 40;

pub struct Cause {
    /// The index of the pair of wholes that it was found in.
    pub pair: usize,
    /// The node that says it, and the way in which a value fails that node.
    pub new: Id,
    pub way: Claim,
    /// The node that is most nearly at the same place in the old schema.
    pub old: Id,
    /// Whether the old schema said nothing of the member that `way` is about.
    pub is_newly_declared: bool,
    pub witness: Witness,
}

/// A whole document, and the pointer to the value that fails.
type Witness = Outcome<(agent_contracts_core::JsonValue, String)>;

pub struct Walk<'g> {
    pub search: Search<'g>,
    pub causes: Vec<Cause>,
    joint: &'g Joint,
    /// That the whole document fits the old schema.
    whole: Claim,
    pair: usize,
    /// The ways that lead from the whole document to here.
    path: Vec<Claim>,
    visited: HashSet<(Id, Vec<Id>)>,
    nodes: usize,
    /// Where it is still to go on from: a path, and what [`Self::node`] takes.
    waiting: VecDeque<(Vec<Claim>, Id, Vec<Id>, Id)>,
}

impl<'g> Walk<'g> {
    /// No walk goes from one of these pairs, old and new, into another.
    pub fn new(joint: &'g Joint, steps: usize, pairs: impl Iterator<Item = (Id, Id)>) -> Self {
        let visited = pairs.map(|(old, new)| (new, vec![joint.first(old)])).collect();
        Self {
            search: Search::new(joint, steps),
            causes: Vec::new(),
            joint,
            whole: ANYTHING,
            pair: 0,
            path: Vec::new(),
            visited,
            nodes: 0,
            waiting: VecDeque::new(),
        }
    }

    /// Adds the causes for one pair, and gives a cause that stands for them all unless there is none.
    pub fn compare(&mut self, pair: usize, old: Id, new: Id) -> Option<Cause> {
        (self.pair, self.whole) = (pair, Fits(old, true));
        let witness = self.ask(Fits(new, false));
        (witness != Err(NoValue::Impossible)).then(|| {
            self.waiting.push_back((Vec::new(), new, vec![old], old));
            while let Some((path, new, old, near)) = self.waiting.pop_front() {
                self.path = path;
                self.node(new, &old, near);
            }
            self.path.clear();
            self.cause(new, Fits(new, false), old, witness)
        })
    }

    fn enter(&mut self, way: Claim, new: Id, old: Vec<Id>, near: Id) {
        self.path.push(way);
        match self.path.len() % STRIDE {
            0 => self.waiting.push_back((self.path.clone(), new, old, near)),
            _ => self.node(new, &old, near),
        }
        self.path.pop();
    }

    fn cause(&self, new: Id, way: Claim, old: Id, witness: Witness) -> Cause {
        Cause { pair: self.pair, new, way, old, is_newly_declared: false, witness }
    }

    /// `old` are the nodes that the old schema may have here, and `near` is one to point at.
    fn node(&mut self, new: Id, old: &[Id], near: Id) {
        self.nodes += 1;
        let near = old.iter().copied().find(|it| *it >= Id::FIRST).unwrap_or(near);
        if let Kind::Union(union) = self.joint.node(new).kind() {
            return self.union(new, &Vec::from_iter(union.ids()), old, near);
        }
        let beside = self.joint.beside(old, |kind| !matches!(kind, Kind::Not(_)));
        let ways = self.joint.failures(new).unwrap_or_default();
        if ways.is_empty() {
            let witness = self.ask(Fits(new, false));
            self.add(self.cause(new, Fits(new, false), near, witness));
        }
        for way in Vec::from_iter(ways.into_iter().flat_map(|way| self.by_name(way, &beside))) {
            let inner = self.inside(&way, old, &beside);
            let key = way
                .failed()
                .map(|id| (id, Vec::from_iter(inner.iter().map(|it| self.joint.first(*it)))));
            if key.as_ref().is_some_and(|it| self.visited.contains(it)) {
                continue;
            }
            let witness = self.ask(way.clone());
            let is_newly_declared = matches!(&way, Member(name, _) if inner.is_empty() && self.is_new(name, new, &beside));
            match key.filter(|it| it.0 >= Id::FIRST && !is_newly_declared && self.may_go_on()) {
                _ if witness == Err(NoValue::Impossible) || self.causes.len() == MOST_CAUSES => {}
                Some(key) => {
                    // Within one value, what is said beside a node depends on the way there.
                    self.visited.extend((inner != old).then(|| key.clone()));
                    self.enter(way, key.0, inner, near);
                }
                None => {
                    self.add(Cause { is_newly_declared, ..self.cause(new, way, near, witness) })
                }
            }
        }
    }

    /// Each old branch is held to the new one that has most in common with it.
    fn union(&mut self, new: Id, branches: &[Id], old: &[Id], near: Id) {
        let joint = self.joint;
        let is_union = |id: &Id| matches!(joint.node(*id).kind(), Kind::Union(_));
        let unions =
            joint.beside(old, |kind| !matches!(kind, Kind::Not(_))).into_iter().filter(is_union);
        let mut olds = Vec::from_iter(unions.flat_map(|id| joint.node(id).beside()));
        olds.retain(|id| {
            !joint.beside(&[*id], |kind| matches!(kind, Kind::Any)).iter().any(is_union)
        });
        let mut common = joint.beside(old, |kind| matches!(kind, Kind::Any));
        common.retain(|id| {
            !matches!(joint.node(*id).kind(), Kind::Any | Kind::Union(_) | Kind::AtMostOne(_))
        });
        for old in if olds.is_empty() { vec![Id::ANYTHING] } else { olds } {
            let (way, near) = (
                all([Fits(old, true), Fits(new, false)]),
                if old < Id::FIRST { near } else { old },
            );
            let witness = self.ask(way.clone());
            if witness == Err(NoValue::Impossible) || self.causes.len() == MOST_CAUSES {
                continue;
            }
            let value =
                witness.as_ref().ok().and_then(|(document, pointer)| document.pointer(pointer));
            let tape = value.map(Tape::of_value).unwrap_or_default();
            let mut nearest =
                Vec::from_iter(branches.iter().copied().filter(|it| *it >= Id::FIRST));
            nearest.retain(|it| value.is_none() || joint.node(*it).types.has(tape.root().found()));
            nearest.sort_by_cached_key(|it| joint.node(*it).faults(tape.root()).faults().len());
            let overlaps = |it: &Id| self.ask(all([Fits(old, true), Fits(*it, true)])).is_ok();
            match nearest.into_iter().find(overlaps).filter(|_| self.may_go_on()) {
                Some(branch) => {
                    let inner = Vec::from_iter(
                        [old].into_iter().filter(|it| *it >= Id::FIRST).chain(common.clone()),
                    );
                    if self
                        .visited
                        .insert((branch, inner.iter().map(|it| joint.first(*it)).collect()))
                    {
                        let way = all([Fits(old, true), Fits(new, false), Fits(branch, false)]);
                        self.enter(way, branch, inner, near);
                    }
                }
                None => self.add(self.cause(new, way, near, witness)),
            }
        }
    }

    /// A way that is about any member is one for each that the old schema names, and one more.
    fn by_name(&self, way: Claim, old: &[Id]) -> Vec<Claim> {
        let SomeMember(name, inner) = &way else { return vec![way] };
        let members = old.iter().flat_map(|id| &self.joint.node(*id).object().members);
        let mut names = std::collections::BTreeSet::from_iter(members.map(|it| it.name.clone()));
        names.retain(|it| self.joint.admits(name, Found::Text(it)));
        let other = SomeMember(
            all([Claim::clone(name), Besides(names.iter().cloned().collect())]).into(),
            inner.clone(),
        );
        names.iter().map(|it| Member(it.as_str().into(), inner.clone())).chain([other]).collect()
    }

    /// The old nodes for the value that fails in this way.
    fn inside(&self, way: &Claim, old: &[Id], beside: &[Id]) -> Vec<Id> {
        let inner = |id: &Id| match (way, self.joint.node(*id).kind()) {
            (Member(name, _), Kind::Object(_)) => self.joint.values_of(*id, name),
            (Member(..), Kind::Unevaluated(it)) if it.of == Types::OBJECT => vec![it.rest],
            (SomeMember(..), Kind::Object(it)) => {
                it.patterns.iter().map(|it| it.1).chain(it.extra).collect()
            }
            (Item(at, _) | Items(at, ..), Kind::Array(array)) => vec![array.item(*at)],
            _ => Vec::new(),
        };
        match way {
            Fits(..) | All(_) => old.to_vec(),
            _ => beside.iter().flat_map(inner).filter(|it| *it >= Id::FIRST).collect(),
        }
    }

    fn may_go_on(&self) -> bool {
        self.path.len() < MOST_LEVELS && self.nodes < MOST_NODES
    }

    fn is_new(&self, name: &str, new: Id, old: &[Id]) -> bool {
        let declares = |id: &Id| self.joint.node(*id).object().member(name).is_some();
        declares(&new) && !old.iter().any(declares)
    }

    fn add(&mut self, cause: Cause) {
        let is_same = |it: &Cause| {
            it.new == cause.new
                && (it.way == cause.way
                    || matches!((&it.way, &cause.way), (SomeMember(..), SomeMember(..))))
        };
        match self.causes.iter().position(is_same) {
            _ if cause.witness == Err(NoValue::Impossible) => {}
            Some(at)
                if self.causes[at].witness.is_err()
                    || self.causes[at].is_newly_declared
                        && cause.witness.is_ok()
                        && !cause.is_newly_declared =>
            {
                self.causes[at] = cause
            }
            Some(_) => {}
            None => self.causes.push(cause),
        }
    }

    /// For a document in which the value here meets a claim.
    fn ask(&mut self, claim: Claim) -> Witness {
        let mut claims = vec![claim];
        for way in self.path.iter().rev() {
            claims.push(way.narrowed(claims[claims.len() - 1].clone()));
        }
        let document = self.search.ask(&[self.whole.clone(), claims[claims.len() - 1].clone()])?;
        let (tape, mut pointer) = (Tape::of_value(&document), String::new());
        let mut value = tape.root();
        for claim in claims.iter().rev() {
            if let Some((segment, inner)) = self.part(claim, value) {
                (pointer, value) = (format!("{pointer}{segment}"), inner);
            }
        }
        Ok((document, pointer))
    }

    /// The member or the item that a claim is about.
    fn part<'t>(&self, claim: &Claim, value: Cursor<'t>) -> Option<(Segment<'t>, Cursor<'t>)> {
        let holds =
            |claim: &Claim, value| self.joint.holds(&mut Validator::default(), claim, value);
        let named = |it: Cursor<'t>| (Segment::Member(it.name().key().name), it);
        let mut items = value.items().enumerate().map(|(at, it)| (Segment::Item(at), it));
        match claim {
            Member(name, _) => value.member(Key::new(name)).map(named),
            SomeMember(name, inner) => value
                .members()
                .map(|it| it.1)
                .find(|it| holds(name, it.name()) && holds(inner, *it))
                .map(named),
            Item(at, _) => items.nth(*at),
            Items(from, inner, _) => items.skip(*from).find(|it| holds(inner, it.1)),
            _ => None,
        }
    }
}
