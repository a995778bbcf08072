//! Works a review out on threads of its own.
//!
//! A rough survey picks the orders that seem to matter. Those are measured again with other dice,
//! since the largest of many noisy figures are mostly noise. Then the survey is refined.

use std::{
    io,
    ops::Range,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use rayon::prelude::*;

use super::{
    Review, TurningPoint,
    job::{Cancellation, PoolJob, threads_sparing},
    playout::play_out,
    review::Split,
    statistics::CLAIMED,
};
use crate::{
    ai,
    locale::tr,
    record::Timeline,
    rules::{Order, Skill, Team},
    session::{ImaginedDice, Session},
    words,
};

/// Playouts from each point before candidates are picked, and in the end.
const ROUGH: u32 = 40;
const FINE: u32 = 200;
const CANDIDATES: usize = 8;
/// Playouts for each candidate.
const THOROUGH: u32 = 300;
/// A smaller swing is no turning point, however sure.
const LEAST_SWING: f64 = 0.1;
const MOST_TURNING_POINTS: usize = 4;

/// A review in progress. Dropping it calls it off.
pub(crate) struct Reviewer {
    review: Arc<Mutex<Review>>,
    job: PoolJob,
}

/// The work behind a review.
pub(super) struct ReviewJob<'a> {
    pub(super) timeline: &'a Timeline,
    pub(super) review: &'a Mutex<Review>,
    pub(super) cancellation: &'a Cancellation,
}

fn locked(review: &Mutex<Review>) -> MutexGuard<'_, Review> {
    review.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Reviewer {
    /// `spare_cores` are left to others, though it always takes one.
    pub(crate) fn start(timeline: Arc<Timeline>, spare_cores: usize) -> io::Result<Self> {
        let review = Arc::new(Mutex::new(Review::of(timeline.record())));
        let shared = review.clone();
        let job = PoolJob::spawn(threads_sparing(spare_cores), move |cancellation| {
            let job = ReviewJob { timeline: &timeline, review: &shared, cancellation };
            job.survey(0..ROUGH);
            job.find_turning_points();
            job.survey(ROUGH..FINE);
        })?;
        Ok(Self { review, job })
    }

    /// As far as it has got.
    pub(crate) fn review(&self) -> Review {
        locked(&self.review).clone()
    }

    pub(crate) fn is_done(&self) -> bool {
        self.job.is_done()
    }

    pub(crate) fn finish(mut self) -> Review {
        self.job.wait();
        self.review()
    }
}

impl ReviewJob<'_> {
    fn winner_from(&self, point: usize, sample: u32) -> Option<Option<Team>> {
        let session = Session::imagined(self.timeline.battle_at(point), ImaginedDice(sample));
        Some(play_out(session, ImaginedDice(sample), self.cancellation)?.winner())
    }

    /// The winner after the order at a point has been given again, with other dice. `after` is the
    /// winner with the dice as they fell.
    fn winner_if_rerolled(
        &self,
        point: usize,
        sample: u32,
        after: Option<Team>,
    ) -> Option<Option<Team>> {
        let record = self.timeline.record();
        if record.is_rolled(point) {
            let mut session =
                Session::imagined(self.timeline.battle_at(point), ImaginedDice(sample));
            // An order in an old save may be one that the rules no longer allow.
            if session.order(record.order_at(point)).is_ok() {
                return Some(play_out(session, ImaginedDice(sample), self.cancellation)?.winner());
            }
        }
        Some(after)
    }

    pub(super) fn survey(&self, samples: Range<u32>) {
        let end = self.timeline.record().end();
        samples.into_par_iter().try_for_each(|sample| {
            let winners: Vec<_> =
                (0..=end).map(|point| self.winner_from(point, sample)).collect::<Option<_>>()?;
            let rerolled: Vec<_> = (0..end)
                .map(|point| self.winner_if_rerolled(point, sample, winners[point + 1]))
                .collect::<Option<_>>()?;
            let Review { teams, samples, wins, splits, .. } = &mut *locked(self.review);
            *samples += 1;
            for (wins, &winner) in wins.iter_mut().zip(&winners) {
                wins.iter_mut()
                    .zip(&*teams)
                    .for_each(|(wins, &team)| *wins += u64::from(winner == Some(team)));
            }
            for (point, split) in splits.iter_mut().enumerate() {
                split.add(
                    [winners[point], rerolled[point], winners[point + 1]]
                        .map(|winner| winner == Some(teams[0])),
                );
            }
            Some(())
        });
    }

    pub(super) fn find_turning_points(&self) {
        let rough = locked(self.review).clone();
        let size = |point: usize| {
            rough.swing(point).parts().map(|part| part.value.abs()).fold(0.0, f64::max)
        };
        let mut candidates: Vec<_> =
            (0..rough.splits.len()).filter(|&point| size(point) >= LEAST_SWING / 2.0).collect();
        candidates.sort_by(|&a, &b| size(b).total_cmp(&size(a)));
        let mut found: Vec<_> = candidates
            .into_iter()
            .take(CANDIDATES)
            .filter_map(|point| self.measure(point, &rough))
            .collect();
        found.sort_by(|a, b| b.0.total_cmp(&a.0));
        let mut found: Vec<_> =
            found.into_iter().take(MOST_TURNING_POINTS).map(|(_, it)| it).collect();
        found.sort_by_key(|it| it.point);
        locked(self.review).turning_points = Some(found);
    }

    /// The order at a point with the size of its swing, if that is beyond doubt.
    fn measure(&self, point: usize, rough: &Review) -> Option<(f64, TurningPoint)> {
        let split = Mutex::new(Split::new(rough.splits[point].is_rolled));
        (FINE..FINE + THOROUGH).into_par_iter().try_for_each(|sample| {
            let (before, after) =
                (self.winner_from(point, sample)?, self.winner_from(point + 1, sample)?);
            let winners = [before, self.winner_if_rerolled(point, sample, after)?, after];
            split.lock().ok()?.add(winners.map(|winner| winner == Some(rough.teams[0])));
            Some(())
        });
        let swing = split.into_inner().ok()?.swing(CLAIMED);
        let sure = swing.parts().filter(|part| part.excludes_zero());
        let size = Some(sure.map(|part| part.value.abs()).fold(0.0, f64::max))
            .filter(|&size| size >= LEAST_SWING)?;
        let battle = self.timeline.battle_at(point);
        let given = self.timeline.record().order_at(point);
        let plan = ai::plan(&battle.view(battle.faction(battle.active()?).team), Skill::Hard);
        let is_same = match (&plan[..], given) {
            ([Order::Move(planned)], Order::MoveVia(_, to)) => planned == to,
            _ => plan == std::slice::from_ref(given),
        };
        let hard = if is_same { tr!("review-same-order") } else { words::plan(&battle, &plan) };
        let order = words::deed(&battle, given);
        Some((size, TurningPoint { point, round: battle.round(), order, swing, hard }))
    }
}
