//! The battles that an expedition's seed offers at each stage.

use std::sync::Arc;

use super::{
    Offer, Recruit, Reward,
    expedition::{Mission, Recipe, first_squad},
    offer::Field,
    random::{self, Purpose},
};
use crate::{
    content::Mods,
    level::Land,
    rules::{Id, StageRules},
};

/// Three, or two for the last battle, that differ in land, mission, enemy and reward.
pub(crate) fn expedition_offers(seed: u64, stage: usize, mods: &Mods) -> Vec<Offer> {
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
