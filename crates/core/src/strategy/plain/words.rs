//! Readable strings.

use super::{Name, pick};
use crate::graph::{Count, Format};
use crate::strategy::entropy::{Entropy, Rng};

/// In a template, each of these capitals in braces stands for one of its words.
const WORDS: &[(&str, &str)] = &[
    ("{A}", "daily|weekly|annual|shared|primary|new|final|public|standard|regional"),
    ("{N}", "report|invoice|order|backup|review|catalog|summary|account|release|schedule"),
    ("{V}", "Check|Update|Review|Send|Archive|Prepare|Confirm|Publish"),
    ("{G}", "Alex|Maria|Sam|Priya|Jonas|Aiko|Omar|Lena"),
    ("{F}", "Rivera|Novak|Okafor|Lindgren|Tanaka|Moreau|Haddad|Patel"),
    ("{W}", "Maple|Harbor|Juniper|Meadow|Cedar|Willow|Summit|Aurora|Clover|Pebble"),
    ("{D}", "example.com|example.org|example.net"),
];

const URL: &str = "https://{D}/{n}s/{9}{9}{9}|https://docs.{D}/{a}-{n}";
const EMAIL: &str = "{g}.{f}@{D}";
const DATE: &str = "2026-0{9}-1{9}|2026-0{9}-2{8}|2026-10-0{9}";
/// So that what starts does so before it ends.
const DATES: &[(&str, &str)] = &[
    ("created creation start started begin from since placed issued opened", "2026-0{4}-1{9}"),
    (
        "updated modified end ended finished completed closed until due expire expiry",
        "2026-10-1{9}|2026-11-2{8}",
    ),
];
const TIME: &str = "0{9}:15:00Z|1{9}:30:00Z|1{9}:05:00Z";
const SENTENCE: &str = "{V} the {a} {n}.|{V} the {n} before the {a} {n} is due.";
const PASSWORD: &str = "{W}{N}{9}{9}!";
const UUID: &str = "{x}{x}{x}{x}-{x}{x}-4{9}{x}-a{9}{x}-{x}{x}{x}{x}{x}{x}";

/// Templates, by the words of a name or by a format.
const BY_NAME: &[(&str, &str)] = &[
    ("email idn-email", EMAIL),
    ("url uri href link homepage website endpoint iri uri-reference iri-reference", URL),
    ("host hostname domain idn-hostname", "api.{D}|{w}.{D}"),
    ("ip ipv4", "192.0.2.{9}{9}|198.51.100.{9}"),
    ("ipv6", "2001:db8::{9}{9}"),
    ("uri-template", "https://{D}/{n}s/{id}"),
    ("json-pointer pointer", "/{n}s/0/name"),
    ("relative-json-pointer", "1/{n}"),
    ("regex pattern", "^{n}-[0-9]+$"),
    ("duration", "PT{9}0M|P{9}D"),
    ("date day", DATE),
    ("time", TIME),
    ("uuid guid", UUID),
    ("id key ref slug code", "{a}-{n}|{n}-{9}{9}{9}"),
    ("username user login author owner", "{g}{f}"),
    ("password passphrase", PASSWORD),
    ("secret token", "{x}{x}{x}{x}{x}{x}{x}{x}"),
    (
        "description detail reason message text summary note comment prompt body content explanation question \
      assumption basis copy instruction rationale goal purpose error warning",
        SENTENCE,
    ),
    ("title subject label", "{V} the {a} {n}|{W} {n}"),
    ("firstname given first", "{G}"),
    ("lastname surname family last", "{F}"),
    ("name", "{W}"),
    ("company organization vendor", "{W} Labs|{W} Works"),
    ("phone mobile", "+1-202-555-01{9}{9}"),
    ("street address", "{9}{9} {W} Street"),
    ("city", "Lisbon|Toronto|Osaka|Nairobi|Oslo|Denver"),
    ("country", "US|DE|JP|BR|GB"),
    ("zip postcode postal", "{9}{9}0{9}{9}"),
    ("currency", "USD|EUR|GBP"),
    ("language locale lang", "en-US|de-DE|fr-FR"),
    ("timezone zone", "Europe/Lisbon|America/Toronto|UTC"),
    ("color colour", "teal|amber|navy"),
    ("version", "1.{9}.0|2.0.{9}"),
    ("path file filename", "docs/{a}-{n}.md|data/{n}s.json"),
    ("cwd dir directory folder", "/srv/{n}s|/opt/{w}"),
    ("model", "{w}-{9}|{w}-large"),
    ("signature hash digest checksum", "{x}{x}{x}{x}{x}{x}{x}{x}{x}{x}{x}{x}{x}{x}{x}{x}"),
    ("script command", "scripts/{v}-{n}.sh"),
    ("mime media", "text/plain|application/json|image/png"),
    ("status state", "active|pending|done"),
    ("tag type kind category keyword", "{a}|{n}"),
];

