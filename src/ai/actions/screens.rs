//! Smoke and walls: abilities that change who can see and shoot whom.

use hexx::Hex;
use smallvec::SmallVec;

use super::TacticSearch;
use crate::{
    ai::{
        prediction,
        shortlist::{Shortlist, Tactic},
        spot::Spot,
        stealth,
        timing::next_turn,
        weights::{CLOAK, COVERED_RUSH, COVERED_WAIT, GREATEST_SMOKE, SMOKED_SHOT, WALLED_SHOT},
        worth,
    },
    rules::{Ability, Battle, Key, Position, Sight, UnitAt, UnitId},
};

/// A thorough player tries a screen from this many spots, and any other from the best.
const SPOTS: usize = 3;
/// How much nearer an enemy is taken to come before the smoke is left.
const ENEMY_STRIDE: u32 = 4;

/// A unit that sees an enemy near enough to attack on its next turn.
struct Sightline {
    attacker: UnitId,
    /// The hexes between the two.
    through: SmallVec<[Hex; 8]>,
    /// What the side that lays the smoke gains if this line is cut.
    gain: f32,
    /// Whether that needs all of the attacker's lines cut, as it does to deny a shooter its shot.
    needs_all: bool,
}

impl TacticSearch<'_> {
    fn screening_spots(&self) -> SmallVec<[(usize, &Spot); 4]> {
        self.best_to_stay_on(if self.style.is_thorough() { SPOTS } else { 1 })
    }

    pub(super) fn offer_smoke(&self, key: Key<Ability>, list: &mut Shortlist) {
        let Self { battle, style, .. } = *self;
        let (board, ability) = (battle.board(), &battle.rules().abilities[key]);
        let spots = self.screening_spots();
        let ceiling = spots.first().map(|(_, spot)| spot.staying() + GREATEST_SMOKE);
        if !style.heeds_sight || !ceiling.is_some_and(|ceiling| list.admits(ceiling)) {
            return;
        }
        for (index, spot) in spots {
            let lines = self.sightlines(self.stand(spot), ability);
            let mut aims: SmallVec<[Position; 32]> = (lines.iter().filter(|line| line.gain > 0.0))
                .flat_map(|line| &line.through)
                .map(|&hex| board.layout().position(hex))
                .filter(|&at| board.distance(spot.at, at) <= ability.range.hexes())
                .chain([spot.at])
                .collect();
            aims.sort_unstable();
            aims.dedup();
            for at in aims {
                let cloak = if at == spot.at { self.of_cloak(ability, at) } else { 0.0 };
                let value = of_smoke(&lines, board.hex(at), ability.area) + cloak;
                if value > 0.0 && list.admits(spot.staying() + value) && self.allows(key, spot, at)
                {
                    list.offer(index, Tactic::Screen(key, at), spot.staying() + value);
                }
            }
        }
    }

    /// The worth of starting the next turn in the middle of the smoke, wherever enemies go.
    fn of_cloak(&self, ability: &Ability, at: Position) -> f32 {
        let Self { battle, unit, .. } = *self;
        let (weapon, radius) = (battle.unit(unit).weapon, striking_distance(battle, unit));
        let is_coming = |&enemy: &UnitId| {
            let distance = battle.board().distance(at, battle.unit(enemy).at);
            ability.area > 0 && distance > 1 && distance <= radius + ENEMY_STRIDE
        };
        let gains = (battle.hostiles(unit).filter(is_coming))
            .map(|enemy| stealth::surprise(battle, unit, weapon, enemy));
        CLOAK * gains.fold(0.0, f32::max)
    }

    /// Grouped by attacker. Smoke hides both ways, so it serves whichever of two units goes first.
    fn sightlines(&self, user: UnitAt, ability: &Ability) -> Vec<Sightline> {
        let (battle, board) = (self.battle, self.battle.board());
        let stand = |unit| if unit == user.unit { user } else { battle.stand(unit) };
        let clears = battle.round() + u16::from(ability.ground.smoke);
        let mut lines = Vec::new();
        for attacker in battle.units().map(stand) {
            let is_friend = battle.are_allied(user.unit, attacker.unit);
            let (turn, radius) =
                (next_turn(battle, attacker.unit), striking_distance(battle, attacker.unit));
            let is_far = board.distance(user.at, attacker.at) > radius + ability.range.hexes();
            if is_far || turn.round >= clears || prediction::is_held_in_melee(battle, attacker.unit)
            {
                continue;
            }
            let weapon = battle.unit(attacker.unit).weapon;
            let shoots = battle.weapon(attacker.unit).reach().is_shot();
            for target in battle.hostiles(attacker.unit).map(stand) {
                let distance = board.distance(attacker.at, target.at);
                if distance > radius || !board.sees(attacker.at, target.at) {
                    continue;
                }
                let gain = if shoots {
                    let shot = battle.bare_terms(attacker.unit, weapon, target.unit);
                    -SMOKED_SHOT * worth::rough_damage(&shot)
                } else {
                    let goes_first = turn < next_turn(battle, target.unit);
                    let chance = if goes_first { COVERED_RUSH } else { COVERED_WAIT };
                    chance * stealth::surprise(battle, attacker.unit, weapon, target.unit)
                };
                let line = board.hex(attacker.at).line_to(board.hex(target.at));
                lines.push(Sightline {
                    attacker: attacker.unit,
                    through: line.take(distance as usize).skip(1).collect(),
                    gain: if is_friend { gain } else { -gain },
                    needs_all: shoots,
                });
            }
        }
        lines
    }

    /// Puts cover between an enemy shooter and a friend that has no wish to walk that way.
    pub(super) fn offer_walls(&self, key: Key<Ability>, list: &mut Shortlist) {
        let battle = self.battle;
        let range = battle.rules().abilities[key].range;
        let stays_back = |&friend: &UnitId| {
            let is_posted = !battle.leash(friend, battle.round()).is_free();
            self.is_near(friend, range.hexes() + 1)
                && (is_posted || battle.weapon(friend).reach().is_shot())
        };
        let spots = self.screening_spots();
        if !spots
            .first()
            .is_some_and(|(_, spot)| list.admits(spot.staying() + WALLED_SHOT * GREATEST_SMOKE))
        {
            return;
        }
        for friend in self.friends().filter(stays_back) {
            for &(index, spot) in &spots {
                let at = if friend == self.unit { spot.at } else { battle.unit(friend).at };
                for (wall, shot) in exposures(battle, UnitAt { unit: friend, at }) {
                    let score = spot.staying() + WALLED_SHOT * shot;
                    if list.admits(score) && self.allows(key, spot, wall) {
                        list.offer(index, Tactic::Screen(key, wall), score);
                    }
                }
            }
        }
    }
}

