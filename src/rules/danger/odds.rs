//! The arithmetic of danger: the damage of one blow, and the chance of dying at each health.

use smallvec::SmallVec;

use super::work::Work;
use crate::rules::{Reaction, Terms};

/// What a sum of chances may be out by.
pub(super) const ROUNDING: f64 = 1e-12;
const SUMS_IN_A_STEP: usize = 8;

/// What one blow may do.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Damage {
    miss: f64,
    /// Each damage of a hit with its chance, in rising order.
    hits: SmallVec<[(i16, f64); 16]>,
}

impl Damage {
    /// Of an attack that deals `extra` more whenever it hits.
    pub(super) fn of(terms: &Terms, extra: i16) -> Self {
        let Self { mut miss, mut hits } = Self::default();
        let total = f64::from(terms.outcomes(|hit, damage, ways| {
            let (damage, ways) = (damage + extra, f64::from(ways));
            if !hit {
                miss += ways;
            } else if ways > 0.0 {
                match hits.binary_search_by_key(&damage, |it| it.0) {
                    Ok(index) => hits[index].1 += ways,
                    Err(index) => hits.insert(index, (damage, ways)),
                }
            }
        }));
        hits.iter_mut().for_each(|hit| hit.1 /= total);
        Self { miss: miss / total, hits }
    }

    pub(super) fn may_miss(&self) -> bool {
        self.miss > 0.0
    }

    pub(super) fn hit(&self) -> f64 {
        1.0 - self.miss
    }

    /// The chance that it takes all of some health.
    pub(super) fn kills(&self, health: i16) -> f64 {
        self.hits.iter().filter(|hit| hit.0 >= health).map(|hit| hit.1).sum()
    }

    pub(super) fn most(&self) -> i16 {
        self.hits.last().map_or(0, |hit| hit.0)
    }

    /// The mean of a hit.
    pub(super) fn usual(&self) -> i16 {
        let total: f64 = self.hits.iter().map(|&(damage, chance)| f64::from(damage) * chance).sum();
        (total / self.hit()).round() as i16
    }

    /// Ranks blows at a unit by their chance to kill it, and then by the health that they take.
    pub(super) fn merit(&self, health: i16) -> f64 {
        let worth = |damage: i16| match damage >= health {
            true => 5.0,
            false => f64::from(damage) / f64::from(health),
        };
        self.hits.iter().map(|&(damage, chance)| chance * worth(damage)).sum()
    }
}

/// The chance of being left with each health, from 0 up, by the reactions on a route.
pub(super) fn healths_after(
    health: i16,
    reactions: &[Reaction],
    work: &mut Work,
) -> Option<Vec<f64>> {
    let mut healths = vec![0.0; health as usize];
    healths.push(1.0);
    for reaction in reactions {
        let Damage { miss, hits } = Damage::of(&reaction.terms, 0);
        let mut after: Vec<_> = healths.iter().map(|chance| chance * miss).collect();
        for (health, before) in healths.iter().enumerate().filter(|(_, chance)| **chance > 0.0) {
            work.spend(1 + hits.len() / SUMS_IN_A_STEP)?;
            for &(damage, chance) in &hits {
                after[health.saturating_sub(damage as usize)] += before * chance;
            }
        }
        healths = after;
    }
    Some(healths)
}

/// The chance of dying with a health of 1, of 2, and so on. Past its end there is none.
///
/// Working back from the last blow for every health at once lets each blow be chosen for the
/// health that the dice have left, at no more cost than following one plan.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct DeathOdds(Vec<f64>);

impl DeathOdds {
    pub(super) const NONE: Self = Self(Vec::new());

    /// Of damage that is sure to come.
    pub(super) fn certain(damage: i16) -> Self {
        Self(vec![1.0; damage.max(0) as usize])
    }

    pub(super) fn at(&self, health: i16) -> f64 {
        match usize::try_from(health - 1) {
            Ok(index) => self.0.get(index).copied().unwrap_or(0.0),
            Err(_) => 1.0,
        }
    }

