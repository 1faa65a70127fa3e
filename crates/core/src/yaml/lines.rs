//! Moving about in YAML text by byte offset. A line ends in `\n`, `\r\n` or `\r`.

use std::ops::Range;

/// What ends a line.
pub const BREAKS: [char; 2] = ['\r', '\n'];
/// White space within a line.
pub const BLANKS: [char; 2] = [' ', '\t'];
/// Both.
pub const WHITESPACE: [char; 4] = [' ', '\t', '\r', '\n'];

/// Each line from `start` on, with its ending.
pub fn lines(text: &str, mut start: usize) -> impl Iterator<Item = (Range<usize>, &str)> {
    std::iter::from_fn(move || {
        let line = (start < text.len()).then(|| start..next_line(text, start))?;
        start = line.end;
        Some((line.clone(), &text[line]))
    })
}

/// Without the line's ending.
pub fn rest_of_line(text: &str, offset: usize) -> &str {
    &text[offset..line_end(text, offset)]
}

/// Where the line that has this offset starts.
pub fn line_start(text: &str, offset: usize) -> usize {
    text[..offset].rfind(BREAKS).map_or(0, |end| end + 1)
}

/// Where the line's ending starts.
pub fn line_end(text: &str, offset: usize) -> usize {
    text[offset..].find(BREAKS).map_or(text.len(), |length| offset + length)
}

/// Where the next one does, or the end of the text.
pub fn next_line(text: &str, offset: usize) -> usize {
    let end = line_end(text, offset);
    text.len().min(end + if text[end..].starts_with("\r\n") { 2 } else { 1 })
}

/// How many characters come before an offset on its line.
pub fn column(text: &str, offset: usize) -> usize {
    text[line_start(text, offset)..offset].chars().count()
}

/// Whether only indentation comes before it on its line.
pub fn starts_line(text: &str, offset: usize) -> bool {
    text[..skip_back(text, offset)].ends_with(BREAKS)
}

/// Whether at most a comment comes after it on its line.
pub fn ends_line(text: &str, offset: usize) -> bool {
    text[skip(text, offset, &BLANKS)..].starts_with(['#', '\r', '\n'])
}

/// The first offset from here on that has none of these characters.
pub fn skip(text: &str, offset: usize, characters: &[char]) -> usize {
    text.len() - text[offset..].trim_start_matches(characters).len()
}

/// Where the blanks before it start.
pub fn skip_back(text: &str, offset: usize) -> usize {
    text[..offset].trim_end_matches(BLANKS).len()
}

/// From the end of one token to the start of the next, past any comments.
pub fn next_token(text: &str, mut offset: usize) -> usize {
    loop {
        offset = skip(text, offset, &WHITESPACE);
        if !text[offset..].starts_with('#') {
            return offset;
        }
        offset = line_end(text, offset);
    }
}
