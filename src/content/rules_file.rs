//! The files that the rules are written in.

use crate::rules::{Ability, Kind, Named, Perk, Status, Terrain, Weapon};

/// One file of the rules. Each refers only to those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum RulesFile {
    Combat,
    Terrains,
    Weapons,
    Statuses,
    Abilities,
    Kinds,
    Tables,
    Perks,
    Squad,
    Expedition,
}

impl RulesFile {
    pub(crate) const ALL: [Self; 10] = [
        Self::Combat,
        Self::Terrains,
        Self::Weapons,
        Self::Statuses,
        Self::Abilities,
        Self::Kinds,
        Self::Tables,
        Self::Perks,
        Self::Squad,
        Self::Expedition,
    ];

    pub(crate) fn file(self) -> String {
        format!("{self:?}.ron").to_lowercase()
    }

    /// Picks the variant of a message that speaks of one of its entries.
    pub(super) fn selector(self) -> &'static str {
        match self {
            Self::Terrains => "terrain",
            Self::Weapons => "weapon",
            Self::Statuses => "status",
            Self::Abilities => "ability",
            Self::Kinds => "kind",
            Self::Tables => "table",
            Self::Perks => "perk",
            Self::Combat | Self::Squad | Self::Expedition => "entry",
        }
    }
}

/// An entry that others refer to by its id.
pub(crate) trait RulesEntry: Named {
    const FILE: RulesFile;
}

impl RulesEntry for Terrain {
    const FILE: RulesFile = RulesFile::Terrains;
}

impl RulesEntry for Weapon {
    const FILE: RulesFile = RulesFile::Weapons;
}

impl RulesEntry for Status {
    const FILE: RulesFile = RulesFile::Statuses;
}

impl RulesEntry for Ability {
    const FILE: RulesFile = RulesFile::Abilities;
}

impl RulesEntry for Kind {
    const FILE: RulesFile = RulesFile::Kinds;
}

impl RulesEntry for Perk {
    const FILE: RulesFile = RulesFile::Perks;
}
