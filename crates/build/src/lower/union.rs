//! Enums whose variants overlap.

use super::Lowering;
use super::site::{Site, Subject};
use crate::alternative::Alternative;
use crate::conjunction::Conjunction;
use crate::error::Result;
use crate::names::{self, pascal};
use crate::part::Part;
use crate::plan::{Body, Claim, Id, Origin, SimpleType, Type, Variant, Wish};
use crate::scalars;

impl<'a> Lowering<'a> {
    /// A variant for each branch, and a first one for the constants of them all.
    pub(super) fn union(
        &mut self,
        site: &Site<'a>,
        options: &[Alternative<'a>],
        id: Id,
    ) -> Result<Body> {
        let alone = options.iter().map(|it| Alternative { shared: Vec::new(), ..it.clone() });
        let (constants, others): (Vec<_>, Vec<_>) = alone.partition(|it| it.literals.is_some());
        let branches = others.chunk_by(|one, next| one.path == next.path);
        let groups = Vec::from_iter(
            Some(&constants[..]).filter(|it| !it.is_empty()).into_iter().chain(branches),
        );
        let labels = groups.iter().map(|group| self.label(&group[0], options));
        let mut variants = Vec::new();
        for (name, group) in
            names::shortened(&labels.collect::<Result<Vec<_>>>()?).into_iter().zip(groups)
        {
            let branch = self.branch(&group[0]).filter(|_| group[0].literals.is_none());
            let description = Conjunction::of(self.files, branch.as_slice())?.description();
            let site =
                site.variant(format!("{}{name}", self.plan.definitions[id].wish.name), group);
            variants.push(Variant { name, description, content: self.ty(&site, group)? });
        }
        Ok(Body::Union(variants, options[0].shared.clone()))
    }

    /// One type for the values of places that differ: a tuple's items, or members by their names.
    /// A rule then keeps each in its place. `None` if no place has a value.
    pub(super) fn mixture(&mut self, places: &[Vec<Part<'a>>], wish: Wish) -> Result<Option<Type>> {
        let mut variants: Vec<Variant<Type>> = Vec::new();
        for (index, schemas) in places.iter().enumerate() {
            let says_something = |it: &&Vec<Part<'a>>| it.iter().all(|part| *part.value != false);
            let number =
                (places.iter().filter(says_something).count() > 1).then(|| (index + 1).to_string());
            let own =
                Wish { name: wish.name.clone() + &number.unwrap_or_default(), ..wish.clone() };
            if let Some(ty) =
                self.lower(schemas, own)?.filter(|ty| variants.iter().all(|it| it.content != *ty))
            {
                variants.push(Variant { name: self.kind(&ty), description: None, content: ty });
            }
        }
        if variants.len() < 2 {
            return Ok(variants.pop().map(|it| it.content));
        }
        variants.sort_by_key(|it| *self.plan.resolve(&it.content) == Type::Any);
        let any_of =
            places.iter().map(|schemas| schemas.iter().map(|it| it.at.clone()).collect()).collect();
        let subject =
            Subject { wish, description: None, origin: Origin { any_of, ..Origin::default() } };
        Ok(Some(Type::Named(self.define(subject, Body::Union(variants, Vec::new())))))
    }

    /// A branch is named after what it refers to, or its title, or what sets it apart.
    fn label(&self, option: &Alternative<'a>, all: &[Alternative<'a>]) -> Result<String> {
        if let Some(literals) = &option.literals {
            let is_alone =
                literals.len() == 1 && all.iter().filter(|it| it.literals.is_some()).count() == 1;
            return Ok(if is_alone { names::variant(&literals[0]) } else { "Known".to_owned() });
        }
        let branch = self.branch(option);
        let reference = branch.as_ref().and_then(|it| it.keyword("$ref"));
        let target = reference.map(|it| self.files.resolve(&it)).transpose()?;
        let title = || {
            Some(branch?.keyword("title")?.value.as_str()?.to_owned()).filter(|it| it.len() < 40)
        };
        let name = match target.and_then(|it| it.definition()).or_else(title) {
            None if option.simple == SimpleType::Object => peculiarity(option, all)?,
            None if option.simple == SimpleType::String => {
                scalars::format(&option.all)?.map(|it| it.keyword().to_owned())
            }
            name => name,
        };
        Ok(name.map_or_else(|| format!("{:?}", option.simple), |it| pascal(&it)))
    }

    fn branch(&self, option: &Alternative<'a>) -> Option<Part<'a>> {
        self.files.get(option.path.last()?)
    }

    fn kind(&self, ty: &Type) -> String {
        let word = match ty {
            Type::Named(id) => match &self.plan.definitions[*id] {
                named if named.wish.claim != Claim::Inline => &named.wish.name,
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
            Type::List { .. } => "Array",
            Type::Map(_) => "Object",
        };
        word.to_owned()
    }
}

/// A constant that only this object has, or else the members that not all require, or declare.
fn peculiarity(option: &Alternative<'_>, all: &[Alternative<'_>]) -> Result<Option<String>> {
    let names = option.all.member_names();
    for name in &names {
        let constant = |it: &Alternative<'_>| {
            let member = Conjunction::of(it.all.files, &it.all.member(name))?;
            let lists =
                SimpleType::ALL.map(|simple| scalars::literals(&member, simple).ok().flatten());
            let is_listed = member.uses("const").chain(member.uses("enum")).next().is_some();
            let mut literals =
                Vec::from_iter(lists.into_iter().flatten().flatten().filter(|_| is_listed));
            literals.dedup();
            Ok(Some(literals).filter(|it| it.len() == 1).and_then(|mut it| it.pop()))
        };
        let constants = all.iter().map(constant).collect::<Result<Vec<_>>>()?;
        if let Some(own) = constant(option)?
            .filter(|own| constants.iter().flatten().filter(|it| *it == own).count() == 1)
        {
            let prefix = if own.found().as_text().is_some() { "" } else { name };
            return Ok(Some(format!(
                "{prefix} {}",
                own.to_value().to_string().replace('-', " minus ")
            )));
        }
    }
    let required = names
        .iter()
        .filter(|it| option.all.requires(it) && !all.iter().all(|other| other.all.requires(it)));
    let declared =
        names.iter().filter(|it| !all.iter().all(|other| other.all.member_names().contains(it)));
    let telling =
        [Vec::from_iter(required.take(2).cloned()), Vec::from_iter(declared.take(1).cloned())];
    Ok(telling.into_iter().find(|it| !it.is_empty()).map(|it| format!("with {}", it.join(" and "))))
}
