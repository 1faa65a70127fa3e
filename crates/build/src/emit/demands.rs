//! The table of clauses behind a module's generated rules.

use super::marker::{automaton, range};
use crate::plan::Plan;
use crate::spell::{count, format, found, index, num};
use crate::table::Entry;
use agent_contracts_core::__private::{Clause, Pattern, TextShape};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

pub fn module(plan: &Plan) -> Option<TokenStream> {
    let used = plan.table.reachable(plan.definitions.iter().flat_map(|it| it.body.demands()));
    let mut speller = Speller { patterns: Vec::new() };
    // Entries keep their indices, so one that only the generator needed is left empty.
    let entries = Vec::from_iter((0..=*used.last()?).map(|entry| {
        let clauses = plan.table.entries[entry].iter().filter(|_| used.contains(&entry));
        slice(clauses.map(|it| speller.clause(it)))
    }));
    let patterns = speller.patterns.iter().enumerate().map(|(at, pattern)| {
        let (name, value) = (format_ident!("PATTERN_{at}"), automaton(pattern));
        quote!(const #name: Option<&support::Pattern> = #value;)
    });
    let total = index(entries.len());
    Some(quote! {
        mod demands {
            use super::support::{self, Clause};
            pub static TABLE: [&[Clause]; #total] = [#(#entries),*];
            #(#patterns)*
        }
    })
}

/// The constant for these rules.
pub fn list(plan: &Plan, entries: &[Entry]) -> TokenStream {
    slice(entries.iter().map(|&entry| {
        let (reach, entry) =
            (index(plan.table.reach(entry, &mut Default::default())), index(entry));
        quote!(support::Demand { table: &demands::TABLE, entry: #entry, reach: #reach })
    }))
}

struct Speller {
    patterns: Vec<&'static Pattern>,
}

impl Speller {
    fn clause(&mut self, clause: &Clause) -> TokenStream {
        let entries = |all: &[Entry]| slice(all.iter().copied().map(index));
        let (name, fields) = match *clause {
            Clause::Whole => return quote!(Clause::Whole),
            Clause::Unique => return quote!(Clause::Unique),
            Clause::Members { named, matched, others } => {
                return self.members(named, matched, others);
            }
            Clause::Type(types) => {
                let types = types.iter().map(|it| format_ident!("{it:?}"));
                ("Type", vec![slice(types.map(|it| quote!(support::JsonType::#it)))])
            }
            Clause::Choice(values) => ("Choice", vec![slice(values.iter().copied().map(found))]),
            Clause::Text(text) => ("Text", vec![self.text(text)]),
            Clause::Range(limits) => ("Range", vec![range(limits)]),
            Clause::MultipleOf(step) => ("MultipleOf", vec![num(step)]),
            Clause::ItemCount(limits) => ("ItemCount", vec![count(limits)]),
            Clause::Items(first, rest) => ("Items", vec![entries(first), index(rest)]),
            Clause::Contains(entry, limits) => ("Contains", vec![index(entry), count(limits)]),
            Clause::MemberCount(limits) => ("MemberCount", vec![count(limits)]),
            Clause::Required(names) => ("Required", vec![quote!(&[#(#names),*])]),
            Clause::Names(entry) => ("Names", vec![index(entry)]),
            Clause::Dependent(name, entry) => ("Dependent", vec![quote!(#name), index(entry)]),
            Clause::Also(entry) => ("Also", vec![index(entry)]),
            Clause::AnyOf(all) => ("AnyOf", vec![entries(all)]),
            Clause::OneOf(all) => ("OneOf", vec![entries(all)]),
            Clause::Not(entry) => ("Not", vec![index(entry)]),
            Clause::If(test, then, otherwise) => ("If", [test, then, otherwise].map(index).into()),
        };
        let name = format_ident!("{name}");
        quote!(Clause::#name(#(#fields),*))
    }

    fn members(
        &mut self,
        named: &[(&str, Entry)],
        matched: &[(TextShape, Entry)],
        others: Entry,
    ) -> TokenStream {
        let pair = |name: TokenStream, entry| {
            let entry = index(entry);
            quote!((#name, #entry))
        };
        let named = slice(named.iter().map(|&(name, entry)| pair(quote!(#name), entry)));
        let matched = slice(matched.iter().map(|&(name, entry)| pair(self.text(name), entry)));
        let others = index(others);
        quote!(Clause::Members { named: #named, matched: #matched, others: #others })
    }

    fn text(&mut self, text: TextShape) -> TokenStream {
        let pattern = text.pattern.map_or(format_ident!("None"), |pattern| {
            let known = self.patterns.iter().position(|it| *it == pattern);
            self.patterns.extend(known.is_none().then_some(pattern));
            format_ident!("PATTERN_{}", known.unwrap_or(self.patterns.len() - 1))
        });
        let (len, format) = (count(text.len), text.format.map_or(quote!(None), format));
        quote!(support::TextShape { len: #len, pattern: #pattern, format: #format })
    }
}

fn slice(items: impl Iterator<Item = TokenStream>) -> TokenStream {
    quote!(&[#(#items),*])
}
