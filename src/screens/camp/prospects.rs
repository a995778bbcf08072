//! What is known of each offer, worked out in the background and again whenever the squad changes.

use bevy::prelude::*;

use super::is_on;
use crate::{
    analysis::{OfferOdds, Rating},
    campaign::Scouting,
    frame::{Busy, Frame},
    level::Level,
    navigation::{Overlay, Screen},
    preferences::CurrentRun,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Prospects>()
        .add_systems(Update, survey.run_if(is_on()).in_set(Frame::Stage))
        .add_systems(OnExit(Screen::Camp), forget)
        // The language may have changed.
        .add_systems(OnExit(Overlay::Settings), forget);
}

fn forget(mut prospects: ResMut<Prospects>) {
    *prospects = default();
}

#[derive(Resource, Default)]
pub(super) struct Prospects {
    odds: Option<OfferOdds>,
    /// One for each offer, once its board has been made.
    found: Vec<Option<Result<(Level, Scouting), String>>>,
}

impl Prospects {
    pub(super) fn of(&self, offer: usize) -> Option<&Result<(Level, Scouting), String>> {
        self.found.get(offer)?.as_ref()
    }

    /// `None` while it is being worked out.
    pub(super) fn rating(&self, offer: usize) -> Option<Rating> {
        self.odds.as_ref()?.of(offer)?.as_ref().ok().copied()
    }
}

pub(super) fn survey(
    run: Res<CurrentRun>,
    mut prospects: ResMut<Prospects>,
    mut busy: MessageWriter<Busy>,
) {
    if run.battle().is_some() {
        return;
    } else if run.is_changed() || prospects.found.len() != run.offers().len() {
        let odds = OfferOdds::start(&run).inspect_err(|error| warn!("{error}")).ok();
        *prospects = Prospects { odds, found: vec![None; run.offers().len()] };
    }
    for (index, offer) in run.offers().iter().enumerate() {
        // With no thread to make the board on, it is made here.
        if prospects.found[index].is_none() && (offer.is_ready() || prospects.odds.is_none()) {
            prospects.found[index] =
                Some(run.prospect(offer).and_then(|level| Ok((level, run.scout(offer)?))));
        }
    }
    if prospects.odds.as_ref().is_some_and(|odds| !odds.is_done()) {
        busy.write(Busy);
    }
}
