//! Where a reference leads, among the files that are loaded.

use super::fragment::Fragment;
use super::store::Index;
use super::vocabulary::REFERENCES;
use crate::disk;
use crate::error::Result;
use fluent_uri::pct_enc::{EStr, encoder::IFragment};
use fluent_uri::{Iri, IriRef};
use std::path::PathBuf;

impl<'a> Fragment<'a> {
    /// The values of this schema's `$ref`, `$dynamicRef` and `$recursiveRef`.
    pub fn references(self) -> impl Iterator<Item = Self> {
        REFERENCES.into_iter().filter_map(move |name| self.keyword(name))
    }

    /// The one schema that this refers to, or has in an `allOf` of one.
    pub fn brought(self) -> Option<Self> {
        let mut all =
            self.references().map(|it| it.resolve().ok()).chain(self.operands("allOf").map(Some));
        all.next()?.filter(|_| all.next().is_none())
    }

    /// The schema that this reference leads to, from the way that led to it.
    pub fn resolve(self) -> Result<Self> {
        let is_recursive = |it: &Self| it.flag("$recursiveAnchor");
        if self.key() == "$recursiveRef" && self.is_openapi() {
            // Each definition was once a file of its own.
            let enclosing = self.ancestors().find(is_recursive);
            return enclosing
                .ok_or_else(|| self.error("no schema around this has `$recursiveAnchor`"));
        }
        let (target, anchor) = (self.lexical_target()?, self.split().1);
        let dynamic = match self.key() {
            "$dynamicRef"
                if target.keyword("$dynamicAnchor").and_then(Self::as_str) == Some(&anchor) =>
            {
                self.anchored(&anchor)
            }
            "$recursiveRef" if is_recursive(&target) => self.anchored(""),
            _ => None,
        };
        let index = dynamic.unwrap_or(target).at.index;
        Ok(self.beside(self.beside(index).base().0).entering().beside(index))
    }

    /// Where it leads, whatever dynamic anchors are in force.
    pub(super) fn lexical_target(self) -> Result<Self> {
        if let Some(target) = self.files.redirects.get(&self.at.index) {
            return Ok(self.beside(*target));
        }
        let (resource, fragment) = self.split();
        let find = |uri: &str| match self.files.targets.get(uri).map(Vec::as_slice) {
            Some(&[one, other, ..]) => Err(self.error(format!(
                "this leads to both {} and {}",
                self.beside(one),
                self.beside(other)
            ))),
            only => Ok(only.and_then(<[_]>::first).copied()),
        };
        let resource = match resource {
            "" => Some(self.base().0),
            _ => find(self.absolute()?.as_str())?.or_else(|| self.files.root_of(&self.path()?)),
        };
        let target = match resource.map(|index| self.beside(index)) {
            Some(at) if fragment.is_empty() || fragment.starts_with('/') => {
                at.as_written().find(&fragment).map(|it| it.at.index)
            }
            Some(at) => find(&format!("{}#{fragment}", at.base().1))?,
            None => None,
        };
        target.map(|index| self.beside(index)).ok_or_else(|| {
            let text = agent_contracts_core::JsonValue::from(self.found());
            let error = self.error(format!(
                "{text} leads to nothing here or in a file beside this one, and nothing is fetched"
            ));
            match self.split().0.contains("://") && resource.is_none() {
                true => error.with_advice(
                    "to give it a local file, see `references` in format.json, or `--ref`",
                ),
                false => error,
            }
        })
    }

    /// This URI, without its fragment.
    pub(super) fn absolute(self) -> Result<Iri<String>> {
        let relative =
            IriRef::parse(self.split().0).map_err(|it| self.error(format!("not a URI: {it}")))?;
        relative.resolve_against(self.base().1).map_err(|error| self.error(error))
    }

    /// The resource that this is in, and its URI.
    pub(super) fn base(self) -> (Index, &'a Iri<String>) {
        let nearest = self
            .ancestors()
            .find_map(|it| Some((it.at.index, self.files.bases.get(&it.at.index)?)));
        nearest.expect("a file gets its base before it is indexed")
    }

    /// This URI before its fragment, and the fragment. People leave such things as spaces unescaped
    /// there.
    pub(super) fn split(self) -> (&'a str, String) {
        let text = self.as_str().unwrap_or_default();
        let (resource, fragment) = text.split_once('#').unwrap_or((text, ""));
        let decoded = EStr::<IFragment>::new(fragment).map(|it| it.decode().to_string_lossy());
        (resource, decoded.unwrap_or(fragment.into()).into_owned())
    }

    /// The file that this reference names, if it is a relative path. A whole URI that ends in a
    /// file's name could be another version of that file.
    pub(super) fn path(self) -> Option<PathBuf> {
        let uri = IriRef::parse(self.split().0).ok()?;
        let is_relative = !uri.has_scheme() && !uri.has_authority() && uri.path().is_rootless();
        is_relative.then(|| disk::beside(self.file(), &*uri.path().decode().to_string_lossy()))
    }
}
