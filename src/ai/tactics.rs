//! Weighs spots and actions together, and turns the best into orders.

use smallvec::SmallVec;

use super::{
    actions::TacticSearch,
    duty::Duty,
    positioning::{Appraisal, Appraiser},
    shortlist::{Candidate, Shortlist, Tactic},
    spot::Spot,
    style::Style,
    task::Task,
    weights::{PATIENCE, SURPRISE},
    worth,
};
use crate::rules::{Battle, Control, Haze, Order, Position, Skill, UnitId};

/// How many of the best spots are tried as places to fall back to after an action.
const REFUGES: usize = 5;
/// Plans that score this far below the best are not worth a search.
const MARGIN: f32 = 6.0;

#[derive(Clone, Debug)]
pub(super) struct Plan {
    pub(super) orders: Vec<Order>,
    pub(super) score: f32,
    pub(super) then: Then,
}

/// What follows a plan's orders.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Then {
    /// The unit's turn is over.
    Finish,
    /// It will stay where it is, unless the action changes things.
    Review,
    /// It has more to do.
    Continue,
}

impl Plan {
    const IDLE: Self = Self { orders: Vec::new(), score: 0.0, then: Then::Finish };
}

pub(super) fn best_plan(battle: &Battle, unit: UnitId, style: Style) -> Plan {
    let Some((spots, Shortlist { best, .. })) = weigh(battle, unit, style, 0.0) else {
        return Plan::IDLE;
    };
    let mut plan = favourite(battle, unit, style, &spots, best);
    if plan.then != Then::Finish && !style.is_thorough() && is_routine(battle, unit, best.action) {
        finish(battle, unit, &spots, &spots[best.spot], &mut plan);
    }
    plan
}

/// Whether an action will most likely leave everyone standing where they are, and no zone is at stake.
fn is_routine(battle: &Battle, unit: UnitId, action: Tactic) -> bool {
    let rules = battle.rules();
    let is_harmless = match action {
        Tactic::Attack(weapon, at) => battle.unit_at(at).is_some_and(|target| {
            let terms = battle.bare_terms(unit, weapon, target);
            !battle.was_unseen(unit, target)
                && worth::of_attack(battle, target, &terms, 0).kill < SURPRISE
        }),
        Tactic::Use(key, _) => {
            let ability = &rules.abilities[key];
            let slows_user = ability.affects.touches(true)
                && ability.statuses.iter().any(|it| rules.statuses[it.0].movement != 0);
            (ability.damage, ability.shift) == (None, None)
                && !(ability.moves_user()
                    || ability.ground.is_any()
                    || ability.telegraphed
                    || slows_user)
        }
        _ => false,
    };
    is_harmless
        && !battle
            .objective_zones()
            .flatten()
            .any(|&at| battle.unit_at(at).is_some_and(|it| battle.are_hostile(unit, it)))
}

/// Adds the rest of the turn to a routine action, which spares weighing every hex again.
fn finish(battle: &Battle, unit: UnitId, spots: &[Spot], stand: &Spot, plan: &mut Plan) {
    let left = battle.unit(unit).points - stand.cost;
    if plan.then == Then::Continue {
        let has_fire = battle.hazed(Haze::Fire).next().is_some();
        let is_free = battle.leash(unit, battle.round()).is_free();
        if has_fire || !is_free || !battle.watchers(unit, stand.at, left.into()).is_empty() {
            return;
        }
        let reach = battle.reach_from(unit, stand.at, left);
        let values = spots
            .iter()
            .filter_map(|it| Some((it.at, it.value - 0.01 * f32::from(reach.cost(it.at)?))));
        let refuge = values.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(at, _)| at);
        plan.orders.extend(refuge.filter(|&at| at != stand.at).map(Order::Move));
    }
    plan.then = Then::Finish;
}

fn favourite(battle: &Battle, unit: UnitId, style: Style, spots: &[Spot], best: Candidate) -> Plan {
    let is_idle = matches!(best.action, Tactic::Nothing | Tactic::Guard(_)) && !style.is_beginner();
    match is_idle.then(|| instead_of_idling(battle, unit, &spots[best.spot])).flatten() {
        Some(order) => Plan { orders: vec![order], score: best.score, then: Then::Continue },
        None => plan(battle, unit, spots, best),
    }
}

