//! One enemy's turn before the target's next: where it starts, and what it can do.

use std::{
    cell::{OnceCell, RefCell},
    rc::Rc,
};

use super::{
    landings::Start,
    set::Set,
    situation::{Cleared, Stand},
};
use crate::rules::{
    Affects, Battle, Leash, Stance, Turns, UnitId,
    danger::{
        action::{EnemyAction, EnemyActions},
        odds::Damage,
        schedule::Turn,
    },
};

pub(super) struct Enemy {
    pub(super) unit: UnitId,
    pub(super) turn: Turn,
    pub(super) actions: EnemyActions,
    pub(super) leash: Leash,
    /// Whether it holds its hex only until it is attacked.
    pub(super) sleeps: bool,
    /// Its movement, if it is free to move.
    pub(super) points: u8,
    pub(super) start: Start,
    /// How far the others can push it.
    pub(super) shift: u32,
    /// The enemies whose turns must be over before it acts.
    pub(super) follows: Set,
    /// Those that can act before its turn starts.
    pub(super) precursors: Set,
    /// Whether it can move or kill another enemy.
    pub(super) disturbs: bool,
    pub(super) stands: RefCell<Vec<((Cleared, u8), Rc<[Stand]>)>>,
    pub(super) best_blow: OnceCell<Option<Damage>>,
}

impl Enemy {
    pub(super) fn new(
        battle: &Battle,
        turn: Turn,
        actions: EnemyActions,
        start: Start,
        haste: u8,
    ) -> Self {
        let unit = turn.unit;
        let leash = battle.leash_in_force(unit, turn.round);
        Self {
            unit,
            turn,
            leash,
            sleeps: leash == Leash::Rooted && battle.profile(unit).stance != Stance::Hold,
            points: match turn.has_started {
                true => battle.unit(unit).points,
                false => battle.next_points(unit).saturating_add(haste).min(60),
            },
            start,
            shift: 0,
            follows: Set::EMPTY,
            precursors: Set::EMPTY,
            disturbs: actions.iter().any(|it| {
                it.push > 0 || it.ground.ignites || it.is_attack && it.affects != Affects::Foes
            }),
            actions,
            stands: Default::default(),
            best_blow: OnceCell::new(),
        }
    }

    /// How far from its start it may get by itself, woken if need be.
    pub(super) fn roam(&self) -> u32 {
        let points = if self.sleeps { self.points } else { self.leash.points(self.points) };
        u32::from(points) + self.start.spread
    }

    /// How much further it may get by spending its action on that.
    pub(super) fn sprint(&self) -> u32 {
        self.actions.iter().map(|action| action.sprint).max().unwrap_or(0)
    }

    /// How far from its start it may have any effect.
    pub(super) fn radius(&self) -> u32 {
        self.roam() + self.actions.iter().map(EnemyAction::span).max().unwrap_or(0)
    }

    pub(super) fn push(&self) -> u32 {
        self.actions.iter().map(|it| it.push.into()).max().unwrap_or(0)
    }
}

/// Drops the enemies that can neither get at the target nor help one that can. Returns the pushes
/// of the rest, and the distance beyond which no unit is in their way.
pub(super) fn keep_near(
    battle: &Battle,
    target: UnitId,
    roam: u32,
    enemies: &mut Vec<Enemy>,
) -> (u32, u32) {
    let distance = |it: &Enemy| battle.board().distance(it.start.at, battle.unit(target).at);
    let short_by = |it: &Enemy| distance(it).saturating_sub(it.radius());
    enemies.sort_by_cached_key(|it| (short_by(it), distance(it), it.unit));
    let (mut pushes, mut longest) = (0, 0);
    enemies.retain(|it| {
        let is_near = short_by(it) <= roam + pushes + 2 * longest;
        if is_near {
            (pushes, longest) = (pushes + it.push(), longest.max(it.radius()));
        }
        is_near
    });
    (pushes, roam + pushes + 4 * longest + 1)
}

/// Works out what each enemy means to each other.
pub(super) fn relate(battle: &Battle, enemies: &mut [Enemy]) {
    let count = enemies.len().min(Set::ROOM);
    for (index, other) in (0..count).flat_map(|it| (0..count).map(move |other| (it, other))) {
        let Ok([enemy, rival]) = enemies.get_disjoint_mut([index, other]) else { continue };
        let (own, theirs) = (enemy.turn, rival.turn);
        let is_stuck_ahead = !theirs.may_wait && theirs.place < own.place;
        if theirs.phase < own.phase || (theirs.phase == own.phase && is_stuck_ahead) {
            enemy.follows.insert(other);
        }
        let is_earlier = battle.turns() == Turns::Initiative && theirs.place <= own.place;
        if theirs.phase < own.phase || (theirs.phase == own.phase && is_earlier) {
            enemy.precursors.insert(other);
        }
        let pushes = rival.actions.iter().filter(|it| it.touches(battle, rival.unit, enemy.unit));
        enemy.shift += pushes.map(|it| u32::from(it.push)).max().unwrap_or(0);
        enemy.disturbs |= !battle.are_allied(enemy.unit, rival.unit);
    }
}
