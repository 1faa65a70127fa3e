//! From schemas to types. This file picks which sort of type a schema is; its siblings fill it in.

mod leaf;
mod object;
mod privacy;
mod site;

pub use leaf::literals;

use super::alternatives::{Alternative, Key, alternatives, key};
use super::conjunction::Conjunction;
use super::error::{Error, Location, Result};
use super::load::{Files, Schema};
use super::model::{Body, Claim, Definition, Id, Kind, Model, Record, Type, Variant, Wish};
use super::names;
use site::{Site, Subject};
use std::collections::{BTreeMap, BTreeSet};

pub fn lower<'a>(files: &'a Files<'a>) -> Result<Model> {
    let config = files.config;
    let mut lowering = Lowering {
        files,
        model: Model { format: config.format.clone(), ..Model::default() },
        known: BTreeMap::new(),
        open: Vec::new(),
        named: BTreeSet::new(),
    };
    for (name, place) in &config.roots {
        lowering.root(name, place)?;
    }
    lowering.check_all_used()?;
    Ok(lowering.model)
}

struct Lowering<'a> {
    files: &'a Files<'a>,
    model: Model,
    /// Structs and enums, entered before their members are lowered, so that recursion ends.
    known: BTreeMap<Key, Id>,
    /// The arrays and maps being lowered, since the nearest struct or enum.
    open: Vec<Key>,
    /// The places whose configured name has been used.
    named: BTreeSet<Location>,
}

impl<'a> Lowering<'a> {
    fn root(&mut self, name: &str, place: &str) -> Result<()> {
        let config = self.files.config;
        let at = config.locate(place);
        let schema = (self.files.get(&at))
            .ok_or_else(|| config.error("roots", name, format!("there is nothing at {at}")))?;
        let wish =
            Wish { name: name.to_owned(), claim: Claim::Inline, parent: None, variant: None };
        let ty = self.required(std::slice::from_ref(&schema), wish.clone(), &at)?;
        let wish = Wish { claim: Claim::Configured, ..wish };
        match ty {
            Type::Named(id) if self.model.definitions[id].wish.claim != Claim::Configured => {
                self.model.definitions[id].wish = wish;
            }
            _ => {
                self.intern(
                    Subject::at(&Conjunction::of(self.files, &[schema])?, wish),
                    Body::Alias(ty),
                );
            }
        }
        Ok(())
    }

    /// The type of the values that satisfy all of `schemas`, or `None` if no value does.
    fn lower(&mut self, schemas: &[Schema<'a>], wish: Wish) -> Result<Option<Type>> {
        let all = Conjunction::of(self.files, schemas)?;
        self.warn_of_prose_rules(&all);
        let options = alternatives(&all)?;
        self.check_rules_apply(&options)?;
        let site = Site::new(schemas, all, &options, wish);
        let (nulls, others): (Vec<_>, Vec<_>) =
            options.iter().cloned().partition(|option| option.kind == Kind::Null);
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

    fn required(&mut self, schemas: &[Schema<'a>], wish: Wish, at: &Location) -> Result<Type> {
        self.lower(schemas, wish)?.ok_or_else(|| at.error("no value is valid here"))
    }

    fn ty(&mut self, site: &Site<'a>, options: &[Alternative<'a>]) -> Result<Type> {
        let subject = self.subject(site, options)?;
        if let Some(&id) = self.known.get(&key(options)) {
            return Ok(Type::Named(id));
        }
        let first = &options[0];
        if options.iter().all(|option| option.literals.is_some()) {
            return Ok(Type::Named(self.intern(subject, Body::Choice(leaf::choice(options)?))));
        }
        if options.iter().any(|option| option.kind.json_type() != first.kind.json_type()) {
            return self.nominal(subject, options, |this, id| this.either(site, options, id));
        }
        match (first.kind, options) {
            (Kind::Object, _) => self.object(subject, options),
            (_, [_, again, ..]) => Err(overlap(again)),
            (Kind::Array, _) => self.list(subject, first),
            _ => Ok(self.alias(subject, leaf::scalar(&first.all, first.kind)?)),
        }
    }

    fn either(&mut self, site: &Site<'a>, options: &[Alternative<'a>], id: Id) -> Result<Body> {
        let mut variants: Vec<Variant<(Kind, Type)>> = Vec::new();
        for kind in options.iter().map(|option| option.kind) {
            if variants.iter().any(|it| it.content.0.json_type() == kind.json_type()) {
                continue;
            }
            let same_type = |option: &&Alternative<'_>| option.kind.json_type() == kind.json_type();
            let group: Vec<_> = options.iter().filter(same_type).cloned().collect();
            let owner = &self.model.definitions[id].wish.name;
            let branch = site.branch(format!("{owner}{kind:?}"));
            variants.push(Variant {
                name: format!("{kind:?}"),
                description: None,
                content: (kind, self.ty(&branch, &group)?),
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
        schemas: &[Schema<'a>],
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
        let id = self.define(subject, Body::Struct(Record::default()));
        self.known.insert(key(options), id);
        let open = std::mem::take(&mut self.open);
        self.model.definitions[id].body = fill(self, id)?;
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
        (self.model.definitions.iter().position(same)).unwrap_or_else(|| self.define(subject, body))
    }

    fn define(&mut self, subject: Subject, body: Body) -> Id {
        self.model.definitions.push(Definition {
            name: String::new(),
            wish: subject.wish,
            summary: None,
            description: subject.description,
            source: subject.source,
            body,
        });
        self.model.definitions.len() - 1
    }

    fn warn_of_prose_rules(&mut self, all: &Conjunction<'_>) {
        for description in all.uses("description") {
            if description.value.as_str().is_some_and(|text| text.contains("MUST")) {
                let warning = "this states a MUST, and no hand-written rule enforces it";
                self.model.warnings.insert(description.at.error(warning));
            }
        }
    }

    /// A rule only ever sees objects, so it cannot stand in for a keyword that limits other values.
    fn check_rules_apply(&self, options: &[Alternative<'_>]) -> Result<()> {
        let others = options.iter().filter(|option| option.kind != Kind::Object);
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
        for (name, rule) in &config.rules {
            let has_it = |record: &&Record| record.rules.iter().any(|it| it.0 == *name);
            let types =
                self.model.definitions.iter().filter(|it| it.body.records().iter().any(has_it));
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
    options.len() == Kind::ALL.len() - 1 && options.iter().all(is_plain)
}

fn overlap(option: &Alternative<'_>) -> Error {
    option.source.as_ref().unwrap_or(&option.all.parts[0].at).error(
        "a union is supported only if its branches differ in JSON type, in their `const` or `enum` \
         values, or in the string value of one required member",
    )
}
