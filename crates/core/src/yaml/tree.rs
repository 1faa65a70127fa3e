//! YAML as it is written: with its styles, aliases and merge keys, and the place of each part.

use super::scalar::{self, Scalar};
use crate::error::Error;
use crate::json::{Found, Locator, NumBuf, Segment};
use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::rc::Rc;

/// One node. Offsets count from the top of the file.
#[allow(missing_docs)]
pub struct Yaml<'a> {
    /// From the `:` or the `-` before it, if there is one, to the end of its anchor and its tag.
    pub lead: Range<usize>,
    /// Without those, or any comment after it. Empty where nothing is written.
    pub span: Range<usize>,
    /// The parser's number for its anchor, since a name can be used again.
    pub anchor: Option<usize>,
    /// Whether it stands inside brackets or braces.
    pub is_in_flow: bool,
    pub markup: Markup<'a>,
}

/// What a node is written as.
#[allow(missing_docs)]
pub enum Markup<'a> {
    Scalar(Scalar<'a>),
    Collection(Collection<'a>),
    /// Of a node that is never an alias itself.
    Alias(Rc<Yaml<'a>>),
}

/// A mapping or a sequence.
#[allow(missing_docs)]
pub struct Collection<'a> {
    pub is_mapping: bool,
    pub layout: Layout,
    pub children: Vec<Child<'a>>,
}

/// How a collection is written: by indentation, or in brackets.
#[derive(Clone, Copy, PartialEq)]
#[allow(missing_docs)]
pub enum Layout {
    Block,
    Flow,
    /// A mapping of one member with no braces, as in `[a: 1]`.
    Pair,
}

/// An item, or a key and its value.
#[allow(missing_docs)]
pub struct Child<'a> {
    /// Its `-` or its `?` included.
    pub start: usize,
    pub key: Option<Rc<Yaml<'a>>>,
    pub value: Rc<Yaml<'a>>,
}

/// A member of a mapping, its own or merged in.
#[allow(missing_docs)]
pub struct Member<'t, 'a> {
    pub name: Cow<'a, str>,
    pub key: &'t Yaml<'a>,
    pub value: &'t Yaml<'a>,
    /// The alias that it was merged in through.
    pub alias: Option<&'t Yaml<'a>>,
}

impl<'a> Yaml<'a> {
    /// Itself, or what it is an alias of.
    pub fn target(&self) -> &Self {
        match &self.markup {
            Markup::Alias(target) => target,
            _ => self,
        }
    }

    /// Itself, if it is an alias.
    pub fn alias(&self) -> Option<&Self> {
        matches!(self.markup, Markup::Alias(_)).then_some(self)
    }

    /// Sees through an alias.
    pub fn scalar(&self) -> Option<&Scalar<'a>> {
        match &self.target().markup {
            Markup::Scalar(scalar) => Some(scalar),
            _ => None,
        }
    }

    /// Sees through an alias.
    pub fn collection(&self) -> Option<&Collection<'a>> {
        match &self.target().markup {
            Markup::Collection(collection) => Some(collection),
            _ => None,
        }
    }

    /// A mapping's own members, repeated ones included, and then those that it merges in and does
    /// not override. Of a merge key's value, all that it offers.
    pub fn members(&self) -> Result<Vec<Member<'_, 'a>>, Error> {
        let mut merge = Merge { members: Vec::new(), taken: HashSet::new() };
        merge.add(self, None, true)?;
        Ok(merge.members)
    }
}

impl Collection<'_> {
    /// Finds the index of an item, or of one of its own members, in constant time.
    pub fn finder(&self) -> impl Fn(Segment<'_>) -> Option<usize> {
        let children = self.children.iter().enumerate();
        let names: HashMap<_, _> = children.filter_map(|(at, it)| Some((it.name()?, at))).collect();
        move |segment| match segment {
            Segment::Member(name) => names.get(name).copied(),
            Segment::Item(index) => (index < self.children.len()).then_some(index),
        }
    }
}