/// For a string whose name says nothing, or whose pattern refuses what the name suggests.
const SHAPES: &[&str] = &[
    "{a} {n}",
    "{a}-{n}",
    "{a}_{n}",
    "{n}",
    "{n}.{v}",
    "{W}",
    "{n}{9}{9}",
    "USD|EUR|GBP",
    "US|DE|JP",
    "1.{9}.0",
    "v1.{9}.0",
    "{9}{9}",
    "{9}{9}{9}{9}{9}",
    "{9}{9}.50",
    "TEA-{9}{9}",
    "ORDER_TOTAL",
    "{n}:{a}",
    "{n}/{a}",
    "/{n}s",
    "#{x}{x}{x}",
    "{n}.json",
    "{W}{N}{9}{9}",
    PASSWORD,
    UUID,
    DATE,
    URL,
    EMAIL,
];

/// The best first.
pub fn candidates(name: &Name, len: Count, format: Option<Format>, rng: &mut Rng) -> Vec<String> {
    let is_person =
        |word: &String| matches!(&**word, "first" | "last" | "given" | "family" | "user" | "file");
    let name = match &name.0[..] {
        [.., kind, last] if last == "name" && is_person(kind) => &Name(vec![kind.clone()]),
        _ => name,
    };
    let is_moment = name.0.last().is_some_and(|it| matches!(&**it, "at" | "timestamp"));
    let template =
        format.map_or(name.find(BY_NAME), |it| Name(vec![it.keyword().into()]).find(BY_NAME));
    let (mut all, date) = (Vec::new(), name.find(DATES).unwrap_or(DATE));
    let template = template.map(|it| if it == DATE { date } else { it });
    if format.map_or(is_moment, |it| it == Format::Timestamp) {
        let moment = format!("{}T{}", filled(date, rng), filled(TIME, rng));
        all.extend(["Z", ".000Z", "+00:00"].map(|end| moment.replace('Z', end)));
    }
    all.extend(
        template
            .into_iter()
            .flat_map(|it| [it; 3])
            .chain(SHAPES.iter().copied())
            .map(|it| filled(it, rng)),
    );
    if len.min > 8 && len.min < 10_000 {
        let sentences = String::from_iter((0..=len.min / 16).map(|_| filled(SENTENCE, rng) + " "));
        all.push(sentences.trim_end().chars().take(len.max).collect());
    }
    all.extend(
        all.first().filter(|_| format.is_none()).map(|it| it.chars().take(len.max).collect()),
    );
    all
}

/// A name for a member of a map.
pub fn key(seed: u64) -> String {
    filled("{n}", &mut Rng(seed))
}

/// Words in base64, of an allowed length if there is one. They take no digit that base64url lacks.
pub fn base64(len: Count, seed: u64) -> String {
    const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let group = |bytes: &[u8]| {
        let bits = (0..3).fold(0, |bits, at| bits << 8 | usize::from(*bytes.get(at).unwrap_or(&0)));
        [0, 1, 2, 3].map(|at| {
            if at > bytes.len() { '=' } else { DIGITS[bits >> (18 - 6 * at) & 63].into() }
        })
    };
    let words = filled("{a} {n}", &mut Rng(seed));
    let bytes = words.len().max(len.min.div_ceil(4) * 3).min(len.max / 4 * 3);
    let text = Vec::from_iter(words.bytes().chain([b' ']).cycle().take(bytes));
    text.chunks(3).flat_map(group).collect()
}

/// A small letter stands for its capital's words in lower case, `{x}` for two hexadecimal digits,
/// and a digit for one from 1 to that.
fn filled(templates: &str, rng: &mut Rng) -> String {
    let (mut rest, mut text) = (pick(rng, templates), String::new());
    while let Some(at) = rest.find('{') {
        let slot = rest.get(at..at + 3).filter(|it| it.ends_with('}')).unwrap_or("{");
        text += &rest[..at];
        text += &match WORDS.iter().find(|(name, _)| name.eq_ignore_ascii_case(slot)) {
            Some((name, words)) if *name == slot => pick(rng, words).to_owned(),
            Some((_, words)) => pick(rng, words).to_lowercase(),
            None if slot == "{x}" => format!("{:02x}", rng.up_to(255)),
            None => slot
                .trim_matches(['{', '}'])
                .parse()
                .map_or(slot.into(), |most: usize| (1 + rng.up_to(most - 1)).to_string()),
        };
        rest = &rest[at + slot.len()..];
    }
    text + rest
}
