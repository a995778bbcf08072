//! The checks that rules files and levels share.

use std::{collections::BTreeSet, fmt::Display, ops::RangeInclusive};

use super::{Quantity, RulesFile, quantity::Amount, rules_file::RulesEntry};
use crate::{
    files::{PROBLEM_LIMIT, Place, Problem, printable, unknown},
    locale::{Argument, tr},
    rules::{Ability, Catalogue, Id, Key, Kind, LOADOUT_LIMIT, Named, Span, Stats, Table, Weapon},
};

/// The most characters in a display name.
const NAME_LIMIT: usize = 40;

/// Gathers problems, so that one run reports them all.
#[derive(Default)]
pub(crate) struct Checker {
    pub(crate) problems: Vec<Problem>,
    /// The files that could not be made out, so that no name of an entry of theirs can be blamed.
    pub(super) unreadable: Vec<RulesFile>,
}

impl Checker {
    /// Whether further problems would never be shown, and so need not be looked for.
    pub(crate) fn is_full(&self) -> bool {
        self.problems.len() > PROBLEM_LIMIT
    }

    /// Fails with the problems so far, if there are any.
    pub(crate) fn finish(&mut self) -> Result<(), Vec<Problem>> {
        if self.problems.is_empty() { Ok(()) } else { Err(std::mem::take(&mut self.problems)) }
    }

    pub(crate) fn error(&mut self, place: &Place, message: impl Into<String>) {
        if !self.is_full() {
            self.problems.push(place.error(message));
        }
    }

    pub(crate) fn range<T: PartialOrd + Argument>(
        &mut self,
        place: &Place,
        quantity: Quantity,
        value: T,
        range: RangeInclusive<T>,
    ) {
        if !range.contains(&value) {
            self.error(place, quantity.out_of_range(value, &range));
        }
    }

    /// Checks a number that is a field of the value at `place`.
    pub(crate) fn field<T: PartialOrd + Display>(
        &mut self,
        place: &Place,
        name: &'static str,
        value: T,
        range: RangeInclusive<T>,
    ) {
        self.problems.extend(place.field(name).check_range(&format!("`{name}`"), value, &range));
    }

    pub(super) fn span(&mut self, place: &Place, amount: Amount, Span(least, greatest): Span) {
        self.range(&place.item(0), Quantity::Least(amount), least, 0..=99);
        self.range(&place.item(1), Quantity::Greatest(amount), greatest, 0..=99);
        if least > greatest {
            self.error(place, amount.reversed(least, greatest));
        }
    }

    pub(crate) fn stats(&mut self, place: &Place, values: [Option<i16>; 7]) {
        for ((name, range), value) in Stats::LIMITS.into_iter().zip(values) {
            if let Some(value) = value {
                self.field(place, name, value, range);
            }
        }
    }

    /// The ids of the rules are printed as they are, so they must not be able to steer a terminal.
    pub(super) fn plain_text(&mut self, place: &Place, text: &str) {
        if printable(text) != text {
            self.error(place, tr!("rules-control-characters"));
        }
    }

    /// Checks the `name` of the entry at `place`.
    pub(crate) fn display_name(&mut self, place: &Place, entry: &impl Named) {
        self.name(&place.field("name"), entry.given_name());
    }

    fn name(&mut self, place: &Place, name: &str) {
        let length = name.chars().count();
        if length > NAME_LIMIT {
            self.error(place, tr!("name-too-long", length, limit = NAME_LIMIT));
        }
        self.plain_text(place, name);
    }

    pub(crate) fn required_name(&mut self, place: &Place, name: &str) {
        if name.trim().is_empty() {
            self.error(place, tr!("rules-empty-name"));
        }
        self.name(place, name);
    }

    /// Checks the length of a list that is a field of the value at `place`.
    pub(crate) fn length(
        &mut self,
        place: &Place,
        name: &'static str,
        length: usize,
        range: RangeInclusive<usize>,
    ) {
        if !range.contains(&length) {
            self.error(
                &place.field(name),
                tr!("rules-list-length", name, length, least = range.start(), most = range.end()),
            );
        }
    }

    pub(crate) fn unique_ids<'a>(&mut self, list: &Place, ids: impl Iterator<Item = &'a Id>) {
        let mut seen = BTreeSet::new();
        for (index, id) in ids.enumerate() {
            let place = list.item(index).field("id");
            if id.as_str().is_empty() {
                self.error(&place, tr!("rules-empty-id"));
            } else if !seen.insert(id) {
                self.error(&place, tr!("rules-repeated-id", id = id.as_str()));
            }
        }
    }

    pub(crate) fn find<T: RulesEntry>(
        &mut self,
        place: &Place,
        id: &Id,
        among: &Catalogue<T>,
    ) -> Option<Key<T>> {
        let key = among.find(id);
        if key.is_none() && !self.is_full() && !self.unreadable.contains(&T::FILE) {
            self.error(place, unknown(T::FILE.selector(), id.as_str(), among.ids()));
        }
        key
    }

    pub(crate) fn find_all<T: RulesEntry>(
        &mut self,
        list: &Place,
        ids: &[Id],
        among: &Catalogue<T>,
    ) {
        for (index, id) in ids.iter().enumerate() {
            if self.is_full() {
                break;
            }
            self.find(&list.item(index), id, among);
        }
    }

    fn loadout<T: RulesEntry>(
        &mut self,
        list: &Place,
        ids: &[Id],
        among: &Catalogue<T>,
    ) -> Vec<Key<T>> {
        if ids.len() > LOADOUT_LIMIT {
            self.error(list, tr!("rules-long-loadout", count = ids.len(), limit = LOADOUT_LIMIT));
        }
        let mut keys = Vec::new();
        for (index, id) in ids.iter().enumerate().take(LOADOUT_LIMIT) {
            if ids[..index].contains(id) {
                self.error(
                    &list.item(index),
                    tr!("rules-listed-twice", sort = T::FILE.selector(), id = id.as_str()),
                );
            }
            keys.extend(self.find(&list.item(index), id, among));
        }
        keys
    }

    /// Checks the `weapons` of the unit or kind at `place`.
    pub(crate) fn weapons(
        &mut self,
        place: &Place,
        ids: &[Id],
        among: &Catalogue<Weapon>,
    ) -> Vec<Key<Weapon>> {
        if ids.is_empty() {
            self.error(&place.field("weapons"), tr!("rules-no-weapon"));
        }
        self.loadout(&place.field("weapons"), ids, among)
    }

    /// Checks the `abilities` of the unit or kind at `place`.
    pub(crate) fn abilities(
        &mut self,
        place: &Place,
        ids: &[Id],
        among: &Catalogue<Ability>,
    ) -> Vec<Key<Ability>> {
        self.loadout(&place.field("abilities"), ids, among)
    }

    pub(crate) fn table(&mut self, place: &Place, table: &Table, kinds: &Catalogue<Kind>) {
        let list = place.field("kinds");
        if table.kinds.is_empty() {
            self.error(&list, tr!("rules-empty-table", id = table.id.as_str()));
        }
        self.find_all(&list, &table.kinds, kinds);
    }
}
