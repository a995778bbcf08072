//! Finds how strong the enemies must be for a team to win a wanted share of the battles.

use std::{
    io,
    ops::Range,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use rayon::prelude::*;

use super::{
    job::{Cancellation, PoolJob},
    simulation::play_battle,
    statistics::{Estimate, SHOWN},
};
use crate::{
    level::{Level, Strength},
    rules::Team,
};

/// Every strength is tried on the same seeds, so that a difference comes from the strength.
const TRIAL_SEEDS: Range<u64> = 0..200;
/// The answer is measured on others, since it was picked for doing well on those.
const CHECK_SEEDS: Range<u64> = 1000..1400;

/// A search in progress. Dropping it calls it off.
pub(crate) struct Tuner {
    tuning: Arc<Mutex<Tuning>>,
    _job: PoolJob,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Tuning {
    /// Each with the team's share of wins.
    pub(crate) tried: Vec<(Strength, f64)>,
    /// The strength that came nearest.
    pub(crate) answer: Option<(Strength, Estimate)>,
}

fn locked(tuning: &Mutex<Tuning>) -> MutexGuard<'_, Tuning> {
    tuning.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Tuner {
    /// For a level without errors.
    pub(crate) fn start(level: Level, team: Team, wanted: f64, threads: usize) -> io::Result<Self> {
        let tuning = Arc::new(Mutex::default());
        let shared = tuning.clone();
        let job = PoolJob::spawn(threads, move |cancellation| {
            let answer = search(&level, team, wanted, &shared, cancellation);
            locked(&shared).answer = answer;
        })?;
        Ok(Self { tuning, _job: job })
    }

    /// As far as it has got.
    pub(crate) fn tuning(&self) -> Tuning {
        locked(&self.tuning).clone()
    }
}

/// Halves the ladder of strengths, starting from the level as it is. `None` if it was called off.
fn search(
    level: &Level,
    team: Team,
    wanted: f64,
    tuning: &Mutex<Tuning>,
    cancellation: &Cancellation,
) -> Option<(Strength, Estimate)> {
    let measure = |strength, seeds: Range<u64>| {
        let mut level = level.clone();
        level.spec = level.with_enemies_at(team, strength);
        let is_won = |seed| Some(play_battle(&level, seed, cancellation)?.1.winner == Some(team));
        let wins: Option<u64> =
            seeds.clone().into_par_iter().map(|it| is_won(it).map(u64::from)).sum();
        Some(Estimate::rate(wins?, seeds.end - seeds.start, SHOWN))
    };
    let ladder = Strength::ladder();
    let (mut open, mut rung) =
        (0..ladder.len(), ladder.iter().position(|&it| it == Strength::UNCHANGED)?);
    while !open.is_empty() {
        let rate = measure(ladder[rung], TRIAL_SEEDS)?.value;
        locked(tuning).tried.push((ladder[rung], rate));
        open = if rate > wanted { rung + 1..open.end } else { open.start..rung };
        rung = open.start.midpoint(open.end);
    }
    // Of equals the first is taken, so a level that nothing changes is left as it is.
    let miss = |it: &(Strength, f64)| (it.1 - wanted).abs();
    let (nearest, _) = *locked(tuning).tried.iter().min_by(|a, b| miss(a).total_cmp(&miss(b)))?;
    Some((nearest, measure(nearest, CHECK_SEEDS)?))
}
