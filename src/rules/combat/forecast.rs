//! The exact odds of an attack, worked out from its terms, and the roll that settles it.

use crate::rules::{Dice, Luck, Means, Span, Strike, Terms, UnitId};

const D20: Span = Span(1, 20);
const CRITICAL: u8 = 20;

/// The exact outcome distribution of one attack.
#[derive(Clone, Debug, PartialEq)]
pub struct Forecast {
    pub(crate) hit: f64,
    pub(crate) kill: f64,
    pub(crate) damage: Vec<(i16, f64)>,
}

impl Forecast {
    /// The chance that the attack lands.
    pub fn hit(&self) -> f64 {
        self.hit
    }

    /// The chance that the target dies.
    pub fn kill(&self) -> f64 {
        self.kill
    }

    /// Each possible damage with its chance, in rising order. A miss is 0.
    pub fn damage(&self) -> &[(i16, f64)] {
        &self.damage
    }
}

impl Terms {
    /// Calls `visit(hit, damage, ways)` for every outcome of the dice, and returns the number of
    /// ways in all. Counting in whole numbers keeps the forecast exact.
    #[inline]
    fn rolled_outcomes(&self, mut visit: impl FnMut(bool, i16, u32)) -> u32 {
        let needed = u32::from(self.needed());
        let [misses, plain_hits, criticals] = match self.can_miss {
            true => [needed - 1, 20 - needed, 1],
            false => [0, 20, 0],
        };
        let Some(span) = self.damage else {
            visit(false, 0, misses);
            visit(true, 0, plain_hits + criticals);
            return 20;
        };
        let (sides, bonus) = (span.sides() as u32, self.damage_bonus());
        visit(false, 0, misses * sides * sides);
        for roll in span.0..=span.1 {
            visit(true, (roll + bonus).max(1), plain_hits * sides);
        }
        for sum in 2 * span.0..=2 * span.1 {
            let pairs = sides - u32::from(sum.abs_diff(span.0 + span.1));
            visit(true, (sum + bonus).max(1), criticals * pairs);
        }
        20 * sides * sides
    }

    /// As `rolled_outcomes`, but under the battle's own luck.
    #[inline]
    pub(crate) fn outcomes(&self, mut visit: impl FnMut(bool, i16, u32)) -> u32 {
        if self.luck == Luck::Dice {
            return self.rolled_outcomes(visit);
        }
        visit(true, self.steady_damage(), 1);
        1
    }

    /// The health that each outcome takes from a target, or `None` for a miss, with its ways.
    pub(in crate::rules) fn results(&self, health: i16) -> Vec<(Option<i16>, u32)> {
        let mut results = Vec::new();
        self.outcomes(|hit, damage, ways| results.push((hit.then_some(damage.min(health)), ways)));
        results
    }

    /// The chance that it hits a target with `health`, and leaves it alive.
    pub(in crate::rules) fn chance_to_spare(&self, health: i16) -> f64 {
        let mut spared = 0;
        let total =
            self.outcomes(|hit, damage, ways| spared += ways * u32::from(hit && damage < health));
        f64::from(spared) / f64::from(total)
    }

    /// The mean damage that the dice would give, misses counted.
    pub(crate) fn expected_damage(&self) -> f64 {
        let mut sum = 0;
        let total = self.rolled_outcomes(|_, damage, ways| sum += damage as u64 * u64::from(ways));
        sum as f64 / f64::from(total)
    }

    pub(crate) fn steady_damage(&self) -> i16 {
        (self.damage).map_or(0, |_| (self.expected_damage().round() as i16).max(1))
    }

    /// The forecast against a target with `health`, which takes `follow_up` more if it is hit
    /// and lives.
    pub(crate) fn forecast(&self, health: i16, follow_up: i16) -> Forecast {
        let mut by_damage = std::collections::BTreeMap::new();
        let (mut hits, mut kills) = (0, 0);
        let total = self.outcomes(|hit, damage, ways| {
            let damage = damage + if hit && damage < health { follow_up } else { 0 };
            hits += if hit { ways } else { 0 };
            kills += if damage >= health { ways } else { 0 };
            if ways > 0 {
                *by_damage.entry(damage).or_insert(0) += ways;
            }
        });
        let chance = |ways: u32| f64::from(ways) / f64::from(total);
        let damage = by_damage.into_iter().map(|(damage, ways)| (damage, chance(ways)));
        Forecast { hit: chance(hits), kill: chance(kills), damage: damage.collect() }
    }

    /// The damage of a plain hit and of a critical one, for the same target as [`Self::forecast`].
    pub(crate) fn damage_spans(&self, health: i16, follow_up: i16) -> Option<(Span, Option<Span>)> {
        let span = |rolls: std::ops::RangeInclusive<i16>, bonus: i16| {
            let amounts = rolls
                .map(|roll| (roll + bonus).max(1))
                .map(|it| it + if it < health { follow_up } else { 0 });
            amounts.fold(Span(i16::MAX, 0), |span, it| Span(span.0.min(it), span.1.max(it)))
        };
        let (Span(least, most), bonus) = (self.damage?, self.damage_bonus());
        let critical = span(2 * least..=2 * most, bonus);
        Some(match self.luck {
            Luck::Steady => (span(self.steady_damage()..=self.steady_damage(), 0), None),
            // Where only a 20 hits, every hit is critical.
            Luck::Dice if self.can_miss && self.needed() == CRITICAL => (critical, None),
            Luck::Dice => (span(least..=most, bonus), self.can_miss.then_some(critical)),
        })
    }

    /// Rolls the attack on a copy of the dice. Applying the strike advances the real ones.
    pub(in crate::rules) fn roll(
        self,
        mut dice: Dice,
        attacker: UnitId,
        target: UnitId,
        means: Means,
    ) -> Strike {
        let rolled = self.luck == Luck::Dice;
        let roll = (rolled && self.can_miss).then(|| dice.roll(D20) as u8);
        let hit = roll.is_none_or(|roll| roll >= self.needed());
        let damage_rolls = [hit, roll == Some(CRITICAL)]
            .map(|due| self.damage.filter(|_| rolled && due).map(|span| dice.roll(span)));
        let damage = match damage_rolls {
            _ if !rolled => self.steady_damage(),
            [None, _] => 0,
            [Some(first), second] => (first + second.unwrap_or(0) + self.damage_bonus()).max(1),
        };
        Strike { attacker, target, means, terms: self, roll, hit, damage_rolls, damage }
    }
}
