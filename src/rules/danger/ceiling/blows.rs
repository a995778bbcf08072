//! Every way that the enemies could strike at a unit on one hex.

use std::{cell::OnceCell, rc::Rc};

use smallvec::{SmallVec, smallvec};

use super::{
    enemy::Enemy,
    opposition::Opposition,
    set::Set,
    situation::{Blow, BlowEffect, Situation, Stand},
    stands::Stands,
};
use crate::rules::{
    Cause, Changes, Terms, UnitAt,
    combat::Modifier,
    danger::{action::EnemyAction, work::Work},
};

impl Opposition {
    /// By effect, and within each the likeliest to hit first.
    pub(super) fn blows(&self, situation: Situation, work: &mut Work) -> Option<Rc<[Blow]>> {
        if let Some(blows) = self.blows.borrow().get(&situation) {
            return Some(blows.clone());
        }
        let mut search =
            BlowSearch { stands: Stands::new(self, situation, work)?, blows: Vec::new() };
        for (index, enemy) in self.nearest() {
            for (slot, action) in enemy.actions.iter().enumerate() {
                let effect = BlowEffect {
                    enemy: index,
                    action: slot,
                    through: None,
                    to: situation.at,
                    push_damage: 0,
                    inflicts: self.statuses.inflicted_by(self.battle(), action),
                    splashes: action.area > 0,
                };
                if action.harms(self.battle(), enemy.unit, self.target) {
                    search.add_direct(effect, action, work)?;
                }
                if action.push > 0 {
                    search.add_indirect(effect, action, work)?;
                }
            }
        }
        search.blows.sort_by_cached_key(|it| (it.effect, it.terms.needed(), it.stays, it.side));
        let blows: Rc<[Blow]> = search.blows.into();
        self.blows.borrow_mut().insert(situation, blows.clone());
        Some(blows)
    }
}

struct BlowSearch<'a> {
    stands: Stands<'a>,
    blows: Vec<Blow>,
}

