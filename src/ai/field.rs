//! The cost of getting from the hexes round a unit to where it wants to be.

use std::{cmp::Reverse, collections::BinaryHeap};

use bevy::platform::collections::HashMap;

use crate::rules::{Battle, Control, Goal, Position, UnitId};

/// Costs spread outward from the goals only until they have passed the unit, so the work follows
/// the distance and not the size of the board.
pub(super) struct Field {
    costs: HashMap<Position, u32>,
    /// No hex outside `costs` is cheaper than this.
    horizon: u32,
    /// Whether the goals are an objective's zone, rather than places to attack from.
    pub(super) leads_to_zone: bool,
}

impl Field {
    /// Toward the unit's objective, or else any enemy. `None` if neither can be got at.
    pub(super) fn toward_goal(battle: &Battle, unit: UnitId) -> Option<Self> {
        let faction = battle.faction(unit);
        let objectives = battle.scenario.objectives.iter();
        let own =
            objectives.filter(|it| it.team == faction.team && faction.control != Control::Neutral);
        let mut for_objectives = own.filter_map(|objective| match &objective.goal {
            Goal::Reach { unit: Some(runner), .. } if *runner != unit => None,
            Goal::Reach { zone, .. } | Goal::Hold { zone, .. } => {
                Self::spread(battle, unit, zone.iter().copied())
                    .map(|field| Self { leads_to_zone: true, ..field })
            }
            Goal::Slay { unit: quarry } if battle.unit(*quarry).is_on_field() => {
                Self::spread(battle, unit, firing_positions(battle, unit, *quarry))
            }
            _ => None,
        });
        for_objectives.next().or_else(|| {
            Self::spread(
                battle,
                unit,
                battle.hostiles(unit).flat_map(|enemy| firing_positions(battle, unit, enemy)),
            )
        })
    }

    pub(super) fn spread(
        battle: &Battle,
        unit: UnitId,
        goals: impl Iterator<Item = Position>,
    ) -> Option<Self> {
        let (board, mover, here) =
            (battle.board(), battle.profile(unit).mover, battle.unit(unit).at);
        let (mut costs, mut open) = (HashMap::with_capacity(192), BinaryHeap::new());
        for at in goals.filter(|&at| mover.can_stand(board, at)) {
            if costs.insert(at, 0).is_none() {
                open.push(Reverse((0, at)));
            }
        }
        let mut horizon = None;
        while let Some(Reverse((cost, at))) = open.pop() {
            if horizon.is_some_and(|horizon| cost >= horizon) {
                break;
            }
            if at == here {
                horizon.get_or_insert(cost + u32::from(battle.unit(unit).points));
            }
            if costs[&at] < cost {
                continue;
            }
            // A unit in the way may move on, so it makes a hex dearer but does not close it.
            let crowding = if battle.bars(unit, at) { 3 } else { 0 };
            mover.steps_into(board, at, |from, step| {
                let (total, known) =
                    (cost + u32::from(step) + crowding, costs.entry(from).or_insert(u32::MAX));
                if total < *known {
                    *known = total;
                    open.push(Reverse((total, from)));
                }
            });
        }
        Some(Self { costs, horizon: horizon?, leads_to_zone: false })
    }

    pub(super) fn cost(&self, at: Position) -> u32 {
        self.costs.get(&at).copied().unwrap_or(self.horizon + 1)
    }
}

/// The hexes from which one of a unit's weapons carries to an enemy.
fn firing_positions(
    battle: &Battle,
    unit: UnitId,
    enemy: UnitId,
) -> impl Iterator<Item = Position> {
    let (board, target) = (battle.board(), battle.unit(enemy).at);
    let ranges = move || {
        battle.profile(unit).weapons.iter().map(|&weapon| battle.rules().weapons[weapon].reach())
    };
    (board.within(target, battle.longest_range(unit))).filter(move |&at| {
        at != target && ranges().any(|range| board.check_range(range, target, at).is_ok())
    })
}
