//! Everything that the editor does to a level, with no window.

mod amend;
mod brush;
mod clip;
mod draft;
mod level_files;
mod recovery;
mod resize;
#[cfg(test)]
mod tests;
mod units;
mod zones;

pub(crate) use amend::{Amendment, promote};
pub(crate) use brush::{Paint, Stroke, Symmetry, line};
pub(crate) use clip::Clip;
pub(crate) use draft::Draft;
pub(crate) use level_files::{LevelFiles, Opened, Origin, SaveConflict};
pub(crate) use recovery::{Recovered, Recovery};
pub(crate) use resize::Edge;
