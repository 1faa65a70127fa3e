//! The table of clauses behind a module's generated rules.

use super::marker::{automaton, range};
use crate::plan::Plan;
use crate::spell::{count, format, found, index, num};
use crate::table::Row;
use agent_contracts_core::__private::{Clause, Pattern, TextShape};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

pub fn module(plan: &Plan) -> Option<TokenStream> {
    let used = plan.table.reachable(plan.definitions.iter().flat_map(|it| it.body.demands()));
    let mut speller = Speller { patterns: Vec::new() };
    // Rows keep their indices, so one that only the generator needed is left empty.
    let rows = Vec::from_iter((0..=*used.last()?).map(|row| {
        let clauses = plan.table.rows[row].iter().filter(|_| used.contains(&row));
        slice(clauses.map(|it| speller.clause(it)))
    }));
    let patterns = speller.patterns.iter().enumerate().map(|(at, pattern)| {
        let (name, value) = (format_ident!("PATTERN_{at}"), automaton(pattern));
        quote!(const #name: Option<&support::Pattern> = #value;)
    });
    let total = index(rows.len());
    Some(quote! {
        mod demands {
            use super::support::{self, Clause};
            pub static TABLE: [&[Clause]; #total] = [#(#rows),*];
            #(#patterns)*
        }
    })
}

/// The constant for these rules.
pub fn list(plan: &Plan, rows: &[Row]) -> TokenStream {
    slice(rows.iter().map(|&row| {
        let (reach, row) = (index(plan.table.reach(row, &mut Default::default())), index(row));
        quote!(support::Demand { table: &demands::TABLE, row: #row, reach: #reach })
    }))
}

struct Speller {
    patterns: Vec<&'static Pattern>,
}

impl Speller {
    fn clause(&mut self, clause: &Clause) -> TokenStream {
        let rows = |all: &[Row]| slice(all.iter().copied().map(index));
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
            Clause::Items(first, rest) => ("Items", vec![rows(first), index(rest)]),
            Clause::Contains(row, limits) => ("Contains", vec![index(row), count(limits)]),
            Clause::MemberCount(limits) => ("MemberCount", vec![count(limits)]),
            Clause::Required(names) => ("Required", vec![quote!(&[#(#names),*])]),
            Clause::Names(row) => ("Names", vec![index(row)]),
            Clause::Dependent(name, row) => ("Dependent", vec![quote!(#name), index(row)]),
            Clause::Also(row) => ("Also", vec![index(row)]),
            Clause::AnyOf(all) => ("AnyOf", vec![rows(all)]),
            Clause::OneOf(all) => ("OneOf", vec![rows(all)]),
            Clause::Not(row) => ("Not", vec![index(row)]),
            Clause::If(test, then, otherwise) => ("If", [test, then, otherwise].map(index).into()),
        };
        let name = format_ident!("{name}");
        quote!(Clause::#name(#(#fields),*))
    }

    fn members(
        &mut self,
        named: &[(&str, Row)],
        matched: &[(TextShape, Row)],
        others: Row,
    ) -> TokenStream {
        let pair = |name: TokenStream, row| {
            let row = index(row);
            quote!((#name, #row))
        };
        let named = slice(named.iter().map(|&(name, row)| pair(quote!(#name), row)));
        let matched = slice(matched.iter().map(|&(name, row)| pair(self.text(name), row)));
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
