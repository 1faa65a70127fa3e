//! Which schema a type is *of*: the one that gives it its name and its docs.

use super::Lowering;
use crate::alternative::{Alternative, key};
use crate::conjunction::Conjunction;
use crate::error::{Address, Result};
use crate::flatten::alternatives;
use crate::names;
use crate::part::Part;
use crate::plan::{Claim, Description, Origin, SimpleType, Wish};

/// A place in a document that needs a type, such as a member or an item.
#[derive(Clone)]
pub struct Site<'a> {
    /// The schemas that were written there.
    schemas: Vec<Address>,
    all: Conjunction<'a>,
    alternatives: usize,
    wish: Wish,
    /// Whether the type is for one branch of a union, which has the site's own name already.
    is_branch: bool,
    /// For a variant of a union whose variants overlap, the ways to its branches.
    any_of: Vec<Vec<Address>>,
}

pub struct Subject {
    pub wish: Wish,
    pub description: Option<Description>,
    pub origin: Origin,
}

impl<'a> Site<'a> {
    pub fn new(
        schemas: &[Part<'a>],
        all: Conjunction<'a>,
        options: &[Alternative<'a>],
        wish: Wish,
    ) -> Self {
        Self {
            schemas: schemas.iter().map(|schema| schema.at.clone()).collect(),
            all,
            alternatives: options.len(),
            wish,
            is_branch: false,
            any_of: Vec::new(),
        }
    }

    pub fn branch(&self, name: String) -> Self {
        let wish = Wish { name, claim: Claim::Inline, ..self.wish.clone() };
        Self { wish, is_branch: true, ..self.clone() }
    }

    pub fn variant(&self, name: String, options: &[Alternative<'a>]) -> Self {
        let mut any_of = Vec::from_iter(options.iter().map(|option| option.path.clone()));
        any_of.dedup();
        Self { any_of, ..self.branch(name) }
    }
}

impl Subject {
    /// For a type that is exactly the first schema of `all`.
    pub fn at(all: &Conjunction<'_>, wish: Wish) -> Self {
        Self {
            wish,
            description: all.description(),
            origin: Origin { schemas: vec![all.parts[0].at.clone()], ..Origin::default() },
        }
    }
}

impl<'a> Lowering<'a> {
    /// The subject of the type that has these of the site's alternatives.
    pub(super) fn subject(
        &mut self,
        site: &Site<'a>,
        options: &[Alternative<'a>],
    ) -> Result<Subject> {
        let simple_types = |total: usize| {
            let mut simple_types: Vec<_> = options.iter().map(|option| option.simple).collect();
            simple_types.sort();
            simple_types.dedup();
            (options.len() < total).then_some(simple_types)
        };
        let mut subject = Subject {
            wish: site.wish.clone(),
            description: site.all.description().filter(|_| !site.is_branch),
            origin: Origin {
                schemas: site.schemas.clone(),
                simple_types: simple_types(site.alternatives),
                any_of: site.any_of.clone(),
            },
        };
        let mut places = if site.is_branch { Vec::new() } else { site.schemas.clone() };
        if let Some((name, all, total)) = self.definition(options)? {
            let wish = Wish { name: names::pascal(&name), claim: Claim::Defined, ..subject.wish };
            subject = Subject::at(&all, wish);
            subject.origin.simple_types = simple_types(total);
            places.push(subject.origin.schemas[0].clone());
        }
        let config = self.files.config;
        for (name, configured) in &config.types {
            for at in configured.iter().map(|it| config.locate(it)).filter(|at| places.contains(at))
            {
                (subject.wish.name, subject.wish.claim) = (name.clone(), Claim::Configured);
                self.named.insert(at);
            }
        }
        Ok(subject)
    }

    /// The entry of `$defs` that has just these alternatives, apart from `null`: its name, its
    /// schemas, and how many alternatives it has in all.
    fn definition(
        &self,
        options: &[Alternative<'a>],
    ) -> Result<Option<(String, Conjunction<'a>, usize)>> {
        // One that only refers to another leaves the name to that one.
        let (aliases, others): (Vec<_>, Vec<_>) =
            options[0].all.parts.iter().partition(|it| it.has_only(&["$ref"]));
        for part in others.into_iter().chain(aliases) {
            let Some(name) = part.at.definition() else {
                continue;
            };
            let all = Conjunction::of(self.files, std::slice::from_ref(part))?;
            // A fragment that is unsupported alone can still be fine beside the other parts.
            let mut own = alternatives(&all).unwrap_or_default();
            let total = own.len();
            if options.iter().all(|option| option.simple != SimpleType::Null) {
                own.retain(|option| option.simple != SimpleType::Null);
            }
            if key(&own) == key(options) {
                return Ok(Some((name, all, total)));
            }
        }
        Ok(None)
    }
}
