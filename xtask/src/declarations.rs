//! Holds edition 1 to the declarations that were released, since programs are written against them.
//!
//! The schemas may not be copied, so the list has a hash for each.

use crate::{Result, cases, root};
use agent_contracts_build::Schema;
use quote::ToTokens;
use std::fs;
use std::path::Path;
use syn::visit_mut::VisitMut;
use syn::{Attribute, ImplItem, Item, Visibility};

const LIST: &str = "xtask/declarations.txt";

/// Checks every schema of the list, or prints the declarations of one, to compare between commits.
pub fn run(real: &Path, only: Option<&str>) -> Result {
    let cases = cases::read(&real.join("maskbench.jsonl"));
    let file = root().join("target/declarations/schema.json");
    fs::create_dir_all(file.with_file_name(""))?;
    let of = |name: &str| -> Result<String> {
        let schema = match cases.iter().find(|it| it.name == name) {
            Some(case) => {
                fs::write(&file, &case.schema).map(|()| Schema::file(&file).root("Root"))?
            }
            None => Schema::file(real.join(name).join("schema.json")),
        };
        declarations(&schema.module("m").render()?.code)
    };
    if let Some(name) = only {
        return of(name).map(|it| println!("{it}"));
    }
    let list = fs::read_to_string(root().join(LIST))?;
    let entries = Vec::from_iter(list.lines().filter_map(|line| line.split_once(' ')));
    let changed =
        entries.iter().filter(|(known, name)| !of(name).is_ok_and(|it| hash(&it) == *known));
    match &Vec::from_iter(changed.map(|it| it.1))[..] {
        [] => {
            println!("the declarations of {} schemas are as released", entries.len());
            Ok(())
        }
        names => Err(format!("these are not as {LIST} has them: {}", names.join(", ")).into()),
    }
}

/// Each public type with its derives, each signature of its own, and each public trait that is
/// implemented in plain sight, in order of text and without docs.
fn declarations(code: &str) -> Result<String> {
    let mut file = syn::parse_file(code)?;
    WithoutDocs.visit_file_mut(&mut file);
    let mut lines = Vec::new();
    add(&file.items, &mut lines);
    lines.sort();
    Ok(lines.join("\n"))
}

fn add(items: &[Item], lines: &mut Vec<String>) {
    let text = |tokens: &dyn ToTokens| tokens.to_token_stream().to_string();
    let is_public = |it: &Visibility| matches!(it, Visibility::Public(_));
    for item in items {
        match item {
            Item::Struct(it) if is_public(&it.vis) => lines.push(text(it)),
            Item::Enum(it) if is_public(&it.vis) => lines.push(text(it)),
            Item::Type(it) if is_public(&it.vis) => lines.push(text(it)),
            Item::Mod(it) if is_public(&it.vis) => {
                it.content.iter().for_each(|it| add(&it.1, lines))
            }
            Item::Impl(it) => {
                let owner = text(&it.self_ty);
                let named = it.trait_.as_ref().map(|it| text(&it.0));
                lines.extend(
                    named
                        .filter(|it| !it.starts_with("support"))
                        .map(|it| format!("{owner}: {it}")),
                );
                lines.extend(it.items.iter().filter_map(|item| match item {
                    ImplItem::Fn(it) if is_public(&it.vis) => {
                        Some(format!("{owner}: {}", text(&it.sig)))
                    }
                    ImplItem::Const(it) if is_public(&it.vis) => {
                        Some(format!("{owner}: {}", text(it)))
                    }
                    _ => None,
                }));
            }
            _ => {}
        }
    }
}

/// FNV-1a, since the standard hasher may change between releases.
fn hash(text: &str) -> String {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, step))
}

struct WithoutDocs;

impl VisitMut for WithoutDocs {
    fn visit_attributes_mut(&mut self, attributes: &mut Vec<Attribute>) {
        attributes.retain(|it| !it.path().is_ident("doc") && !it.path().is_ident("allow"));
    }
}
