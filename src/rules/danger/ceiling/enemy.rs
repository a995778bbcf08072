//! One enemy's turn before the target's next: where it starts, and what it can do.

use std::{
    cell::{OnceCell, RefCell},
    rc::Rc,
};

use bevy::platform::collections::HashMap;

use super::{
    landings::Start,
    set::Set,
    situation::{Stand, Swapped},
};
use crate::rules::{
    Affects, Battle, Board, Leash, Position, Stance, Turns, UnitId,
    danger::{
        action::{EnemyAction, EnemyActions},
        odds::Damage,
        schedule::Turn,
    },
};

/// Hexes by how the enemy is swapped, who is cleared, and what is broken.
pub(super) type KnownStands = RefCell<HashMap<(Swapped, Set, Set), Rc<[Stand]>>>;

pub(super) struct Enemy {
    pub(super) unit: UnitId,
    /// Its place in the list of bodies.
    pub(super) body: Option<usize>,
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
    /// The friends that can change places with it.
    pub(super) movers: Set,
    /// Those that can do so before it strikes.
    pub(super) swappers: Set,
    /// How far all their swaps can take it.
    pub(super) lift: u32,
    /// The enemies whose turns must be over before it acts.
    pub(super) follows: Set,
    /// Those that can act before its turn starts.
    pub(super) precursors: Set,
    /// Whether it can move or kill another enemy.
    pub(super) disturbs: bool,
    pub(super) stands: KnownStands,
    pub(super) drops: KnownStands,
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
            body: None,
            turn,
            leash,
            sleeps: leash == Leash::Rooted && battle.profile(unit).stance != Stance::Hold,
            points: match turn.has_started {
                true => battle.unit(unit).points,
                false => battle.next_points(unit).saturating_add(haste).min(60),
            },
            start,
            shift: 0,
            movers: Set::EMPTY,
            swappers: Set::EMPTY,
            lift: 0,
            follows: Set::EMPTY,
            precursors: Set::EMPTY,
            disturbs: actions.iter().any(|it| {
                it.push > 0 || it.ground.ignites || it.is_attack && it.affects != Affects::Foes
            }),
            actions,
            stands: Default::default(),
            drops: Default::default(),
            best_blow: OnceCell::new(),
        }
    }

    pub(super) fn forget_stands(&mut self) {
        (self.stands, self.drops) = Default::default();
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

    /// How far the others can move it, by any means.
    pub(super) fn drift(&self) -> u32 {
        self.shift + self.lift
    }

    /// How far from its start one action may have any effect, once the others have moved it.
    pub(super) fn radius_of(&self, action: &EnemyAction) -> u32 {
        self.roam() + self.drift() + action.span()
    }

    /// Whether it could get to a hex with its action unspent, going by distance alone.
    pub(super) fn may_be_on(&self, board: &Board, at: Position) -> bool {
        board.distance(self.start.at, at) <= self.roam() + self.drift()
    }

    /// How far it can move any other unit.
    pub(super) fn push(&self) -> u32 {
        self.actions.iter().map(|it| it.push.into()).max().unwrap_or(0)
    }

    /// How far it can move one.
    pub(super) fn shift_on(&self, battle: &Battle, unit: UnitId) -> u32 {
        let actions = self.actions.iter().filter(|it| it.touches(battle, self.unit, unit));
        actions.filter(|_| unit != self.unit).map(|it| it.push.into()).max().unwrap_or(0)
    }

    pub(super) fn ways_to_be_swapped(&self) -> impl Iterator<Item = Swapped> {
        let often = (self.swappers.len() > 1).then_some(Swapped::Often);
        self.swappers.iter().map(Swapped::By).chain(often)
    }

    pub(super) fn swap_range(&self) -> u32 {
        let swaps = self.actions.iter().filter(|it| it.is_plain_swap);
        swaps.map(|it| it.push.into()).max().unwrap_or(0)
    }
}

/// Drops the enemies that can neither get at the target nor help one that can. Returns the
/// distance beyond which no unit is in the way of the rest.
pub(super) fn keep_near(
    battle: &Battle,
    target: UnitId,
    roam: u32,
    enemies: &mut Vec<Enemy>,
) -> u32 {
    let (board, furthest) = (battle.board(), enemies.iter().map(Enemy::push).max().unwrap_or(0));
    // How far from its start it may have any effect, once the others have moved it.
    let radius = |enemy: &Enemy| {
        let help = |help| {
            let is_near = |it: &&Enemy| {
                board.distance(it.start.at, enemy.start.at)
                    <= it.radius() + enemy.roam() + help + furthest
            };
            let more =
                enemies.iter().filter(is_near).map(|it| it.shift_on(battle, enemy.unit)).sum();
            Some(more).filter(|&more| more > help)
        };
        enemy.radius() + std::iter::successors(Some(0), |&known| help(known)).last().unwrap_or(0)
    };
    let radii: HashMap<_, _> = enemies.iter().map(|it| (it.unit, radius(it))).collect();
    let distance = |it: &Enemy| board.distance(it.start.at, battle.unit(target).at);
    let short_by = |it: &Enemy| distance(it).saturating_sub(radii[&it.unit]);
    enemies.sort_by_cached_key(|it| (short_by(it), distance(it), it.unit));
    let (mut pushes, mut longest) = (0, 0);
    enemies.retain(|it| {
        let is_near = short_by(it) <= roam + pushes + 2 * longest;
        if is_near {
            (pushes, longest) = (pushes + it.push(), longest.max(radii[&it.unit]));
        }
        is_near
    });
    roam + pushes + 4 * longest + 1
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
        let pushes = pushes.filter(|it| !it.is_plain_swap);
        enemy.shift += pushes.map(|it| u32::from(it.push)).max().unwrap_or(0);
        enemy.disturbs |= !battle.are_allied(enemy.unit, rival.unit);
        if rival.swap_range() > 0 && battle.are_allied(enemy.unit, rival.unit) {
            enemy.movers.insert(other);
            enemy.lift += rival.swap_range();
        }
    }
    for index in 0..count {
        let is_in_time = |&mover: &usize| !enemies[mover].follows.contains(index);
        enemies[index].swappers = enemies[index].movers.iter().filter(is_in_time).collect();
    }
}
