//! Objects whose content is tied to a method by an annotation, which `format.json` names.

use super::object::Case;
use super::{Lowering, is_free};
use crate::error::Result;
use crate::files::{Fragment, SimpleType};
use crate::logic::{Alternative, Conjunction, alternatives, refuses};
use crate::plan::{Body, Index, Strength, Type, Variant, Wish};
use agent_contracts_core::__graph::Prose;

/// Each word of the tag, with the alternatives of the content that have it.
pub type Methods<'a> = Vec<(String, Vec<Alternative<'a>>)>;

impl<'a> Lowering<'a> {
    /// `None` unless the object has both members, and its content has a branch with a word.
    pub(super) fn methods(&self, object: &Alternative<'a>) -> Result<Option<Methods<'a>>> {
        let has = |name: &str| object.all.member_names().contains(&name);
        let Some(dispatch) =
            self.cx.config.dispatch.as_ref().filter(|it| has(&it.tag) && has(&it.content))
        else {
            return Ok(None);
        };
        let mut methods = Methods::new();
        for option in
            alternatives(&Conjunction::of(self.cx, &object.all.member(&dispatch.content))?)?
        {
            let Some(word) = word(&option, &dispatch.by) else { continue };
            match methods.iter_mut().find(|it| it.0 == word) {
                Some((_, options)) => options.push(option),
                None if refuses(&object.all, &dispatch.tag, word)? => {}
                None => methods.push((word.to_owned(), vec![option])),
            }
        }
        Ok(Some(methods).filter(|it| !it.is_empty() && dispatch.tag != dispatch.content))
    }

    /// A variant for each method, and a last one for any other.
    pub(super) fn dispatched(
        &mut self,
        object: &Alternative<'a>,
        methods: Methods<'a>,
        index: Index,
    ) -> Result<Body> {
        let dispatch = self.cx.config.dispatch.as_ref().expect("it gave the methods");
        let schemas = object.all.member(&dispatch.content);
        let content = self.plan.edition.pascal(&dispatch.content);
        let wish = |variant: &str| Wish {
            parent: Some(index),
            variant: Some(variant.to_owned()),
            ..Wish::new(&content, Strength::Inline)
        };
        let mut variants = Vec::new();
        for (name, (own, options)) in
            self.named_words(methods.iter().map(|it| &it.0)).into_iter().zip(&methods)
        {
            // JSON-RPC lets a call leave out parameters that it has no need of.
            let is_needed = options.iter().all(|it| it.all.required().next().is_some());
            let is_wanted = |it: &Alternative<'a>| match word(it, &dispatch.by) {
                Some(word) => word == own,
                None => it.simple == SimpleType::Null && !is_needed,
            };
            let ty = self.lower_some(&schemas, wish(&name), is_wanted)?.unwrap_or(Type::Never);
            let case = Case {
                tag: Some((&dispatch.tag, own)),
                content: Some((&dispatch.content, ty, is_needed)),
            };
            let prose =
                Conjunction::of(self.cx, options[0].path.last().copied().as_slice())?.description();
            variants.push(Variant { name, prose, content: self.members(object, case, index)? });
        }
        let mut rest = alternatives(&Conjunction::of(self.cx, &schemas)?)?;
        rest.retain(|it| word(it, &dispatch.by).is_none());
        let content = is_free(&rest).then_some((&*dispatch.content, Type::Any, false));
        let name = if variants.iter().any(|it| it.name == "Other") { "AnyOther" } else { "Other" };
        let content = self.members(object, Case { tag: None, content }, index)?;
        variants.push(Variant { name: name.to_owned(), prose: Prose::default(), content });
        Ok(Body::Tagged(dispatch.tag.clone(), variants))
    }
}

fn word<'a>(option: &Alternative<'a>, keyword: &str) -> Option<&'a str> {
    option.all.parts.iter().find_map(|part| part.child(keyword).and_then(Fragment::as_str))
}
