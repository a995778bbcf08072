//! Factions, their teams, and who plays them.

use serde::{Deserialize, Serialize};

use crate::rules::{Id, is_default, named};

pub(crate) const FACTION_LIMIT: usize = 16;

/// A team's number, as the level gives it. Factions on one team are allies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Team(pub u32);

impl std::fmt::Display for Team {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

/// A faction's place in the level's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct FactionId(pub(crate) u8);

impl FactionId {
    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Faction {
    pub(crate) id: Id,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(crate) name: String,
    pub(crate) team: Team,
    pub(crate) control: Control,
    /// Without one, the faction is coloured by its allegiance.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) colour: Option<Colour>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) skill: Skill,
}

named!(Faction);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Control {
    Human,
    Ai,
    /// Run by the computer. Fights only a team that has attacked it, and never wins or loses.
    Neutral,
}

/// How well the computer plays a faction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Skill {
    Easy,
    #[default]
    Normal,
    Hard,
}

/// Red, green and blue, written `"#3D9BE9"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Colour(pub(crate) [u8; 3]);

impl Colour {
    /// One for each faction that a level can have, each easy to tell from the others.
    pub(crate) const PALETTE: [Self; FACTION_LIMIT] = [
        Self([0x3D, 0x9B, 0xE9]),
        Self([0xE0, 0x56, 0x2F]),
        Self([0xA8, 0x69, 0xD9]),
        Self([0xE6, 0xC8, 0x3C]),
        Self([0x3F, 0xBF, 0x9B]),
        Self([0xE8, 0x7F, 0xB4]),
        Self([0xF0, 0xF0, 0xF0]),
        Self([0x55, 0x55, 0x5F]),
        Self([0xF0, 0x9A, 0x36]),
        Self([0x8A, 0x5A, 0x34]),
        Self([0x2F, 0x4F, 0xA8]),
        Self([0xA4, 0xE0, 0x3C]),
        Self([0x8C, 0x1F, 0x3A]),
        Self([0x9F, 0xE8, 0xE0]),
        Self([0x6B, 0x7A, 0x2A]),
        Self([0xB9, 0xA6, 0xE8]),
    ];
}

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits = text.trim().trim_start_matches('#');
        match u32::from_str_radix(digits, 16).map(u32::to_be_bytes) {
            Ok([_, red, green, blue]) if digits.len() == 6 && !digits.starts_with('+') => {
                Ok(Self([red, green, blue]))
            }
            _ => Err(format!("`{text}` is not a colour; write one as \"#3D9BE9\"")),
        }
    }
}

impl From<Colour> for String {
    fn from(Colour([red, green, blue]): Colour) -> Self {
        format!("#{red:02X}{green:02X}{blue:02X}")
    }
}
