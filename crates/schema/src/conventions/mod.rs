//! What a schema's owner means beyond JSON Schema, said again in JSON Schema.
//!
//! Each pass adds keywords to the files as they are loaded. So types, rules, `diff` and a schema
//! that we print all have the same meaning, and none of them has to know the convention.

mod discriminator;
mod dispatch;
mod integers;

use crate::config::Config;
use crate::disk::Disk;
use crate::error::Result;
use crate::files::{Addition, Files};
use crate::logic::Context;

type Pass = for<'a> fn(&'a Context<'a>) -> Vec<Addition>;

/// The files that the settings name, with all that their conventions say.
pub fn load(config: &Config, disk: &Disk) -> Result<Files> {
    let mut files = Files::load(config, disk)?;
    let passes: [Pass; 4] =
        [integers::bounds, discriminator::words, dispatch::methods, dispatch::foreign_methods];
    for pass in passes {
        let cx = Context::new(&files, config);
        // A pass skips a schema that has a fault, which is reported if anything uses that schema.
        // Running out of steps is no such fault.
        let additions = pass(&cx);
        files.schemas().take(1).try_for_each(|main| cx.spend(0, main))?;
        additions.into_iter().for_each(|addition| files.apply(addition));
    }
    Ok(files)
}
