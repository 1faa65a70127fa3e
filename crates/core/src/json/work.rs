//! Counts the work of this thread, so that a test can hold it linear without a clock. Only a debug
//! build counts.

use std::cell::Cell;

thread_local!(static DONE: Cell<u64> = const { Cell::new(0) });

/// For a value that is held to a node, or an array or an object that is put on a tape.
#[inline(always)]
pub fn count_work() {
    if cfg!(debug_assertions) {
        DONE.set(DONE.get() + 1);
    }
}

/// How many steps a task takes in a debug build. In any other it is 0.
pub fn work_of(task: impl FnOnce()) -> u64 {
    let before = DONE.get();
    task();
    DONE.get() - before
}
