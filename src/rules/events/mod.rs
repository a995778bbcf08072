//! What happens in a battle. Events hold outcomes, so applying one never judges a rule again.
//!
//! Saves store these types as they are named here, so a name never changes.

mod apply;
mod branches;
mod execution;
mod ground;
mod story;
mod validate;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::rules::{
    Ability, Cure, FactionId, Harm, Key, Manner, ObjectiveStatus, Outcome, Position, Status,
    Strike, Team, Terrain, UnitId, Weapon, is_default,
};
pub(super) use branches::Branches;
pub(super) use execution::Execution;
pub(crate) use story::StoryEvent;

/// One thing that happened. Applying an order's events to the battle as it was before the order
/// gives the battle as it is after.
#[derive(Clone, Debug, PartialEq)]
pub struct Event(pub(crate) EventKind);

impl Event {
    /// The attack, if this is one. Reaction strikes and harmful abilities are attacks too.
    pub fn strike(&self) -> Option<&Strike> {
        match &self.0 {
            EventKind::Attacked(strike) => Some(strike),
            _ => None,
        }
    }

    /// The unit and the hex that it entered, if this is a step.
    pub fn step(&self) -> Option<(UnitId, Position)> {
        match self.0 {
            EventKind::Stepped { unit, to, .. } => Some((unit, to)),
            _ => None,
        }
    }

    /// The unit that died, if this is a death.
    pub fn death(&self) -> Option<UnitId> {
        match self.0 {
            EventKind::Died { unit } => Some(unit),
            _ => None,
        }
    }

    /// The hexes whose ground or air it changes.
    pub(crate) fn changed_hexes(&self) -> &[Position] {
        match &self.0 {
            EventKind::GroundChanged { at, .. } => std::slice::from_ref(at),
            EventKind::Smoked { hexes, .. }
            | EventKind::SmokeCleared { hexes }
            | EventKind::Ignited { hexes, .. } => hexes,
            _ => &[],
        }
    }

    /// Whether the dice had a part in it.
    pub(crate) fn is_rolled(&self) -> bool {
        match self.0 {
            EventKind::Attacked(ref strike) => {
                strike.roll.is_some() || strike.damage_rolls[0].is_some()
            }
            EventKind::Evaded { rolled, .. } => rolled,
            EventKind::Healed { cure: Cure::Ability { roll }, .. } => roll.is_some(),
            _ => false,
        }
    }

    /// What is said, if this is speech.
    pub(crate) fn speech(&self) -> Option<&str> {
        match &self.0 {
            EventKind::Story(StoryEvent::Said { text, .. })
            | EventKind::Anonymous(Deed::Said { text }) => Some(text),
            _ => None,
        }
    }

    /// The place in the level's list of the trigger that fires, if this is a firing.
    pub(crate) fn fired(&self) -> Option<usize> {
        match self.0 {
            EventKind::Story(StoryEvent::Fired { trigger }) => Some(trigger),
            _ => None,
        }
    }

    /// Whether Undo stops here: the dice were consulted, or would have been, a trigger fired, or
    /// the turn passed.
    pub(crate) fn is_final(&self) -> bool {
        use EventKind::*;
        matches!(
            self.0,
            Attacked(_) | Evaded { .. } | Healed { .. } | Delayed { .. } | TurnEnded | Over(_)
        ) || self.fired().is_some()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum EventKind {
    RoundBegan {
        round: u16,
    },
    Arrived {
        unit: UnitId,
        at: Position,
    },
    /// Only under `Teams`, where each of its units' turns then begins.
    FactionBegan {
        faction: FactionId,
    },
    TurnBegan {
        unit: UnitId,
        points: u8,
    },
    /// The unit becomes the active one.
    Selected {
        unit: UnitId,
    },
    TurnEnded,
    Delayed {
        unit: UnitId,
        after: UnitId,
    },
    Stepped {
        unit: UnitId,
        from: Position,
        to: Position,
        cost: u8,
    },
    Equipped {
        unit: UnitId,
        weapon: Key<Weapon>,
    },
    Evaded {
        unit: UnitId,
        bonus: i16,
        rolled: bool,
    },
    Used {
        unit: UnitId,
        ability: Key<Ability>,
        at: Position,
    },
    Attacked(Strike),
    Pushed {
        unit: UnitId,
        from: Position,
        to: Position,
        #[serde(default, skip_serializing_if = "is_default")]
        manner: Manner,
    },
    Swapped {
        unit: UnitId,
        other: UnitId,
    },
    /// The unit gains movement points.
    Dashed {
        unit: UnitId,
        points: u8,
    },
    /// The unit marks hexes, and has no movement left.
    Telegraphed {
        unit: UnitId,
        ability: Key<Ability>,
        at: Position,
        hexes: Vec<Position>,
    },
    /// What it does follows.
    TelegraphLanded {
        unit: UnitId,
        ability: Key<Ability>,
        at: Position,
    },
    TelegraphSpoiled {
        unit: UnitId,
        ability: Key<Ability>,
    },
    Hurt {
        unit: UnitId,
        damage: i16,
        harm: Harm,
    },
    Healed {
        unit: UnitId,
        amount: i16,
        cure: Cure,
    },
    StatusGained {
        unit: UnitId,
        status: Key<Status>,
        turns: u8,
    },
    StatusEnded {
        unit: UnitId,
        status: Key<Status>,
    },
    /// A neutral faction turns on a team.
    Provoked {
        faction: FactionId,
        team: Team,
    },
    BeganFleeing {
        unit: UnitId,
    },
    Left {
        unit: UnitId,
    },
    Died {
        unit: UnitId,
    },
    /// It puts out a fire on the hex, and leaves smoke.
    GroundChanged {
        at: Position,
        terrain: Key<Terrain>,
        height: u8,
    },
    StructureHit {
        at: Position,
        damage: i16,
        /// The unit that spent its action on it, unless a blast or a slam did this.
        blow: Option<UnitId>,
    },
    /// `ends` and `spreads` are the rounds at whose start they happen.
    Smoked {
        hexes: Vec<Position>,
        ends: u16,
    },
    SmokeCleared {
        hexes: Vec<Position>,
    },
    Ignited {
        hexes: Vec<Position>,
        spreads: u16,
        ends: u16,
    },
    /// Under fog, the unit becomes known to the team.
    Sighted {
        team: Team,
        unit: UnitId,
        at: Position,
        /// It was found in the way of an order, and stays known until the turn ends.
        #[serde(default, skip_serializing_if = "is_default")]
        by_touch: bool,
    },
    /// It comes before the move that hides the unit, and `at` is where that starts.
    LostFromSight {
        team: Team,
        unit: UnitId,
        at: Position,
    },
    ZoneHeld {
        objective: usize,
        rounds: u16,
    },
    ObjectiveChanged {
        objective: usize,
        status: ObjectiveStatus,
    },
    Story(StoryEvent),
    Beaten {
        team: Team,
    },
    Over(Outcome),
    /// Told in place of an event whose author is hidden. It never happens, and is never saved.
    #[serde(skip)]
    Anonymous(Deed),
}

/// What a team is told that a hidden unit has done.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Deed {
    Attacked { target: UnitId, hit: bool, damage: i16 },
    Telegraphed { ability: Key<Ability>, at: Position, hexes: Vec<Position> },
    TelegraphLanded { ability: Key<Ability>, at: Position },
    TelegraphSpoiled { ability: Key<Ability>, at: Position },
    Said { text: Arc<str> },
}
