//! Lets the computer play many times, and says what that shows about a level or about one battle.

mod charts;
mod game;
mod luck;
mod page;
mod playout;
mod remarks;
mod report;
mod review;
mod reviewer;
mod run;
mod statistics;
mod tables;
mod tally;
#[cfg(test)]
mod tests;

pub(crate) use game::Deeds;
pub(crate) use luck::Fortune;
pub(crate) use report::{Heat, Report, Share};
pub(crate) use review::{Review, TurningPoint};
pub(crate) use reviewer::Reviewer;
pub(crate) use run::Run;

/// How many threads to play on, when some cores are to be left to other work.
pub(crate) fn threads_sparing(cores: usize) -> usize {
    std::thread::available_parallelism().map_or(1, |all| all.get().saturating_sub(cores).max(1))
}
