//! A value in a schema's files: a subschema, a keyword's value, or a part of one.

use super::draft::{Dialect, Draft};
use super::store::{Address, File, Files, Index, Json, Value};
use crate::error::{Error, address};
use agent_contracts_core::JsonValue;
use agent_contracts_core::graph::Literal;
use agent_contracts_core::json::{Found, Location, Locator, Num, Segment, tokens};
use std::fmt;
use std::path::Path;
use std::sync::PoisonError;

#[derive(Clone, Copy)]
pub struct Fragment<'a> {
    pub(super) files: &'a Files,
    pub at: Address,
    /// Whether what hand-written rules enforce is still in it.
    is_as_written: bool,
}

impl Files {
    /// What must be enforced at an address.
    pub fn get(&self, at: Address) -> Fragment<'_> {
        Fragment { files: self, at, is_as_written: false }
    }

    /// The value of an index, as if nothing had led to it.
    pub fn value(&self, index: Index) -> Fragment<'_> {
        self.get(Address { index, scope: 0 })
    }

    /// Every schema that a root holds or leads to, the main file's first.
    pub fn schemas(&self) -> impl Iterator<Item = Fragment<'_>> {
        self.schemas.iter().map(|index| self.value(*index))
    }

    /// The value at a pointer in a file, or the body that an operation names, as it was written.
    pub fn find(&self, (file, pointer): &(impl AsRef<Path>, &str)) -> Option<Fragment<'_>> {
        let root = self.value(self.root_of(file.as_ref())?).as_written().entering();
        root.find(pointer).or_else(|| Some(root.beside(self.bodies.get(*pointer)?.0)))
    }

    /// What stands here where a value stands in another version of these files.
    #[cfg(feature = "diff")]
    pub fn namesake(&self, other: Fragment<'_>) -> Option<Fragment<'_>> {
        let is_it = |file: &&File| file.path.file_name() == other.file().file_name();
        let file = if other.value().file == 0 {
            self.files.first()
        } else {
            self.files.iter().skip(1).find(is_it)
        };
        self.value(file?.root).find(&other.pointer())
    }
}

