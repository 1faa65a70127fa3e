//! Arrays, and what they share with maps.

use super::Lowering;
use super::site::Subject;
use crate::alternative::{Alternative, key};
use crate::error::Result;
use crate::names;
use crate::part::Part;
use crate::plan::{Body, Claim, Type, Wish};
use std::slice;

impl<'a> Lowering<'a> {
    pub(super) fn list(&mut self, subject: Subject, list: &Alternative<'a>) -> Result<Type> {
        let (options, wish) = (slice::from_ref(list), subject.wish.clone());
        if !list.demands.is_empty() || self.holds_itself(list) {
            let fill = |this: &mut Self, _| {
                Ok(Body::Refined(this.plain_list(&wish, list)?, list.demands.clone()))
            };
            return self.nominal(subject, options, fill);
        }
        let ty = self.plain_list(&wish, list)?;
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
            Some(&id) => {
                self.plan.definitions[id].wish = subject.wish;
                Type::Named(id)
            }
            None => self.alias(subject, ty),
        }
    }

    /// The type of an array's items, or of a map's values.
    pub(super) fn contents(
        &mut self,
        wish: &Wish,
        container: &Alternative<'a>,
        places: &[Vec<Part<'a>>],
    ) -> Result<Option<Type>> {
        self.open.push(key(slice::from_ref(container)));
        let wish = Wish { name: names::singular(&wish.name), claim: Claim::Inline, ..wish.clone() };
        let ty = self.mixture(places, wish);
        self.open.pop();
        ty
    }

    fn plain_list(&mut self, wish: &Wish, list: &Alternative<'a>) -> Result<Type> {
        let mut len = list.all.count("minItems", "maxItems");
        let first = list.all.uses("prefixItems").map(|it| it.children().len()).max().unwrap_or(0);
        let places =
            Vec::from_iter((0..=first).take(len.max.max(1)).map(|index| list.all.item(index)));
        if let Some(end) =
            places.iter().position(|it| it.iter().any(|schema| *schema.value == false))
        {
            len.max = len.max.min(end);
        }
        let item = self.contents(wish, list, &places)?.unwrap_or(Type::Never);
        let unique = list.all.uses("uniqueItems").any(|unique| *unique.value == true);
        Ok(if len.max < len.min {
            Type::Never
        } else {
            Type::List { item: item.into(), len, unique }
        })
    }
}
