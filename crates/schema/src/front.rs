//! The whole way from a schema's files to its types and their graph.

use crate::config::{Config, Rooting};
use crate::disk::stem;
use crate::error::{Error, Result};
use crate::files::Files;
use crate::logic::Context;
use crate::plan::Plan;
use crate::source::Source;
use crate::{conventions, lower, names, nodes, prune, warnings};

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
        let used = files.in_use(&config);
        let idle = conventions::apply(&mut files, &config, &used)?;
        files.set_aside(&config)?;
        let cx = Context::new(&files, &config);
        idle.into_iter().for_each(|warning| cx.warn(warning));
        let mut plan = lower::lower(&cx)?;
        names::assign(&mut plan, &cx, &stem(&source.path))?;
        warnings::about_schemas(&cx);
        nodes::add(&mut plan, &files, cx.graph.take())?;
        warnings::about_types(&cx, &plan);
        prune::drop_needless_rules(&mut plan.graph);
        let warnings = cx.take_warnings();
        Ok(Self { config, files, plan, warnings })
    }
}
