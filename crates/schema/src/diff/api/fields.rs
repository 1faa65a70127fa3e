//! An object in a query string or a form is sent as its members, and its own name is not. So those are
//! compared one by one, as parameters.

use crate::files::{Fragment, Message, Parameter};
use std::collections::HashSet;

/// If both messages have one form as their body, turns its members into fields, as Swagger has them.
pub fn spread_forms(messages: &mut [Message<'_>; 2]) {
    let [Some(old), Some(new)] = messages.each_ref().map(form_fields) else { return };
    for (message, fields) in messages.iter_mut().zip([old, new]) {
        let is_needed = |it: &Parameter<'_>| it.location == "formData" && it.is_required;
        message.needs_body |= message.parameters.iter().any(is_needed);
        message.parameters.extend(fields);
        message.bodies[0].schema = None;
    }
}

/// Puts its members in the place of each object that only one message has under its name.
pub fn spread_objects<'a>(messages: &mut [Message<'a>; 2]) {
    let name =
        |it: &Parameter<'a>| (it.location, if it.location == "querystring" { "" } else { it.name });
    let [old, new] =
        messages.each_ref().map(|it| HashSet::<_>::from_iter(it.parameters.iter().map(name)));
    let spread = |parameter: Parameter<'a>| {
        let is_alone = !old.contains(&name(&parameter)) || !new.contains(&name(&parameter));
        let is_spread = is_nameless(&parameter) && parameter.media.as_deref().is_none_or(is_form);
        let object = parameter.schema.filter(|_| is_alone && is_spread);
        let location = parameter.location.trim_end_matches("string");
        let is_sent = parameter.is_required || parameter.location == "querystring";
        object
            .and_then(|it| members(it, parameter.at, location, is_sent))
            .unwrap_or(vec![parameter])
    };
    for message in messages {
        message.parameters = message.parameters.drain(..).flat_map(&spread).collect();
    }
}

/// Whether it is sent with no name of its own.
pub fn is_nameless(Parameter { at, location, schema, media, .. }: &Parameter<'_>) -> bool {
    let is_object =
        |it: Fragment<'_>| it.text("type") == Some("object") || it.child("properties").is_some();
    *location == "querystring"
        || ["query", "cookie"].contains(location)
            && media.is_none()
            && at.text("style").is_none_or(|style| style == "form")
            && at.child("explode").is_none_or(|explodes| explodes.is(true))
            && schema.is_some_and(|it| it.referents().chain([it]).any(is_object))
}

fn form_fields<'a>(message: &Message<'a>) -> Option<Vec<Parameter<'a>>> {
    let [body] = &message.bodies[..] else { return None };
    let schema = is_form(&body.media).then_some(body.schema)?;
    schema.map_or(Some(Vec::new()), |it| members(it, body.at, "formData", true))
}

fn is_form(media: &str) -> bool {
    ["application/x-www-form-urlencoded", "multipart/form-data"]
        .iter()
        .any(|it| media.starts_with(it))
}

/// `None` for a schema that says more of an object than what each member is.
fn members<'a>(
    object: Fragment<'a>,
    at: Fragment<'a>,
    location: &'a str,
    is_sent: bool,
) -> Option<Vec<Parameter<'a>>> {
    let object = object.unaliased();
    let required = HashSet::<_>::from_iter(object.listed("required").filter_map(Fragment::as_str));
    let declared = object.child("properties")?;
    let is_marked = |it: Fragment<'_>| {
        it.referents().chain([it]).any(|it| it.flag("readOnly") || it.flag("writeOnly"))
    };
    let is_simple = object.has_only(&["type", "properties", "required"])
        && required.iter().all(|name| declared.child(name).is_some())
        && !declared.written().any(is_marked);
    let member = |schema: Fragment<'a>| {
        let (name, schema) = (schema.key(), Some(schema));
        Parameter {
            at,
            location,
            name,
            is_required: is_sent && required.contains(name),
            schema,
            media: None,
        }
    };
    is_simple.then(|| declared.written().map(member).collect())
}
