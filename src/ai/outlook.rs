//! How good each hex in a unit's reach is to end the turn on, and how risky to get to.

use super::{field::Field, worth};
use crate::rules::{Battle, Goal, Position, Range, Reach, Sight, Skill, Stance, Stand, UnitId};

/// A hex that the unit may go to.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spot {
    pub(super) at: Position,
    pub(super) cost: u8,
    /// The damage expected from reaction strikes on the way.
    pub(super) toll: f32,
    /// The damage expected there before the unit's next turn.
    pub(super) threat: f32,
    /// The worth of ending the turn there.
    pub(super) value: f32,
}

/// An enemy that is near enough to matter.
struct Foe {
    at: Position,
    range: Range,
    points: u32,
    /// Where it can go, for one that must close to melee.
    reach: Option<Reach>,
    /// Its expected damage to the unit, shared out among the targets that it has.
    damage: f32,
}

/// The spots that the unit's stance allows, with the one that it stands on first.
pub(super) fn spots(battle: &Battle, unit: UnitId, skill: Skill) -> Vec<Spot> {
    let (board, state, profile) = (battle.board(), battle.unit(unit), battle.profile(unit));
    let (points, leash) = match profile.stance {
        Stance::Hold => (0, None),
        Stance::Wait(round) if battle.round() < round && !state.ever_attacked => (0, None),
        Stance::Guard(radius) => {
            (state.points, Some(u32::from(radius).max(board.distance(profile.post, state.at))))
        }
        Stance::Advance | Stance::Wait(_) => (state.points, None),
    };
    let reach = battle.reach_from(unit, state.at, points);
    let is_green = skill == Skill::Easy;
    let foes = if is_green { Vec::new() } else { foes(battle, unit) };
    let tolls = if is_green { Vec::new() } else { tolls(battle, unit, &reach) };
    let field = match leash {
        _ if points == 0 => None,
        Some(_) => Field::spread(battle, unit, [profile.post].into_iter()),
        None => Field::toward_goal(battle, unit),
    };
    let (caution, urge) = temper(battle, unit);
    let stride = f32::from(profile.stats.movement);
    let wounded = state.health < profile.stats.health;
    let allowed = reach
        .iter()
        .filter(|&(at, _)| leash.is_none_or(|radius| board.distance(profile.post, at) <= radius));
    let spot = |(at, cost)| {
        let threat: f32 = foes.iter().map(|foe| foe.threat_at(battle, at)).sum();
        let progress = field.as_ref().map_or(0.0, |field| match field.cost(at) as f32 {
            0.0 if field.leads_to_zone => 5.0,
            left if field.leads_to_zone || is_green => -left,
            left if leash.is_some() => -0.15 * left,
            // Within a move of a place to attack from is nearly as good as being there.
            left => {
                -urge
                    * (0.12 * left.min(stride)
                        + if left > stride { 1.0 + left - stride } else { 0.0 })
            }
        });
        let terrain = board.terrain(at);
        let comfort = 0.15 * f32::from(board.height(at))
            + if terrain.cover { 0.2 } else { 0.0 }
            + if wounded { 0.3 * f32::from(terrain.heals) } else { 0.0 };
        let peril = caution * threat * (1.0 + threat / f32::from(state.health));
        let value = progress - peril + if is_green { 0.0 } else { comfort };
        Spot { at, cost, toll: tolls.get(reach.slot(at)).copied().unwrap_or(0.0), threat, value }
    };
    allowed.map(spot).collect()
}

/// How much the unit minds being hit, and how much it wants to close in.
fn temper(battle: &Battle, unit: UnitId) -> (f32, f32) {
    let team = battle.faction(unit).team;
    let has_friends = battle.units().any(|other| other != unit && battle.are_allied(unit, other));
    let outlasts = (battle.scenario.objectives.iter())
        .any(|it| it.team == team && matches!(it.goal, Goal::Survive { .. }));
    if outlasts || (has_friends && worth::is_vital(battle, unit)) {
        return (0.9, 0.4);
    }
    let caution = if battle.longest_range(unit) > 2 { 0.55 } else { 0.3 };
    // Two careful armies would stare at each other for ever, so quiet rounds make them bolder.
    (caution * 0.5_f32.powi(i32::from(battle.quiet_rounds().saturating_sub(2))), 1.0)
}

