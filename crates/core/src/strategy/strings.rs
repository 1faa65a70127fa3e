//! Strings of a given length that match a pattern, or that do not.
//!
//! They come from walking the pattern's automaton, taking only edges from which the goal can still
//! be reached in exactly the characters that are left.

use super::Scale;
use super::chance::{Chance, Rng};
use super::dice::{Dice, Tape};
use super::spellings::spellings;
use crate::shape::{Count, State, TextShape};

/// A string that may be longer than this is treated as having no limit.
pub const LONGEST_STRING: usize = 100_000;
/// A pick from here on is a code point, and one below it a place in the palette.
pub const CODE_POINTS: u64 = 1 << 32;

const PLAIN: &str = "abcdefghijklmnopqrstuvwxyz0123456789-. ABCXYZ_";
const AWKWARD: &str = "\"'\\/~:#,[]{}&*!|>%@`?=<\n\r\t\0\u{1b}\u{7f}\u{85}\u{a0}åß\u{301}世\
                       \u{2028}\u{202e}\u{feff}\u{ffff}🦀\u{10ffff}";

const ANYTHING: &[State] = &[State { accepts: true, edges: &[('\0', char::MAX, 0)] }];

/// `None` if no string that matches has an allowed length.
pub fn matching(shape: TextShape, scale: Scale, mut dice: Dice<'_>) -> Option<String> {
    let Some(format) = shape.format else {
        let states = shape.pattern.map_or(ANYTHING, |pattern| pattern.states);
        return Walker::new(states, true).string(shape.len, scale, dice);
    };
    // A pattern beside a format narrows it, say to one version of UUID. Spellings are tried in
    // turn.
    let seed = dice.seed();
    // Or the pattern says more than the format does, as `^https://example.com/[a-z]+$` of a URI.
    let walked = shape.pattern.into_iter().flat_map(|pattern| {
        let (mut walker, mut rng) = (Walker::new(pattern.states, true), Rng(seed));
        (0..200).map_while(move |_| {
            walker.string(shape.len, scale, Dice::new(&mut Tape::default(), Some(&mut rng)))
        })
    });
    spellings(format, seed).chain(walked).find(|text| shape.check(text).is_ok())
}

/// A string of an allowed length that fails the pattern, if there is one.
pub fn mismatching(shape: TextShape, scale: Scale, dice: Dice<'_>) -> Option<String> {
    // Regex engines disagree about line ends, and a near miss should be one for any validator.
    const ONE_LINE: [(char, char); 4] =
        [('\0', '\t'), ('\u{b}', '\u{c}'), ('\u{e}', '\u{2027}'), ('\u{202a}', char::MAX)];
    let mut walker = Walker::new(shape.pattern?.states, false);
    for edges in &mut walker.edges {
        let cut = |&(first, last, next): &(char, char, usize)| {
            ONE_LINE.map(|(from, to)| (first.max(from), last.min(to), next))
        };
        *edges = edges.iter().flat_map(cut).filter(|(first, last, _)| first <= last).collect();
    }
    walker.string(shape.len, scale, dice)
}

struct Walker {
    /// For each state, edges that cover every character. The last state is the one of failure.
    edges: Vec<Vec<(char, char, usize)>>,
    /// For each number of characters, the states from which exactly that many reach the goal.
    reaches: Vec<Vec<bool>>,
}

impl Walker {
    fn new(states: &[State], goal: bool) -> Self {
        let failure = State { accepts: false, edges: &[] };
        let all = || states.iter().chain([&failure]);
        Self {
            edges: all().map(|state| complete(state, states.len())).collect(),
            reaches: vec![all().map(|state| state.accepts == goal).collect()],
        }
    }

