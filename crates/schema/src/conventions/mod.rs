//! What a schema's owner means beyond JSON Schema, said again in JSON Schema.
//!
//! Each pass adds keywords to the files as they are loaded. So types, rules, `diff` and a schema
//! that we print all have the same meaning.

mod bytes;
mod direction;
mod discriminator;
mod dispatch;
mod hierarchy;
mod integers;

pub use direction::Traffic;
#[cfg(feature = "diff")]
pub use direction::goes_other_way;

use crate::config::Config;
use crate::error::{Error, Result};
use crate::files::{Addition, Files, Fragment};
use crate::logic::Context;

type Pass<'p> = &'p dyn for<'a> Fn(&'a Context<'a>, &[Fragment<'a>]) -> Vec<Addition>;

/// Adds what the conventions say to the schemas in use, and warns of those that say nothing.
pub fn apply(files: &mut Files, config: &Config, traffic: &Traffic) -> Result<Vec<Error>> {
    hierarchy::split(files);
    let passes: [Pass<'_>; 7] = [
        &|cx, _| hierarchy::unions(cx),
        &integers::bounds,
        &|_, schemas| bytes::base64(schemas, traffic.is_sender),
        &discriminator::words,
        &dispatch::methods,
        &dispatch::foreign_methods,
        &|cx, _| direction::members(cx, traffic),
    ];
    let (mut warnings, mut used) = (Vec::new(), Default::default());
    for (number, pass) in passes.into_iter().enumerate() {
        // The first brings a parent's children into use.
        if number < 2 {
            used = files.reached(traffic.starts.iter().map(|start| start.0));
        }
        let cx = Context::new(files, config);
        let schemas = Vec::from_iter(used.iter().map(|index| files.value(*index)));
        // A pass skips a schema that has a fault, which is reported if anything uses that schema.
        // Running out of steps is no such fault.
        let additions = pass(&cx, &schemas);
        warnings.extend(cx.warnings.take());
        schemas.first().map_or(Ok(()), |first| cx.spend(0, *first))?;
        additions.into_iter().for_each(|addition| files.apply(addition));
    }
    Ok(warnings)
}