/// Up to `count` plans that differ in earnest, the favourite first. There is always one.
pub(super) fn candidates(battle: &Battle, unit: UnitId, count: usize) -> Vec<Plan> {
    let style = Skill::Hard.into();
    let Some((spots, Shortlist { mut others, best, .. })) = weigh(battle, unit, style, MARGIN)
    else {
        return vec![Plan::IDLE];
    };
    let mut plans = vec![favourite(battle, unit, style, &spots, best)];
    if spots.iter().all(|spot| spot.threat == 0.0) && best.action == Tactic::Nothing {
        return plans;
    }
    // Standing idle under threat is never better than the same hex with Evade.
    let may_evade = !battle.unit(unit).has_acted;
    others.retain(|it| {
        it.score + MARGIN > best.score
            && !(it.action == Tactic::Nothing && may_evade && spots[it.spot].threat > 0.0)
    });
    while plans.len() < count && !others.is_empty() {
        let by_score = |a: &usize, b: &usize| others[*a].score.total_cmp(&others[*b].score);
        let pick = others.swap_remove((0..others.len()).max_by(by_score).unwrap_or(0));
        // Marking down its likes makes room for other targets and other ground.
        for other in &mut others {
            let distance = spots[other.spot].hex.unsigned_distance_to(spots[pick.spot].hex);
            let likeness = match (other.action, pick.action) {
                (Tactic::Use(one, _), Tactic::Use(another, _))
                | (Tactic::Screen(one, _), Tactic::Screen(another, _))
                    if one == another =>
                {
                    1.0
                }
                (Tactic::Nothing | Tactic::Guard(_), Tactic::Nothing | Tactic::Guard(_)) => 0.2,
                (one, another) if one == another => 0.6,
                _ => continue,
            };
            other.score -= likeness + if distance <= 1 { 0.6 } else { 0.0 };
        }
        let plan = plan(battle, unit, &spots, pick);
        if plans.iter().all(|known| known.orders != plan.orders) {
            plans.push(plan);
        }
    }
    plans
}

/// `None` for a unit with nothing left to decide.
fn weigh(
    battle: &Battle,
    unit: UnitId,
    style: Style,
    margin: f32,
) -> Option<(Vec<Spot>, Shortlist)> {
    let state = battle.unit(unit);
    let is_at_peace =
        battle.faction(unit).control == Control::Neutral && battle.hostiles(unit).next().is_none();
    // A beginner forgets that a move can be split round the action.
    if is_at_peace || (state.has_acted && (state.points == 0 || style.is_beginner())) {
        return None;
    }
    let duty = &Duty::of(battle, unit, style);
    let Appraisal { mut spots, obstacle, is_far_off } =
        Appraiser { battle, unit, style, duty }.walks(state.points);
    let mut list = Shortlist::new(margin);
    if !state.has_acted {
        // The way back to a zone is too much to stake on a guess.
        if !style.is_beginner() && !matches!(duty.task, Task::Occupy { .. }) {
            find_refuges(battle, unit, &mut spots);
        }
        spots.sort_unstable_by(|a, b| b.visiting().total_cmp(&a.visiting()));
    }
    for (index, spot) in spots.iter().enumerate() {
        list.offer(index, Tactic::Nothing, spot.staying());
    }
    if !state.has_acted {
        TacticSearch { battle, unit, style, spots: &spots, duty, obstacle, is_far_off }
            .offer_all(&mut list);
    }
    Some((spots, list))
}

