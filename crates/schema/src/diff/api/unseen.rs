//! What matters on the wire and is no schema. A change to it cannot be proved harmless.

use crate::diff::answer::{Finding, FindingKind};
use crate::diff::side::Side;
use crate::error::Error;
use crate::files::{Body, Fragment, Operation, Parameter};
use agent_contracts_core::graph::known_formats;
use std::collections::BTreeSet;

type Both<'a> = [Option<Fragment<'a>>; 2];

pub fn of_operations<'a>(both @ [old, new]: [&Operation<'a>; 2], about: &Finding) -> Vec<Finding> {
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
    let or_whole = |places: Both<'a>| [0, 1].map(|it| places[it].or(Some(both[it].at)));
    changes.into_iter().map(|(what, places)| changed(about, what, or_whole(places))).collect()
}

/// For a part that refers to what is not there. If it is written as it was, nothing of it has changed.
pub fn of_unread(both: Both<'_>, error: &Error, about: &Finding) -> Finding {
    let alike = format_args!("on both sides, {}", error.message());
    match differ(both) {
        true => about.unread(error, both),
        false => about.saying(FindingKind::NotCompared, alike, both),
    }
}

pub fn of_bodies(both: [&Body<'_>; 2], about: &Finding) -> Option<Finding> {
    let parts =
        ["encoding", "prefixEncoding", "itemEncoding"].map(|name| both.map(|it| it.at.child(name)));
    // XML's outermost element has the name of its component, unless the schema gives another.
    let [old, new] = both.map(|body| {
        let schema = body.schema.filter(|_| body.media.contains("xml"))?.unaliased();
        let own = schema.child("xml").and_then(|it| it.text("name"));
        own.map(str::to_owned).or(schema.definition())
    });
    let element = (old != new && both[0].media == both[1].media).then(|| both.map(|it| it.schema));
    let [old, new] =
        both.map(|it| it.media.split_once("charset=").map(|it| it.1.trim_matches('"')));
    let charset = old.zip(new).filter(|(old, new)| old != new).map(|_| both.map(|it| Some(it.at)));
    let places = parts.into_iter().find(|it| differ(*it)).or(element).or(charset);
    places.map(|places| changed(about, "its encoding", places))
}

pub fn of_parameters(both: [&Parameter<'_>; 2], about: &Finding) -> Option<Finding> {
    let [old, new] = both.map(|Parameter { at, location, media, schema, .. }| {
        let (text, flag) = (|name| at.text(name), |name| at.child(name).map(|it| it.is(true)));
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
        let kind = schema.and_then(|it| it.unaliased().text("type"));
        let is_scalar = kind.is_some_and(|it| !matches!(it, "array" | "object"));
        let allowances = ["allowReserved", "allowEmptyValue"].map(|name| flag(name) == Some(true));
        let inner = at.child("items").and_then(|it| it.text("collectionFormat"));
        ((style, media, inner.unwrap_or("csv")), (!is_scalar).then_some(explodes), allowances)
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
        let both = [schema, other];
        let is_base64 = |it: &Fragment<'_>| {
            it.text("format") == Some("byte") || it.text("contentEncoding") == Some("base64")
        };
        let mut names = vec!["xml", "contentMediaType", "contentSchema"];
        names.extend((!both.iter().all(is_base64)).then_some("contentEncoding"));
        let parts = names.into_iter().map(|name| (name, both.map(|it| it.child(name))));
        let changes = parts.chain([("format", unchecked_formats(both))]).filter(|it| differ(it.1));
        findings.extend(changes.map(|(name, both)| changed(&about, &format!("`{name}`"), both)));
    }
    findings
}

/// Of a parent whose children are `used` by name. No schema then holds a child to its word.
pub fn of_parent([old, new]: &[Side<'_>; 2], parent: u32, used: &BTreeSet<u32>) -> Option<Finding> {
    let parent = old.files.value(parent);
    let both = [parent, new.files.namesake(parent)?].map(|it| it.child("discriminator"));
    let words = both.map(|keyword| {
        let entries = keyword.into_iter().flat_map(|it| it.listed("mapping"));
        BTreeSet::from_iter(entries.filter_map(|it| Some((it.key(), it.as_str()?))))
    });
    // A word for a child that is new, or that no message has, changes nothing.
    let matters = |target: &str| match parent.component(target.rsplit('/').next().unwrap_or(target))
    {
        Some(child) => used.contains(&child.at.index),
        None => words[0].iter().any(|it| it.1 == target),
    };
    let has_changed = words[0].symmetric_difference(&words[1]).any(|it| matters(it.1));
    let about = Finding::new(FindingKind::Undecided, "");
    has_changed.then(|| changed(&about, "the word for a child", both))
}

/// The `format` of each, if it says how a string is written and no schema holds the string to it.
fn unchecked_formats(both: [Fragment<'_>; 2]) -> Both<'_> {
    let takes_text = |schema: &Fragment<'_>| {
        schema.listed("type").chain(schema.child("type")).any(|it| it.as_str() == Some("string"))
    };
    let is_unchecked = |format: &Fragment<'_>| match format.as_str() {
        Some("binary") => true,
        None | Some("byte" | "password") => false,
        Some(name) => {
            both.iter().all(takes_text) && known_formats().iter().all(|it| it.keyword() != name)
        }
    };
    both.map(|schema| schema.child("format").filter(is_unchecked))
}

/// Each URL that it is served at, with the values of any variables in that.
fn addresses(operation: &Operation<'_>) -> BTreeSet<String> {
    let text = |name| operation.inherited(name).and_then(Fragment::as_str).unwrap_or_default();
    let list = |name| operation.inherited(name).into_iter().flat_map(Fragment::written);
    let mut all = BTreeSet::new();
    for server in list("servers") {
        let url = server.text("url").unwrap_or_default().trim_end_matches('/');
        for variable in server.listed("variables") {
            let values = variable.listed("enum").chain(variable.child("default"));
            let values = values.map(|it| it.as_str().unwrap_or_default());
            all.extend(values.map(|value| format!("{url} {}={value}", variable.key())));
        }
        all.insert(url.to_owned());
    }
    let rest = format!("{}{}", text("host"), text("basePath").trim_end_matches('/'));
    all.extend(list("schemes").filter_map(|scheme| Some(format!("{}://{rest}", scheme.as_str()?))));
    all.extend(all.is_empty().then_some(rest));
    all
}

/// What a scheme asks of a caller, and the scopes that are asked for under its name.
type Credential<'a> = (BTreeSet<String>, Fragment<'a>);

/// The sets of credentials, any one of which will do.
fn security<'a>(operation: &Operation<'a>) -> Vec<Vec<Credential<'a>>> {
    let schemes = operation.inherited("components").and_then(|it| it.child("securitySchemes"));
    let schemes = schemes.or(operation.inherited("securityDefinitions"));
    let schemes = schemes.map(|it| it.dereferenced().unwrap_or(it));
    let credential = |scopes: Fragment<'a>| {
        let scheme = schemes.and_then(|it| it.child(scopes.key()));
        (scheme.map_or([scopes.key().into()].into(), terms), scopes)
    };
    let sets = operation.inherited("security").into_iter().flat_map(Fragment::written);
    let mut sets =
        Vec::from_iter(sets.take(100).map(|set| set.written().map(credential).collect()));
    sets.extend(sets.is_empty().then(Vec::new));
    sets
}

