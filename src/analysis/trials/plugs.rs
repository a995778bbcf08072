//! The trick of standing in every way in: where each unit goes, and what it does there.

use crate::rules::{Battle, Goal, Mover, Order, Position, Route, UnitId};

/// A way in is plugged within this many hexes of what it leads to.
const NEAR: u32 = 4;

/// One unit stands on what must be kept, and the sturdiest of the rest in the ways to it.
pub(super) fn post(battle: &Battle, unit: UnitId) -> Option<Position> {
    let (board, team) = (battle.board(), battle.faction(unit).team);
    let start = |unit| battle.profile(unit).post;
    let mut friends: Vec<_> = battle
        .roster()
        .filter(|&it| battle.unit(it).faction == battle.unit(unit).faction)
        .collect();
    let kept = battle.open_objectives().find_map(|(_, it)| match &it.goal {
        Goal::Reach { zone, .. } if it.team != team => zone.first().copied(),
        Goal::Hold { zone, .. } => zone.first().copied(),
        _ => None,
    });
    let ward = friends.iter().copied().find(|&it| battle.is_named_by_objective(it));
    let centre = kept.or(ward.map(start)).unwrap_or(start(friends[0]));
    friends.sort_by_key(|&it| board.distance(start(it), centre));
    if friends.remove(0) == unit {
        return Some(centre);
    }
    friends.retain(|&it| battle.unit(it).is_on_field());
    let mut plugs = Vec::new();
    for enemy in battle.roster().filter(|&it| battle.are_hostile(unit, it)) {
        while plugs.len() < friends.len()
            && let Some(plug) = plug(battle, start(enemy), centre, &plugs)
        {
            plugs.push(plug);
        }
    }
    friends.sort_by_key(|&it| std::cmp::Reverse(battle.profile(it).stats.health));
    friends.truncate(plugs.len());
    plugs.into_iter().find(|&plug| {
        let nearest = (0..friends.len()).min_by_key(|&it| board.distance(start(friends[it]), plug));
        nearest.is_some_and(|it| friends.remove(it) == unit)
    })
}

/// A narrow hex on the shortest way in that is still open, or else the last before its end.
fn plug(battle: &Battle, from: Position, centre: Position, plugs: &[Position]) -> Option<Position> {
    let (board, mover) = (battle.board(), Mover::default());
    let route = Route::cheapest(board, mover, from, centre, |at| plugs.contains(&at))?;
    let near: Vec<_> = route
        .hexes()
        .skip(1)
        .filter(|&at| (1..=NEAR).contains(&board.distance(at, centre)))
        .collect();
    near.iter().rev().find(|&&at| mover.is_narrow(board, at)).or(near.last()).copied()
}

/// Healing if anyone in range is hurt, and else bracing or evading.
pub(super) fn passive_action(battle: &Battle, unit: UnitId, at: Position) -> Order {
    let there = battle.with_active_at(at).unwrap_or_else(|_| battle.clone());
    let mut friends: Vec<_> = there.units().filter(|&it| there.are_allied(unit, it)).collect();
    friends.sort_by_key(|&it| there.unit(it).health - there.profile(it).stats.health);
    let heals = friends.into_iter().map(|it| Order::Use("heal".into(), there.unit(it).at));
    let mut uses = heals.chain([Order::Use("brace".into(), at)]);
    uses.find(|order| there.check(order).is_ok()).unwrap_or(Order::Evade)
}
