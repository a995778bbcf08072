//! The numbers of the game: terrains, weapons, statuses, abilities and unit kinds.

use serde::{Deserialize, Serialize};

use crate::rules::{Catalogue, Gait, Id, Key, Look, Mobility, Mover, Named, named};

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

named!(Terrain, Weapon, Status, Ability, Kind);

/// The modifiers of an attack roll, and what pushes and Evade are worth.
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
pub(crate) struct Terrain {
    pub(crate) id: Id,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(crate) name: String,
    pub(crate) glyph: char,
    pub(crate) scenery: Scenery,
    /// Movement points to enter on foot. Without a cost the terrain is impassable.
    #[serde(default)]
    pub(crate) cost: Option<u8>,
    /// How far its collider rises above the ground.
    #[serde(default)]
    pub(crate) obstacle: f32,
    #[serde(default)]
    pub(crate) cover: bool,
    /// Health that an occupant regains if it was not attacked since its last turn.
    #[serde(default)]
    pub(crate) heals: i16,
    /// Whether waders cross it at a cost of 1.
    #[serde(default)]
    pub(crate) wet: bool,
    /// Whether two such hexes bar the corner step between them.
    #[serde(default)]
    pub(crate) bars_corners: bool,
    /// Damage to a unit that is pushed in and cannot stand there.
    #[serde(default)]
    pub(crate) plunge_damage: i16,
}

impl Terrain {
    #[inline]
    pub(crate) fn is_void(&self) -> bool {
        self.scenery == Scenery::Void
    }
}

/// How a terrain is drawn. Only `Void`, where there is no hex at all, matters to the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Scenery {
    Grass,
    Road,
    Bridge,
    Village,
    Castle,
    Sand,
    Snow,
    Shallows,
    Forest,
    Swamp,
    Water,
    Boulder,
    Wall,
    Mountain,
    Void,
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
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Ability {
    pub(crate) id: Id,
    pub(crate) name: String,
    pub(crate) range: Range,
    /// The radius of the area round the hex aimed at.
    pub(crate) area: u8,
    /// Turns until it can be used again: 1 is every turn.
    pub(crate) cooldown: u8,
    pub(crate) affects: Affects,
    /// Whether it needs an attack roll against each unit.
    pub(crate) can_miss: bool,
    pub(crate) damage: Option<Span>,
    pub(crate) heal: Option<Span>,
    /// How many hexes it pushes the target away.
    pub(crate) push: u8,
    /// Each with the number of the target's turns that it lasts.
    pub(crate) statuses: Vec<(Key<Status>, u8)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Affects {
    /// Every unit that is not an ally.
    Foes,
    /// The user and its allies.
    Friends,
    Everyone,
}

impl Affects {
    #[inline]
    pub(crate) fn touches(self, is_ally: bool) -> bool {
        match self {
            Self::Foes => !is_ally,
            Self::Friends => is_ally,
            Self::Everyone => true,
        }
    }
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
