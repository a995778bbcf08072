//! The wins that might be had within this turn, and how far off each is.

use smallvec::SmallVec;

use crate::{
    ai::{
        distance_map::{DistanceMap, Lure},
        prediction::extra_movement,
        strategy::distance_to,
    },
    rules::{Ability, Battle, Goal, Luck, PerkEffect, Position, Span, Stat, Turns, UnitId},
};

/// More than a push into anything is likely to deal, beyond the ability's own damage.
const GREATEST_PUSH: i16 = 12;
/// The gap of a runner that has no way at all as things stand.
const NO_WAY: u32 = 12;

pub(super) enum Prize<'a> {
    /// All of these die.
    Deaths(SmallVec<[UnitId; 4]>),
    /// The runner enters the zone, and may cover so many hexes to do it.
    Entry { runner: UnitId, zone: &'a [Position], span: u32 },
    /// The round ends, with the team alone in the zone if there is one.
    RoundEnd(&'a [Position]),
}

/// The units that can still be given orders in this turn.
pub(super) fn actors(battle: &Battle) -> impl Iterator<Item = UnitId> + Clone {
    battle.acting_units().filter(|&unit| {
        let state = battle.unit(unit);
        (battle.turns() == Turns::Teams || battle.active() == Some(unit))
            && (state.points > 0 || !state.has_acted)
    })
}

/// A unit's abilities that are ready, work at once, need no luck, and that its stance allows.
pub(super) fn sure_abilities(battle: &Battle, unit: UnitId) -> impl Iterator<Item = &Ability> {
    let is_free = battle.leash(unit, battle.round()).is_free();
    let ready = battle
        .profile(unit)
        .abilities
        .iter()
        .filter(move |&&it| battle.check_ready(unit, it).is_ok());
    ready.map(|&key| &battle.rules().abilities[key]).filter(move |ability| {
        (battle.scenario.luck == Luck::Steady || !ability.can_miss)
            && !ability.telegraphed
            && (is_free || !ability.moves_user())
    })
}

/// The most hexes that a unit could cover, with a swap from each friend.
pub(super) fn span(battle: &Battle, unit: UnitId) -> u32 {
    let extra = |actor| {
        let helps = |it: &&Ability| actor == unit || (it.shift.is_some() && it.moves_user());
        sure_abilities(battle, actor).filter(helps).map(extra_movement).max().unwrap_or(0)
    };
    let is_acting = actors(battle).any(|actor| actor == unit);
    let points = battle.leash(unit, battle.round()).points(battle.unit(unit).points);
    u32::from(if is_acting { points } else { 0 }) + actors(battle).map(extra).take(8).sum::<u32>()
}

/// At least as much as a unit can deal to another without luck.
fn most_damage(battle: &Battle, unit: UnitId, victim: UnitId) -> i16 {
    let (state, at) = (battle.unit(unit), battle.unit(victim).at);
    let gap = battle.board().distance(state.at, at);
    // A push or a swap by someone else may bring the two nearer.
    let slack = u32::from(state.points) + if battle.turns() == Turns::Teams { 3 } else { 0 };
    if state.has_acted {
        return 0;
    }
    let unseen = if battle.was_unseen(unit, victim) { battle.unseen_bonus(unit)[1] } else { 0 };
    let perks = battle.perk_effects(unit).map(|(_, effect)| match *effect {
        PerkEffect::When(_, Stat::Attack, by) => by,
        _ => 0,
    });
    let bonus = battle.stats_in_force(unit).attack + unseen + perks.sum::<i16>();
    let is_steady = battle.scenario.luck == Luck::Steady;
    // A steady attack deals its mean, which a blessing or a critical hit's share may add to.
    let of_roll = |roll: Span| (if is_steady { roll.1 + 2 } else { roll.0 } + bonus).max(1);
    let weapons = (battle.usable_weapons(unit).map(|key| &battle.rules().weapons[key]))
        .filter(|weapon| is_steady && gap <= slack + u32::from(weapon.range))
        .map(|weapon| of_roll(weapon.damage));
    let reaches = |it: &&Ability| {
        gap <= slack + it.range.hexes() + u32::from(it.area) + u32::from(it.shift.is_some()) * 3
    };
    let abilities = sure_abilities(battle, unit).filter(reaches).map(|ability| {
        let gives_way = ability.ground.blast.is_some() && battle.board().breaks_to(at).is_some();
        let pushes = ability.shift.is_some() && ability.is_attack();
        ability.damage.map_or(0, of_roll)
            + if pushes { GREATEST_PUSH.max(fall(battle, at)) } else { 0 }
            + if gives_way { battle.unit(victim).health } else { 0 }
    });
    weapons.chain(abilities).max().unwrap_or(0)
}

fn fall(battle: &Battle, from: Position) -> i16 {
    i16::from(battle.board().height(from)) * battle.rules().combat.fall_damage_per_level
}

impl<'a> Prize<'a> {
    pub(super) fn within_reach(battle: &'a Battle) -> SmallVec<[Self; 2]> {
        let mut prizes = SmallVec::new();
        let Some(active) = battle.active() else { return prizes };
        let team = battle.faction(active).team;
        let can_die = |&victim: &UnitId| {
            let damage = actors(battle).map(|unit| i32::from(most_damage(battle, unit, victim)));
            battle.health(victim).is_some_and(|health| damage.sum::<i32>() >= health.into())
        };
        let is_in_turn = |unit| match battle.turns() {
            Turns::Initiative => unit == active,
            Turns::Teams => battle.unit(unit).faction == battle.unit(active).faction,
        };
        let ends_round =
            || battle.units().all(|unit| battle.unit(unit).is_done || is_in_turn(unit));
        for (index, objective) in battle.open_objectives().filter(|(_, it)| !it.optional) {
            match (&objective.goal, objective.team == team) {
                (&Goal::Slay { unit }, true) | (&Goal::Protect { unit }, false)
                    if can_die(&unit) =>
                {
                    prizes.push(Self::Deaths([unit].into_iter().collect()));
                }
                (Goal::Reach { unit: named, zone }, true) => {
                    let runs = |&unit: &UnitId| {
                        named.map_or(battle.are_allied(active, unit), |it| it == unit)
                    };
                    for runner in battle.units().filter(runs) {
                        let span = span(battle, runner);
                        let is_near = distance_to(battle, battle.unit(runner).at, zone) <= span;
                        prizes.extend(is_near.then_some(Self::Entry { runner, zone, span }));
                    }
                }
                (Goal::Hold { rounds, zone }, true) if battle.rounds_held(index) + 1 >= *rounds => {
                    prizes.extend(ends_round().then_some(Self::RoundEnd(zone)));
                }
                (Goal::Survive { rounds }, true) if battle.round() >= *rounds => {
                    prizes.extend(ends_round().then_some(Self::RoundEnd(&[])));
                }
                _ => {}
            }
        }
        if battle.hostiles(active).all(|enemy| can_die(&enemy)) {
            prizes.push(Self::Deaths(battle.hostiles(active).collect()));
        }
        prizes
    }

    /// Roughly how much is still to do.
    pub(super) fn gap(&self, battle: &Battle) -> u32 {
        let health = |unit| battle.unit(unit).health as u32;
        match *self {
            Self::Deaths(ref victims) => victims.iter().map(|&unit| health(unit)).sum(),
            Self::Entry { runner, zone, span } => {
                let state = battle.unit(runner);
                let map =
                    DistanceMap::spread(battle, runner, &[(state.at, 0)], zone, Lure::ZoneToReach);
                // A swap may do what no walk can, the sooner the nearer a friend is.
                let friends =
                    actors(battle).filter(|&it| it != runner && span > state.points.into());
                let by_swap =
                    friends.map(|it| 1 + 2 * distance_to(battle, battle.unit(it).at, zone));
                let on_foot = map.map_or(NO_WAY, |map| {
                    let bodies =
                        map.way.iter().filter(|&&at| battle.is_occupied(at)).count() as u32;
                    map.costs[0].saturating_sub(state.points.into()).min(NO_WAY) + 2 * bodies
                });
                by_swap.fold(on_foot, u32::min)
            }
            Self::RoundEnd(zone) => {
                let is_friend =
                    |unit| battle.active().is_some_and(|it| battle.are_allied(it, unit));
                let inside = zone.iter().filter_map(|&at| battle.unit_at(at));
                let enemies = inside.clone().filter(|&it| !is_friend(it)).map(|it| 5 + health(it));
                enemies.sum::<u32>() + if inside.clone().any(is_friend) { 0 } else { 5 }
            }
        }
    }

    /// The hexes that it turns on.
    pub(super) fn hexes(&self, battle: &Battle) -> SmallVec<[Position; 4]> {
        match *self {
            Self::Deaths(ref victims) => victims.iter().map(|&unit| battle.unit(unit).at).collect(),
            Self::Entry { zone, .. } | Self::RoundEnd(zone) => zone.into(),
        }
    }
}
