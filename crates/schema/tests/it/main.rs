//! A schema that is loaded at run time.

mod diff;
mod loading;
mod random;
mod verdicts;
