//! Statuses, such as poison and overwatch.

use serde::{Deserialize, Serialize};

use crate::rules::{Id, is_default};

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