fn striking_distance(battle: &Battle, unit: UnitId) -> u32 {
    let points = battle.leash_in_force(unit, battle.round()).points(battle.next_points(unit));
    // Rough ground and bodies usually cost a step.
    u32::from(points.saturating_sub(1)) + u32::from(battle.weapon(unit).range)
}

/// An attacker attacks once, so only its best line counts.
fn of_smoke(lines: &[Sightline], centre: Hex, area: u8) -> f32 {
    let is_cut = |line: &&Sightline| {
        line.through.iter().any(|hex| hex.unsigned_distance_to(centre) <= area.into())
    };
    let of_attacker = |lines: &[Sightline]| {
        let cut = || lines.iter().filter(is_cut);
        let greatest = cut().map(|line| line.gain).max_by(|a, b| a.abs().total_cmp(&b.abs()));
        let share = cut().count() as f32 / lines.len() as f32;
        greatest.unwrap_or(0.0) * if lines[0].needs_all { share * share } else { 1.0 }
    };
    lines.chunk_by(|a, b| a.attacker == b.attacker).map(of_attacker).sum()
}

/// For each shooter with a clear line to a unit, the hex that would cover it and the shot's damage.
fn exposures(battle: &Battle, target: UnitAt) -> impl Iterator<Item = (Position, f32)> {
    let board = battle.board();
    battle.hostiles(target.unit).filter_map(move |enemy| {
        let (from, weapon) = (battle.unit(enemy).at, battle.unit(enemy).weapon);
        let is_exposed = battle.weapon(enemy).reach().is_shot()
            && (3..=striking_distance(battle, enemy)).contains(&board.distance(from, target.at))
            && board.sight(from, target.at) == Sight::Clear;
        let wall = board.hex(target.at).line_to(board.hex(from)).nth(1).filter(|_| is_exposed)?;
        let shot = worth::rough_damage(&battle.bare_terms(enemy, weapon, target.unit));
        Some((board.layout().position(wall), shot))
    })
}
