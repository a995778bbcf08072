//! Places two equal armies at the ends of the road.

use pathfinding::prelude::bfs_reach;

use crate::{
    level::{Level, Placement, editing::Symmetry},
    rules::{Board, Dice, Id, Mover, Position},
};

/// One is drawn from each line in turn, so that an army has a front, shooters and support.
const ROLES: [&[&str]; 6] = [
    &["knight", "pikeman"],
    &["archer", "archer", "ballista"],
    &["scout", "goblin", "lizard", "assassin"],
    &["cleric", "mage", "sapper"],
    &["ogre", "knight", "pikeman", "salamander"],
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
        hexes_on_foot(board, own)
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

/// Whether each army has a unit that can come up to the other, by its own way of moving.
pub(super) fn can_meet(level: &Level) -> bool {
    let (board, spec) = (&*level.board, &level.spec);
    let reaches_a_foe = |unit: &Placement| {
        let foes: Vec<_> = spec.units.iter().filter(|it| it.faction != unit.faction).collect();
        let kinds = spec.kinds_of(unit, &board.rules).into_iter().map(|it| &board.rules.kinds[it]);
        kinds.filter(|kind| kind.stats.movement > 0).any(|kind| {
            reach(board, kind.mover(), unit.at)
                .any(|at| foes.iter().any(|foe| board.distance(at, foe.at) <= 1))
        })
    };
    (spec.factions.iter())
        .all(|faction| spec.units.iter().filter(|it| it.faction == faction.id).any(reaches_a_foe))
}

/// Every hex that can be walked to, the nearest first.
pub(crate) fn hexes_on_foot(board: &Board, from: Position) -> impl Iterator<Item = Position> {
    reach(board, Mover::default(), from)
}

/// Every hex that can be come to, the nearest first.
fn reach(board: &Board, mover: Mover, from: Position) -> impl Iterator<Item = Position> {
    bfs_reach(from, move |&at| {
        let mut next = Vec::new();
        mover.steps_from(board, at, |to, _| next.push(to));
        next
    })
}
