//! Tries what Bevy offers no way to try but one that panics, such as reaching the display.

use std::panic::{self, AssertUnwindSafe};

/// `None` if it panicked, which prints nothing.
pub(crate) fn catch_quietly(attempt: impl FnOnce()) -> Option<()> {
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let result = panic::catch_unwind(AssertUnwindSafe(attempt));
    panic::set_hook(hook);
    result.ok()
}
