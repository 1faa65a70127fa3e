//! Runs the automaton that the generator compiled from a schema's `pattern`.

/// A deterministic automaton over characters, which starts in state 0.
pub struct Pattern {
    /// The regular expression, for messages.
    pub source: &'static str,
    pub states: &'static [State],
    /// The same edges by byte, from [`ascii_table`].
    pub ascii: &'static [[u16; 256]],
}

pub struct State {
    pub accepts: bool,
    /// Sorted, inclusive ranges and the state that each leads to. Any other character fails.
    pub edges: &'static [(char, char, u16)],
}

/// In the table: the text cannot match.
const FAILED: u16 = u16::MAX;
/// In the table: the text matches, whatever follows.
const MATCHED: u16 = u16::MAX - 1;
/// In the table: this byte is not ASCII, so the edges must decide.
const WIDE: u16 = u16::MAX - 2;

impl Pattern {
    pub const fn matches(&self, text: &str) -> bool {
        let (mut state, mut rest) = (0, text.as_bytes());
        // None of the three outcomes is a row, so one test ends the loop for them all.
        while (state as usize) < self.ascii.len() {
            let (row, from) = (&self.ascii[state as usize], state);
            // Most bytes stay in their state, and in this form no lookup waits for the last.
            while state == from {
                let [byte, after @ ..] = rest else {
                    return self.states[from as usize].accepts;
                };
                (state, rest) = (row[*byte as usize], after);
            }
        }
        state == MATCHED || state == WIDE && self.matches_by_edges(text.as_bytes())
    }

    /// Whether it is one such as `.*`, which says nothing.
    pub fn matches_all(&self) -> bool {
        let width =
            |state: &State| state.edges.iter().map(|it| (it.0..=it.1).count()).sum::<usize>();
        self.states.iter().all(|state| state.accepts && width(state) == ('\0'..=char::MAX).count())
    }

    #[cold]
    const fn matches_by_edges(&self, mut text: &[u8]) -> bool {
        let mut state = &self.states[0];
        while let Some((code, rest)) = first_character(text) {
            let mut edges = state.edges;
            while edges.len() > 1 {
                let (low, high) = edges.split_at(edges.len() / 2);
                edges = if code < high[0].0 as u32 { low } else { high };
            }
            match *edges {
                [(first, last, next)] if first as u32 <= code && code <= last as u32 => {
                    (state, text) = (&self.states[next as usize], rest);
                }
                _ => return false,
            }
        }
        state.accepts
    }
}

impl PartialEq for Pattern {
    fn eq(&self, other: &Self) -> bool {
        self.source == other.source
    }
}

/// Expands the edges for ASCII, at compile time.
pub const fn ascii_table<const N: usize>(states: &[State]) -> [[u16; 256]; N] {
    let mut table = [[WIDE; 256]; N];
    let mut state = 0;
    while state < N {
        table[state] = ascii_row(states, &states[state]);
        state += 1;
    }
    table
}

pub const fn ascii_row(states: &[State], state: &State) -> [u16; 256] {
    let mut row = [WIDE; 256];
    let mut byte = 0;
    while byte < 128 {
        row[byte] = FAILED;
        byte += 1;
    }
    let mut edges = state.edges;
    while let [(first, last, next), rest @ ..] = edges {
        let target = &states[*next as usize];
        let settled =
            target.accepts && matches!(target.edges, [('\0', char::MAX, again)] if *again == *next);
        let mut character = *first as usize;
        while character < 128 && character <= *last as usize {
            row[character] = if settled { MATCHED } else { *next };
            character += 1;
        }
        edges = rest;
    }
    row
}

/// The first code point of UTF-8 text, and the rest. `str::chars` cannot run at compile time.
const fn first_character(text: &[u8]) -> Option<(u32, &[u8])> {
    let [first, rest @ ..] = text else { return None };
    let (mut code, mut rest) = (*first as u32 & 0x7F >> first.leading_ones(), rest);
    while let [later @ 0x80..0xC0, after @ ..] = rest {
        (code, rest) = (code << 6 | *later as u32 & 0x3F, after);
    }
    Some((code, rest))
}
