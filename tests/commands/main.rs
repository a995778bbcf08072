//! Tests of each command through the binary. They share one program, since each links the engine.

mod files;
mod generate;
mod inspect;
mod languages;
mod launch;
mod portability;
mod program;
mod questions;
mod runs;
mod saves;
mod sim;
mod terminal;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod window;
