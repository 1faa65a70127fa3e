//! Splits a schema that stands for any of its children from the base that those extend.

use super::fragment::Fragment;
use super::store::{Files, Index, Value};
use super::vocabulary::{Role, keyword};
use serde_json::json;

impl Files {
    /// Moves what a schema asks, apart from its unions, to a base of its own, and has these
    /// references lead there. Only an object has children.
    pub fn split(&mut self, parent: Index, references: &[Index]) {
        let own = self.value(parent).twin().map_or(parent, |twin| twin.at.index);
        let (kept, moved): (Vec<_>, Vec<_>) =
            self.value(own).effective().iter().partition(|(keyword, _)| {
                keyword.role == Role::Annotation || matches!(keyword.name, "oneOf" | "anyOf")
            });
        let (base, original) = (self.values.len() as Index, self.values[own as usize].clone());
        self.values.push(Value { keywords: moved.into(), is_derived: true, ..original });
        self.values[own as usize].keywords = kept.into();
        self.bases.extend(self.bases.get(&parent).cloned().map(|uri| (base, uri)));
        self.redirects.extend(references.iter().map(|reference| (*reference, base)));
        self.parents.insert(parent, base);
        self.originals.insert(base, parent);
        let (own, base) = (self.value(own), self.value(base));
        let additions = [
            keyword("allOf").map(|it| own.plus(it, json!([{ "$ref": base.link() }]), own)),
            keyword("type")
                .filter(|_| base.keyword("type").is_none())
                .map(|it| base.plus(it, "object", own)),
        ];
        additions.into_iter().flatten().for_each(|addition| self.apply(addition));
    }

    /// Each schema that was split, and its base.
    pub fn parents(&self) -> impl Iterator<Item = (Fragment<'_>, Fragment<'_>)> {
        let pairs =
            self.parents.iter().map(|(parent, base)| (self.value(*parent), self.value(*base)));
        pairs.map(|(parent, base)| (parent.twin().unwrap_or(parent), base))
    }
}

impl Fragment<'_> {
    pub fn base_of_children(self) -> Option<Self> {
        self.files.parents.get(&self.at.index).map(|base| self.beside(*base))
    }

    /// For a base, its parent. Any other schema is its own.
    pub fn original(self) -> Self {
        self.files.originals.get(&self.at.index).map_or(self, |parent| self.beside(*parent))
    }

    /// What it is, if it is only another name for that.
    pub fn unaliased(self) -> Self {
        let next =
            |it: &Self| it.keyword("$ref").filter(|_| it.has_only(&["$ref"]))?.resolve().ok();
        std::iter::successors(Some(self), next).take(8).last().unwrap_or(self)
    }

    /// Whether it is another name for a schema, or for the parent of a base.
    pub fn is_alias_of(self, other: Self) -> bool {
        self.unaliased().original().at.index == other.original().at.index
    }

    /// The one of this name in the OpenAPI document that this is part of.
    pub fn component(self, name: &str) -> Option<Self> {
        self.beside(self.own_file().library.or(self.files.files[0].library)?).child(name)
    }

    /// For a whole file, those of the components that refer to it.
    pub fn component_names(self) -> impl Iterator<Item = String> {
        let is_file = self.original().parent().is_none();
        let components = is_file.then(|| self.files.value(self.files.files[0].root).library());
        components
            .into_iter()
            .flatten()
            .filter(move |it| it.is_alias_of(self))
            .map(|it| it.key().to_owned())
    }
}