    fn string(&mut self, len: Count, scale: Scale, mut dice: Dice<'_>) -> Option<String> {
        // If any length from here on will do, then one within a loop of the automaton will.
        let lap = self.edges.len();
        let shortest = (len.min..=len.max.min(len.min + lap)).find(|&it| self.can_be(it))?;
        let (length, picks) = match dice.spell(shortest, len.max) {
            Some((wanted, picks)) => (self.fit(shortest, wanted)?, picks),
            None => {
                let room = len.max - shortest;
                let growth =
                    dice.pick(|rng| rng.growth(scale.size * 3, room, LONGEST_STRING) as u64);
                let wanted = shortest + (growth as usize).min(room).min(LONGEST_STRING);
                let length = self.fit(shortest, wanted)?;
                (length, roll_picks(length, dice))
            }
        };
        let picks = picks.iter().copied().cycle().chain(std::iter::repeat(0));
        let mut state = 0;
        let characters = (0..length).rev().zip(picks).map(|(left, pick)| {
            let open = self.edges[state].iter().filter(|edge| self.reaches[left][edge.2]);
            let (character, next) = step(&open.copied().collect::<Vec<_>>(), pick)?;
            state = next;
            Some(character)
        });
        characters.collect()
    }

    /// The greatest length up to `wanted` that a string can have.
    fn fit(&mut self, shortest: usize, wanted: usize) -> Option<usize> {
        (shortest..=wanted).rfind(|&it| self.can_be(it))
    }

    fn can_be(&mut self, length: usize) -> bool {
        while self.reaches.len() <= length {
            let last = &self.reaches[self.reaches.len() - 1];
            let next = self.edges.iter().map(|edges| edges.iter().any(|edge| last[edge.2]));
            self.reaches.push(next.collect());
        }
        self.reaches[length][0]
    }
}

/// The state's edges, with the gaps between them leading to `failure`.
fn complete(state: &State, failure: usize) -> Vec<(char, char, usize)> {
    let mut edges = Vec::new();
    let mut rest = Some('\0');
    for &(first, last, next) in state.edges {
        edges.extend(rest.and_then(|from| Some((from, (from..first).next_back()?, failure))));
        edges.push((first, last, next.into()));
        rest = (last..=char::MAX).nth(1);
    }
    edges.extend(rest.map(|from| (from, char::MAX, failure)));
    edges
}

fn palette() -> impl Iterator<Item = char> {
    PLAIN.chars().chain(AWKWARD.chars())
}

fn roll_picks(length: usize, mut dice: Dice<'_>) -> Vec<u64> {
    let awkward = dice.part(0).pick(|rng| (rng.up_to(3) == 0).into()) > 0;
    let mut dice = dice.part(1);
    // Few enough that a long string is quick to shrink.
    let count = dice.items(|_| length.min(24));
    (0..count).map(|it| dice.part(it).pick(|rng| roll(rng, awkward))).collect()
}

fn roll(rng: &mut dyn Chance, awkward: bool) -> u64 {
    match rng.up_to(7) {
        0 if awkward => rng.next() >> 40,
        1..=4 if awkward => (PLAIN.len() + rng.up_to(AWKWARD.chars().count() - 1)) as u64,
        _ => rng.up_to(PLAIN.len() - 1) as u64,
    }
}

/// The palette's character for this pick if an edge takes it, and otherwise one that an edge does.
fn step(edges: &[(char, char, usize)], pick: u64) -> Option<(char, usize)> {
    let taken = |it: char| Some((it, edges.iter().find(|edge| (edge.0..=edge.1).contains(&it))?.2));
    let preferred = match pick {
        0 => palette().find_map(taken),
        CODE_POINTS.. => char::from_u32(pick as u32).and_then(taken),
        _ => palette().nth(pick as usize).and_then(taken),
    };
    let pick = pick as u32 as usize;
    preferred.or_else(|| {
        let &(first, last, next) = edges.get(pick.checked_rem(edges.len())?)?;
        let width = (first..=last).size_hint().0;
        Some(((first..=last).nth(pick / edges.len() % width)?, next))
    })
}
