//! Builds a battle from a level.

use std::sync::Arc;

use super::{Level, Placement};
use crate::{
    files::{LoadError, printable},
    rules::{
        Battle, Catalogue, Dice, Faction, FactionId, Id, Key, Luck, Named, Objective, Profile,
        Scenario, UnitId, capitalised,
    },
};

impl Level {
    /// Starts a battle. One seed and one run of orders always give the same battle.
    ///
    /// # Errors
    ///
    /// The level is unfinished or has errors, such as a unit standing in a lake.
    pub fn battle(&self, seed: u64, luck: Luck) -> Result<Battle, LoadError> {
        let mut battle = self.muster(seed, luck)?;
        battle.begin();
        Ok(battle)
    }

    /// The battle before its first round.
    pub(crate) fn muster(&self, seed: u64, luck: Luck) -> Result<Battle, LoadError> {
        match self.errors() {
            errors if errors.is_empty() => Ok(self.deploy(seed, luck)),
            errors => Err(self.report(errors)),
        }
    }

    /// As [`Level::muster`], for a level that is known to have no errors.
    pub(crate) fn deploy(&self, seed: u64, luck: Luck) -> Battle {
        let script = &self.script;
        let mut dice = Dice::new(seed);
        let mut roster: Vec<_> =
            script.units.iter().map(|unit| self.profile(unit, &mut dice)).collect();
        self.name_the_nameless(&mut roster);
        let id_of = |name: &String| {
            UnitId(script.units_named(name).next().expect("the level was checked") as u16)
        };
        let scenario = Scenario {
            name: printable(&script.name),
            briefing: script.briefing.lines().map(printable).collect::<Vec<_>>().join("\n"),
            board: self.board.clone(),
            turns: script.turns,
            round_limit: script.round_limit,
            luck,
            seed,
            factions: (script.factions.iter())
                .map(|faction| Faction {
                    id: Id::new(&printable(faction.id.as_str())),
                    ..faction.clone()
                })
                .collect(),
            roster,
            objectives: (script.objectives.iter())
                .map(|objective| Objective {
                    team: objective.team,
                    goal: objective.goal.map(id_of),
                })
                .collect(),
        };
        Battle::new(Arc::new(scenario), dice)
    }

    fn profile(&self, unit: &Placement, dice: &mut Dice) -> Profile {
        let rules = &self.board.rules;
        let kinds = self.script.kinds_of(unit, rules);
        let key = kinds[dice.below(kinds.len())];
        let kind = &rules.kinds[key];
        let faction = self.script.factions.iter().position(|faction| faction.id == unit.faction);
        Profile {
            name: printable(unit.name.trim()),
            kind: key,
            faction: FactionId(faction.expect("the level was checked") as u8),
            mover: kind.mover(),
            stats: unit.stats.over(kind.stats),
            weapons: loadout(unit.weapons.as_deref(), &kind.weapons, &rules.weapons),
            abilities: loadout(unit.abilities.as_deref(), &kind.abilities, &rules.abilities),
            stance: unit.stance,
            post: unit.at,
            arrives: unit.arrives,
            drawn: unit.table.is_some(),
            tiebreak: dice.bits(),
        }
    }

    /// Calls a lone goblin "Goblin", and several "Goblin 1", "Goblin 2" and so on.
    fn name_the_nameless(&self, roster: &mut [Profile]) {
        for (key, kind) in self.board.rules.kinds.iter() {
            let mut nameless: Vec<_> =
                roster.iter_mut().filter(|it| it.kind == key && it.name.is_empty()).collect();
            // A number must not give away the kind of a reinforcement that is still a secret.
            let is_secret = |profile: &Profile| profile.drawn && profile.arrives.is_some();
            nameless.sort_by_key(|profile| is_secret(profile));
            let is_alone = nameless.iter().filter(|profile| !is_secret(profile)).count() < 2;
            let name = capitalised(kind.id.as_str());
            for (number, profile) in (1..).zip(&mut nameless) {
                profile.name =
                    if is_alone && number == 1 { name.clone() } else { format!("{name} {number}") };
            }
        }
    }
}

fn loadout<T: Named>(own: Option<&[Id]>, of_kind: &[Key<T>], among: &Catalogue<T>) -> Vec<Key<T>> {
    own.map_or_else(|| of_kind.to_vec(), |ids| ids.iter().filter_map(|id| among.find(id)).collect())
}

/// A seed for a battle that was given none, short enough to read out and type again.
pub(crate) fn fresh_seed() -> u64 {
    rand::random_range(0..1_000_000)
}
