//! `JsonSchema` for each type, from its excerpt of the source.

use crate::codegen::excerpt::Excerpt;
use crate::codegen::model::Model;
use crate::codegen::names::pascal;
use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};

pub fn module(model: &Model, excerpts: &[Excerpt]) -> Option<TokenStream> {
    let impls = excerpts.iter().map(|excerpt| {
        let ty = path(excerpt);
        let declaration = (!excerpt.is_type).then(|| quote!(enum #ty {}));
        // The format's name keeps apart two formats' types that are called the same.
        let name = pascal(&model.format) + &excerpt.name;
        let id = format!("agent_contracts::{}::{}", model.format, excerpt.name);
        let json = raw_string(&excerpt.json);
        let links = excerpt.links.iter().map(|(pointer, target)| {
            let target = path(&excerpts[*target]);
            quote!((#pointer, json_schema::link::<#target>))
        });
        quote! {
            #declaration
            impl schemars::JsonSchema for #ty {
                fn schema_name() -> Cow<'static, str> { #name.into() }
                fn schema_id() -> Cow<'static, str> { #id.into() }
                fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
                    let excerpt = #json;
                    json_schema::assemble(generator, excerpt, &[#(#links),*])
                }
            }
        }
    });
    (!excerpts.is_empty()).then(|| {
        quote! {
            #[cfg(feature = "schemars")]
            mod schemas {
                use crate::json_schema;
                use std::borrow::Cow;
                #(#impls)*
            }
        }
    })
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
