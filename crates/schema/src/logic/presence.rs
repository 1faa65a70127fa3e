//! An `anyOf` that only asks for at least one of some members. It is a rule, and no union.

use super::conjunction::Conjunction;
use crate::error::Result;
use crate::files::{Fragment, SimpleType};

/// What a branch may have, and still give no member a type.
const ASKING: [&str; 9] = [
    "$ref",
    "allOf",
    "anyOf",
    "type",
    "required",
    "properties",
    "not",
    "minProperties",
    "dependentRequired",
];
/// What it may say of a member: that it is not empty.
const NOT_EMPTY: [&str; 3] = ["minItems", "minLength", "minProperties"];

impl<'a> Conjunction<'a> {
    /// The members that the branches of an `anyOf` ask for. Empty if they say more than that.
    pub fn asked_for(&self, union: Fragment<'a>) -> Result<Vec<&'a str>> {
        let mut all = Conjunction::of(self.cx, &[])?;
        let mut unions = vec![union];
        while let Some(union) = unions.pop() {
            for branch in union.children() {
                let known = all.parts.len();
                all.add(branch)?;
                if !all.parts[known..].iter().all(|part| self.only_asks(*part)) {
                    return Ok(Vec::new());
                }
                unions.extend(all.parts[known..].iter().filter_map(|part| part.keyword("anyOf")));
            }
        }
        Ok(all.required().collect())
    }

    fn only_asks(&self, schema: Fragment<'a>) -> bool {
        // A privacy mark belongs to a member that a type has, and a method to a variant.
        let config = self.cx.config;
        let marks = config.privacy.iter().map(|it| &it.keyword).chain([&config.dispatch.by]);
        let is_marked = |part: Fragment<'a>| marks.clone().any(|mark| part.child(mark).is_some());
        let is_object =
            || Conjunction::alone(self.cx, schema).simple_types() == [SimpleType::Object];
        schema.has_only(&ASKING)
            && !self.cx.has_rule_at(schema)
            && !schema.operands("properties").chain([schema]).any(is_marked)
            && (schema.keyword("type").is_none() || is_object())
            && schema
                .operands("properties")
                .all(|member| member.is(true) || member.has_only(&NOT_EMPTY))
    }
}
