//! Arrays, and what they share with maps.

use super::Lowering;
use super::site::Subject;
use crate::error::Result;
use crate::files::Fragment;
use crate::logic::{Alternative, key};
use crate::names::{ordinal, singular};
use crate::plan::{Body, NameHint, Priority, Type};
use agent_contracts_core::graph::Kind;
use std::slice;

/// The longest tuple that has the standard library's traits.
const LONGEST_TUPLE: usize = 12;

impl<'a> Lowering<'a> {
    pub(super) fn list(&mut self, subject: Subject, list: &Alternative<'a>) -> Result<Type> {
        let (options, hint) = (slice::from_ref(list), subject.hint.clone());
        if let Some(ty) = self.tuple(&hint, list)? {
            return Ok(self.alias_unless_known(subject, list, ty));
        } else if !list.rules.is_empty() || self.holds_itself(list) {
            let fill = |this: &mut Self, _| {
                Ok(Body::Refined(this.plain_list(&hint, list)?, list.rules.clone()))
            };
            return self.nominal(subject, options, fill);
        }
        let ty = self.plain_list(&hint, list)?;
        Ok(self.alias_unless_known(subject, list, ty))
    }

    /// Whether this array or map is inside itself, with no struct or enum between. An alias cannot
    /// be.
    pub(super) fn holds_itself(&self, container: &Alternative<'a>) -> bool {
        self.open.contains(&key(slice::from_ref(container)))
    }

    /// One that turned out to hold itself has a struct by now.
    pub(super) fn alias_unless_known(
        &mut self,
        subject: Subject,
        container: &Alternative<'a>,
        ty: Type,
    ) -> Type {
        match self.known.get(&key(slice::from_ref(container))) {
            Some(&index) => {
                self.plan.definitions[index].hint = subject.hint;
                Type::Named(index)
            }
            None => self.alias(subject, ty),
        }
    }

    /// The type of an array's items, or of a map's values.
    pub(super) fn contents(
        &mut self,
        hint: &NameHint,
        container: &Alternative<'a>,
        places: &[Vec<Fragment<'a>>],
    ) -> Result<Option<Type>> {
        let hint = inside(hint, singular(&hint.name));
        self.within(container, |this| this.mixture(places, hint))
    }

    fn within<T>(&mut self, container: &Alternative<'a>, lower: impl FnOnce(&mut Self) -> T) -> T {
        self.open.push(key(slice::from_ref(container)));
        let outcome = lower(self);
        self.open.pop();
        outcome
    }

    fn plain_list(&mut self, hint: &NameHint, list: &Alternative<'a>) -> Result<Type> {
        let (mut len, places) = (list.all.count("minItems", "maxItems"), places(list));
        len.max = len.max.min(end(&places).unwrap_or(len.max));
        let item = self.contents(hint, list, &places)?.unwrap_or(Type::Never);
        let unique = list.all.is_unique();
        Ok(if len.max < len.min {
            Type::Never
        } else {
            Type::List { item: item.into(), len, unique }
        })
    }

    /// For a list of a fixed length, with a schema for each place and no other rule.
    fn tuple(&mut self, hint: &NameHint, list: &Alternative<'a>) -> Result<Option<Type>> {
        let (len, places) = (list.all.count("minItems", "maxItems"), places(list));
        let is_placing = |rule: &_| matches!(self.cx.graph.borrow()[*rule].kind, Kind::Array(_));
        let is_tuple = len.min == len.max.min(end(&places).unwrap_or(len.max))
            && (1..=list.all.prefix_len().min(LONGEST_TUPLE)).contains(&len.min)
            && list.rules.iter().all(is_placing)
            && list.all.uses("enum").chain(list.all.uses("const")).next().is_none()
            && !list.all.is_unique()
            && !self.holds_itself(list);
        let item = |this: &mut Self, index: usize| {
            let hint = inside(hint, hint.name.clone() + &ordinal(index));
            Ok(this.lower(&places[index], hint)?.unwrap_or(Type::Never))
        };
        let items =
            |this: &mut Self| (0..len.min).map(|index| item(this, index)).collect::<Result<_>>();
        is_tuple.then(|| self.within(list, items).map(Type::Tuple)).transpose()
    }
}

fn inside(container: &NameHint, name: String) -> NameHint {
    NameHint { name, priority: Priority::Inline, title: None, ..container.clone() }
}

/// The schemas of each of the first items, and then of all the rest.
fn places<'a>(list: &Alternative<'a>) -> Vec<Vec<Fragment<'a>>> {
    let most = list.all.count("minItems", "maxItems").max.max(1);
    (0..=list.all.prefix_len()).take(most).map(|index| list.all.item(index)).collect()
}

/// The first place that can have no item.
fn end(places: &[Vec<Fragment<'_>>]) -> Option<usize> {
    places.iter().position(|it| it.iter().any(|schema| schema.is(false)))
}
