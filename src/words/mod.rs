//! The game in words, shared by the window and the terminal so that both say the same.

mod descriptions;
mod narration;
mod orders;
mod working;

pub(crate) use descriptions::*;
pub(crate) use narration::*;
pub(crate) use orders::*;
pub(crate) use working::*;
