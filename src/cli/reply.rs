//! What terminal play can tell the player, in prose or as JSON.

use super::sight::SightReport;
use crate::{
    analysis::Hint,
    rules::{Ability, Danger, Event, Impacts, Key, Position, Terms, UnitId},
};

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
    Look(Position),
    Board,
    Sight(SightReport),
    Hint(Hint),
    Options,
    State,
    Help,
}