fn foes(battle: &Battle, unit: UnitId) -> Vec<Foe> {
    let (board, own) = (battle.board(), battle.stand(unit));
    let foe = |enemy: UnitId| {
        let (stand, points) = (battle.stand(enemy), battle.next_points(enemy));
        let weapon = battle.profile(enemy).weapons[0];
        let range = battle.rules().weapons[weapon].reach();
        let radius = u32::from(points) + range.hexes();
        if board.distance(stand.at, own.at) > radius + u32::from(battle.unit(unit).points) {
            return None;
        }
        let in_radius = |&other: &UnitId| {
            other != unit && board.distance(stand.at, battle.unit(other).at) <= radius
        };
        let other_targets = battle.hostiles(enemy).filter(in_radius).count() as f32;
        let damage = battle.bare_terms(enemy, weapon, unit).expected_damage() as f32
            / (1.0 + 0.3 * other_targets);
        let reach = (!range.is_shot()).then(|| battle.reach_from(enemy, stand.at, points));
        Some(Foe { at: stand.at, range, points: points.into(), reach, damage })
    };
    battle.hostiles(unit).filter_map(foe).collect()
}

impl Foe {
    fn threat_at(&self, battle: &Battle, at: Position) -> f32 {
        let board = battle.board();
        let distance = board.distance(self.at, at);
        if distance > self.points + self.range.hexes() {
            return 0.0;
        }
        let share = match &self.reach {
            Some(reach) => {
                let strikes = |&from: &Position| {
                    reach.cost(from).is_some() && board.height(from).abs_diff(board.height(at)) <= 1
                };
                f32::from(board.neighbours(at).iter().any(strikes))
            }
            None if distance == 1 => 0.6,
            None => match board.sight(self.at, at) {
                Sight::Clear => 1.0,
                Sight::Cover { .. } => 0.7,
                Sight::Blocked { .. } => 0.45,
            },
        };
        self.damage * share
    }
}

/// For each slot of the reach, the damage expected on the way. Empty if nobody is watching.
fn tolls(battle: &Battle, unit: UnitId, reach: &Reach) -> Vec<f32> {
    let (board, state) = (battle.board(), battle.unit(unit));
    let mut watchers = battle.watchers(unit, state.at, state.points.into());
    watchers.truncate(31);
    if watchers.is_empty() {
        return Vec::new();
    }
    let mut hexes: Vec<_> = reach.iter().collect();
    hexes.sort_by_key(|&(_, cost)| cost);
    // One bit for each watcher that strikes on the best way found so far.
    let mut struck = vec![u32::MAX; reach.slots()];
    struck[reach.slot(state.at)] = 0;
    for &(from, spent) in &hexes {
        battle.profile(unit).mover.steps_from(board, from, |to, cost| {
            if reach.cost(to) == Some(spent + cost) {
                let reacting = watchers
                    .iter()
                    .enumerate()
                    .filter(|(_, watcher)| watcher.reacts_to(board, from, to));
                let bits =
                    reacting.fold(struck[reach.slot(from)], |bits, (bit, _)| bits | 1 << bit);
                let best = &mut struck[reach.slot(to)];
                *best = std::cmp::min_by_key(*best, bits, |bits| bits.count_ones());
            }
        });
    }
    let blow = |Stand { unit: striker, .. }| {
        battle.bare_terms(striker, battle.unit(striker).weapon, unit).expected_damage() as f32
    };
    let blows: Vec<_> = watchers.iter().map(|watcher| blow(watcher.stand)).collect();
    let toll = |bits: u32| {
        let damage: f32 = blows
            .iter()
            .enumerate()
            .filter(|(bit, _)| bits >> bit & 1 == 1)
            .map(|(_, blow)| blow)
            .sum();
        damage * (1.0 + 2.0 * damage / f32::from(state.health))
    };
    struck.into_iter().map(toll).collect()
}
