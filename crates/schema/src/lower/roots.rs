//! The types that are whole documents, from which all others are reached.

use super::Lowering;
use super::site::Subject;
use crate::config::Rooting;
use crate::error::{Error, Result, WarningKind};
use crate::files::Fragment;
use crate::logic::Conjunction;
use crate::names::pascal;
use crate::plan::{Body, Definition, NameHint, Object, Priority, Type};

impl<'a> Lowering<'a> {
    pub(super) fn roots(&mut self, bodies: &[(&str, Fragment<'a>)]) -> Result<()> {
        let config = self.cx.config;
        let main = self.cx.locate("#").filter(|_| config.rooting != Rooting::Listed);
        let definitions = main.map(Fragment::library).unwrap_or_default();
        definitions.iter().try_for_each(|it| self.defined_root(*it, None))?;
        let (components, shared) = (self.plan.definitions.len(), self.plan.shared.clone());
        bodies.iter().try_for_each(|(name, schema)| self.defined_root(*schema, Some(name)))?;
        self.plan.shared.retain(|index| *index >= components || shared.contains(index));
        self.plan.by_paths = self.plan.definitions.len() - components;
        let is_empty = definitions.is_empty() && bodies.is_empty();
        if let Some(api) =
            main.filter(|it| is_empty && !config.is_loaded && it.is_openapi_document())
        {
            let untyped = self.cx.take_warnings().into_iter().next();
            let nothing = || {
                api.error("this has no named schema and no JSON body, so there is no type to make")
            };
            return Err(untyped
                .map_or_else(nothing, |it| Error::new(it.file(), it.pointer(), it.message())));
        } else if is_empty || config.rooting == Rooting::Named {
            config.roots.iter().try_for_each(|(name, address)| self.root(name, address))?;
        }
        if !config.is_loaded {
            self.methods()?;
        }
        for (index, definition) in self.plan.definitions.iter().enumerate() {
            if definition.hint.priority != Priority::Inline
                && !matches!(definition.body, Body::Alias(_))
            {
                self.plan.roots.entry(index).or_default();
            }
        }
        if config.is_loaded { Ok(()) } else { self.check_all_used() }
    }

    fn root(&mut self, name: &str, address: &str) -> Result<()> {
        let config = self.cx.config;
        let nothing = || match config.rooting {
            Rooting::Listed if config.is_read => {
                config.error("roots", name, format!("there is nothing at {}", config.show(address)))
            }
            _ => Error::new(
                config.locate(address).0,
                config.locate(address).1,
                "there is nothing here",
            ),
        };
        let schema = self.cx.locate(address).ok_or_else(nothing)?;
        schema.whole_document()?;
        let ty =
            self.lower(&[schema], NameHint::new(name, Priority::Inline))?.unwrap_or(Type::Never);
        let all = Conjunction::of(self.cx, &[schema])?;
        let subject = Subject::at(&all, NameHint::new(name, Priority::Configured));
        let undeclared = self.marks.undeclared(schema)?;
        let says = |keyword| all.uses(keyword).next().is_some();
        let is_blank = *self.plan.resolve(&ty) == Type::Map(Type::Any.into())
            && (says("properties") || !says("additionalProperties"));
        let index = match *self.plan.resolve(&ty) {
            Type::Named(index)
                if self.plan.definitions[index].hint.priority != Priority::Configured =>
            {
                self.plan.definitions[index].hint = subject.hint;
                index
            }
            Type::Named(index) => {
                self.intern(subject, Body::Alias(ty));
                index
            }
            _ => {
                let hints = self.plan.definitions.iter_mut().map(|it| &mut it.hint);
                hints
                    .filter(|it| it.name == name && it.priority != Priority::Configured)
                    .for_each(|it| it.name += "Value");
                self.define(subject, Body::Wrapper(ty))
            }
        };
        let definition = &mut self.plan.definitions[index];
        (definition.undeclared, definition.is_blank) = (undeclared, is_blank);
        let examples = schema.examples_of_message().into_iter().map(Fragment::json);
        definition.prose.notes.examples.splice(..0, examples);
        self.plan.whole.insert(name.to_owned(), index);
        *self.plan.roots.entry(index).or_default() |= config.lints.contains(name);
        Ok(())
    }

    /// Gives a definition its own name, or a body the one that is given, and makes it a root unless
    /// it is an alias.
    fn defined_root(&mut self, schema: Fragment<'a>, name: Option<&str>) -> Result<()> {
        let hint = NameHint::new(pascal(name.unwrap_or(schema.key())), Priority::Defined);
        let ty = self.lower(&[schema], hint.clone())?.unwrap_or(Type::Never);
        if let Type::Named(index) = *self.plan.resolve(&ty) {
            self.plan.roots.entry(index).or_default();
        }
        let is_its_own = |it: &Definition| {
            it.hint.priority != Priority::Inline
                && it.origin.schemas == [schema.at]
                && (name.is_none() || it.hint.name == hint.name)
        };
        if !self.plan.definitions.iter().rev().any(is_its_own) {
            self.define(Subject::at(&Conjunction::of(self.cx, &[schema])?, hint), Body::Alias(ty));
        }
        Ok(())
    }

    /// An entry that no longer matches anything means that the schema has moved on without it.
    fn check_all_used(&self) -> Result<()> {
        let config = self.cx.config;
        let is_used =
            |place: &str| self.cx.locate(place).is_some_and(|it| self.named.contains(&it.at.index));
        for (name, places) in &config.types {
            for place in places.iter().filter(|place| !is_used(place)) {
                let error = config.error("types", name, format!("no type comes from {place}"));
                self.cx.files.find(&config.locate(place)).ok_or_else(|| error.clone())?;
                self.cx.warn(error.of_kind(WarningKind::UnusedSetting));
            }
        }
        if let Some(name) = config.lints.iter().find(|name| !config.roots.contains_key(*name)) {
            return Err(Error::new(&config.file, "/lints", format!("`{name}` is no root")));
        }
        for (name, rule) in &config.rules {
            let has_it = |object: &&Object| object.hand_rules.iter().any(|it| it.0 == *name);
            let count = self
                .plan
                .definitions
                .iter()
                .filter(|it| it.body.objects().iter().any(has_it))
                .count();
            if count != 1 {
                let message =
                    format!("a rule is for one type, and {count} come from {}", rule.object);
                return Err(config.error("rules", name, message));
            }
        }
        Ok(())
    }
}
