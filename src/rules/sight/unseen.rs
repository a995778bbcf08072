//! Who could not see whom as a turn began, which earns the unseen bonus.

use crate::rules::{Battle, Board, Position, UnitAt, UnitId, battle::TurnStart};

impl Battle {
    /// Whether a unit sees a hex. Under fog it must also be within its vision.
    #[inline]
    pub(crate) fn can_see(&self, viewer: UnitAt, at: Position) -> bool {
        self.can_see_on(self.board(), viewer, at)
    }

    #[inline]
    fn can_see_on(&self, board: &Board, viewer: UnitAt, at: Position) -> bool {
        self.is_within_vision(viewer.unit, board.distance(viewer.at, at))
            && board.sees(viewer.at, at)
    }

    #[inline]
    pub(crate) fn is_within_vision(&self, viewer: UnitId, distance: u32) -> bool {
        !self.scenario.fog || distance <= self.vision(viewer)
    }

    /// What an attacker gains by being unseen: on its roll, and on its damage.
    #[inline]
    pub(crate) fn unseen_bonus(&self, attacker: UnitId) -> [i16; 2] {
        let (rules, kind) = (self.rules(), self.profile(attacker).kind);
        [rules.combat.unseen, rules.combat.unseen_damage + rules.kinds[kind].ambush]
    }

    /// Whether `target` could not see `attacker` as the turn that the attacker is in began.
    pub(crate) fn was_unseen(&self, attacker: UnitId, target: UnitId) -> bool {
        let is_unseen = |start: &TurnStart| {
            let viewer = UnitAt { unit: target, at: start.places[target.index()]? };
            Some(!self.can_see_on(&start.board, viewer, start.places[attacker.index()]?))
        };
        let start = self.turn_starts.iter().find(|start| start.unit == attacker);
        start.and_then(is_unseen).unwrap_or(false)
    }

    /// The enemies of a unit that would see it on a hex.
    pub(crate) fn onlookers(&self, unit: UnitId, at: Position) -> impl Iterator<Item = UnitId> {
        self.hostiles(unit).filter(move |&enemy| self.can_see(self.stand(enemy), at))
    }

    pub(in crate::rules) fn note_turn_start(&mut self, unit: UnitId) {
        if self.unseen_bonus(unit) == [0, 0] {
            return;
        }
        let places = self.roster().map(|unit| self.position(unit));
        // The turns of a whole faction begin together.
        let shared =
            self.turn_starts.last().filter(|it| it.places.iter().copied().eq(places.clone()));
        let places = shared.map_or_else(|| places.collect(), |it| it.places.clone());
        self.turn_starts.retain(|start| start.unit != unit);
        self.turn_starts.push(TurnStart { unit, board: self.board.clone(), places });
    }
}
