//! Works a review out on threads of its own.
//!
//! A rough survey picks the orders that seem to matter. Those are measured again with other dice,
//! since the largest of many noisy figures are mostly noise. Then the survey is refined.

use std::{
    ops::Range,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
    },
    thread::{self, JoinHandle},
};

use super::{
    Review, TurningPoint,
    playout::{imagine, play_out},
    review::Split,
    statistics::CLAIMED,
};
use crate::{
    ai,
    record::Timeline,
    rules::{Skill, Team},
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
    study: Arc<Study>,
    worker: Option<JoinHandle<()>>,
}

pub(super) struct Study {
    timeline: Arc<Timeline>,
    threads: usize,
    cancelled: AtomicBool,
    review: Mutex<Review>,
}

impl Reviewer {
    /// `spare_cores` are left to others, though it always takes one.
    pub(crate) fn start(timeline: Arc<Timeline>, spare_cores: usize) -> Self {
        let study = Arc::new(Study::new(timeline, super::threads_sparing(spare_cores)));
        let shared = study.clone();
        let work = move || {
            shared.survey(0..ROUGH);
            shared.find_turning_points();
            shared.survey(ROUGH..FINE);
        };
        Self { study, worker: thread::Builder::new().name("review".into()).spawn(work).ok() }
    }

    /// As far as it has got.
    pub(crate) fn review(&self) -> Review {
        self.study.review().clone()
    }

    pub(crate) fn is_done(&self) -> bool {
        self.worker.as_ref().is_none_or(JoinHandle::is_finished)
    }

    pub(crate) fn finish(mut self) -> Review {
        if let Some(Err(panic)) = self.worker.take().map(JoinHandle::join) {
            std::panic::resume_unwind(panic);
        }
        self.review()
    }
}

impl Drop for Reviewer {
    fn drop(&mut self) {
        self.study.cancelled.store(true, Relaxed);
    }
}

impl Study {
    pub(super) fn new(timeline: Arc<Timeline>, threads: usize) -> Self {
        let review = Mutex::new(Review::of(timeline.record()));
        Self { timeline, threads, cancelled: AtomicBool::new(false), review }
    }

    pub(super) fn review(&self) -> MutexGuard<'_, Review> {
        self.review.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Shares samples out among the threads, until `job` says that it was called off.
    fn share(&self, samples: Range<u32>, job: impl Fn(u32) -> Option<()> + Sync) {
        let next = AtomicU32::new(samples.start);
        let work = || {
            while Some(next.fetch_add(1, Relaxed))
                .filter(|it| samples.contains(it))
                .and_then(&job)
                .is_some()
            {}
        };
        thread::scope(|scope| {
            // Fewer threads give the same results, only later.
            (1..self.threads).for_each(|_| drop(thread::Builder::new().spawn_scoped(scope, work)));
            work();
        });
    }

    fn winner_from(&self, point: usize, sample: u32) -> Option<Option<Team>> {
        Some(play_out(self.timeline.battle_at(point), sample, &self.cancelled)?.winner())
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
        if record.events_of(point).iter().any(|event| event.is_rolled()) {
            let mut battle = self.timeline.battle_at(point);
            // An order in an old save may be one that the rules no longer allow.
            if imagine(&mut battle, record.order_at(point), sample, &mut Vec::new()) {
                return Some(play_out(battle, sample, &self.cancelled)?.winner());
            }
        }
        Some(after)
    }

    pub(super) fn survey(&self, samples: Range<u32>) {
        let end = self.timeline.record().end();
        self.share(samples, |sample| {
            let winners: Vec<_> =
                (0..=end).map(|point| self.winner_from(point, sample)).collect::<Option<_>>()?;
            let rerolled: Vec<_> = (0..end)
                .map(|point| self.winner_if_rerolled(point, sample, winners[point + 1]))
                .collect::<Option<_>>()?;
            let Review { teams, samples, wins, splits, .. } = &mut *self.review();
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
        let rough = self.review().clone();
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
        self.review().turning_points = Some(found);
    }

    /// The order at a point with the size of its swing, if that is beyond doubt.
    fn measure(&self, point: usize, rough: &Review) -> Option<(f64, TurningPoint)> {
        let split = Mutex::new(Split::new(rough.splits[point].is_rolled));
        self.share(FINE..FINE + THOROUGH, |sample| {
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
        let order = words::deed(&battle, self.timeline.record().order_at(point));
        let plan = ai::plan_as(&battle, Skill::Hard);
        let is_same = plan.len() == 1 && words::deed(&battle, &plan[0]) == order;
        let hard = if is_same { "do the same".into() } else { words::plan(&battle, &plan) };
        Some((size, TurningPoint { point, round: battle.round(), order, swing, hard }))
    }
}
