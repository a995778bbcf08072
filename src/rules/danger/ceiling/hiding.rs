//! Which enemies may start their turns unseen, as things stand or once a friend has veiled them.

use super::{enemy::Enemy, opposition::Opposition, set::Set, veil::Veil};
use crate::rules::{Cause, Circumstance, Position, Terms, UnitAt, UnitId};

impl Opposition {
    /// The enemies that are unseen if none of them does anything about it.
    pub(super) fn hidden_at_first(&self, at: Position) -> Set {
        let is_hidden = |enemy: &Enemy| match enemy.turn.has_started {
            true => self.grounds[0].was_unseen(enemy.unit, self.target),
            false => self.upheaval.veils_freely || self.is_out_of_sight(enemy, at),
        };
        self.nearest().filter(|it| is_hidden(it.1)).map(|it| it.0).collect()
    }

    /// Those whose turns can start after the `done` have acted, with the target on a hex and
    /// unable to see them. Some of the done are `veilers`.
    pub(super) fn hidden_after(&self, done: Set, veilers: Set, at: Position) -> Set {
        let is_hidden = |it: &Enemy| it.precursors.includes(done) && self.may_hide(it, veilers, at);
        self.nearest().filter(|it| is_hidden(it.1)).map(|it| it.0).collect()
    }

    /// Those that any of their precursors could hide from the target on a hex.
    pub(super) fn ever_hidden(&self, at: Position) -> Set {
        let is_hidden =
            |it: &Enemy| it.precursors != Set::EMPTY && self.may_hide(it, it.precursors, at);
        self.nearest().filter(|it| is_hidden(it.1)).map(|it| it.0).collect()
    }

    /// Whether an enemy could strike unseen at a unit other than the target.
    pub(super) fn may_surprise(&self, enemy: &Enemy, unit: UnitId) -> bool {
        if enemy.turn.has_started {
            return self.grounds[0].was_unseen(enemy.unit, unit);
        }
        let (ground, viewer) = (self.ground(enemy), self.grounds[0].stand(unit));
        let moves = |(index, other): (usize, &Enemy)| {
            let shifts = [unit, enemy.unit].map(|unit| other.shift_on(ground, unit));
            enemy.precursors.contains(index) && (shifts != [0, 0] || other.unit == unit)
        };
        self.upheaval.veils_freely
            || !ground.unit(unit).is_on_field()
            || enemy.start.hexes.iter().any(|&start| !ground.can_see(viewer, start))
            || self.nearest().any(moves)
            || self.may_veil(enemy.precursors, enemy, viewer.at)
    }

    /// Whether the target on a hex cannot see another, on the ground of an enemy's round.
    pub(super) fn is_hidden(&self, enemy: &Enemy, hex: Position, at: Position) -> bool {
        !self.ground(enemy).can_see(UnitAt { unit: self.target, at }, hex)
    }

    fn is_out_of_sight(&self, enemy: &Enemy, at: Position) -> bool {
        enemy.start.hexes.iter().any(|&start| self.is_hidden(enemy, start, at))
    }

    fn may_hide(&self, enemy: &Enemy, veilers: Set, at: Position) -> bool {
        self.is_out_of_sight(enemy, at) || self.may_veil(veilers, enemy, at)
    }

    fn may_veil(&self, veilers: Set, enemy: &Enemy, at: Position) -> bool {
        let veils = || self.upheaval.veils.iter().filter(|veil| veilers.contains(veil.by));
        let board = self.ground(enemy).board();
        let height = |hex| {
            let heights = veils().filter(|veil| self.may_lay(veil, hex)).map(|veil| veil.height);
            heights.fold(0.0, f32::max)
        };
        let is_hidden = |&start: &Position| board.sees_over(at, start, height) != Some(true);
        veils().next().is_some() && enemy.start.hexes.iter().any(is_hidden)
    }

    fn may_lay(&self, veil: &Veil, at: Position) -> bool {
        let (battle, enemy) = (self.battle(), &self.enemies[veil.by]);
        let (board, action) = (battle.board(), &enemy.actions[veil.action]);
        let radius = enemy.radius_of(action);
        let has_room = action.ground.raises.is_none()
            || action.ground.smoke > 0
            || board.terrain(at).is_open()
            || self.upheaval.may_open(at);
        // A fire may spread one hex further.
        let distance = board.distance(enemy.start.at, at);
        match action.ground.ignites {
            true => distance <= radius + 1,
            false if action.area > 0 => distance <= radius,
            false => {
                has_room && self.workers(at).raisers.contains(veil.by)
                    || action.ground.smoke > 0 && distance <= radius
            }
        }
    }

    /// Terms with the unseen bonus.
    pub(super) fn with_surprise(&self, mut terms: Terms, enemy: &Enemy, target: UnitId) -> Terms {
        self.battle().allow_for(
            &mut terms,
            [enemy.unit, target],
            Circumstance::Unseen,
            Cause::Unseen,
        );
        terms
    }
}
