//! From schemas to types. This file picks which sort of type a schema is; its siblings fill it in.

mod choice;
mod object;
mod privacy;
mod site;

use crate::alternatives::{Alternative, Key, alternatives, key, overlap};
use crate::conjunction::Conjunction;
use crate::error::{Address, Result};
use crate::plan::{Body, Claim, Definition, Id, Object, Plan, SimpleType, Type, Variant, Wish};
use crate::{load::Files, part::Part};
use crate::{names, scalars};
use site::{Site, Subject};
use std::collections::{BTreeMap, BTreeSet};

pub fn lower<'a>(files: &'a Files<'a>, module: &str) -> Result<Plan> {
    let config = files.config;
    let mut lowering = Lowering {
        files,
        plan: Plan { module: module.to_owned(), ..Plan::default() },
        known: BTreeMap::new(),
        open: Vec::new(),
        named: BTreeSet::new(),
    };
    for (name, address) in &config.roots {
        lowering.root(name, address)?;
    }
    lowering.check_all_used()?;
    Ok(lowering.plan)
}

struct Lowering<'a> {
    files: &'a Files<'a>,
    plan: Plan,
    /// Structs and enums, entered before their members are lowered, so that recursion ends.
    known: BTreeMap<Key, Id>,
    /// The arrays and maps being lowered, since the nearest struct or enum.
    open: Vec<Key>,
    /// The addresses whose configured name has been used.
    named: BTreeSet<Address>,
}

impl<'a> Lowering<'a> {
    fn root(&mut self, name: &str, address: &str) -> Result<()> {
        let config = self.files.config;
        let at = config.locate(address);
        let schema = (self.files.get(&at))
            .ok_or_else(|| config.error("roots", name, format!("there is nothing at {at}")))?;
        let wish =
            Wish { name: name.to_owned(), claim: Claim::Inline, parent: None, variant: None };
        let ty = self.required(std::slice::from_ref(&schema), wish.clone(), &at)?;
        let wish = Wish { claim: Claim::Configured, ..wish };
        let subject = Subject::at(&Conjunction::of(self.files, &[schema])?, wish);
        let id = match *self.plan.resolve(&ty) {
            Type::Named(id) if self.plan.definitions[id].wish.claim != Claim::Configured => {
                self.plan.definitions[id].wish = subject.wish;
                id
            }
            Type::Named(id) => {
                self.intern(subject, Body::Alias(ty));
                id
            }
            _ => {
                let namesakes = self.plan.definitions.iter_mut().map(|it| &mut it.wish);
                for inner in namesakes.filter(|it| it.name == name && it.claim != Claim::Configured)
                {
                    inner.name += "Value";
                }
                self.define(subject, Body::Wrapper(ty))
            }
        };
        *self.plan.roots.entry(id).or_default() |= config.lints.contains(name);
        Ok(())
    }

    /// The type of the values that satisfy all of `schemas`, or `None` if no value does.
    fn lower(&mut self, schemas: &[Part<'a>], wish: Wish) -> Result<Option<Type>> {
        let all = Conjunction::of(self.files, schemas)?;
        self.warn_of_prose_rules(&all);
        let options = alternatives(&all)?;
        self.check_rules_apply(&options)?;
        let site = Site::new(schemas, all, &options, wish);
        let (nulls, others): (Vec<_>, Vec<_>) =
            options.iter().cloned().partition(|option| option.simple == SimpleType::Null);
        Ok(Some(match (&nulls[..], &others[..]) {
            ([], []) => return Ok(None),
            ([_, again, ..], _) => return Err(overlap(again)),
            ([_], _) if is_free(&options) => {
                let subject = self.subject(&site, &options)?;
                self.alias(subject, Type::Any)
            }
            (_, []) => self.ty(&site, &nulls)?,
            ([], _) => self.ty(&site, &others)?,
            _ => Type::Nullable(self.ty(&site, &others)?.into()),
        }))
    }

    fn required(&mut self, schemas: &[Part<'a>], wish: Wish, at: &Address) -> Result<Type> {
        self.lower(schemas, wish)?.ok_or_else(|| at.error("no value is valid here"))
    }

    fn ty(&mut self, site: &Site<'a>, options: &[Alternative<'a>]) -> Result<Type> {
        let subject = self.subject(site, options)?;
        if let Some(&id) = self.known.get(&key(options)) {
            return Ok(Type::Named(id));
        }
        let first = &options[0];
        if options.iter().all(|option| option.literals.is_some()) {
            return Ok(Type::Named(self.intern(subject, Body::Choice(choice::choice(options)?))));
        }
        if options.iter().any(|option| option.simple.json_type() != first.simple.json_type()) {
            return self.nominal(subject, options, |this, id| this.either(site, options, id));
        }
        match (first.simple, options) {
            (SimpleType::Object, _) => self.object(subject, options),
            (_, [_, again, ..]) => Err(overlap(again)),
            (SimpleType::Array, _) => self.list(subject, first),
            _ => Ok(self.alias(subject, scalars::scalar(&first.all, first.simple)?)),
        }
    }

    fn either(&mut self, site: &Site<'a>, options: &[Alternative<'a>], id: Id) -> Result<Body> {
        let mut variants: Vec<Variant<(SimpleType, Type)>> = Vec::new();
        for simple in options.iter().map(|option| option.simple) {
            if variants.iter().any(|it| it.content.0.json_type() == simple.json_type()) {
                continue;
            }
            let same_type =
                |option: &&Alternative<'_>| option.simple.json_type() == simple.json_type();
            let group: Vec<_> = options.iter().filter(same_type).cloned().collect();
            let owner = &self.plan.definitions[id].wish.name;
            let branch = site.branch(format!("{owner}{simple:?}"));
            variants.push(Variant {
                name: format!("{simple:?}"),
                description: None,
                content: (simple, self.ty(&branch, &group)?),
            });
        }
        Ok(Body::Either(variants))
    }