impl<'a> Child<'a> {
    /// Whether its key is `<<`.
    pub fn is_merge(&self) -> bool {
        self.key.as_ref().and_then(|key| key.scalar()).is_some_and(Scalar::is_merge_key)
    }

    /// `None` for an item, and for a merge key.
    pub fn name(&self) -> Option<Cow<'a, str>> {
        self.key.as_ref()?.scalar()?.name().filter(|_| !self.is_merge())
    }

    /// Its key, if it has one, and its value.
    pub fn nodes(&self) -> impl Iterator<Item = &Yaml<'a>> {
        self.key.as_deref().into_iter().chain([&*self.value])
    }

    /// As in `{a, b}`.
    pub fn lacks_colon(&self) -> bool {
        self.key.as_ref().is_some_and(|key| key.span.end == self.value.lead.start)
    }

    /// Where its value ends.
    pub fn end(&self) -> usize {
        self.value.span.end
    }
}

/// Bad syntax at an offset, which [`located`] makes a line and a column.
pub fn bad_syntax(reason: impl std::fmt::Display, offset: usize) -> Error {
    let hint =
        r#"check the indentation, and quote any text that has ": " in it or starts with a symbol"#;
    at(Error::malformed("YAML", reason).with_hint(Some(hint)), offset)
}

pub fn at(error: Error, offset: usize) -> Error {
    error.with_location(Some(Locator::new(&[]).at(offset)))
}

pub fn located(error: Error, locator: &mut Locator<'_>) -> Error {
    let location = error.location().map(|it| locator.locate(it.value, None));
    error.with_location(location)
}

/// Gathers into one list however deep the merges go, so that each member is handled once.
struct Merge<'t, 'a> {
    members: Vec<Member<'t, 'a>>,
    taken: HashSet<Identity<'a>>,
}

/// To YAML, `16` and `0x10` are one key.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Identity<'a> {
    Integer(NumBuf),
    Name(Cow<'a, str>),
}

impl<'t, 'a> Merge<'t, 'a> {
    fn add(
        &mut self,
        source: &'t Yaml<'a>,
        alias: Option<&'t Yaml<'a>>,
        is_own: bool,
    ) -> Result<(), Error> {
        let alias = alias.or(source.alias());
        match source.collection() {
            Some(mapping) if mapping.is_mapping => self.mapping(&mapping.children, alias, is_own),
            Some(list) => list.children.iter().try_for_each(|it| self.add(&it.value, alias, false)),
            None if source
                .scalar()
                .and_then(Scalar::value)
                .is_some_and(|it| it.found() == Found::Null) =>
            {
                Ok(())
            }
            None => Err(bad_syntax("only mappings can be merged", source.span.start)),
        }
    }

    fn mapping(
        &mut self,
        children: &'t [Child<'a>],
        alias: Option<&'t Yaml<'a>>,
        is_own: bool,
    ) -> Result<(), Error> {
        let (mut written, mut merged) = (HashSet::new(), None);
        for child in children {
            let Some(key) = child.key.as_deref() else { continue };
            let repeated = |name: &str| at(Error::repeated_member(name), key.span.start);
            if child.is_merge() {
                if merged.replace(&child.value).is_some() {
                    return Err(repeated("<<"));
                }
                continue;
            }
            let not_text = || bad_syntax("a key must be a string", key.span.start);
            let name = child.name().ok_or_else(not_text)?;
            let integer = key.scalar().filter(|it| it.is_plain()).and(scalar::integer(&name));
            let identity = integer.map_or_else(|| Identity::Name(name.clone()), Identity::Integer);
            // A repeat among a mapping's own is reported later, along with its other faults.
            if !is_own && !written.insert(identity.clone()) {
                return Err(repeated(&name));
            }
            if self.taken.insert(identity) || is_own {
                self.members.push(Member { name, key, value: &child.value, alias });
            }
        }
        merged.map_or(Ok(()), |source| self.add(source, alias, false))
    }
}
