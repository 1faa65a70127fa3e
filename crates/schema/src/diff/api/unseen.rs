//! What matters on the wire and is no schema. A change to it cannot be proved harmless.

use crate::diff::answer::{Finding, FindingKind, Place};
use crate::diff::side::Side;
use crate::error::Error;
use crate::files::{Body, Fragment, Operation, Parameter};
use std::collections::BTreeSet;

type Both<'a> = [Option<Fragment<'a>>; 2];

pub fn of_operations(both @ [old, new]: [&Operation<'_>; 2], about: &Finding) -> Vec<Finding> {
    let inherited = |name| both.map(|it| it.inherited(name));
    let mut changes = Vec::new();
    if !old.is_reversed && !addresses(old).is_subset(&addresses(new)) {
        let name =
            ["servers", "host", "basePath", "schemes"].into_iter().find(|it| differ(inherited(it)));
        changes.push(("its address", inherited(name.unwrap_or("servers"))));
    }
    let [caller, callee] = if old.is_reversed { [new, old] } else { both };
    let is_met = |given: &Vec<_>| {
        security(callee).iter().any(|asked| asked.iter().all(|it| grants(given, it)))
    };
    if !security(caller).iter().all(is_met) {
        changes.push(("its security", inherited("security")));
    }
    let callbacks = both.map(|it| it.at.child("callbacks").filter(|_| it.is_reversed));
    changes.extend(differ(callbacks).then_some(("a callback's own callback", callbacks)));
    let fallback = both.map(|it| it.at);
    changes
        .into_iter()
        .map(|(what, places)| {
            changed(about, what, [0, 1].map(|it| places[it].or(Some(fallback[it]))))
        })
        .collect()
}

/// For a part that refers to what is not there. If it is written as it was, nothing of it has changed.
pub fn of_unread(both: Both<'_>, error: &Error, about: &Finding) -> Finding {
    let (kind, message) = match differ(both) {
        true => (FindingKind::Undecided, format!("this could not be compared: {error}")),
        false => (FindingKind::NotCompared, format!("on both sides, {}", error.message())),
    };
    about.saying(kind, message, both.map(|it| it.map(Place::of)))
}

pub fn of_bodies(both: [&Body<'_>; 2], about: &Finding) -> Option<Finding> {
    let parts =
        ["encoding", "prefixEncoding", "itemEncoding"].map(|name| both.map(|it| it.at.child(name)));
    parts.into_iter().find(|it| differ(*it)).map(|places| changed(about, "its encoding", places))
}

pub fn of_parameters(both: [&Parameter<'_>; 2], about: &Finding) -> Option<Finding> {
    let [old, new] = both.map(|Parameter { at, location, media, schema, .. }| {
        let (text, flag) =
            (|name| at.child(name)?.as_str(), |name| at.child(name).map(|it| it.is(true)));
        let usual =
            if matches!(*location, "query" | "cookie" | "formData") { "form" } else { "simple" };
        let (style, explodes) = match text("collectionFormat").or(at.child("type").map(|_| "csv")) {
            Some("csv") => (usual, false),
            Some("multi") => (usual, true),
            Some("ssv") => ("spaceDelimited", false),
            Some("pipes") => ("pipeDelimited", false),
            other => {
                let style = other.or(text("style")).unwrap_or(usual);
                (style, flag("explode").unwrap_or(matches!(style, "form" | "cookie")))
            }
        };
        let kind = schema.and_then(|it| it.unaliased().child("type")?.as_str());
        let is_scalar = kind.is_some_and(|it| !matches!(it, "array" | "object"));
        let allowances = ["allowReserved", "allowEmptyValue"].map(|name| flag(name) == Some(true));
        ((style, media), (!is_scalar).then_some(explodes), allowances)
    });
    let is_stricter =
        old.2.iter().zip(new.2).any(|(was_allowed, is_allowed)| *was_allowed && !is_allowed);
    let has_changed =
        old.0 != new.0 || old.1.zip(new.1).is_some_and(|(old, new)| old != new) || is_stricter;
    has_changed.then(|| changed(about, "how it is written", both.map(|it| Some(it.at))))
}

/// Of the `used` schemas that have kept their places.
pub fn of_schemas([old, new]: &[Side<'_>; 2], used: &BTreeSet<u32>) -> Vec<Finding> {
    let about = Finding::new(FindingKind::Undecided, "");
    let mut findings = Vec::new();
    for schema in old.files.schemas().filter(|it| used.contains(&it.at.index)) {
        let Some(other) = new.files.namesake(schema) else { continue };
        let binary =
            [schema, other].map(|it| it.child("format").filter(|it| it.as_str() == Some("binary")));
        let parts = ["xml", "contentEncoding", "contentMediaType", "contentSchema"];
        let parts = parts.map(|name| (name, [schema, other].map(|it| it.child(name))));
        let changes =
            parts.into_iter().chain([("format", binary)]).filter(|(_, both)| differ(*both));
        findings.extend(changes.map(|(name, both)| changed(&about, &format!("`{name}`"), both)));
    }
    findings
}

/// Each URL that it is served at, with the values of any variables in that.
fn addresses(operation: &Operation<'_>) -> BTreeSet<String> {
    let text = |name| operation.inherited(name).and_then(Fragment::as_str).unwrap_or_default();
    let list = |name| operation.inherited(name).into_iter().flat_map(Fragment::written);
    let mut all = BTreeSet::new();
    for server in list("servers") {
        let url = server
            .child("url")
            .and_then(Fragment::as_str)
            .unwrap_or_default()
            .trim_end_matches('/');
        for variable in server.child("variables").into_iter().flat_map(Fragment::written) {
            let values = variable
                .child("enum")
                .into_iter()
                .flat_map(Fragment::written)
                .chain(variable.child("default"));
            all.extend(
                values.map(|it| {
                    format!("{url} {}={}", variable.key(), it.as_str().unwrap_or_default())
                }),
            );
        }
        all.insert(url.to_owned());
    }
    let rest = format!("{}{}", text("host"), text("basePath").trim_end_matches('/'));
    all.extend(list("schemes").filter_map(|scheme| Some(format!("{}://{rest}", scheme.as_str()?))));
    all.extend(all.is_empty().then_some(rest));
    all
}

/// A scheme's definition, and the scopes that are asked for under its name.
type Credential<'a> = (Option<Fragment<'a>>, Fragment<'a>);

/// The sets of credentials, any one of which will do.
fn security<'a>(operation: &Operation<'a>) -> Vec<Vec<Credential<'a>>> {
    let schemes = operation.inherited("components").and_then(|it| it.child("securitySchemes"));
    let schemes = schemes.or(operation.inherited("securityDefinitions"));
    let credential = |scopes: Fragment<'a>| {
        (schemes.and_then(|it| it.child(scopes.key())?.dereferenced().ok()), scopes)
    };
    let sets = operation.inherited("security").into_iter().flat_map(Fragment::written);
    let mut sets =
        Vec::from_iter(sets.take(100).map(|set| set.written().map(credential).collect()));
    sets.extend(sets.is_empty().then(Vec::new));
    sets
}

fn grants(given: &[Credential<'_>], (scheme, scopes): &Credential<'_>) -> bool {
    given.iter().any(|(other, granted)| {
        let has = |scope: Fragment<'_>| granted.written().any(|it| it.found() == scope.found());
        let is_same = if scheme.is_some() {
            !differ([*scheme, *other])
        } else {
            scopes.key() == granted.key()
        };
        is_same && scopes.written().all(has)
    })
}

fn differ(both: Both<'_>) -> bool {
    match both {
        [Some(old), Some(new)] => !old.says_the_same(new),
        [old, new] => old.or(new).is_some(),
    }
}

fn changed(about: &Finding, what: &str, places: Both<'_>) -> Finding {
    let message = format!("{what} has changed, which is not compared");
    about.saying(FindingKind::Undecided, message, places.map(|it| it.map(Place::of)))
}
