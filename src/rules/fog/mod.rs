//! Fog: who comes into sight and passes out of it, and what a team is shown and told.

mod conceal;
mod lookout;
mod remember;
mod tell;

pub(super) use lookout::Disturbance;
