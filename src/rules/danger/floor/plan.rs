//! Plays one plan through the enemies' turns, and works out its odds.

use std::borrow::Cow;

use smallvec::SmallVec;

use super::tally::{Attempt, Bystanders, Tally};
use crate::rules::{
    Battle, Event, Means, Order, Position, UnitId,
    danger::{
        odds::{Damage, DeathOdds},
        schedule::{Halt, UNKILLABLE},
        script::{Cue, Task},
        work::Work,
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    /// Each enemy takes a hex of its own, and keeps it to flank.
    Surround,
    /// Each takes the nearest good hex, strikes, and makes way for the next.
    TakeTurns,
}

/// A plan as far as it has been played, on a copy of the battle where the target cannot die.
#[derive(Clone)]
pub(super) struct AttackPlan<'a> {
    pub(super) battle: Battle,
    pub(super) target: UnitId,
    /// What the target is likely to have left.
    pub(super) health: i16,
    /// The greatest health that odds are wanted for.
    pub(super) limit: i16,
    pub(super) style: Style,
    /// The cues to follow. The plain blows that come `after` them are left to the style.
    pub(super) cues: &'a [Cue],
    pub(super) after: &'a [Cue],
    /// The enemies that have used their actions.
    pub(super) spent: SmallVec<[UnitId; 8]>,
    pub(super) bystanders: Bystanders,
    pub(super) tally: Tally,
}

/// Where playing a plan stops.
enum End {
    Halt(Halt),
    /// The dice decide how it goes on, with these odds in all.
    Fork(DeathOdds),
}

#[derive(Clone, Copy)]
pub(super) struct LaterBlow {
    pub(super) unit: UnitId,
    pub(super) means: Means,
    pub(super) from: Position,
    pub(super) to: Position,
}

