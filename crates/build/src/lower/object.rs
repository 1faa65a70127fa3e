//! Objects: structs, maps and tagged enums.

use super::site::Subject;
use super::{Lowering, privacy};
use crate::alternative::{Alternative, tagging};
use crate::conjunction::Conjunction;
use crate::error::Result;
use crate::plan::{Body, Claim, Id, Literal, Member, Object, Tag, Type, Variant, Wish};
use crate::{clauses, names};
use agent_contracts_core::__private::Count;
use serde_json::Value;

impl<'a> Lowering<'a> {
    pub(super) fn object(&mut self, subject: Subject, options: &[Alternative<'a>]) -> Result<Type> {
        let [only @ Alternative { tag: None, all, .. }] = options else {
            return self.nominal(subject, options, |this, id| this.tagged(options, id));
        };
        let is_map = all.member_names().is_empty()
            && member_count(all) == Count::ANY
            && self.rules(all).is_empty()
            && only.demands.is_empty()
            && !self.holds_itself(only);
        if is_map && let Some(value) = self.contents(&subject.wish, only, &all.undeclared())? {
            return Ok(self.alias_unless_known(subject, only, Type::Map(value.into())));
        }
        self.nominal(subject, options, |this, id| this.members(only, None, id).map(Body::Struct))
    }

    fn tagged(&mut self, options: &[Alternative<'a>], id: Id) -> Result<Body> {
        let untagged =
            || options[0].all.parts[0].at.error("a conditional here leaves its tag no value");
        let (tag, cases) = tagging(options)?.ok_or_else(untagged)?;
        let mut variants = Vec::new();
        for (word, option) in cases {
            // What all the alternatives share describes the enum, and not one variant.
            let mut own = option.all.clone();
            own.parts.retain(|part| !options.iter().all(|it| it.all.contains(&part.at)));
            variants.push(Variant {
                name: names::variant(&Literal::String(word.clone())),
                description: own.description(),
                content: self.members(option, Some((&tag, &word)), id)?,
            });
        }
        Ok(Body::Tagged(tag, variants))
    }

    fn members(
        &mut self,
        Alternative { all, demands, .. }: &Alternative<'a>,
        tag: Option<(&str, &str)>,
        id: Id,
    ) -> Result<Object> {
        self.warn_of_prose_rules(all);
        let wish = |name: &str| Wish {
            name: names::pascal(name),
            claim: Claim::Inline,
            parent: Some(id),
            variant: tag.map(|(_, word)| names::pascal(word)),
        };
        let extra = self.mixture(&all.undeclared(), wish("ExtraValue"))?;
        let mut object = Object {
            extra: extra.map(|value| (String::new(), Type::Map(value.into()))),
            count: member_count(all),
            demands: demands.clone(),
            rules: self.rules(all),
            ..Object::default()
        };
        privacy::check_object(all, &object)?;
        for name in all.member_names() {
            if let Some((_, word)) = tag.filter(|(tag, _)| *tag == name) {
                privacy::check_tag(all, &name)?;
                let (word, position) = (word.to_owned(), object.members.len());
                object.tag = Some(Tag { name, word, position });
                continue;
            }
            let schemas = all.member(&name);
            match self.lower(&schemas, wish(&name))? {
                Some(ty) => object.members.push(self.member(all, name, ty)?),
                None if all.requires(&name) => {
                    object.members.push(self.member(all, name, Type::Never)?)
                }
                None if object.extra.is_some() => {
                    object.demands.push(clauses::forbidden(self.files, &name))
                }
                // A closed object forbids a member just by not having it.
                None => {}
            }
        }
        Ok(object)
    }

    fn member(&mut self, object: &Conjunction<'a>, name: String, ty: Type) -> Result<Member> {
        let all = Conjunction::of(self.files, &object.member(&name))?;
        let required = object.requires(&name);
        let default = all.uses("default").next().filter(|_| !required).and_then(|default| {
            if self.can_default(&ty, default.value) {
                return Some(default.value.clone());
            }
            let warning = "this default gets no accessor: only a valid scalar or `[]` does";
            self.plan.warnings.insert(default.at.error(warning));
            None
        });
        Ok(Member {
            private: privacy::is_private(object, &all)?,
            description: all.description(),
            field: String::new(),
            name,
            ty,
            required,
            default,
        })
    }

    fn can_default(&self, ty: &Type, default: &Value) -> bool {
        let ty = self.plan.resolve(ty);
        match (ty, self.plan.body(ty), Literal::of(default)) {
            (Type::List { len, .. }, ..) => {
                len.min == 0 && default.as_array().is_some_and(Vec::is_empty)
            }
            (_, Some(Body::Choice(all)), Some(literal)) => {
                all.iter().any(|it| it.content == literal)
            }
            (.., literal) => literal.is_some_and(|literal| ty.admits(&literal)),
        }
    }

    fn rules(&self, all: &Conjunction<'_>) -> Vec<(String, String)> {
        let config = self.files.config;
        (config.rules.iter().filter(|(_, rule)| all.contains(&config.locate(&rule.object))))
            .map(|(name, rule)| (name.clone(), rule.doc.clone()))
            .collect()
    }
}

fn member_count(all: &Conjunction<'_>) -> Count {
    all.count("minProperties", "maxProperties")
}
