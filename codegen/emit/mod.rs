//! Writes the module: typify's declarations, and what they lack. Each file here is one concern.

mod accessors;
mod case;
mod constructors;
mod debug;
mod docs;
mod json_schema;
mod marker;
mod read;
mod shape;
mod types;
mod write;

pub use types::rust_type;

use super::declare::Declarations;
use super::error::Result;
use super::excerpt::Excerpt;
use super::model::{Body, Id, Model};
use case::Case;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

pub fn module(
    model: &Model,
    declarations: &Declarations,
    excerpts: &[Excerpt],
) -> Result<syn::File> {
    let notice = format!(" Generated from `schemas/{}/`. Do not edit.", model.format);
    let definitions = (0..model.definitions.len()).map(|id| definition(model, id, declarations));
    let markers = marker::module(model);
    let schemas = json_schema::module(model, excerpts);
    let tokens = quote! {
        #[doc = #notice]
        use crate::model;
        #(#definitions)*
        #markers
        #schemas
    };
    syn::parse2(tokens).map_err(|error| {
        model.definitions[0].at().error(format!("the generated code does not parse: {error}"))
    })
}

fn definition(model: &Model, id: Id, declarations: &Declarations) -> TokenStream {
    let definition = &model.definitions[id];
    let name = format_ident!("{}", definition.name);
    let docs = docs::definition(model, definition);
    let Some(item) = declarations.get(&definition.name) else {
        let ty = types::aliased(model, definition);
        return quote!(#docs pub type #name = #ty;);
    };
    let cases = Case::all(&definition.body, item);
    let item = docs::with_inner_docs(model, &definition.body, item);
    let (derive_debug, impl_debug) = debug::debug(&name, &cases);
    let derives = constructors::derives(&definition.body);
    let methods = methods(model, &definition.body, &cases);
    let methods = (!methods.is_empty()).then(|| quote!(impl #name { #methods }));
    let shape = shape::shape(model, definition);
    let read = read::methods(&definition.body, &cases);
    let (verify, write) = write::write(&name, &definition.body, &cases);
    quote! {
        #docs
        #[derive(Clone, #derive_debug PartialEq, Eq, Hash #derives)]
        #item
        #methods
        impl model::Model for #name {
            const SHAPE: &'static model::Shape = &#shape;
            #read
            #verify
        }
        #write
        #impl_debug
    }
}

/// The inherent methods. A convenience gives way to an accessor that has its name.
fn methods(model: &Model, body: &Body, cases: &[Case<'_>]) -> TokenStream {
    let accessors = accessors::accessors(model, body, cases);
    let constructors = constructors::constructors(model, cases).into_iter();
    let free = constructors.filter(|(name, _)| accessors.iter().all(|(other, _)| other != name));
    let mut methods: Vec<_> = free.map(|(_, method)| method).collect();
    methods.extend(accessors.into_iter().map(|(_, method)| method));
    methods.into_iter().collect()
}
