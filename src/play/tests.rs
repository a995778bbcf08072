//! The plugins and every state transition, in an `App` with no window.
