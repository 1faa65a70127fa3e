//! Finds a string, or shows that there is none, by running all the patterns' automata at once.

use super::claim::Claim;
use super::joint::Joint;
use super::outcome::{NoValue, Outcome};
use agent_contracts_core::graph::{Count, Edge, Format, Kind, Pattern, TextLimits};
use agent_contracts_core::json::Found;
use std::collections::{BTreeSet, HashMap, HashSet};

const LONGEST: usize = 1 << 20;
const MOST_STATES: usize = 200_000;

/// Each text of the first format is one of the second.
const WIDER: [(&str, &str); 6] = [
    ("uri", "uri-reference"),
    ("uri", "iri"),
    ("uri", "iri-reference"),
    ("uri-reference", "iri-reference"),
    ("iri", "iri-reference"),
    ("email", "idn-email"),
];

/// The states of each pattern's automaton, by the pattern's source.
pub type Automata = HashMap<String, Vec<(bool, Vec<Edge>)>>;

#[derive(Default)]
struct Wanted<'g> {
    patterns: Vec<(&'g Pattern, bool)>,
    formats: Vec<(Format, bool)>,
    shunned: BTreeSet<&'g str>,
}

/// `work` grows by the states that were looked at.
pub fn find(
    joint: &Joint,
    automata: &mut Automata,
    len: Count,
    claims: &[Claim],
    work: &mut usize,
) -> Outcome {
    let mut wanted = Wanted::default();
    for claim in claims {
        match claim {
            &Claim::Fits(id, fits) => match joint.node(id).kind() {
                Kind::Text(_, Some(pattern), _) => wanted.patterns.push((pattern, fits)),
                Kind::Text(_, _, Some(format)) => wanted.formats.push((*format, fits)),
                _ => wanted
                    .shunned
                    .extend(joint.node(id).constants().values().filter_map(Found::as_text)),
            },
            Claim::Besides(words) => wanted.shunned.extend(words.iter().map(String::as_str)),
            Claim::Is(value, _) => wanted.shunned.extend(value.as_str()),
            _ => {}
        }
    }
    let formats = |fits| wanted.formats.iter().filter(move |it| it.1 == fits).map(|it| it.0);
    let implies =
        |one: Format| formats(false).any(|other| WIDER.contains(&(one.keyword(), other.keyword())));
    let len = formats(true).map(length).fold(len, Count::and);
    if len.min > len.max || formats(true).any(implies) {
        return Err(NoValue::Impossible);
    } else if len.min > LONGEST {
        return Err(NoValue::unknown(format_args!(
            "a string would have over {LONGEST} characters"
        )));
    }

    for (pattern, _) in &wanted.patterns {
        automata.entry(pattern.source().to_owned()).or_insert_with(|| pattern.automaton.states());
    }
    // An automaton that is not exact takes too much, so it proves nothing of what it must refuse.
    let sure = Vec::from_iter(wanted.patterns.iter().copied().filter(|it| it.1 || it.0.is_exact()));
    let first = shortest(automata, &sure, len, &wanted.shunned, work)?;
    let refused = (sure.len() < wanted.patterns.len())
        .then(|| shortest(automata, &wanted.patterns, len, &wanted.shunned, work).ok());
    let odd = ["a", "A", "0", " ", "(", "%", "{", "a b"]
        .into_iter()
        .flat_map(|it| [format!("{first}{it}"), it.repeat(len.min.max(1))]);
    let limits = TextLimits {
        len,
        pattern: sure.iter().find(|it| it.1).map(|it| it.0),
        format: formats(true).next(),
    };
    let drawn = limits.samples();
    let fits = |text: &String| {
        *work += 100 + text.len();
        claims.iter().all(|claim| joint.admits(claim, Found::Text(text)))
    };
    let found =
        [first.clone()].into_iter().chain(refused.flatten()).chain(drawn).chain(odd).find(fits);
    found.map(Into::into).ok_or_else(|| match wanted.formats.first() {
        Some((format, _)) => NoValue::unknown(format_args!("the format `{}` can be compared only with formats", format.keyword())),
        None => NoValue::unknown("a pattern with lookaround, backreferences or large counts can be compared only with itself"),
    })
}

