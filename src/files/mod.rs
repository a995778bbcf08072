//! Reading files as people really save them, saying where they are wrong, and writing safely.

mod atomic;
mod comments;
mod decode;
mod diagnostics;
mod document;
mod encoding;
mod file_kind;
mod home;
mod limits;
mod literals;
mod locate;
mod names;
mod output;
mod parser;
mod problem;
mod source;
mod stored;
mod suggestions;
mod syntax_errors;
#[cfg(test)]
mod tests;
mod tokens;
mod writing;

pub(crate) use atomic::{check_writable, rename};
pub(crate) use comments::Comments;
pub(crate) use document::Document;
pub(crate) use file_kind::FileKind;
pub(crate) use home::Home;
pub(crate) use names::{file_stem_for, has_extension, unused_path, visible_entries, with_suffix};
pub(crate) use output::{Kept, delete, unwritable, write_atomically};
pub use problem::LoadError;
pub(crate) use problem::{
    PROBLEM_LIMIT, Place, Problem, Severity, Warning, printable, steers_terminal,
};
pub(crate) use source::{SAVE_LIMIT_MIB, SIZE_LIMIT_MIB, Source};
pub(crate) use stored::{read_or_set_aside, store, store_text};
pub(crate) use suggestions::{shortened, unknown};
pub(crate) use tokens::is_blank;
pub(crate) use writing::{field, inline, list, nested, nested_list};
