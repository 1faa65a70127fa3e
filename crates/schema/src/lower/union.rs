//! Enums whose variants overlap.

use super::Lowering;
use super::site::Subject;
use crate::error::Result;
use crate::files::{Fragment, SimpleType};
use crate::logic::{Alternative, Conjunction, scalars};
use crate::names;
use crate::plan::{Body, Branch, NameHint, Origin, Priority, Type, Union, Variant};
use agent_contracts_core::graph::{Literal, Prose};

impl<'a> Lowering<'a> {
    /// One type for the values of places that differ: a tuple's items, or members by their names.
    /// A rule then keeps each in its place. `None` if no place has a value.
    pub(super) fn mixture(
        &mut self,
        places: &[Vec<Fragment<'a>>],
        hint: NameHint,
    ) -> Result<Option<Type>> {
        let is_one_of_many =
            places.iter().filter(|it| it.iter().all(|part| !part.is(false))).count() > 1;
        let mut types = Vec::new();
        for (index, schemas) in places.iter().enumerate() {
            let place = if is_one_of_many { names::ordinal(index) } else { String::new() };
            let ty =
                self.lower(schemas, NameHint { name: hint.name.clone() + &place, ..hint.clone() })?;
            self.cx.charge(types.len());
            types.extend(ty.filter(|ty| !types.contains(ty)));
        }
        if types.len() < 2 {
            return Ok(types.pop());
        }
        types.sort_by_key(|ty| *self.plan.resolve(ty) == Type::Any);
        let names = names::told_apart(&Vec::from_iter(types.iter().map(|ty| vec![self.kind(ty)])));
        let variant =
            |(name, ty)| Variant { name, prose: Prose::default(), content: Branch::of(ty) };
        let union = Union {
            variants: names.into_iter().zip(types).map(variant).collect(),
            ..Union::default()
        };
        let any_of =
            places.iter().map(|schemas| schemas.iter().map(|it| it.at).collect()).collect();
        let subject = Subject {
            hint,
            prose: Prose::default(),
            origin: Origin { any_of, ..Origin::default() },
        };
        Ok(Some(Type::Named(self.intern(subject, Body::Union(union)))))
    }

    fn kind(&self, ty: &Type) -> String {
        let word = match ty {
            Type::Named(index) => match &self.plan.definitions[*index] {
                named if named.hint.priority != Priority::Inline => &named.hint.name,
                inline => match &inline.body {
                    Body::Alias(ty) | Body::Refined(ty, _) => return self.kind(ty),
                    Body::Choice(_) => "Known",
                    Body::Struct(_) | Body::Tagged(..) => "Object",
                    _ => "Value",
                },
            },
            Type::Nullable(ty) => return self.kind(ty),
            Type::Any | Type::Never => "Other",
            Type::Boolean => "Boolean",
            Type::Integer(..) => "Integer",
            Type::Number(_) => "Number",
            Type::String(_) => "String",
            Type::List { .. } | Type::Tuple(_) => "Array",
            Type::Map(_) => "Object",
        };
        word.to_owned()
    }
}

/// A string's format. For an object, a constant that only it has, or else the members that not all
/// require, or declare.
pub fn peculiarity(option: &Alternative<'_>, all: &[Alternative<'_>]) -> Result<Option<String>> {
    match option.simple {
        SimpleType::String => {
            return Ok(scalars::format(&option.all)?.map(|it| it.keyword().to_owned()));
        }
        SimpleType::Object => {}
        _ => return Ok(None),
    }
    let names = option.all.member_names();
    for name in &names {
        let Some(own) = constant(&option.all, name)? else { continue };
        let constants = all.iter().map(|it| constant(&it.all, name)).collect::<Result<Vec<_>>>()?;
        if constants.iter().flatten().filter(|it| **it == own).count() == 1 {
            let prefix = if own.found().as_text().is_some() { "" } else { name };
            return Ok(Some(format!(
                "{prefix} {}",
                names::spelled_out(&own).replace('-', " minus ")
            )));
        }
    }
    let required = names
        .iter()
        .filter(|it| option.all.requires(it) && !all.iter().all(|other| other.all.requires(it)));
    let declared =
        names.iter().filter(|it| !all.iter().all(|other| other.all.member_names().contains(it)));
    let telling =
        [Vec::from_iter(required.take(2).copied()), Vec::from_iter(declared.take(1).copied())];
    Ok(telling.into_iter().find(|it| !it.is_empty()).map(|it| format!("with {}", it.join(" and "))))
}

/// The one scalar that `enum` or `const` leaves a member.
pub fn constant(object: &Conjunction<'_>, name: &str) -> Result<Option<Literal>> {
    let member = Conjunction::of(object.cx, &object.member(name))?;
    if member.uses("const").chain(member.uses("enum")).next().is_none() {
        return Ok(None);
    }
    let lists = SimpleType::ALL.map(|simple| scalars::literals(&member, simple).ok().flatten());
    let mut literals = Vec::from_iter(lists.into_iter().flatten().flatten());
    literals.dedup();
    Ok(literals.pop().filter(|_| literals.is_empty()))
}
