//! A unit: what it is, and what has become of it.

use serde::{Deserialize, Serialize};

use crate::rules::{
    Ability, FactionId, Key, Kind, LOADOUT_LIMIT, Mover, Perk, Position, Stats, Status, Weapon,
};

/// A unit's place in the level's `units`, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct UnitId(pub u16);

impl UnitId {
    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

/// What a unit is, with the level's overrides applied. Only a trigger changes it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Profile {
    /// Its own name, or one made from its kind that tells it from the others.
    pub(crate) name: String,
    pub(crate) kind: Key<Kind>,
    pub(crate) faction: FactionId,
    pub(crate) mover: Mover,
    pub(crate) stats: Stats,
    pub(crate) weapons: Vec<Key<Weapon>>,
    pub(crate) abilities: Vec<Key<Ability>>,
    /// Its items are among them.
    pub(crate) perks: Vec<Key<Perk>>,
    pub(crate) stance: Stance,
    /// Where it starts or arrives.
    pub(crate) post: Position,
    /// The round in which it arrives, if it is a reinforcement.
    pub(crate) arrives: Option<u16>,
    /// Whether it is off the field until a trigger brings it in.
    pub(crate) is_dormant: bool,
    /// Whether this only stands in for a reinforcement whose kind a table has drawn in secret.
    pub(crate) is_stand_in: bool,
    /// The seeded roll that settles equal speeds.
    pub(crate) tiebreak: u64,
}

/// How freely the computer moves a unit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Stance {
    #[default]
    Advance,
    /// Never leaves its hex.
    Hold,
    /// Stays within this many hexes of its post.
    Guard(u16),
    /// Holds until this round, or until it is attacked.
    Wait(u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Presence {
    /// Only a trigger can bring it in, so it counts for nothing and nobody is told of it.
    Dormant,
    Coming,
    OnField,
    Dead,
    /// Fled, or withdrawn with its beaten team.
    Gone,
    /// Only in a view: fog keeps from its team whatever has become of the unit.
    Hidden,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Unit {
    pub(crate) presence: Presence,
    pub(crate) faction: FactionId,
    pub(crate) at: Position,
    pub(crate) health: i16,
    pub(crate) weapon: Key<Weapon>,
    /// Movement points left this turn.
    pub(crate) points: u8,
    /// Turns to wait for each of the profile's abilities.
    pub(crate) cooldowns: [u8; LOADOUT_LIMIT],
    /// What Evade adds to its evasion.
    pub(crate) evading: i16,
    pub(crate) fleeing: bool,
    pub(crate) has_moved: bool,
    pub(crate) has_acted: bool,
    pub(crate) has_swapped: bool,
    /// Whether it has delayed this round.
    pub(crate) has_delayed: bool,
    /// Whether its turn in this round is over.
    pub(crate) is_done: bool,
    pub(crate) attacked_since_turn: bool,
    pub(crate) ever_attacked: bool,
}

impl Unit {
    pub(in crate::rules) fn new(profile: &Profile) -> Self {
        Self {
            presence: match profile.arrives {
                Some(_) => Presence::Coming,
                None if profile.is_dormant => Presence::Dormant,
                None => Presence::OnField,
            },
            faction: profile.faction,
            at: profile.post,
            health: profile.stats.health,
            weapon: profile.weapons[0],
            points: 0,
            cooldowns: [0; LOADOUT_LIMIT],
            evading: 0,
            fleeing: false,
            has_moved: false,
            has_acted: false,
            has_swapped: false,
            has_delayed: false,
            is_done: false,
            attacked_since_turn: false,
            ever_attacked: false,
        }
    }

    #[inline]
    pub(crate) fn is_on_field(&self) -> bool {
        self.presence == Presence::OnField
    }

    /// Whether it is on the field or still to arrive.
    #[inline]
    pub(crate) fn is_at_hand(&self) -> bool {
        matches!(self.presence, Presence::OnField | Presence::Coming)
    }

    /// Whether a trigger can bring it in.
    pub(crate) fn can_arrive(&self) -> bool {
        matches!(self.presence, Presence::Dormant | Presence::Coming)
    }

    /// Whether it has done anything at all this turn.
    pub(crate) fn has_begun(&self) -> bool {
        self.has_moved || self.has_acted || self.has_swapped
    }
}

/// A status that a unit has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ActiveStatus {
    pub(crate) unit: UnitId,
    pub(crate) status: Key<Status>,
    /// How many more of the unit's turns it lasts through. It ends as the one after begins.
    pub(crate) turns: u8,
}

/// A unit at a hex where it is, or where it might be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct UnitAt {
    pub(crate) unit: UnitId,
    pub(crate) at: Position,
}
