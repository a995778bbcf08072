//! What goes into the danger of one hex, for the player to be told.

use super::{
    Ceiling, Exposure,
    opposition::Opposition,
    situation::{Blow, Situation, Swapped},
};
use crate::rules::{
    Means, Position, Telegraph, Terms, UnitAt,
    danger::{
        TOLERANCE,
        odds::{Damage, DeathOdds, ROUNDING},
        script::{Cue, Script, Task, trimmed},
        work::Work,
    },
};

/// An enemy's best blow at a unit on a hex.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Threat {
    pub(crate) attacker: UnitAt,
    pub(crate) means: Means,
    pub(crate) terms: Terms,
    /// What its push adds to a hit.
    pub(crate) push_damage: i16,
    /// Whether a reaction may kill it before it gets there.
    pub(crate) is_perilous: bool,
}

impl Opposition {
    /// The telegraphed attacks that will land on a hex, unless they are spoiled.
    pub(in crate::rules::danger) fn telegraphs_on(&self, at: Position) -> Vec<Threat> {
        let threat = |(telegraph, terms): (&Telegraph, Terms)| Threat {
            attacker: self.grounds[0].stand(telegraph.unit),
            means: Means::Ability(telegraph.ability),
            terms,
            push_damage: 0,
            is_perilous: false,
        };
        self.telegraphs_near(at, 0).map(threat).collect()
    }

    /// What the fire on a hex will deal as the target's next turn starts, if nobody lights more.
    pub(in crate::rules::danger) fn fire_on(&self, at: Position) -> i16 {
        self.grounds[1].burn(self.target, at) * i16::from(self.has_next_turn)
    }

    /// The best blow of each enemy that can strike at a hex unaided. One that is likelier to kill
    /// than all of them together, whose chance is `death`, can only be out of reach.
    pub(in crate::rules::danger) fn threats(
        &self,
        at: Position,
        death: f64,
        work: &mut Work,
    ) -> Vec<Threat> {
        let blows = self.blows(Situation::first(at), work).unwrap_or_default();
        let (health, hidden) = (self.battle().unit(self.target).health, self.hidden_at_first(at));
        let threat = |blows: &[Blow]| {
            let index = blows[0].effect.enemy;
            let (enemy, is_unseen) = (&self.enemies[index], hidden.contains(index));
            let peril = self.peril(enemy, at, work).unwrap_or(0.0);
            let is_possible = |blow: &&Blow| {
                let survival = if blow.is_perilous { 1.0 - peril } else { 1.0 };
                (blow.effect.swapped == Swapped::Not && blow.effect.through.is_none())
                    && survival * self.plain_damage(blow, is_unseen).kills(health)
                        <= death + ROUNDING
            };
            let merit = |blow: &Blow| self.plain_damage(blow, is_unseen).merit(health);
            let blow = blows
                .iter()
                .rev()
                .filter(is_possible)
                .max_by(|a, b| merit(a).total_cmp(&merit(b)))?;
            Some(Threat {
                attacker: UnitAt { unit: enemy.unit, at: blow.from },
                means: blow.means,
                terms: self.terms(blow, is_unseen),
                push_damage: blow.effect.push_damage,
                is_perilous: blow.is_perilous,
            })
        };
        let mut threats: Vec<_> =
            blows.chunk_by(|a, b| a.effect.enemy == b.effect.enemy).filter_map(threat).collect();
        threats.sort_by_key(|threat| threat.attacker.unit);
        threats
    }

    /// The line that gives the enemies the chance `death`, if it takes more than their `threats`.
    pub(in crate::rules::danger) fn teamwork(
        &self,
        exposure: Exposure,
        (death, threats): (f64, &[Threat]),
        work: &mut Work,
    ) -> Option<Script> {
        let Ceiling { odds, scripts } = self.ceiling(exposure, Some(exposure.limit), work)?;
        let with = |odds: DeathOdds, it: &Threat| {
            odds.with(&Damage::of(&it.terms, it.push_damage), exposure.limit, work)
        };
        let unaided = threats.iter().try_fold(DeathOdds::NONE, with)?.at(exposure.limit);
        // Where a search has brought the figure down to that, the line is not really open to them.
        (odds.at(exposure.limit) <= death + TOLERANCE || death > unaided + TOLERANCE)
            .then_some(())?;
        let script = trimmed(scripts.last()?);
        let (last, rest) = script.split_last()?;
        (matches!(last.task, Task::Ram(_)) || !rest.iter().all(Cue::is_plain))
            .then(|| script.into())
    }
}
