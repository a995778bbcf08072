//! What the ground and the telegraphs do to the target, and whether an enemy may strike unseen.

use super::{enemy::Enemy, opposition::Opposition, set::Set, situation::Situation};
use crate::rules::{
    Cause, Changes, Haze, Position, Telegraph, Terms, UnitAt,
    combat::Modifier,
    danger::odds::{Damage, DeathOdds},
};

impl Opposition {
    /// The terms of a blow, with the unseen bonus if the enemy may have earned it.
    pub(super) fn with_surprise(&self, terms: Terms, enemy: &Enemy, is_unseen: bool) -> Terms {
        let (mut terms, [on_roll, on_damage]) =
            (terms.in_plain_view(), self.battle().unseen_bonus(enemy.unit));
        let bonuses = [
            (Changes::Roll, on_roll, terms.can_miss),
            (Changes::Damage, on_damage, terms.damage.is_some()),
        ];
        let earned =
            bonuses.into_iter().filter(|&(_, by, matters)| is_unseen && matters && by != 0);
        terms.modifiers.extend(earned.map(|(changes, by, _)| Modifier {
            changes,
            by,
            cause: Cause::Unseen,
        }));
        terms
    }

    pub(super) fn may_be_unseen(&self, enemy: &Enemy, situation: Situation) -> bool {
        if enemy.turn.has_started {
            return self.grounds[0].was_unseen(enemy.unit, self.target);
        }
        let is_moved = situation.cleared.includes(enemy.unit)
            && enemy.shift > 0
            && enemy.precursors != Set::EMPTY;
        let is_veiled = self.upheaval.veils_freely
            || (situation.groundwork > 0 && self.upheaval.veilers.meets(enemy.precursors));
        let ground = &self.grounds[usize::from(self.is_next_round(enemy))];
        let is_hidden_from = |at| {
            let viewer = UnitAt { unit: self.target, at };
            enemy.start.hexes.iter().any(|&start| !ground.can_see(viewer, start))
        };
        is_moved
            || is_veiled
            || self.places(situation.at, self.pushed_by(situation)).any(is_hidden_from)
    }

    /// How far from where it is the target may have been.
    fn pushed_by(&self, situation: Situation) -> u32 {
        if situation.is_pushed { self.pushes } else { 0 }
    }

    /// The hexes that the target could stand on, within some distance of one.
    fn places(&self, at: Position, radius: u32) -> impl Iterator<Item = Position> {
        let (board, mover) = (self.battle().board(), self.battle().profile(self.target).mover);
        let is_free = move |&at: &Position| {
            mover.can_stand(board, at) || self.upheaval.stops.contains_key(&at)
        };
        board.within(at, radius).filter(is_free)
    }

    /// What fire may deal to the target on a hex, once some actions have been spent on the ground.
    pub(super) fn burn(&self, at: Position, is_next_round: bool, spent: u8) -> i16 {
        let burns = self.grounds[usize::from(is_next_round)].board().haze(at) == Some(Haze::Fire);
        if burns || self.upheaval.may_ignite(at, spent) {
            self.battle().fire_damage(self.target)
        } else {
            0
        }
    }

    /// The most that fire may deal to the target on any hex near one, in either round.
    pub(super) fn worst_burn(&self, at: Position, radius: u32) -> i16 {
        let burns = |at| [false, true].map(|is_next| self.burn(at, is_next, self.upheaval.depth));
        self.places(at, radius).flat_map(burns).max().unwrap_or(0)
    }

    pub(super) fn is_over_pitfall(&self, at: Position) -> bool {
        self.upheaval.pitfalls.iter().any(|&pit| self.distance(pit, at) <= self.pushes)
    }

    /// The telegraphed attacks that may land on the target, if it is within some distance of a hex.
    pub(super) fn telegraphs_near(
        &self,
        at: Position,
        radius: u32,
    ) -> impl Iterator<Item = (&Telegraph, Terms)> {
        let (battle, target) = (&self.grounds[0], self.target);
        battle.telegraphs_before(target).filter_map(move |telegraph| {
            let (user, ability) =
                (battle.stand(telegraph.unit), &battle.rules().abilities[telegraph.ability]);
            let is_near = telegraph.hexes.iter().any(|&hex| self.distance(hex, at) <= radius);
            (is_near && ability.affects.touches(battle.are_allied(user.unit, target)))
                .then_some(())?;
            let terms = battle.terms(
                user,
                UnitAt { unit: target, at },
                ability.range,
                Some(ability.damage?),
                false,
            );
            let mut terms = terms.in_plain_view();
            // Whatever status hinders it may end as the user's turn starts.
            terms.modifiers.retain(|it| match it.cause {
                Cause::Status(unit, _) => it.by > 0 || !battle.starts_with(user.unit, unit),
                _ => true,
            });
            Some((telegraph, terms))
        })
    }

    /// The odds once the last enemy has acted. The target may be up to `slack` hexes from where
    /// the situation has it.
    pub(super) fn upkeep(
        &self,
        situation: Situation,
        slack: u32,
        inflicted: Set,
        is_attacked: bool,
    ) -> DeathOdds {
        let (battle, target, Situation { at, groundwork, .. }) =
            (self.battle(), self.target, situation);
        let fire =
            self.places(at, slack).map(|at| self.burn(at, true, groundwork)).max().unwrap_or(0);
        let own = battle.status_damage(target)
            + self.statuses.added_damage(battle, target, inflicted)
            + fire;
        let blow = |(telegraph, terms): (&Telegraph, Terms)| {
            let terms = self.statuses.adjust(
                battle,
                terms,
                (telegraph.unit, Set::ALL),
                (target, inflicted),
            );
            Damage::of(&terms, 0).most()
        };
        let marked = self
            .telegraphs_near(at, slack.max(self.pushed_by(situation)))
            .map(blow)
            .fold(0, i16::saturating_add);
        let damage = marked.saturating_add(if self.has_next_turn { own } else { 0 });
        battle.upkeep_odds(
            target,
            at,
            damage,
            is_attacked || marked > 0 || self.upheaval.is_altered(groundwork),
        )
    }
}
