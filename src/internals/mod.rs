//! What the benchmarks reach for beyond the public interface. None of it is stable.

pub mod danger;
pub mod ladder;
pub mod levels;
pub mod released;
pub mod runs;
pub mod scale;
pub mod speed;
mod triggers;

#[cfg(feature = "gui")]
pub use crate::app::{
    benchmarks::StrokeBench,
    frame_benchmarks::{compare_frame_rates, compare_memory, time_high_quality},
};