impl<'a> Fragment<'a> {
    /// Whether two values are equal, apart from their prose.
    #[cfg(feature = "diff")]
    pub fn says_the_same(self, other: Fragment<'_>) -> bool {
        let matters = |it: &Fragment<'_>| {
            it.as_str().is_none() || !matches!(it.key(), "description" | "summary")
        };
        let (own, others) = (self.children().filter(matters), other.children().filter(matters));
        self.found() == other.found()
            && own.clone().count() == others.clone().count()
            && own
                .zip(others)
                .all(|(own, other)| own.key() == other.key() && own.says_the_same(other))
    }

    /// With what hand-written rules enforce.
    pub fn as_written(self) -> Self {
        Self { is_as_written: true, ..self }
    }

    pub fn found(self) -> Found<'a> {
        match &self.value().json {
            Json::Scalar(scalar) => scalar.found(),
            Json::Array(_) => Found::Array,
            Json::Object(..) => Found::Object,
        }
    }

    pub fn is(self, boolean: bool) -> bool {
        self.found() == Found::Bool(boolean)
    }

    pub fn as_str(self) -> Option<&'a str> {
        self.found().as_text()
    }

    pub fn as_number(self) -> Option<Num<'a>> {
        if let Found::Number(number) = self.found() { Some(number) } else { None }
    }

    /// A copy of all that is in it.
    pub fn json(self) -> JsonValue {
        match self.found() {
            Found::Array => self.written().map(Self::json).collect(),
            Found::Object => JsonValue::object(self.written().map(|it| (it.key(), it.json()))),
            scalar => scalar.into(),
        }
    }

    pub fn literal(self) -> Option<Literal> {
        Literal::of(self.found())
    }

    /// A member of an object.
    pub fn child(self, key: &str) -> Option<Self> {
        let Json::Object(_, sorted) = &self.value().json else { return None };
        let at = sorted.binary_search_by_key(&key, |it| &self.files.values[*it as usize].key);
        self.inner(sorted[at.ok()?])
    }

    /// That member, if it is a string.
    pub fn text(self, key: &str) -> Option<&'a str> {
        self.child(key)?.as_str()
    }

    /// Whether that member is `true`.
    pub fn flag(self, key: &str) -> bool {
        self.child(key).is_some_and(|it| it.is(true))
    }

    /// The items or the members of that member, in the order of the file.
    pub fn listed(self, key: &str) -> impl Iterator<Item = Self> + Clone + use<'a> {
        self.child(key).into_iter().flat_map(Self::written)
    }

    /// The items of an array, or the members of an object in order of key.
    pub fn children(self) -> impl Iterator<Item = Self> + Clone + use<'a> {
        let (Json::Array(all) | Json::Object(_, all)) = &self.value().json else {
            return self.each(&[]);
        };
        self.each(all)
    }

    /// The same, in the order of the file.
    pub fn written(self) -> impl Iterator<Item = Self> + Clone + use<'a> {
        let (Json::Array(all) | Json::Object(all, _)) = &self.value().json else {
            return self.each(&[]);
        };
        self.each(all)
    }

    pub fn find(self, pointer: &str) -> Option<Self> {
        let whole = (pointer.is_empty() || pointer.starts_with('/')).then_some(self)?;
        let found = tokens(pointer).try_fold(whole, |outer, token| match &outer.value().json {
            Json::Array(items) => outer.inner(*items.get(token.parse::<usize>().ok()?)?),
            _ => outer.child(&token),
        });
        // A document may keep all its schemas in another file.
        found.or_else(|| {
            let library = self.own_file().library.filter(|_| self.is_openapi_document())?;
            let mut rest = tokens(
                pointer
                    .strip_prefix("/components/schemas")
                    .or(pointer.strip_prefix("/definitions"))?,
            );
            let first = self.beside(library).child(&rest.next()?)?;
            first.find(&rest.map(|it| Segment::Member(&it).to_string()).collect::<String>())
        })
    }

    /// The last step of the way here, such as the keyword that this is the value of.
    pub fn key(self) -> &'a str {
        &self.value().key
    }

    pub fn parent(self) -> Option<Self> {
        Some(self.beside(self.value().parent?))
    }

    /// This value, and then each that holds it.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |it| it.parent())
    }

    /// Whether a hand-written rule enforces this, or what it is in.
    pub fn is_delegated(self) -> bool {
        self.ancestors().any(|it| self.files.delegated.contains(&it.at.index))
    }

    pub fn file(self) -> &'a Path {
        &self.own_file().path
    }

    /// Whether it is in an OpenAPI document, or in a file that one refers to.
    pub fn is_openapi(self) -> bool {
        self.own_file().dialect != Dialect::Plain
    }

    pub fn is_before_openapi_31(self) -> bool {
        self.draft() == Draft::OpenApi30
    }

    /// Whether a convention has made it.
    pub fn is_derived(self) -> bool {
        self.value().is_derived
    }

    pub(super) fn own_file(self) -> &'a File {
        &self.files.files[self.value().file]
    }

    /// The text of its file, and its place in that.
    pub fn location(self) -> (&'a str, Location) {
        /// The most bytes that are counted through for one place.
        const STEP: usize = 4096;
        let (File { text, milestones, .. }, span) = (self.own_file(), self.value().span);
        let mut locator = Locator::new(text.as_bytes());
        let milestones = milestones.get_or_init(|| {
            let mut locator = Locator::new(text.as_bytes());
            (STEP..=text.len()).step_by(STEP).map(|offset| locator.at(offset)).collect()
        });
        if let Some(before) = milestones.iter().take(span.range().start / STEP).next_back() {
            locator.resume(before);
        }
        (text, locator.locate(span, None))
    }

    pub fn pointer(self) -> String {
        let is_inside_ours = |value: &Self| value.parent().is_some_and(|it| it.value().is_derived);
        let mut keys = Vec::from_iter(self.ancestors().skip_while(is_inside_ours).map(Self::key));
        keys.pop();
        keys.into_iter().rev().map(|key| Segment::Member(key).to_string()).collect()
    }

    /// Without the folders, which would put a path of the builder's machine into the docs.
    pub fn short(self) -> String {
        address(self.file().file_name().unwrap_or_default().as_ref(), &self.pointer())
    }

    pub fn error(self, message: impl ToString) -> Error {
        Error::new(self.file(), self.pointer(), message)
    }

    pub(super) fn value(self) -> &'a Value {
        &self.files.values[self.at.index as usize]
    }

    pub(super) fn draft(self) -> Draft {
        self.value().draft
    }

    /// Another value, with the same anchors in force.
    pub(super) fn beside(self, index: Index) -> Self {
        Self { at: Address { index, ..self.at }, ..self }
    }

    /// A value inside this one, unless it is a member that a hand-written rule enforces.
    pub(super) fn inner(self, index: Index) -> Option<Self> {
        if self.is_as_written
            || self.files.delegated.is_empty()
            || !self.files.delegated.contains(&index)
        {
            return Some(self.beside(index).entering());
        }
        // The other items must keep their places.
        (self.found() == Found::Array).then(|| self.beside(Files::TRUE))
    }

    /// With the dynamic anchors that it brings, if it is a resource. The outermost of a name counts.
    pub(super) fn entering(self) -> Self {
        let anchors =
            (!self.files.dynamic.is_empty()).then(|| self.files.dynamic.get(&self.at.index));
        let Some(anchors) = anchors.flatten() else { return self };
        let mut scopes = self.files.scopes.lock().unwrap_or_else(PoisonError::into_inner);
        let mut scope =
            self.at.scope.checked_sub(1).map(|at| scopes[at].clone()).unwrap_or_default();
        for (name, index) in anchors {
            scope.entry(name.clone()).or_insert(*index);
        }
        let at = scopes.iter().position(|it| *it == scope).unwrap_or(scopes.len());
        if at == scopes.len() {
            scopes.push(scope);
        }
        Self { at: Address { scope: at + 1, ..self.at }, ..self }
    }

    /// The schema that has the dynamic anchor of this name in force.
    pub(super) fn anchored(self, name: &str) -> Option<Self> {
        let scopes = self.files.scopes.lock().unwrap_or_else(PoisonError::into_inner);
        Some(self.beside(*scopes.get(self.at.scope.checked_sub(1)?)?.get(name)?))
    }

    /// For a `nullable` schema, the branch that has its own keywords.
    pub fn twin(self) -> Option<Self> {
        self.beside(self.value().nullable?).children().next()
    }

    /// Whether it is the branch that a `nullable` schema has for its own keywords.
    pub fn is_twin(self) -> bool {
        let names = self.own_file().dialect.nullable();
        self.value().nullable.is_none() && names.iter().any(|name| self.flag(name))
    }

    fn each(self, all: &'a [Index]) -> impl Iterator<Item = Self> + Clone + use<'a> {
        all.iter().filter_map(move |index| self.inner(*index))
    }
}

impl fmt::Display for Fragment<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&address(self.file(), &self.pointer()))
    }
}
