//! What terminal play can tell the player, in prose or as JSON.

use crate::rules::{Ability, Danger, Event, Impacts, Key, Position, Terms, UnitId};

pub(super) enum Reply<'a> {
    Briefing { seed: u64 },
    Ready(UnitId),
    Refused(String),
    Happened(&'a Event),
    Undone,
    Saved(String),
    Odds(UnitId, Terms),
    AbilityOdds(Key<Ability>, Impacts),
    Danger(Position, Danger),
    Options,
    State,
    Help,
}
