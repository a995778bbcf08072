//! Whose turn starts before whose.

use crate::rules::{Battle, Turns, UnitId};

/// When a turn starts. Earlier ones compare less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct TurnTime {
    pub(super) round: u16,
    place: usize,
}

/// The next of a unit's turns that has yet to start.
pub(super) fn next_turn(battle: &Battle, unit: UnitId) -> TurnTime {
    let place = match battle.turns() {
        Turns::Initiative => battle.initiative().iter().take_while(|&&it| it != unit).count(),
        Turns::Teams => battle.unit(unit).faction.0.into(),
    };
    TurnTime { round: battle.round() + u16::from(battle.waits_for_next_round(unit)), place }
}
