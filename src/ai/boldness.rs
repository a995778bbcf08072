//! How much a unit minds being hit, and how much it wants to get where it is going.

use super::{
    distance_map::Lure,
    duty::Duty,
    task::Task,
    weights::{
        CLOSING, DEFENDING, ESCORTING, FIGHTER_CAUTION, FLIGHT, FRAIL, HURRY, MARCHING, PERIMETER,
        RALLYING, RECKLESSNESS, RUNNING, SHOOTER_CAUTION, STALLING_CAUTION, STALLING_URGE,
        WARD_CAUTION, WARINESS,
    },
    worth,
};
use crate::rules::{Battle, UnitId};

/// From this round on a battle has dragged, and every round makes units bolder.
const LATE: u16 = 20;

pub(super) struct Boldness {
    /// Falls from 1 toward 0 while nothing happens, or two careful armies would stare for ever,
    /// and as time runs out.
    pub(super) care: f32,
    pub(super) caution: f32,
    urge: f32,
    haste: f32,
    stride: f32,
}

impl Boldness {
    /// Without a `lure` there is nothing that boldness could gain.
    pub(super) fn of(battle: &Battle, unit: UnitId, duty: &Duty, lure: Option<Lure>) -> Self {
        let (outlasts, haste) = (duty.strategy.outlasts, duty.haste);
        let stalled =
            battle.quiet_rounds().saturating_sub(2) + battle.round().saturating_sub(LATE) / 4;
        let care = match outlasts || lure.is_none() {
            true => 1.0,
            false => (1.0 - RECKLESSNESS * haste) / f32::from(1_u16 << stalled.min(15)),
        };
        let is_ward = worth::is_vital(battle, unit);
        let (caution, urge) = match () {
            () if duty.task == Task::Shelter => (WARD_CAUTION, STALLING_URGE),
            // A boss in good health can afford to fight, and grows careful as it is worn down.
            () if is_ward && worth::has_friends(battle, unit) => {
                let frailty = (FRAIL / f32::from(battle.unit(unit).health)).min(1.0);
                (WARD_CAUTION * frailty, STALLING_URGE)
            }
            () if outlasts => (STALLING_CAUTION, STALLING_URGE),
            () if lure == Some(Lure::Friend) => (WARINESS, 1.0),
            () if worth::is_shooter(battle, unit) => (SHOOTER_CAUTION, 1.0),
            () => (FIGHTER_CAUTION, 1.0),
        };
        let stride = battle.profile(unit).stats.movement.into();
        Self { care, caution: caution * care, urge: urge * (1.0 + HURRY * haste), haste, stride }
    }

    /// The worth of being `left` movement points from a lure.
    #[inline]
    pub(super) fn progress(&self, lure: Lure, left: u32) -> f32 {
        let left = left as f32;
        match lure {
            Lure::ZoneToReach if left == 0.0 => 100.0,
            Lure::ZoneToHold(stakes) if left == 0.0 => stakes,
            Lure::ZoneToReach => -RUNNING * left,
            Lure::ZoneToHold(_) => -MARCHING * left,
            Lure::RunnersGoal => -ESCORTING * left,
            Lure::Friend => -RALLYING * left,
            Lure::Stronghold => -DEFENDING * (left - PERIMETER).max(0.0),
            Lure::Safety => -FLIGHT * left,
            Lure::Hiding => -self.urge * left,
            Lure::Post => -0.15 * left,
            // Within a move of a place to attack from is nearly as good as being there.
            Lure::Enemy | Lure::Quarry => {
                let closing = CLOSING + self.haste * (MARCHING - CLOSING);
                let beyond =
                    if left > self.stride { MARCHING * (1.0 + left - self.stride) } else { 0.0 };
                -self.urge * (closing * left.min(self.stride) + beyond)
            }
        }
    }
}
