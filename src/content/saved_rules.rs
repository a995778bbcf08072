//! A whole ruleset as one value, which is how a save holds it.

use serde::Deserialize;

use super::{Layers, abilities::AbilityEntry, kinds::KindEntry, perks::PerkEntry};
use crate::{
    files::{Place, Problem, field, list},
    rules::{Combat, ExpeditionRules, Ruleset, SquadRules, Status, Table, Terrain, Weapon},
};

#[derive(Deserialize)]
pub(crate) struct SavedRules {
    combat: Combat,
    terrains: Vec<Terrain>,
    weapons: Vec<Weapon>,
    #[serde(default)]
    statuses: Vec<Status>,
    #[serde(default)]
    abilities: Vec<AbilityEntry>,
    kinds: Vec<KindEntry>,
    #[serde(default)]
    tables: Vec<Table>,
    #[serde(default)]
    perks: Vec<PerkEntry>,
    squad: Option<SquadRules>,
    expedition: Option<ExpeditionRules>,
}

impl SavedRules {
    pub(crate) fn build(self) -> Result<Ruleset, Vec<Problem>> {
        let mut layers = Layers::over(Ruleset::default());
        layers.combat(&Place::of("combat"), self.combat);
        layers.terrains(&Place::of("terrains"), self.terrains);
        layers.weapons(&Place::of("weapons"), self.weapons);
        layers.statuses(&Place::of("statuses"), self.statuses);
        layers.abilities(&Place::of("abilities"), self.abilities);
        layers.kinds(&Place::of("kinds"), self.kinds);
        layers.tables(&Place::of("tables"), self.tables);
        layers.perks(&Place::of("perks"), self.perks);
        self.squad.into_iter().for_each(|it| layers.squad(&Place::of("squad"), it));
        self.expedition.into_iter().for_each(|it| layers.expedition(&Place::of("expedition"), it));
        layers.checker.finish().map(|()| layers.rules)
    }

    /// The lines of its fields.
    pub(crate) fn write(rules: &Ruleset) -> String {
        [
            field("combat", &rules.combat),
            list("terrains", rules.terrains.entries()),
            list("weapons", rules.weapons.entries()),
            list("statuses", rules.statuses.entries()),
            list(
                "abilities",
                rules.abilities.entries().iter().map(|it| AbilityEntry::of(it, rules)),
            ),
            list("kinds", rules.kinds.entries().iter().map(|it| KindEntry::of(it, rules))),
            list("tables", rules.tables.entries()),
            list("perks", rules.perks.entries().iter().map(|it| PerkEntry::of(it, rules))),
            rules.squad.iter().map(|it| field("squad", it)).collect(),
            rules.expedition.iter().map(|it| field("expedition", it)).collect(),
        ]
        .concat()
    }
}
