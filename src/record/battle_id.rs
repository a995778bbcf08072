//! The identity of a battle.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::files::file_stem_for;

/// Tells a battle from every other, whatever their levels and seeds, and names its autosave.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub(crate) struct BattleId(pub(super) String);

impl BattleId {
    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    pub(crate) fn fresh() -> Self {
        let now = Timestamp::now().strftime("%Y%m%d-%H%M%S");
        Self(format!("{now}-{:08x}", rand::random::<u32>()))
    }
}

impl From<BattleId> for String {
    fn from(id: BattleId) -> Self {
        id.0
    }
}

impl From<String> for BattleId {
    /// It comes from a file and goes into a path.
    fn from(text: String) -> Self {
        Self(file_stem_for(&text))
    }
}
