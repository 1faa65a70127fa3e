//! Calls: objects whose `params` are tied to their `method`.

use super::object::Case;
use super::{Lowering, is_free};
use crate::config::Dispatch;
use crate::error::Result;
use crate::files::{METHODS, SimpleType};
use crate::logic::{
    Alternative, Conjunction, Method, alternatives, methods_of, refuses, tag_words,
};
use crate::names::pascal;
use crate::plan::{Body, Index, NameHint, Priority, Type, Variant};
use agent_contracts_core::graph::{Kind, Member, Prose, Spec, Types};
use std::collections::{BTreeMap, BTreeSet};

impl<'a> Lowering<'a> {
    /// Whether it can have a variant for each method. It cannot if their branches are left to a rule.
    pub(super) fn is_call(&self, Alternative { all, .. }: &Alternative<'a>) -> Result<bool> {
        let Dispatch { tag, content, by, .. } = &self.cx.config.dispatch;
        if all.uses(METHODS.name).count() != 1 || !all.member_names().contains(&&**tag) {
            return Ok(false);
        }
        let options = alternatives(&Conjunction::of(self.cx, &all.member(content))?)?;
        Ok(options.iter().any(|option| option.all.annotation(by).is_some()))
    }

    /// Gives each type of parameters its method, and the type of that method's result. A type or a
    /// method that has two gets none.
    pub(super) fn methods(&mut self) -> Result<()> {
        let Dispatch { by, result, .. } = &self.cx.config.dispatch;
        let used = Vec::from_iter(
            self.cx.accounted.borrow().iter().filter(|_| !self.calls.is_empty()).copied(),
        );
        let mut results = BTreeMap::<_, Vec<_>>::new();
        for schema in used
            .into_iter()
            .filter_map(|it| self.cx.files.value(it).keyword("properties")?.child(result))
        {
            let options = alternatives(&Conjunction::of(self.cx, &[schema])?)?;
            for word in BTreeSet::from_iter(options.iter().filter_map(|it| it.all.annotation(by))) {
                let is_wanted = |option: &mut Alternative<'a>| {
                    option.shared.clear();
                    option.all.annotation(by) == Some(word)
                };
                let hint = NameHint::new(pascal(&format!("{word} {result}")), Priority::Inline);
                let (ty, known) = (
                    self.lower_some(&[schema], hint, is_wanted)?,
                    results.entry(word).or_default(),
                );
                known.extend(ty.filter(|ty| !known.contains(ty)));
            }
        }
        let mut words = BTreeMap::<_, BTreeSet<_>>::new();
        for (word, ty) in &self.calls {
            let ty = if let Type::Nullable(inner) = self.plan.resolve(ty) { inner } else { ty };
            if let Type::Named(index) = *self.plan.resolve(ty) {
                words.entry(index).or_default().insert(word.clone());
            }
        }
        for (index, mut words) in words.into_iter().filter(|(_, words)| words.len() == 1) {
            let word = words.pop_first().unwrap_or_default();
            let reply =
                results.get(&*word).filter(|types| types.len() == 1).map(|types| types[0].clone());
            self.plan.methods.insert(index, (word, reply));
        }
        Ok(())
    }

    /// A variant for each method, and a last one for any other.
    pub(super) fn dispatched(&mut self, call: &Alternative<'a>, index: Index) -> Result<Body> {
        let Dispatch { tag, content, by, .. } = &self.cx.config.dispatch;
        // The variants hold what this rule would.
        let mut call = call.clone();
        for methods in call.all.uses(METHODS.name) {
            let rule = self.cx.subschema(methods)?;
            call.rules.retain(|other| *other != rule);
        }
        let mut methods = Vec::new();
        for method in methods_of(&call.all) {
            methods.extend((!refuses(&call.all, tag, method.word)?).then_some(method));
        }
        let schemas = call.all.member(content);
        let mut options = alternatives(&Conjunction::of(self.cx, &schemas)?)?;
        let words = Vec::from_iter(methods.iter().map(|method| method.word.to_owned()));

        let mut variants = Vec::new();
        for (name, Method { word, needs_content }) in
            self.named_words(words.iter()).into_iter().zip(methods)
        {
            // The check of a `oneOf` goes on the call, so that the parameters keep their own type.
            let mut exclusive = Vec::new();
            let is_wanted = |option: &mut Alternative<'a>| {
                let is_optional = option.simple == SimpleType::Null && !needs_content;
                let is_wanted = option.all.annotation(by).map_or(is_optional, |own| own == word);
                exclusive.extend(option.shared.drain(..).filter(|_| is_wanted));
                is_wanted
            };
            let hint = NameHint {
                parent: Some(index),
                variant: Some(name.clone()),
                ..NameHint::new(pascal(content), Priority::Inline)
            };
            let ty = self.lower_some(&schemas, hint, is_wanted)?.unwrap_or(Type::Never);
            self.calls.push((word.to_owned(), ty.clone()));
            let own = options.iter().find(|option| option.all.annotation(by) == Some(word));
            let branch = own.and_then(|option| option.path.last().copied());
            let prose = Conjunction::of(self.cx, branch.as_slice())?.description();
            let case = Case { tag: Some((tag, word)), content: Some((content, ty, needs_content)) };
            let mut object = self.members(&call, case, index)?;
            if !exclusive.is_empty() {
                let mut graph = self.cx.graph.borrow_mut();
                let rules =
                    graph.add(Spec { rules: exclusive, ..Spec::new(Types::ALL, Kind::Any) });
                object.rules.push(graph.add(Spec::open(vec![Member::new(content, rules, false)])));
            }
            variants.push(Variant { name, prose, content: object });
        }

        let allowed = tag_words(&call.all, tag)?;
        if variants.is_empty() || allowed.is_none_or(|allowed| allowed.len() > words.len()) {
            options.retain(|option| option.all.annotation(by).is_none());
            let content = is_free(&options).then_some((&**content, Type::Any, false));
            let name =
                if variants.iter().any(|it| it.name == "Other") { "AnyOther" } else { "Other" };
            let content = self.members(&call, Case { tag: None, content }, index)?;
            variants.push(Variant { name: name.to_owned(), prose: Prose::default(), content });
        }
        Ok(Body::Tagged(tag.clone(), variants))
    }
}
