//! Reading files as people really save them, saying where they are wrong, and writing safely.

mod atomic;
mod decode;
mod document;
mod home;
mod names;
mod problem;
mod scan;
mod source;
mod stored;
mod tree;
mod writing;

pub(crate) use atomic::{delete, unwritable, with_suffix, write_atomically, write_with_backup};
pub(crate) use document::Document;
pub(crate) use home::Home;
pub(crate) use names::{file_stem_for, has_extension, unused_path, visible_entries};
pub use problem::LoadError;
pub(crate) use problem::{Place, Problem, Severity, printable, steers_terminal, unknown};
pub(crate) use source::{SAVE_LIMIT_MIB, SIZE_LIMIT_MIB, Source};
pub(crate) use stored::{read_or_set_aside, store};
pub(crate) use writing::{field, inline, list, nested};
