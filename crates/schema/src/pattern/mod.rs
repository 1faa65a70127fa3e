//! Compiles a `pattern` to a deterministic automaton over characters.
//!
//! regex-automata builds one over bytes. Reading it back a character at a time gives a small
//! automaton that needs no engine to run, and that can be walked to make test strings. What no
//! small automaton can hold goes to a backtracking engine as well.

mod captures;
mod ecma;

use agent_contracts_core::graph::{Automaton, Matcher, Pattern};
use ecma::Target;
use regex_automata::MatchKind;
use regex_automata::dfa::{Automaton as _, StartKind, dense};
use regex_automata::nfa::thompson;
use regex_automata::util::{primitives::StateID, start};
use regex_syntax::hir::{Class, Hir, HirKind};
use std::cell::{Cell, RefCell};
use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

/// Of one automaton. A larger pattern goes to the backtracking engine.
const MOST_STATES: usize = 4200;
const MOST_EDGES: usize = 50_000;
/// Its states, times the ranges of characters that it tells apart.
const MOST_CELLS: usize = 2_000_000;
const MOST_BYTES: usize = 16 << 20;
const STATE_BYTES: usize = MOST_BYTES / MOST_STATES;
const LONGEST_PATTERN: usize = 100_000;
/// Of all the automata of one schema. One that turns out too large counts as the most, and
/// memory and engines count in proportion.
const MOST_STATES_IN_ALL: usize = 200_000;

/// The patterns of one schema, each compiled once.
#[derive(Default)]
pub struct Patterns {
    known: RefCell<HashMap<String, Arc<Pattern>>>,
    states: Cell<usize>,
}

impl Patterns {
    pub fn get(&self, source: &str) -> Result<Arc<Pattern>, String> {
        if let Some(pattern) = self.known.borrow().get(source) {
            return Ok(Arc::clone(pattern));
        }
        let pattern = Arc::new(self.compile(source)?);
        self.known.borrow_mut().insert(source.to_owned(), Arc::clone(&pattern));
        Ok(pattern)
    }

    fn compile(&self, source: &str) -> Result<Pattern, String> {
        if source.len() > LONGEST_PATTERN {
            return Err(format!("a pattern may have {LONGEST_PATTERN} bytes"));
        }
        let (regular, is_exact) = ecma::translate(source, Target::Regular { longest: usize::MAX })?;
        let (automaton, matcher) = match self.automaton(&regular)? {
            Some(automaton) if is_exact => (automaton, Matcher::Automaton),
            // One that takes more is still a quick no, and a source of test strings.
            Some(automaton) => (automaton, self.engine(source)?),
            None => {
                let looser =
                    self.automaton(&ecma::translate(source, Target::Regular { longest: 8 })?.0)?;
                let anything = || Automaton::new(&['\0', '\u{80}'], &[(true, vec![Some(0); 2])]);
                (looser.unwrap_or_else(anything), self.engine(source)?)
            }
        };
        Ok(Pattern { source: source.to_owned().into(), automaton, matcher })
    }

    /// `None` if it would be too large.
    fn automaton(&self, regular: &str) -> Result<Option<Automaton>, String> {
        let hir = regex_syntax::parse(regular).map_err(|error| match error {
            regex_syntax::Error::Parse(error) => format!("not a valid pattern: {}", error.kind()),
            regex_syntax::Error::Translate(error) => {
                format!("not a valid pattern: {}", error.kind())
            }
            _ => "not a valid pattern".to_owned(),
        })?;
        let (starts, dfa) = (alphabet(&hir), over_bytes(&hir));
        self.spend(dfa.as_ref().map_or(4 * MOST_STATES, |it| it.memory_usage() / STATE_BYTES))?;
        let states = dfa.and_then(|dfa| explore(&dfa, &starts));
        let width = starts.len().div_ceil(MOST_CELLS / MOST_STATES);
        self.spend(states.as_ref().map_or(MOST_STATES, |it| it.len() * width))?;
        Ok(states.map(|states| Automaton::new(&starts, &states)))
    }

    #[cfg(feature = "patterns")]
    fn engine(&self, source: &str) -> Result<Matcher, String> {
        let (syntax, bytes) = backtracking(source)?;
        self.spend(bytes / STATE_BYTES)?;
        let engine = agent_contracts_core::graph::Backtracking::new(syntax)
            .map_err(|reason| format!("this pattern cannot be compiled: {reason}"))?;
        Ok(Matcher::Shared(Arc::new(move |text| engine.matches(text))))
    }

    #[cfg(not(feature = "patterns"))]
    fn engine(&self, _: &str) -> Result<Matcher, String> {
        Err("lookaround, backreferences and large counts need the feature `patterns`".to_owned())
    }

