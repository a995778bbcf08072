//! Expeditions: the squad and the battles that a seed gives.

mod battlefield;
mod recipe;
mod vetting;

pub(super) use recipe::Mission;
pub(crate) use recipe::Recipe;

use super::{
    Recruit,
    random::{self, Purpose},
};
use crate::rules::{Id, Ruleset};

/// The date in UTC as a number, so that everyone has the same.
pub(crate) fn seed_of_the_day() -> u64 {
    let today = jiff::Timestamp::now().to_zoned(jiff::tz::TimeZone::UTC).date();
    today.year() as u64 * 10_000 + today.month() as u64 * 100 + today.day() as u64
}

pub(super) fn first_squad(seed: u64, rules: &Ruleset) -> Vec<Recruit> {
    let mut dice = random::dice(seed, Purpose::Recruit, [0, 2]);
    let draw = |kinds: &Vec<Id>| Recruit::of_kind(kinds[dice.below(kinds.len())].clone());
    rules.expedition().squad.iter().map(draw).collect()
}

/// Whether a generated battle may have a unit of this name.
pub(super) fn has_name(name: &str, rules: &Ruleset) -> bool {
    let bosses = rules.expedition().bands.iter().map(|band| band.boss.name.clone());
    bosses
        .chain((0..battlefield::NAME_SETS).flat_map(battlefield::names))
        .any(|it| Id::new(&it) == Id::new(name))
}
