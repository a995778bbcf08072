//! Lays rules files over one another. An entry replaces an earlier one of its id.

use serde::de::DeserializeOwned;

use super::{
    Checker, Quantity, RulesFile,
    abilities::{self, AbilityEntry},
    kinds::{self, KindEntry},
    numbers,
    perks::{self, PerkEntry},
    runs, terrains,
};
use crate::{
    files::{Document, LoadError, Place, Source},
    locale::tr,
    rules::{
        CATALOGUE_LIMIT, Catalogue, Combat, ExpeditionRules, Id, Named, Ruleset, SquadRules,
        Status, Table, Terrain, Weapon,
    },
};

pub(crate) struct Layers {
    pub(super) rules: Ruleset,
    pub(super) checker: Checker,
    errors: Vec<LoadError>,
    /// The entries that the last layer added or changed.
    pub(super) changed: Vec<(RulesFile, Id)>,
}

impl Layers {
    pub(super) fn over(rules: Ruleset) -> Self {
        Self { rules, checker: Checker::default(), errors: Vec::new(), changed: Vec::new() }
    }

    /// Adds the files that `open` finds by name. A bad one does not hide the mistakes of the rest.
    pub(super) fn add(&mut self, open: impl Fn(&str) -> Option<Result<Source, LoadError>>) {
        self.changed.clear();
        for part in RulesFile::ALL {
            let Some(source) = open(&part.file()) else { continue };
            let read = source.and_then(|source| match part {
                RulesFile::Combat => self.read(source, Self::combat),
                RulesFile::Terrains => self.read(source, Self::terrains),
                RulesFile::Weapons => self.read(source, Self::weapons),
                RulesFile::Statuses => self.read(source, Self::statuses),
                RulesFile::Abilities => self.read(source, Self::abilities),
                RulesFile::Kinds => self.read(source, Self::kinds),
                RulesFile::Tables => self.read(source, Self::tables),
                RulesFile::Perks => self.read(source, Self::perks),
                RulesFile::Squad => self.read(source, Self::squad),
                RulesFile::Expedition => self.read(source, Self::expedition),
            });
            if let Err(error) = read {
                self.checker.unreadable.push(part);
                self.errors.push(error);
            }
        }
    }

    pub(super) fn finish(self) -> Result<Ruleset, LoadError> {
        LoadError::gather(self.errors).map(|()| self.rules)
    }

    /// Fails only if the file's entries could not be made out.
    fn read<T: DeserializeOwned>(
        &mut self,
        source: Source,
        add: fn(&mut Self, &Place, T),
    ) -> Result<(), LoadError> {
        let mut document = Document::parse(source, &[("", CATALOGUE_LIMIT)])?;
        add(self, &Place::default(), document.decode()?);
        self.errors.extend(document.require(std::mem::take(&mut self.checker.problems)).err());
        Ok(())
    }

    pub(super) fn combat(&mut self, place: &Place, combat: Combat) {
        numbers::combat(&mut self.checker, place, &combat);
        self.rules.combat = combat;
    }

    pub(super) fn terrains(&mut self, list: &Place, entries: Vec<Terrain>) {
        terrains::make_way(&entries, &mut self.rules.terrains);
        terrains::glyphs(&mut self.checker, list, &entries, &self.rules.terrains);
        let ids: Vec<_> = entries.iter().take(CATALOGUE_LIMIT).map(|it| it.id.clone()).collect();
        self.merge(
            RulesFile::Terrains,
            list,
            entries,
            |rules| &mut rules.terrains,
            |checker, place, entry, _| terrains::terrain(checker, place, entry),
        );
        terrains::remains(&mut self.checker, list, &ids, &self.rules.terrains);
        terrains::forget_voids(&mut self.rules.terrains);
    }

    pub(super) fn weapons(&mut self, list: &Place, weapons: Vec<Weapon>) {
        self.merge(
            RulesFile::Weapons,
            list,
            weapons,
            |rules| &mut rules.weapons,
            |checker, place, entry, _| numbers::weapon(checker, place, entry),
        );
    }

    pub(super) fn statuses(&mut self, list: &Place, statuses: Vec<Status>) {
        self.merge(
            RulesFile::Statuses,
            list,
            statuses,
            |rules| &mut rules.statuses,
            |checker, place, entry, _| numbers::status(checker, place, entry),
        );
    }

    pub(super) fn abilities(&mut self, list: &Place, entries: Vec<AbilityEntry>) {
        self.merge(
            RulesFile::Abilities,
            list,
            entries,
            |rules| &mut rules.abilities,
            abilities::ability,
        );
    }

    pub(super) fn kinds(&mut self, list: &Place, entries: Vec<KindEntry>) {
        self.merge(RulesFile::Kinds, list, entries, |rules| &mut rules.kinds, kinds::kind);
    }

    pub(super) fn tables(&mut self, list: &Place, tables: Vec<Table>) {
        self.merge(
            RulesFile::Tables,
            list,
            tables,
            |rules| &mut rules.tables,
            |checker, place, table, rules| {
                checker.table(place, &table, &rules.kinds);
                table
            },
        );
    }

    pub(super) fn perks(&mut self, list: &Place, entries: Vec<PerkEntry>) {
        self.merge(RulesFile::Perks, list, entries, |rules| &mut rules.perks, perks::perk);
    }

    pub(super) fn squad(&mut self, place: &Place, squad: SquadRules) {
        runs::squad(&mut self.checker, place, &squad);
        self.rules.squad = Some(squad);
    }

    pub(super) fn expedition(&mut self, place: &Place, expedition: ExpeditionRules) {
        runs::expedition(&mut self.checker, place, &expedition, &self.rules);
        self.rules.expedition = Some(expedition);
    }

    fn merge<Entry, T: Named + PartialEq>(
        &mut self,
        part: RulesFile,
        list: &Place,
        entries: Vec<Entry>,
        catalogue: fn(&mut Ruleset) -> &mut Catalogue<T>,
        build: fn(&mut Checker, &Place, Entry, &Ruleset) -> T,
    ) {
        let Self { rules, checker, changed, .. } = self;
        checker.range(list, Quantity::Entries, entries.len(), 0..=CATALOGUE_LIMIT);
        let entries = entries.into_iter().take(CATALOGUE_LIMIT).enumerate();
        let built: Vec<T> =
            entries.map(|(index, entry)| build(checker, &list.item(index), entry, rules)).collect();
        checker.unique_ids(list, built.iter().map(Named::id));
        let catalogue = catalogue(rules);
        for (index, entry) in built.into_iter().enumerate() {
            let place = list.item(index);
            checker.plain_text(&place.field("id"), entry.id().as_str());
            checker.display_name(&place, &entry);
            if !catalogue.entries().contains(&entry) {
                changed.push((part, entry.id().clone()));
            }
            if !catalogue.put(entry) {
                checker.error(&place, tr!("rules-too-many-entries", limit = CATALOGUE_LIMIT));
            }
        }
    }
}
