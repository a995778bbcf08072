//! The hexes that reinforcements may arrive on.

use smallvec::SmallVec;

use super::set::Set;
use crate::rules::{Battle, Position, Presence, UnitId};

/// The most hexes that a reinforcement is tried on.
const MOST_LANDINGS: usize = 19;

/// Where a unit is, or every hex that it may arrive on.
#[derive(Clone)]
pub(super) struct Start {
    pub(super) at: Position,
    /// Empty if there are too many to list.
    pub(super) hexes: SmallVec<[Position; 2]>,
    /// How far they lie from `at`.
    pub(super) spread: u32,
}

/// Where each reinforcement may land, given who could be standing on its post by then. Each
/// unit on the field may `roam` some way before that, and each of the `raisers` may fill a hex
/// in its range.
pub(super) fn landings(
    battle: &Battle,
    arrivals: Vec<UnitId>,
    roam: impl Fn(UnitId) -> u32,
    raisers: impl Iterator<Item = (Position, u32)>,
    may_break: impl Fn(Position) -> bool,
) -> Vec<(UnitId, Start)> {
    let board = battle.board();
    let occupant = |unit| (battle.unit(unit).at, roam(unit));
    let mut occupants: Vec<_> =
        battle.units().filter(|_| !arrivals.is_empty()).map(occupant).chain(raisers).collect();
    let start = |(index, unit): (usize, UnitId)| {
        let (at, mut hexes) = (battle.profile(unit).post, SmallVec::new());
        let most = if index < Set::ROOM { MOST_LANDINGS } else { 0 };
        let mut rivals = vec![false; occupants.len()];
        for hex in battle.landings(unit).take(most) {
            hexes.push(hex);
            let mut may_be_taken = false;
            for (is_rival, &(at, roam)) in rivals.iter_mut().zip(&occupants) {
                let is_near = board.distance(at, hex) <= roam;
                (*is_rival, may_be_taken) = (*is_rival || is_near, may_be_taken || is_near);
            }
            if !may_be_taken || rivals.iter().filter(|&&it| it).count() < hexes.len() {
                break;
            }
        }
        let mut spread = hexes.iter().map(|&hex| board.distance(at, hex)).max().unwrap_or(0);
        // Ground that changes on the way from its post changes which hexes are nearest. An opening
        // can only bring them nearer, and each that is listed is at most one step past the last.
        let way = if hexes[..] == [at] { 0 } else { spread + 1 };
        let breaking: Vec<_> = board.within(at, way).filter(|&hex| may_break(hex)).collect();
        let mover = battle.profile(unit).mover;
        if let Some(&first) = hexes.first().filter(|_| !breaking.is_empty() && hexes.len() < most) {
            spread = board.distance(at, first) + hexes.len() as u32 - 1;
            let is_footing = |&hex: &Position| mover.can_stand(board, hex) || may_break(hex);
            hexes = board.within(at, spread).filter(is_footing).take(most).collect();
        }
        if hexes.len() == most || breaking.iter().any(|&hex| mover.can_stand(board, hex)) {
            let crowd = battle.units.iter().filter(|it| it.presence != Presence::Hidden).count();
            (hexes, spread) = (SmallVec::new(), spread + crowd as u32);
        }
        occupants.push((at, spread));
        (unit, Start { at, hexes, spread })
    };
    arrivals.into_iter().enumerate().map(start).collect()
}
