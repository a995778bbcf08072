//! The checks that rules files and levels share.

use std::{collections::BTreeSet, fmt::Display, ops::RangeInclusive};

use crate::{
    files::{PROBLEM_LIMIT, Place, Problem, printable, unknown},
    locale::tr,
    rules::{Ability, Catalogue, Id, Key, Kind, LOADOUT_LIMIT, Named, Span, Stats, Table, Weapon},
};

/// The most characters in a display name.
const NAME_LIMIT: usize = 40;

/// Gathers problems, so that one run reports them all.
#[derive(Default)]
pub(crate) struct Checker {
    pub(crate) problems: Vec<Problem>,
    /// The sorts of entry whose file could not be made out, so that no name of one can be blamed.
    pub(super) unreadable: Vec<&'static str>,
}

impl Checker {
    /// Whether further problems would never be shown, and so need not be looked for.
    pub(crate) fn is_full(&self) -> bool {
        self.problems.len() > PROBLEM_LIMIT
    }

    pub(crate) fn error(&mut self, place: &Place, message: impl Into<String>) {
        if !self.is_full() {
            self.problems.push(place.error(message));
        }
    }

    pub(crate) fn range<T: PartialOrd + Display>(
        &mut self,
        place: &Place,
        what: &str,
        value: T,
        range: RangeInclusive<T>,
    ) {
        self.problems.extend(place.check_range(what, value, &range));
    }

    /// Checks a number that is a field of the value at `place`.
    pub(crate) fn field<T: PartialOrd + Display>(
        &mut self,
        place: &Place,
        name: &'static str,
        value: T,
        range: RangeInclusive<T>,
    ) {
        self.range(&place.field(name), &format!("`{name}`"), value, range);
    }

    pub(crate) fn span(&mut self, place: &Place, what: &str, Span(least, greatest): Span) {
        self.range(&place.item(0), &format!("the least {what}"), least, 0..=99);
        self.range(&place.item(1), &format!("the greatest {what}"), greatest, 0..=99);
        if least > greatest {
            self.error(
                place,
                format!("the least {what}, {least}, is above the greatest, {greatest}"),
            );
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
            self.error(place, "control characters are not allowed here");
        }
    }

    /// Checks the `name` of the entry at `place`.
    pub(crate) fn display_name(&mut self, place: &Place, entry: &impl Named) {
        let (place, name) = (place.field("name"), entry.given_name());
        let length = name.chars().count();
        if length > NAME_LIMIT {
            self.error(&place, tr!("name-too-long", length, limit = NAME_LIMIT));
        }
        self.plain_text(&place, name);
    }

    pub(crate) fn unique_ids<'a>(&mut self, list: &Place, ids: impl Iterator<Item = &'a Id>) {
        let mut seen = BTreeSet::new();
        for (index, id) in ids.enumerate() {
            let place = list.item(index).field("id");
            if id.as_str().is_empty() {
                self.error(&place, "the id is empty");
            } else if !seen.insert(id) {
                self.error(&place, format!("the id `{id}` is used twice"));
            }
        }
    }

    pub(crate) fn find<T: Named>(
        &mut self,
        place: &Place,
        what: &str,
        id: &Id,
        among: &Catalogue<T>,
    ) -> Option<Key<T>> {
        let key = among.find(id);
        if key.is_none() && !self.is_full() && !self.unreadable.contains(&what) {
            self.error(place, unknown(what, id.as_str(), among.ids()));
        }
        key
    }

    fn loadout<T: Named>(
        &mut self,
        list: &Place,
        what: &str,
        ids: &[Id],
        among: &Catalogue<T>,
    ) -> Vec<Key<T>> {
        if ids.len() > LOADOUT_LIMIT {
            self.error(list, format!("{} are listed, and the limit is {LOADOUT_LIMIT}", ids.len()));
        }
        let mut keys = Vec::new();
        for (index, id) in ids.iter().enumerate().take(LOADOUT_LIMIT) {
            if ids[..index].contains(id) {
                self.error(&list.item(index), format!("the {what} `{id}` is listed twice"));
            }
            keys.extend(self.find(&list.item(index), what, id, among));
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
            self.error(&place.field("weapons"), "a unit needs at least one weapon");
        }
        self.loadout(&place.field("weapons"), "weapon", ids, among)
    }

    /// Checks the `abilities` of the unit or kind at `place`.
    pub(crate) fn abilities(
        &mut self,
        place: &Place,
        ids: &[Id],
        among: &Catalogue<Ability>,
    ) -> Vec<Key<Ability>> {
        self.loadout(&place.field("abilities"), "ability", ids, among)
    }

    pub(crate) fn table(&mut self, place: &Place, table: &Table, kinds: &Catalogue<Kind>) {
        let list = place.field("kinds");
        if table.kinds.is_empty() {
            self.error(&list, format!("the table `{}` is empty; list at least one kind", table.id));
        }
        for (index, id) in table.kinds.iter().enumerate() {
            if self.is_full() {
                break;
            }
            self.find(&list.item(index), "kind", id, kinds);
        }
    }
}
