//! Finds a value of which some claims hold, or proves that there is none.
//!
//! For each JSON type, the plain claims give the smallest value that they allow. If that breaks a
//! claim that can be met in several ways, each way is tried. So only choices that matter are made.

mod parts;

use super::claim::{ANYTHING, Claim, Claim::*, all, any, member};
use super::joint::Joint;
use super::outcome::{NoValue, Outcome};
use super::{number, text};
use agent_contracts_core::graph::{Count, Id, Kind, Types, Validator};
use agent_contracts_core::json::Tape;
use agent_contracts_core::{JsonValue, JsonView};
use std::collections::{HashMap, HashSet, VecDeque};

/// Of one question, and of all together.
const MOST_STEPS: [usize; 2] = [1_500_000, 12_000_000];
const MOST_LEVELS: usize = 2000;
/// A goal for a value that is inside so many others is put off.
const MOST_OPEN: usize = 24;

/// In the order that gives the most readable values.
const TYPES: [Types; 7] = [
    Types::INTEGER,
    Types::STRING,
    Types::BOOLEAN,
    Types::OBJECT,
    Types::ARRAY,
    Types::NULL,
    Types::FRACTION,
];

pub struct Search<'g> {
    joint: &'g Joint,
    known: HashMap<Vec<Claim>, Outcome>,
    /// Those of the known goals that are unlikely to come up in another question.
    passing: Vec<Vec<Claim>>,
    texts: HashMap<Vec<Claim>, Outcome>,
    automata: text::Automata,
    /// The goals that are being worked on, and whether each has been met again inside itself.
    open: HashMap<Vec<Claim>, bool>,
    /// The goals that have no value, in the order in which that was found.
    refuted: Vec<Vec<Claim>>,
    /// Goals that have been taken to have no value, which is still to be proved.
    deferred: VecDeque<Vec<Claim>>,
    pub steps: usize,
    limit: usize,
    level: usize,
}

/// What is asked of a value of one type.
struct State<'a> {
    goal: &'a [Claim],
    types: Types,
    /// Claims that go straight into building a value.
    plain: Vec<Claim>,
    /// Claims that can be met in several ways.
    pending: Vec<Claim>,
    /// The nodes that it fits or fails, in the order in which that was assumed.
    order: Vec<(Id, bool)>,
    assumed: HashSet<(Id, bool)>,
}

impl<'g> Search<'g> {
    /// So many steps have been taken already.
    pub fn new(joint: &'g Joint, steps: usize) -> Self {
        Self {
            joint,
            known: HashMap::new(),
            passing: Vec::new(),
            texts: HashMap::new(),
            automata: text::Automata::default(),
            open: HashMap::new(),
            refuted: Vec::new(),
            deferred: VecDeque::new(),
            steps,
            limit: 0,
            level: 0,
        }
    }

    /// Looks for a value that meets a goal.
    ///
    /// A goal that comes up too deep inside is assumed to be impossible, and is asked later by itself.
    /// If every such goal is impossible, the proof holds, by induction on a value's size. If one is
    /// not, the search starts again with that one's answer.
    pub fn ask(&mut self, goal: &[Claim]) -> Outcome {
        loop {
            let (refuted, outcome) = (self.refuted.len(), self.solve_afresh(goal));
            let mut wrong = None;
            while outcome.is_err()
                && wrong.is_none()
                && let Some(deferred) = self.deferred.pop_front()
            {
                let answer = self.solve_afresh(&deferred);
                wrong = (answer != Err(NoValue::Impossible)).then_some((deferred, answer));
            }
            if wrong.is_some() || !std::mem::take(&mut self.deferred).is_empty() {
                self.refuted.drain(refuted..).for_each(|goal| drop(self.known.remove(&goal)));
            }
            let Some((deferred, answer)) = wrong else {
                self.refuted.clear();
                self.passing.drain(..).for_each(|goal| drop(self.known.remove(&goal)));
                return outcome;
            };
            self.deferred.clear();
            self.known.insert(deferred, answer);
        }
    }

    /// With a budget of its own.
    fn solve_afresh(&mut self, goal: &[Claim]) -> Outcome {
        self.limit = (self.steps + MOST_STEPS[0]).min(MOST_STEPS[1]);
        self.solve(goal)
    }