/// Notes for each spot how much better a place the unit can still get to after acting there.
fn find_refuges(battle: &Battle, unit: UnitId, spots: &mut [Spot]) {
    let (board, state) = (battle.board(), battle.unit(unit));
    let mut refuges: SmallVec<[Spot; REFUGES + 1]> = SmallVec::new();
    for spot in spots.iter() {
        let place = refuges.iter().take_while(|it| it.staying() >= spot.staying()).count();
        if place < REFUGES {
            refuges.insert(place, *spot);
            refuges.truncate(REFUGES);
        }
    }
    let fighters: SmallVec<[Position; 8]> = (battle.hostiles(unit))
        .filter(|&enemy| !battle.weapon(enemy).reach().is_shot())
        .map(|enemy| battle.unit(enemy).at)
        .filter(|&at| board.distance(state.at, at) <= u32::from(state.points) + 1)
        .collect();
    for spot in spots.iter_mut().filter(|spot| spot.cost < state.points) {
        let left = u32::from(state.points - spot.cost);
        let found = (refuges.iter()).find(|it| spot.hex.unsigned_distance_to(it.hex) <= left);
        if let Some(refuge) = found
            && !fighters.iter().any(|&at| board.in_melee_reach(at, spot.at))
        {
            // The way on is only a guess, so some of the gain is left out.
            let toll = (refuge.toll - spot.toll).max(0.0);
            spot.onward = 0.9 * (refuge.value - toll - spot.value).max(0.0);
        }
    }
}

fn plan(battle: &Battle, unit: UnitId, spots: &[Spot], choice: Candidate) -> Plan {
    let (rules, spot) = (battle.rules(), &spots[choice.spot]);
    let use_on = |ability, at| Order::Use(rules.abilities[ability].id.to_string(), at);
    let after_acting = if spot.onward > 0.0 { Then::Continue } else { Then::Review };
    let mut orders = Vec::with_capacity(4);
    if let Tactic::Attack(weapon, _) = choice.action
        && weapon != battle.unit(unit).weapon
    {
        orders.push(Order::Equip(rules.weapons[weapon].id.to_string()));
    }
    orders.extend((spot.cost > 0).then_some(Order::Move(spot.at)));
    let (order, then) = match choice.action {
        Tactic::Nothing => (None, Then::Finish),
        Tactic::Attack(_, at) => (Some(Order::Attack(at)), after_acting),
        Tactic::Use(ability, at) if rules.abilities[ability].moves_user() => {
            (Some(use_on(ability, at)), Then::Continue)
        }
        Tactic::Use(ability, at) => (Some(use_on(ability, at)), after_acting),
        Tactic::Screen(ability, at) => (Some(use_on(ability, at)), Then::Finish),
        Tactic::Guard(None) => (Some(Order::Evade), Then::Finish),
        Tactic::Guard(Some(ability)) => (Some(use_on(ability, spot.at)), Then::Finish),
    };
    orders.extend(order);
    Plan { orders, score: choice.score, then }
}

/// What a unit with nothing to attack might do first.
fn instead_of_idling(battle: &Battle, unit: UnitId, spot: &Spot) -> Option<Order> {
    let (state, profile) = (battle.unit(unit), battle.profile(unit));
    if state.has_acted {
        return None;
    }
    let main = profile.weapons[0];
    if state.weapon != main && !state.has_swapped {
        return Some(Order::Equip(battle.rules().weapons[main].id.to_string()));
    }
    // Poison that will kill it before it acts again leaves nothing to stay for.
    let lasting = battle.statuses_of(unit).filter(|(it, _)| it.turns > 0);
    if lasting.map(|(_, status)| i32::from(status.damage)).sum::<i32>() >= state.health.into()
        && worth::has_friends(battle, unit)
        && !battle.is_named_by_objective(unit)
    {
        return Some(Order::Flee);
    }
    // Rather than walk up to an enemy that has yet to act, let that one come first.
    let threatens = |&&enemy: &&UnitId| {
        let radius = u32::from(battle.next_points(enemy)) + battle.longest_range(enemy);
        !battle.unit(enemy).is_done
            && battle.are_hostile(unit, enemy)
            && battle.board().distance(battle.unit(enemy).at, spot.at) <= radius
    };
    let may_wait = spot.threat > PATIENCE && spot.cost > 0 && battle.check_may_delay(unit).is_ok();
    may_wait.then(|| battle.initiative().iter().find(threatens).copied().map(Order::Delay))?
}
