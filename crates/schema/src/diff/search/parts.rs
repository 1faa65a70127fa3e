//! Arrays and objects: building one, and the ways to change one that breaks a claim.

use super::{Search, State};
use crate::diff::claim::{ANYTHING, Claim, Claim::*, all, any, item, member, twins};
use crate::diff::joint::Joint;
use crate::diff::outcome::{NoValue, Outcome, each};
use agent_contracts_core::graph::{Count, Id, Kind, Types, UNBOUNDED, Unevaluated, Validator};
use agent_contracts_core::json::{Cursor, Found, Tape};
use agent_contracts_core::{JsonValue, JsonView};
use std::collections::{BTreeMap, BTreeSet};

const MOST_ITEMS: usize = 20_000;
/// The most sorts of name that patterns may tell apart in one object.
const MOST_SORTS: usize = 256;

/// All that can tell one member from another, or one item from another, in a goal.
#[derive(Default)]
struct Landmarks {
    names: BTreeSet<String>,
    /// Nodes that names are held to.
    tests: BTreeSet<Id>,
    /// All items from this index on are alike.
    tail: usize,
}

impl Search<'_> {
    pub(super) fn array(&mut self, size: Count, claims: &[Claim]) -> Outcome {
        let last = |claim: &Claim| if let Item(at, _) | Twins(_, at) = claim { at + 1 } else { 0 };
        let len = claims.iter().map(last).fold(size.min, usize::max);
        let joint = self.joint;
        let arrays = Vec::from_iter(claims.iter().filter_map(|claim| match claim {
            &Fits(id, true) => {
                if let Kind::Array(array) = joint.node(id).kind() {
                    Some(array)
                } else {
                    None
                }
            }
            _ => None,
        }));
        let pair = claims
            .iter()
            .find_map(|it| if let &Twins(one, other) = it { Some([one, other]) } else { None });
        if len > size.max || pair.is_some() && arrays.iter().any(|it| it.unique) {
            return Err(NoValue::Impossible);
        }
        let items = each((0..len.min(MOST_ITEMS)).map(|index| {
            let places = pair.filter(|it| it.contains(&index)).unwrap_or([index; 2]);
            let own = claims.iter().filter_map(|it| match it {
                Item(at, claim) if places.contains(at) => Some(Claim::clone(claim)),
                _ => None,
            });
            let declared =
                arrays.iter().flat_map(|array| places.map(|at| Fits(array.item(at), true)));
            self.solve(&Vec::from_iter(declared.chain(own)))
        }))?;
        (len <= MOST_ITEMS).then(|| items.into()).ok_or_else(|| {
            NoValue::unknown(format_args!("an array would have over {MOST_ITEMS} items"))
        })
    }

    pub(super) fn object(&mut self, size: Count, claims: &[Claim]) -> Outcome {
        let mut members = BTreeMap::<&str, Vec<Claim>>::new();
        for claim in claims {
            if let Member(name, claim) = claim {
                members.entry(name).or_default().push(Claim::clone(claim));
            }
        }
        let is_there =
            |claim: &Claim| matches!(claim, Absent(name) if members.contains_key(&**name));
        if members.len() > size.max || claims.iter().any(is_there) {
            return Err(NoValue::Impossible);
        }
        let nodes = Vec::from_iter(
            claims.iter().filter_map(|it| if let &Fits(id, true) = it { Some(id) } else { None }),
        );
        // The last member to be asked for is the likeliest to have no value.
        let newest = claims
            .iter()
            .rev()
            .find_map(|it| if let Member(name, _) = it { Some(&**name) } else { None });
        let first = newest.and_then(|name| members.remove_entry(name));
        let members = each(first.into_iter().chain(members).map(|(name, own)| {
            let declared = nodes
                .iter()
                .flat_map(|id| self.joint.values_of(*id, name))
                .map(|id| Fits(id, true));
            Ok((name, self.solve(&Vec::from_iter(declared.chain(own)))?))
        }))?;
        Ok(JsonValue::object(members))
    }

    /// The ways to meet a claim that this smallest value breaks, and why there may be others.
    pub(super) fn repairs(
        &mut self,
        state: &State<'_>,
        claim: &Claim,
        value: &JsonValue,
    ) -> (Vec<Claim>, NoValue) {
        let (joint, tape) = (self.joint, Tape::of_value(value));
        let (whole, mut validator) = (tape.root(), Validator::default());
        let mut holds =
            |claim: &Claim, value: Cursor<'_>| joint.holds(&mut validator, claim, value);
        let is = |at: usize, is| item(at, Is(value[at].to_owned().into(), is));
        let places = |this: &mut Self| 0..=this.landmarks(state.goal).tail.max(whole.count());
        let ways = match claim {
            SomeMember(name, inner) => {
                return self
                    .for_names(state, value, name, |it| Some(Member(it.into(), inner.clone())));
            }
            Size(_) => {
                return self.for_names(state, value, &ANYTHING, |it| {
                    value.get(it).is_none().then(|| member(it, ANYTHING))
                });
            }
            Items(from, inner, count) => {
                let fitting = Vec::from_iter(
                    (0..)
                        .zip(whole.items())
                        .skip(*from)
                        .filter(|it| holds(inner, it.1))
                        .map(|it| it.0),
                );
                match (fitting.len() < count.min, &**inner) {
                    (false, &Fits(id, fits)) => {
                        fitting[..=count.max].iter().map(|at| item(*at, Fits(id, !fits))).collect()
                    }
                    _ => (*from..=*places(self).end().max(from))
                        .filter(|it| !fitting.contains(it))
                        .map(|at| Item(at, inner.clone()))
                        .collect(),
                }
            }
            Repeats => {
                let pairs = (1..places(self).end() + 2)
                    .flat_map(|other| (0..other).map(move |one| Twins(one, other)));
                let ways = Vec::from_iter(pairs.take(MOST_ITEMS));
                if ways.len() == MOST_ITEMS {
                    return (ways, NoValue::unknown("too many pairs of items could be equal"));
                }
                ways
            }
            Is(..) => {
                let differs = |it: &JsonView| Is(it.to_owned().into(), false);
                let items = value
                    .as_array()
                    .into_iter()
                    .flatten()
                    .enumerate()
                    .map(|(at, it)| item(at, differs(it)));
                let members = value.members().map(|(name, it)| member(name, differs(it)));
                items
                    .chain(members)
                    .chain([Size(Count::new(whole.count() + 1, UNBOUNDED))])
                    .collect()
            }
            &Fits(id, fits) => {
                match (joint.node(id).kind(), twins(whole).filter(|_| value.is_array())) {
                    (Kind::Array(_), Some((one, other))) => {
                        vec![is(other, false), all([is(other, true), is(one, false)])]
                    }
                    (Kind::AtMostOne(union), _) => union
                        .ids()
                        .filter(|it| holds(&Fits(*it, true), whole))
                        .take(2)
                        .map(|it| Fits(it, false))
                        .collect(),
                    (Kind::Unevaluated(rule), _) => {
                        let names = value.keys().map(Err);
                        let keys = names.chain((0..value.items().count()).map(Ok));
                        let parts = Vec::from_iter(keys.map(|it| evaluated(joint, rule, it)));
                        let unevaluated = |ways: Vec<Vec<Claim>>| {
                            all(ways.into_iter().map(|way| any(way.iter().map(opposite))))
                        };
                        match (fits, rule.of) {
                            (true, _) => parts
                                .into_iter()
                                .map(|ways| Vec::from_iter(ways.into_iter().map(all)))
                                .find(|it| !it.iter().any(|way| holds(way, whole)))
                                .unwrap_or_default(),
                            (false, Types::ARRAY) => places(self)
                                .map(|at| unevaluated(evaluated(joint, rule, Ok(at))))
                                .collect(),
                            (false, _) => {
                                return self.for_names(state, value, &ANYTHING, |it| {
                                    Some(unevaluated(evaluated(joint, rule, Err(it))))
                                });
                            }
                        }
                    }
                    _ => {
                        return (
                            Vec::new(),
                            NoValue::unknown("no way was found to meet a keyword"),
                        );
                    }
                }
            }
            _ => return (Vec::new(), NoValue::unknown("no way was found to meet a keyword")),
        };
        (ways, NoValue::Impossible)
    }

    /// A way for each name that has its own meaning, and for a new one of each sort.
    fn for_names(
        &mut self,
        state: &State<'_>,
        value: &JsonValue,
        wanted: &Claim,
        way: impl Fn(&str) -> Option<Claim>,
    ) -> (Vec<Claim>, NoValue) {
        let Landmarks { mut names, tests, .. } = self.landmarks(state.goal);
        names.extend(value.keys().map(str::to_owned));
        self.steps += names.len();
        let (mut sorts, mut reason) = (
            vec![vec![Besides(names.iter().cloned().collect()), wanted.clone()]],
            NoValue::Impossible,
        );
        for test in tests {
            sorts = sorts
                .iter()
                .flat_map(|sort| {
                    [false, true].map(|fits| [&sort[..], &[Fits(test, fits)]].concat())
                })
                .collect();
            sorts.retain(|sort| self.solve(sort) != Err(NoValue::Impossible));
            if sorts.len() > MOST_SORTS {
                sorts.truncate(MOST_SORTS);
                reason = NoValue::unknown(format_args!(
                    "the patterns tell over {MOST_SORTS} sorts of name apart"
                ));
            }
        }
        let mut fresh = Vec::new();
        for sort in sorts {
            let readable = [&sort[..], &[Size(Count::new(1, UNBOUNDED))]].concat();
            match self.solve(&readable).or_else(|_| self.solve(&sort)) {
                Ok(name) => fresh.extend(name.as_str().map(str::to_owned)),
                Err(other) => reason = reason.or(other),
            }
        }
        names.retain(|name| self.joint.admits(wanted, Found::Text(name)));
        (fresh.iter().chain(&names).filter_map(|name| way(name)).collect(), reason)
    }

    fn landmarks(&mut self, goal: &[Claim]) -> Landmarks {
        let (mut found, mut nodes) = (Landmarks::default(), Vec::new());
        goal.iter().for_each(|claim| found.add(claim, false, &mut nodes));
        let nodes = self.joint.beside(&nodes, |_| true);
        self.steps += nodes.len();
        for id in nodes {
            match self.joint.node(id).kind() {
                Kind::Object(object) => {
                    found.names.extend(object.members.iter().map(|it| it.name.clone()));
                    found.tests.extend(object.patterns.iter().map(|it| it.0));
                }
                Kind::Dependent(name, _) => _ = found.names.insert(name.clone()),
                Kind::PropertyNames(names) => _ = found.tests.insert(*names),
                Kind::Array(array) => found.tail = found.tail.max(array.prefix.len()),
                Kind::Unevaluated(rule) => {
                    found.tail = rule.covers.iter().map(|it| it.first).fold(found.tail, usize::max);
                    found.tests.extend(
                        rule.covers
                            .iter()
                            .map(|it| it.fitting)
                            .filter(|_| rule.of == Types::OBJECT),
                    );
                }
                _ => {}
            }
        }
        Landmarks { tests: found.tests.iter().map(|it| self.joint.first(*it)).collect(), ..found }
    }
}

