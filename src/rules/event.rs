//! What happens in a battle. Events hold outcomes, so applying one never judges a rule again.
//!
//! Saves store these types as they are named here, so a name never changes.

use serde::{Deserialize, Serialize};

use super::{Ability, FactionId, Key, Outcome, Position, Status, Team, Terms, UnitId, Weapon};

/// One thing that happened. Applying an order's events to the battle as it was before the order
/// gives the battle as it is after.
#[derive(Clone, Debug, PartialEq)]
pub struct Event(pub(crate) Happening);

impl Event {
    /// The attack, if this is one. Reaction strikes and harmful abilities are attacks too.
    pub fn strike(&self) -> Option<&Strike> {
        match &self.0 {
            Happening::Attacked(strike) => Some(strike),
            _ => None,
        }
    }

    /// The unit and the hex that it entered, if this is a step.
    pub fn step(&self) -> Option<(UnitId, Position)> {
        match self.0 {
            Happening::Stepped { unit, to, .. } => Some((unit, to)),
            _ => None,
        }
    }

    /// The unit that died, if this is a death.
    pub fn death(&self) -> Option<UnitId> {
        match self.0 {
            Happening::Died { unit } => Some(unit),
            _ => None,
        }
    }

    /// Whether the dice had a part in it.
    pub(crate) fn is_rolled(&self) -> bool {
        match self.0 {
            Happening::Attacked(ref strike) => {
                strike.roll.is_some() || strike.damage_rolls[0].is_some()
            }
            Happening::Evaded { rolled, .. } => rolled,
            Happening::Healed { cure: Cure::Ability { roll }, .. } => roll.is_some(),
            _ => false,
        }
    }

    /// Whether Undo stops here: the dice were consulted, or would have been, or the turn passed.
    pub(crate) fn is_final(&self) -> bool {
        use Happening::*;
        matches!(
            self.0,
            Attacked(_) | Evaded { .. } | Healed { .. } | Delayed { .. } | TurnEnded | Over(_)
        )
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Happening {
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
    ZoneHeld {
        objective: usize,
        rounds: u16,
    },
    Beaten {
        team: Team,
    },
    Over(Outcome),
}

/// An attack, with its rolls and everything that went into them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Strike {
    pub(crate) attacker: UnitId,
    pub(crate) target: UnitId,
    pub(crate) means: Means,
    pub(crate) terms: Terms,
    pub(crate) roll: Option<u8>,
    pub(crate) hit: bool,
    /// The damage roll, and a critical's second one.
    pub(crate) damage_rolls: [Option<i16>; 2],
    pub(crate) damage: i16,
}

impl Strike {
    /// Who struck.
    pub fn attacker(&self) -> UnitId {
        self.attacker
    }

    /// Who was struck at.
    pub fn target(&self) -> UnitId {
        self.target
    }

    /// The bare d20. There is none under Steady luck, or for an ability that cannot miss.
    pub fn roll(&self) -> Option<u8> {
        self.roll
    }

    /// Whether it landed.
    pub fn hit(&self) -> bool {
        self.hit
    }

    /// 0 on a miss, and never capped by the target's health.
    pub fn damage(&self) -> i16 {
        self.damage
    }

    pub(crate) fn is_critical(&self) -> bool {
        self.damage_rolls[1].is_some()
    }
}

/// What an attack was made with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Means {
    Weapon(Key<Weapon>),
    /// A weapon, in answer to a move. With a ranged one this is overwatch.
    Reaction(Key<Weapon>),
    Ability(Key<Ability>),
}

/// Damage that takes no roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Harm {
    Status(Key<Status>),
    /// Pushed against the obstacle or cliff at this hex.
    Slam(Position),
    /// Pushed into this unit, or hit by it.
    Collision(UnitId),
    /// Pushed into the water at this hex, and out again.
    Plunge(Position),
    Fall {
        levels: u8,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Cure {
    /// From the terrain that the unit stands on.
    Rest,
    Ability {
        roll: Option<i16>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Ending {
    Rout,
    /// The index of the objective that was met, or of the loser's `Protect` that failed.
    Objective(usize),
    /// Two teams won at once, or none was left.
    Tie,
    RoundLimit,
}
