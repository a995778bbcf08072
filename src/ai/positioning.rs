//! How good each hex in a unit's reach is to end the turn on, and how risky to get to.

use super::{
    distance_map::{Attractor, DistanceMap},
    hazards::{self, Hazards},
    seeking,
    spot::Spot,
    stealth,
    style::Style,
    threat,
    weights::{
        CLOSING, COVER, DREAD, FIGHTER_CAUTION, FRAIL, HAZARD, HEIGHT, MARCHING, PER_EVASION, REST,
        SHOOTER_CAUTION, TOLL, WARD_CAUTION,
    },
    worth,
};
use crate::rules::{Battle, Goal, Leash, Position, UnitId};

/// From this round on a battle has dragged, and every round makes units bolder.
const LATE: u16 = 20;
const CERTAIN_DEATH: f32 = 15.0;

/// Judges hexes for one unit.
#[derive(Clone, Copy)]
pub(super) struct Appraiser<'a> {
    pub(super) battle: &'a Battle,
    pub(super) unit: UnitId,
    pub(super) style: Style,
}

pub(super) struct Appraisal {
    pub(super) spots: Vec<Spot>,
    /// The structure that bars the unit's best way.
    pub(super) breach: Option<Position>,
}

impl Appraiser<'_> {
    /// The spots that so many points and the unit's stance allow, with the one that it stands on
    /// first.
    pub(super) fn walks(self, points: u8) -> Appraisal {
        let Self { battle, unit, style } = self;
        let leash = battle.leash(unit, battle.round());
        let points = leash.points(points);
        let reach = battle.reach_from(unit, battle.unit(unit).at, points);
        let hexes: Vec<_> = reach.iter().collect();
        let field = (points > 0).then(|| self.field(&hexes)).flatten();
        let temper = Boldness::of(battle, unit);
        let mut spots = self.appraise(&hexes, field.as_ref(), &temper);
        if !style.is_beginner() || field.is_none() {
            threat::add_reaction_costs(battle, unit, &reach, points, &mut spots);
        }
        spots.retain(|spot| leash.allows(battle.board(), spot.at));
        let burn = hazards::burn_on_the_way(battle, unit, points);
        for spot in &mut spots {
            spot.toll *= TOLL * temper.care * (1.0 + 2.0 * spot.toll / self.health());
            spot.toll += self.cost_of_sure(burn(spot.at));
        }
        Appraisal { spots, breach: field.and_then(|field| field.breach) }
    }

    /// Hexes that the unit would come to without walking, in the order given.
    pub(super) fn landings(self, hexes: &[Position]) -> Vec<Spot> {
        let Self { battle, unit, .. } = self;
        let here = battle.unit(unit).at;
        let steps = |at| battle.board().distance(here, at).try_into().unwrap_or(u8::MAX);
        let hexes: Vec<_> = hexes.iter().map(|&at| (at, steps(at))).collect();
        let field = self.field(&hexes);
        let mut spots = self.appraise(&hexes, field.as_ref(), &Boldness::of(battle, unit));
        for spot in spots.iter_mut().filter(|spot| spot.at != here) {
            spot.toll = self.cost_of_sure(battle.burn(unit, spot.at).into());
        }
        spots
    }

    fn field(self, hexes: &[(Position, u8)]) -> Option<DistanceMap> {
        let Self { battle, unit, .. } = self;
        match battle.leash(unit, battle.round()) {
            Leash::Within { post, .. } => {
                DistanceMap::spread(battle, unit, hexes, &[post], Attractor::Post)
            }
            Leash::Free | Leash::Rooted => DistanceMap::toward_goal(battle, unit, hexes)
                .or_else(|| seeking::toward_hiding_places(battle, unit, hexes)),
        }
    }

    /// The worth of ending the turn on each hex, leaving out the way there.
    fn appraise(
        self,
        hexes: &[(Position, u8)],
        field: Option<&DistanceMap>,
        temper: &Boldness,
    ) -> Vec<Spot> {
        let Self { battle, unit, style } = self;
        let (board, state, profile) = (battle.board(), battle.unit(unit), battle.profile(unit));
        let wounded = state.health < profile.stats.health;
        let hazards = if style.is_beginner() {
            Hazards::of_fire(battle, unit)
        } else {
            Hazards::of(battle, unit)
        };
        let spot = |(index, &(at, cost))| {
            let progress = field.map_or(0.0, |it| temper.progress(it.lure, it.costs[index]));
            let terrain = board.terrain(at);
            let comfort = HEIGHT * f32::from(board.height(at))
                + if terrain.cover { COVER } else { 0.0 }
                + if wounded { REST * f32::from(terrain.heals) } else { 0.0 };
            let comfort = if style.is_beginner() { 0.0 } else { temper.care * comfort };
            let value = progress + comfort + tie_break(profile.tiebreak, at)
                - self.cost_of_sure(hazards.at(at));
            let hex = board.hex(at);
            Spot { at, hex, cost, toll: 0.0, threat: 0.0, threat_cost: 0.0, value, onward: 0.0 }
        };
        let mut spots: Vec<_> = hexes.iter().enumerate().map(spot).collect();
        // Even a beginner gets out of the way of an enemy that it cannot get at.
        if !style.is_beginner() || field.is_none() {
            threat::assess(battle, unit, style, &mut spots);
        }
        if !style.is_beginner() && style.heeds_sight {
            stealth::add_ambushes(battle, unit, temper.care, &mut spots);
        }
        let guard = (1.0 - PER_EVASION * f32::from(state.evading)).max(0.1);
        for spot in &mut spots {
            spot.threat *= guard;
            let dread = 1.0 + DREAD * spot.threat / self.health();
            spot.threat_cost = temper.caution * spot.threat * dread;
            spot.value -= spot.threat_cost;
        }
        spots
    }

    fn health(self) -> f32 {
        self.battle.unit(self.unit).health.into()
    }

    /// What damage counts for that needs no roll.
    #[inline]
    fn cost_of_sure(self, damage: f32) -> f32 {
        HAZARD * damage * (1.0 + damage / self.health())
            + if damage >= self.health() { CERTAIN_DEATH } else { 0.0 }
    }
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
        let outlasts = (battle.open_objectives()).any(|(_, it)| {
            !it.optional && it.team == team && matches!(it.goal, Goal::Survive { .. })
        });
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
