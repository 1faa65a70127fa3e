//! Tries other schemas: builds the crate with them, and holds their roots to the same laws as ours.

use crate::codegen::Folder;
use crate::scratch::Scratch;
use crate::{Result, root};
use quote::{format_ident, quote};
use serde_json::Value;
use std::path::Path;

/// Each folder in `schemas` is a new format, or replaces files of the format of its name.
pub fn run(schemas: &Path) -> Result {
    let scratch = Scratch::new()?;
    scratch.copy(schemas, Path::new("schemas"))?;
    let (mut modules, mut tests) = (Vec::new(), Vec::new());
    for folder in Folder::read_all(&scratch.path().join("schemas"))? {
        let (name, format) = (&folder.name, format_ident!("{}", folder.name));
        let config: Value = folder.files.get("format.json").ok_or("no format.json")?.parse()?;
        let roots =
            Vec::from_iter(config["roots"].as_object().into_iter().flat_map(|it| it.keys()));
        let types = Vec::from_iter(roots.iter().map(|root| format_ident!("{root}")));
        if !root().join("src").join(name).exists() {
            modules.push(quote! {
                #[doc = #name]
                pub mod #format {
                    crate::model::generated!(#name);
                    #(impl crate::Contract for #types {})*
                }
            });
        }
        for (root, ty) in roots.iter().zip(&types).filter(|_| schemas.join(name).exists()) {
            let test = format_ident!("{name}_{}", root.to_lowercase());
            tests.push(quote! {
                #[test]
                fn #test() {
                    type Root = agent_contracts::#format::#ty;
                    let oracle = oracle::Oracle::new(&oracle::schemas(#name), #root);
                    laws::generated_values_are_valid_and_round_trip::<Root>(&oracle);
                    laws::near_misses_have_just_the_planted_fault::<Root>(&oracle);
                    assert!(laws::verdicts_agree_on_every_change::<Root>(&oracle) > 0);
                }
            });
        }
    }
    if tests.is_empty() {
        return Err(format!("{} has no format's folder in it", schemas.display()).into());
    }
    scratch.extend_library(quote!(#(#modules)*))?;
    let tests = quote!(#![doc = "Trials."] mod laws; mod oracle; #(#tests)*);
    scratch.write("tests/it/main.rs", tests.to_string())?;
    crate::run(scratch.cargo().args(["test", "--all-features", "--test", "it"]))
}
