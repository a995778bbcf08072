//! What the enemies and the telegraphs can deal to each hex that breaks.

use std::collections::BTreeMap;

use smallvec::SmallVec;

use super::{enemy::Enemy, set::Set};
use crate::rules::{Battle, Means, Position, UnitId, danger::action::EnemyAction};

/// What is known of the units that may change the ground.
pub(super) struct Actors<'a> {
    pub(super) target: UnitId,
    pub(super) enemies: &'a [Enemy],
    /// How far the enemies can move the target between them.
    pub(super) pushes: u32,
    /// The most that statuses can add to an attack.
    pub(super) blessing: i16,
    /// Whether an enemy may get to where its action touches a hex, which is near enough for that.
    pub(super) gets_at: &'a dyn Fn(&Enemy, &EnemyAction, Position) -> bool,
}

#[derive(Clone, Default)]
pub(super) struct Attrition {
    /// Each enemy with the most that one action of its deals.
    pub(super) blows: SmallVec<[(usize, i16); 4]>,
    /// Those that can deal it without striking the target.
    pub(super) diggers: Set,
    /// What telegraphs deal, if any blast is among them.
    pub(super) free: Option<i16>,
    /// Whether anything can break it while a unit stands on it.
    pub(super) is_blasted: bool,
}

impl Attrition {
    /// Whether the telegraphs and an action by each of some enemies take all of some health.
    pub(super) fn breaks(&self, health: i16, by: Set) -> bool {
        let blows = self.blows.iter().filter(|it| by == Set::ALL || by.contains(it.0));
        let total = self.free.into_iter().chain(blows.map(|it| it.1)).reduce(i16::saturating_add);
        total.is_some_and(|total| total >= health)
    }

    fn strike(&mut self, enemy: usize, damage: i16, is_alone: bool) {
        match self.blows.last_mut().filter(|blow| blow.0 == enemy) {
            Some(blow) => blow.1 = blow.1.max(damage),
            None => self.blows.push((enemy, damage)),
        }
        self.diggers = self.diggers | if is_alone { Set::of(enemy) } else { Set::EMPTY };
    }
}

pub(super) fn attrition(battle: &Battle, actors: &Actors) -> BTreeMap<Position, Attrition> {
    let mut hexes = BTreeMap::<_, Attrition>::new();
    for telegraph in battle.telegraphs_before(actors.target) {
        let blast = battle.rules().abilities[telegraph.ability].ground.blast;
        for (&at, damage) in telegraph.hexes.iter().zip(blast.into_iter().cycle()) {
            let hex = hexes.entry(at).or_default();
            (hex.free, hex.is_blasted) = (Some(hex.free.unwrap_or(0).saturating_add(damage)), true);
        }
    }
    for (index, enemy) in actors.enemies.iter().enumerate() {
        for action in &enemy.actions {
            add_action(battle, actors, (index, action), &mut hexes);
        }
    }
    hexes.retain(|&at, _| battle.board().breaks_to(at).is_some());
    hexes
}

fn add_action(
    battle: &Battle,
    actors: &Actors,
    (index, action): (usize, &EnemyAction),
    hexes: &mut BTreeMap<Position, Attrition>,
) {
    let (board, enemy) = (battle.board(), &actors.enemies[index]);
    let radius = enemy.radius_of(action);
    let gets_at = |&at: &Position| (actors.gets_at)(enemy, action, at);
    let breakables =
        || board.within(enemy.start.at, radius).filter(|&at| board.terrain(at).breaks_to.is_some());
    if let Some(damage) = action.ground.blast {
        let is_harmed = |&at: &Position| damage > 0 || !board.terrain(at).is_structure();
        for at in breakables().filter(is_harmed).filter(gets_at) {
            let hex = hexes.entry(at).or_default();
            hex.strike(index, damage, true);
            hex.is_blasted = true;
        }
    } else if action.may_collide() {
        let may_be_beside = |at, unit| {
            let roam = actors.enemies.iter().find(|it| it.unit == unit).map_or(0, Enemy::roam);
            let shifts = actors.enemies.iter().map(|it| it.shift_on(battle, unit)).sum::<u32>();
            let is_pushable = unit != actors.target && enemy.shift_on(battle, unit) > 0;
            is_pushable && board.distance(battle.unit(unit).at, at) <= roam + shifts
        };
        // Nobody is slammed into ground that can be walked on.
        let stops = |&at: &Position| board.terrain(at).cost.is_none();
        for at in breakables().filter(stops).filter(gets_at) {
            let mut units = battle.roster().filter(|&unit| battle.unit(unit).is_at_hand());
            let is_alone = units.any(|unit| may_be_beside(at, unit));
            hexes.entry(at).or_default().strike(index, battle.rules().combat.slam_damage, is_alone);
        }
    } else if let Means::Weapon(weapon) = action.means {
        let curses: i16 = battle.statuses_of(enemy.unit).map(|(_, it)| it.attack.min(0)).sum();
        let damage = battle.blow_damage(enemy.unit, weapon) - curses + actors.blessing;
        let is_near = |&at: &Position| board.distance(enemy.start.at, at) <= radius;
        for at in board.structures().iter().copied().filter(is_near).filter(gets_at) {
            hexes.entry(at).or_default().strike(index, damage, true);
        }
    }
}
