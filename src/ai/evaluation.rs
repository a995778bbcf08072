//! Judges how a team stands at the end of a rollout, and how much of that was luck.

use super::{
    strategy::{Race, Strategy, distance_to},
    weights::{
        DELAY, HELD, IN_THE_ZONE, NEARING, PER_DEFENSE, PER_EVASION, RECKLESSNESS, VICTORY, VITAL,
    },
    worth,
};
use crate::rules::{Battle, Control, Event, EventKind, Team, UnitId};

/// How many of those nearest to a quarry count as hunting it.
const HUNTERS: usize = 3;
/// Beyond this distance from its goal, a step more or less tells nothing.
const FAR: u32 = 16;

pub(super) struct Evaluator<'a> {
    /// The battle that the rollouts start from.
    start: &'a Battle,
    team: Team,
    strategy: Strategy<'a>,
    /// Each unit counts for this, times the root of its health. The root makes two half-dead
    /// units worth more than a whole one, as they are in a fight.
    weights: Vec<f32>,
}

impl<'a> Evaluator<'a> {
    pub(super) fn new(start: &'a Battle, team: Team) -> Self {
        let strategy = Strategy::of(start, team);
        let mut evaluator = Self { start, team, strategy, weights: Vec::new() };
        evaluator.weights = start.roster().map(|unit| evaluator.weigh(unit)).collect();
        evaluator
    }

    fn side(&self, team: Team) -> f32 {
        if team == self.team { 1.0 } else { -1.0 }
    }

    fn weigh(&self, unit: UnitId) -> f32 {
        let (battle, faction) = (self.start, self.start.faction(unit));
        if faction.control == Control::Neutral {
            return 0.0;
        }
        let stats = battle.profile(unit).stats;
        let toughness =
            1.0 + PER_DEFENSE * f32::from(stats.defense) + PER_EVASION * f32::from(stats.evasion);
        let Strategy { race, defence, .. } = self.strategy;
        let keeps =
            |race: Race| race.team != faction.team && race.zone.contains(&battle.unit(unit).at);
        // As time runs out, only those count whom the battle turns on.
        let stakes = match () {
            () if worth::is_vital(battle, unit) => VITAL,
            () if race.into_iter().chain(defence).any(keeps) => IN_THE_ZONE,
            () if faction.team != self.team && self.strategy.quarries.is_empty() => 1.0,
            () => 1.0 - RECKLESSNESS * self.strategy.haste(0.0).powi(2),
        };
        let power = worth::strength(battle, unit) * toughness.clamp(0.5, 3.0);
        self.side(faction.team) * 2.0 * stakes * power.sqrt()
    }

    pub(super) fn standing(&self, battle: &Battle) -> f32 {
        let forces = battle.roster().filter(|&unit| battle.unit(unit).is_at_hand()).map(|unit| {
            let poison = (battle.statuses_of(unit))
                .map(|(it, status)| f32::from(it.turns) * f32::from(status.damage));
            // The battle may well be over before all of the poison has told.
            let health = f32::from(battle.unit(unit).health) - poison.sum::<f32>() / 2.0;
            self.weights[unit.index()] * health.max(0.0).sqrt()
        });
        let prize = VICTORY - DELAY * f32::from(battle.round() - self.start.round());
        let winner = battle.outcome().and_then(|outcome| outcome.winner());
        forces.sum::<f32>() + self.progress(battle) + winner.map_or(0.0, |it| prize * self.side(it))
    }

    /// How near each team has come to its objectives.
    fn progress(&self, battle: &Battle) -> f32 {
        let zones = (battle.open_objectives())
            .map(|(index, it)| self.side(it.team) * HELD * f32::from(battle.rounds_held(index)));
        let of_team = |team| battle.units().filter(move |&unit| battle.faction(unit).team == team);
        let of_race = |race: Race| {
            let runners =
                of_team(race.team).filter(|&unit| race.runner.is_none_or(|it| it == unit));
            let left = runners.map(|unit| distance_to(battle, battle.unit(unit).at, race.zone));
            -self.side(race.team) * NEARING * left.fold(FAR, u32::min) as f32
        };
        let Strategy { race, defence, quarries, .. } = &self.strategy;
        let of_hunt = |at| {
            let mut gaps: Vec<_> = of_team(self.team)
                .map(|unit| battle.board().distance(at, battle.unit(unit).at))
                .collect();
            gaps.sort_unstable();
            gaps.resize(HUNTERS, FAR);
            let gap = gaps.into_iter().map(|gap| gap.min(FAR)).sum::<u32>() as f32 / HUNTERS as f32;
            -NEARING * self.strategy.haste(0.0) * gap
        };
        let hunt = quarries.iter().filter_map(|&quarry| battle.position(quarry)).map(of_hunt);
        zones.chain(race.iter().chain(defence).copied().map(of_race)).chain(hunt).sum()
    }

    /// How much better the attacks fell for the team than their forecasts said. Its mean is 0, so
    /// taking it off removes noise and adds no bias: a few samples do the work of many.
    pub(super) fn luck(&self, events: &[Event]) -> f32 {
        let mut healths: Vec<_> =
            self.start.roster().map(|it| self.start.unit(it).health).collect();
        let mut luck = 0.0;
        for event in events {
            match event.0 {
                EventKind::Attacked(ref strike) => {
                    let health = &mut healths[strike.target.index()];
                    let left = |damage: i16| f32::from((*health - damage).max(0)).sqrt();
                    let mut sum = 0.0;
                    let ways =
                        strike.terms.outcomes(|_, damage, ways| sum += left(damage) * ways as f32);
                    luck += self.weights[strike.target.index()]
                        * (left(strike.damage) - sum / ways as f32);
                    *health -= strike.damage;
                }
                EventKind::Hurt { unit, damage, .. } => healths[unit.index()] -= damage,
                EventKind::Healed { unit, amount, .. } => healths[unit.index()] += amount,
                _ => {}
            }
        }
        luck
    }
}
