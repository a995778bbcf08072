//! The ruleset: its catalogues, and the numbers of combat.

use serde::{Deserialize, Serialize};

use super::{ExpeditionRules, Perk, SquadRules};
use crate::rules::{
    Ability, Catalogue, Id, Key, Kind, Span, Status, Table, Terrain, Weapon, is_default, named,
};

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
    pub(crate) perks: Catalogue<Perk>,
    /// A save of a single battle may have neither of these.
    pub(crate) squad: Option<SquadRules>,
    pub(crate) expedition: Option<ExpeditionRules>,
}

impl Ruleset {
    pub(crate) fn squad(&self) -> &SquadRules {
        self.squad.as_ref().expect("only a save of a single battle lacks these")
    }

    pub(crate) fn expedition(&self) -> &ExpeditionRules {
        self.expedition.as_ref().expect("only a save of a single battle lacks these")
    }

    pub(crate) fn perk(&self, id: &Id) -> Option<&Perk> {
        self.perks.find(id).map(|key| &self.perks[key])
    }

    /// What a terrain's `burns_to` or `breaks_to` names.
    pub(crate) fn remains(&self, id: &Option<Id>) -> Option<Key<Terrain>> {
        self.terrains.find(id.as_ref()?)
    }
}

named!(Terrain, Weapon, Status, Ability, Kind, Perk);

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
