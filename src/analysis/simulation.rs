//! Plays a batch of battles on threads of its own.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rayon::prelude::*;

use super::{
    Report,
    job::{Cancellation, PoolJob, threads_sparing},
    tally::Tally,
};
use crate::{
    files::LoadError,
    level::Level,
    locale::tr,
    record::{BattleTally, Record},
    rules::{Battle, Luck, Outcome, Turns},
    session::Session,
};

/// Under `Teams` one seed in this many is played again with the factions in reverse order, which
/// tells the worth of moving first apart from that of the side.
const REVERSED_EVERY: u64 = 4;

/// Battles in progress. Dropping it calls them off, without waiting for the threads.
pub(crate) struct Simulation {
    batch: Arc<Batch>,
    job: PoolJob,
}

struct Batch {
    level: Arc<Level>,
    reversed: Option<Level>,
    seed: u64,
    tally: Mutex<Tally>,
}

impl Simulation {
    /// Starts `games` battles, each faction at its own skill. Game `i` uses `seed + i`, and
    /// `threads` of 0 means one for each core.
    pub(crate) fn start(
        level: &Level,
        games: u32,
        seed: u64,
        threads: usize,
    ) -> Result<Self, LoadError> {
        level.set_up(seed, Luck::Dice)?;
        let reversed = (level.spec.turns == Turns::Teams).then(|| {
            let mut level = level.clone();
            level.spec.factions.reverse();
            level
        });
        let batch = Arc::new(Batch {
            level: Arc::new(level.clone()),
            reversed,
            seed,
            tally: Mutex::new(Tally::new(level)),
        });
        let threads = if threads == 0 { threads_sparing(0) } else { threads };
        let shared = batch.clone();
        let job = PoolJob::spawn(threads.min(games.max(1) as usize), move |cancellation| {
            (0..games).into_par_iter().try_for_each(|index| shared.play(index, cancellation));
        });
        let job = job.map_err(|error| {
            LoadError::about(level.name(), tr!("report-no-thread", reason = error.to_string()))
        })?;
        Ok(Self { batch, job })
    }

    /// The battles finished so far.
    pub(crate) fn report(&self) -> Report {
        let Batch { level, seed, .. } = &*self.batch;
        Report { level: level.clone(), seed: *seed, tally: Arc::new(self.batch.tally().clone()) }
    }

    pub(crate) fn played(&self) -> u64 {
        self.batch.tally().games
    }

    pub(crate) fn is_done(&self) -> bool {
        self.job.is_done()
    }

    /// Waits for every battle.
    pub(crate) fn finish(mut self) -> Report {
        self.job.wait();
        self.report()
    }
}

impl Batch {
    fn tally(&self) -> MutexGuard<'_, Tally> {
        self.tally.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// `None` if it was called off.
    fn play(&self, index: u32, cancellation: &Cancellation) -> Option<()> {
        let seed = self.seed.wrapping_add(index.into());
        let play = |level| play_battle(level, seed, cancellation);
        let (game, outcome) = play(&self.level)?;
        self.tally().add(&game, outcome);
        if let Some(level) = self.reversed.as_ref().filter(|_| seed.is_multiple_of(REVERSED_EVERY))
        {
            let (game, outcome) = play(level)?;
            self.tally().add_opening(&game, outcome);
        }
        Some(())
    }
}

pub(super) fn play_battle(
    level: &Level,
    seed: u64,
    cancellation: &Cancellation,
) -> Option<(BattleTally, Outcome)> {
    let session = play_out(level.set_up_unchecked(seed, Luck::Dice), cancellation)?;
    Some((BattleTally::of(session.record()), session.outcome()?))
}

/// The computer plays a battle that has not begun to its end. `None` if it was called off.
pub(super) fn play_out(start: Battle, cancellation: &Cancellation) -> Option<Session> {
    let mut session = Session::unattended(Record::begin(start));
    while session.play_computer() {
        cancellation.check()?;
    }
    Some(session)
}
