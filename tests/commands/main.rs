//! Tests of each command through the binary. They share one program, since each links the engine.

mod inspect;
mod launch;
mod program;
mod terminal;
