//! The enemies near a unit, with the facts that judging its hexes asks for again and again.

use hexx::Hex;
use smallvec::SmallVec;

use crate::rules::{Battle, Position, UnitId};

#[derive(Clone, Copy)]
pub(super) struct Foe {
    pub(super) unit: UnitId,
    pub(super) at: Position,
    pub(super) hex: Hex,
    /// What its stance lets it spend in its next turn.
    pub(super) points: u8,
    /// How far off it can attack in that turn.
    pub(super) radius: u32,
}

/// Those that could attack a hex within `span` of the unit in their next turn, or be attacked from
/// one in its own.
pub(super) fn near(battle: &Battle, unit: UnitId, span: u32) -> SmallVec<[Foe; 8]> {
    let (board, profile) = (battle.board(), battle.profile(unit));
    let here = board.hex(battle.unit(unit).at);
    let own = profile.stats.movement as u32 + battle.longest_range(unit);
    let foe = |enemy| {
        let state = battle.unit(enemy);
        let leash = battle.leash_in_force(enemy, battle.round() + u16::from(state.is_done));
        let (hex, points) = (board.hex(state.at), leash.points(battle.next_points(enemy)));
        let range = battle.longest_range(enemy);
        let is_near = hex.unsigned_distance_to(here) <= span + u32::from(points) + range.max(own);
        is_near.then_some(Foe {
            unit: enemy,
            at: state.at,
            hex,
            points,
            radius: u32::from(points) + range,
        })
    };
    battle.hostiles(unit).filter_map(foe).collect()
}
