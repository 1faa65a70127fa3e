//! Names for types, variants and fields: good ones by default, and never two alike.

mod singular;
mod words;

mod types;

pub use types::root;
pub use words::{distinct, ordinal, shortened, told_apart};

use crate::config::Config;
use crate::edition::Edition;
use crate::error::Result;
use crate::files::Files;
use crate::plan::{Body, Object, Plan, Variant};
use std::collections::{BTreeSet, HashMap};

pub fn assign(plan: &mut Plan, files: &Files, config: &Config) -> Result<()> {
    types::assign(plan, files, config)?;
    let edition = plan.edition;
    let mut unused: BTreeSet<_> = config.variants.keys().cloned().collect();
    for definition in &mut plan.definitions {
        let mut rename = |default: &str| {
            let path = format!("{}::{default}", definition.name);
            unused.remove(&path);
            config.variants.get(&path).map_or(default.to_owned(), |name| edition.pascal(name))
        };
        match &mut definition.body {
            Body::Alias(_) | Body::Wrapper(_) | Body::Refined(..) => {}
            Body::Union(union) => name_variants(&mut union.variants, &mut rename),
            Body::Choice(variants) => name_variants(variants, &mut rename),
            Body::Either(variants) => name_variants(variants, &mut rename),
            Body::Struct(object) => name_fields(edition, vec![object]),
            Body::Tagged(_, variants) => {
                name_variants(variants, &mut rename);
                name_fields(edition, variants.iter_mut().map(|it| &mut it.content).collect());
            }
        }
        definition.summary = config.docs.get(&definition.name).cloned();
    }
    if let Some(path) = unused.first() {
        return Err(config.error("variants", path, "there is no such variant"));
    }
    let derived = config.derives.keys().filter(|name| *name != "*").map(|name| ("derives", name));
    let mut named = config.docs.keys().map(|name| ("docs", name)).chain(derived);
    match named.find(|(_, name)| plan.definitions.iter().all(|it| it.name != **name)) {
        Some((section, name)) if plan.edition == Edition::One => {
            Err(config.error(section, name, "there is no such type"))
        }
        Some((section, name)) => {
            Err(config.error(section, name, "there is no such type in edition 2"))
        }
        None => Ok(()),
    }
}

fn name_variants<T>(variants: &mut [Variant<T>], rename: &mut impl FnMut(&str) -> String) {
    let mut taken = BTreeSet::new();
    for variant in variants {
        let name = rename(&variant.name);
        variant.name = distinct(if name == "Self" { "Itself" } else { &name }, &mut taken);
    }
}

/// A member has the same field in every variant.
fn name_fields(edition: Edition, mut objects: Vec<&mut Object>) {
    let (mut taken, mut fields) = (BTreeSet::new(), HashMap::new());
    let mut names =
        Vec::from_iter(objects.iter().flat_map(|it| &it.members).map(|it| it.name.clone()));
    if edition >= Edition::Two {
        names.sort_by_cached_key(|name| edition.snake(name) != *name);
    }
    for name in names {
        fields.entry(name).or_insert_with_key(|name| {
            let spellings =
                Vec::from_iter(edition.spellings(name).iter().map(|it| edition.snake(it)));
            let free = spellings.iter().find(|it| !taken.contains(*it));
            distinct(free.unwrap_or(&spellings[0]), &mut taken)
        });
    }
    let is_displaced = edition >= Edition::Two && taken.contains("extra");
    let extra = distinct(if is_displaced { "extra_members" } else { "extra" }, &mut taken);
    for object in &mut objects {
        object.members.iter_mut().for_each(|member| member.field.clone_from(&fields[&member.name]));
        object.extra.iter_mut().for_each(|(field, _)| field.clone_from(&extra));
    }
}
