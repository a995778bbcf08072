//! Routes are the cheapest there are, and the safest of those.

use std::collections::{BTreeMap, BTreeSet};

use super::geometry::{PITCH, are_apart};
use crate::{
    Battle, Order, Position, UnitId,
    rules::{Board, Gait, Mobility, Mover, Reach, Route},
    tests::random,
};

/// Every step that the rules allow from each hex, with its cost.
type Steps = BTreeMap<Position, Vec<(Position, u32)>>;

fn step(board: &Board, mover: Mover, from: Position, to: Position) -> Option<u32> {
    let glyph = |at| board.terrain(at).glyph;
    let surcharge = if mover.gait != Gait::Corners && are_apart(board, from, to, PITCH) {
        0
    } else if mover.gait != Gait::Edges && are_apart(board, from, to, 3.0) {
        let flanks = |&at: &_| are_apart(board, from, at, PITCH) && are_apart(board, to, at, PITCH);
        let walls = board.positions().filter(flanks).filter(|&at| "#^+|".contains(glyph(at)));
        (walls.count() < 2).then_some(1)?
    } else {
        return None;
    };
    let terrain = match (mover.mobility, glyph(to)) {
        (_, 'o' | '#' | '^' | '_' | '+' | '|' | '-') => return None,
        (Mobility::Flies, _) | (Mobility::Wades, '~' | 'w' | '%') => 1,
        (_, '~') => return None,
        (_, '%') => 3,
        (_, ':' | '*' | 'w' | 'f' | ';') => 2,
        _ => 1,
    };
    let climb = match (mover.mobility, i32::from(board.height(to)) - i32::from(board.height(from)))
    {
        (Mobility::Flies, _) | (Mobility::Climbs, -3..=3) | (_, -1..=0) => 0,
        (_, 1) => 1,
        _ => return None,
    };
    Some(terrain + climb + surcharge)
}

fn steps(battle: &Battle, mover: Mover, unit: UnitId) -> Steps {
    let board = battle.board();
    let taken: Vec<_> =
        battle.units().filter(|&it| it != unit).map(|it| battle.unit(it).at).collect();
    let from = |from| {
        let free = board.positions().filter(|to| !taken.contains(to));
        (from, free.filter_map(|to| Some((to, step(board, mover, from, to)?))).collect())
    };
    board.positions().map(from).collect()
}

fn dijkstra(steps: &Steps, from: Position) -> BTreeMap<Position, u32> {
    let (mut costs, mut open) = (BTreeMap::new(), BTreeSet::from([(0, from)]));
    while let Some((spent, at)) = open.pop_first() {
        if *costs.entry(at).or_insert(spent) == spent {
            let onward = steps[&at].iter().filter(|(to, _)| !costs.contains_key(to));
            open.extend(onward.map(|&(to, cost)| (spent + cost, to)));
        }
    }
    costs
}

#[test]
fn a_star_and_reach_equal_a_plain_dijkstra_for_every_gait_and_mobility() {
    use Mobility::*;
    let movers = [Gait::Edges, Gait::Corners, Gait::Both]
        .map(|gait| [Walks, Flies, Wades, Climbs].map(|mobility| Mover { gait, mobility }));
    for seed in 0..40 {
        let battle = random::record(seed).start().clone();
        let (board, from) = (battle.board(), battle.unit(UnitId(0)).at);
        let is_taken = |at| battle.bars(UnitId(0), at);
        for &mover in movers.as_flattened() {
            let steps = steps(&battle, mover, UnitId(0));
            let (costs, points) = (dijkstra(&steps, from), seed as u8 % 9);
            let reach = Reach::flood(board, mover, from, points, is_taken);
            for to in board.positions() {
                let (due, case) = (costs.get(&to).copied(), (seed, mover, to));
                let route = Route::cheapest(board, mover, from, to, is_taken);
                assert_eq!(route.as_ref().map(Route::cost), due, "{case:?}");
                let in_reach = due.filter(|&cost| cost <= points.into());
                assert_eq!(reach.cost(to).map(u32::from), in_reach, "{case:?}");
                for (at, step) in route.iter().flat_map(|it| it.hexes().zip(&it.steps)) {
                    assert!(steps[&at].contains(&(step.to, step.cost.into())), "{case:?}");
                }
            }
        }
    }
}

/// One bit for each foe whose melee weapon reaches a hex.
fn strikers(battle: &Battle, mover: UnitId, at: Position) -> u32 {
    let board = battle.board();
    let reaches = |&foe: &UnitId| {
        let from = battle.unit(foe).at;
        battle.weapon(foe).range == 1
            && are_apart(board, from, at, PITCH)
            && board.height(from).abs_diff(board.height(at)) <= 1
    };
    battle.hostiles(mover).filter(reaches).map(|foe| 1 << foe.0).sum()
}

#[test]
fn a_route_provokes_the_fewest_strikes_of_all_the_cheapest() {
    let mut choices = 0;
    for seed in 0..300 {
        let battle = random::record(seed).battle().clone();
        let unit = battle.active().unwrap();
        let steps = steps(&battle, battle.profile(unit).mover, unit);
        // Every walk that the points allow, as its cost and its number of strikes.
        let mut walks: BTreeMap<Position, BTreeSet<(u32, u32)>> = BTreeMap::new();
        let (mut open, mut seen) = (vec![(battle.unit(unit).at, 0, 0_u32)], BTreeSet::new());
        while let Some(walk @ (at, spent, struck)) = open.pop() {
            if spent <= battle.unit(unit).points.into() && seen.insert(walk) {
                walks.entry(at).or_default().insert((spent, struck.count_ones()));
                let struck = struck | strikers(&battle, unit, at);
                open.extend(steps[&at].iter().map(|&(to, cost)| (to, spent + cost, struck)));
            }
        }
        assert_eq!(battle.moves().len(), walks.len() - 1, "seed {seed}");
        for to in battle.moves() {
            assert_eq!(battle.check(&Order::Move(to)), Ok(()));
            let route = battle.route(unit, &[], to).unwrap();
            let taken = (route.cost(), battle.reactions_on(unit, &route).len() as u32);
            assert_eq!(Some(&taken), walks[&to].first(), "seed {seed}, to {to}");
            choices += usize::from(walks[&to].iter().filter(|it| it.0 == taken.0).count() > 1);
        }
    }
    assert!(choices > 50, "only {choices} routes had a riskier equal");
}
