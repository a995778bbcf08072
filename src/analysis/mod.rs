//! Lets the computer play a level many times, and says what that shows about it.

mod charts;
mod game;
mod page;
mod remarks;
mod report;
mod run;
mod statistics;
mod tables;
mod tally;
#[cfg(test)]
mod tests;

pub(crate) use game::Deeds;
pub(crate) use report::{Heat, Report, Share};
pub(crate) use run::Run;
