//! Strings of a given length that match a pattern, or that do not.
//!
//! They come from walking the pattern's automaton, taking only edges from which the goal can still
//! be reached in exactly the characters that are left.

use super::Scale;
use super::choices::{Choices, Chooser};
use super::entropy::{Entropy, Rng};
use super::fitting::{resized, spliced};
use super::spellings::spellings;
use crate::graph::{Count, Edge, TextLimits};
use crate::json::MAX_BYTES;
use std::collections::HashMap;

/// A string that may be longer than this is treated as having no limit.
pub const LONGEST_STRING: usize = 100_000;
/// A pick from here on is a code point, and one below it a place in the palette.
pub const CODE_POINTS: u64 = 1 << 32;

const PLAIN: &str = "abcdefghijklmnopqrstuvwxyz0123456789-. ABCXYZ_";
const AWKWARD: &str = "\"'\\/~:#,[]{}&*!|>%@`?=<\n\r\t\0\u{1b}\u{7f}\u{85}\u{a0}åß\u{301}世\
                       \u{2028}\u{202e}\u{feff}\u{ffff}🦀\u{10ffff}";

/// How many strings are tried, where the automaton does not say all.
const TRIES: usize = 400;

/// `None` if no string that matches has an allowed length, or none was found.
pub fn matching(limits: TextLimits<'_>, scale: Scale, mut chooser: Chooser<'_>) -> Option<String> {
    if limits.len.min > MAX_BYTES {
        return None;
    }
    let anything = || vec![(true, vec![('\0', char::MAX, 0)])];
    let walker =
        || Walker::new(limits.pattern.map_or_else(anything, |it| it.automaton.states()), true);
    let is_valid = |text: &String| limits.check(text).is_ok();
    let Some(format) = limits.format else {
        let (mut walker, is_exact) = (walker(), limits.pattern.is_none_or(|it| it.is_exact()));
        let words = scale.is_plain.then(|| super::plain::key(chooser.part(2).aside()));
        let first = walker.string(limits.len, scale, chooser)?;
        // After such a start as `guide:`, a whole word reads better than what the walk made of one.
        let worded =
            words.map(|word| first.trim_end_matches(char::is_alphanumeric).to_owned() + &word);
        let first = worded.filter(is_valid).unwrap_or(first);
        let seed = if is_exact { return Some(first) } else { Rng::from_words(0, [&first]).0 };
        return [first].into_iter().chain(walker.tries(limits.len, scale, seed)).find(is_valid);
    };
    // A pattern beside a format narrows it, say to one version of UUID. Spellings are tried in
    // turn.
    let seed = chooser.seed();
    // Or the pattern says more than the format does, as `^https://example.com/[a-z]+$` of a URI.
    let walked = limits.pattern.into_iter().flat_map(|_| walker().tries(limits.len, scale, seed));
    // Or each says a part, as `\.git$` does of one.
    let joined = spellings(format, seed).take(12).flat_map(|spelling| {
        let pieces = limits
            .pattern
            .into_iter()
            .flat_map(|_| walker().tries(Count::ANY, scale.size(0), seed).take(3));
        let spliced = Vec::from_iter(pieces.flat_map(|piece| spliced(&spelling, &piece)));
        [spelling]
            .into_iter()
            .chain(spliced)
            .filter(|it| limits.pattern.is_none_or(|pattern| pattern.matches(it) == Ok(true)))
    });
    let joined = joined
        .flat_map(|text| resized(text, limits.len))
        .take((64 << 20) / limits.len.min.max(4096));
    let mut usual = spellings(format, seed);
    let first = Vec::from_iter(usual.by_ref().take(if limits.pattern.is_some() { 32 } else { 4 }));
    first.into_iter().chain(joined).chain(usual).chain(walked).find(is_valid)
}

/// A string of an allowed length that fails the pattern, if there is one.
pub fn mismatching(limits: TextLimits<'_>, scale: Scale, chooser: Chooser<'_>) -> Option<String> {
    // Regex engines disagree about line ends, and a near miss should be one for any validator.
    const ONE_LINE: [(char, char); 4] =
        [('\0', '\t'), ('\u{b}', '\u{c}'), ('\u{e}', '\u{2027}'), ('\u{202a}', char::MAX)];
    let mut walker = Walker::new(limits.pattern?.automaton.states(), false);
    for edges in &mut walker.edges {
        let cut = |&(first, last, next): &Edge| {
            ONE_LINE.map(|(from, to)| (first.max(from), last.min(to), next))
        };
        *edges = edges.iter().flat_map(cut).filter(|(first, last, _)| first <= last).collect();
    }
    walker.string(limits.len, scale, chooser).or_else(|| {
        let pattern = limits.pattern.filter(|it| !it.is_exact())?;
        let mut taken = Walker::new(pattern.automaton.states(), true).tries(limits.len, scale, 0);
        taken.find(|text| pattern.matches(text) == Ok(false) && !text.contains(char::is_control))
    })
}

struct Walker {
    /// For each state, edges that cover every character.
    edges: Vec<Vec<Edge>>,
    /// For each number of characters, the states from which exactly that many reach the goal.
    reaches: Vec<Vec<bool>>,
    /// The number at which each of those first came, and once one has come again, its number.
    seen: HashMap<Vec<bool>, usize>,
    repeats_from: Option<usize>,
}

