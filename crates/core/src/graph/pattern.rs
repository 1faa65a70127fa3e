//! Runs what the front end compiled from a schema's `pattern`.

use std::borrow::Cow;
use std::sync::Arc;

/// Generated code has these as statics, so that a literal can be checked at compile time.
#[derive(Clone)]
#[allow(missing_docs)]
pub struct Pattern {
    /// The regular expression, for messages.
    pub source: Cow<'static, str>,
    pub automaton: Automaton,
    pub matcher: Matcher,
}

/// What has the last word on a text that the automaton takes.
#[derive(Clone)]
#[allow(missing_docs)]
pub enum Matcher {
    /// Nothing: the automaton is exact.
    Automaton,
    Static(fn(&str) -> Result<bool, NoVerdict>),
    Shared(Arc<Engine>),
}

type Engine = dyn Fn(&str) -> Result<bool, NoVerdict> + Send + Sync;

/// Why it is not known whether a text matches.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NoVerdict {
    /// The budget for backtracking ran out.
    Budget,
    /// The engine could not compile the pattern.
    Engine,
}

/// A deterministic automaton over characters, as bytes, which cost a compiler least. A *word* is a
/// little-endian `u32`, and characters that no state tells apart are one *class*.
#[derive(Clone)]
pub struct Automaton {
    /// The class of each ASCII character, as a byte. Then two words for each range of the others:
    /// its first character, and its class.
    classes: Cow<'static, [u8]>,
    /// A row of words for each state, the start first: whether it accepts, and then for each class
    /// the index of the next row's first word.
    rows: Cow<'static, [u8]>,
    /// How many words a row has.
    width: usize,
    small: Option<Small>,
}

/// An automaton of few states again, in a form where a step is one shift, with no branch. A state is a
/// position in a `u64`, and the six bits there of a character's word are the next.
#[derive(Clone)]
struct Small {
    ascii: [u64; 128],
    /// It has a bit at each state that accepts.
    accepting: u64,
}

/// An inclusive range of characters, and the state that it leads to.
pub type Edge = (char, char, usize);

/// In a row: the text cannot match.
const FAILED: u32 = u32::MAX;
/// In a row: the text matches, whatever follows.
const MATCHED: u32 = u32::MAX - 1;

impl Pattern {
    /// One for generated code.
    pub const fn new(
        source: &'static str,
        (classes, rows, width): (&'static [u8], &'static [u8], usize),
        matcher: Matcher,
    ) -> Self {
        let automaton = Automaton::of(Cow::Borrowed(classes), Cow::Borrowed(rows), width);
        Self { source: Cow::Borrowed(source), automaton, matcher }
    }

    /// The regular expression, as the schema has it.
    pub const fn source(&self) -> &str {
        match &self.source {
            Cow::Borrowed(source) => source,
            Cow::Owned(source) => source.as_str(),
        }
    }

    /// Whether it matches anywhere in the text.
    pub fn matches(&self, text: &str) -> Result<bool, NoVerdict> {
        if self.automaton.takes(text) { self.confirms(text) } else { Ok(false) }
    }

    /// The same, for a text that the automaton takes.
    #[inline(always)]
    pub fn confirms(&self, text: &str) -> Result<bool, NoVerdict> {
        match &self.matcher {
            Matcher::Automaton => Ok(true),
            Matcher::Static(matches) => matches(text),
            Matcher::Shared(matches) => matches(text),
        }
    }

    /// Whether the automaton alone decides it.
    pub const fn is_exact(&self) -> bool {
        matches!(self.matcher, Matcher::Automaton)
    }

    /// Whether it is one such as `.*`, which says nothing.
    pub fn matches_all(&self) -> bool {
        let states = self.automaton.states();
        let mut edges = states[..states.len() - 1].iter().flat_map(|(_, edges)| edges);
        self.is_exact() && states[0].0 && edges.all(|edge| states[edge.2].0)
    }
}

impl PartialEq for Pattern {
    fn eq(&self, other: &Self) -> bool {
        self.source == other.source
    }
}

impl Automaton {
    /// `starts` are the first characters of ranges that make up all characters, in order, and that
    /// do not straddle the end of ASCII. Each state has whether it accepts, and where each range
    /// leads, if anywhere.
    pub fn new(starts: &[char], states: &[(bool, Vec<Option<usize>>)]) -> Self {
        let mut known = std::collections::HashMap::new();
        let (mut classes, mut columns) = (Vec::new(), Vec::new());
        for (range, &start) in starts.iter().enumerate() {
            let column = Vec::from_iter(states.iter().map(|(_, next)| next[range]));
            let class = *known.entry(column).or_insert_with(|| {
                columns.push(range);
                columns.len() as u32
            });
            match starts.get(range + 1).filter(|_| start.is_ascii()) {
                Some(&end) => classes.resize(end as usize, class as u8),
                None if classes.len() > 128 && classes.ends_with(&class.to_le_bytes()) => {}
                None => {
                    classes.extend([start as u32, class].into_iter().flat_map(u32::to_le_bytes))
                }
            }
        }
        let width = columns.len() + 1;
        let is_settled = |(at, (accepts, next)): (usize, &(bool, Vec<_>))| {
            *accepts && next.iter().all(|it| *it == Some(at))
        };
        let settled = Vec::from_iter(states.iter().enumerate().map(is_settled));
        let word = |next: Option<usize>| {
            next.map_or(FAILED, |at| if settled[at] { MATCHED } else { (at * width) as u32 })
        };
        let rows = states.iter().flat_map(|(accepts, next)| {
            [u32::from(*accepts)].into_iter().chain(columns.iter().map(|range| word(next[*range])))
        });
        Self::of(classes.into(), rows.flat_map(u32::to_le_bytes).collect(), width)
    }

