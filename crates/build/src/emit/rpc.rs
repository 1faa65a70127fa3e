//! Ties each type of parameters to its method, and to the type of that method's result.

use crate::spell::rust_type;
use agent_contracts_schema::types::{Front, Index};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

pub fn method(front: &Front, params: Index) -> Option<TokenStream> {
    let (plan, dispatch) = (&front.plan, &front.config.dispatch);
    let (word, reply) = plan.methods.get(&params)?;
    let name = format_ident!("{}", plan.definitions[params].name);
    let members = [&dispatch.tag, &dispatch.content, &dispatch.result];
    let reply = reply.iter().map(|reply| rust_type(plan, reply));
    Some(quote! {
        impl contracts::rpc::Method for #name {
            const METHOD: &'static str = #word;
            const MEMBERS: [&'static str; 3] = [#(#members),*];
        }
        #(impl contracts::rpc::Request for #name { type Reply = #reply; })*
    })
}