    /// Ranks odds by the chance at one health, and where that is nearly equal by those round it.
    pub(super) fn merit(&self, health: i16) -> f64 {
        self.at(health) + self.0.iter().sum::<f64>() / 1e3
    }

    /// The odds before a blow, from those after it has hit and missed, for healths up to `limit`.
    pub(super) fn before(
        damage: &Damage,
        [on_hit, on_miss]: [&Self; 2],
        limit: i16,
        work: &mut Work,
    ) -> Option<Self> {
        let length = (on_hit.0.len() + damage.most() as usize).max(on_miss.0.len());
        let length = length.min(limit as usize);
        work.spend(4 + (length + 4) * damage.hits.len() / SUMS_IN_A_STEP)?;
        let mut odds = vec![0.0; length];
        odds.iter_mut().zip(&on_miss.0).for_each(|(sum, after)| *sum = damage.miss * after);
        for &(damage, chance) in &damage.hits {
            let (killed, wounded) = odds.split_at_mut(length.min(damage as usize));
            killed.iter_mut().for_each(|sum| *sum += chance);
            wounded.iter_mut().zip(&on_hit.0).for_each(|(sum, after)| *sum += chance * after);
        }
        Some(Self(odds))
    }

    /// The odds with one more blow, which changes nothing but health.
    pub(super) fn with(&self, damage: &Damage, limit: i16, work: &mut Work) -> Option<Self> {
        Self::before(damage, [self, self], limit, work)
    }

    /// Takes the greater chance at each health.
    pub(super) fn raise_to(&mut self, other: &Self) {
        self.0.resize(self.0.len().max(other.0.len()), 0.0);
        self.0.iter_mut().zip(&other.0).for_each(|(own, other)| *own = own.max(*other));
    }

    /// Takes the lesser chance at each health.
    pub(super) fn lower_to(&mut self, other: &Self) {
        self.0.truncate(other.0.len());
        self.0.iter_mut().zip(&other.0).for_each(|(own, other)| *own = own.min(*other));
    }

    /// Over cases that each come about with a chance.
    pub(super) fn mean<'a>(cases: impl IntoIterator<Item = (f64, &'a Self)>) -> Self {
        let mut sums = Vec::new();
        for (chance, Self(odds)) in cases {
            sums.resize(sums.len().max(odds.len()), 0.0);
            sums.iter_mut().zip(odds).for_each(|(sum, odds)| *sum += chance * odds);
        }
        Self(sums)
    }

    /// The single blow that has these odds. Made from the best of several at each health, it is
    /// at least as deadly as any of them, whatever comes before and after.
    pub(super) fn as_damage(&self) -> Damage {
        let exactly = |damage| (damage, self.at(damage) - self.at(damage + 1));
        let hits = (1..=self.0.len() as i16).map(exactly).filter(|hit| hit.1 > 0.0).collect();
        Damage { miss: 1.0 - self.at(1), hits }
    }
}

/// Two chances that the true one lies between.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Bounds {
    pub(super) low: f64,
    pub(super) high: f64,
}

impl Bounds {
    pub(super) const UNKNOWN: Self = Self { low: 0.0, high: 1.0 };

    pub(super) fn exactly(chance: f64) -> Self {
        Self { low: chance, high: chance }
    }

    pub(super) fn gap(self) -> f64 {
        self.high - self.low
    }

    /// What two pairs of bounds on one chance show together.
    pub(super) fn and(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.min(other.high) }
    }

    /// Over cases that each come about with a chance.
    pub(super) fn mean(cases: impl IntoIterator<Item = (f64, Self)>) -> Self {
        cases.into_iter().fold(Self::exactly(0.0), |sum, (chance, case)| Self {
            low: sum.low + chance * case.low,
            high: sum.high + chance * case.high,
        })
    }
}
