//! Where a pushed unit ends up, and what it hits on the way.

use crate::rules::{Battle, Harm, Mobility, Position, UnitAt, UnitId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Push {
    /// Where the unit comes to rest, which may be where it stood.
    pub(crate) to: Position,
    /// What ends the push early, and the damage that it does.
    pub(crate) harm: Option<(Harm, i16)>,
}

impl Push {
    pub(crate) fn damage(&self) -> i16 {
        self.harm.map_or(0, |(_, damage)| damage)
    }

    /// The unit that is run into, which takes the same damage.
    pub(crate) fn bystander(&self) -> Option<UnitId> {
        match self.harm {
            Some((Harm::Collision(other), _)) => Some(other),
            _ => None,
        }
    }
}

impl Battle {
    /// Pushes `target` up to `hexes` straight away from `pusher`. The board's edge stops it
    /// unharmed.
    pub(in crate::rules) fn push(&self, pusher: UnitAt, target: UnitAt, hexes: u8) -> Push {
        let (board, combat) = (self.board(), &self.rules().combat);
        let mover = self.profile(target.unit).mover;
        let flies = mover.mobility == Mobility::Flies;
        let mut at = target.at;
        for next in board.away(pusher.at, target.at).take(hexes.into()) {
            if !board.has_hex(next) {
                break;
            }
            let stopped = |to, harm, damage| Push { to, harm: Some((harm, damage)) };
            let terrain = board.terrain(next);
            let is_cliff = board.height(next) > board.height(at) + 1;
            let levels = board.height(at).saturating_sub(board.height(next));
            if is_cliff || (!mover.can_stand(board, next) && terrain.plunge_damage == 0) {
                return stopped(at, Harm::Slam(next), combat.slam_damage);
            }
            if let Some(other) = self.unit_at(next).filter(|&other| other != pusher.unit) {
                return stopped(at, Harm::Collision(other), combat.collision_damage);
            }
            if !mover.can_stand(board, next) {
                return stopped(at, Harm::Plunge(next), terrain.plunge_damage);
            }
            if levels > 1 && !flies {
                let damage = i16::from(levels) * combat.fall_damage_per_level;
                return stopped(next, Harm::Fall { levels }, damage);
            }
            at = next;
        }
        Push { to: at, harm: None }
    }
}
