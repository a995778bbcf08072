//! Lets the computer play whole campaigns or expeditions, taking the suggested choices.

use std::{
    io,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use rayon::prelude::*;

use super::{
    RunReport,
    job::{Cancellation, PoolJob, threads_sparing},
    run_report::Fought,
    simulation::play_out,
};
use crate::{
    campaign::{Campaign, Choice, Engagement, Options, Run},
    content::Mods,
    level::Draw,
    rules::{Control, Dice, Skill},
};

/// Of one battle of a campaign.
const TRIES: u16 = 3;

/// What is to be played.
#[derive(Clone)]
pub(crate) struct RunTrial {
    /// `None` for expeditions.
    pub(crate) campaign: Option<Arc<Campaign>>,
    pub(crate) mods: Mods,
    pub(crate) options: Options,
    /// The squad's.
    pub(crate) skill: Skill,
    /// The first run's. Each later one adds 1.
    pub(crate) seed: u64,
}

/// Runs in progress. Dropping it calls them off.
pub(crate) struct RunSimulation {
    report: Arc<Mutex<RunReport>>,
    job: PoolJob,
}

fn lock(report: &Mutex<RunReport>) -> MutexGuard<'_, RunReport> {
    report.lock().unwrap_or_else(PoisonError::into_inner)
}

impl RunSimulation {
    /// `threads` of 0 means one for each core.
    pub(crate) fn start(trial: RunTrial, games: u32, threads: usize) -> io::Result<Self> {
        let report = RunReport::new(trial.campaign.as_deref(), &trial.mods.rules, trial.seed);
        let report = Arc::new(Mutex::new(report));
        let (shared, threads) =
            (report.clone(), if threads == 0 { threads_sparing(0) } else { threads });
        let job = PoolJob::spawn(threads.min(games.max(1) as usize), move |cancellation| {
            (0..games).into_par_iter().with_max_len(1).try_for_each(|index| {
                let played =
                    trial.play(trial.seed.wrapping_add(index.into()), cancellation).transpose()?;
                lock(&shared).add(played);
                Some(())
            });
        })?;
        Ok(Self { report, job })
    }

    /// The runs finished so far.
    pub(crate) fn report(&self) -> RunReport {
        lock(&self.report).clone()
    }

    pub(crate) fn is_done(&self) -> bool {
        self.job.is_done()
    }

    pub(crate) fn finish(mut self) -> RunReport {
        self.job.wait();
        self.report()
    }
}

impl RunTrial {
    /// The battles of one run, and whether it was won. `None` if it was called off.
    fn play(
        &self,
        seed: u64,
        cancellation: &Cancellation,
    ) -> Result<Option<(Vec<Fought>, bool)>, String> {
        let mut run = match &self.campaign {
            Some(campaign) => Run::of_campaign(campaign.clone(), seed, self.options),
            None => Run::expedition(self.mods.clone(), seed, self.options),
        };
        let mut battles = Vec::new();
        while run.verdict().is_none() && run.tries() < TRIES {
            // An expedition's offers come in a drawn order already.
            let forks = if self.campaign.is_some() { run.offers().len() } else { 1 };
            let offer = Dice::resumed(seed, run.path().len() as u64).below(forks);
            run.prepare_for(offer);
            run.choose(&Choice::March(offer))?;
            if self.fight(&mut run, cancellation).is_none() {
                return Ok(None);
            }
            battles.push(Fought::concluding(&mut run));
        }
        Ok(Some((battles, run.verdict() == Some(true))))
    }

    fn fight(&self, run: &mut Run, cancellation: &Cancellation) -> Option<()> {
        let Engagement { mut level, record, .. } = run.battle()?.clone();
        for faction in level.spec.factions.iter_mut().filter(|it| it.control == Control::Human) {
            faction.skill = self.skill;
        }
        let start = record.start();
        let start = level.assemble(&Draw::all(start), start.dice(), start.scenario.luck);
        run.follow(&level, play_out(start, cancellation)?.record());
        Some(())
    }
}
