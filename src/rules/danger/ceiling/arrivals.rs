//! What the enemies that act in this round can do to where the next one's reinforcements land.

use super::{
    enemy::Enemy,
    landings::{Start, landings},
};
use crate::rules::{Battle, Haze, Means, Position, UnitId, danger::action::EnemyAction};

/// The reinforcements that are due before the turn of a target, which may still `roam` some way.
/// Statuses may add a `blessing` to a blow.
pub(super) fn arrivals(
    battle: &Battle,
    (target, roam): (UnitId, u32),
    enemies: &[Enemy],
    blessing: i16,
) -> Vec<(UnitId, Start)> {
    let (board, pushes) = (battle.board(), enemies.iter().map(Enemy::push).sum::<u32>());
    let early = || enemies.iter().filter(|it| it.turn.round == battle.round);
    let roam = |unit| {
        let mover = early().find(|it| it.unit == unit);
        pushes + if unit == target { roam } else { mover.map_or(0, |it| it.roam() + it.sprint()) }
    };
    let raisers =
        early().filter(|it| it.actions.iter().any(|action| action.ground.raises.is_some()));
    let raisers = raisers.map(|it| (it.start.at, it.radius() + pushes));
    let blow = |enemy: &Enemy, action: &EnemyAction| match action.means {
        Means::Weapon(weapon) => Some(battle.blow_damage(enemy.unit, weapon) + blessing),
        _ => action
            .ground
            .blast
            .max(action.may_collide().then_some(battle.rules().combat.slam_damage)),
    };
    let may_break = |at: Position| {
        let near = early().filter(|it| board.distance(it.start.at, at) <= it.radius() + pushes);
        let blows =
            near.filter_map(|it| it.actions.iter().filter_map(|action| blow(it, action)).max());
        let is_broken = || {
            battle.telegraphs_before(target).any(|it| it.hexes.contains(&at))
                || blows.reduce(i16::saturating_add)
                    >= Some(battle.structure_health(at).unwrap_or(0))
        };
        let terrain = board.terrain(at);
        let burns_down = board.haze(at) == Some(Haze::Fire) && terrain.cost.is_none();
        burns_down || terrain.breaks_to.is_some() && is_broken()
    };
    landings(battle, battle.arrivals_before(target).collect(), roam, raisers, may_break)
}
