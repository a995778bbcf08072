//! The mods that a level needs: finding those that it names, and naming those that it uses.

use std::collections::BTreeSet;

use super::Level;
use crate::{
    content::{Mods, RulesFile},
    files::{Document, LoadError, Place},
    locale::tr,
    rules::{Id, TriggerAction},
};

/// Puts the mods that a level names in force.
pub(crate) fn bring_in(named: &[Id], mods: Mods, document: &Document) -> Result<Mods, LoadError> {
    let (mut present, mut missing) = (Vec::new(), Vec::new());
    for (index, id) in named.iter().enumerate() {
        match mods.find(id) {
            Some(found) => present.push(found?),
            None => missing
                .push(Place::of("mods").item(index).error(tr!("mod-needed", id = id.as_str()))),
        }
    }
    // Without its mods, every name and glyph that they bring would be reported as well.
    if missing.is_empty() { mods.over(present) } else { Err(document.report(missing)) }
}

impl Level {
    /// The mods that its file names, and any other that defines something that it uses.
    pub(crate) fn needed_mods(&self) -> Vec<Id> {
        let used = if self.mods.on().is_empty() { BTreeSet::new() } else { self.entries_used() };
        let origins: Vec<_> = used
            .into_iter()
            .filter_map(|(part, id)| self.mods.origin(part, id))
            .map(|it| &it.id)
            .collect();
        let in_force = self.mods.on().iter().map(|it| &it.id);
        let mut needed: Vec<_> = in_force
            .filter(|id| origins.contains(id) || self.named_mods.contains(id))
            .cloned()
            .collect();
        for id in &self.named_mods {
            if !needed.contains(id) {
                needed.push(id.clone());
            }
        }
        needed
    }

    /// The same level, naming every mod in force, so that it plays and looks the same elsewhere.
    pub(crate) fn naming_all_mods(&self) -> Self {
        let named_mods =
            self.mods.on().iter().map(|it| &it.id).chain(&self.named_mods).cloned().collect();
        Self { named_mods, ..self.clone() }
    }

    fn entries_used(&self) -> BTreeSet<(RulesFile, &Id)> {
        let (board, spec, rules) = (&self.board, &self.spec, &self.board.rules);
        let mut used: BTreeSet<_> =
            board.positions().map(|at| (RulesFile::Terrains, &board.terrain(at).id)).collect();
        used.extend(
            spec.tables.iter().flat_map(|table| &table.kinds).map(|id| (RulesFile::Kinds, id)),
        );
        used.extend(spec.actions().filter_map(|action| match action {
            TriggerAction::Ground { to, .. } => Some((RulesFile::Terrains, to)),
            TriggerAction::Grant { ability, .. } | TriggerAction::Revoke { ability, .. } => {
                Some((RulesFile::Abilities, ability))
            }
            _ => None,
        }));
        for (unit, kinds) in spec.units.iter().zip(spec.kinds_of_all(rules)) {
            used.extend(unit.table.iter().map(|id| (RulesFile::Tables, id)));
            used.extend(unit.perks.iter().map(|id| (RulesFile::Perks, id)));
            used.extend(unit.weapons.iter().flatten().map(|id| (RulesFile::Weapons, id)));
            let mut abilities: Vec<_> =
                unit.abilities.iter().flatten().filter_map(|id| rules.abilities.find(id)).collect();
            for kind in kinds.iter().map(|&key| &rules.kinds[key]) {
                used.insert((RulesFile::Kinds, &kind.id));
                used.extend(
                    kind.weapons.iter().map(|&key| (RulesFile::Weapons, &rules.weapons[key].id)),
                );
                abilities.extend(&kind.abilities);
            }
            for ability in abilities.into_iter().map(|key| &rules.abilities[key]) {
                used.insert((RulesFile::Abilities, &ability.id));
                used.extend(
                    ability
                        .statuses
                        .iter()
                        .map(|it| (RulesFile::Statuses, &rules.statuses[it.0].id)),
                );
            }
        }
        used
    }
}
