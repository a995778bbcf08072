//! Reading files as people really save them, and saying where they are wrong.

mod decode;
mod document;
mod problem;
mod scan;
mod source;
mod tree;

pub(crate) use document::Document;
pub use problem::LoadError;
pub(crate) use problem::{Place, Problem, Severity, printable, unknown};
pub(crate) use source::Source;
