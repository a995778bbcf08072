//! What is known of a unit's enemies before a hex is chosen, and so is shared by a whole reach.

use std::{cell::RefCell, rc::Rc};

use bevy::platform::collections::HashMap;
use smallvec::smallvec;

use super::{
    arrivals::arrivals,
    attrition::Actors,
    body::{Body, bodies},
    enemy::{Enemy, keep_near, relate},
    landings::Start,
    set::Set,
    situation::{Blow, Situation},
    statuses::GivenStatuses,
    toil::Workers,
    upheaval::Upheaval,
};
use crate::rules::{
    Battle, Event, EventKind, Goal, Leash, Position, UnitId,
    danger::{action::EnemyAction, schedule::Turn, work::Work},
};

/// The steps of work that may go into finding who can really get at the ground.
const NARROWING: usize = 100_000;

pub(in crate::rules::danger) struct Opposition {
    pub(super) target: UnitId,
    /// Nearest first, without those that are too far off to play any part.
    pub(super) enemies: Vec<Enemy>,
    pub(super) bodies: Vec<Body>,
    pub(super) statuses: GivenStatuses,
    /// How far the enemies can move the target between them.
    pub(super) pushes: u32,
    pub(super) upheaval: Upheaval,
    /// The battle as it is, and with the ground that the next round will find.
    pub(super) grounds: [Battle; 2],
    /// Whether there are too many to tell apart, or the ground may change too much to follow.
    pub(super) is_crowd: bool,
    pub(super) has_next_turn: bool,
    /// The battle with only the units that stay where they are. Enemies have lost the statuses that
    /// end as their turns start.
    closed: Battle,
    /// By whether it is the next round, who is cleared and what is broken.
    fields: RefCell<HashMap<(bool, Set, Set), Rc<Battle>>>,
    /// What is left for finding who can really get at the ground.
    narrowing: RefCell<Work>,
    pub(super) workable: RefCell<HashMap<Position, Workers>>,
    pub(super) blows: RefCell<HashMap<Situation, Rc<[Blow]>>>,
}

impl Opposition {
    /// Holds for every hex that the target can still walk to.
    pub(in crate::rules::danger) fn new(battle: &Battle, target: UnitId) -> Self {
        let mut turns = battle.turns_before(target);
        turns.retain(|turn| battle.is_known_enemy(turn.unit, target));
        let actions: Vec<_> =
            turns.iter().map(|turn| battle.actions(turn.unit, turn.has_started)).collect();
        let mut statuses = GivenStatuses::given_by(battle, actions.iter().flatten());
        let haste = statuses.haste(battle);
        let enemy = |(turn, actions): (Turn, _)| {
            let at = battle.unit(turn.unit).at;
            Enemy::new(battle, turn, actions, Start { at, hexes: smallvec![at], spread: 0 }, haste)
        };
        let mut enemies: Vec<_> = turns.into_iter().zip(actions).map(enemy).collect();
        let is_marked = |at| battle.telegraphs_before(target).any(|it| it.hexes.contains(&at));
        for enemy in enemies.iter_mut().filter(|it| it.sleeps && is_marked(it.start.at)) {
            (enemy.leash, enemy.sleeps) = (Leash::Free, false);
        }
        let own_roam =
            if battle.is_in_turn(target) { battle.unit(target).points.into() } else { 0 };
        let blessing = statuses.blessing(battle);
        let arrivals = arrivals(battle, (target, own_roam), &enemies, blessing);
        for enemy in &mut enemies {
            if let Some((_, start)) = arrivals.iter().find(|it| it.0 == enemy.unit) {
                enemy.start = start.clone();
            }
        }
        let horizon = keep_near(battle, target, own_roam, &mut enemies);
        let pushes = enemies.iter().map(|it| it.shift_on(battle, target)).sum();
        relate(battle, &mut enemies);
        statuses.share_out(battle, &enemies);
        let grounds = [battle.clone(), battle.on_next_ground(target)];
        let actors =
            Actors { target, enemies: &enemies, pushes, blessing, gets_at: &|_, _, _| true };
        let upheaval = Upheaval::new(&grounds, &actors);
        let mut may_fall = false;
        for enemy in &mut enemies {
            let radius = enemy.roam() + enemy.sprint() + enemy.drift();
            let pits = upheaval
                .pitfalls
                .iter()
                .filter(|&&pit| battle.board().distance(pit, enemy.start.at) <= radius);
            // A unit that falls through scrambles one hex, and from there it cannot fall again.
            let falls = pits.count() > 0;
            (enemy.shift, may_fall) = (enemy.shift + u32::from(falls), may_fall || falls);
        }
        // The most that it may lose to fire and to telegraphs, which could be all.
        let wear = |unit| {
            let at = battle.unit(unit).at;
            let burns = grounds.iter().any(|it| it.burn(unit, at) > 0) || upheaval.is_ignitable(at);
            match is_marked(at) || upheaval.pitfalls.contains(&at) {
                true => battle.unit(unit).health,
                false => battle.fire_damage(unit) * i16::from(burns),
            }
        };
        let bodies = bodies(battle, target, horizon, &enemies, &arrivals, wear);
        for (index, body) in bodies.iter().enumerate() {
            body.enemy.into_iter().for_each(|enemy| enemies[enemy].body = Some(index));
        }
        let mut opposition = Self {
            target,
            is_crowd: enemies.len() > Set::ROOM
                || upheaval.is_unbounded
                || may_fall
                || statuses.are_too_many()
                || enemies.iter().any(|enemy| enemy.start.hexes.is_empty()),
            has_next_turn: battle.has_next_turn(target),
            closed: closed(battle, target, &enemies, &bodies),
            fields: RefCell::default(),
            narrowing: RefCell::new(Work(NARROWING)),
            workable: RefCell::default(),
            blows: RefCell::default(),
            enemies,
            bodies,
            statuses,
            pushes,
            upheaval,
            grounds,
        };
        if !opposition.is_crowd && opposition.upheaval.utmost.broken != Set::EMPTY {
            opposition.narrow_upheaval(blessing);
        }
        opposition
    }

