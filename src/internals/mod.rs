//! What the benchmarks reach for beyond the public interface. None of it is stable.

pub mod ladder;
pub mod speed;
