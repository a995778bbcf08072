//! How often the computer wins each of a camp's offers with the squad as it stands.

use std::{
    io,
    sync::{Arc, OnceLock},
};

use rayon::prelude::*;

use super::{
    job::{Cancellation, PoolJob, threads_sparing},
    simulation::play_out,
    statistics::{Estimate, SHOWN},
};
use crate::{
    campaign::{Offer, Run},
    locale::tr,
    rules::Skill,
    session::first_person,
    words,
};

const BATTLES: u64 = 100;
/// Above any that a run gives a real battle, so that no rating has seen its dice.
const FIRST_SEED: u64 = 1 << 32;

/// Ratings that are being worked out. Dropping it calls that off.
pub(crate) struct OfferOdds {
    ratings: Arc<[OnceLock<Result<Rating, String>>]>,
    job: PoolJob,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rating {
    pub(crate) won: u64,
    pub(crate) played: u64,
    /// A `hard` opponent is too slow to rate against, so it was played at `normal`.
    is_flattering: bool,
}

impl OfferOdds {
    pub(crate) fn start(run: &Run) -> io::Result<Self> {
        let ratings: Arc<[_]> = run.offers().iter().map(|_| OnceLock::new()).collect();
        let (run, shared) = (run.clone(), ratings.clone());
        let job = PoolJob::spawn(threads_sparing(0), move |cancellation| {
            // The boards come first, since a camp shows them.
            run.offers().par_iter().for_each(|offer| _ = offer.level());
            for (offer, rating) in run.offers().iter().zip(&*shared) {
                let Some(found) = rate(&run, offer, cancellation).transpose() else { return };
                rating.get_or_init(|| found);
            }
        })?;
        Ok(Self { ratings, job })
    }

    /// `None` while it is being worked out.
    pub(crate) fn of(&self, offer: usize) -> Option<&Result<Rating, String>> {
        self.ratings.get(offer)?.get()
    }

    pub(crate) fn is_done(&self) -> bool {
        self.job.is_done()
    }

    pub(crate) fn finish(mut self) -> Vec<Result<Rating, String>> {
        self.job.wait();
        self.ratings.iter().filter_map(OnceLock::get).cloned().collect()
    }
}

/// `None` if it was called off.
fn rate(run: &Run, offer: &Offer, cancellation: &Cancellation) -> Result<Option<Rating>, String> {
    let mut level = run.prospect(offer)?;
    let team = first_person(&level.spec.factions).map(|faction| faction.team);
    let mut is_flattering = false;
    for faction in &mut level.spec.factions {
        is_flattering |= faction.skill == Skill::Hard && Some(faction.team) != team;
        if faction.skill == Skill::Hard || Some(faction.team) == team {
            faction.skill = Skill::Normal;
        }
    }
    let wins = (0..BATTLES).into_par_iter().map(|index| {
        let session =
            play_out(level.set_up_unchecked(FIRST_SEED + index, run.options.luck), cancellation)?;
        Some(u64::from(session.outcome()?.winner() == team))
    });
    Ok(wins.sum::<Option<u64>>().map(|won| Rating { won, played: BATTLES, is_flattering }))
}

impl Rating {
    pub(crate) fn chance(self) -> f64 {
        self.won as f64 / self.played as f64
    }

    /// What the figure means, and how far to trust it.
    pub(crate) fn explanation(self) -> Vec<String> {
        let Estimate { low, high, .. } = Estimate::rate(self.won, self.played, SHOWN);
        let [low, high] = [low, high].map(words::percent);
        let method = tr!("odds-method", won = self.won, played = self.played, low, high);
        [method].into_iter().chain(self.caveat()).collect()
    }

    pub(crate) fn caveat(self) -> Option<String> {
        self.is_flattering.then(|| tr!("odds-against-normal"))
    }
}