    fn solve(&mut self, claims: &[Claim]) -> Outcome {
        let mut goal = Vec::new();
        for claim in claims.iter().filter(|it| **it != ANYTHING) {
            let claim = if let &Fits(id, fits) = claim {
                Fits(self.joint.first(id), fits)
            } else {
                claim.clone()
            };
            goal.extend((!goal.contains(&claim)).then_some(claim));
        }
        self.steps += 1 + goal.len();
        if goal.iter().any(|it| matches!(it, &Fits(id, true) if goal.contains(&Fits(id, false)))) {
            return Err(NoValue::Impossible);
        } else if let Some(known) = self.known.get(&goal) {
            self.steps +=
                known.as_ref().ok().filter(|_| self.steps <= self.limit).map_or(0, |it| size(it));
            return if self.steps > self.limit && known.is_ok() {
                Err(too_much())
            } else {
                known.clone()
            };
        } else if let Some(is_met_again) = self.open.get_mut(&goal) {
            // A value that had another for the same goal inside it would not be the smallest.
            *is_met_again = true;
            return Err(NoValue::Impossible);
        } else if self.open.len() == MOST_OPEN {
            self.deferred.push_back(goal);
            return Err(NoValue::Impossible);
        }
        self.open.insert(goal.clone(), false);
        let (refuted, mut outcome) = (self.refuted.len(), Err(NoValue::Impossible));
        for types in TYPES {
            let (plain, pending, order) = (Vec::new(), Vec::new(), Vec::new());
            let mut state =
                State { goal: &goal, types, plain, pending, order, assumed: HashSet::new() };
            outcome =
                outcome.or_else(|reason| self.with(&mut state, &goal).map_err(|it| reason.or(it)));
        }
        let is_impossible = outcome == Err(NoValue::Impossible);
        if self.open.remove(&goal) == Some(true) && !is_impossible {
            // What was found meanwhile may rest on this goal having no value.
            self.refuted.drain(refuted..).for_each(|goal| drop(self.known.remove(&goal)));
        }
        self.refuted.extend(outcome.is_err().then(|| goal.clone()));
        if outcome.is_ok() || is_impossible || self.steps <= self.limit {
            let is_of_nodes = goal.iter().all(|claim| matches!(claim, Fits(..)));
            self.passing.extend((!is_of_nodes).then(|| goal.clone()));
            self.known.insert(goal, outcome.clone());
        }
        outcome
    }

    /// Searches with some more claims, and then takes them back.
    fn with(&mut self, state: &mut State<'_>, claims: &[Claim]) -> Outcome {
        let mark = (state.plain.len(), state.pending.len(), state.order.len());
        self.level += 1;
        let outcome = match claims.iter().all(|claim| self.assume(state, claim)) {
            false => Err(NoValue::Impossible),
            true if self.steps > self.limit || self.level > MOST_LEVELS => Err(too_much()),
            true => self.search(state),
        };
        self.level -= 1;
        state.plain.truncate(mark.0);
        state.pending.truncate(mark.1);
        state.order.drain(mark.2..).for_each(|it| _ = state.assumed.remove(&it));
        outcome
    }

    fn search(&mut self, state: &mut State<'_>) -> Outcome {
        if let Some(values) = self.listed(state) {
            let claims = [&state.plain[..], &state.pending].concat();
            let mut outcomes = values
                .into_iter()
                .map(|value| self.broken(&claims, &value).map(|it| it.is_empty().then_some(value)));
            return outcomes.find_map(Result::transpose).unwrap_or(Err(NoValue::Impossible));
        }
        let value = self.build(state);
        let broken = match &value {
            Err(NoValue::Impossible) => return value,
            Ok(value) => self.broken(&state.pending, value)?,
            // With no value to go by, any choice may still show that there is none.
            Err(_) => state.pending.clone(),
        };
        let mut choices = Vec::new();
        for claim in &broken {
            let Some(mut ways) = self.ways(claim) else { continue };
            self.steps += ways.len();
            ways.retain(|way| self.may_hold(state, way));
            choices.push((ways, claim));
        }
        let (ways, mut reason, made) =
            match (choices.into_iter().min_by_key(|it| it.0.len()), &value) {
                (Some((ways, claim)), _) => (ways, NoValue::Impossible, Some(claim)),
                (None, Ok(value)) if !broken.is_empty() => {
                    // If one of its ways has been taken, another claim is still to see to that.
                    let repairs = broken.iter().rev().find_map(|claim| {
                        let (ways, reason) = self.repairs(state, claim, value);
                        self.steps += ways.len();
                        (!ways.iter().any(|it| self.is_assumed(state, it))).then_some((
                            ways,
                            reason,
                            Some(claim).filter(|it| matches!(it, Fits(_, false))),
                        ))
                    });
                    repairs.ok_or_else(|| NoValue::unknown("no way was found to meet a keyword"))?
                }
                (None, _) => return value,
            };
        // A way that settles its claim for good takes its place.
        let made = made.and_then(|claim| state.pending.iter().position(|it| it == claim));
        let made = made.map(|at| (at, std::mem::replace(&mut state.pending[at], ANYTHING)));
        let found = ways.into_iter().find_map(|way| match self.with(state, &[way]) {
            Ok(value) => Some(Ok(value)),
            Err(unknown @ NoValue::Unknown(_)) if value.is_err() || self.steps > self.limit => {
                Some(Err(unknown))
            }
            Err(other) => {
                reason = reason.clone().or(other);
                None
            }
        });
        made.into_iter().for_each(|(at, claim)| state.pending[at] = claim);
        found.unwrap_or(Err(reason))
    }

