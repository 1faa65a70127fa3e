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
    pub fn matches(&self, text: &str) -> bool {
        let (mut state, mut bytes) = (0, text.bytes());
        // None of the three outcomes is a row, so one test ends the loop for them all.
        while let Some(row) = self.ascii.get(usize::from(state)) {
            // Most bytes stay in their state, and in this form no lookup waits for the last.
            match bytes.by_ref().map(|byte| row[usize::from(byte)]).find(|&next| next != state) {
                Some(next) => state = next,
                None => return self.states[usize::from(state)].accepts,
            }
        }
        state == MATCHED || state == WIDE && self.matches_by_edges(text)
    }

    #[cold]
    fn matches_by_edges(&self, text: &str) -> bool {
        let last = text.chars().try_fold(&self.states[0], |state, character| {
            let edge = state.edges.get(state.edges.partition_point(|edge| edge.1 < character))?;
            (edge.0 <= character).then(|| &self.states[usize::from(edge.2)])
        });
        last.is_some_and(|state| state.accepts)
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