impl Walker {
    fn new(states: Vec<(bool, Vec<Edge>)>, goal: bool) -> Self {
        let (reached, edges) =
            states.into_iter().map(|(accepts, it)| (accepts == goal, it)).unzip();
        Self { edges, reaches: vec![reached], seen: HashMap::new(), repeats_from: None }
    }

    /// Strings of all sizes, for a check to choose from.
    fn tries(mut self, len: Count, scale: Scale, seed: u64) -> impl Iterator<Item = String> {
        let mut rng = Rng(seed);
        (0..TRIES).map_while(move |attempt| {
            let scale = scale.size([scale.size, 1, 3, 8][attempt % 4]);
            self.string(len, scale, Chooser::new(&mut Choices::default(), Some(&mut rng)))
        })
    }

    fn string(&mut self, len: Count, scale: Scale, mut chooser: Chooser<'_>) -> Option<String> {
        // If any length from here on will do, then one within a loop of the automaton will.
        let lap = self.edges.len();
        let shortest = (len.min..=len.max.min(len.min + lap)).find(|&it| self.can_be(it))?;
        let (length, picks) = match chooser.spell(shortest, len.max) {
            Some((wanted, picks)) => (self.fit(shortest, wanted)?, picks),
            None => {
                let room = len.max - shortest;
                let growth = chooser.pick(|rng| match scale.is_plain {
                    true => 3 + rng.up_to(3) as u64,
                    false => rng.growth(scale.size * 3, room, LONGEST_STRING) as u64,
                });
                let wanted = shortest + (growth as usize).min(room).min(LONGEST_STRING);
                let length = self.fit(shortest, wanted)?;
                (length, roll_picks(length, scale, chooser))
            }
        };
        let picks = picks.iter().copied().cycle().chain(std::iter::repeat(0));
        let mut state = 0;
        let characters = (0..length).rev().zip(picks).map(|(left, pick)| {
            let open = self.edges[state].iter().filter(|edge| self.reaching(left)[edge.2]);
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
        while self.reaches.len() <= length && self.repeats_from.is_none() {
            let (count, last) = (self.reaches.len(), &self.reaches[self.reaches.len() - 1]);
            let next = Vec::from_iter(
                self.edges.iter().map(|edges| edges.iter().any(|edge| last[edge.2])),
            );
            self.repeats_from = self.seen.insert(next.clone(), count);
            self.reaches.extend(self.repeats_from.is_none().then_some(next));
        }
        self.reaching(length)[0]
    }

    fn reaching(&self, length: usize) -> &[bool] {
        let start = self.repeats_from.unwrap_or(0);
        self.reaches.get(length).unwrap_or_else(|| {
            &self.reaches[start + (length - start) % (self.reaches.len() - start)]
        })
    }
}

fn palette() -> impl Iterator<Item = char> {
    PLAIN.chars().chain(AWKWARD.chars())
}

fn roll_picks(length: usize, scale: Scale, mut chooser: Chooser<'_>) -> Vec<u64> {
    if scale.is_plain {
        let word = super::plain::key(chooser.aside());
        return word.chars().map(|it| CODE_POINTS + u64::from(it)).collect();
    }
    let awkward = chooser.part(0).pick(|rng| (rng.up_to(3) == 0).into()) > 0;
    let mut chooser = chooser.part(1);
    // Few enough that a long string is quick to shrink.
    let count = chooser.items(|_| length.min(24));
    (0..count).map(|it| chooser.part(it).pick(|rng| roll(rng, awkward))).collect()
}

fn roll(rng: &mut dyn Entropy, awkward: bool) -> u64 {
    match rng.up_to(7) {
        0 if awkward => rng.next() >> 40,
        1..=4 if awkward => (PLAIN.len() + rng.up_to(AWKWARD.chars().count() - 1)) as u64,
        _ => rng.up_to(PLAIN.len() - 1) as u64,
    }
}

/// The palette's character for this pick if an edge takes it, and otherwise one that an edge does.
fn step(edges: &[Edge], pick: u64) -> Option<(char, usize)> {
    let taken = |it: char| Some((it, edges.iter().find(|edge| (edge.0..=edge.1).contains(&it))?.2));
    let preferred = match pick {
        0 => palette().find_map(taken),
        CODE_POINTS.. => char::from_u32(pick as u32).and_then(|it| {
            let letters =
                ('a'..='z').chain('0'..='9').cycle().skip(pick as u32 as usize % 36).take(36);
            let like = [it, it.to_ascii_uppercase()]
                .into_iter()
                .chain(letters.filter(|_| it.is_ascii_lowercase()));
            { like }.find_map(taken)
        }),
        _ => palette().nth(pick as usize).and_then(taken),
    };
    let pick = pick as u32 as usize;
    preferred.or_else(|| {
        let &(first, last, next) = edges.get(pick.checked_rem(edges.len())?)?;
        let width = (first..=last).size_hint().0;
        Some(((first..=last).nth(pick / edges.len() % width)?, next))
    })
}

impl TextLimits<'_> {
    /// Strings that may be within these limits, the plainest first. Each is quick to make.
    pub fn samples(self) -> impl Iterator<Item = String> {
        let formatted = self.format.into_iter().flat_map(|format| spellings(format, 0).take(200));
        let drawn = (0..12).filter(move |_| self.format.is_none()).map_while(move |seed| {
            matching(
                self,
                Scale::default(),
                Chooser::new(&mut Choices::default(), Some(&mut Rng(seed))),
            )
        });
        formatted.chain(drawn)
    }
}
