//! What each land changes of the river valley.

use super::Landscape;
use crate::{
    level::Land,
    rules::{Dice, Scenery},
};

impl Land {
    pub(super) fn has_rivers(self) -> bool {
        matches!(self, Self::Valley | Self::Marsh)
    }

    /// Added to the height of the hills.
    pub(super) fn relief(self) -> f64 {
        match self {
            Self::Marsh => -1.2,
            Self::Highlands => 1.1,
            _ => 0.0,
        }
    }

    /// Added to the damp that woods grow on.
    pub(super) fn damp(self) -> f64 {
        match self {
            Self::Forest => 0.2,
            Self::Marsh | Self::Highlands => -0.08,
            _ => 0.0,
        }
    }
}

impl Landscape<'_> {
    /// Turns the valley's grass and woods into those of the land.
    pub(super) fn weather(&mut self, dice: &mut Dice) {
        use {Land::*, Scenery as S};
        for at in self.board.positions().filter(|&at| self.is_original(at)).collect::<Vec<_>>() {
            let (patch, height) = (self.field(at, 8, 3.5), self.board.height(at));
            let scenery = match (self.land, self.board.terrain(at).scenery) {
                (Forest, S::Ash) => S::Grass,
                (Marsh, S::Grass) if height == 0 && patch > 0.3 => S::Swamp,
                (Marsh, S::Grass) if height == 0 && patch > 0.05 => S::Shallows,
                (Desert, S::Forest) => [S::Boulder, S::Rubble, S::Sand, S::Sand][dice.below(4)],
                (Desert, S::Grass | S::Ash | S::Snow) if patch > -0.15 => S::Sand,
                (Highlands, S::Grass | S::Ash) if f64::from(height) + 2.0 * patch > 1.7 => S::Snow,
                (Ashlands, S::Grass | S::Snow) => S::Ash,
                (Ashlands, S::Forest) if patch > 0.0 => [S::Rubble, S::Ash][dice.below(2)],
                _ => continue,
            };
            self.plant(at, scenery);
        }
    }
}
