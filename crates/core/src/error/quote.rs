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
    /// All of a text.
    pub fn whole(text: &'a str) -> Self {
        Self::cut(text, usize::MAX)
    }

    /// As much of a pointer as a message shows.
    pub fn pointer(text: &'a str) -> Self {
        Self::cut(text, 300)
    }

    /// So many characters, and `…` for any more.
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
            _ if is_unprintable(character) => {
                let mut units = [0; 2];
                character
                    .encode_utf16(&mut units)
                    .iter()
                    .try_for_each(|it| write!(f, "\\u{it:04x}"))
            }
            _ if special.contains(&character) => write!(f, "\\{character}"),
            _ => f.write_char(character),
        }?;
    }
    Ok(())
}

/// Whether a character could steer a terminal, hide, or pass for a plain space.
pub fn is_unprintable(character: char) -> bool {
    let code = u32::from(character);
    let range = UNPRINTABLE.get(UNPRINTABLE.partition_point(|&(_, last)| last < code));
    range.is_some_and(|&(first, _)| first <= code)
}

/// The characters with the properties in the test below, which `std` has no way to ask for.
#[rustfmt::skip]
const UNPRINTABLE: &[(u32, u32)] = &[
    (0x0, 0x1F), (0x7F, 0xA0), (0xAD, 0xAD), (0x34F, 0x34F), (0x600, 0x605), (0x61C, 0x61C),
    (0x6DD, 0x6DD), (0x70F, 0x70F), (0x890, 0x891), (0x8E2, 0x8E2), (0x115F, 0x1160),
    (0x1680, 0x1680), (0x17B4, 0x17B5), (0x180B, 0x180F), (0x2000, 0x200F), (0x2028, 0x202F),
    (0x205F, 0x206F), (0x3000, 0x3000), (0x3164, 0x3164), (0xE000, 0xF8FF), (0xFE00, 0xFE0F),
    (0xFEFF, 0xFEFF), (0xFFA0, 0xFFA0), (0xFFF0, 0xFFFB), (0x110BD, 0x110BD), (0x110CD, 0x110CD),
    (0x13430, 0x1343F), (0x1BCA0, 0x1BCA3), (0x1D173, 0x1D17A), (0xE0000, 0xE0FFF),
    (0xF0000, 0xFFFFD), (0x100000, 0x10FFFD),
];

#[cfg(test)]
mod tests {
    use regex_syntax::hir::{Class, HirKind};

    #[test]
    fn what_is_unprintable_follows_unicodes_properties() {
        let properties = r"[\p{Control}\p{Format}\p{Private_Use}\p{Separator}\p{Default_Ignorable_Code_Point}--\x20]";
        let HirKind::Class(Class::Unicode(class)) =
            regex_syntax::parse(properties).unwrap().into_kind()
        else {
            panic!("not a class");
        };
        let ranges = Vec::from_iter(class.iter().map(|it| (it.start().into(), it.end().into())));
        assert_eq!(super::UNPRINTABLE, ranges);
    }
}
