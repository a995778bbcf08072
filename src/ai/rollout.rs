//! Plays a plan, and what may follow it, on a copy of the battle.

use super::{
    evaluation::Evaluator,
    tactics::{self, Plan, Then},
    teamwork, worth,
};
use crate::rules::{Battle, Dice, Event, Order, Presence, Skill, Turns, UnitId};

/// Only this many units, the nearest, play in a rollout. The rest pass, so that its cost does not
/// grow with the armies.
const PLAYED_UNITS: usize = 14;
/// Under `Teams`, how many turns of factions follow the one in progress.
const FACTION_TURNS: usize = 2;
/// Ends a rollout whose cast has died before the others are done passing.
const MOST_ROUNDS: u16 = 3;
/// A decision counts double with this many units on the roster, and likewise with a weapon that
/// carries this much further than sight is cached.
const UNITS_A_DECISION: usize = 100;
const RANGE_A_DECISION: u32 = 2;
const CACHED_RANGE: u32 = 8;

pub(super) struct Rollouts<'a> {
    start: &'a Battle,
    evaluator: Evaluator<'a>,
    played: Vec<UnitId>,
    events: Vec<Event>,
    decisions: u32,
    /// How much work each is, beside one in a small battle.
    weight: f32,
}

impl<'a> Rollouts<'a> {
    /// For the part of the battle that is round a unit, with those who are about to arrive there.
    pub(super) fn new(start: &'a Battle, unit: UnitId) -> Self {
        let distance = |other| start.board().distance(start.unit(unit).at, start.unit(other).at);
        let takes_part = |&other: &UnitId| match start.unit(other).presence {
            Presence::Coming => start.round_due(other) <= start.round() + 2,
            presence => presence == Presence::OnField,
        };
        let mut played: Vec<_> = start.roster().filter(takes_part).collect();
        played.sort_by_key(|&other| (!worth::is_vital(start, other), distance(other)));
        played.truncate(PLAYED_UNITS);
        let range = played.iter().map(|&it| start.longest_range(it)).max().unwrap_or(0);
        let weight = 1.0
            + start.roster().count() as f32 / UNITS_A_DECISION as f32
            + range.saturating_sub(CACHED_RANGE) as f32 / RANGE_A_DECISION as f32;
        let evaluator = Evaluator::new(start, start.faction(unit).team);
        Self { start, evaluator, played, events: Vec::new(), decisions: 0, weight }
    }

    /// How much has been done so far, in decisions.
    pub(super) fn work(&self) -> u32 {
        (self.decisions as f32 * self.weight) as u32
    }

    /// About how many rollouts a budget pays for.
    pub(super) fn affordable(&self, budget: u32) -> usize {
        (budget as f32 / (self.weight * 2.0 * self.played.len() as f32)) as usize
    }

    /// How the team stands about a round and a half after one of its units follows a plan.
    pub(super) fn play(&mut self, unit: UnitId, plan: &Plan, sample: u64) -> f32 {
        let mut battle = self.start.clone();
        self.events.clear();
        if battle.active() != Some(unit) {
            follow(&mut battle, &[Order::Select(unit)], &mut self.events);
        }
        self.take_turn(&mut battle, unit, Some(plan), sample);
        match battle.turns() {
            Turns::Initiative => self.play_units(&mut battle, sample),
            Turns::Teams => self.play_factions(&mut battle, unit, sample),
        }
        self.evaluator.standing(&battle) - self.evaluator.luck(&self.events)
    }

    fn next_up(&self, battle: &Battle) -> Option<UnitId> {
        battle.active().filter(|_| battle.round() - self.start.round() <= MOST_ROUNDS)
    }

    fn play_units(&mut self, battle: &mut Battle, sample: u64) {
        let mut turns = 3 * self.played.len() / 2;
        while let Some(unit) = self.next_up(battle).filter(|_| turns > 0) {
            if self.played.contains(&unit) {
                self.take_turn(battle, unit, None, sample);
                let state = battle.unit(unit);
                turns -= usize::from(state.is_done || !state.has_delayed);
            } else {
                follow(battle, &[Order::End], &mut self.events);
            }
        }
    }

    /// The unit's comrades go first, so its plan is judged by what they can make of it.
    fn play_factions(&mut self, battle: &mut Battle, first: UnitId, sample: u64) {
        let mut turn = (self.start.round(), self.start.unit(first).faction);
        let mut waiting: Vec<_> = teamwork::waiting(self.start, first).collect();
        let mut turns = FACTION_TURNS;
        while let Some(active) = self.next_up(battle) {
            let now = (battle.round(), battle.unit(active).faction);
            if now != turn {
                if turns == 0 {
                    return;
                }
                (turn, turns, waiting) = (now, turns - 1, battle.acting_units().collect());
            }
            waiting.retain(|&unit| self.played.contains(&unit) && battle.unit(unit).is_on_field());
            if waiting.is_empty() {
                follow(battle, &[Order::End], &mut self.events);
            } else {
                let unit = waiting.remove(0);
                follow(battle, &[Order::Select(unit)], &mut self.events);
                self.take_turn(battle, unit, None, sample);
            }
        }
    }

    /// Plays a unit's turn, from a given plan or else as `Normal` would.
    fn take_turn(&mut self, battle: &mut Battle, unit: UnitId, first: Option<&Plan>, sample: u64) {
        // The dice are imagined, and never the battle's own. Each unit has its own for each round,
        // so that rival plans meet the same luck however many rolls they take.
        let seed = u64::from(battle.round()) << 32 | u64::from(unit.0) << 16 | sample;
        battle.set_dice(Dice::new(!seed));
        let judged = |battle: &Battle| tactics::best_plan(battle, unit, Skill::Normal.into());
        let mut plan = first.cloned().unwrap_or_else(|| judged(battle));
        loop {
            self.decisions += 1;
            follow(battle, &plan.orders, &mut self.events);
            if battle.active() != Some(unit) {
                return;
            }
            // Only where a zone is at stake is a second look worth its cost.
            let looks_again =
                plan.then == Then::Review && battle.objective_zones().next().is_some();
            if plan.then != Then::Continue && !looks_again {
                break;
            }
            plan = judged(battle);
        }
        if battle.turns() == Turns::Initiative {
            follow(battle, &[Order::End], &mut self.events);
        }
    }
}

/// Gives a plan's orders to an imagined battle, for as long as their unit is the active one and
/// fog has not halted its walk.
pub(crate) fn follow(battle: &mut Battle, plan: &[Order], events: &mut Vec<Event>) {
    let mut unit = battle.active();
    for order in plan {
        battle.order_into(order, events).expect("the computer plans only legal orders");
        if let Order::Select(next) = *order {
            unit = Some(next);
        }
        let has_halted = matches!(*order, Order::Move(to) if battle.unit_at(to) != unit);
        if has_halted || battle.active() != unit {
            return;
        }
    }
}
