//! The members and the words of a valid document that only a tolerant reader takes.

use crate::error::{Error, ErrorKind, Lint, NAMES_TRIED, Quoted, meant};
use crate::graph::{Kind, Node, Validator};
use crate::json::{Cursor, Found, Key, Locator, MAX_BYTES, Segment};

impl Node<'_> {
    /// A lint for each, in a value that this accepts. `locator` is over the value's text, if any.
    pub fn unknowns(self, value: Cursor<'_>, locator: Option<&mut Locator<'_>>) -> Vec<Lint> {
        let (validator, path, lints) = Default::default();
        let mut walk = Walk { root: self, validator, locator, path, lints, room: MAX_BYTES };
        if self.is_in_tolerant_graph() {
            walk.value(self, value);
        }
        walk.lints
    }
}

struct Walk<'w, 'l, 't> {
    root: Node<'w>,
    validator: Validator,
    locator: Option<&'w mut Locator<'l>>,
    path: Vec<Segment<'t>>,
    lints: Vec<Lint>,
    /// For pointers. Each repeats the names above it, so together they could dwarf the document.
    room: usize,
}

impl<'t> Walk<'_, '_, 't> {
    fn value(&mut self, node: Node<'_>, value: Cursor<'t>) -> Option<()> {
        match (node.kind(), value.found()) {
            _ if node.is_free() || self.room == 0 => {}
            _ if node.is_unknown => self.word(node, value),
            (Kind::Union(union), _) if union.overlaps() => {
                match node.case(self.validator.variant(node, value)?.0) {
                    case if case.is_unknown => self.word(node, value),
                    case => drop(self.value(case, value)),
                }
            }
            (Kind::Union(_), found) => {
                self.value(node.branches().find(|it| it.types.has(found))?, value)?
            }
            (Kind::Tagged(union), _) => {
                self.value(node.variant(value.member(Key::new(&union.tag))?.found())?.1, value);
            }
            (Kind::Array(array), Found::Array) => {
                for (index, item) in value.items().enumerate() {
                    self.path.push(Segment::Item(index));
                    self.value(node.at(array.item(index)), item);
                    self.path.pop();
                }
            }
            (Kind::Object(_), Found::Object) => {
                value.members().for_each(|it| self.member(node, it))
            }
            _ => {}
        }
        Some(())
    }

    fn member(&mut self, node: Node<'_>, (Key { name, .. }, value): (Key<'t>, Cursor<'t>)) {
        let (object, mut patterns) =
            (node.object(), node.rules().flat_map(|it| &it.object().patterns));
        self.path.push(Segment::Member(name));
        if object.is_tolerant && object.member(name).is_none() && self.room > 0 {
            if !patterns.any(|(names, _)| node.at(*names).admits(Found::Text(name))) {
                let error = Error::new(
                    ErrorKind::UnknownMember,
                    "a member that the schema has",
                    Quoted(name),
                );
                self.add(error, value, || object.member_meant(name));
            }
        } else if let Some(inner) = node.value_of(name) {
            self.value(inner, value);
        }
        self.path.pop();
    }

    /// `known` is the union that has the other words, if there is one.
    fn word(&mut self, known: Node<'_>, value: Cursor<'_>) {
        let error =
            Error::new(ErrorKind::UnknownValue, "a word that the schema has", value.found());
        let words =
            || known.branches().flat_map(|it| it.constants().values()).filter_map(Found::as_text);
        self.add(error, value, || meant(value.found().as_text()?, words()));
    }

    /// As a fault, it loses what is private.
    fn add<'g>(&mut self, fault: Error, value: Cursor<'_>, near: impl FnOnce() -> Option<&'g str>) {
        let near = (self.lints.len() < NAMES_TRIED).then(near).flatten();
        let fault = fault.with_hint(near.map(|it| format!("did you mean {}?", Quoted(it))));
        let fault = fault.placed(self.root, &self.path);
        let location = self.locator.as_mut().map(|it| it.locate(value.span(), None));
        self.room = self.room.saturating_sub(fault.pointer().len());
        self.lints.push(
            Lint::new(fault.kind().as_str(), fault.pointer(), fault.message())
                .with_location(location),
        );
    }
}
