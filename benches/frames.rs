//! Draws a battle with its panels, with no display. By default it gives the frame rate on Low beside
//! Bevy's `StandardMaterial`. `high` times a frame on High, and `memory` plays battles in a row.

use sightline::internals::{compare_frame_rates, compare_memory, time_high_quality};

fn main() -> Result<(), String> {
    match std::env::args().skip(1).find(|argument| !argument.starts_with('-')).as_deref() {
        None => compare_frame_rates(),
        Some("high") => time_high_quality(),
        Some("memory") => compare_memory(),
        Some(other) => Err(format!("`{other}` is neither `high` nor `memory`")),
    }
}
