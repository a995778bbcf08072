//! Sightline is a 3D hex tactics game that explains every number.
//!
//! The library plays battles without a window: open a [`Level`], start a [`Battle`], ask for a
//! [`Forecast`], give it [`Order`]s and read the [`Event`]s that follow.
//!
//! ```
//! use sightline::{Level, Luck, Order};
//!
//! let mut battle = Level::open("ford")?.battle(1, Luck::Dice)?;
//! let unit = battle.active().expect("the battle has just begun");
//! let hex = battle.moves()[0];
//!
//! battle.order(&Order::Move(hex))?;
//!
//! assert_eq!(battle.position(unit), Some(hex));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Previews and the ECS plugins build and are tested without `gui`, but only the window calls
// them. The default build still reports anything that is truly unused.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

mod ai;
mod analysis;
#[cfg(feature = "gui")]
mod app;
#[cfg(feature = "gui")]
mod art;
#[cfg(feature = "gui")]
mod audio;
mod campaign;
mod cli;
mod content;
mod files;
mod first_screen;
#[cfg(feature = "gui")]
mod frame;
#[cfg(feature = "gui")]
mod input;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;
mod level;
mod locale;
#[cfg(feature = "gui")]
mod navigation;
#[cfg(feature = "gui")]
mod panics;
mod play;
#[cfg(feature = "gui")]
mod preferences;
mod record;
mod rules;
#[cfg(feature = "gui")]
mod scene;
#[cfg(feature = "gui")]
mod screens;
mod session;
#[cfg(test)]
mod tests;
#[cfg(feature = "gui")]
mod ui;
mod words;

pub use cli::run;
pub use files::LoadError;
pub use level::Level;
pub use rules::{
    Battle, Event, Forecast, Luck, Order, Outcome, ParsePositionError, Position, Refusal, Strike,
    Team, UnitId,
};
