//! Places two equal armies at the ends of the road.

use pathfinding::prelude::bfs_reach;

use crate::{
    level::{Level, Placement, editing::Symmetry},
    rules::{Dice, Id, Mover, Position},
};

/// One is drawn from each line in turn, so that an army has a front, shooters and support.
const ROLES: [&[&str]; 6] = [
    &["knight", "pikeman"],
    &["archer"],
    &["scout", "goblin", "lizard"],
    &["cleric", "mage"],
    &["ogre", "knight", "pikeman"],
    &["harpy", "spider", "wisp"],
];

pub(super) fn set_up(
    level: &Level,
    camps: [Position; 2],
    symmetry: Symmetry,
    dice: &mut Dice,
) -> Vec<Placement> {
    let board = &*level.board;
    let size = (board.area() / 28).clamp(2, 2 * ROLES.len());
    let kinds: Vec<_> =
        ROLES.iter().cycle().take(size).map(|role| Id::new(role[dice.below(role.len())])).collect();
    // Spreading out on foot from the road is what makes sure that the armies can meet.
    let ground = |[own, other]: [Position; 2]| {
        let steps = |&at: &Position| {
            let mut next = Vec::new();
            Mover::default().steps_from(board, at, |to, _| next.push(to));
            next
        };
        bfs_reach(own, steps)
            .filter(|&at| board.distance(at, own) < board.distance(at, other))
            .take(size)
            .collect::<Vec<_>>()
    };
    let west = ground(camps);
    let twins: Option<Vec<_>> = west.iter().map(|&at| symmetry.twin(board, at)).collect();
    let east = twins.unwrap_or_else(|| ground([camps[1], camps[0]]));
    let count = west.len().min(east.len());
    // The first kinds are the sturdiest, and take the hexes furthest forward.
    let army = |(hexes, faction): (Vec<Position>, &crate::rules::Faction)| {
        let places = hexes.into_iter().take(count).rev();
        kinds
            .iter()
            .zip(places)
            .map(|(kind, at)| Placement::new(kind.clone(), faction.id.clone(), at))
            .collect::<Vec<_>>()
    };
    [west, east].into_iter().zip(&level.spec.factions).flat_map(army).collect()
}
