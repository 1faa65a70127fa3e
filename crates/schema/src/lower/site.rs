//! Which schema a type is *of*: the one that gives it its name and its docs.

use super::Lowering;
use super::choice::title;
use crate::error::Result;
use crate::files::{Address, Fragment, SimpleType};
use crate::logic::{Alternative, Conjunction, alternatives, key, merge_alike};
use crate::names::pascal;
use crate::plan::{NameHint, Origin, Priority};
use agent_contracts_core::graph::Prose;
use std::rc::Rc;

/// A place in a document that needs a type, such as a member or an item.
#[derive(Clone)]
pub struct Site<'a> {
    /// The schemas that were written there.
    pub schemas: Vec<Address>,
    pub all: Conjunction<'a>,
    alternatives: usize,
    pub is_nullable: bool,
    hint: NameHint,
    /// Whether the type is for one branch of a union, which has the site's own name already.
    is_branch: bool,
    /// For some of a union's branches alone, the ways to those.
    any_of: Vec<Vec<Address>>,
}

pub struct Subject {
    pub hint: NameHint,
    pub prose: Prose,
    pub origin: Origin,
}

impl<'a> Site<'a> {
    /// `options` are those that are wanted, of so many `alternatives`.
    pub fn new(
        schemas: &[Fragment<'a>],
        all: Conjunction<'a>,
        options: &[Alternative<'a>],
        alternatives: usize,
        hint: NameHint,
    ) -> Self {
        Self {
            schemas: schemas.iter().map(|schema| schema.at).collect(),
            all,
            alternatives,
            is_nullable: options.iter().any(|it| it.simple == SimpleType::Null),
            hint,
            is_branch: false,
            any_of: if options.len() < alternatives { paths(options) } else { Vec::new() },
        }
    }

    /// For the variant that has these of its alternatives.
    pub fn variant(&self, hint: NameHint, options: &[Alternative<'a>]) -> Self {
        Self { hint, is_branch: true, any_of: paths(options), ..self.clone() }
    }
}

impl Subject {
    /// For a type that is exactly the first schema of `all`.
    pub fn at(all: &Conjunction<'_>, hint: NameHint) -> Self {
        Self { hint, prose: all.description(), origin: Origin::of(all.parts[0].at) }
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
        let (schemas, any_of) = (site.schemas.clone(), site.any_of.clone());
        let mut subject = Subject {
            hint: NameHint { title: self.title(site, options), ..site.hint.clone() },
            prose: if site.is_branch { Prose::default() } else { site.all.description() },
            origin: Origin { schemas, simple_types: simple_types(site.alternatives), any_of },
        };
        let mut places = if site.is_branch { Vec::new() } else { site.schemas.clone() };
        if let Some((name, schema)) = self.definition(options) {
            let hint = NameHint::new(pascal(&name), Priority::Defined);
            subject = Subject::at(&Conjunction::of(self.cx, &[schema])?, hint);
            subject.origin.simple_types = simple_types(self.own(schema).len());
            places.push(schema.at);
        }
        for (name, configured) in &self.cx.config.types {
            let indices = configured.iter().filter_map(|it| Some(self.cx.locate(it)?.at.index));
            for index in indices.filter(|index| places.iter().any(|it| it.index == *index)) {
                (subject.hint.name, subject.hint.priority) = (name.clone(), Priority::Configured);
                self.named.insert(index);
            }
        }
        Ok(subject)
    }

    /// The alternatives of a schema alone.
    pub(super) fn own(&mut self, schema: Fragment<'a>) -> Rc<[Alternative<'a>]> {
        // One that is unsupported alone can still be fine beside other schemas.
        let find = || {
            Conjunction::of(self.cx, &[schema])
                .and_then(|all| alternatives(&all))
                .and_then(merge_alike)
                .unwrap_or_default()
        };
        self.own.entry(schema.at).or_insert_with(|| find().into()).clone()
    }

    /// Some tools give each member a title that is only its name.
    fn title(&self, site: &Site<'a>, options: &[Alternative<'a>]) -> Option<String> {
        let is_titled = !site.is_branch
            && site.hint.priority == Priority::Inline
            && options[0].twins.is_empty();
        let common = options[0]
            .all
            .parts
            .iter()
            .filter(|part| is_titled && options.iter().all(|it| it.all.contains(part.at)));
        let title = common.take_while(|it| it.definition().is_none()).find_map(|it| title(*it));
        title.filter(|title| *title != site.hint.name)
    }

    /// The definition that has just these alternatives, apart from `null`, and its name.
    pub(super) fn definition(
        &mut self,
        options: &[Alternative<'a>],
    ) -> Option<(String, Fragment<'a>)> {
        // One that only refers to another leaves the name to that one.
        let (aliases, others): (Vec<&Fragment<'a>>, Vec<_>) =
            options[0].all.parts.iter().partition(|it| it.has_only(&["$ref"]));
        let has_null = options.iter().any(|option| option.simple == SimpleType::Null);
        others.into_iter().chain(aliases).find_map(|&part| {
            let name = part.definition()?;
            let own = self.own(part);
            let own = own.iter().filter(|option| has_null || option.simple != SimpleType::Null);
            let is_it = own.clone().count() == options.len()
                && key(&Vec::from_iter(own.cloned())) == key(options);
            is_it.then_some((name, part))
        })
    }
}

fn paths(options: &[Alternative<'_>]) -> Vec<Vec<Address>> {
    let mut paths = Vec::from_iter(
        options.iter().map(|option| Vec::from_iter(option.path.iter().map(|it| it.at))),
    );
    paths.dedup();
    paths
}
