//! Reads back what `conventions` has said of a call's methods.

use super::conjunction::Conjunction;
use crate::files::{FOREIGN_METHODS, Fragment, METHODS};

pub struct Method<'a> {
    pub word: &'a str,
    pub needs_content: bool,
}

/// None, unless the object is a call.
pub fn methods_of<'a>(object: &Conjunction<'a>) -> Vec<Method<'a>> {
    let method = |condition: Fragment<'a>| {
        let word = tag(condition.child("if")?)?.text("const")?;
        Some(Method { word, needs_content: condition.find("/then/required").is_some() })
    };
    let conditions = object.uses(METHODS.name).take(1).flat_map(|it| it.operands("allOf"));
    conditions.filter_map(method).collect()
}

/// Those that the object must not have, since other branches of its union know them.
pub fn foreign_methods<'a>(object: &Conjunction<'a>) -> Vec<&'a str> {
    let lists = object.uses(FOREIGN_METHODS.name).filter_map(|it| tag(it)?.find("/not/enum"));
    lists.flat_map(Fragment::children).filter_map(Fragment::as_str).collect()
}

fn tag(schema: Fragment<'_>) -> Option<Fragment<'_>> {
    schema.operands("properties").next()
}
