//! How likely a unit is to die if it ends a move on a hex.

use crate::rules::{Battle, Event, EventKind, Position, Reaction, Route, Terms, UnitAt, UnitId};

/// The worst that weapons can do to a unit at the end of a route. Abilities are left out.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Danger {
    pub(crate) reactions: Vec<Reaction>,
    /// Each enemy's attack of highest expected damage, placed as if it acted alone.
    pub(crate) threats: Vec<Threat>,
    /// The chance of dying from all of them.
    pub(crate) death: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Threat {
    pub(crate) attacker: UnitAt,
    pub(crate) terms: Terms,
}

impl Battle {
    pub(crate) fn danger(&self, unit: UnitId, route: &Route) -> Danger {
        self.danger_after_attack(unit, route, None)
    }

    /// As [`Battle::danger`], counting a neutral faction that an attack on `target` would provoke.
    pub(crate) fn danger_after_attack(
        &self,
        unit: UnitId,
        route: &Route,
        target: Option<UnitId>,
    ) -> Danger {
        let reactions = self.reactions_on(unit, route);
        let mut after = self.clone();
        after.apply(&Event(EventKind::Pushed { unit, from: route.from, to: route.end() }));
        if let Some(faction) = target.map(|target| self.unit(target).faction) {
            after.apply(&Event(EventKind::Provoked { faction, team: self.faction(unit).team }));
        }
        let threats: Vec<_> =
            (after.hostiles(unit)).filter_map(|enemy| after.threat(enemy, unit)).collect();
        let blows =
            (reactions.iter().map(|it| &it.terms)).chain(threats.iter().map(|it| &it.terms));
        let death = chance_of_death(self.unit(unit).health, blows);
        Danger { reactions, threats, death }
    }

    #[inline]
    pub(crate) fn longest_range(&self, unit: UnitId) -> u32 {
        let weapons = self.profile(unit).weapons.iter();
        let ranges = weapons.map(|&weapon| self.rules().weapons[weapon].range);
        ranges.max().unwrap_or(0).into()
    }

    /// The battle as `enemy` will find itself in it: without the statuses that end as its turn
    /// begins.
    fn at_next_turn_of(&self, enemy: UnitId) -> Self {
        let mut then = self.clone();
        then.statuses.retain(|it| it.unit != enemy || it.turns > 0 || self.is_delaying(enemy));
        then
    }

    fn threat(&self, enemy: UnitId, target: UnitId) -> Option<Threat> {
        let (from, target, points) =
            (self.unit(enemy).at, self.stand(target), self.next_points(enemy));
        let distance = self.board().distance(from, target.at);
        if self.unit(enemy).fleeing || distance > u32::from(points) + self.longest_range(enemy) {
            return None;
        }
        let then = self.at_next_turn_of(enemy);
        let mut worst: Option<(f64, Threat)> = None;
        for (at, _) in then.reach_from(enemy, from, points).iter() {
            let attacker = UnitAt { unit: enemy, at };
            for &weapon in &self.profile(enemy).weapons {
                if let Ok(terms) = then.aim(attacker, weapon, target) {
                    let expected = terms.expected_damage();
                    if worst.as_ref().is_none_or(|(most, _)| expected > *most) {
                        worst = Some((expected, Threat { attacker, terms }));
                    }
                }
            }
        }
        worst.map(|(_, threat)| threat)
    }

    /// Every hex that a unit could attack with a weapon in its next turn.
    pub(crate) fn threatened_by(&self, unit: UnitId) -> Vec<Position> {
        let (board, from) = (self.board(), self.unit(unit).at);
        if self.unit(unit).fleeing {
            return Vec::new();
        }
        let points = self.next_points(unit);
        let reach = self.reach_from(unit, from, points);
        let weapons = &self.profile(unit).weapons;
        let strikes = |from, at| {
            let mut ranges = weapons.iter().map(|&weapon| self.rules().weapons[weapon].reach());
            from != at && ranges.any(|range| board.check_range(range, from, at).is_ok())
        };
        (board.within(from, u32::from(points) + self.longest_range(unit)))
            .filter(|&at| board.terrain(at).cost.is_some() || board.terrain(at).wet)
            .filter(|&at| reach.iter().any(|(from, _)| strikes(from, at)))
            .collect()
    }
}

fn chance_of_death<'a>(health: i16, blows: impl Iterator<Item = &'a Terms>) -> f64 {
    // `taken[d]` is the chance of having taken exactly `d`; the last entry is death.
    let fatal = health as usize;
    let mut taken = vec![0.0; fatal + 1];
    taken[0] = 1.0;
    for terms in blows {
        let forecast = terms.forecast(health, 0);
        let mut next = vec![0.0; fatal + 1];
        for (before, chance) in taken.iter().enumerate().filter(|(_, chance)| **chance > 0.0) {
            for &(damage, share) in forecast.damage() {
                next[(before + damage as usize).min(fatal)] += chance * share;
            }
        }
        taken = next;
    }
    // Rounding must not turn a certain death into a chance of living.
    match taken[..fatal].iter().all(|&chance| chance == 0.0) {
        true => 1.0,
        false => taken[fatal],
    }
}
