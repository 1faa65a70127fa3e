//! From schemas to types. This file picks which sort of type a schema is; its siblings fill it in.

mod choice;
mod list;
mod object;
mod privacy;
mod site;
mod union;

use crate::alternative::{Alternative, Key, are_apart, key};
use crate::config::Rooting;
use crate::conjunction::Conjunction;
use crate::error::{Address, Result};
use crate::flatten::alternatives;
use crate::plan::{Body, Claim, Definition, Id, Object, Plan, SimpleType, Type, Variant, Wish};
use crate::{load::Files, part::Part};
use crate::{names, scalars};
use site::{Site, Subject};
use std::collections::{HashMap, HashSet};

pub fn lower<'a>(files: &'a Files<'a>, module: &str) -> Result<Plan> {
    let config = files.config;
    let mut lowering = Lowering {
        files,
        plan: Plan { module: module.to_owned(), ..Plan::default() },
        known: HashMap::new(),
        open: Vec::new(),
        named: HashSet::new(),
    };
    let main = files
        .get(&config.locate("#"))
        .filter(|it| config.rooting != Rooting::Listed && it.has_only(&[]));
    let lists =
        main.iter().flat_map(|main| ["$defs", "definitions"].map(|it| main.keyword(it))).flatten();
    let definitions = Vec::from_iter(lists.flat_map(|it| it.children()));
    lowering.plan.is_library = !definitions.is_empty();
    definitions.iter().try_for_each(|it| lowering.defined_root(it))?;
    if definitions.is_empty() || config.rooting == Rooting::Named {
        config.roots.iter().try_for_each(|(name, address)| lowering.root(name, address))?;
    }
    lowering.check_all_used()?;
    lowering.plan.warnings.extend(files.warnings.take().into_values());
    Ok(Plan { table: files.table.take(), ..lowering.plan })
}

/// Parts can combine in exponentially many ways, so the work needs an end.
const MOST_TYPES: usize = 10_000;

struct Lowering<'a> {
    files: &'a Files<'a>,
    plan: Plan,
    /// Structs and enums, entered before their members are lowered, so that recursion ends.
    known: HashMap<Key, Id>,
    /// The arrays and maps being lowered, since the nearest struct or enum.
    open: Vec<Key>,
    /// The addresses whose configured name has been used.
    named: HashSet<Address>,
}

impl<'a> Lowering<'a> {
    fn root(&mut self, name: &str, address: &str) -> Result<()> {
        let config = self.files.config;
        let at = config.locate(address);
        let schema = (self.files.get(&at))
            .ok_or_else(|| config.error("roots", name, format!("there is nothing at {at}")))?;
        let wish =
            Wish { name: name.to_owned(), claim: Claim::Inline, parent: None, variant: None };
        let ty = self.lower(std::slice::from_ref(&schema), wish.clone())?.unwrap_or(Type::Never);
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

    /// Gives a definition a name, and makes it a root unless it is an alias.
    fn defined_root(&mut self, schema: &Part<'a>) -> Result<()> {
        let name = names::pascal(&schema.key());
        let wish = Wish { name, claim: Claim::Defined, parent: None, variant: None };
        let schemas = std::slice::from_ref(schema);
        let ty = self.lower(schemas, wish.clone())?.unwrap_or(Type::Never);
        if let Type::Named(id) = *self.plan.resolve(&ty) {
            self.plan.roots.entry(id).or_default();
        }
        let is_its_own = |it: &Definition| {
            it.wish.claim != Claim::Inline && it.origin.schemas == [schema.at.clone()]
        };
        if !self.plan.definitions.iter().any(is_its_own) {
            self.define(Subject::at(&Conjunction::of(self.files, schemas)?, wish), Body::Alias(ty));
        }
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
            ([_], _) if is_free(&options) => {
                let subject = self.subject(&site, &options)?;
                self.alias(subject, Type::Any)
            }
            (_, []) => self.ty(&site, &nulls)?,
            ([], _) => self.ty(&site, &others)?,
            _ => Type::Nullable(self.ty(&site, &others)?.into()),
        }))
    }

    fn ty(&mut self, site: &Site<'a>, options: &[Alternative<'a>]) -> Result<Type> {
        let subject = self.subject(site, options)?;
        if let Some(&id) = self.known.get(&key(options)) {
            // It may have been met first where it has no name, as a part of a wider union.
            let known = &mut self.plan.definitions[id];
            if subject.wish.claim == Claim::Defined && known.wish.claim == Claim::Inline {
                Subject {
                    wish: known.wish,
                    description: known.description,
                    origin: known.origin,
                } = subject;
            }
            return Ok(Type::Named(id));
        }
        let first = &options[0];
        if options.iter().all(|option| option.literals.is_some()) {
            return Ok(Type::Named(self.intern(subject, Body::Choice(choice::choice(options)))));
        }
        if options.iter().any(|option| option.simple.json_type() != first.simple.json_type()) {
            return self.nominal(subject, options, |this, id| this.either(site, options, id));
        }
        if !first.shared.is_empty() || !are_apart(options)? {
            return self.nominal(subject, options, |this, id| this.union(site, options, id));
        }
        match first.simple {
            SimpleType::Object => self.object(subject, options),
            SimpleType::Array => self.list(subject, first),
            _ => Ok(self.scalar(subject, scalars::scalar(&first.all, first.simple)?, options)),
        }
    }

    fn scalar(&mut self, subject: Subject, ty: Type, options: &[Alternative<'a>]) -> Type {
        if options[0].demands.is_empty() {
            return self.alias(subject, ty);
        }
        let wish = Wish {
            name: format!("{}Value", subject.wish.name),
            claim: Claim::Inline,
            ..subject.wish.clone()
        };
        let inner =
            self.alias(Subject { wish, description: None, origin: subject.origin.clone() }, ty);
        let id = self.define(subject, Body::Refined(inner, options[0].demands.clone()));
        self.known.insert(key(options), id);
        Type::Named(id)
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

    /// Makes a struct or an enum that its own members can refer to.
    fn nominal(
        &mut self,
        subject: Subject,
        options: &[Alternative<'a>],
        fill: impl FnOnce(&mut Self, Id) -> Result<Body>,
    ) -> Result<Type> {
        let id = self.define(subject, Body::Struct(Object::default()));
        if id >= MOST_TYPES {
            return Err(self.plan.definitions[id]
                .at()
                .error(format!("this takes more than {MOST_TYPES} types")));
        }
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
        let known = self.plan.definitions.iter().position(same);
        self.plan.shared.extend(known);
        known.unwrap_or_else(|| self.define(subject, body))
    }

    fn define(&mut self, subject: Subject, body: Body) -> Id {
        self.plan.definitions.push(Definition {
            name: String::new(),
            wish: subject.wish,
            summary: None,
            description: subject.description,
            origin: subject.origin,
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
    let is_plain = |option: &Alternative<'_>| {
        option.demands.is_empty() && option.all.constraining(None).is_empty()
    };
    options.len() == SimpleType::ALL.len() - 1 && options.iter().all(is_plain)
}