impl BlowSearch<'_> {
    fn add_direct(
        &mut self,
        effect: BlowEffect,
        action: &EnemyAction,
        work: &mut Work,
    ) -> Option<()> {
        let Stands { opposition, situation, .. } = self.stands;
        let (field, enemy) =
            (opposition.field(situation.cleared), &opposition.enemies[effect.enemy]);
        let (board, combat) = (field.board(), &field.rules().combat);
        let target = UnitAt { unit: opposition.target, at: situation.at };
        let (stands, first) = (self.stands.of[effect.enemy].clone(), self.blows.len());
        work.spend(stands.len() * (1 + action.area as usize).pow(2) / 2)?;
        for &stand in stands.iter().filter(|it| it.at != target.at) {
            if !action.carries(board, stand.at, target.at) {
                continue;
            }
            work.spend(15 + field.units.len())?;
            let user = UnitAt { unit: enemy.unit, at: stand.at };
            let mut terms = action.terms(field, user, target);
            if action.range.is_shot() {
                // A mod may make these a help, and then the units that the field lacks could give it.
                terms.accuracy += combat.engaged.max(0) + combat.screened.max(0);
            }
            let side: Set = board
                .neighbours(target.at)
                .iter()
                .position(|&at| at == stand.at)
                .into_iter()
                .collect();
            let stays = side != Set::EMPTY && self.stands.is_stuck(enemy, stand);
            let flanked = self.flanked(enemy, action, stand, &terms);
            for (effect, collider) in self.pushes(effect, action, user) {
                for (terms, flanker) in
                    [(&terms, Set::EMPTY)].into_iter().chain(flanked.iter().map(|it| (&it.0, it.1)))
                {
                    // Of two needs only one is kept, which errs in the enemy's favour.
                    let needs = if collider == Set::EMPTY { flanker } else { collider };
                    let is_outdone = |it: &Blow| {
                        it.effect == effect
                            && it.terms.needed() <= terms.needed()
                            && (it.side == Set::EMPTY || (it.side == side && it.stays <= stays))
                            && (it.needs == Set::EMPTY || it.needs == needs)
                    };
                    if !self.blows[first..].iter().any(is_outdone) {
                        let (means, from, terms) = (action.means, stand.at, terms.clone());
                        let damage = OnceCell::new();
                        self.blows.push(Blow {
                            effect,
                            means,
                            from,
                            terms,
                            side,
                            stays,
                            needs,
                            damage,
                        });
                    }
                }
            }
        }
        Some(())
    }

    /// The terms with a flank that another enemy could make, and what that needs.
    fn flanked(
        &self,
        enemy: &Enemy,
        action: &EnemyAction,
        stand: Stand,
        terms: &Terms,
    ) -> Option<(Terms, Set)> {
        let battle = self.stands.opposition.battle();
        let by = battle.rules().combat.flanking;
        let is_flanked = terms.modifiers.iter().any(|it| matches!(it.cause, Cause::Flanking(_)));
        if action.range.is_shot() || !terms.can_miss || by <= 0 || is_flanked {
            return None;
        }
        let opposite = battle.board().opposite(stand.at, self.stands.situation.at);
        let needs = self.stands.body_on(opposite, enemy, true)?;
        let mut terms = terms.clone();
        let cause = Cause::Flanking(enemy.unit);
        terms.modifiers.push(Modifier { changes: Changes::Roll, by, cause });
        Some((terms, needs))
    }

    /// Each way that an action's push could end, with what that needs.
    fn pushes(
        &self,
        effect: BlowEffect,
        action: &EnemyAction,
        user: UnitAt,
    ) -> SmallVec<[(BlowEffect, Set); 4]> {
        let Stands { opposition, situation, .. } = self.stands;
        if action.push == 0 {
            return smallvec![(effect, Set::EMPTY)];
        }
        let field = opposition.field(situation.cleared);
        let (board, target) = (field.board(), UnitAt { unit: opposition.target, at: situation.at });
        let push = field.push(user, target, action.push);
        let splashes = push.bystander().is_some();
        let whole = BlowEffect { to: push.to, push_damage: push.damage(), splashes, ..effect };
        let mut pushes = smallvec![(whole, Set::EMPTY)];
        let (mut to, push_damage) = (target.at, field.rules().combat.collision_damage);
        for next in board.away(user.at, target.at).take(action.push.into()) {
            let body = self.stands.body_on(next, &opposition.enemies[effect.enemy], false);
            let body = body.filter(|_| board.has_hex(next));
            pushes.extend(body.map(|needs| (BlowEffect { to, push_damage, ..effect }, needs)));
            if to == push.to {
                break;
            }
            to = next;
        }
        pushes
    }

    /// Adds the push of another unit into the target, if there could be one.
    fn add_indirect(
        &mut self,
        effect: BlowEffect,
        action: &EnemyAction,
        work: &mut Work,
    ) -> Option<()> {
        let Stands { opposition, situation, .. } = self.stands;
        let (field, enemy) =
            (opposition.field(situation.cleared), &opposition.enemies[effect.enemy]);
        let (board, hexes) = (field.board(), u32::from(action.push));
        let stands = self.stands.of[effect.enemy].clone();
        work.spend(opposition.bodies.len())?;
        for body in &opposition.bodies {
            let drift = self.stands.drift(body, enemy);
            if body.unit == enemy.unit
                || !action.touches(field, enemy.unit, body.unit)
                || board.distance(body.at, situation.at) > hexes + drift
            {
                continue;
            }
            work.spend(stands.len())?;
            let is_in_line = |stand: &&Stand| match drift {
                0 => {
                    stand.at != body.at
                        && action.carries(board, stand.at, body.at)
                        && board
                            .away(stand.at, body.at)
                            .take(hexes as usize)
                            .any(|at| at == situation.at)
                }
                _ => board.distance(stand.at, situation.at) <= action.span(),
            };
            if let Some(stand) = stands.iter().find(is_in_line) {
                let mut terms = opposition.terms_against_body(enemy, action, body.unit);
                terms.damage = None;
                let push_damage = field.rules().combat.collision_damage;
                let inflicts = Set::EMPTY;
                self.blows.push(Blow {
                    effect: BlowEffect {
                        through: Some(body.unit),
                        push_damage,
                        inflicts,
                        splashes: true,
                        ..effect
                    },
                    means: action.means,
                    from: stand.at,
                    terms,
                    side: Set::EMPTY,
                    stays: false,
                    needs: Set::EMPTY,
                    damage: OnceCell::new(),
                });
            }
        }
        Some(())
    }
}
