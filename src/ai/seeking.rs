//! Where a unit goes under fog while it knows of no enemy that it can get at.

use super::distance_map::{DistanceMap, Lure};
use crate::rules::{Battle, Control, Position, UnitId};

/// An enemy is looked for within this many hexes of where it was last seen, once it has had the
/// time to get that far.
const TRAIL: u16 = 5;
/// Ground that was searched fewer rounds ago than this is the last to be searched again.
const FRESH: u16 = 8;

/// Toward the freshest trail, or else the far side of the field, or else the nearest ground that
/// has gone unsearched.
pub(super) fn toward_hiding_places(
    battle: &Battle,
    unit: UnitId,
    hexes: &[(Position, u8)],
) -> Option<DistanceMap> {
    let is_seeker = battle.is_fogged() && battle.faction(unit).control != Control::Neutral;
    // One that has struck and slipped out of sight must not walk straight back.
    if !is_seeker || battle.unit(unit).has_acted {
        return None;
    }
    let (board, round) = (battle.board(), battle.round());
    let unsearched = |ground: &mut dyn Iterator<Item = Position>, since: u16| {
        let goals: Vec<_> = ground.filter(|&at| battle.round_searched(at) < since).collect();
        DistanceMap::spread(battle, unit, hexes, &goals, Lure::Hiding)
    };
    let mut trails: Vec<_> = (battle.lost_units())
        .filter(|&(enemy, _)| battle.are_hostile(unit, enemy))
        .map(|(_, seen)| seen)
        .collect();
    let here = battle.unit(unit).at;
    trails.sort_by_key(|seen| (round - seen.round, board.distance(here, seen.at)));
    let on_the_trail = trails.iter().find_map(|seen| {
        let radius = (2 * (round - seen.round).min(TRAIL)).clamp(1, TRAIL);
        unsearched(&mut board.within(seen.at, radius.into()), seen.round + 1)
    });
    let post = battle.profile(unit).post;
    let far_side = Position::new(board.columns() - 1 - post.column, board.rows() - 1 - post.row);
    on_the_trail.or_else(|| unsearched(&mut board.within(far_side, 1), 1)).or_else(|| {
        [1, round.saturating_sub(FRESH), round]
            .into_iter()
            .find_map(|since| unsearched(&mut board.positions(), since))
    })
}
