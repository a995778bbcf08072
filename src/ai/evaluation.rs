//! Judges how a team stands at the end of a rollout, and how much of that was luck.

use super::{
    weights::{PER_DEFENSE, PER_EVASION},
    worth,
};
use crate::rules::{Battle, Control, Event, EventKind, Team, UnitId};

const VICTORY: f32 = 30.0;
/// The worth of each round in a row that a zone has been held.
const HELD: f32 = 10.0;

pub(super) struct Evaluator<'a> {
    /// The battle that the rollouts start from.
    pub(super) start: &'a Battle,
    pub(super) team: Team,
}

impl Evaluator<'_> {
    fn side(&self, team: Team) -> f32 {
        if team == self.team { 1.0 } else { -1.0 }
    }

    /// A unit counts for this, times the root of its health. The root makes two half-dead units
    /// worth more than a whole one, as they are in a fight.
    fn weight(&self, unit: UnitId) -> f32 {
        let (battle, faction) = (self.start, self.start.faction(unit));
        if faction.control == Control::Neutral {
            return 0.0;
        }
        let stats = battle.profile(unit).stats;
        let toughness =
            1.0 + PER_DEFENSE * f32::from(stats.defense) + PER_EVASION * f32::from(stats.evasion);
        let stakes = if worth::is_vital(battle, unit) { 4.0 } else { 2.0 };
        let power = worth::strength(battle, unit) * toughness.clamp(0.5, 3.0);
        self.side(faction.team) * stakes * power.sqrt()
    }

    pub(super) fn standing(&self, battle: &Battle) -> f32 {
        let forces = battle.roster().filter(|&unit| battle.unit(unit).is_at_hand()).map(|unit| {
            let poison = (battle.statuses_of(unit))
                .map(|(it, status)| f32::from(it.turns) * f32::from(status.damage));
            // The battle may well be over before all of the poison has told.
            let health = f32::from(battle.unit(unit).health) - poison.sum::<f32>() / 2.0;
            self.weight(unit) * health.max(0.0).sqrt()
        });
        let zones = (battle.open_objectives())
            .map(|(index, it)| self.side(it.team) * HELD * f32::from(battle.rounds_held(index)));
        let winner = battle.outcome().and_then(|outcome| outcome.winner());
        forces.chain(zones).sum::<f32>() + winner.map_or(0.0, |winner| VICTORY * self.side(winner))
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
                    luck += self.weight(strike.target) * (left(strike.damage) - sum / ways as f32);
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
