//! The types of the trial schemas.

#![allow(mixed_script_confusables, reason = "one schema has a Greek word")]

include!(concat!(env!("OUT_DIR"), "/modules.in"));
