//! Ground that changes: smoke and fire, and what is broken or raised.

mod effects;
mod haze;

pub(crate) use effects::GroundEffect;
