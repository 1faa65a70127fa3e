//! A schema that is loaded at run time.

mod loading;
mod random;
mod verdicts;
