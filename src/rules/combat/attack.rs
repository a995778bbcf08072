//! The terms of an attack: what must be rolled, what it deals, and why.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::Means;
use crate::rules::{
    Battle, Circumstance, Key, Luck, Perk, Position, Range, Refusal, Sight, Span, Status, UnitAt,
    UnitId, Weapon,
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
    /// With the circumstance that it answers.
    Perk(UnitId, Key<Perk>, Circumstance),
    Unseen,
    /// Told in place of a cause that would name a hidden unit.
    OutOfSight,
}

impl Cause {
    pub(crate) fn is_positional(self) -> bool {
        match self {
            Self::Evading | Self::Status(..) | Self::Unseen => false,
            Self::Perk(.., circumstance) => circumstance.is_positional(),
            _ => true,
        }
    }

    fn is_surprise(self) -> bool {
        matches!(self, Self::Unseen | Self::Perk(.., Circumstance::Unseen))
    }
}

impl Terms {
    /// Leaves out what would change nothing.
    #[inline]
    pub(super) fn add(&mut self, changes: Changes, by: i16, cause: Cause) {
        let matters = match changes {
            Changes::Roll => self.can_miss,
            Changes::Damage => self.damage.is_some(),
        };
        if by != 0 && matters {
            self.modifiers.push(Modifier { changes, by, cause });
        }
    }

    /// Whether the attacker gains by being unseen.
    pub(crate) fn is_ambush(&self) -> bool {
        self.modifiers.iter().filter(|it| it.cause.is_surprise()).map(|it| it.by).sum::<i16>() > 0
    }

    pub(super) fn total(&self, changes: Changes) -> i16 {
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
        self.modifiers.retain(|modifier| !modifier.cause.is_surprise());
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
        let held = &self.rules().weapons[weapon];
        let terms = self.terms(attacker, target, held.reach(), Some(held.damage), true);
        self.credit_perk(terms, attacker.unit, Means::Weapon(weapon))
    }

    /// Of a strike with the weapon in hand, in answer to a move.
    pub(in crate::rules) fn reaction_terms(&self, striker: UnitAt, mover: UnitAt) -> Terms {
        let mut terms =
            self.weapon_terms(striker, self.unit(striker.unit).weapon, mover).in_plain_view();
        self.add_perks(&mut terms, [striker.unit, mover.unit], Circumstance::Reaction);
        terms
    }

    pub(in crate::rules) fn terms(
        &self,
        attacker: UnitAt,
        target: UnitAt,
        range: Range,
        damage: Option<Span>,
        can_miss: bool,
    ) -> Terms {
        let pair = [attacker.unit, target.unit];
        let mut terms = Terms { can_miss, ..self.unmodified(attacker.unit, target.unit, damage) };
        if can_miss {
            self.position_modifiers(attacker, target, range, |circumstance, cause| {
                self.allow_for(&mut terms, pair, circumstance, cause)
            });
        }
        if self.was_unseen(attacker.unit, target.unit)
            && !self.are_allied(attacker.unit, target.unit)
        {
            self.allow_for(&mut terms, pair, Circumstance::Unseen, Cause::Unseen);
        }
        self.add_conditions(&mut terms, pair, range);
        terms
    }

    /// The terms that hold wherever the two stand, and whoever saw whom.
    pub(in crate::rules) fn terms_anywhere(
        &self,
        pair: [UnitId; 2],
        range: Range,
        damage: Option<Span>,
        can_miss: bool,
    ) -> Terms {
        let mut terms = Terms { can_miss, ..self.unmodified(pair[0], pair[1], damage) };
        self.add_conditions(&mut terms, pair, range);
        terms
    }

    #[inline]
    fn add_conditions(&self, terms: &mut Terms, [attacker, target]: [UnitId; 2], range: Range) {
        terms.add(Changes::Roll, -self.unit(target).evading, Cause::Evading);
        for (active, status) in self.statuses_of(attacker) {
            let cause = Cause::Status(attacker, active.status);
            terms.add(Changes::Roll, status.accuracy, cause);
            terms.add(Changes::Damage, status.attack, cause);
        }
        for (active, status) in self.statuses_of(target) {
            let cause = Cause::Status(target, active.status);
            terms.add(Changes::Roll, -status.evasion, cause);
            terms.add(Changes::Damage, -status.defense, cause);
        }
        self.add_lasting_perks(terms, [attacker, target], range);
    }

    #[inline]
    fn add_lasting_perks(&self, terms: &mut Terms, pair: [UnitId; 2], range: Range) {
        if pair.iter().any(|&unit| !self.profile(unit).perks.is_empty()) {
            self.add_perks(terms, pair, Circumstance::Always);
            self.add_perks(
                terms,
                pair,
                if range.is_shot() { Circumstance::Shot } else { Circumstance::Melee },
            );
        }
    }

    /// The terms of a weapon attack from stats and perks alone, wherever the two may stand.
    pub(crate) fn bare_terms(
        &self,
        attacker: UnitId,
        weapon: Key<Weapon>,
        target: UnitId,
    ) -> Terms {
        let weapon = &self.rules().weapons[weapon];
        let mut terms = self.unmodified(attacker, target, Some(weapon.damage));
        self.add_lasting_perks(&mut terms, [attacker, target], weapon.reach());
        terms
    }

    pub(super) fn unmodified(
        &self,
        attacker: UnitId,
        target: UnitId,
        damage: Option<Span>,
    ) -> Terms {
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
        mut add: impl FnMut(Circumstance, Cause),
    ) {
        let (board, from, to) = (self.board(), attacker.at, target.at);
        // The two may be imagined elsewhere, so where they really stand must not count.
        // Nor does anyone whom fog hides from the attacker, or the forecast would be false.
        let is_third = |&unit: &UnitId| {
            unit != attacker.unit && unit != target.unit && self.is_aware(attacker.unit, unit)
        };
        if board.height(from) > board.height(to) {
            add(Circumstance::HighGround, Cause::HighGround);
        }
        if !range.is_shot() {
            if let Some(ally) = self.unit_at(board.opposite(from, to)).filter(is_third)
                && self.are_allied(attacker.unit, ally)
            {
                add(Circumstance::Flanking, Cause::Flanking(ally));
            }
            return;
        }
        if let Sight::Cover { by } | Sight::Blocked { by } = board.sight(from, to) {
            add(Circumstance::Cover, Cause::Cover(by));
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
            add(Circumstance::Engaged, Cause::Engaged(enemy));
        }
        if let Some(body) = screen {
            add(Circumstance::Screened, Cause::Screened(body));
        }
    }
}
