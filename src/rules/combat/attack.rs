//! The terms of an attack: what must be rolled, what it deals, and why.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::rules::{
    Battle, Key, Luck, Position, Range, Refusal, Sight, Span, Status, UnitAt, UnitId, Weapon,
};

/// What a roll must reach before the target's evasion is added.
pub(crate) const BASE_TO_HIT: i16 = 10;

/// Everything that decides an attack except the dice. Preview, computer and resolution all work
/// from these.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Terms {
    pub(crate) luck: Luck,
    pub(crate) can_miss: bool,
    pub(crate) accuracy: i16,
    pub(crate) evasion: i16,
    /// `None` for an attack that only carries other effects.
    pub(crate) damage: Option<Span>,
    pub(crate) attack: i16,
    pub(crate) defense: i16,
    pub(crate) modifiers: SmallVec<[Modifier; 4]>,
}

/// A change in the attacker's favour, or against it when negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Modifier {
    pub(crate) changes: Changes,
    pub(crate) by: i16,
    pub(crate) cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Changes {
    Roll,
    Damage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Cause {
    HighGround,
    Flanking(UnitId),
    Cover(Position),
    Engaged(UnitId),
    Screened(UnitId),
    Evading,
    Status(UnitId, Key<Status>),
    Unseen,
    /// Told in place of a cause that would name a hidden unit.
    OutOfSight,
}

impl Terms {
    fn total(&self, changes: Changes) -> i16 {
        let relevant = self.modifiers.iter().filter(|it| it.changes == changes);
        relevant.map(|modifier| modifier.by).sum()
    }

    /// The least face of the d20 that hits. A 1 always misses and a 20 always hits.
    pub(crate) fn needed(&self) -> u8 {
        self.difficulty().clamp(2, 20) as u8
    }

    /// What the d20 must reach by the sums alone.
    pub(in crate::rules) fn difficulty(&self) -> i16 {
        BASE_TO_HIT + self.evasion - self.accuracy - self.total(Changes::Roll)
    }

    /// For a reaction or a telegraphed attack, which takes nobody by surprise.
    pub(crate) fn in_plain_view(mut self) -> Self {
        self.modifiers.retain(|modifier| modifier.cause != Cause::Unseen);
        self
    }

    /// What is added to the damage rolls.
    pub(crate) fn damage_bonus(&self) -> i16 {
        self.attack - self.defense + self.total(Changes::Damage)
    }
}

impl Battle {
    /// The terms of a weapon attack between two stands, if it is in range.
    pub(crate) fn aim(
        &self,
        attacker: UnitAt,
        weapon: Key<Weapon>,
        target: UnitAt,
    ) -> Result<Terms, Refusal> {
        let range = self.rules().weapons[weapon].reach();
        self.board().check_range(range, attacker.at, target.at)?;
        Ok(self.weapon_terms(attacker, weapon, target))
    }

    pub(crate) fn weapon_terms(
        &self,
        attacker: UnitAt,
        weapon: Key<Weapon>,
        target: UnitAt,
    ) -> Terms {
        let weapon = &self.rules().weapons[weapon];
        self.terms(attacker, target, weapon.reach(), Some(weapon.damage), true)
    }

    pub(in crate::rules) fn terms(
        &self,
        attacker: UnitAt,
        target: UnitAt,
        range: Range,
        damage: Option<Span>,
        can_miss: bool,
    ) -> Terms {
        let mut modifiers = SmallVec::new();
        let mut add = |changes, by, cause| {
            let matters = match changes {
                Changes::Roll => can_miss,
                Changes::Damage => damage.is_some(),
            };
            if by != 0 && matters {
                modifiers.push(Modifier { changes, by, cause });
            }
        };
        if can_miss {
            self.position_modifiers(attacker, target, range, |by, cause| {
                add(Changes::Roll, by, cause)
            });
        }
        if self.was_unseen(attacker.unit, target.unit)
            && !self.are_allied(attacker.unit, target.unit)
        {
            let [roll, damage] = self.unseen_bonus(attacker.unit);
            add(Changes::Roll, roll, Cause::Unseen);
            add(Changes::Damage, damage, Cause::Unseen);
        }
        add(Changes::Roll, -self.unit(target.unit).evading, Cause::Evading);
        for (active, status) in self.statuses_of(attacker.unit) {
            let cause = Cause::Status(attacker.unit, active.status);
            add(Changes::Roll, status.accuracy, cause);
            add(Changes::Damage, status.attack, cause);
        }
        for (active, status) in self.statuses_of(target.unit) {
            let cause = Cause::Status(target.unit, active.status);
            add(Changes::Roll, -status.evasion, cause);
            add(Changes::Damage, -status.defense, cause);
        }
        Terms { can_miss, modifiers, ..self.unmodified(attacker.unit, target.unit, damage) }
    }

    /// The terms of a weapon attack from stats alone, wherever the two may stand.
    pub(crate) fn bare_terms(
        &self,
        attacker: UnitId,
        weapon: Key<Weapon>,
        target: UnitId,
    ) -> Terms {
        self.unmodified(attacker, target, Some(self.rules().weapons[weapon].damage))
    }

    fn unmodified(&self, attacker: UnitId, target: UnitId, damage: Option<Span>) -> Terms {
        let (own, other) = (self.profile(attacker).stats, self.profile(target).stats);
        Terms {
            luck: self.scenario.luck,
            can_miss: true,
            accuracy: own.accuracy,
            evasion: other.evasion,
            damage,
            attack: own.attack,
            defense: other.defense,
            modifiers: SmallVec::new(),
        }
    }

    fn position_modifiers(
        &self,
        attacker: UnitAt,
        target: UnitAt,
        range: Range,
        mut add: impl FnMut(i16, Cause),
    ) {
        let (board, combat) = (self.board(), &self.rules().combat);
        let (from, to) = (attacker.at, target.at);
        // The two may be imagined elsewhere, so where they really stand must not count.
        // Nor does anyone whom fog hides from the attacker, or the forecast would be false.
        let is_third = |&unit: &UnitId| {
            unit != attacker.unit && unit != target.unit && self.is_aware(attacker.unit, unit)
        };
        if board.height(from) > board.height(to) {
            add(combat.high_ground, Cause::HighGround);
        }
        if !range.is_shot() {
            if let Some(ally) = self.unit_at(board.opposite(from, to)).filter(is_third)
                && self.are_allied(attacker.unit, ally)
            {
                add(combat.flanking, Cause::Flanking(ally));
            }
            return;
        }
        if let Sight::Cover { by } | Sight::Blocked { by } = board.sight(from, to) {
            add(combat.cover, Cause::Cover(by));
        }
        let length = board.distance(from, to);
        let mut engaged =
            (length == 1 && self.are_hostile(attacker.unit, target.unit)).then_some(target.unit);
        let mut screen = None;
        for other in self.units().filter(is_third) {
            let at = self.unit(other).at;
            let distance = board.distance(from, at);
            if distance == 1 && self.are_hostile(attacker.unit, other) {
                engaged = engaged.or(Some(other));
            }
            if screen.is_none()
                && distance < length
                && board.distance(at, to) < length
                && board.body_screens(from, to, at)
            {
                screen = Some(other);
            }
        }
        if let Some(enemy) = engaged {
            add(combat.engaged, Cause::Engaged(enemy));
        }
        if let Some(body) = screen {
            add(combat.screened, Cause::Screened(body));
        }
    }
}