    const fn of(classes: Cow<'static, [u8]>, rows: Cow<'static, [u8]>, width: usize) -> Self {
        let small = Small::of(bytes(&classes), bytes(&rows).as_chunks().0, width);
        Self { classes, rows, width, small }
    }

    /// What generated code makes it from.
    pub fn parts(&self) -> (&[u8], &[u8], usize) {
        (&self.classes, &self.rows, self.width)
    }

    /// Whether a text ends in an accepting state.
    #[inline]
    pub const fn takes(&self, text: &str) -> bool {
        if let Some(small) = &self.small {
            let (mut state, mut all, mut rest) = (0, 0, text.as_bytes());
            while let [byte, after @ ..] = rest {
                state = small.ascii[*byte as usize % 128].wrapping_shr(state) as u32;
                (all, rest) = (all | *byte, after);
            }
            if all.is_ascii() {
                return small.accepting.wrapping_shr(state) & 1 == 1;
            }
        }
        self.walks(text)
    }

    /// The same, by the rows.
    #[inline(never)]
    const fn walks(&self, text: &str) -> bool {
        let Some((ascii, wide)) = bytes(&self.classes).split_first_chunk::<128>() else {
            return false;
        };
        let (rows, mut row, mut rest) = (bytes(&self.rows).as_chunks().0, 0, text.as_bytes());
        // Neither outcome is a row, so one test ends the loop for both.
        while (row as usize) < rows.len() {
            let class;
            (class, rest) = match rest {
                [] => return rows[row as usize][0] == 1,
                [byte @ ..128, after @ ..] => (ascii[*byte as usize] as usize, after),
                _ => wide_class(wide, rest),
            };
            row = u32::from_le_bytes(rows[row as usize + class]);
        }
        row == MATCHED
    }

    /// Whether each state accepts, and edges from it that cover every character. The last two are
    /// the states of having matched, and of having failed.
    pub fn states(&self) -> Vec<(bool, Vec<Edge>)> {
        let words = |bytes: &[u8]| {
            Vec::from_iter(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes))
        };
        let ((ascii, wide), rows) = (self.classes.split_at(128), words(&self.rows));
        let mut starts = Vec::from_iter(('\0'..).zip(ascii.iter().map(|it| u32::from(*it))));
        starts.extend(words(wide).chunks(2).filter_map(|it| Some((char::from_u32(it[0])?, it[1]))));
        let total = rows.len() / self.width;
        let state = |row: &[u32]| {
            let mut edges: Vec<Edge> = Vec::new();
            for &(start, class) in &starts {
                let next = match row[class as usize] {
                    MATCHED => total,
                    FAILED => total + 1,
                    word => word as usize / self.width,
                };
                match edges.last_mut() {
                    Some(last) if last.2 == next => continue,
                    Some(last) => last.1 = ('\0'..start).next_back().unwrap_or_default(),
                    None => {}
                }
                edges.push((start, char::MAX, next));
            }
            (row[0] == 1, edges)
        };
        let end = |accepts, at| (accepts, vec![('\0', char::MAX, at)]);
        rows.chunks(self.width)
            .map(state)
            .chain([end(true, total), end(false, total + 1)])
            .collect()
    }
}

impl Small {
    const fn of(classes: &[u8], words: &[[u8; 4]], width: usize) -> Option<Self> {
        // The states of having matched and of having failed come after the rows' own.
        let (rows, mut at) = (words.len() / width, 0);
        if 6 * (rows + 2) > 64 {
            return None;
        }
        let mut small = Self { ascii: [0; _], accepting: 1 << (6 * rows) };
        while at < 128 * (rows + 2) {
            let (state, character) = (at / 128, at % 128);
            let mut next = state;
            if state < rows {
                small.accepting |= (words[state * width][0] as u64) << (6 * state);
                next = match u32::from_le_bytes(words[state * width + classes[character] as usize])
                {
                    MATCHED => rows,
                    FAILED => rows + 1,
                    word => word as usize / width,
                };
            }
            small.ascii[character] |= (6 * next as u64) << (6 * state);
            at += 1;
        }
        Some(small)
    }
}

#[expect(clippy::ptr_arg, reason = "a `Cow` cannot deref at compile time")]
#[inline(always)]
const fn bytes<'a>(bytes: &'a Cow<'static, [u8]>) -> &'a [u8] {
    match bytes {
        Cow::Borrowed(bytes) => bytes,
        Cow::Owned(bytes) => bytes.as_slice(),
    }
}

/// The class of the first character, which is not ASCII, and the text after it. `str::chars` cannot
/// run at compile time.
#[cold]
const fn wide_class<'a>(ranges: &[u8], text: &'a [u8]) -> (usize, &'a [u8]) {
    let [first, rest @ ..] = text else { return (0, text) };
    let (mut code, mut rest) = (*first as u32 & 0x7F >> first.leading_ones(), rest);
    while let [later @ 0x80..0xC0, after @ ..] = rest {
        (code, rest) = (code << 6 | *later as u32 & 0x3F, after);
    }
    let mut ranges = ranges.as_chunks::<4>().0.as_chunks::<2>().0;
    while ranges.len() > 1 {
        let (low, high) = ranges.split_at(ranges.len() / 2);
        ranges = if code < u32::from_le_bytes(high[0][0]) { low } else { high };
    }
    (u32::from_le_bytes(ranges[0][1]) as usize, rest)
}
