//! The numbers of the game: the ruleset, with its weapons, statuses and unit kinds.

use serde::{Deserialize, Serialize};

use crate::rules::{
    Ability, Catalogue, Gait, Id, Key, Look, Mobility, Mover, Named, Terrain, is_default, named,
};

/// The most weapons, and the most abilities, that one unit has.
pub(crate) const LOADOUT_LIMIT: usize = 4;

/// Everything that a level's glyphs and names refer to.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Ruleset {
    pub(crate) combat: Combat,
    pub(crate) terrains: Catalogue<Terrain>,
    pub(crate) weapons: Catalogue<Weapon>,
    pub(crate) statuses: Catalogue<Status>,
    pub(crate) abilities: Catalogue<Ability>,
    pub(crate) kinds: Catalogue<Kind>,
    pub(crate) tables: Catalogue<Table>,
}

impl Ruleset {
    /// What a terrain's `burns_to` or `breaks_to` names.
    pub(crate) fn remains(&self, id: &Option<Id>) -> Option<Key<Terrain>> {
        self.terrains.find(id.as_ref()?)
    }
}

named!(Terrain, Weapon, Status, Ability, Kind);

/// The modifiers of an attack roll, and what pushes, fire and Evade are worth.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Combat {
    pub(crate) high_ground: i16,
    pub(crate) flanking: i16,
    pub(crate) cover: i16,
    pub(crate) engaged: i16,
    pub(crate) screened: i16,
    pub(crate) evade: Span,
    pub(crate) slam_damage: i16,
    pub(crate) collision_damage: i16,
    pub(crate) fall_damage_per_level: i16,
    /// Added to the roll of an attacker that its target could not see as its turn began.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) unseen: i16,
    /// Added to its damage.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) unseen_damage: i16,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) fire: Fire,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Fire {
    /// Taken on entering a burning hex, and on starting a turn there.
    pub(crate) damage: i16,
    /// How long a hex burns, counting the round that it is lit in.
    pub(crate) rounds: u8,
}

/// For rules that say what burns, but not how.
impl Default for Fire {
    fn default() -> Self {
        Self { damage: 4, rounds: 2 }
    }
}

/// The least and the greatest result of a roll, both included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Span(pub(crate) i16, pub(crate) i16);

impl Span {
    #[inline]
    pub(crate) fn sides(self) -> i16 {
        self.1 - self.0 + 1
    }

    /// The mean, with a half rounded up.
    pub(crate) fn mean(self) -> i16 {
        (self.0 + self.1 + 1) / 2
    }
}

impl std::fmt::Display for Span {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.sides() {
            1 => write!(f, "{}", self.0),
            _ => write!(f, "{}–{}", self.0, self.1),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Weapon {
    pub(crate) id: Id,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(crate) name: String,
    /// In hexes. A weapon of range 1 is a melee weapon.
    pub(crate) range: u8,
    pub(crate) damage: Span,
}

impl Weapon {
    #[inline]
    pub(crate) fn reach(&self) -> Range {
        match self.range {
            1 => Range::Melee,
            hexes => Range::Sight(hexes),
        }
    }
}

/// Where a weapon or an ability can be aimed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Range {
    /// The user's own hex.
    Own,
    /// An adjacent hex, at most one level apart.
    Melee,
    /// Any hex in sight, up to this distance.
    Sight(u8),
}

impl Range {
    #[inline]
    pub(crate) fn hexes(self) -> u32 {
        match self {
            Self::Own => 0,
            Self::Melee => 1,
            Self::Sight(hexes) => hexes.into(),
        }
    }

    #[inline]
    pub(crate) fn is_shot(self) -> bool {
        matches!(self, Self::Sight(_))
    }
}

/// A lasting condition. Its numbers are added to those of the unit that has it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Status {
    pub(crate) id: Id,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) name: String,
    /// Taken at the start of each of the unit's turns.
    pub(crate) damage: i16,
    pub(crate) movement: i16,
    pub(crate) accuracy: i16,
    pub(crate) attack: i16,
    pub(crate) defense: i16,
    pub(crate) evasion: i16,
    /// Whether the unit shoots the first enemy to step into its range and sight.
    pub(crate) overwatch: bool,
    /// Whether gaining it spoils the unit's telegraphed attack.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) interrupts: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Stats {
    pub(crate) health: i16,
    pub(crate) speed: i16,
    pub(crate) movement: i16,
    pub(crate) accuracy: i16,
    pub(crate) attack: i16,
    pub(crate) defense: i16,
    pub(crate) evasion: i16,
}

impl Stats {
    /// Each stat's name and allowed values, in the order of [`Stats::values`]. The bounds keep
    /// every sum in the rules inside an `i16`.
    pub(crate) const LIMITS: [(&str, std::ops::RangeInclusive<i16>); 7] = [
        ("health", 1..=9999),
        ("speed", 0..=99),
        ("movement", 0..=30),
        ("accuracy", -99..=99),
        ("attack", -99..=99),
        ("defense", -99..=99),
        ("evasion", -99..=99),
    ];

    pub(crate) fn values(&self) -> [i16; 7] {
        [
            self.health,
            self.speed,
            self.movement,
            self.accuracy,
            self.attack,
            self.defense,
            self.evasion,
        ]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Kind {
    pub(crate) id: Id,
    pub(crate) name: String,
    pub(crate) description: String,
    pub(crate) gait: Gait,
    pub(crate) mobility: Mobility,
    pub(crate) stats: Stats,
    /// The first is in hand at the start.
    pub(crate) weapons: Vec<Key<Weapon>>,
    pub(crate) abilities: Vec<Key<Ability>>,
    /// Added to the damage of its attacks from unseen.
    pub(crate) ambush: i16,
    pub(crate) fireproof: bool,
    /// How many hexes it sees under fog.
    pub(crate) vision: u8,
    pub(crate) look: Look,
}

impl Kind {
    /// The path of its glTF file, in a mod or among the game's own.
    pub(crate) fn model_file(&self) -> String {
        self.look.file.clone().unwrap_or_else(|| format!("models/{}.glb", self.id))
    }

    pub(crate) fn mover(&self) -> Mover {
        Mover { gait: self.gait, mobility: self.mobility }
    }
}

/// Kinds to draw from at random. A kind listed twice is twice as likely.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Table {
    pub(crate) id: Id,
    pub(crate) kinds: Vec<Id>,
}

impl Named for Table {
    fn id(&self) -> &Id {
        &self.id
    }
}
