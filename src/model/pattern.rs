//! Runs the automaton that the generator compiled from a schema's `pattern`.

/// A deterministic automaton over characters, which starts in state 0.
pub struct Pattern {
    /// The regular expression, for messages.
    pub source: &'static str,
    pub states: &'static [State],
    /// The same edges as a table, from [`ascii_table`].
    pub ascii: &'static [[u16; 128]],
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

impl Pattern {
    pub fn matches(&self, text: &str) -> bool {
        let mut state = 0;
        for character in text.chars() {
            let Some(row) = self.ascii.get(usize::from(state)) else {
                break;
            };
            state = match row.get(character as usize) {
                Some(&next) => next,
                None => self.states[usize::from(state)].next(character),
            };
        }
        match self.states.get(usize::from(state)) {
            Some(last) => last.accepts,
            None => state == MATCHED,
        }
    }
}

impl State {
    fn next(&self, character: char) -> u16 {
        let index = self.edges.partition_point(|edge| edge.1 < character);
        match self.edges.get(index) {
            Some(&(first, _, next)) if first <= character => next,
            _ => FAILED,
        }
    }
}

/// Expands the edges for ASCII, at compile time.
pub const fn ascii_table<const N: usize>(states: &[State]) -> [[u16; 128]; N] {
    let mut table = [[FAILED; 128]; N];
    let mut state = 0;
    while state < N {
        let mut edges = states[state].edges;
        while let [(first, last, next), rest @ ..] = edges {
            let target = &states[*next as usize];
            let settled = target.accepts
                && matches!(target.edges, [('\0', char::MAX, again)] if *again == *next);
            let mut character = *first as usize;
            while character < 128 && character <= *last as usize {
                table[state][character] = if settled { MATCHED } else { *next };
                character += 1;
            }
            edges = rest;
        }
        state += 1;
    }
    table
}
