//! Enums whose variants overlap.

use super::Lowering;
use super::choice::title;
use super::site::{Site, Subject};
use crate::edition::Edition;
use crate::error::Result;
use crate::files::{Fragment, SimpleType};
use crate::logic::{Alternative, Conjunction, are_apart, scalars};
use crate::names;
use crate::plan::{Body, Branch, Index, Origin, Strength, Type, Union, Variant, Wish};
use agent_contracts_core::__graph::{Literal, Prose};

impl<'a> Lowering<'a> {
    /// A variant for each branch, and a first one for the constants of them all.
    pub(super) fn union(
        &mut self,
        site: &Site<'a>,
        options: &[Alternative<'a>],
        index: Index,
    ) -> Result<Body> {
        let alone = options.iter().map(|it| Alternative { shared: Vec::new(), ..it.clone() });
        let (constants, others): (Vec<_>, Vec<_>) = alone.partition(|it| it.literals.is_some());
        let mut groups = Vec::from_iter(Some(&constants[..]).filter(|it| !it.is_empty()));
        for branch in others.chunk_by(Alternative::is_beside) {
            // A variant that held all of this union would hold the union itself.
            let is_whole = branch.len() == options.len()
                && options[0].shared.is_empty()
                && !are_apart(branch)?;
            groups.extend(branch.chunks(if is_whole { 1 } else { branch.len() }));
        }
        let labels = groups
            .iter()
            .map(|group| self.label(&group[0], options))
            .collect::<Result<Vec<_>>>()?;
        let mut variants = Vec::new();
        for (name, group) in
            self.settled(names::shortened(self.plan.edition, &labels)).into_iter().zip(groups)
        {
            let branch = group[0].path.last().copied().filter(|_| group[0].literals.is_none());
            let prose = Conjunction::of(self.cx, branch.as_slice())?.description();
            let ty = self.ty(&site.variant(&self.plan, index, &name, group), group)?;
            variants.push(Variant { name, prose, content: Branch::of(ty) });
        }
        Ok(Body::Union(Union { variants, rules: options[0].shared.clone(), ..Union::default() }))
    }

    /// One type for the values of places that differ: a tuple's items, or members by their names.
    /// A rule then keeps each in its place. `None` if no place has a value.
    pub(super) fn mixture(
        &mut self,
        places: &[Vec<Fragment<'a>>],
        wish: Wish,
    ) -> Result<Option<Type>> {
        let is_one_of_many =
            places.iter().filter(|it| it.iter().all(|part| !part.is(false))).count() > 1;
        let mut types = Vec::new();
        for (index, schemas) in places.iter().enumerate() {
            let place = match self.plan.edition {
                _ if !is_one_of_many => String::new(),
                Edition::One => (index + 1).to_string(),
                Edition::Two => names::ordinal(index),
            };
            let ty =
                self.lower(schemas, Wish { name: wish.name.clone() + &place, ..wish.clone() })?;
            self.cx.charge(types.len());
            types.extend(ty.filter(|ty| !types.contains(ty)));
        }
        if types.len() < 2 {
            return Ok(types.pop());
        }
        types.sort_by_key(|ty| *self.plan.resolve(ty) == Type::Any);
        let names = self.settled(types.iter().map(|ty| self.kind(ty)).collect());
        let variant =
            |(name, ty)| Variant { name, prose: Prose::default(), content: Branch::of(ty) };
        let union = Union {
            variants: names.into_iter().zip(types).map(variant).collect(),
            ..Union::default()
        };
        let any_of =
            places.iter().map(|schemas| schemas.iter().map(|it| it.at).collect()).collect();
        let subject = Subject {
            wish,
            prose: Prose::default(),
            origin: Origin { any_of, ..Origin::default() },
        };
        Ok(Some(Type::Named(match self.plan.edition {
            Edition::One => self.define(subject, Body::Union(union)),
            Edition::Two => self.intern(subject, Body::Union(union)),
        })))
    }

    /// The first edition leaves namesakes to be numbered.
    fn settled(&self, names: Vec<String>) -> Vec<String> {
        match self.plan.edition {
            Edition::One => names,
            Edition::Two => {
                names::told_apart(&Vec::from_iter(names.into_iter().map(|it| vec![it])))
            }
        }
    }

    /// A branch is named after what it refers to, or its title, or what sets it apart.
    fn label(&self, option: &Alternative<'a>, all: &[Alternative<'a>]) -> Result<String> {
        let edition = self.plan.edition;
        if let Some(literals) = &option.literals {
            let is_alone =
                literals.len() == 1 && all.iter().filter(|it| it.literals.is_some()).count() == 1;
            return Ok(if is_alone { edition.variant(&literals[0]) } else { "Known".to_owned() });
        }
        let branch = option.path.last().copied();
        let target = branch.and_then(|it| it.keyword("$ref")).map(Fragment::resolve).transpose()?;
        let name = match target.and_then(Fragment::definition).or_else(|| title(edition, branch?)) {
            None => peculiarity(option, all)?,
            name => name,
        };
        Ok(name.map_or_else(|| format!("{:?}", option.simple), |it| edition.pascal(&it)))
    }

    fn kind(&self, ty: &Type) -> String {
        let word = match ty {
            Type::Named(index) => match &self.plan.definitions[*index] {
                named if named.wish.strength != Strength::Inline => &named.wish.name,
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
            Type::Integer(_) => "Integer",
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
                own.found().to_value().to_string().replace('-', " minus ")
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
