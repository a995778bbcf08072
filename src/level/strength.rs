//! Makes a team's enemies stronger or weaker.

use super::{Level, LevelSpec};
use crate::rules::{Control, Stat, Team};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Strength {
    /// As a percentage of what it is now.
    pub(crate) health: i32,
    /// Added to what it is now.
    pub(crate) attack: i32,
}

impl Strength {
    pub(crate) const UNCHANGED: Self = Self { health: 100, attack: 0 };

    /// From the weakest up. Health comes in fine steps, so attack changes only beyond its ends.
    pub(crate) fn ladder() -> Vec<Self> {
        let feeble = (-8..0).map(|attack| Self { health: 40, attack });
        let usual = (40..=200).step_by(5).map(|health| Self { health, attack: 0 });
        feeble.chain(usual).chain((1..=12).map(|attack| Self { health: 200, attack })).collect()
    }
}

impl Level {
    /// A unit that a table draws goes by the mean of its kinds.
    pub(crate) fn with_enemies_at(&self, team: Team, strength: Strength) -> LevelSpec {
        let (rules, mut spec) = (&self.board.rules, self.spec.clone());
        for (unit, kinds) in spec.units.iter_mut().zip(self.spec.kinds_of_all(rules)) {
            let faction = self.spec.faction_of(unit);
            if !faction.is_some_and(|it| it.team != team && it.control != Control::Neutral) {
                continue;
            }
            let own = unit.stats;
            let now = |stat| {
                let each = kinds.iter().map(|&kind| own.over(rules.kinds[kind].stats).get(stat));
                each.map(i32::from).sum::<i32>() / kinds.len().max(1) as i32
            };
            let health = (now(Stat::Health) * strength.health + 50) / 100;
            let attack = now(Stat::Attack) + strength.attack;
            for (stat, value) in [(Stat::Health, health), (Stat::Attack, attack)] {
                if value != now(stat) {
                    unit.stats.set(stat as usize, Some(stat.bounded(value)));
                }
            }
        }
        spec
    }
}
