//! The frame rate of a full battle scene on Low, beside Bevy's `StandardMaterial`.

fn main() -> Result<(), String> {
    sightline::internals::compare_frame_rates()
}
