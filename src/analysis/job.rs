//! Work on a pool of its own, which can be watched, waited for or called off.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread::{self, JoinHandle},
};

/// Dropping it calls the work off, without waiting for it to stop.
pub(super) struct PoolJob {
    cancellation: Cancellation,
    worker: Option<JoinHandle<()>>,
}

#[derive(Clone, Default)]
pub(super) struct Cancellation(Arc<AtomicBool>);

impl Cancellation {
    /// `None` once the job is called off.
    pub(super) fn check(&self) -> Option<()> {
        (!self.0.load(Relaxed)).then_some(())
    }
}

impl PoolJob {
    /// Runs `work` in a `rayon` pool of its own. In one of Bevy's it would starve the opponent.
    pub(super) fn spawn(
        threads: usize,
        work: impl FnOnce(&Cancellation) + Send + 'static,
    ) -> io::Result<Self> {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .map_err(io::Error::other)?;
        let cancellation = Cancellation::default();
        let shared = cancellation.clone();
        let worker = thread::Builder::new().spawn(move || pool.install(|| work(&shared)))?;
        Ok(Self { cancellation, worker: Some(worker) })
    }

    pub(super) fn is_done(&self) -> bool {
        self.worker.as_ref().is_none_or(JoinHandle::is_finished)
    }

    pub(super) fn wait(&mut self) {
        if let Some(Err(panic)) = self.worker.take().map(JoinHandle::join) {
            std::panic::resume_unwind(panic);
        }
    }
}

impl Drop for PoolJob {
    fn drop(&mut self) {
        self.cancellation.0.store(true, Relaxed);
    }
}

/// How many threads to play on, when some cores are to be left to other work.
pub(crate) fn threads_sparing(cores: usize) -> usize {
    thread::available_parallelism().map_or(1, |all| all.get().saturating_sub(cores).max(1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dropping_a_job_stops_its_work() {
        let (stopped, has_stopped) = std::sync::mpsc::channel();
        let job = PoolJob::spawn(1, move |cancellation| {
            while cancellation.check().is_some() {
                thread::yield_now();
            }
            stopped.send(()).unwrap();
        });

        drop(job.unwrap());

        assert_eq!(has_stopped.recv(), Ok(()));
    }
}
