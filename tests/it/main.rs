//! The integration tests, in one binary.

mod actions;
mod agentguides;
mod aispel;
#[cfg(feature = "cli")]
mod any_schema;
mod cases;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod commands;
#[cfg(all(feature = "proptest", feature = "yaml"))]
mod edit;
mod exactness;
mod explain;
#[cfg(feature = "cli")]
mod folders;
#[cfg(all(feature = "proptest", feature = "schemars"))]
mod fuzz;
mod gooshi;
#[cfg(feature = "yaml")]
mod guide;
mod heartcortex;
mod in_code;
#[cfg(feature = "schemars")]
mod json_schema;
#[cfg(all(feature = "proptest", feature = "yaml"))]
mod layout;
mod limits;
mod provider;
#[cfg(feature = "cli")]
mod python;
mod reader;
#[cfg(all(outside_data, feature = "cli"))]
mod real;
mod serde_formats;
mod serving;
#[cfg(all(feature = "proptest", feature = "schemars"))]
mod steering;
#[cfg(feature = "yaml")]
mod step_file;
mod support;
#[cfg(feature = "yaml")]
mod text_lints;
mod values;
