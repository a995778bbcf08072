//! Makes a playable level from a seed.

mod armies;
mod land;

pub(crate) use armies::hexes_on_foot;

use std::{ops::RangeInclusive, sync::Arc};

use super::{Land, Level, editing::Symmetry};
use crate::{
    content::Mods,
    locale::tr,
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
    pub(crate) land: Land,
    /// Whether a half turn gives the same board and the same armies.
    pub(crate) symmetric: bool,
}

impl GeneratorSettings {
    fn symmetry(self) -> Symmetry {
        if self.symmetric { Symmetry::HalfTurn } else { Symmetry::None }
    }
}

/// A level with no units, and the two ends of its road.
pub(crate) fn generate_land(
    mods: impl Into<Mods>,
    recipe: GeneratorSettings,
    dice: &mut Dice,
) -> Result<(Level, [Position; 2]), String> {
    let mut level = Level::blank(mods, recipe.layout, recipe.size);
    if level.board.rules.terrains.entries().iter().all(|terrain| terrain.cost.is_none()) {
        return Err(tr!("generate-no-ground"));
    }
    let ends = land::shape(Arc::make_mut(&mut level.board), recipe.symmetry(), recipe.land, dice);
    Ok((level, ends))
}

/// Fails, with the reason, only where mods have changed the terrains or the kinds.
pub(crate) fn generate(mods: impl Into<Mods>, recipe: GeneratorSettings) -> Result<Level, String> {
    let mut dice = Dice::new(recipe.seed);
    let (mut level, camps) = generate_land(mods, recipe, &mut dice)?;
    let symmetry = recipe.symmetry();
    level.spec.units = armies::set_up(&level, camps, symmetry, &mut dice);
    level.spec.name = tr!("generate-name", first = dice.below(8), second = dice.below(6));
    match level.errors().into_iter().next() {
        Some(error) => Err(tr!("generate-unplayable", cause = error.problem.message)),
        None if !armies::can_meet(&level) => Err(tr!("generate-no-meeting")),
        None => Ok(level),
    }
}
