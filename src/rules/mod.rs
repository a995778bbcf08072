//! The rules of the game as plain data and functions: board, sight, movement, combat and turns.
//!
//! There is one way to change a battle: an [`Order`] is checked, executed into [`Event`]s that
//! carry their rolls, and the events are applied.

mod ability;
mod apply;
mod attack;
mod battle;
mod board;
mod check;
mod colliders;
mod danger;
mod dice;
mod event;
mod execute;
mod fit;
mod forecast;
mod gait;
mod id;
mod look;
mod order;
mod position;
mod push;
mod reach;
mod reaction;
mod refusal;
mod route;
mod ruleset;
mod scenario;
mod sight;
mod steps;
mod turn;
mod unit;
mod victory;

pub use battle::{Battle, Outcome};
pub use event::{Event, Strike};
pub use forecast::Forecast;
pub use order::Order;
pub use position::{ParsePositionError, Position};
pub use refusal::Refusal;
pub use scenario::{Luck, Team};
pub use unit::UnitId;

pub(crate) use ability::*;
pub(crate) use attack::*;
pub(crate) use board::*;
pub(crate) use colliders::*;
pub(crate) use danger::*;
pub(crate) use dice::*;
pub(crate) use event::*;
pub(crate) use gait::*;
pub(crate) use id::*;
pub(crate) use look::*;
pub(crate) use position::*;
pub(crate) use push::*;
pub(crate) use reach::*;
pub(crate) use reaction::*;
pub(crate) use route::*;
pub(crate) use ruleset::*;
pub(crate) use scenario::*;
pub(crate) use sight::*;
pub(crate) use unit::*;