    fn list(&mut self, subject: Subject, list: &Alternative<'a>) -> Result<Type> {
        let items: Vec<_> = list.all.uses("items").collect();
        let Some(item) = self.contents(&subject, list, &items)? else {
            return Err(items[0].at.error("no item is valid here; write `maxItems: 0` instead"));
        };
        let ty = Type::List {
            item: item.into(),
            len: list.all.count("minItems", "maxItems")?,
            unique: list.all.uses("uniqueItems").any(|unique| *unique.value == true),
        };
        Ok(self.alias(subject, ty))
    }

    /// The type of an array's items, or of a map's values.
    fn contents(
        &mut self,
        subject: &Subject,
        container: &Alternative<'a>,
        schemas: &[Part<'a>],
    ) -> Result<Option<Type>> {
        let key = key(std::slice::from_ref(container));
        if self.open.contains(&key)
            && let Some(schema) = schemas.first()
        {
            return Err(schema.at.error(
                "an array or a map that holds itself is supported only through an object or a union",
            ));
        }
        self.open.push(key);
        let wish = Wish {
            name: names::singular(&subject.wish.name),
            claim: Claim::Inline,
            ..subject.wish.clone()
        };
        let ty = self.lower(schemas, wish);
        self.open.pop();
        ty
    }

    /// Makes a struct or an enum that its own members can refer to.
    fn nominal(
        &mut self,
        subject: Subject,
        options: &[Alternative<'a>],
        fill: impl FnOnce(&mut Self, Id) -> Result<Body>,
    ) -> Result<Type> {
        let id = self.define(subject, Body::Struct(Object::default()));
        self.known.insert(key(options), id);
        let open = std::mem::take(&mut self.open);
        self.plan.definitions[id].body = fill(self, id)?;
        self.open = open;
        Ok(Type::Named(id))
    }

    /// Gives a type a name if the schema does, or if users could not write it without one.
    fn alias(&mut self, subject: Subject, ty: Type) -> Type {
        if subject.wish.claim == Claim::Inline && !ty.needs_marker() {
            return ty;
        }
        Type::Named(self.intern(subject, Body::Alias(ty)))
    }

    /// Schemas repeat small things, such as a pattern in each variant. Those become one type.
    fn intern(&mut self, subject: Subject, body: Body) -> Id {
        let same = |it: &Definition| it.wish.name == subject.wish.name && it.body == body;
        (self.plan.definitions.iter().position(same)).unwrap_or_else(|| self.define(subject, body))
    }

    fn define(&mut self, subject: Subject, body: Body) -> Id {
        self.plan.definitions.push(Definition {
            name: String::new(),
            wish: subject.wish,
            summary: None,
            description: subject.description,
            source: subject.source,
            body,
        });
        self.plan.definitions.len() - 1
    }

    fn warn_of_prose_rules(&mut self, all: &Conjunction<'_>) {
        for description in all.uses("description") {
            if description.value.as_str().is_some_and(|text| text.contains("MUST")) {
                let warning = "this states a MUST, and no hand-written rule enforces it";
                self.plan.warnings.insert(description.at.error(warning));
            }
        }
    }

    /// A rule only ever sees objects, so it cannot stand in for a keyword that limits other values.
    fn check_rules_apply(&self, options: &[Alternative<'_>]) -> Result<()> {
        let others = options.iter().filter(|option| option.simple != SimpleType::Object);
        let mut parts = others.flat_map(|option| &option.all.parts);
        match parts.find(|part| self.files.config.has_rule_at(&part.at)) {
            Some(part) => {
                Err(part.at.error("a hand-written rule needs `\"type\": \"object\"` here"))
            }
            None => Ok(()),
        }
    }

    /// An entry that no longer matches anything means that the schema has moved on without it.
    fn check_all_used(&self) -> Result<()> {
        let config = self.files.config;
        for (name, places) in &config.types {
            if let Some(place) = places.iter().find(|it| !self.named.contains(&config.locate(it))) {
                return Err(config.error("types", name, format!("no type comes from {place}")));
            }
        }
        if let Some(name) = config.lints.iter().find(|name| !config.roots.contains_key(*name)) {
            return Err(Address::file(&config.file)
                .join("lints")
                .error(format!("`{name}` is no root")));
        }
        for (name, rule) in &config.rules {
            let has_it = |object: &&Object| object.rules.iter().any(|it| it.0 == *name);
            let types =
                self.plan.definitions.iter().filter(|it| it.body.objects().iter().any(has_it));
            let count = types.count();
            if count != 1 {
                let message =
                    format!("a rule is for one type, and {count} come from {}", rule.object);
                return Err(config.error("rules", name, message));
            }
        }
        Ok(())
    }
}

/// Whether these are all the JSON types, with nothing said about any.
fn is_free(options: &[Alternative<'_>]) -> bool {
    let is_plain = |option: &Alternative<'_>| option.all.constraining().is_empty();
    options.len() == SimpleType::ALL.len() - 1 && options.iter().all(is_plain)
}
