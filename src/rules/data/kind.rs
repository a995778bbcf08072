//! Unit kinds, their stats, and the tables that draw them at random.

use serde::{Deserialize, Serialize};

use crate::rules::{Ability, Gait, Id, Key, Look, Mobility, Mover, Named, Weapon};

/// The most weapons, and the most abilities, that one unit has.
pub(crate) const LOADOUT_LIMIT: usize = 4;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Stat {
    Health,
    Speed,
    Movement,
    Accuracy,
    Attack,
    Defense,
    Evasion,
}

impl Stat {
    /// In the order of [`Stats::values`].
    pub(crate) const ALL: [Self; 7] = [
        Self::Health,
        Self::Speed,
        Self::Movement,
        Self::Accuracy,
        Self::Attack,
        Self::Defense,
        Self::Evasion,
    ];

    /// The word for it in files and in JSON.
    pub(crate) fn id(self) -> &'static str {
        Stats::LIMITS[self as usize].0
    }

    pub(crate) fn range(self) -> std::ops::RangeInclusive<i16> {
        Stats::LIMITS[self as usize].1.clone()
    }

    /// Whether it goes into the working of an attack.
    pub(crate) fn is_of_attacks(self) -> bool {
        !matches!(self, Self::Health | Self::Speed | Self::Movement)
    }

    /// The allowed value that is nearest.
    pub(crate) fn bounded(self, value: i32) -> i16 {
        value.clamp((*self.range().start()).into(), (*self.range().end()).into()) as i16
    }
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

    pub(crate) fn get(&self, stat: Stat) -> i16 {
        self.values()[stat as usize]
    }

    pub(crate) fn set(&mut self, stat: Stat, value: i16) {
        let Self { health, speed, movement, accuracy, attack, defense, evasion } = self;
        *[health, speed, movement, accuracy, attack, defense, evasion][stat as usize] = value;
    }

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
