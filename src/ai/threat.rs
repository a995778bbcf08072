//! What enemies can do to a unit: on its way to a hex, and once it is there.

use std::cell::LazyCell;

use hexx::Hex;
use smallvec::SmallVec;

use super::{
    spot::Spot,
    stealth,
    style::Style,
    weights::{COMPANY, HARRYING, PINNED, SURPRISED},
    worth,
};
use crate::rules::{Battle, Board, Key, Position, Reach, Sight, UnitId, Weapon};

/// The share of a shooter's damage that is expected at a hex, by how it sees the hex from where
/// it stands. It can move first, so even a blocked hex is not safe.
const ENGAGED: f32 = 0.7;
const IN_COVER: f32 = 0.7;
const OUT_OF_SIGHT: f32 = 0.45;

/// Adds to each spot the damage expected there before the unit's next turn, and the worth of
/// standing next to a shooter.
pub(super) fn assess(battle: &Battle, unit: UnitId, style: Style, spots: &mut [Spot]) {
    let (board, state) = (battle.board(), battle.unit(unit));
    let span = spots.iter().map(|spot| board.distance(state.at, spot.at)).max().unwrap_or(0);
    let holds_melee = !battle.weapon(unit).reach().is_shot();
    for enemy in battle.hostiles(unit) {
        let (at, points) = (battle.unit(enemy).at, battle.next_points(enemy));
        let radius = u32::from(points) + battle.longest_range(enemy);
        if board.distance(at, state.at) > radius + span {
            continue;
        }
        let [melee, shot] = arms(battle, enemy, unit);
        let (share, is_pinned) = attention(battle, enemy, unit, radius);
        // The unit will not be in the enemy's way once it has moved.
        let is_barred = |hex| hex != state.at && battle.bars(enemy, hex);
        // A fighter's ways matter only as far as they lead to a spot.
        let furthest = if shot.is_some() { u32::MAX } else { u32::from(points) + span + 1 };
        let is_taken = |hex| {
            board.distance(at, hex) + board.distance(hex, state.at) > furthest || is_barred(hex)
        };
        let mover = battle.profile(enemy).mover;
        let reach = LazyCell::new(|| Reach::flood(board, mover, at, points, is_taken));
        let stands = LazyCell::new(|| vantages(board, &reach));
        let shoots = battle.weapon(enemy).reach().is_shot();
        let (hex, range) = (board.hex(at), battle.longest_range(enemy));
        let surprise = stealth::surprise(battle, enemy, battle.unit(enemy).weapon, unit);
        for spot in spots.iter_mut() {
            let distance = spot.hex.unsigned_distance_to(hex);
            if distance > radius {
                continue;
            }
            let strikes = || {
                distance <= u32::from(points) + 1
                    && board.neighbours(spot.at).into_iter().any(|from| {
                        reach.cost(from).is_some()
                            && board.height(from).abs_diff(board.height(spot.at)) <= 1
                    })
            };
            let blow = melee.filter(|_| strikes()).unwrap_or(0.0);
            let finds_a_line = || {
                stands.iter().any(|&(from, hex)| {
                    spot.hex.unsigned_distance_to(hex) <= range && board.sees(from, spot.at)
                })
            };
            let arrow = shot.map_or(0.0, |damage| match board.sees(at, spot.at) {
                _ if distance == 1 => ENGAGED * damage,
                true if board.sight(at, spot.at) == Sight::Clear => damage,
                true => IN_COVER * damage,
                false if !style.heeds_sight => damage,
                false if !finds_a_line() => 0.0,
                false => OUT_OF_SIGHT * damage,
            });
            let freedom = if is_pinned && distance > 1 { PINNED } else { 1.0 };
            spot.threat += blow.max(arrow) * share * freedom;
            // An enemy with other targets would still prefer one that it can surprise.
            if style.heeds_sight
                && blow.max(arrow) > 0.0
                && !(battle.is_within_vision(unit, distance) && board.sees(at, spot.at))
            {
                spot.threat += SURPRISED * surprise * freedom;
            }
            if distance == 1 && shoots && holds_melee && !is_pinned {
                spot.value += HARRYING;
            }
        }
    }
}

