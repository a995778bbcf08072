//! Tests of everything below the window: scenarios that read like the rules, and properties.

mod abilities;
mod attacks;
mod built_in;
mod computer;
mod danger;
mod endings;
mod factions;
mod imports;
mod layers;
mod level_files;
mod mods;
mod movement;
pub(crate) mod mutations;
mod orders;
mod playability;
mod properties;
mod pushes;
pub(crate) mod random;
mod reactions;
mod roster;
mod rules_files;
mod saves;
pub(crate) mod scene;
mod side_effects;
mod sight;
pub(crate) mod sources;
mod turns;
