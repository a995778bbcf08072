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
    playout::Playouts,
    review::Split,
    statistics::CLAIMED,
};
use crate::{
    ai,
    locale::tr,
    record::Timeline,
    rules::{Order, Skill},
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
    pub(super) fn survey(&self, samples: Range<u32>) {
        let end = self.timeline.record().end();
        samples.into_par_iter().try_for_each(|sample| {
            let mut playouts = Playouts::new(self.timeline, sample, self.cancellation);
            let rounds: Vec<_> =
                (0..end).map(|point| playouts.round(point)).collect::<Option<_>>()?;
            let winners: Vec<_> =
                (0..=end).map(|point| playouts.winner_from(point)).collect::<Option<_>>()?;
            let Review { teams, samples, wins, splits, .. } = &mut *locked(self.review);
            *samples += 1;
            for (wins, &winner) in wins.iter_mut().zip(&winners) {
                wins.iter_mut()
                    .zip(&*teams)
                    .for_each(|(wins, &team)| *wins += u64::from(winner == Some(team)));
            }
            for (split, winners) in splits.iter_mut().zip(rounds) {
                split.add(winners.map(|winner| winner == Some(teams[0])));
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
        let play = |samples: Range<u32>| {
            samples.into_par_iter().try_for_each(|sample| {
                let winners =
                    Playouts::new(self.timeline, sample, self.cancellation).round(point)?;
                split.lock().ok()?.add(winners.map(|winner| winner == Some(rough.teams[0])));
                Some(())
            })
        };
        // Most candidates were only noise, and a third of the playouts shows that.
        play(FINE..FINE + THOROUGH / 3)?;
        let early = split.lock().ok()?.swing(CLAIMED);
        early.parts().find(|part| part.value.abs() >= LEAST_SWING / 2.0)?;
        play(FINE + THOROUGH / 3..FINE + THOROUGH)?;
        let swing = split.into_inner().ok()?.swing(CLAIMED);
        let sure = swing.parts().filter(|part| part.excludes_zero());
        let size = Some(sure.map(|part| part.value.abs()).fold(0.0, f64::max))
            .filter(|&size| size >= LEAST_SWING)?;
        let battle = self.timeline.battle_at(point);
        let given = self.timeline.record().order_at(point);
        let plan = ai::plan(&battle.view(battle.faction(battle.active()?).team), Skill::Hard);
        let record = self.timeline.record();
        let is_given = |(planned, point): (&Order, usize)| match (planned, record.order_at(point)) {
            (Order::Move(planned), Order::MoveVia(_, to)) => planned == to,
            (planned, given) => planned == given,
        };
        let is_same = plan.iter().zip(point..record.end()).all(is_given);
        let better = if is_same { Vec::new() } else { plan };
        let hard = if is_same { tr!("review-same-order") } else { words::plan(&battle, &better) };
        let (round, order) = (battle.round(), words::deed(&battle, given));
        let drawn = if is_same { hard.clone() } else { words::plan_as_drawn(&battle, &better) };
        Some((size, TurningPoint { point, round, order, swing, hard, better, drawn }))
    }
}
