//! Compiles a `pattern` to a deterministic automaton over characters.
//!
//! regex-automata builds one over bytes. Reading it back a character at a time gives a small
//! automaton that needs no engine to run, and that can be walked to make test strings.

mod ecma;

use agent_contracts_core::__private::{Pattern, State, ascii_row};
use regex_automata::MatchKind;
use regex_automata::dfa::{Automaton as _, StartKind, dense};
use regex_automata::nfa::thompson;
use regex_automata::util::{primitives::StateID, start};
use regex_syntax::hir::{Class, Hir, HirKind};
use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};

const MAX_STATES: usize = 4200;
const MAX_EDGES: usize = 50_000;
const MAX_BYTES: usize = 16 << 20;
const TOO_LARGE: &str = "this pattern is too large to compile; use `maxLength` for long counts";

/// The patterns of one schema, each compiled once.
///
/// They are leaked, to be the very `Pattern`s that generated code holds as constants. So the
/// generator judges a `default` or an `enum` with the matcher that will judge documents.
#[derive(Default)]
pub struct Patterns(RefCell<HashMap<&'static str, &'static Pattern>>);

impl Patterns {
    pub fn get(&self, source: &str) -> Result<&'static Pattern, String> {
        let mut known = self.0.borrow_mut();
        let pattern = known.get(source).copied().map_or_else(|| compile(source), Ok)?;
        known.insert(pattern.source, pattern);
        Ok(pattern)
    }
}

fn compile(source: &str) -> Result<&'static Pattern, String> {
    let hir = regex_syntax::parse(&ecma::translate(source)?).map_err(|error| match error {
        regex_syntax::Error::Parse(error) => format!("not a valid pattern: {}", error.kind()),
        regex_syntax::Error::Translate(error) => format!("not a valid pattern: {}", error.kind()),
        _ => "not a valid pattern".to_owned(),
    })?;
    let states = explore(&hir).ok_or(TOO_LARGE)?;
    let (source, states) = (source.to_owned().leak(), &*states.leak());
    let ascii = Vec::from_iter(states.iter().map(|state| ascii_row(states, state))).leak();
    Ok(Box::leak(Box::new(Pattern { source, states, ascii })))
}

/// Finds each state that a whole number of characters leads to. `None` stands for having matched,
/// since a pattern may match anywhere in a string.
fn explore(hir: &Hir) -> Option<Vec<State>> {
    let dfa = over_bytes(hir)?;
    let step = |state: Option<StateID>, character: char| {
        character.encode_utf8(&mut [0; 4]).bytes().try_fold(state?, |state, byte| {
            Some(dfa.next_state(state, byte)).filter(|&next| !dfa.is_match_state(next))
        })
    };
    let alphabet = alphabet(hir);
    let mut found = vec![Some(dfa.start_state(&start::Config::new()).ok()?)];
    let mut indices = HashMap::from([(found[0], 0)]);
    let mut states = Vec::new();
    let mut edge_total = 0;
    while let Some(&state) = found.get(states.len()) {
        let mut edges: Vec<(char, char, u16)> = Vec::new();
        for &(first, last) in &alphabet {
            let next = step(state, first);
            if next.is_some_and(|next| dfa.is_dead_state(next)) {
                continue;
            }
            let target = *indices.entry(next).or_insert_with(|| {
                found.push(next);
                found.len() - 1
            });
            let target = u16::try_from(target).ok()?;
            match edges.last_mut() {
                Some(edge) if edge.2 == target && after(edge.1) == Some(first) => edge.1 = last,
                _ => edges.push((first, last, target)),
            }
        }
        edge_total += edges.len();
        if found.len() > MAX_STATES || edge_total > MAX_EDGES {
            return None;
        }
        let accepts = state.is_none_or(|state| dfa.is_match_state(dfa.next_eoi_state(state)));
        states.push(State { accepts, edges: edges.leak() });
    }
    Some(states)
}

fn over_bytes(hir: &Hir) -> Option<dense::DFA<Vec<u32>>> {
    let nfa = thompson::Config::new()
        .which_captures(thompson::WhichCaptures::None)
        .nfa_size_limit(Some(MAX_BYTES));
    let nfa = thompson::Compiler::new().configure(nfa).build_from_hir(hir).ok()?;
    let dfa = dense::Config::new()
        .match_kind(MatchKind::All)
        .start_kind(StartKind::Unanchored)
        .dfa_size_limit(Some(MAX_BYTES))
        .determinize_size_limit(Some(MAX_BYTES));
    dense::Builder::new().configure(dfa).build_from_nfa(&nfa).ok()
}

/// Splits all characters into ranges, within each of which the pattern tells none apart.
fn alphabet(hir: &Hir) -> Vec<(char, char)> {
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
    let starts: BTreeSet<char> = cuts.flatten().chain(['\0']).collect();
    let ends = starts.iter().skip(1).filter_map(|&start| ('\0'..start).next_back());
    starts.iter().copied().zip(ends.chain([char::MAX])).collect()
}

fn after(character: char) -> Option<char> {
    (character..=char::MAX).nth(1)
}
