//! Objects: structs, maps and tagged enums.

use super::Lowering;
use super::site::Subject;
use crate::error::Result;
use crate::files::Fragment;
use crate::logic::{Alternative, Conjunction, tagging};
use crate::names::{pascal, told_apart, variants};
use crate::plan::{
    Body, Index, LargeDefault, Member, NameHint, Object, Priority, Tag, Type, Variant,
};
use agent_contracts_core::graph::{Count, Literal};
use agent_contracts_core::json::Found;
use std::collections::HashSet;

/// What sets one variant's members apart from those that its alternative gives it.
#[derive(Default)]
pub struct Case<'c> {
    /// The name of the tag, and its word.
    pub tag: Option<(&'c str, &'c str)>,
    /// A member whose type is settled already, and whether it must be there.
    pub content: Option<(&'c str, Type, bool)>,
}

impl<'a> Lowering<'a> {
    pub(super) fn object(&mut self, subject: Subject, options: &[Alternative<'a>]) -> Result<Type> {
        let [only @ Alternative { tag: None, all, .. }] = options else {
            return match tagging(options)? {
                Some(_) => self
                    .nominal(subject, options, |this, index| this.tagged(options, |_| None, index)),
                None => Ok(self.alias(subject, Type::Never)),
            };
        };
        if self.is_call(only)? {
            return self.nominal(subject, options, |this, index| this.dispatched(only, index));
        }
        let is_map = all.member_names().is_empty()
            && member_count(all) == Count::ANY
            && self.hand_rules(all).is_empty()
            && only.rules.is_empty()
            && !all.is_tolerant()
            && !self.holds_itself(only);
        if is_map && let Some(value) = self.contents(&subject.hint, only, &all.undeclared())? {
            return Ok(self.alias_unless_known(subject, only, Type::Map(value.into())));
        }
        self.nominal(subject, options, |this, index| {
            this.members(only, Case::default(), index).map(Body::Struct)
        })
    }

    /// A variant for each word. It holds the type that `held` gives for its place, if any.
    pub(super) fn tagged(
        &mut self,
        options: &[Alternative<'a>],
        held: impl Fn(usize) -> Option<Fragment<'a>>,
        index: Index,
    ) -> Result<Body> {
        let (tag, cases) = tagging(options)?.unwrap_or_default();
        let names = self.named_words(cases.iter().map(|(word, _)| word));
        let mut variants = Vec::new();
        for (at, (name, (word, option))) in names.into_iter().zip(cases).enumerate() {
            // What all the alternatives share describes the enum, and not one variant.
            let mut own = option.all.clone();
            own.parts.retain(|part| !options.iter().all(|it| it.all.contains(part.at)));
            let content = match held(at) {
                Some(schema) => Object {
                    held: Some(self.held_type(schema, NameHint::of_variant(&name, index))?.into()),
                    tag: Some(Tag { name: tag.clone(), word, position: 0, private: false }),
                    ..Object::default()
                },
                None => {
                    self.members(option, Case { tag: Some((&tag, &word)), content: None }, index)?
                }
            };
            variants.push(Variant { name, prose: own.description(), content });
        }
        variants.extend(self.unknown_case(options, &tag, &variants, index)?);
        Ok(Body::Tagged(tag, variants))
    }

    /// A variant's name for each word of a tag.
    pub(super) fn named_words<'w>(&self, words: impl Iterator<Item = &'w String>) -> Vec<String> {
        told_apart(&Vec::from_iter(words.map(|it| variants(&Literal::String(it.clone())))))
    }

    pub(super) fn members(
        &mut self,
        Alternative { all, rules, twins, .. }: &Alternative<'a>,
        Case { tag, mut content }: Case<'_>,
        index: Index,
    ) -> Result<Object> {
        self.warn_of_prose_rules(all);
        let variant = tag.map(|(_, word)| pascal(word));
        let hint = |name: &str| NameHint {
            parent: Some(index),
            variant: variant.clone(),
            ..NameHint::new(pascal(name), Priority::Inline)
        };
        let is_tolerant = all.is_tolerant();
        let extra = if is_tolerant {
            Some(Type::Any)
        } else {
            self.mixture(&all.undeclared(), hint("ExtraValue"))?
        };
        let mut object = Object {
            extra: extra.map(|value| (String::new(), Type::Map(value.into()))),
            is_tolerant,
            count: member_count(all),
            rules: rules.clone(),
            hand_rules: self.hand_rules(all),
            ..Object::default()
        };
        object.is_extra_private = object.extra.is_some() && self.marks.hides_extra(all);
        let required = HashSet::<_>::from_iter(all.required());
        for name in field_names(all)? {
            if let Some((_, word)) = tag.filter(|(tag, _)| *tag == name) {
                object.tag = Some(Tag {
                    private: self.marks.is_tag_private(all, name)?,
                    name: name.to_owned(),
                    word: word.to_owned(),
                    position: object.members.len(),
                });
                continue;
            }
            let (ty, is_required) = match content.take_if(|it| it.0 == name) {
                Some((_, ty, is_needed)) => (Some(ty), is_needed || required.contains(name)),
                None => (self.lower(&all.member(name), hint(name))?, required.contains(name)),
            };
            match ty.or(is_required.then_some(Type::Never)) {
                Some(ty) => object.members.push(self.member(all, name, ty, is_required)?),
                None if object.extra.is_some() => {
                    object.rules.push(self.cx.forbidden(all.parts[0], name))
                }
                // A closed object forbids a member just by not having it.
                None => {}
            }
        }
        if !twins.is_empty() {
            // The branches need not agree on them.
            object.members.iter_mut().for_each(|it| (it.default, it.large_default) = (None, None));
        }
        Ok(object)
    }

    pub(super) fn member(
        &mut self,
        object: &Conjunction<'a>,
        name: &str,
        ty: Type,
        required: bool,
    ) -> Result<Member> {
        let all = Conjunction::of(self.cx, &object.member(name))?;
        let is_maybe = !required && matches!(ty, Type::Nullable(_));
        let is_said =
            |default: &Fragment<'_>| !(required || is_maybe && default.found() == Found::Null);
        let written = all.uses("default").next().filter(is_said);
        let default = written.filter(|it| self.can_default(&ty, *it)).map(|it| it.found().into());
        let large_default =
            written.filter(|_| default.is_none()).map(|it| LargeDefault(it.json(), it.at));
        let (private, prose) = (self.marks.is_private(object, name)?, all.description());
        Ok(Member {
            name: name.to_owned(),
            field: String::new(),
            ty,
            required,
            is_maybe,
            private,
            default,
            large_default,
            prose,
        })
    }

    fn can_default(&self, ty: &Type, default: Fragment<'_>) -> bool {
        let (ty, found) = (self.plan.resolve(ty), default.found());
        match (ty, self.plan.body(ty)) {
            (Type::List { len, .. }, _) => {
                len.min == 0 && found == Found::Array && default.children().next().is_none()
            }
            // Its accessor gives an `f64`.
            (Type::Number(_), _)
                if found.as_number().is_some_and(|it| it.to_primitive().is_none()) =>
            {
                false
            }
            (_, Some(Body::Choice(all))) => all.iter().any(|it| it.content.found() == found),
            _ => ty.alone().is_some_and(|it| it.node().admits(found)),
        }
    }

    pub(super) fn hand_rules(&self, all: &Conjunction<'_>) -> Vec<(String, String)> {
        let has =
            |object: &Option<u32>| all.parts.iter().any(|part| Some(part.at.index) == *object);
        let rules =
            self.cx.config.rules.iter().zip(&self.cx.ruled).filter(|(_, object)| has(object));
        rules.map(|((name, rule), _)| (name.clone(), rule.doc.clone())).collect()
    }
}

/// Its own members, and those that an `anyOf` asks for one of.
fn field_names<'a>(all: &Conjunction<'a>) -> Result<Vec<&'a str>> {
    let mut names = all.member_names();
    for union in all.uses("anyOf") {
        names.extend(all.asked_for(union)?);
    }
    let mut seen = HashSet::new();
    names.retain(|name| seen.insert(*name));
    Ok(names)
}

pub fn member_count(all: &Conjunction<'_>) -> Count {
    all.count("minProperties", "maxProperties")
}
