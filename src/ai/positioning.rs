//! How good each hex in a unit's reach is to end the turn on, and how risky to get to.

use super::{
    boldness::Boldness,
    distance_map::{DistanceMap, Lure, span},
    duty::Duty,
    foes,
    hazards::{self, Hazards},
    lures::Mapper,
    reactions,
    spot::Spot,
    stealth,
    style::Style,
    threat, traffic,
    weights::{COVER, DREAD, HAZARD, HEIGHT, PER_EVASION, REST, TOLL},
};
use crate::rules::{Battle, Position, UnitId};

const CERTAIN_DEATH: f32 = 15.0;

/// Judges hexes for one unit.
#[derive(Clone, Copy)]
pub(super) struct Appraiser<'a> {
    pub(super) battle: &'a Battle,
    pub(super) unit: UnitId,
    pub(super) style: Style,
    pub(super) duty: &'a Duty<'a>,
}

pub(super) struct Appraisal {
    pub(super) spots: Vec<Spot>,
    /// The structure or the enemy that bars the unit's best way.
    pub(super) obstacle: Option<Position>,
    /// Whether it has further to go than these hexes, and reason to hurry.
    pub(super) is_far_off: bool,
}

impl Appraiser<'_> {
    /// The spots that so many points and the unit's stance allow, with the one that it stands on
    /// first.
    pub(super) fn walks(self, points: u8) -> Appraisal {
        let Self { battle, unit, style, duty } = self;
        let leash = battle.leash(unit, battle.round());
        let points = leash.points(points);
        let reach = battle.reach_from(unit, battle.unit(unit).at, points);
        let hexes: Vec<_> = reach.iter().collect();
        let field =
            (points > 0).then(|| Mapper { battle, unit, hexes: &hexes }.map(duty)).flatten();
        let temper = Boldness::of(battle, unit, duty, field.as_ref().map(|it| it.lure));
        let mut spots = self.appraise(&hexes, field.as_ref(), &temper);
        if !style.is_beginner() || field.is_none() {
            reactions::set_tolls(battle, unit, &reach, points, &mut spots);
        }
        spots.retain(|spot| leash.allows(battle.board(), spot.at));
        let burn = hazards::burn_on_the_way(battle, unit, points);
        for spot in &mut spots {
            spot.toll *= TOLL * temper.care * (1.0 + 2.0 * spot.toll / self.health());
            spot.toll += self.cost_of_sure(burn(spot.at));
        }
        let is_far_off = field.as_ref().is_some_and(|field| {
            let slack = if field.lure == Lure::Enemy { points.into() } else { 0 };
            field.costs.iter().all(|&left| left > slack)
        });
        Appraisal { spots, obstacle: field.and_then(|field| field.obstacle), is_far_off }
    }

    /// Hexes that the unit would come to without walking, in the order given.
    pub(super) fn landings(self, hexes: &[Position]) -> Vec<Spot> {
        let Self { battle, unit, duty, .. } = self;
        let here = battle.unit(unit).at;
        let steps = |at| battle.board().distance(here, at).try_into().unwrap_or(u8::MAX);
        let hexes: Vec<_> = hexes.iter().map(|&at| (at, steps(at))).collect();
        let field = Mapper { battle, unit, hexes: &hexes }.map(duty);
        let temper = Boldness::of(battle, unit, duty, field.as_ref().map(|it| it.lure));
        let mut spots = self.appraise(&hexes, field.as_ref(), &temper);
        for spot in spots.iter_mut().filter(|spot| spot.at != here) {
            spot.toll = self.cost_of_sure(battle.burn(unit, spot.at).into());
        }
        spots
    }

    /// The worth of ending the turn on each hex, leaving out the way there.
    fn appraise(
        self,
        hexes: &[(Position, u8)],
        field: Option<&DistanceMap>,
        temper: &Boldness,
    ) -> Vec<Spot> {
        let Self { battle, unit, style, duty } = self;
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
            let (hex, has_cover) = (board.hex(at), terrain.cover);
            let [toll, threat, threat_cost, onward] = [0.0; 4];
            Spot { at, hex, cost, has_cover, toll, threat, threat_cost, value, onward }
        };
        let mut spots: Vec<_> = hexes.iter().enumerate().map(spot).collect();
        // Even a beginner gets out of the way of an enemy that it cannot get at.
        if !style.is_beginner() || field.is_none() {
            let (span, is_skilled) = (span(hexes), !style.is_beginner());
            let foes = foes::near(battle, unit, span);
            threat::assess(battle, unit, style, (&foes, span), &mut spots);
            if is_skilled && style.heeds_sight && field.is_some() {
                stealth::add_ambushes(battle, unit, &foes, temper.care, &mut spots);
            }
        }
        if !style.is_beginner() || duty.strategy.race.is_some() {
            traffic::mind_friends(battle, unit, duty, &mut spots);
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
