//! [`Outline`] for each type that is not generated.

use super::{Int, List, Never, Number, Text, UInt};
use crate::json::{Content, Entry, Found, Node, Outline};
use serde_json::{Map, Value};
use std::collections::BTreeMap;

macro_rules! outlines {
    ($([$($generics:tt)*] $ty:ty, |$this:pat_param, $reach:pat_param| $content:expr;)*) => {$(
        impl<$($generics)*> Outline for $ty {
            #[inline]
            fn content(&self, $reach: usize) -> Content<'static> {
                let $this = self;
                $content
            }
        }
    )*};
}

outlines! {
    [] (), |_, _| Content::Null;
    [] Never, |it, _| match *it {};
    [] bool, |it, _| Content::Bool(*it);
    [] u64, |it, reach| Number::whole(*it).content(reach);
    [] i64, |it, reach| Number::whole(*it).content(reach);
    [const MIN: u64, const MAX: u64] UInt<MIN, MAX>, |it, reach| it.get().content(reach);
    [const MIN: i64, const MAX: i64] Int<MIN, MAX>, |it, reach| it.get().content(reach);
    [R] Number<R>, |it, _| Content::Number(Some(it.0));
    [] String, |it, _| Content::Text(it.clone().into());
    [const MIN: usize, const MAX: usize, S] Text<MIN, MAX, S>, |it, _| Content::Text(it.to_string().into());
    [T: Outline] Box<T>, |it, reach| T::content(it, reach);
    [T: Outline] Option<T>, |it, reach| it.as_ref().map_or(Content::Null, |it| it.content(reach));
    [T: Outline] Vec<T>, |it, reach| items(it, reach);
    [T: Outline, L] List<T, L>, |it, reach| items(it, reach);
    [T: Outline] BTreeMap<String, T>, |it, reach| members(it, reach);
    [] Map<String, Value>, |it, reach| members(it, reach);
    [] Value, |it, reach| match it {
        Value::Null => Content::Null,
        Value::Bool(value) => value.content(reach),
        Value::Number(number) => Found::number(crate::json::Num::from_json(number)).into(),
        Value::String(text) => text.content(reach),
        Value::Array(all) => items(all, reach),
        Value::Object(all) => members(all, reach),
    };
}

fn items(all: &[impl Outline], reach: usize) -> Content<'static> {
    Content::Array(all.iter().map(|item| Node::outline(item, reach)).collect())
}

fn members<'a, T: Outline + 'a>(
    all: impl IntoIterator<Item = (&'a String, &'a T)>,
    reach: usize,
) -> Content<'static> {
    let entry = |(name, value): (&String, _)| Entry::new(name.clone(), Node::outline(value, reach));
    Content::Object(all.into_iter().map(entry).collect())
}