    fn spend(&self, states: usize) -> Result<(), String> {
        self.states.set(self.states.get() + states);
        let refusal =
            || format!("the schema's patterns take more than {MOST_STATES_IN_ALL} states");
        (self.states.get() <= MOST_STATES_IN_ALL).then_some(()).ok_or_else(refusal)
    }
}

/// The pattern in the syntax of the backtracking engine, and about how much memory that will take.
pub fn backtracking(source: &str) -> Result<(String, usize), String> {
    /// The engine compiles each part of a pattern on its own, forwards and backwards.
    const PART_BYTES: usize = 8 << 10;
    let size = |longest| {
        let hir =
            regex_syntax::parse(&ecma::translate(source, Target::Measure { longest }).ok()?.0);
        Some(2 * nfa(&hir.ok()?)?.memory_usage())
    };
    let unrolled = size(usize::MAX);
    let bytes = unrolled.or_else(|| size(1)).ok_or("this pattern is too large to compile")?;
    let target = Target::Backtracking { counts_by_hand: unrolled.is_none() };
    let syntax = ecma::translate(source, target)?.0;
    let parts = syntax.matches('(').count();
    Ok((syntax, bytes + parts * PART_BYTES))
}

/// Finds each state that a whole number of characters leads to. `None` stands for having matched,
/// since a pattern may match anywhere in a string.
fn explore(dfa: &dense::DFA<Vec<u32>>, starts: &[char]) -> Option<Vec<(bool, Vec<Option<usize>>)>> {
    let step = |state: Option<StateID>, character: char| {
        character.encode_utf8(&mut [0; 4]).bytes().try_fold(state?, |state, byte| {
            Some(dfa.next_state(state, byte)).filter(|&next| !dfa.is_match_state(next))
        })
    };
    let mut found = vec![Some(dfa.start_state(&start::Config::new()).ok()?)];
    let (mut indices, mut states, mut edges) = (HashMap::from([(found[0], 0)]), Vec::new(), 0);
    while let Some(&state) = found.get(states.len()) {
        let targets = starts.iter().map(|&first| {
            let next = Some(step(state, first))
                .filter(|it| it.is_none_or(|next| !dfa.is_dead_state(next)))?;
            Some(*indices.entry(next).or_insert_with(|| {
                found.push(next);
                found.len() - 1
            }))
        });
        let targets = Vec::from_iter(targets);
        edges += targets.chunk_by(PartialEq::eq).filter(|run| run[0].is_some()).count();
        if found.len() > MOST_STATES
            || edges > MOST_EDGES
            || found.len() * starts.len() > MOST_CELLS
        {
            return None;
        }
        states.push((state.is_none_or(|it| dfa.is_match_state(dfa.next_eoi_state(it))), targets));
    }
    Some(states)
}

fn nfa(hir: &Hir) -> Option<thompson::NFA> {
    let config = thompson::Config::new()
        .which_captures(thompson::WhichCaptures::None)
        .nfa_size_limit(Some(MOST_BYTES));
    thompson::Compiler::new().configure(config).build_from_hir(hir).ok()
}

fn over_bytes(hir: &Hir) -> Option<dense::DFA<Vec<u32>>> {
    let dfa = dense::Config::new()
        .match_kind(MatchKind::All)
        .start_kind(StartKind::Unanchored)
        .dfa_size_limit(Some(MOST_BYTES))
        .determinize_size_limit(Some(MOST_BYTES));
    dense::Builder::new().configure(dfa).build_from_nfa(&nfa(hir)?).ok()
}

/// Splits all characters into ranges, within each of which the pattern tells none apart, and gives
/// the first of each.
fn alphabet(hir: &Hir) -> Vec<char> {
    // These are the ones that `\b` looks at.
    let mut ranges = vec![('0', '9'), ('A', 'Z'), ('_', '_'), ('a', 'z')];
    let mut pending = vec![hir];
    while let Some(hir) = pending.pop() {
        match hir.kind() {
            HirKind::Literal(text) => {
                ranges.extend(String::from_utf8_lossy(&text.0).chars().map(|it| (it, it)));
            }
            HirKind::Class(Class::Unicode(class)) => {
                ranges.extend(class.iter().map(|range| (range.start(), range.end())));
            }
            other => pending.extend(other.subs()),
        }
    }
    let cuts = ranges.into_iter().flat_map(|(first, last)| [Some(first), after(last)]);
    Vec::from_iter(BTreeSet::from_iter(cuts.flatten().chain(['\0', '\u{80}'])))
}

fn after(character: char) -> Option<char> {
    (character..=char::MAX).nth(1)
}
