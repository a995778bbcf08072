//! A lower bound on danger: the chance that a simple, legal plan of attack kills.
//!
//! Each enemy walks to its best hex, and there picks its blow by the health that the target has
//! left. A blow that would spoil the rest of the plan is counted as its last.

mod moves;
mod strikes;

use smallvec::SmallVec;

use super::{
    odds::{Damage, DeathOdds},
    schedule::{Halt, UNKILLABLE},
    work::Work,
};
use crate::rules::{Ability, Affects, Battle, Event, Key, Order, Status, UnitId};
use strikes::Attempt;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    /// Each enemy takes a hex of its own, and keeps it to flank.
    Surround,
    /// Each takes the nearest good hex, strikes, and makes way for the next.
    TakeTurns,
    /// As `Surround`, but whoever can strengthen the others does that instead.
    Bless,
}

/// A plan as far as it has been played, on a copy of the battle where nobody dies.
struct AttackPlan<'a> {
    battle: Battle,
    target: UnitId,
    /// The target's, which in the copy is more than anything deals.
    health: i16,
    style: Style,
    attempts: Vec<Attempt>,
    /// The damaging statuses that are counted already, since they do not stack.
    counted: Vec<Key<Status>>,
    /// The chance that each walk is survived.
    walks: SmallVec<[(UnitId, f64); 8]>,
    /// The units that a blow relies on, to flank or be run into.
    relied_on: SmallVec<[UnitId; 8]>,
    work: &'a mut Work,
}

impl Battle {
    /// For healths up to `limit`, in a battle where an enemy is to move. More plans are tried
    /// only while they fall short of `wanted`.
    pub(super) fn floor(
        &self,
        target: UnitId,
        limit: i16,
        wanted: f64,
        work: &mut Work,
    ) -> Option<DeathOdds> {
        let mut odds = self.odds_of_plan(target, Style::Surround, limit, work)?;
        let can_bless = self.hostiles(target).any(|unit| self.blessing(unit).is_some());
        for style in [Style::TakeTurns].into_iter().chain(can_bless.then_some(Style::Bless)) {
            if odds.at(self.unit(target).health) < wanted {
                odds.raise_to(&self.odds_of_plan(target, style, limit, work).unwrap_or_default());
            }
        }
        Some(odds)
    }

    /// An ability of a unit's that strengthens the attacks of its friends, and rolls no dice.
    fn blessing(&self, unit: UnitId) -> Option<Key<Ability>> {
        let rules = self.rules();
        let strengthens = |it: &Status| it.accuracy > 0 || it.attack > 0;
        self.profile(unit).abilities.iter().copied().find(|&key| {
            let ability = &rules.abilities[key];
            (ability.affects == Affects::Friends && ability.area > 0)
                && (!ability.is_attack() && ability.heal.is_none())
                && ability.statuses.iter().any(|it| strengthens(&rules.statuses[it.0]))
        })
    }

    fn odds_of_plan(
        &self,
        target: UnitId,
        style: Style,
        limit: i16,
        work: &mut Work,
    ) -> Option<DeathOdds> {
        work.spend(40 + self.initiative.len())?;
        let lasting = self.statuses_of(target).filter(|(active, _)| active.turns > 0);
        let mut plan = AttackPlan {
            battle: self.clone(),
            target,
            health: self.unit(target).health,
            style,
            attempts: Vec::new(),
            counted: lasting.map(|(active, _)| active.status).collect(),
            walks: SmallVec::new(),
            relied_on: SmallVec::new(),
            work,
        };
        plan.battle.units[target.index()].health = UNKILLABLE;
        let gets_turn = plan.play()? == Halt::NextTurn;
        // Statuses, fire and telegraphs, if no blow upsets them.
        let passive = (UNKILLABLE - plan.battle.unit(target).health).min(2 * limit);
        let AttackPlan { attempts, walks, relied_on, work, .. } = plan;
        let (state, poison) =
            (self.unit(target), self.status_damage(target) * i16::from(gets_turn));
        let is_attacked = state.attacked_since_turn || !attempts.is_empty();
        let last = self.upkeep_odds(target, state.at, poison, is_attacked);
        // An enemy that dies on its way loses only its own blow, unless more hangs on it.
        let is_vital =
            |unit| passive > 0 || relied_on.contains(&unit) || self.is_named_by_objective(unit);
        let mut odds = self.upkeep_odds(target, state.at, passive, is_attacked);
        for Attempt { unit, survival, choices } in attempts.iter().rev() {
            let mut best = DeathOdds::NONE;
            for choice in choices {
                let extra = choice.push_damage + choice.status_damage * i16::from(gets_turn);
                let on_miss = if choice.upsets_others { &last } else { &odds };
                let on_hit = if choice.moves_target { &last } else { on_miss };
                let damage = Damage::of(&choice.terms, extra);
                best.raise_to(&DeathOdds::before(&damage, [on_hit, on_miss], limit, work)?);
            }
            let survival = if is_vital(*unit) { 1.0 } else { *survival };
            odds = DeathOdds::mean([(survival, &best), (1.0 - survival, &odds)]);
        }
        let survival = walks.iter().filter(|walk| is_vital(walk.0)).map(|walk| walk.1).product();
        Some(DeathOdds::mean([(survival, &odds)]))
    }
}

