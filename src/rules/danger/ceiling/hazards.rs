//! What the ground and the telegraphs do to the target.

use super::{
    enemy::Enemy,
    opposition::Opposition,
    set::Set,
    situation::Situation,
    toil::{Toil, Workers},
};
use crate::rules::{
    Board, Cause, Groundwork, Haze, Position, Telegraph, Terms, UnitAt,
    danger::odds::{Damage, DeathOdds},
};

/// With longer pushes than this, any work on the ground is taken to matter.
const FURTHEST_TOLD_APART: u32 = 4;

impl Opposition {
    /// The most toil that makes any difference to a unit that starts on a hex.
    pub(super) fn utmost_toil(&self, at: Position) -> Toil {
        let (board, mut utmost) =
            (self.battle().board(), Toil { broken: self.upheaval.utmost.broken, ..Toil::NONE });
        for hex in board
            .within(at, self.pushes.min(FURTHEST_TOLD_APART))
            .filter(|_| self.upheaval.has_chores())
        {
            let Workers { lighters, raisers } = self.workers(hex);
            utmost.lighters = utmost.lighters | lighters;
            utmost.raisers = utmost.raisers | if self.pushes > 0 { raisers } else { Set::EMPTY };
        }
        if self.pushes > FURTHEST_TOLD_APART { self.upheaval.utmost } else { utmost }
    }

    pub(super) fn workers(&self, at: Position) -> Workers {
        let able = |is_work: fn(Groundwork) -> bool| {
            let can = |it: &Enemy| {
                it.actions
                    .iter()
                    .any(|action| is_work(action.ground) && self.may_get_at(it, action, at))
            };
            self.nearest().filter(|it| can(it.1)).map(|it| it.0).collect()
        };
        let workers = || Workers {
            // A fire that lasts one round has spread by the next.
            lighters: match (
                self.upheaval.is_ignitable(at),
                self.battle().rules().combat.fire.rounds,
            ) {
                (false, _) => Set::EMPTY,
                (true, 1) => Set::ALL,
                (true, _) => able(|work| work.ignites),
            },
            raisers: able(|work| work.raises.is_some()),
        };
        *self.workable.borrow_mut().entry(at).or_insert_with(workers)
    }

    fn may_ignite(&self, at: Position, toil: Toil) -> bool {
        match self.upheaval.is_free || self.is_crowd && toil.lighters != Set::EMPTY {
            true => self.upheaval.is_ignitable(at),
            false => toil.lighters != Set::EMPTY && self.workers(at).lighters.meets(toil.lighters),
        }
    }

    /// The most that a push deals if a hex that the board lets it enter stops it after all.
    pub(super) fn stop(&self, board: &Board, at: Position, toil: Toil) -> Option<i16> {
        let is_raised =
            || toil.raisers != Set::EMPTY && self.workers(at).raisers.meets(toil.raisers);
        let may_be_raised = board.terrain(at).is_open() && (self.upheaval.is_free || is_raised());
        self.upheaval.raised_damage.filter(|_| may_be_raised).max(self.upheaval.stop(at, toil))
    }

    /// How far from where it is the target may have been.
    fn pushed_by(&self, situation: Situation) -> u32 {
        if situation.is_pushed { self.pushes } else { 0 }
    }

    /// The hexes that the target could stand on, within some distance of one.
    fn places(&self, at: Position, radius: u32) -> impl Iterator<Item = Position> {
        let (board, mover) = (self.battle().board(), self.battle().profile(self.target).mover);
        let is_free =
            move |&at: &Position| mover.can_stand(board, at) || self.upheaval.may_open(at);
        board.within(at, radius).filter(is_free)
    }

    /// What fire may deal to the target on a hex, once some actions have been spent on the ground.
    pub(super) fn burn(&self, at: Position, is_next_round: bool, toil: Toil) -> i16 {
        let burns = self.grounds[usize::from(is_next_round)].board().haze(at) == Some(Haze::Fire);
        if burns || self.may_ignite(at, toil) { self.battle().fire_damage(self.target) } else { 0 }
    }

    /// The most that fire may deal to the target on any hex near one, in either round.
    pub(super) fn worst_burn(&self, at: Position, radius: u32) -> i16 {
        let burns = |at| [false, true].map(|is_next| self.burn(at, is_next, self.upheaval.utmost));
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
        let (battle, target, Situation { at, toil, .. }) = (self.battle(), self.target, situation);
        let fire = self.places(at, slack).map(|at| self.burn(at, true, toil)).max().unwrap_or(0);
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
            is_attacked || marked > 0 || self.upheaval.is_altered(toil),
        )
    }
}
