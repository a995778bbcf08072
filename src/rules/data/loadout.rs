//! What a unit brings to a battle: its kind's own, as its perks have changed it.

use super::{
    Ability, Key, Kind, LOADOUT_LIMIT, Mobility, Mover, Perk, PerkEffect, Ruleset, Stats, Weapon,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Loadout {
    pub(crate) mover: Mover,
    /// A perk's bonus to an attack is not among them, since the working shows it by name.
    pub(crate) stats: Stats,
    pub(crate) weapons: Vec<Key<Weapon>>,
    pub(crate) abilities: Vec<Key<Ability>>,
    pub(crate) perks: Vec<Key<Perk>>,
}

/// Why a unit cannot take a perk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Misfit {
    /// It has the perk, or what the perk gives.
    Redundant,
    TooManyAbilities,
    Lacks(Key<Ability>),
}

impl Loadout {
    pub(crate) fn of(kind: &Kind) -> Self {
        Self {
            mover: kind.mover(),
            stats: kind.stats,
            weapons: kind.weapons.clone(),
            abilities: kind.abilities.clone(),
            perks: Vec::new(),
        }
    }

    /// With the bonuses of its perks that always count.
    pub(crate) fn stats_in_force(&self, rules: &Ruleset) -> Stats {
        with_bonuses(self.stats, &self.perks, rules)
    }

    /// It takes the whole perk, or stays as it was.
    pub(crate) fn take(&mut self, key: Key<Perk>, rules: &Ruleset) -> Result<(), Misfit> {
        if self.perks.contains(&key) {
            return Err(Misfit::Redundant);
        }
        let mut changed = self.clone();
        rules.perks[key].effects.iter().try_for_each(|effect| changed.apply(effect))?;
        changed.perks.push(key);
        *self = changed;
        Ok(())
    }

    fn apply(&mut self, effect: &PerkEffect) -> Result<(), Misfit> {
        use PerkEffect::{Bonus, Gait, Grant, Replace, Wield};
        match *effect {
            Bonus(stat, by) if !stat.is_of_attacks() => {
                self.stats.set(stat, stat.bounded((self.stats.get(stat) + by).into()));
            }
            Grant(new) | Replace(_, new) if self.abilities.contains(&new) => {
                return Err(Misfit::Redundant);
            }
            Grant(_) if self.abilities.len() >= LOADOUT_LIMIT => {
                return Err(Misfit::TooManyAbilities);
            }
            Grant(new) => self.abilities.push(new),
            Replace(old, new) => {
                *self.abilities.iter_mut().find(|it| **it == old).ok_or(Misfit::Lacks(old))? = new;
            }
            Wield(weapon) if self.weapons.contains(&weapon) => return Err(Misfit::Redundant),
            Wield(weapon) => self.weapons.iter_mut().take(1).for_each(|first| *first = weapon),
            PerkEffect::Mobility(_) if self.mover.mobility != Mobility::Walks => {
                return Err(Misfit::Redundant);
            }
            PerkEffect::Mobility(mobility) => self.mover.mobility = mobility,
            Gait(gait) if self.mover.gait == gait => return Err(Misfit::Redundant),
            Gait(gait) => self.mover.gait = gait,
            _ => {}
        }
        Ok(())
    }
}

/// Adds what perks give to every attack.
pub(in crate::rules) fn with_bonuses(
    mut stats: Stats,
    perks: &[Key<Perk>],
    rules: &Ruleset,
) -> Stats {
    for effect in perks.iter().flat_map(|&key| &rules.perks[key].effects) {
        if let PerkEffect::Bonus(stat, by) = *effect
            && stat.is_of_attacks()
        {
            stats.set(stat, stats.get(stat) + by);
        }
    }
    stats
}
