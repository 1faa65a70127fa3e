//! What a walk does with a fault: stop, count it, or put it into words.

use crate::error::{Error, ErrorKind, Quoted, Report};
use crate::graph::{Kind, Node};
use crate::json::{Cursor, JsonType, Locator, Segment, Span};
use std::collections::{HashMap, HashSet};
use std::ops::Range;

/// Advice on a value of the wrong type, from a syntax that has its own ways to go wrong.
pub type Hint<'a> = &'a dyn Fn(Node<'_>, Cursor<'_>) -> Option<String>;

/// `Err` ends a walk that wants only a verdict.
pub type Flow = Result<(), ()>;

/// `()` wants only a verdict. The walk is compiled once for each, so that one pays for no words.
pub trait Sink<'a> {
    fn faults(&mut self) -> Option<&mut Faults<'a>>;

    /// A fault in a value. It is worded only if the report has room.
    #[inline(always)]
    fn fault(&mut self, value: Cursor<'_>, error: impl FnOnce() -> Error) -> Flow {
        self.faults().map(|faults| faults.add(value, None, error)).ok_or(())
    }

    /// A fault in the member that has this value.
    #[inline(always)]
    fn member_fault(&mut self, value: Cursor<'_>, error: impl FnOnce() -> Error) -> Flow {
        self.faults().map(|it| it.add(value, Some(value.name().span()), error)).ok_or(())
    }

    /// Has `walk` validate a value inside this one.
    #[inline(always)]
    fn at(&mut self, segment: Segment<'a>, walk: impl FnOnce(&mut Self) -> Flow) -> Flow {
        self.faults().into_iter().for_each(|faults| faults.path.push(segment));
        walk(self)?;
        self.faults().and_then(|faults| faults.path.pop());
        Ok(())
    }

    /// How many there have been.
    #[inline(always)]
    fn total(&mut self) -> usize {
        self.faults().map_or(0, |faults| faults.total)
    }
}

pub struct Faults<'a> {
    root: Node<'a>,
    path: Vec<Segment<'a>>,
    pub worded: Vec<(Span, Option<Span>, Error)>,
    pub total: usize,
    /// If there is this list, faults go in it and are not worded.
    pub faulty: Option<Vec<Faulty>>,
    pub hint: Hint<'a>,
    /// Whether a variant is being tried, so that faults are only counted.
    pub is_trial: bool,
    /// The innermost conditional that asked for what is being validated, whether its test held, and
    /// of what.
    pub reason: Option<(Node<'a>, bool, JsonType)>,
    /// By the union and the value: its nearest branch, that one's faults, and others just as near.
    pub nearest: HashMap<(usize, usize), (Node<'a>, usize, Vec<Node<'a>>)>,
    /// By the rule and the value. Several ways can lead to one, and its faults count once.
    pub broken: HashSet<(usize, usize)>,
}

/// A value that has a fault.
#[cfg_attr(not(feature = "yaml"), allow(dead_code))]
pub struct Faulty {
    /// Those that it takes up on its tape.
    pub indices: Range<usize>,
    /// Whether it is a number, and breaks what the schema asks of numbers.
    pub takes_numbers: bool,
}

impl<'a> Sink<'a> for () {
    #[inline(always)]
    fn faults(&mut self) -> Option<&mut Faults<'a>> {
        None
    }
}

impl<'a> Sink<'a> for Faults<'a> {
    #[inline(always)]
    fn faults(&mut self) -> Option<&mut Self> {
        Some(self)
    }
}

impl<'a> Faults<'a> {
    pub fn new(root: Node<'a>, hint: Hint<'a>) -> Self {
        Self {
            root,
            path: Vec::new(),
            worded: Vec::new(),
            total: 0,
            faulty: None,
            hint,
            is_trial: false,
            reason: None,
            nearest: HashMap::new(),
            broken: HashSet::new(),
        }
    }

    /// Slips are slow to find, and are not looked for among faults that are only counted.
    pub fn has_room(&self) -> bool {
        !self.is_trial && self.faulty.is_none() && self.worded.len() < Report::MAX_FAULTS
    }

    /// Forgets all else, since a verdict that was cut short may have been taken for a no.
    pub fn replace(&mut self, path: Vec<Segment<'a>>, value: Cursor<'_>, error: Error) {
        let faulty = self.faulty.as_ref().map(|_| Vec::new());
        *self = Self { path, faulty, ..Self::new(self.root, self.hint) };
        self.add(value, None, || error);
    }

    pub fn into_report(mut self, mut locator: Option<&mut Locator<'_>>) -> Report {
        // The walk is in document order already, but for rules and for what YAML merged in.
        self.worded.sort_by_key(|(value, ..)| value.range().start);
        let omitted = self.total - self.worded.len();
        let located = self.worded.into_iter().map(|(value, name, error)| {
            error.with_location(locator.as_mut().map(|locator| locator.locate(value, name)))
        });
        Report::new(located.collect(), omitted)
    }

    fn add(&mut self, value: Cursor<'_>, name: Option<Span>, error: impl FnOnce() -> Error) {
        self.total += 1;
        if self.has_room() {
            self.word(value.span(), name, error());
        } else if let Some(faulty) = self.faulty.as_mut().filter(|_| !self.is_trial) {
            let takes_numbers = name.is_none()
                && value.json_type() == JsonType::Number
                && !matches!(error().kind(), ErrorKind::WrongType | ErrorKind::UnknownValue);
            faulty.push(Faulty { indices: value.index()..value.after().index(), takes_numbers });
        }
    }

    fn word(&mut self, value: Span, name: Option<Span>, mut error: Error) {
        if let Some((conditional, passed, json_type)) = self.reason {
            let test = match conditional.kind() {
                Kind::Dependent(name, _) => format!("has {}", Quoted(name)),
                Kind::If(test, ..) => conditional.at(*test).predicate(),
                _ => String::new(),
            };
            let word = if passed { "when" } else { "unless" };
            error = error.because(&format!(" {word} the {} {test}", json_type.noun()));
        }
        self.worded.push((value, name, error.placed(self.root, &self.path)));
    }
}