    /// False if the claim cannot hold beside the others.
    fn assume(&mut self, state: &mut State<'_>, claim: &Claim) -> bool {
        self.steps += 1;
        match claim {
            _ if !self.may_hold(state, claim) => return false,
            All(all) => return all.iter().all(|it| self.assume(state, it)),
            &Fits(id, fits) => return self.assume_node(state, id, fits),
            Type(_) => {}
            Any(_) | SomeMember(..) | Items(..) | Repeats => state.pending.push(claim.clone()),
            Size(_) | Is(_, false) => {
                state.plain.push(claim.clone());
                state.pending.push(claim.clone());
            }
            _ => state.plain.push(claim.clone()),
        }
        true
    }

    fn assume_node(&mut self, state: &mut State<'_>, id: Id, fits: bool) -> bool {
        let (node, claim, key) =
            (self.joint.node(id), Fits(self.joint.first(id), fits), (self.joint.first(id), fits));
        if self.verdict(state, id).is_some() {
            return true;
        }
        state.order.push(key);
        state.assumed.insert(key);
        let is_unique = matches!(node.kind(), Kind::Array(it) if it.unique);
        let (list, more): (Option<&mut Vec<_>>, Vec<_>) = match (node.kind(), fits) {
            (Kind::Any, true) => (None, node.rules.iter().map(|it| Fits(*it, true)).collect()),
            (Kind::Any, false) if node.rules.len() < 2 => {
                return node.rules.first().is_some_and(|it| self.assume(state, &Fits(*it, false)));
            }
            (Kind::Union(union), false) => (None, union.ids().map(|it| Fits(it, false)).collect()),
            (&Kind::Not(other), _) => (None, vec![Fits(other, !fits)]),
            (Kind::Number(range), true) => (None, vec![Within(range.clone())]),
            (&Kind::Text(len, None, None), true) => (None, vec![Size(len)]),
            (&Kind::Contains(item, count), true) => {
                (None, vec![Items(0, Fits(item, true).into(), count)])
            }
            (Kind::Array(array), true) => (Some(&mut state.plain), vec![Size(array.len)]),
            (Kind::Object(object), true) => {
                let required = object.required().map(|it| member(&it.name, ANYTHING));
                (Some(&mut state.plain), required.chain([Size(object.count)]).collect())
            }
            (Kind::Text(_, None, None), false) => (Some(&mut state.pending), Vec::new()),
            (Kind::Enum(_) | Kind::MultipleOf(_) | Kind::Text(..), _)
            | (Kind::PropertyNames(_), true) => (Some(&mut state.plain), Vec::new()),
            _ => (Some(&mut state.pending), Vec::new()),
        };
        list.into_iter().for_each(|list| list.push(claim.clone()));
        state.pending.extend((is_unique && fits).then_some(claim));
        more.iter().filter(|it| **it != Size(Count::ANY)).all(|it| self.assume(state, it))
    }

    /// Whether the value fits a node, if its type or what is assumed says so.
    fn verdict(&self, state: &State<'_>, id: Id) -> Option<bool> {
        let node = self.joint.node(id);
        match node.types.covers(state.types) {
            false => Some(false),
            true if self.joint.takes_all(id, state.types) => Some(true),
            true => [true, false]
                .into_iter()
                .find(|it| state.assumed.contains(&(self.joint.first(id), *it))),
        }
    }

