//! The types of the trial schemas.

include!(concat!(env!("OUT_DIR"), "/modules.in"));
