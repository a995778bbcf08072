//! Plays a battle out from any point, with imagined dice.
//!
//! The dice of a sample depend on who is acting and how far its turn has got, and not on how many
//! rolls went before. So playouts from neighbouring points meet the same luck, and the difference
//! between them is far less noisy than either.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::{
    ai,
    rules::{Battle, Control, Dice, Event, Order, Outcome, Skill, UnitId},
};

/// One turn in this many is played at `Easy`. Players slip too, and without slips every playout
/// under Steady luck would be the same.
const SLIP: usize = 6;

fn turn_key(battle: &Battle, unit: UnitId, sample: u32) -> u64 {
    u64::from(sample) << 40 | u64::from(battle.round()) << 24 | u64::from(unit.0) << 8
}

/// Gives an order with a sample's dice. Returns whether it was legal.
pub(super) fn imagine(
    battle: &mut Battle,
    order: &Order,
    sample: u32,
    events: &mut Vec<Event>,
) -> bool {
    let Some(unit) = battle.active() else { return false };
    // Any order that rolls also spends the action or movement, so no dice are met twice.
    let progress =
        u64::from(battle.unit(unit).has_acted) << 6 | u64::from(battle.unit(unit).points);
    battle.set_dice(Dice::new(!(turn_key(battle, unit, sample) | progress)));
    events.clear();
    battle.order_into(order, events).is_ok()
}

/// `None` if it was called off.
pub(super) fn play_out(mut battle: Battle, sample: u32, cancelled: &AtomicBool) -> Option<Outcome> {
    let mut events = Vec::new();
    while let Some(unit) = battle.active() {
        if cancelled.load(Relaxed) {
            return None;
        }
        let (faction, slips) =
            (battle.faction(unit), Dice::new(turn_key(&battle, unit, sample)).below(SLIP) == 0);
        // `Hard` is far too slow to play thousands of battles.
        let is_easy = slips || (faction.control != Control::Human && faction.skill == Skill::Easy);
        let plan = ai::plan_as(&battle, if is_easy { Skill::Easy } else { Skill::Normal });
        ai::follow_by(&mut battle, &plan, Battle::active, |battle, order| {
            imagine(battle, order, sample, &mut events)
        });
    }
    battle.outcome()
}
