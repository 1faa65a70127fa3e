//! Turns each folder of `schemas/` into a module of Rust types.

use agent_contracts_build::{Error, Schema};

const FORMATS: [&str; 6] = ["agentguides", "aispel", "gooshi", "heartcortex", "panwrite", "wtfp"];

/// The files of a guide besides its steps, which only the feature `yaml` can read.
const GUIDE_FILES: [&str; 4] =
    ["agentguides/book", "agentguides/guide", "agentguides/run", "agentguides/skill"];

fn main() -> Result<(), Error> {
    let guide_files = GUIDE_FILES.iter().filter(|_| cfg!(feature = "yaml"));
    let mut folders = FORMATS.iter().chain(guide_files);
    folders.try_for_each(|folder| Schema::folder(format!("schemas/{folder}")).generate())
}
