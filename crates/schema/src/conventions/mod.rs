//! What a schema's owner means beyond JSON Schema, said again in JSON Schema.
//!
//! Each pass adds keywords to the files as they are loaded. So types, rules, `diff` and a schema
//! that we print all have the same meaning.

mod discriminator;
mod dispatch;
mod integers;

use crate::config::Config;
use crate::error::{Error, Result};
use crate::files::{Addition, Files, Fragment};
use crate::logic::Context;

type Pass = for<'a> fn(&'a Context<'a>, &[Fragment<'a>]) -> Vec<Addition>;

/// Adds what the conventions say to these schemas, and warns of those that say nothing.
pub fn apply(files: &mut Files, config: &Config, schemas: &[u32]) -> Result<Vec<Error>> {
    let mut warnings = Vec::new();
    let passes: [Pass; 4] =
        [integers::bounds, discriminator::words, dispatch::methods, dispatch::foreign_methods];
    for pass in passes {
        let cx = Context::new(files, config);
        let schemas = Vec::from_iter(schemas.iter().map(|index| files.value(*index)));
        // A pass skips a schema that has a fault, which is reported if anything uses that schema.
        // Running out of steps is no such fault.
        let additions = pass(&cx, &schemas);
        // The others are given again as the schema is used.
        let is_its_own = |it: &Error| it.pointer().contains("/discriminator");
        warnings.extend(cx.warnings.take().into_values().filter(is_its_own));
        schemas.first().map_or(Ok(()), |first| cx.spend(0, *first))?;
        additions.into_iter().for_each(|addition| files.apply(addition));
    }
    Ok(warnings)
}