/// The members of a security scheme that a caller must know, in the words of OpenAPI 3.
fn terms(scheme: Fragment<'_>) -> BTreeSet<String> {
    let scheme = scheme.dereferenced().unwrap_or(scheme);
    let flows = scheme.listed("flows");
    let mut terms = BTreeSet::new();
    for member in flows.chain([scheme]).flat_map(Fragment::written) {
        let holder = member.parent().filter(|it| it.at != scheme.at).map_or("", Fragment::key);
        match (member.key(), member.as_str()) {
            ("description" | "bearerFormat", _) | (_, None) => {}
            (key, _) if key.starts_with("x-") => {}
            ("type", Some("basic")) => {
                terms.extend([" type http", " scheme basic"].map(String::from))
            }
            ("scheme", Some(name)) => terms.extend([format!(" scheme {}", name.to_lowercase())]),
            (key, Some(value)) => terms.extend([format!("{holder} {key} {value}")]),
        }
    }
    terms
}

fn grants(given: &[Credential<'_>], (scheme, scopes): &Credential<'_>) -> bool {
    given.iter().any(|(other, granted)| {
        let has = |scope: Fragment<'_>| granted.written().any(|it| it.found() == scope.found());
        scheme == other && scopes.written().all(has)
    })
}

fn differ(both: Both<'_>) -> bool {
    match both {
        [Some(old), Some(new)] => !say_the_same([old, new]),
        [old, new] => old.or(new).is_some(),
    }
}

/// Whether two values are equal apart from their prose, as is all that they refer to.
fn say_the_same<'a>(both: [Fragment<'a>; 2]) -> bool {
    /// Past so many values, they count as different.
    const MOST: usize = 20_000;
    let matters =
        |it: &Fragment<'_>| it.as_str().is_none() || !matches!(it.key(), "description" | "summary");
    let (mut waiting, mut seen) = (vec![both], BTreeSet::new());
    while let Some(written) = waiting.pop() {
        let target =
            |it: Fragment<'a>| it.parent().filter(|_| it.key() == "$ref")?.dereferenced().ok();
        let both @ [old, new] = written.map(|it| target(it).unwrap_or(it));
        if !seen.insert(both.map(|it| it.at.index)) {
            continue;
        }
        let [olds, news] = both.map(|it| Vec::from_iter(it.children().filter(matters)));
        let has_same_keys = olds.iter().map(|it| it.key()).eq(news.iter().map(|it| it.key()));
        if old.found() != new.found() || !has_same_keys || seen.len() > MOST {
            return false;
        }
        waiting.extend(olds.into_iter().zip(news).map(<[_; 2]>::from));
    }
    true
}

pub fn changed(about: &Finding, what: &str, places: Both<'_>) -> Finding {
    let message = format!("{what} has changed, which is not compared");
    about.saying(FindingKind::Undecided, message, places)
}
