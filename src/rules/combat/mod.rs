//! Attacks, abilities, pushes and reaction strikes, with their exact odds.

mod ability;
mod attack;
mod forecast;
mod harm;
mod means;
mod perks;
mod push;
mod reaction;
mod side_effect;
mod strike;

pub use forecast::Forecast;
pub use strike::Strike;

pub(crate) use ability::{Impact, Impacts};
pub(crate) use attack::{BASE_TO_HIT, Cause, Changes, Modifier, Terms};
pub(crate) use harm::{Cure, Harm};
pub(crate) use means::Means;
pub(crate) use push::{Manner, Push};
pub(crate) use reaction::Reaction;
pub(crate) use side_effect::SideEffect;
