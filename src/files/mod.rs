//! Reading files as people really save them, saying where they are wrong, and writing safely.

mod atomic;
mod decode;
mod document;
mod home;
mod problem;
mod scan;
mod source;
mod tree;

pub(crate) use atomic::{with_suffix, write_atomically, write_with_backup};
pub(crate) use document::Document;
pub(crate) use home::Home;
pub use problem::LoadError;
pub(crate) use problem::{Place, Problem, Severity, printable, unknown};
pub(crate) use source::Source;