    /// A quick look, which may say yes wrongly.
    fn may_hold(&self, state: &State<'_>, claim: &Claim) -> bool {
        match claim {
            &Fits(id, fits) => self.verdict(state, id) != Some(!fits),
            All(all) => all.iter().all(|it| self.may_hold(state, it)),
            _ => claim.types().covers(state.types),
        }
    }

    fn is_assumed(&self, state: &State<'_>, claim: &Claim) -> bool {
        match claim {
            &Fits(id, fits) => self.verdict(state, id) == Some(fits),
            All(all) => all.iter().all(|it| self.is_assumed(state, it)),
            _ => state.plain.contains(claim),
        }
    }

    /// All the values that are left, if they are few.
    fn listed(&self, state: &State<'_>) -> Option<Vec<JsonValue>> {
        let listed = state.plain.iter().find_map(|claim| match claim {
            Is(value, true) => Some(vec![JsonValue::clone(value)]),
            &Fits(id, true) if matches!(self.joint.node(id).kind(), Kind::Enum(_)) => {
                Some(self.joint.node(id).constants().values().map(JsonValue::from).collect())
            }
            _ => None,
        });
        let is_few = (Types::NULL | Types::BOOLEAN).covers(state.types);
        let mut values = listed
            .or_else(|| is_few.then(|| vec![false.into(), true.into(), JsonValue::default()]))?;
        values.retain(|it| state.types.has(it.found()));
        Some(values)
    }

    fn broken(&mut self, claims: &[Claim], value: &JsonValue) -> Outcome<Vec<Claim>> {
        let (tape, mut validator) = (Tape::of_value(value), Validator::default());
        let broken = claims
            .iter()
            .filter(|it| !self.joint.holds(&mut validator, it, tape.root()))
            .cloned()
            .collect();
        self.steps += 1 + tape.root().size() + validator.steps as usize / 4;
        validator
            .is_sure()
            .then_some(broken)
            .ok_or_else(|| NoValue::unknown("a value takes too much work to validate"))
    }

    /// The smallest value that the plain claims allow.
    fn build(&mut self, state: &State<'_>) -> Outcome {
        let sizes = state
            .plain
            .iter()
            .filter_map(|it| if let Size(size) = it { Some(*size) } else { None });
        let size = sizes.fold(Count::ANY, Count::and);
        self.steps += state.plain.len();
        match state.types {
            _ if size.min > size.max => Err(NoValue::Impossible),
            Types::STRING => {
                let find = |claims: &Vec<_>| {
                    text::find(self.joint, &mut self.automata, size, claims, &mut self.steps)
                };
                self.texts.entry(state.plain.clone()).or_insert_with_key(find).clone()
            }
            Types::ARRAY => self.array(size, &state.plain),
            Types::OBJECT => self.object(size, &state.plain),
            number => {
                self.steps += 100;
                number::find(self.joint, number, &state.plain)
            }
        }
    }

    /// The ways to meet a claim, if they are the same for every value.
    fn ways(&self, claim: &Claim) -> Option<Vec<Claim>> {
        let &Fits(id, fits) = claim else {
            return if let Any(ways) = claim { Some(ways.to_vec()) } else { None };
        };
        let fitting = |id| Fits(id, true);
        Some(match (self.joint.node(id).kind(), fits) {
            (Kind::Union(union), true) => union.ids().map(fitting).collect(),
            (&Kind::If(test, then, otherwise), true) => {
                vec![all([Fits(test, false), fitting(otherwise)]), all([test, then].map(fitting))]
            }
            (Kind::Dependent(name, then), true) => {
                vec![Absent(name.as_str().into()), fitting(*then)]
            }
            (Kind::AtMostOne(union), false) => {
                let later = |at| any(union.ids().skip(at + 1).map(fitting));
                union.ids().enumerate().map(|(at, id)| all([fitting(id), later(at)])).collect()
            }
            (_, false) => self.joint.failures(id)?,
            _ => return None,
        })
    }
}

fn too_much() -> NoValue {
    NoValue::unknown("it takes more work than is allowed")
}

/// The steps that a copy of a value costs.
fn size(value: &JsonView) -> usize {
    let members = value.members().map(|(name, value)| 8 + name.len() / 32 + size(value));
    1 + value.as_str().map_or(0, str::len) / 32
        + value.items().map(size).chain(members).sum::<usize>()
}