impl Landmarks {
    /// `nodes` gets those that the value itself is held to.
    fn add(&mut self, claim: &Claim, is_of_name: bool, nodes: &mut Vec<Id>) {
        match claim {
            Fits(id, _) if is_of_name => _ = self.tests.insert(*id),
            Fits(id, _) => nodes.push(*id),
            All(all) | Any(all) => all.iter().for_each(|it| self.add(it, is_of_name, nodes)),
            Besides(names) => self.names.extend(names.iter().cloned()),
            Member(name, _) | Absent(name) => _ = self.names.insert(name.to_string()),
            SomeMember(name, _) => self.add(name, true, nodes),
            Item(at, _) | Items(at, ..) => self.tail = self.tail.max(at + 1),
            Is(value, _) => {
                self.names.extend(value.keys().map(str::to_owned));
                self.tail = self.tail.max(value.items().count());
            }
            _ => {}
        }
    }
}

/// Each way for an item, or else a member, to keep the rule. A way is all of some claims.
fn evaluated(joint: &Joint, rule: &Unevaluated, part: Result<usize, &str>) -> Vec<Vec<Claim>> {
    let fitting =
        |id| part.map_or_else(|name| member(name, Fits(id, true)), |at| item(at, Fits(id, true)));
    let covers = rule.covers.iter().filter_map(|cover| {
        let own = match part {
            Ok(at) => (at >= cover.first).then(|| fitting(cover.fitting)),
            Err(name) => joint.node(cover.fitting).admits(Found::Text(name)).then_some(None)?,
        };
        Some(cover.when.iter().map(|it| Fits(*it, true)).chain(own).collect())
    });
    [vec![fitting(rule.rest)]].into_iter().chain(covers).collect()
}

/// For a claim that [`evaluated`] gives, where its part is there.
fn opposite(claim: &Claim) -> Claim {
    match claim {
        &Fits(id, fits) => Fits(id, !fits),
        Member(_, inner) | Item(_, inner) => claim.narrowed(opposite(inner)),
        _ => any([]),
    }
}