/// A sample of the hexes that a shooter can get to. The furthest come first, as the likeliest to
/// see what it now cannot.
fn vantages(board: &Board, reach: &Reach) -> SmallVec<[(Position, Hex); 32]> {
    let mut hexes: SmallVec<_> =
        reach.iter().step_by(2).map(|(at, _)| (at, board.hex(at))).collect();
    hexes.reverse();
    hexes
}

/// The damage to expect from an enemy's best melee weapon and its best ranged one. A side arm
/// that does less than its ranged weapon is left out.
fn arms(battle: &Battle, enemy: UnitId, target: UnitId) -> [Option<f32>; 2] {
    let mut best = [None; 2];
    for &weapon in &battle.profile(enemy).weapons {
        let damage = Some(blow(battle, enemy, weapon, target));
        let known = &mut best[usize::from(battle.rules().weapons[weapon].reach().is_shot())];
        if damage > *known {
            *known = damage;
        }
    }
    [best[0].filter(|_| best[0] > best[1]), best[1]]
}

fn blow(battle: &Battle, attacker: UnitId, weapon: Key<Weapon>, target: UnitId) -> f32 {
    worth::rough_damage(&battle.bare_terms(attacker, weapon, target))
}

/// How much of an enemy's threat is the unit's own doing, since one with other targets will hurt
/// someone anyway; and whether one of those pins it in melee.
fn attention(battle: &Battle, enemy: UnitId, unit: UnitId, radius: u32) -> (f32, bool) {
    let (board, at) = (battle.board(), battle.unit(enemy).at);
    let (mut rival, mut is_pinned) = (0.0_f32, false);
    for other in battle.hostiles(enemy).filter(|&other| other != unit) {
        let distance = board.distance(at, battle.unit(other).at);
        if distance <= radius {
            // At the very edge of its radius, rough ground may well keep it away.
            let odds = if distance == radius { 0.5 } else { 1.0 };
            rival = rival.max(odds * worth::of_a_point(battle, other));
            is_pinned |= distance == 1 && !battle.weapon(other).reach().is_shot();
        }
    }
    // Nothing distracts an enemy from a unit that the battle turns on.
    if worth::is_vital(battle, unit) {
        return (1.0, false);
    }
    let distraction = (rival / worth::of_a_point(battle, unit)).min(1.0);
    (1.0 - COMPANY * distraction, is_pinned)
}

/// Sets each spot's toll: the damage expected from reaction strikes on the way there. The spots
/// must be those of the reach.
pub(super) fn add_reaction_costs(
    battle: &Battle,
    unit: UnitId,
    reach: &Reach,
    points: u8,
    spots: &mut [Spot],
) {
    let (board, state) = (battle.board(), battle.unit(unit));
    let mut watchers = battle.watchers(unit, state.at, points.into());
    watchers.truncate(31);
    if watchers.is_empty() || spots.len() == 1 {
        return;
    }
    let mut hexes: Vec<_> = reach.iter().collect();
    hexes.sort_unstable_by_key(|&(_, cost)| cost);
    // One bit for each watcher that strikes on the best way found so far.
    let mut struck = vec![u32::MAX; reach.slots()];
    struck[reach.slot(state.at)] = 0;
    let reacting = |are_shooters: bool, at| {
        let mut bits = 0;
        for (bit, watcher) in watchers.iter().enumerate() {
            bits |= u32::from(watcher.shoots() == are_shooters && watcher.reacts_to(board, at, at))
                << bit;
        }
        bits
    };
    for &(from, spent) in &hexes {
        struck[reach.slot(from)] |= if spent > 0 { reacting(true, from) } else { 0 };
        if spent < points {
            let bits = struck[reach.slot(from)] | reacting(false, from);
            battle.profile(unit).mover.steps_from(board, from, |to, cost| {
                if reach.cost(to) == Some(spent + cost) {
                    let best = &mut struck[reach.slot(to)];
                    *best = std::cmp::min_by_key(*best, bits, |bits| bits.count_ones());
                }
            });
        }
    }
    let blows: SmallVec<[f32; 8]> = (watchers.iter().map(|watcher| watcher.stand.unit))
        .map(|striker| blow(battle, striker, battle.unit(striker).weapon, unit))
        .collect();
    for spot in spots {
        let bits = struck[reach.slot(spot.at)];
        let falling = blows.iter().enumerate().filter(|(bit, _)| bits >> bit & 1 == 1);
        spot.toll = falling.map(|(_, blow)| blow).sum();
    }
}
