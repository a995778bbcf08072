//! Campaigns and expeditions, with no window: a squad, its camps, and the battles that lie ahead.
//!
//! A [`Run`] is changed only by a [`Choice`] in camp, and by the end of a battle. Each battle is an
//! ordinary level with the squad put into it, so nothing below this module knows of runs.

mod choice;
mod conclusion;
mod debrief;
mod expedition;
mod expedition_offers;
mod file;
mod member;
mod offer;
mod places;
mod random;
mod reward;
mod run;
mod runs;
mod save;
mod squad;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use choice::Choice;
pub(crate) use debrief::{Debrief, Fate, Part};
pub(crate) use expedition::{Recipe, seed_of_the_day};
#[cfg(any(test, feature = "internals"))]
pub(crate) use expedition_offers::expedition_offers;
pub(crate) use file::{Campaign, CampaignDraft, CampaignSpec, MapNode};
pub(crate) use member::{Fitness, Member, MemberId};
pub(crate) use offer::Offer;
pub(crate) use reward::{Recruit, Reward};
pub(crate) use run::{Engagement, Options, Run};
pub(crate) use runs::{RunSummary, Runs};

pub(crate) use text::{Scouting, paragraphs};
