//! A campaign as its author writes it: levels linked into a path, with rewards and a first squad.

mod check;
mod draft;
mod read;
mod spec;
mod write;

use std::sync::Arc;

pub(super) use check::{BATTLE_LIMIT, check_reward};
pub(crate) use draft::CampaignDraft;
pub(crate) use spec::{CampaignSpec, Chapter, MapNode};

use super::{Offer, Reward, offer::Field, places::Places};
use crate::{
    content::{Mods, Texts},
    files::{Document, printable},
    level::Level,
    locale::Translation,
    rules::Id,
    words,
};

/// One that has passed every check.
#[derive(Clone, Debug)]
pub(crate) struct Campaign {
    pub(crate) spec: CampaignSpec,
    /// One for each of its battles, all under the same rules.
    pub(crate) levels: Vec<Level>,
    pub(crate) mods: Mods,
    /// The text that it was read from.
    pub(crate) document: Option<Arc<Document>>,
}

impl Campaign {
    pub(crate) fn name(&self) -> String {
        words::authored(&self.spec.name)
    }

    /// Those of its levels, and then its own.
    pub(crate) fn translations(&self) -> impl Iterator<Item = Arc<Translation>> {
        let levels = self.levels.iter().flat_map(|level| level.spec.own_translations());
        levels.chain(self.spec.translations.iter().map(Texts::translation))
    }

    /// With `None`, the first battle.
    pub(super) fn offers_after(&self, last: Option<&Id>) -> Vec<Offer> {
        let offer = |index: usize| {
            let (chapter, level) = (&self.spec.battles[index], &self.levels[index]);
            Offer {
                id: chapter.id.clone(),
                name: printable(level.name()),
                blurb: printable(&chapter.blurb),
                places: chapter.places_in(Places::of(level).as_ref()),
                rewards: chapter.rewards.clone(),
                side_rewards: chapter.side_rewards.clone(),
                field: Field::Written(level.clone().into()),
            }
        };
        self.spec.after(last).iter().filter_map(|id| self.spec.find(id)).map(offer).collect()
    }

    /// Whether any unit or recruit of the story has a name.
    pub(super) fn has_name(&self, name: &str) -> bool {
        let rewards = self.spec.battles.iter().flat_map(Chapter::all_rewards);
        let mut cast = rewards.filter_map(Reward::recruit).chain(self.spec.squad.iter().cloned());
        cast.any(|recruit| Id::new(&recruit.name) == Id::new(name))
            || self.levels.iter().any(|level| level.spec.units_named(name).next().is_some())
    }
}
