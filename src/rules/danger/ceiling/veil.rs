//! What can be put in the way of sight.

use super::terrains::fates;
use crate::rules::{Battle, Groundwork, HAZE_HEIGHT, Position};

/// One action of an enemy's that can do so.
pub(super) struct Veil {
    pub(super) by: usize,
    pub(super) action: usize,
    pub(super) height: f32,
}

/// How high what some work leaves on these hexes may stand, if it can stop a ray that passes now.
pub(super) fn veil_height(
    battle: &Battle,
    work: Groundwork,
    mut hexes: impl Iterator<Item = Position>,
) -> Option<f32> {
    let (board, rules) = (battle.board(), battle.rules());
    let grows = |at| board.can_catch_fire(at) && board.terrain(at).obstacle < HAZE_HEIGHT;
    let fire_may_spread = rules.combat.fire.rounds == 1;
    let is_hazy = work.smoke > 0 || work.ignites && (fire_may_spread || hexes.any(grows));
    let raised = work.raises.into_iter().flat_map(|it| fates(rules, it, fire_may_spread));
    let heights = raised.map(|fate| rules.terrains[fate].obstacle);
    heights.chain(is_hazy.then_some(HAZE_HEIGHT)).reduce(f32::max)
}