impl<'a> AttackPlan<'a> {
    pub(super) fn new(
        battle: &Battle,
        target: UnitId,
        limit: i16,
        style: Style,
        [cues, after]: [&'a [Cue]; 2],
    ) -> Self {
        let mut battle = battle.clone();
        let health = std::mem::replace(&mut battle.units[target.index()].health, UNKILLABLE);
        let (spent, bystanders, tally) = Default::default();
        Self { battle, target, health, limit, style, cues, after, spent, bystanders, tally }
    }

    /// Plays it to its end. `None` if the work runs out, or a cue cannot be carried through.
    pub(super) fn odds(mut self, work: &mut Work) -> Option<DeathOdds> {
        work.spend(40 + self.battle.initiative.len())?;
        let (target, limit) = (self.target, self.limit);
        let (state, poison) = (*self.battle.unit(target), self.battle.status_damage(target));
        let lasting = self.battle.statuses_of(target).filter(|(active, _)| active.turns > 0);
        self.tally.counted = lasting.map(|(active, _)| active.status).collect();
        let end = self.play(work)?;
        let (battle, Tally { attempts, walks, relied_on, .. }) = (&self.battle, &self.tally);
        let gets_turn = matches!(end, End::Halt(Halt::NextTurn));
        // Statuses, fire and telegraphs, if no blow upsets them.
        let passive = (UNKILLABLE - battle.unit(target).health).min(2 * limit);
        let is_attacked = state.attacked_since_turn || !attempts.is_empty();
        let last = battle.upkeep_odds(target, state.at, poison * i16::from(gets_turn), is_attacked);
        let (mut odds, all_are_vital) = match end {
            End::Halt(_) => {
                (battle.upkeep_odds(target, state.at, passive, is_attacked), passive > 0)
            }
            End::Fork(odds) => (odds, true),
        };
        // An enemy that dies on its way loses only its own blow, unless more hangs on it.
        let is_vital =
            |unit| all_are_vital || relied_on.contains(&unit) || battle.is_named_by_objective(unit);
        for Attempt { unit, survival, choices } in attempts.iter().rev() {
            let mut best = DeathOdds::NONE;
            for choice in choices {
                let (gets_turn, last) = match choice.may_end_battle {
                    true => (false, &DeathOdds::NONE),
                    false => (gets_turn, &last),
                };
                let extra = choice.push_damage + choice.status_damage * i16::from(gets_turn);
                let on_miss = if choice.upsets_others { last } else { &odds };
                let on_hit = if choice.moves_target { last } else { on_miss };
                let damage = Damage::of(&choice.terms, extra);
                best.raise_to(&DeathOdds::before(&damage, [on_hit, on_miss], limit, work)?);
            }
            // It may hold a blow that would spoil the rest, unless that lets the target rest.
            if battle.board().terrain(state.at).heals == 0 {
                best.raise_to(&odds);
            }
            let survival = if is_vital(*unit) { 1.0 } else { *survival };
            odds = DeathOdds::mean([(survival, &best), (1.0 - survival, &odds)]);
        }
        let survival = walks.iter().filter(|walk| is_vital(walk.0)).map(|walk| walk.1).product();
        Some(DeathOdds::mean([(survival, &odds)]))
    }

    fn play(&mut self, work: &mut Work) -> Option<End> {
        let target = self.target;
        let plays = |battle: &Battle, unit| battle.is_known_enemy(unit, target);
        loop {
            while let [cue, rest @ ..] = self.cues
                && (self.spent.contains(&cue.unit)
                    || self.battle.commandable().any(|it| it == cue.unit))
            {
                self.cues = rest;
                if let Some(odds) = self.follow(*cue, work)? {
                    return Some(End::Fork(odds));
                }
            }
            let halt = match self.delay() {
                Some(events) => self.battle.pass_turns(target, events, plays, work)?,
                None => {
                    self.attack(work)?;
                    self.battle.end_turn(target, work)?
                }
            };
            if halt != Halt::EnemyToMove {
                return Some(End::Halt(halt));
            }
        }
    }

    /// Gives the odds of the rest of the plan if it forks here.
    fn follow(&mut self, Cue { unit, task }: Cue, work: &mut Work) -> Option<Option<DeathOdds>> {
        if self.spent.contains(&unit) {
            return Some(None);
        }
        match task {
            Task::Strike { means, to, .. } => return self.strike_on_cue(unit, means, to, work),
            Task::Clear(victim) => return self.clear(unit, victim, work),
            Task::Swap { friend, from } => self.swap(unit, friend, from, work)?,
            // It would take a plan that knows what becomes of the unit.
            Task::Ram(_) => {}
            Task::Bless => self.bless(unit, work)?,
            Task::Veil => self.veil(unit, work)?,
            Task::Dig => self.dig(unit, work)?,
        }
        Some(None)
    }

    /// Plays every enemy that can be given orders, in the plan's style.
    fn attack(&mut self, work: &mut Work) -> Option<()> {
        let (battle, target) = (&self.battle, self.target);
        let distance = |unit| battle.board().distance(battle.unit(unit).at, battle.unit(target).at);
        let mut enemies: SmallVec<[_; 8]> =
            battle.commandable().filter(|&unit| battle.is_known_enemy(unit, target)).collect();
        // Those that have acted make way first, and shots go before anybody is in their way.
        let is_ready = |unit| !self.spent.contains(&unit);
        enemies
            .sort_by_key(|&unit| (is_ready(unit), battle.longest_range(unit) == 1, distance(unit)));
        let mut last = SmallVec::<[_; 8]>::new();
        for unit in enemies {
            self.approach(unit, work)?;
            let from = self.battle.unit(unit).at;
            let is_close = self.battle.board().distance(from, self.battle.unit(target).at) == 1;
            if self.style == Style::TakeTurns {
                self.strike(unit, work)?;
                self.make_way(unit, work)?;
            } else if is_close || self.disrupts(unit) {
                last.push(unit);
            } else {
                self.strike(unit, work)?;
            }
        }
        last.sort_by_key(|&unit| self.disrupts(unit));
        last.into_iter().try_for_each(|unit| self.strike(unit, work))
    }

    /// Whether its blow may spoil the aim of those who strike later.
    fn disrupts(&self, unit: UnitId) -> bool {
        let mut attacks = self.attacks(unit, self.target);
        attacks.any(|action| action.push > 0 || action.area > 0 && action.ground.is_any())
    }

    /// Puts off the turn of an enemy whose cue has not come, or else of one that disrupts.
    fn delay(&mut self) -> Option<Vec<Event>> {
        let (battle, target, unit) = (&self.battle, self.target, self.battle.active?);
        battle.check_may_delay(unit).ok()?;
        let later = battle.initiative.iter().copied().skip_while(|&other| other != unit).skip(1);
        let later = later.take_while(|&other| other != target);
        let is_cued =
            |other| self.cues.iter().take_while(|it| it.unit != unit).any(|it| it.unit == other);
        let waits = self.style == Style::Surround
            && self.disrupts(unit)
            && self.cues.iter().all(|it| it.unit != unit);
        let goes_first =
            |&other: &UnitId| is_cued(other) || waits && battle.is_known_enemy(other, target);
        let last = later.filter(goes_first).last()?;
        self.battle.order(&Order::Delay(last)).ok()
    }

    /// Whether a later blow of another enemy's needs a hex to be free.
    pub(super) fn is_wanted(&self, unit: UnitId, at: Position) -> bool {
        self.later_blows().any(|blow| blow.unit != unit && [blow.from, blow.to].contains(&at))
    }

    /// The ground as a unit's next turn will find it.
    pub(super) fn ground_for(&self, unit: UnitId) -> Cow<'_, Battle> {
        match self.battle.unit(unit).is_done {
            true => Cow::Owned(self.battle.on_next_ground(self.target)),
            false => Cow::Borrowed(&self.battle),
        }
    }

    pub(super) fn spend_action(&mut self, unit: UnitId) {
        self.battle.units[unit.index()].has_acted = true;
        self.spent.push(unit);
    }

    /// The blows that the script has yet to come to.
    pub(super) fn later_blows(&self) -> impl Iterator<Item = LaterBlow> + Clone {
        self.cues.iter().chain(self.after).filter_map(|cue| match cue.task {
            Task::Strike { means, from, to } if !self.spent.contains(&cue.unit) => {
                Some(LaterBlow { unit: cue.unit, means, from, to })
            }
            _ => None,
        })
    }
}