impl AttackPlan<'_> {
    fn play(&mut self) -> Option<Halt> {
        loop {
            let (battle, target) = (&self.battle, self.target);
            let distance =
                |unit| battle.board().distance(battle.unit(unit).at, battle.unit(target).at);
            let mut enemies: Vec<_> =
                battle.commandable().filter(|&unit| battle.is_known_enemy(unit, target)).collect();
            // Shots go before anybody is in their way.
            enemies.sort_by_key(|&unit| (battle.longest_range(unit) == 1, distance(unit)));
            if let Some(events) = self.delay_disruption() {
                let plays = |battle: &Battle, unit| battle.is_known_enemy(unit, target);
                match self.battle.pass_turns(target, events, plays, self.work)? {
                    Halt::EnemyToMove => continue,
                    halt => return Some(halt),
                }
            }
            if self.style == Style::Bless {
                enemies.iter().for_each(|&unit| self.bless(unit));
            }
            let mut last = Vec::new();
            for unit in enemies {
                self.approach(unit)?;
                let from = self.battle.unit(unit).at;
                let is_close = self.battle.board().distance(from, self.battle.unit(target).at) == 1;
                if self.style == Style::TakeTurns {
                    self.strike(unit)?;
                    self.make_way(unit)?;
                } else if is_close || self.disrupts(unit) {
                    last.push(unit);
                } else {
                    self.strike(unit)?;
                }
            }
            last.sort_by_key(|&unit| self.disrupts(unit));
            last.into_iter().try_for_each(|unit| self.strike(unit))?;
            match self.battle.end_turn(target, self.work)? {
                Halt::EnemyToMove => {}
                halt => return Some(halt),
            }
        }
    }

    /// Whether its blow may spoil the aim of those who strike later.
    fn disrupts(&self, unit: UnitId) -> bool {
        self.attacks(unit)
            .any(|action| action.push > 0 || action.area > 0 && action.ground.is_any())
    }

    /// Puts off the turn of an enemy that disrupts.
    fn delay_disruption(&mut self) -> Option<Vec<Event>> {
        let (battle, target) = (&self.battle, self.target);
        let unit =
            battle.active.filter(|&unit| self.style != Style::TakeTurns && self.disrupts(unit))?;
        let later = battle.initiative.iter().skip_while(|&&other| other != unit).skip(1);
        let later = later.take_while(|&&other| other != target);
        let last = *later.filter(|&&other| battle.is_known_enemy(other, target)).last()?;
        self.battle.order(&Order::Delay(last)).ok()
    }

    fn bless(&mut self, unit: UnitId) {
        if let Some(ability) = self.battle.blessing(unit) {
            let (id, at) =
                (self.battle.rules().abilities[ability].id.to_string(), self.battle.unit(unit).at);
            // Under `Initiative` the unit is the active one already, and nobody can be selected.
            self.battle.order(&Order::Select(unit)).ok();
            self.battle.order(&Order::Use(id, at)).ok();
        }
    }
}
