//! What the tests, the benchmarks, the fuzz targets and the trials of other schemas share.

pub mod cases;
pub mod forms;
pub mod laws;
pub mod openapi;
pub mod oracle;
pub mod random;
pub mod readers;
pub mod steering;
pub mod timing;
pub mod verdicts;
