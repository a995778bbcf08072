//! The numbers of campaigns and expeditions. No battle reads them.

use serde::{Deserialize, Serialize};

use super::Id;

/// How a squad grows and suffers.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct SquadRules {
    /// Experience for each member who takes part in a victory.
    pub(crate) for_battle: u16,
    /// And for each side goal that was met in it.
    pub(crate) for_side_goal: u16,
    /// The experience that each level after the first takes, in all.
    pub(crate) levels: Vec<u16>,
    pub(crate) health_per_level: i16,
    /// The fall that kills.
    pub(crate) fatal_fall: u8,
    /// Percentages of the enemies' health, at easy, normal and hard.
    pub(crate) enemy_health: (u16, u16, u16),
    /// For recruits.
    pub(crate) names: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct ExpeditionRules {
    /// The first squad has one kind from each list.
    pub(crate) squad: Vec<Vec<Id>>,
    /// The last has a boss.
    pub(crate) stages: Vec<StageRules>,
    /// Percentages of the enemies' health, one for each of a camp's offers.
    pub(crate) perils: (u16, u16, u16),
    pub(crate) bands: Vec<Band>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct StageRules {
    pub(crate) places: u8,
    pub(crate) enemies: u8,
    /// A percentage of each enemy's kind's.
    pub(crate) health: u16,
    /// Added to each enemy's.
    pub(crate) attack: i16,
}

/// Enemies with a theme.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Band {
    pub(crate) name: String,
    /// They take the field in this order, and the list repeats.
    pub(crate) kinds: Vec<Id>,
    /// A percentage of the stage's health, which evens the bands out.
    pub(crate) health: u16,
    pub(crate) boss: Boss,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Boss {
    pub(crate) name: String,
    pub(crate) kind: Id,
    pub(crate) health: i16,
    pub(crate) greeting: String,
    /// What it says at half health, as it gains `ability`.
    pub(crate) rage: String,
    pub(crate) ability: Id,
}

impl SquadRules {
    /// Counted from 1.
    pub(crate) fn level(&self, experience: u16) -> usize {
        1 + self.levels.iter().take_while(|&&needed| needed <= experience).count()
    }

    /// The experience at which a level begins. `None` past the last.
    pub(crate) fn start_of(&self, level: usize) -> Option<u16> {
        level.checked_sub(2).map_or(Some(0), |index| self.levels.get(index).copied())
    }
}