    /// Leaves out the blows at the ground that an enemy could not get to, even with all else broken.
    fn narrow_upheaval(&mut self, blessing: i16) {
        let (target, gets_at) =
            (self.target, |enemy: &_, action: &_, at| self.may_get_at(enemy, action, at));
        let actors = Actors {
            target,
            enemies: &self.enemies,
            pushes: self.pushes,
            blessing,
            gets_at: &gets_at,
        };
        self.upheaval = Upheaval::new(&self.grounds, &actors);
        self.enemies.iter_mut().for_each(Enemy::forget_stands);
        self.fields.take();
    }

    /// Whether an enemy could get to where its action touches a hex, with all else out of its way.
    pub(super) fn may_get_at(&self, enemy: &Enemy, action: &EnemyAction, at: Position) -> bool {
        let open =
            Situation { cleared: Set::ALL, toil: self.upheaval.utmost, ..Situation::first(at) };
        let board = self.upheaval.board(self.is_next_round(enemy), open.toil);
        let touches = |from| match action.may_collide() {
            true => board.distance(from, at) <= action.span(),
            false => action.carries(&board, from, at),
        };
        board.distance(enemy.start.at, at) <= enemy.radius_of(action)
            && self
                .has_stand(enemy, open, touches, &mut self.narrowing.borrow_mut())
                .unwrap_or(true)
    }

    pub(super) fn battle(&self) -> &Battle {
        &self.closed
    }

    pub(super) fn is_next_round(&self, enemy: &Enemy) -> bool {
        enemy.turn.round > self.battle().round
    }

    /// The battle as an enemy's round will find it, if nobody acts.
    pub(super) fn ground(&self, enemy: &Enemy) -> &Battle {
        &self.grounds[usize::from(self.is_next_round(enemy))]
    }

    /// The units and the ground as an enemy's turn may find them.
    pub(super) fn field(&self, enemy: &Enemy, situation: Situation) -> Rc<Battle> {
        let key = (self.is_next_round(enemy), situation.cleared, situation.toil.broken);
        let field = || {
            let bodies = self.bodies.iter().enumerate().filter(|it| it.1.is_fixed);
            let cleared = bodies.filter(|it| situation.has_cleared(Some(it.0))).map(|it| it.1.unit);
            let board = self.upheaval.board(key.0, situation.toil);
            Rc::new(Battle { board, ..without(&self.closed, cleared) })
        };
        self.fields.borrow_mut().entry(key).or_insert_with(field).clone()
    }

    pub(super) fn distance(&self, from: Position, to: Position) -> u32 {
        self.battle().board().distance(from, to)
    }

    /// The enemies that may get at a unit on a hex, and how far they can push it between them.
    pub(super) fn in_range(&self, at: Position) -> (Vec<&Enemy>, u32) {
        let mut pushes = if self.is_crowd { self.pushes } else { 0 };
        loop {
            let is_near =
                |it: &&Enemy| self.distance(it.start.at, at) <= it.radius() + it.drift() + pushes;
            let near: Vec<_> = self.enemies.iter().filter(is_near).collect();
            match near.iter().map(|enemy| enemy.shift_on(self.battle(), self.target)).sum() {
                more if more > pushes => pushes = more,
                _ => return (near, pushes),
            }
        }
    }

    /// The enemies that a [`Set`] has room for, with their places in it.
    pub(super) fn nearest(&self) -> impl Iterator<Item = (usize, &Enemy)> {
        self.enemies.iter().enumerate().take(Set::ROOM)
    }

    /// The enemies that could touch a unit on a hex, or touch one that could, and so on.
    pub(in crate::rules::danger) fn involved(
        &self,
        at: Position,
        most: usize,
    ) -> Option<Vec<UnitId>> {
        // Stepping into a zone anywhere can keep the battle from ending.
        let mut objectives = self.battle().scenario.objectives.iter();
        let is_contested = objectives.any(|it| matches!(it.goal, Goal::Hold { .. }));
        let shifts: u32 = self.enemies.iter().map(Enemy::push).sum();
        let (mut involved, mut open) = (Vec::new(), vec![(at, 0)]);
        while let Some((at, radius)) = open.pop() {
            for enemy in &self.enemies {
                let within = radius + enemy.radius() + shifts + 1;
                if (is_contested || self.distance(at, enemy.start.at) <= within)
                    && !involved.contains(&enemy.unit)
                {
                    involved.push(enemy.unit);
                    open.push((enemy.start.at, enemy.radius()));
                    (involved.len() <= most).then_some(())?;
                }
            }
        }
        Some(involved)
    }
}

fn closed(battle: &Battle, target: UnitId, enemies: &[Enemy], bodies: &[Body]) -> Battle {
    let loose = bodies.iter().filter(|it| !it.is_fixed).map(|it| it.unit);
    let has_upkeep = |unit| enemies.iter().any(|it| it.unit == unit && !it.turn.has_started);
    let mut closed = without(battle, loose.chain([target]));
    closed.statuses.retain(|it| it.turns > 0 || !has_upkeep(it.unit));
    closed
}

/// Takes units off the board, but leaves them their statuses, so that they can still be imagined.
fn without(battle: &Battle, units: impl IntoIterator<Item = UnitId>) -> Battle {
    let mut field = battle.clone();
    units.into_iter().for_each(|unit| field.apply(&Event(EventKind::Left { unit })));
    field.statuses.clone_from(&battle.statuses);
    field
}
