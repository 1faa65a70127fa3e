//! Exact types for five JSON formats that AI systems exchange.

pub mod agentguides;
pub mod aispel;
#[cfg(feature = "proptest")]
pub mod fuzz;
pub mod gooshi;
pub mod heartcortex;
pub mod wtfp;

#[cfg(feature = "cli")]
mod cli;
mod contract;
mod error;
mod explain;
#[cfg(feature = "yaml")]
mod input;
#[cfg(feature = "schemars")]
mod json_schema;
mod lint;
mod model;
mod value;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run_cli;
pub use contract::{Contract, MAX_BYTES, MAX_DEPTH};
pub use error::{Error, ErrorKind, Report};
pub use lint::Lint;
pub use value::{
    Date, Int, JsonObject, JsonValue, Len, List, Number, Text, Timestamp, UInt, UNBOUNDED, Unique,
    Uuid,
};