/// How long a text of a format can be.
fn length(format: Format) -> Count {
    match format.keyword() {
        "uuid" => Count::new(36, 36),
        "date" => Count::new(10, 10),
        "ipv4" => Count::new(7, 15),
        "date-time" => Count { min: 20, ..Count::ANY },
        _ => Count {
            min: usize::from(
                TextLimits { format: Some(format), ..TextLimits::ANY }.check("").is_err(),
            ),
            ..Count::ANY
        },
    }
}

/// The shortest string that each automaton takes or refuses as wanted.
fn shortest(
    all: &Automata,
    patterns: &[(&Pattern, bool)],
    len: Count,
    shunned: &BTreeSet<&str>,
    work: &mut usize,
) -> Outcome<String> {
    let automata = Vec::from_iter(patterns.iter().map(|it| &all[it.0.source()]));
    // Each step has a state of each automaton, its text while that starts a shunned word, its
    // length, and the step and the character that led to it.
    let mut steps = vec![(vec![0; automata.len()], Some(String::new()), 0, (0, 'a'))];
    let mut seen = HashSet::new();
    for at in 0.. {
        let Some((states, start, length, _)) = steps.get(at).cloned() else { break };
        let is_wanted =
            |((automaton, state), pattern): ((&&Vec<(bool, _)>, &usize), &(_, bool))| {
                automaton[*state].0 == pattern.1
            };
        let is_shunned = start.as_deref().is_some_and(|it| shunned.contains(it));
        if !is_shunned
            && automata.iter().zip(&states).zip(patterns).all(is_wanted)
            && (length >= len.min || start.is_none() && automata.is_empty())
        {
            let back = std::iter::successors(Some(at), |it| Some(steps[*it].3.0)).take(length);
            let text = Vec::from_iter(back.map(|it| steps[it].3.1)).into_iter().rev();
            return Ok(text
                .chain(std::iter::repeat_n('a', len.min.saturating_sub(length)))
                .collect());
        } else if steps.len() > MOST_STATES {
            return Err(NoValue::unknown(format_args!(
                "the patterns together have over {MOST_STATES} states"
            )));
        }
        let after = |start: &str| {
            Vec::from_iter(
                shunned
                    .range(start..)
                    .map_while(|it| it.strip_prefix(start))
                    .filter_map(|it| it.chars().next()),
            )
        };
        let edges = Vec::from_iter(
            automata.iter().zip(&states).map(|(automaton, state)| &automaton[*state].1[..]),
        );
        let onward = start.as_deref().map(after).unwrap_or_default();
        for character in characters(&edges, &onward).into_iter().filter(|_| length < len.max) {
            *work += 2;
            let next = Vec::from_iter(
                edges.iter().map(|it| it[it.partition_point(|edge| edge.1 < character)].2),
            );
            // The last two states are those of having matched, and of having failed.
            let is_lost = |((automaton, state), pattern): ((&&Vec<_>, &usize), &(_, bool))| {
                automaton.len() - state == 2 - usize::from(pattern.1)
            };
            let start = start
                .as_ref()
                .filter(|_| onward.contains(&character))
                .map(|it| format!("{it}{character}"));
            let key = (next.clone(), start.clone(), len.min.min(length + 1));
            if !automata.iter().zip(&next).zip(patterns).any(is_lost) && seen.insert(key) {
                steps.push((next, start, length + 1, (at, character)));
            }
        }
    }
    Err(NoValue::Impossible)
}

/// One of each range that no edge and no singled out character divides, the most readable first.
fn characters(edges: &[&[Edge]], singled: &[char]) -> Vec<char> {
    let mut starts = BTreeSet::from(['\0', '!', '0', 'A', 'a']);
    starts.extend(edges.iter().flat_map(|edges| edges.iter().map(|edge| edge.0)));
    starts.extend(singled.iter().flat_map(|it| (*it..=char::MAX).take(2)));
    let mut all = Vec::from_iter(starts);
    all.sort_by_key(|it| {
        (
            !it.is_ascii_lowercase(),
            !it.is_ascii_alphanumeric(),
            !it.is_ascii_graphic(),
            it.is_control(),
        )
    });
    all
}
