//! No two modules of a crate depend on each other, directly or through others. So they form layers.
//!
//! A module and those inside it count as one, so only modules with one parent are compared.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use syn::visit::{self, Visit};
use syn::{ItemUse, UseTree};

/// The names from a crate's root down.
type Name = Vec<String>;

/// The paths that each module mentions.
type Mentions = BTreeMap<Name, Vec<Name>>;

/// A module, and another with the same parent that it uses.
type Edge = (String, String);

#[test]
fn each_crate_keeps_its_layers() {
    for folder in [
        "../src",
        "../src/bin/agent-contracts",
        "../crates/build/src",
        "../crates/core/src",
        "../crates/schema/src",
    ] {
        let mut mentions = Mentions::new();
        read(Path::new(folder), &[], &mut mentions);
        assert!(edges(&mentions).len() > 10, "{folder}");
        assert_eq!(in_cycles(&mentions), [""; 0], "{folder}");
    }
}

#[test]
fn a_cycle_is_found_through_a_reexport() {
    let files = [
        (&["a"][..], "pub use b::B;"),
        (&["a", "b"], "fn f() { super::c::g() }"),
        (&["a", "c"], "use super::{B};"),
        (&["d"], "use crate::a::B;"),
    ];
    let named =
        files.map(|(name, code)| (Name::from_iter(name.iter().map(|it| it.to_string())), code));
    let mentions = named.map(|(name, code)| (name.clone(), mentions(&name, code)));
    assert_eq!(in_cycles(&mentions.into()), ["a::b", "a::c"]);
}

fn read(folder: &Path, parent: &[String], all: &mut Mentions) {
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let stem = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let own = (!["lib", "main", "mod"].contains(&&*stem)).then_some(stem);
        let name = Name::from_iter(parent.iter().cloned().chain(own));
        if path.is_file() {
            all.insert(name.clone(), mentions(&name, &std::fs::read_to_string(path).unwrap()));
        } else if name != ["bin"] {
            read(&path, &name, all);
        }
    }
}

fn mentions(module: &[String], code: &str) -> Vec<Name> {
    let mut paths = Paths(Vec::new());
    paths.visit_file(&syn::parse_file(code).unwrap());
    let absolute = |path: Name| {
        path.into_iter().fold(module.to_vec(), |mut name, step| {
            match &*step {
                "crate" => name.clear(),
                "super" => drop(name.pop()),
                "self" => {}
                _ => name.push(step),
            }
            name
        })
    };
    paths.0.into_iter().map(absolute).collect()
}

/// The module that a path's item is in, following a `use` of a module inside the one that it names.
fn home(path: &[String], mentions: &Mentions) -> Name {
    let depth = (0..=path.len()).rfind(|&depth| mentions.contains_key(&path[..depth])).unwrap_or(0);
    let module = &path[..depth];
    let is_source = |other: &&Name| {
        let is_inside = other.len() > depth + 1 && other.starts_with(module);
        is_inside && other.last() == path.get(depth) && mentions.contains_key(&other[..=depth])
    };
    let source = mentions.get(module).into_iter().flatten().find(is_source);
    source.map_or(module.to_vec(), |source| home(source, mentions))
}

fn edges(mentions: &Mentions) -> BTreeSet<Edge> {
    let mut edges = BTreeSet::new();
    for (from, paths) in mentions {
        for to in paths.iter().map(|path| home(path, mentions)) {
            if let Some(fork) = from.iter().zip(&to).position(|(a, b)| a != b) {
                edges.insert((from[..=fork].join("::"), to[..=fork].join("::")));
            }
        }
    }
    edges
}

fn in_cycles(mentions: &Mentions) -> Vec<String> {
    let mut edges = edges(mentions);
    // What is left once nothing more can be peeled off either end goes round.
    loop {
        let before = edges.clone();
        edges.retain(|(from, to)| {
            before.iter().any(|edge| edge.0 == *to) && before.iter().any(|edge| edge.1 == *from)
        });
        if edges == before {
            return Vec::from_iter(BTreeSet::from_iter(edges.into_iter().map(|edge| edge.0)));
        }
    }
}

struct Paths(Vec<Name>);

impl Paths {
    fn add(&mut self, prefix: &[String], tree: &UseTree) {
        let then = |ident: &syn::Ident| [prefix, &[ident.to_string()]].concat();
        match tree {
            UseTree::Path(path) => self.add(&then(&path.ident), &path.tree),
            UseTree::Name(name) => self.0.push(then(&name.ident)),
            UseTree::Rename(name) => self.0.push(then(&name.ident)),
            UseTree::Glob(_) => self.0.push(prefix.to_vec()),
            UseTree::Group(group) => group.items.iter().for_each(|item| self.add(prefix, item)),
        }
    }
}

impl Visit<'_> for Paths {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.0.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }
}
