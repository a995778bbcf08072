//! The account of a run's last battle.

use serde::{Deserialize, Serialize};

use super::{MemberId, Reward};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Debrief {
    pub(crate) name: String,
    pub(crate) won: bool,
    pub(crate) rounds: u16,
    /// How it was decided, unless it was given up.
    #[serde(default)]
    pub(crate) outcome: Option<String>,
    /// Each with whether it was met.
    pub(crate) side_goals: Vec<(String, bool)>,
    pub(crate) parts: Vec<Part>,
    pub(crate) rewards: Vec<Reward>,
    /// Those who came because the squad was short.
    pub(crate) volunteers: Vec<MemberId>,
    pub(crate) epilogue: String,
}

/// One member's part in a battle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Part {
    pub(crate) member: MemberId,
    pub(crate) fate: Fate,
    pub(crate) kills: u32,
    pub(crate) dealt: u32,
    pub(crate) taken: u32,
    pub(crate) healed: u32,
    pub(crate) experience: u16,
    pub(crate) levelled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Fate {
    Stood,
    Fled,
    /// In a defeat, which leaves no mark.
    Fell,
    Wounded,
    Died,
}
