//! Tests of everything below the window: scenarios that read like the rules, and properties.

mod abilities;
mod attacks;
mod built_in;
mod computer;
mod danger;
mod endings;
mod factions;
mod level_files;
mod movement;
mod orders;
mod playability;
mod properties;
mod pushes;
pub(crate) mod random;
mod reactions;
mod roster;
mod rules_files;
pub(crate) mod scene;
mod sight;
mod turns;
