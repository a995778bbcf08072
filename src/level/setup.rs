//! Builds a battle from a level.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Level, Placement, resolve::Resolver};
use crate::{
    files::{LoadError, printable},
    locale::tr,
    rules::{
        Battle, Dice, Faction, FactionId, Id, Key, Kind, Loadout, Luck, Profile, Roster, Scenario,
        UnitId,
    },
    words,
};

/// What the seed decided about one unit. A save stores these, and does not draw them again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Draw {
    pub(crate) kind: Id,
    pub(crate) name: String,
    pub(crate) tiebreak: u64,
}

impl Draw {
    /// Those that a battle was set up with, in the order of the level's units.
    pub(crate) fn all(battle: &Battle) -> Vec<Self> {
        let draw = |profile: &Profile| Self {
            kind: battle.rules().kinds[profile.kind].id.clone(),
            name: profile.name.clone(),
            tiebreak: profile.tiebreak,
        };
        battle.roster().map(|unit| draw(battle.drawn_profile(unit))).collect()
    }
}

impl Level {
    /// Starts a battle. One seed and one run of orders always give the same battle.
    ///
    /// # Errors
    ///
    /// The level is unfinished or has errors, such as a unit standing in a lake.
    pub fn battle(&self, seed: u64, luck: Luck) -> Result<Battle, LoadError> {
        let mut battle = self.set_up(seed, luck)?;
        battle.begin();
        Ok(battle)
    }

    /// The battle before its first round.
    pub(crate) fn set_up(&self, seed: u64, luck: Luck) -> Result<Battle, LoadError> {
        match self.errors() {
            errors if errors.is_empty() => Ok(self.set_up_unchecked(seed, luck)),
            errors => Err(self.report(errors)),
        }
    }

    /// As [`Level::set_up`], for a level that is known to have no errors.
    pub(crate) fn set_up_unchecked(&self, seed: u64, luck: Luck) -> Battle {
        let mut dice = Dice::new(seed);
        let draws = self.draw(&mut dice);
        self.assemble(&draws, dice, luck)
    }

    fn draw(&self, dice: &mut Dice) -> Vec<Draw> {
        let rules = &self.board.rules;
        let draw = |unit: &Placement| {
            let kinds = self.spec.kind_ids(unit, rules);
            let kind = kinds[dice.below(kinds.len())].clone();
            Draw { kind, name: unit.name.trim().into(), tiebreak: dice.bits() }
        };
        let mut draws: Vec<_> = self.spec.units.iter().map(draw).collect();
        match self.spec.fog {
            true => self.number_the_nameless(&mut draws),
            false => self.name_the_nameless(&mut draws),
        }
        draws
    }

    /// The battle before its first round, from one draw for each unit of a kind that it may have.
    pub(crate) fn assemble(&self, draws: &[Draw], dice: Dice, luck: Luck) -> Battle {
        let spec = &self.spec;
        let resolver = Resolver::new(self);
        let scenario = Scenario {
            name: printable(&spec.name),
            briefing: spec.briefing.lines().map(printable).collect::<Vec<_>>().join("\n"),

            turns: spec.turns,
            fog: spec.fog,
            round_limit: spec.round_limit,
            luck,
            factions: (spec.factions.iter())
                .map(|faction| Faction {
                    id: Id::new(&printable(faction.id.as_str())),
                    ..faction.clone()
                })
                .collect(),
            objectives: spec.objectives.iter().map(|it| resolver.objective(it)).collect(),
            has_triggers: !spec.triggers.is_empty(),
        };
        let triggers = spec.triggers.iter().map(|it| resolver.trigger(it)).collect();
        Battle::new(scenario, triggers, self.board.clone(), self.roster(draws), dice)
    }

    fn roster(&self, draws: &[Draw]) -> Roster {
        let (mut known, mut secrets) = (Vec::new(), BTreeMap::new());
        for (id, (unit, draw)) in (0..).map(UnitId).zip(self.spec.units.iter().zip(draws)) {
            let kind = self.board.rules.kinds.find(&draw.kind).expect("the draw was checked");
            let profile = self.profile(unit, kind, &draw.name, draw.tiebreak);
            if unit.is_secret() {
                secrets.insert(id, profile);
                known.push(self.stand_in(unit));
            } else {
                known.push(profile);
            }
        }
        Roster::new(known, secrets)
    }

    /// What anyone could guess of a reinforcement: that it is of its table's first kind.
    fn stand_in(&self, unit: &Placement) -> Profile {
        let rules = &self.board.rules;
        let first = &self.spec.kind_ids(unit, rules)[0];
        let kind = rules.kinds.find(first).expect("the level was checked");
        let name = match unit.name.trim() {
            "" => tr!("unit-unknown-reinforcement"),
            name => name.into(),
        };
        Profile { is_stand_in: true, ..self.profile(unit, kind, &name, 0) }
    }

    fn profile(&self, unit: &Placement, key: Key<Kind>, name: &str, tiebreak: u64) -> Profile {
        let rules = &self.board.rules;
        let (Loadout { mover, stats, weapons, abilities, perks }, _) =
            unit.loadout(&rules.kinds[key], rules);
        let faction = self.spec.factions.iter().position(|faction| faction.id == unit.faction);
        Profile {
            name: printable(name),
            kind: key,
            faction: FactionId(faction.expect("the level was checked") as u8),
            mover,
            stats,
            weapons,
            abilities,
            perks,
            stance: unit.stance,
            post: unit.at,
            arrives: unit.arrives,
            is_dormant: unit.dormant,
            is_stand_in: false,
            tiebreak,
        }
    }

    /// Under fog a number is the unit's place in the level, since a count of its namesakes would
    /// tell of those that are hidden.
    fn number_the_nameless(&self, draws: &mut [Draw]) {
        let kinds = &self.board.rules.kinds;
        for (number, draw) in (1..).zip(draws).filter(|(_, draw)| draw.name.is_empty()) {
            if let Some(kind) = kinds.find(&draw.kind) {
                draw.name = words::numbered(&namesake(&kinds[kind]), number);
            }
        }
    }

    /// Calls a lone goblin "Goblin", and several "Goblin 1", "Goblin 2" and so on.
    fn name_the_nameless(&self, draws: &mut [Draw]) {
        let kinds = &self.board.rules.kinds;
        // Two kinds may share a display name, and their units must still be told apart.
        let mut namesakes = BTreeMap::<_, Vec<_>>::new();
        for (unit, draw) in self.spec.units.iter().zip(draws) {
            if let Some(kind) = kinds.find(&draw.kind).filter(|_| draw.name.is_empty()) {
                namesakes.entry(namesake(&kinds[kind])).or_default().push((unit, draw));
            }
        }
        for (name, mut nameless) in namesakes {
            // A number must not give away a dormant unit, or a kind that is still a secret.
            let is_secret = |unit: &Placement| unit.dormant || unit.is_secret();
            nameless.sort_by_key(|(unit, _)| is_secret(unit));
            let is_alone = nameless.iter().filter(|(unit, _)| !is_secret(unit)).count() < 2;
            for (number, (_, draw)) in (1..).zip(nameless) {
                draw.name = match is_alone && number == 1 {
                    true => name.clone(),
                    false => words::numbered(&name, number),
                };
            }
        }
    }
}

/// Saves hold it, so it is the same in every language.
fn namesake(kind: &Kind) -> String {
    words::capitalised(&words::original_name(kind))
}

/// A seed for a battle that was given none, short enough to read out and type again.
pub(crate) fn fresh_seed() -> u64 {
    rand::random_range(0..1_000_000)
}
