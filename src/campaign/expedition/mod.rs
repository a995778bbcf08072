//! Expeditions: the squad and the offers that a seed gives.

mod battlefield;
mod recipe;
mod vetting;

use std::sync::Arc;

use recipe::Mission;
pub(crate) use recipe::Recipe;

use super::{
    Offer, Recruit, Reward,
    offer::Field,
    random::{self, Purpose},
};
use crate::{
    content::Mods,
    level::Land,
    rules::{Id, Ruleset, StageRules},
};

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

/// Three, or two for the last battle, that differ in land, mission, enemy and reward.
pub(crate) fn offers(seed: u64, stage: usize, mods: &Mods) -> Vec<Offer> {
    let (rules, dice) =
        (mods.rules.expedition(), &mut random::dice(seed, Purpose::Offers, [stage, 0]));
    let Some(&StageRules { places, .. }) = rules.stages.get(stage) else { return Vec::new() };
    let is_last = stage + 1 == rules.stages.len();
    let (lands, missions) =
        (random::shuffled(dice, Land::ALL), random::shuffled(dice, Mission::ORDINARY));
    let bands = random::shuffled(dice, 0..rules.bands.len());
    let items = mods.rules.perks.entries().iter().filter(|perk| perk.slot.is_some());
    let founders = first_squad(seed, &mods.rules);
    let items = items.filter(|item| founders.iter().any(|it| item.is_for(&it.kind)));
    let mut items = random::shuffled(dice, items.map(|item| Reward::Item(item.id.clone())));
    let kinds = rules.squad.concat();
    let recruit = Recruit::of_kind(kinds[dice.below(kinds.len())].clone()).into();
    let others =
        [recruit, Reward::Experience(2)].into_iter().chain((stage > 1).then_some(Reward::Rest));
    let others = random::shuffled(dice, others).into_iter().take(2);
    let mut rewards = random::shuffled(dice, items.pop().into_iter().chain(others));
    let perils = random::shuffled(dice, <[u16; 3]>::from(rules.perils));
    let offer = |index: usize| {
        let mission = if is_last { Mission::Boss } else { missions[index] };
        let (land, band) = (lands[index], bands[index % bands.len()]);
        let peril = if is_last { 100 } else { perils[index] };
        let recipe = Recipe { land, mission, band, stage, peril, seed: dice.bits() };
        // The hardest way pays twice, and the easiest only for its side goal.
        let count = perils.iter().filter(|&&other| other < peril && !is_last).count();
        let mut prizes = rewards.pop().into_iter().chain(std::iter::from_fn(|| items.pop()));
        let (rewards, side_reward) = (prizes.by_ref().take(count).collect(), prizes.next());
        Offer {
            id: Id::new(&(index + 1).to_string()),
            name: recipe.name(),
            blurb: recipe.blurb(&mods.rules),
            places: places.into(),
            rewards,
            side_rewards: Vec::from_iter(side_reward.filter(|_| !is_last)),
            field: Field::Generated(recipe, mods.clone(), Arc::default()),
        }
    };
    (0..if is_last { 2 } else { 3 }).map(offer).collect()
}
