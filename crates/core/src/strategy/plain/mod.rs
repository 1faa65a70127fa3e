//! Scalars that a person would have written, going by the name of their member.

mod numbers;
mod words;

pub use words::{base64, key};

use super::entropy::{Entropy, Rng};
use crate::graph::{Kind, Node};
use crate::json::JsonValue;

/// The first that the node takes, of those that suit a member of this kind and name.
pub fn scalar(node: Node<'_>, kind: &Kind, name: &str, seed: u64) -> Option<JsonValue> {
    let (name, rng) = (Name::of(name), &mut Rng(seed));
    let options: Vec<JsonValue> = match kind {
        Kind::Text(len, _, format) => words::candidates(&name, *len, *format, rng)
            .iter()
            .map(|it| it.as_str().into())
            .collect(),
        Kind::Integer(_) | Kind::Number(_) => numbers::candidates(&name, kind, rng),
        _ => Vec::new(),
    };
    options.into_iter().find(|it| node.admits(it.found()))
}

/// The words of a member's name, in lower case.
struct Name(Vec<String>);

impl Name {
    fn of(name: &str) -> Self {
        let (mut spaced, mut follows_small) = (String::new(), false);
        for character in name.chars().take(200) {
            spaced.extend((follows_small && character.is_uppercase()).then_some(' '));
            spaced.push(if character.is_alphanumeric() {
                character.to_ascii_lowercase()
            } else {
                ' '
            });
            follows_small = character.is_lowercase();
        }
        Self(spaced.split_whitespace().map(str::to_owned).collect())
    }

    /// What the first row has that lists its last word, in the singular or the plural. Failing that,
    /// the same for each word before.
    fn find<T: Copy>(&self, rows: &[(&str, T)]) -> Option<T> {
        self.0.iter().rev().find_map(|word| {
            let is_it = |listed: &str| matches!(word.strip_prefix(listed), Some("" | "s" | "es"));
            rows.iter().find(|(words, _)| words.split(' ').any(is_it)).map(|row| row.1)
        })
    }
}

fn pick<'t>(rng: &mut Rng, options: &'t str) -> &'t str {
    let count = options.split('|').count();
    options.split('|').nth(rng.up_to(count - 1)).unwrap_or(options)
}
