//! Dice for playing a battle out in the imagination.
//!
//! They depend on who is acting and how far its turn has got, and not on how many rolls went
//! before. So playouts from neighbouring points meet the same luck, and the difference between
//! them is far less noisy than either.

use crate::rules::{Battle, Dice};

/// One sample of what the dice might do.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ImaginedDice(pub(crate) u32);

impl ImaginedDice {
    /// A seed that holds for the whole of the active unit's turn.
    pub(crate) fn turn_seed(self, battle: &Battle) -> Option<u64> {
        let unit = battle.active()?;
        Some(u64::from(self.0) << 40 | u64::from(battle.round()) << 24 | u64::from(unit.0) << 8)
    }

    pub(super) fn for_next_order(self, battle: &Battle) -> Option<Dice> {
        // Any order that rolls also spends the action or movement, so no dice are met twice.
        let unit = battle.unit(battle.active()?);
        let progress = u64::from(unit.has_acted) << 6 | u64::from(unit.points);
        Some(Dice::new(!(self.turn_seed(battle)? | progress)))
    }
}
