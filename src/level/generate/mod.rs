//! Makes a playable level from a seed.

mod armies;
mod land;

use std::{ops::RangeInclusive, sync::Arc};

use super::{Level, editing::Symmetry};
use crate::{
    content::Mods,
    rules::{BOARD_LIMIT, Dice, Layout, Position},
};

/// A smaller board has no room for a river between two armies.
pub(crate) const GENERATED_SIDES: RangeInclusive<i16> = 5..=BOARD_LIMIT;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct GeneratorSettings {
    pub(crate) seed: u64,
    /// Columns and rows, each within [`GENERATED_SIDES`].
    pub(crate) size: Position,
    pub(crate) layout: Layout,
    /// Whether a half turn gives the same board and the same armies.
    pub(crate) symmetric: bool,
}

pub(crate) fn generate(mods: impl Into<Mods>, recipe: GeneratorSettings) -> Level {
    let mut dice = Dice::new(recipe.seed);
    let mut level = Level::blank(mods, recipe.layout, recipe.size);
    let symmetry = if recipe.symmetric { Symmetry::HalfTurn } else { Symmetry::None };
    let camps = land::shape(Arc::make_mut(&mut level.board), symmetry, &mut dice);
    level.spec.units = armies::set_up(&level, camps, symmetry, &mut dice);
    let first = ["Alder", "Heron", "Otter", "Bramble", "Kestrel", "Thorn", "Willow", "Badger"]
        [dice.below(8)];
    level.spec.name = format!(
        "{first} {}",
        ["Crossing", "Vale", "Water", "Reach", "Bridge", "Meadows"][dice.below(6)]
    );
    level
}
