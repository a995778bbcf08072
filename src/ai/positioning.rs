//! How good each hex in a unit's reach is to end the turn on, and how risky to get to.

use super::{
    distance_map::{Attractor, DistanceMap},
    seeking,
    spot::Spot,
    threat,
    weights::*,
    worth,
};
use crate::rules::{Battle, Goal, Leash, Position, Skill, UnitId};

/// From this round on a battle has dragged, and every round makes units bolder.
const LATE: u16 = 20;

/// The spots that the unit's stance allows, with the one that it stands on first.
pub(super) fn spots(battle: &Battle, unit: UnitId, skill: Skill) -> Vec<Spot> {
    let is_beginner = skill == Skill::Easy;
    let (board, state, profile) = (battle.board(), battle.unit(unit), battle.profile(unit));
    let leash = battle.leash(unit, battle.round());
    let points = leash.points(state.points);
    let reach = battle.reach_from(unit, state.at, points);
    let field = match leash {
        _ if points == 0 => None,
        Leash::Within { post, .. } => {
            DistanceMap::spread(battle, unit, &reach, &[post], Attractor::Post)
        }
        Leash::Free | Leash::Rooted => DistanceMap::toward_goal(battle, unit, &reach)
            .or_else(|| seeking::toward_hiding_places(battle, unit, &reach)),
    };
    let temper = Boldness::of(battle, unit);
    let wounded = state.health < profile.stats.health;
    let spot = |(index, (at, cost))| {
        let progress =
            (field.as_ref()).map_or(0.0, |field| temper.progress(field.lure, field.costs[index]));
        let terrain = board.terrain(at);
        let comfort = HEIGHT * f32::from(board.height(at))
            + if terrain.cover { COVER } else { 0.0 }
            + if wounded { REST * f32::from(terrain.heals) } else { 0.0 };
        let comfort = if is_beginner { 0.0 } else { temper.care * comfort };
        let value = progress + comfort + tie_break(profile.tiebreak, at);
        let hex = board.hex(at);
        Spot {
            at,
            hex,
            cost,
            reaction_cost: 0.0,
            threat: 0.0,
            threat_cost: 0.0,
            value,
            onward: 0.0,
        }
    };
    let mut spots: Vec<_> = reach.iter().enumerate().map(spot).collect();
    // Even a beginner gets out of the way of an enemy that it cannot get at.
    if !is_beginner || field.is_none() {
        threat::assess(battle, unit, &mut spots);
        threat::add_reaction_costs(battle, unit, &reach, &mut spots);
    }
    spots.retain(|spot| leash.allows(board, spot.at));
    let health = f32::from(state.health);
    let guard = (1.0 - PER_EVASION * f32::from(state.evading)).max(0.1);
    for spot in &mut spots {
        spot.threat *= guard;
        spot.threat_cost = temper.caution * spot.threat * (1.0 + DREAD * spot.threat / health);
        spot.value -= spot.threat_cost;
        spot.reaction_cost *= TOLL * temper.care * (1.0 + 2.0 * spot.reaction_cost / health);
    }
    spots
}

/// A liking for some hexes, too slight to outweigh anything. It settles ties by the seed, where
/// reading order would favour one side of a mirror board.
fn tie_break(tiebreak: u64, at: Position) -> f32 {
    let place = (at.row as u64) << 16 | at.column as u64;
    let bits = (tiebreak ^ place).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    ((bits ^ bits >> 32).wrapping_mul(0xBF58_476D_1CE4_E5B9) >> 56) as f32 * 2e-5
}

/// How much a unit minds being hit, and how much it wants to close in.
struct Boldness {
    /// Falls from 1 toward 0 while nothing happens, or two careful armies would stare for ever.
    care: f32,
    caution: f32,
    urge: f32,
    stride: f32,
}

impl Boldness {
    fn of(battle: &Battle, unit: UnitId) -> Self {
        let (team, profile) = (battle.faction(unit).team, battle.profile(unit));
        let stride = f32::from(profile.stats.movement);
        let outlasts = (battle.scenario.objectives.iter())
            .any(|it| it.team == team && matches!(it.goal, Goal::Survive { .. }));
        let stalled = battle.quiet_rounds().saturating_sub(2);
        let dragged = battle.round().saturating_sub(LATE) / 4;
        let care =
            if outlasts { 1.0 } else { 1.0 / f32::from(1_u16 << (stalled + dragged).min(15)) };
        if outlasts || (worth::is_vital(battle, unit) && worth::has_friends(battle, unit)) {
            // A boss in good health can afford to fight, and grows careful as it is worn down.
            let frailty = (FRAIL / f32::from(battle.unit(unit).health)).min(1.0);
            let caution = WARD_CAUTION * care * if outlasts { 1.0 } else { frailty };
            return Self { care, caution, urge: 0.4, stride };
        }
        let shoots = battle.rules().weapons[profile.weapons[0]].reach().is_shot();
        let caution = if shoots { SHOOTER_CAUTION } else { FIGHTER_CAUTION };
        Self { care, caution: caution * care, urge: 1.0, stride }
    }

    /// The worth of being `left` movement points from a lure.
    fn progress(&self, lure: Attractor, left: u32) -> f32 {
        let left = left as f32;
        match lure {
            Attractor::ZoneToReach if left == 0.0 => 100.0,
            Attractor::ZoneToHold if left == 0.0 => 5.0,
            Attractor::ZoneToReach => -2.0 * left,
            Attractor::ZoneToHold => -left,
            Attractor::Hiding => -self.urge * left,
            Attractor::Post => -0.15 * left,
            // Within a move of a place to attack from is nearly as good as being there.
            Attractor::Enemy if left <= self.stride => -self.urge * CLOSING * left,
            Attractor::Enemy => {
                let beyond = MARCHING * (1.0 + left - self.stride);
                -self.urge * (CLOSING * self.stride + beyond)
            }
        }
    }
}
