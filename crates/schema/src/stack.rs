//! Room to recurse.

use crate::error::{Error, Result};
use std::path::Path;

/// Enough for the deepest schema that the limits allow, in a build with no optimisation. Only what
/// is used of it is ever mapped.
const STACK_BYTES: usize = 256 << 20;

/// Does work that recurses as deep as a schema goes, whatever stack the caller has.
pub fn with_stack<T: Send>(schema: &Path, work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work);
        let thread = thread.map_err(|error| {
            Error::new(schema, "", format!("cannot start a thread to read it: {error}"))
        })?;
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}
