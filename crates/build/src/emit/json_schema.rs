//! `JsonSchema` for each type, from its excerpt of the source.

use crate::spell::raw_string;
use agent_contracts_schema::types::{Excerpt, pascal};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

/// A shared type gets its impl in the module that declares it, and none here.
pub fn module(module: &str, excerpts: &[Excerpt], is_shared: impl Fn(&str) -> bool) -> TokenStream {
    let impls = excerpts.iter().filter(|it| !it.is_type || !is_shared(&it.name)).map(|excerpt| {
        let ty = path(excerpt);
        let declaration = (!excerpt.is_type).then(|| quote!(enum #ty {}));
        // The module's name keeps apart two formats' types that are called the same.
        let prefix = pascal(module);
        let name = if prefix == excerpt.name { prefix } else { prefix + &excerpt.name };
        let id = format!("{module}::{}", excerpt.name);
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
