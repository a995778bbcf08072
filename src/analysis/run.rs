//! Plays a batch of battles on threads of its own.

use std::{
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
    thread::{self, JoinHandle},
};

use super::{Report, game::Game, tally::Tally};
use crate::{
    files::LoadError,
    level::Level,
    rules::{Luck, Turns},
};

/// Under `Teams` one seed in this many is played again with the factions in reverse order, which
/// tells the worth of moving first apart from that of the side.
const REVERSED_EVERY: u64 = 4;

/// Battles in progress. Dropping it calls them off, without waiting for the threads.
pub(crate) struct Run {
    batch: Arc<Batch>,
    workers: Vec<JoinHandle<()>>,
}

struct Batch {
    level: Arc<Level>,
    reversed: Option<Level>,
    games: u64,
    seed: u64,
    next: AtomicU64,
    cancelled: AtomicBool,
    tally: Mutex<Tally>,
}

impl Run {
    /// Starts `games` battles, each faction at its own skill. Game `i` uses `seed + i`, and
    /// `threads` of 0 means one for each core.
    pub(crate) fn start(
        level: &Level,
        games: u32,
        seed: u64,
        threads: usize,
    ) -> Result<Self, LoadError> {
        level.muster(seed, Luck::Dice)?;
        let reversed = (level.script.turns == Turns::Teams).then(|| {
            let mut level = level.clone();
            level.script.factions.reverse();
            level
        });
        let batch = Arc::new(Batch {
            level: Arc::new(level.clone()),
            reversed,
            games: games.into(),
            seed,
            next: AtomicU64::new(0),
            cancelled: AtomicBool::new(false),
            tally: Mutex::new(Tally::new(level)),
        });
        let threads = if threads == 0 { super::threads_sparing(0) } else { threads };
        let mut workers = Vec::new();
        for _ in 0..threads.min(games as usize) {
            let batch = batch.clone();
            match thread::Builder::new().name("sim".into()).spawn(move || batch.work()) {
                Ok(worker) => workers.push(worker),
                // Fewer threads give the same results, only later.
                Err(_) if !workers.is_empty() => break,
                Err(error) => {
                    let message = format!("no thread could be started to play it: {error}");
                    return Err(LoadError::about(level.name(), message));
                }
            }
        }
        Ok(Self { batch, workers })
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
        self.workers.iter().all(JoinHandle::is_finished)
    }

    /// Waits for every battle.
    pub(crate) fn finish(mut self) -> Report {
        for worker in self.workers.drain(..) {
            worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        }
        self.report()
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        self.batch.cancelled.store(true, Relaxed);
    }
}

impl Batch {
    fn tally(&self) -> MutexGuard<'_, Tally> {
        self.tally.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn work(&self) {
        while self.play_next().is_some() {}
    }

    /// `None` once no game is left, or the run is called off.
    fn play_next(&self) -> Option<()> {
        let index = Some(self.next.fetch_add(1, Relaxed)).filter(|&index| index < self.games)?;
        let seed = self.seed.wrapping_add(index);
        let play = |level: &Level| Game::play(level.deploy(seed, Luck::Dice), &self.cancelled);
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dropping_a_run_stops_its_threads() {
        let mut run = Run::start(&Level::open("ford").unwrap(), 20_000, 0, 2).unwrap();
        let (workers, batch) = (std::mem::take(&mut run.workers), run.batch.clone());

        drop(run);

        workers.into_iter().for_each(|worker| worker.join().unwrap());
        assert!(batch.tally().games < batch.games);
    }
}
