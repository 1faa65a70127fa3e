//! Parameters and headers go as text, so `5` and `"5"` are one value.

use crate::error::Result;
use crate::files::{Fragment, SimpleType};
use crate::logic::{Conjunction, Context};
use agent_contracts_core::graph::{Id, Kind, Overlap, Spec, Types, Union};

type Party<'a> = (&'a Context<'a>, Fragment<'a>);

/// The receiver's node, which also takes `null`: that is sent by leaving the parameter out.
pub fn taken_as_text<'a>(sender: Party<'a>, (cx, schema): Party<'a>) -> Result<Id> {
    let node = widened(sender, (cx, schema))?;
    let may_be_null =
        Conjunction::of(sender.0, &[sender.1])?.simple_types().contains(&SimpleType::Null);
    Ok(if may_be_null {
        either((cx, schema), node, Spec::new(Types::NULL, Kind::Any))
    } else {
        node
    })
}

/// If the sender has one other type, the receiver also takes what is written the same: any scalar
/// for a plain string, and one item for a list.
fn widened<'a>((sender, sent): Party<'a>, (cx, schema): Party<'a>) -> Result<Id> {
    let node = cx.subschema(schema)?;
    let (sent, all) = (Conjunction::of(sender, &[sent])?, Conjunction::of(cx, &[schema])?);
    let only_item =
        |list: &Conjunction<'a>| <[_; 1]>::try_from(list.item(0)).ok().map(|[item]| item);
    let has_only = |keywords: &[&str]| {
        all.parts.iter().all(|part| part.has_only(&[keywords, &["type", "$ref", "allOf"]].concat()))
    };
    let len = all.count("minItems", "maxItems");
    let is_list = has_only(&["items", "minItems", "maxItems", "uniqueItems"]);
    let other = match (&sent.simple_types()[..], &all.simple_types()[..], only_item(&all)) {
        (
            [SimpleType::Integer | SimpleType::Number | SimpleType::Boolean],
            [SimpleType::String],
            _,
        ) if has_only(&[]) => Spec::new(Types::NUMBER | Types::BOOLEAN, Kind::Any),
        ([SimpleType::Array], [SimpleType::Array], Some(item)) if is_list => {
            let Some(sent) = only_item(&sent) else { return Ok(node) };
            let wider = cx.deeper(item, || widened((sender, sent), (cx, item)))?;
            if wider == cx.subschema(item)? {
                return Ok(node);
            }
            Spec::list(wider, len, all.is_unique())
        }
        ([one], [SimpleType::Array], Some(item))
            if is_list && len.contains(1) && *one != SimpleType::Object =>
        {
            let rules = vec![cx.deeper(item, || widened((sender, sent.parts[0]), (cx, item)))?];
            Spec { rules, ..Spec::new(one.types(), Kind::Any) }
        }
        _ => return Ok(node),
    };
    Ok(either((cx, schema), node, other))
}

fn either((cx, schema): Party<'_>, node: Id, other: Spec) -> Id {
    let union = Union::of([node, cx.add(other, schema)], Overlap::Several);
    cx.add(Spec::new(Types::ALL, Kind::Union(union)), schema)
}
