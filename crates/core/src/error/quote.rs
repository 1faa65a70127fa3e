//! Putting a document's own text into a message, so that it stays short and stays text.

use std::fmt::{self, Write};

/// Displays as a JSON string, cut short.
pub struct Quoted<'a>(pub &'a str);

/// Displays with each character that could steer a terminal, or hide, written as a JSON escape.
pub struct Printable<'a> {
    text: &'a str,
    max_characters: usize,
}

impl<'a> Printable<'a> {
    pub fn whole(text: &'a str) -> Self {
        Self::cut(text, usize::MAX)
    }

    pub fn pointer(text: &'a str) -> Self {
        Self::cut(text, 300)
    }

    pub fn cut(text: &'a str, max_characters: usize) -> Self {
        Self { text, max_characters }
    }
}

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        write_cut(f, self.0, 60, &['"', '\\'])?;
        f.write_char('"')
    }
}

impl fmt::Display for Printable<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_cut(f, self.text, self.max_characters, &[])
    }
}

fn write_cut(f: &mut fmt::Formatter<'_>, text: &str, max: usize, special: &[char]) -> fmt::Result {
    for (index, character) in text.chars().enumerate() {
        match character {
            _ if index == max => return f.write_char('…'),
            '\n' => f.write_str("\\n"),
            '\r' => f.write_str("\\r"),
            '\t' => f.write_str("\\t"),
            _ if is_unprintable(character) => write!(f, "\\u{:04x}", u32::from(character)),
            _ if special.contains(&character) => write!(f, "\\{character}"),
            _ => f.write_char(character),
        }?;
    }
    Ok(())
}

/// Controls, line separators, the marks that reorder text, and spaces that pass for others.
fn is_unprintable(character: char) -> bool {
    character.is_control()
        || matches!(
            character,
            '\u{a0}'
                | '\u{61c}'
                | '\u{200b}'
                | '\u{200e}'..='\u{200f}'
                | '\u{2028}'..='\u{202e}'
                | '\u{2060}'..='\u{2069}'
                | '\u{feff}'
        )
}
