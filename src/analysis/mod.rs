//! Lets the computer play many times, and says what that shows about a level or about one battle.

mod causes;
mod charts;
mod hint;
mod job;
mod luck;
mod offer_odds;
mod page;
mod playout;
mod remarks;
mod report;
mod review;
mod reviewer;
mod run_report;
mod run_simulation;
mod simulation;
mod statistics;
mod tables;
mod tally;
#[cfg(test)]
mod tests;
#[cfg(any(test, feature = "internals"))]
pub(crate) mod trials;
mod tuning;

pub(crate) use hint::Hint;
pub(crate) use job::threads_sparing;
pub(crate) use luck::LuckTally;
pub(crate) use offer_odds::{OfferOdds, Rating};
pub(crate) use report::{Report, Share};
pub(crate) use review::{Review, TurningPoint};
pub(crate) use reviewer::Reviewer;
pub(crate) use run_report::RunReport;
pub(crate) use run_simulation::{RunSimulation, RunTrial};
pub(crate) use simulation::Simulation;
pub(crate) use tuning::{Tuner, Tuning};
