//! The whole way from a schema's files to its types and their graph.

use crate::config::{Config, Rooting};
use crate::conventions::Traffic;
use crate::disk::stem;
use crate::error::{Error, Result, WarningKind};
use crate::files::{Files, Start};
use crate::logic::Context;
use crate::plan::Plan;
use crate::source::Source;
use crate::{conventions, lower, names, nodes, prune, rivals, warnings};

/// A schema, read and understood.
#[allow(missing_docs)]
pub struct Front {
    pub config: Config,
    pub files: Files,
    pub plan: Plan,
    pub warnings: Vec<Error>,
}

impl Front {
    /// An error about the whole schema.
    pub fn error(&self, message: impl ToString) -> Error {
        Error::new(self.config.locate("#").0, "", message)
    }

    /// For generating types. `root` names the type of the main file, or of the source's part.
    pub fn of(source: &Source, mut config: Config, mut root: Option<&str>) -> Result<Self> {
        if source.part.is_some() {
            let (name, address) = source.root(&config)?;
            config.roots.retain(|_, other| *other != address);
            config.roots.insert(root.take().map_or(name, str::to_owned), address);
        }
        Self::new(config, source, root)
    }

    /// Where `config` has no roots, `root` names the type of the main file.
    pub(crate) fn new(mut config: Config, source: &Source, root: Option<&str>) -> Result<Self> {
        if config.roots.is_empty() {
            let default = || names::root(&stem(&config.locate("#").0));
            config.roots = [(root.map_or_else(default, str::to_owned), "#".to_owned())].into();
            config.rooting = if root.is_some() { Rooting::Named } else { Rooting::Assumed };
        } else if root.is_some() {
            return Err(Error::new(
                &config.file,
                "/roots",
                "this names the roots, so `Schema::root` cannot",
            ));
        }
        let mut files = Files::load(&config, &source.disk)?;
        let (bodies, unread): (Vec<_>, Vec<_>) =
            files.inline_bodies(&config).into_iter().partition(Result::is_ok);
        let bodies = Vec::from_iter(bodies.into_iter().flatten());
        let unread = unread.into_iter().filter_map(Result::err).map(untyped);
        let starts =
            files.starts(&config).into_iter().chain(bodies.iter().map(|it| it.1)).collect();
        let traffic =
            Traffic { starts, favours_undirected: !bodies.is_empty(), is_sender: source.is_sender };
        let idle = conventions::apply(&mut files, &config, &traffic)?;
        files.set_aside(&config)?;
        let cx = Context::new(&files, &config);
        idle.into_iter().chain(unread).for_each(|warning| cx.warn(warning));
        // Only what is sound can be given a type, and one body must not stop all the others.
        let trial = Context::new(&files, &config);
        let is_sound = |(_, (schema, _)): &&(String, Start)| {
            trial.subschema(files.value(*schema)).map_err(|error| cx.warn(untyped(error))).is_ok()
        };
        let bodies =
            bodies.iter().filter(is_sound).map(|(name, start)| (&**name, files.value(start.0)));
        let plan = finish(&cx, lower::lower(&cx, &Vec::from_iter(bodies))?, &stem(&source.path))?;
        let warnings = cx.take_warnings();
        Ok(Self { config, files, plan, warnings })
    }
}

/// The node that `check` would hold documents to, for one schema of files that are loaded.
#[cfg(feature = "diff")]
pub fn root_of<'a>(
    cx: &'a Context<'a>,
    schema: crate::files::Fragment<'a>,
) -> Result<agent_contracts_core::graph::Root> {
    let plan = finish(cx, lower::alone(cx, schema)?, "")?;
    let node =
        plan.definitions.last().map_or(agent_contracts_core::graph::Id::NOTHING, |it| it.node);
    Ok(agent_contracts_core::graph::Root::new(&plan.graph.settled(), node))
}

fn finish<'a>(cx: &'a Context<'a>, mut plan: Plan, source: &str) -> Result<Plan> {
    names::assign(&mut plan, cx, source)?;
    warnings::about_schemas(cx);
    nodes::add(&mut plan, cx.files, cx.graph.take())?;
    warnings::about_types(cx, &plan);
    prune::drop_needless_rules(&mut plan.graph);
    warnings::about_defaults(cx, &mut plan);
    if cx.config.tolerant {
        rivals::keep_apart(&mut plan.graph);
    }
    Ok(plan)
}

fn untyped(error: Error) -> Error {
    error.with_advice("so a body gets no type").of_kind(WarningKind::UntypedBody)
}
