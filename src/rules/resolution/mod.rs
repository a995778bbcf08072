//! Carries out attacks, abilities and changes of the ground, for orders and for the passing of turns.

mod abilities;
mod ground;
mod strikes;
