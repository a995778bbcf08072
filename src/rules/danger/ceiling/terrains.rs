//! Which of two terrains suits an attacker better, and what a terrain can be turned into.

use crate::rules::{Key, Mobility, Ruleset, Terrain};

const MOBILITIES: [Mobility; 4] =
    [Mobility::Walks, Mobility::Flies, Mobility::Wades, Mobility::Climbs];

pub(super) fn is_solid(terrain: &Terrain) -> bool {
    MOBILITIES.iter().all(|it| it.cost(terrain).is_none())
}

/// Whether some unit could stand on one terrain, and not on what it becomes.
pub(super) fn strands(before: &Terrain, after: &Terrain) -> bool {
    MOBILITIES.iter().any(|it| it.cost(before).is_some() && it.cost(after).is_none())
}

/// Whether one terrain allows every move and every shot that another does.
pub(super) fn is_as_open(one: &Terrain, other: &Terrain) -> bool {
    let is_as_cheap =
        |it: &Mobility| it.cost(one).unwrap_or(u8::MAX) <= it.cost(other).unwrap_or(u8::MAX);
    MOBILITIES.iter().all(is_as_cheap)
        && one.obstacle <= other.obstacle
        && one.bars_corners <= other.bars_corners
        && (one.cover <= other.cover || is_solid(other))
}

/// A terrain, and then all that breaking it again and again makes of it, and burning if that counts.
pub(super) fn fates(rules: &Ruleset, first: Key<Terrain>, burns: bool) -> Vec<Key<Terrain>> {
    let (mut fates, mut done) = (vec![first], 0);
    while let Some(terrain) = fates.get(done).map(|&key| &rules.terrains[key]) {
        let next =
            [rules.remains(&terrain.breaks_to), rules.remains(&terrain.burns_to).filter(|_| burns)];
        for key in next.into_iter().flatten() {
            fates.extend((!fates.contains(&key)).then_some(key));
        }
        done += 1;
    }
    fates
}
