//! Makes a string of a format fit a pattern or a length too, by cutting it and joining the pieces.

use crate::graph::Count;

/// The ways to put a `piece` that matches a pattern at the end of a `spelling`, at its start, or in it.
pub fn spliced(spelling: &str, piece: &str) -> Vec<String> {
    let halves = || cuts(spelling).map(|at| spelling.split_at(at));
    let endings = halves().map(|(start, _)| [start, piece].concat());
    let starts = halves().rev().map(|(_, end)| [piece, end].concat());
    endings.chain(starts).chain(halves().map(|(start, end)| [start, piece, end].concat())).collect()
}

/// A text itself if its length is allowed, or else the ways to lengthen or shorten it at one place.
pub fn resized(text: String, len: Count) -> Box<dyn Iterator<Item = String>> {
    let length = text.chars().count();
    if len.contains(length) {
        return Box::new([text].into_iter());
    }
    let places = Vec::from_iter(cuts(&text));
    // A host's labels are short, and a time has room only for digits.
    let fillers = if length < len.min { &["a", "example.", "0"][..] } else { &[""] };
    Box::new(
        fillers
            .iter()
            .flat_map(move |filler| places.clone().into_iter().map(move |at| (filler, at)))
            .map(move |(filler, at)| {
                let (start, end) = text.split_at(at);
                let padding = filler.chars().cycle().take(len.min.saturating_sub(length));
                start
                    .chars()
                    .chain(padding)
                    .chain(end.chars().skip(length.saturating_sub(len.max)))
                    .collect()
            }),
    )
}

/// From the end to the start.
fn cuts(text: &str) -> impl DoubleEndedIterator<Item = usize> {
    (0..=text.len()).rev().filter(|at| text.is_char_boundary(*at))
}
