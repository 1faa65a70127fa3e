//! A schema that is loaded at run time.

mod conventions;
mod diff;
mod loading;
mod numbers;
mod patterns;
mod random;
mod unions;
mod verdicts;
