//! Where a unit that is pushed, pulled or swapped ends up, and what it hits on the way.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::rules::{
    Battle, Board, GroundEffect, Harm, Key, Mobility, Position, Shift, Terrain, UnitAt, UnitId,
};

/// How a unit came to another hex without walking.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Manner {
    #[default]
    Pushed,
    Pulled,
    Leapt,
    /// Off a hex that gave way.
    Scrambled,
    /// By a trigger.
    Sent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Push {
    /// Where the unit comes to rest, which may be where it stood.
    pub(crate) to: Position,
    /// What ends the push early, and the damage that it does.
    pub(crate) harm: Option<(Harm, i16)>,
    /// What the fire that it is moved into deals.
    pub(crate) burn: i16,
}

impl Push {
    pub(crate) fn damage(&self) -> i16 {
        self.harm.map_or(0, |(_, damage)| damage) + self.burn
    }

    /// The unit that is run into, and the damage that it takes.
    pub(crate) fn collision(&self) -> Option<(UnitId, i16)> {
        match self.harm {
            Some((Harm::Collision(other), damage)) => Some((other, damage)),
            _ => None,
        }
    }

    pub(crate) fn bystander(&self) -> Option<UnitId> {
        self.collision().map(|(unit, _)| unit)
    }
}

impl Shift {
    /// The hexes that it takes its target through if nothing is in the way.
    pub(crate) fn path(
        self,
        board: &Board,
        user: Position,
        target: Position,
    ) -> SmallVec<[Position; 6]> {
        match self {
            Self::Push(hexes) => board.away(user, target).take(hexes.into()).collect(),
            Self::Pull(hexes) => board.toward(user, target).take(hexes.into()).collect(),
            Self::Swap => SmallVec::from_slice(&[user]),
        }
    }
}

impl Battle {
    /// `None` for a swap of two units that cannot stand on each other's hexes.
    pub(in crate::rules) fn shift(
        &self,
        user: UnitAt,
        target: UnitAt,
        shift: Shift,
    ) -> Option<Push> {
        let fits = |one: UnitAt, at| self.profile(one.unit).mover.can_stand(self.board(), at);
        let (to, harm) = match shift {
            Shift::Swap => {
                (fits(user, target.at) && fits(target, user.at)).then_some((user.at, None))?
            }
            Shift::Push(_) | Shift::Pull(_) => self.slide(user, target, shift),
        };
        Some(Push { to, harm, burn: if to == target.at { 0 } else { self.burn(target.unit, to) } })
    }

    /// The board's edge stops a unit unharmed.
    fn slide(
        &self,
        pusher: UnitAt,
        target: UnitAt,
        shift: Shift,
    ) -> (Position, Option<(Harm, i16)>) {
        let (board, combat) = (self.board(), &self.rules().combat);
        let mover = self.profile(target.unit).mover;
        let flies = mover.mobility == Mobility::Flies;
        let mut at = target.at;
        for next in shift.path(board, pusher.at, target.at) {
            if !board.has_hex(next) {
                break;
            }
            let terrain = board.terrain(next);
            let is_cliff = board.height(next) > board.height(at) + 1;
            let levels = board.height(at).saturating_sub(board.height(next));
            if is_cliff || (!mover.can_stand(board, next) && terrain.plunge_damage == 0) {
                return (at, Some((Harm::Slam(next), combat.slam_damage)));
            }
            if let Some(other) = self.unit_at(next).filter(|&other| other != pusher.unit) {
                return (at, Some((Harm::Collision(other), combat.collision_damage)));
            }
            if !mover.can_stand(board, next) {
                return (at, Some((Harm::Plunge(next), terrain.plunge_damage)));
            }
            if levels > 1 && !flies {
                let damage = i16::from(levels) * combat.fall_damage_per_level;
                return (next, Some((Harm::Fall { levels }, damage)));
            }
            at = next;
        }
        (at, None)
    }

    /// What a push does to the obstacle that ends it. A cliff shields what stands on it.
    pub(crate) fn slam_effects(&self, push: &Push) -> Vec<(Position, GroundEffect)> {
        match push.harm {
            Some((Harm::Slam(at), damage))
                if self.board().height(at) <= self.board().height(push.to) + 1 =>
            {
                self.battering(at, damage).map(|effect| (at, effect)).collect()
            }
            _ => Vec::new(),
        }
    }

    /// What becomes of a unit whose hex turns into a terrain that it cannot stand on. It scrambles
    /// to the first free neighbour in reading order, or drowns if there is none.
    pub(crate) fn fall_through(
        &self,
        stand: UnitAt,
        remains: Key<Terrain>,
        is_claimed: impl Fn(Position) -> bool,
    ) -> Option<Push> {
        let (board, terrain) = (self.board(), &self.rules().terrains[remains]);
        let mover = self.profile(stand.unit).mover;
        if mover.mobility.cost(terrain).is_some() {
            return None;
        }
        // What can break may be breaking too, so it is no footing.
        let is_footing = |&at: &Position| {
            mover.can_stand(board, at)
                && board.breaks_to(at).is_none()
                && !self.bars(stand.unit, at)
                && !is_claimed(at)
        };
        Some(match board.neighbours(stand.at).into_iter().filter(is_footing).min() {
            Some(to) => {
                let harm =
                    Some((Harm::Plunge(stand.at), terrain.plunge_damage)).filter(|it| it.1 > 0);
                Push { to, harm, burn: self.burn(stand.unit, to) }
            }
            None => {
                let harm = Some((Harm::Drowning, self.unit(stand.unit).health));
                Push { to: stand.at, harm, burn: 0 }
            }
        })
    }
}
