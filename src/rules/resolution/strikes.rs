//! Rolls the dice, and lands one attack.

use crate::rules::{EventKind, Luck, Means, Span, Terms, UnitId, events::Execution};

impl Execution<'_> {
    /// The next roll, or `None` under Steady luck. The event that holds it advances the dice.
    pub(in crate::rules) fn roll(&mut self, span: Span) -> Option<i16> {
        let mut dice = self.battle.dice_for(None);
        match &mut self.branches {
            _ if self.battle.scenario.luck != Luck::Dice => None,
            _ if self.jinxed.is_some() => Some(span.0),
            Some(branches) => branches.roll(|| (span.0..=span.1).map(|it| (Some(it), 1)).collect()),
            None => Some(dice.roll(span)),
        }
    }

    /// Returns whether it hit.
    pub(in crate::rules) fn strike(
        &mut self,
        attacker: UnitId,
        target: UnitId,
        means: Means,
        terms: Terms,
    ) -> bool {
        let mut strike = terms.roll(self.battle.dice_for(Some(attacker)), attacker, target, means);
        let results = || strike.terms.results(self.battle.unit(target).health);
        let imagined = match (&mut self.branches, self.jinxed) {
            (Some(branches), _) => Some(branches.roll(results)),
            (None, Some(team)) => {
                let possible = results().into_iter().filter(|it| it.1 > 0).map(|it| it.0);
                if self.battle.faction(target).team == team {
                    possible.max()
                } else {
                    possible.min()
                }
            }
            (None, None) => None,
        };
        if let Some(damage) = imagined {
            (strike.hit, strike.damage) = (damage.is_some(), damage.unwrap_or(0));
        }
        let hit = strike.hit;
        self.emit(EventKind::Attacked(strike));
        self.provoke(attacker, target);
        self.bury(target);
        hit
    }

    pub(super) fn provoke(&mut self, attacker: UnitId, target: UnitId) {
        if let Some(faction) = self.battle.provoked_by(attacker, target) {
            let team = self.battle.faction(attacker).team;
            self.emit(EventKind::Provoked { faction, team });
        }
    }
}
