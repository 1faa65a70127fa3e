//! `JsonSchema` for each type, from its excerpt of the source.

use crate::excerpt::Excerpt;
use crate::names::pascal;
use crate::plan::Plan;
use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};

pub fn module(plan: &Plan, excerpts: &[Excerpt]) -> TokenStream {
    let impls = excerpts.iter().map(|excerpt| {
        let ty = path(excerpt);
        let declaration = (!excerpt.is_type).then(|| quote!(enum #ty {}));
        // The module's name keeps apart two formats' types that are called the same.
        let prefix = pascal(&plan.module);
        let name = if prefix == excerpt.name { prefix } else { prefix + &excerpt.name };
        let id = format!("{}::{}", plan.module, excerpt.name);
        let json = raw_string(&excerpt.json);
        let links = excerpt.links.iter().map(|(pointer, target)| {
            let target = path(&excerpts[*target]);
            quote!(#pointer => #target)
        });
        quote!(#declaration support::json_schema!(#ty, #name, #id, #json, [#(#links),*]);)
    });
    quote!(mod schemas { use super::support; #(#impls)* })
}

fn path(excerpt: &Excerpt) -> TokenStream {
    let (ty, stand_in) =
        (format_ident!("{}", excerpt.name), format_ident!("{}Definition", excerpt.name));
    if excerpt.is_type { quote!(super::#ty) } else { quote!(#stand_in) }
}

/// Keeps JSON readable in the snapshots. rustc refuses some other characters unescaped.
fn raw_string(json: &str) -> Literal {
    let raw = (json.is_ascii() && !json.contains("\"##")).then(|| format!("r##\"{json}\"##"));
    raw.and_then(|raw| raw.parse().ok()).unwrap_or_else(|| Literal::string(json))
}
