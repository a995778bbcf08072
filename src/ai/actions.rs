//! The actions that a unit could take from each spot, and what they are worth.

use super::{outlook::Spot, worth};
use crate::rules::{Ability, Battle, Key, Order, Position, Range, Skill, Stand, UnitId, Weapon};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Action {
    Nothing,
    Attack(Key<Weapon>, Position),
    Use(Key<Ability>, Position),
    Evade,
}

impl Action {
    /// The orders before the move, and the one after it.
    pub(super) fn orders(self, battle: &Battle, unit: UnitId) -> (Option<Order>, Option<Order>) {
        let rules = battle.rules();
        let equip = |weapon| {
            (weapon != battle.unit(unit).weapon)
                .then(|| Order::Equip(rules.weapons[weapon].id.to_string()))
        };
        match self {
            Self::Nothing => (None, None),
            Self::Attack(weapon, at) => (equip(weapon), Some(Order::Attack(at))),
            Self::Use(ability, at) => {
                (None, Some(Order::Use(rules.abilities[ability].id.to_string(), at)))
            }
            Self::Evade => (None, Some(Order::Evade)),
        }
    }
}

/// Calls `offer` with the index of a spot, an action from there, and its worth.
pub(super) fn survey(
    battle: &Battle,
    unit: UnitId,
    skill: Skill,
    spots: &[Spot],
    mut offer: impl FnMut(usize, Action, f32),
) {
    let mut best_attack: Option<f32> = None;
    attacks(battle, unit, skill, spots, &mut |index, action, value| {
        best_attack = Some(best_attack.map_or(value, |best| best.max(value)));
        offer(index, action, value);
    });
    if skill == Skill::Easy {
        return;
    }
    for &ability in &battle.profile(unit).abilities {
        if battle.check_ready(unit, ability).is_ok() {
            // Overwatch is at best the same shot later, and only if the enemy obliges by moving.
            let rules = battle.rules();
            let mut statuses = rules.abilities[ability].statuses.iter();
            let watches = statuses.any(|&(status, _)| rules.statuses[status].overwatch);
            let cap = best_attack.filter(|_| watches).map_or(f32::INFINITY, |best| 0.5 * best);
            uses(battle, unit, ability, spots, &mut |index, action, value| {
                offer(index, action, value.min(cap));
            });
        }
    }
    for (index, spot) in spots.iter().enumerate().filter(|(_, spot)| spot.threat > 0.0) {
        offer(index, Action::Evade, (0.12 * spot.threat).min(1.2));
    }
}

fn is_near(battle: &Battle, unit: UnitId, other: UnitId, range: u32) -> bool {
    let state = battle.unit(unit);
    battle.board().distance(state.at, battle.unit(other).at) <= u32::from(state.points) + range
}

fn attacks(
    battle: &Battle,
    unit: UnitId,
    skill: Skill,
    spots: &[Spot],
    offer: &mut impl FnMut(usize, Action, f32),
) {
    for weapon in battle.usable_weapons(unit) {
        let range = battle.rules().weapons[weapon].range.into();
        for enemy in battle.hostiles(unit).filter(|&enemy| is_near(battle, unit, enemy, range)) {
            let target = battle.stand(enemy);
            for (index, spot) in spots.iter().enumerate() {
                let Ok(terms) = battle.aim(Stand { unit, at: spot.at }, weapon, target) else {
                    continue;
                };
                let value = match skill {
                    // A beginner hits whoever is nearest, with whatever is in hand.
                    Skill::Easy => {
                        10.0 - 0.2 * f32::from(spot.cost)
                            - f32::from(weapon != battle.unit(unit).weapon)
                    }
                    _ => worth::of_attack(battle, enemy, &terms, 0).0,
                };
                offer(index, Action::Attack(weapon, target.at), value);
            }
        }
    }
}

fn uses(
    battle: &Battle,
    unit: UnitId,
    key: Key<Ability>,
    spots: &[Spot],
    offer: &mut impl FnMut(usize, Action, f32),
) {
    let (board, ability) = (battle.board(), &battle.rules().abilities[key]);
    let value = |spot: &Spot, at| {
        let impacts = battle.impacts(Stand { unit, at: spot.at }, key, at).ok()?;
        let pressure = if ability.is_attack() { 1.0 } else { (spot.threat / 2.0).min(1.0) };
        let total: f32 = impacts
            .iter()
            .map(|impact| worth::of_impact(battle, unit, ability, impact, pressure))
            .sum();
        (total > 0.0).then_some(total)
    };
    if !ability.is_attack() || ability.range == Range::Own {
        for (index, spot) in spots.iter().enumerate() {
            if let Some(value) = value(spot, spot.at) {
                offer(index, Action::Use(key, spot.at), value);
            }
        }
    }
    if ability.range == Range::Own {
        return;
    }
    let span = ability.range.hexes() + u32::from(ability.area);
    let wanted = |&other: &UnitId| {
        if ability.is_attack() {
            battle.are_hostile(unit, other)
        } else {
            battle.are_allied(unit, other)
        }
    };
    let mut aims: Vec<_> = (battle.units().filter(wanted))
        .filter(|&other| other != unit && is_near(battle, unit, other, span))
        .flat_map(|other| board.within(battle.unit(other).at, ability.area.into()))
        .filter(|&at| board.has_hex(at))
        .collect();
    aims.sort();
    aims.dedup();
    let depends_on_spot = ability.can_miss || ability.push > 0;
    for at in aims {
        let mut known = None;
        for (index, spot) in spots.iter().enumerate() {
            if board.distance(spot.at, at) <= ability.area.into()
                || board.check_range(ability.range, spot.at, at).is_err()
            {
                continue;
            }
            let value = if depends_on_spot {
                value(spot, at)
            } else {
                *known.get_or_insert_with(|| value(spot, at))
            };
            if let Some(value) = value {
                offer(index, Action::Use(key, at), value);
            }
        }
    }
}
