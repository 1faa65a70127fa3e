//! Names for types, variants and fields: good ones by default, and never two alike.

mod singular;
mod words;

mod types;

pub use singular::singular;
pub use types::root;
pub use words::{distinct, ordinal, pascal, shortened, snake, spelled_out, told_apart, variants};

use crate::error::{Result, WarningKind};
use crate::logic::Context;
use crate::plan::{Body, Object, Plan, Variant};
use std::collections::{BTreeSet, HashMap};

/// `source` is the name of the schema's file or folder, for a type that needs a word in front.
pub fn assign(plan: &mut Plan, cx: &Context<'_>, source: &str) -> Result<()> {
    let config = cx.config;
    types::assign(plan, cx, source)?;
    let mut unused: BTreeSet<_> = config.variants.keys().cloned().collect();
    for definition in &mut plan.definitions {
        let mut rename = |default: &str| {
            let path = format!("{}::{default}", definition.name);
            unused.remove(&path);
            config.variants.get(&path).map_or(default.to_owned(), |name| pascal(name))
        };
        match &mut definition.body {
            Body::Alias(_) | Body::Wrapper(_) | Body::Refined(..) => {}
            Body::Union(union) => name_variants(&mut union.variants, &mut rename),
            Body::Choice(variants) => name_variants(variants, &mut rename),
            Body::Either(variants) => name_variants(variants, &mut rename),
            Body::Struct(object) => name_fields(vec![object]),
            Body::Tagged(_, variants) => {
                name_variants(variants, &mut rename);
                name_fields(variants.iter_mut().map(|it| &mut it.content).collect());
            }
        }
        definition.summary = config.docs.get(&definition.name).cloned();
    }
    let warn = |section, entry, message| {
        cx.warn(config.error(section, entry, message).of_kind(WarningKind::UnusedSetting))
    };
    unused.iter().for_each(|path| warn("variants", path, "there is no such variant"));
    let derived = config.derives.keys().filter(|name| *name != "*").map(|name| ("derives", name));
    for (section, name) in config.docs.keys().map(|name| ("docs", name)).chain(derived) {
        if plan.definitions.iter().all(|definition| definition.name != *name) {
            warn(section, name, "there is no such type");
        }
    }
    Ok(())
}

fn name_variants<T>(variants: &mut [Variant<T>], rename: &mut impl FnMut(&str) -> String) {
    let mut taken = BTreeSet::new();
    for variant in variants {
        let name = rename(&variant.name);
        variant.name = distinct(if name == "Self" { "Itself" } else { &name }, &mut taken);
    }
}

/// A member has the same field in every variant.
fn name_fields(mut objects: Vec<&mut Object>) {
    let (mut taken, mut fields) = (BTreeSet::new(), HashMap::new());
    let mut names =
        Vec::from_iter(objects.iter().flat_map(|it| &it.members).map(|it| it.name.clone()));
    names.sort_by_cached_key(|name| snake(name) != *name);
    for name in names {
        fields.entry(name).or_insert_with_key(|name| {
            let spellings = Vec::from_iter(words::spellings(name).iter().map(|it| snake(it)));
            let free = spellings.iter().find(|it| !taken.contains(*it));
            distinct(free.unwrap_or(&spellings[0]), &mut taken)
        });
    }
    let is_displaced = taken.contains("extra");
    let extra = distinct(if is_displaced { "extra_members" } else { "extra" }, &mut taken);
    for object in &mut objects {
        object.members.iter_mut().for_each(|member| member.field.clone_from(&fields[&member.name]));
        object.extra.iter_mut().for_each(|(field, _)| field.clone_from(&extra));
    }
}
