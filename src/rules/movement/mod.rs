//! Getting about: single steps, every hex in reach, A* routes, and who answers a move.

mod approach;
mod frontier;
mod reach;
mod regions;
mod route;
mod steps;
mod watcher;

pub(crate) use approach::Approach;
pub(crate) use frontier::Frontier;
pub(crate) use reach::Reach;
pub(crate) use route::{Route, Step};
pub(crate) use watcher::Watcher;
