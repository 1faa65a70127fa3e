//! Boxes the parts of a type that would be too large for a stack.
//!
//! A struct with two members of a struct with two members doubles at each level, so a small schema
//! can ask for a type of megabytes. Sizes here are estimates, in bytes, that no compiler changes.

use crate::declare::Declarations;
use std::collections::HashMap;
use syn::{Fields, GenericArgument, Item, Path, PathArguments, Type};

/// That of any type that is not declared, or is behind a pointer.
const LEAF: usize = 24;
/// A type past this has its parts boxed, apart from those that are `SMALL`.
const LARGE: usize = 16 << 10;
const SMALL: usize = 256;

pub fn box_large(declarations: &mut Declarations) {
    let names = Vec::from_iter(declarations.keys().cloned());
    let mut sizes = Sizes { declarations, known: HashMap::new() };
    for name in names {
        sizes.named(name);
    }
}

struct Sizes<'a> {
    declarations: &'a mut Declarations,
    known: HashMap<String, usize>,
}

impl Sizes<'_> {
    /// The size of a type, once it has its boxes.
    fn named(&mut self, name: String) -> usize {
        if let Some(&size) = self.known.get(&name) {
            return size;
        }
        let Some(mut item) = self.declarations.remove(&name) else { return LEAF };
        let cases = match &mut item {
            Item::Struct(item) => vec![&mut item.fields],
            Item::Enum(item) => Vec::from_iter(item.variants.iter_mut().map(|it| &mut it.fields)),
            _ => Vec::new(),
        };
        let size = cases.into_iter().map(|fields| self.case(fields)).max().unwrap_or(0);
        self.declarations.insert(name.clone(), item);
        self.known.insert(name, size);
        size
    }

    fn case(&mut self, fields: &mut Fields) -> usize {
        match self.sum(fields.iter_mut().map(|it| &mut it.ty), usize::MAX) {
            size if size <= LARGE => size,
            _ => self.sum(fields.iter_mut().map(|it| &mut it.ty), SMALL),
        }
    }

    /// Boxes each declared type in these that is past `most`.
    fn sum<'t>(&mut self, types: impl Iterator<Item = &'t mut Type>, most: usize) -> usize {
        types.map(|ty| self.of(ty, most)).fold(0, usize::saturating_add)
    }

    fn of(&mut self, ty: &mut Type, most: usize) -> usize {
        let size = match ty {
            Type::Tuple(tuple) => return self.sum(tuple.elems.iter_mut(), most),
            Type::Path(path) if path.path.get_ident().is_none() => {
                return optional(&mut path.path).map_or(LEAF, |inner| self.of(inner, most));
            }
            Type::Path(path) => path.path.get_ident().map_or(LEAF, |it| self.named(it.to_string())),
            _ => LEAF,
        };
        if size <= most {
            return size;
        }
        *ty = syn::parse_quote!(Box<#ty>);
        LEAF
    }
}

/// The `T` of an `Option<T>` or a `Maybe<T>`.
fn optional(path: &mut Path) -> Option<&mut Type> {
    let last = path.segments.last_mut().filter(|it| it.ident == "Option" || it.ident == "Maybe")?;
    let PathArguments::AngleBracketed(all) = &mut last.arguments else { return None };
    if let GenericArgument::Type(first) = all.args.first_mut()? { Some(first) } else { None }
}
