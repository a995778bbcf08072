//! What terminal play can tell the player, in prose or as JSON.

use super::sight::SightReport;
use crate::{
    analysis::Hint,
    campaign::Run,
    rules::{Ability, Danger, Event, Impacts, Key, Position, Team, Terms, UnitId},
    session::Deployment,
};

pub(super) enum Reply<'a> {
    Briefing {
        seed: u64,
    },
    /// Nobody is active during deployment.
    Ready(Option<UnitId>),
    Choices(&'a Deployment),
    /// The keyboard passes to this team.
    Curtain(Team),
    Refused(String),
    Happened(&'a Event),
    Undone,
    Saved(String),
    Odds(UnitId, Terms),
    /// At the structure on a hex, with its damage.
    Blow(Position, i16),
    AbilityOdds(Key<Ability>, Position, Impacts),
    Danger(Position, Danger),
    Look(Position),
    Board,
    /// Each hex in reach, with the enemies that would not see the active unit there.
    Hidden(Vec<(Position, Vec<UnitId>)>),
    Sight(SightReport),
    Hint(Hint),
    Options,
    State,
    Squad(Box<Run>),
    Help {
        in_run: bool,
    },
}
