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
    Battle, Cause, Changes, Terms, UnitAt,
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
                    alters: action.ground.is_any(),
                };
                if action.harms(self.battle(), enemy.unit, self.target) {
                    search.add_direct(effect, action, work)?;
                }
                if action.may_collide() {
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
        let enemy = &opposition.enemies[effect.enemy];
        let field = &*opposition.field(enemy, situation);
        let (board, combat) = (field.board(), &field.rules().combat);
        let target = UnitAt { unit: opposition.target, at: situation.at };
        let (stands, first) = (self.stands.of[effect.enemy].clone(), self.blows.len());
        let is_unseen = !stands.is_empty() && opposition.may_be_unseen(enemy, situation);
        work.spend(stands.len() * (1 + action.area as usize).pow(2) / 2)?;
        for &stand in stands.iter().filter(|it| it.at != target.at) {
            if !action.carries(board, stand.at, target.at) {
                continue;
            }
            work.spend(15 + field.initiative.len())?;
            let user = UnitAt { unit: enemy.unit, at: stand.at };
            let mut terms =
                opposition.with_surprise(action.terms(field, user, target), enemy, is_unseen);
            if action.range.is_shot() {
                // A mod may make these a help, and then the units that the field lacks could give it.
                terms.accuracy += combat.engaged.max(0) + combat.screened.max(0);
                terms.accuracy += combat.cover.max(0)
                    * i16::from(opposition.upheaval.is_altered(situation.groundwork));
            }
            let side: Set = board
                .neighbours(target.at)
                .iter()
                .position(|&at| at == stand.at)
                .into_iter()
                .collect();
            let stays = side != Set::EMPTY && self.stands.is_stuck(field, enemy, stand);
            let flanked = self.flanked(enemy, action, stand, &terms);
            for (effect, collider) in self.pushes(field, effect, action, user) {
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
        field: &Battle,
        effect: BlowEffect,
        action: &EnemyAction,
        user: UnitAt,
    ) -> SmallVec<[(BlowEffect, Set); 4]> {
        let Stands { opposition, situation, .. } = self.stands;
        let Some(shift) = action.shift else { return smallvec![(effect, Set::EMPTY)] };
        let (enemy, upheaval) = (&opposition.enemies[effect.enemy], &opposition.upheaval);
        let (board, target) = (field.board(), UnitAt { unit: opposition.target, at: situation.at });
        let ending = |to, damage| {
            let burn = opposition.burn(to, opposition.is_next_round(enemy), situation.groundwork);
            BlowEffect {
                to,
                push_damage: damage + if to == target.at { 0 } else { burn },
                ..effect
            }
        };
        let push = action.push_on(field, user, target);
        let whole = BlowEffect {
            splashes: push.bystander().is_some(),
            alters: !field.slam_effects(&push).is_empty(),
            ..ending(push.to, push.damage() - push.burn)
        };
        let (mut pushes, mut to) = (smallvec![(whole, Set::EMPTY)], target.at);
        let path =
            shift.path(board, user.at, target.at).into_iter().filter(|_| action.may_collide());
        for next in path.take_while(|&next| board.has_hex(next)) {
            let collision = ending(to, field.rules().combat.collision_damage);
            pushes.extend(self.stands.body_on(next, enemy, false).map(|needs| (collision, needs)));
            if upheaval.is_altered(situation.groundwork) {
                let raised = upheaval.raised_damage.filter(|_| board.terrain(next).is_open());
                let stop = raised.max(upheaval.stops.get(&next).copied());
                pushes.extend(
                    stop.map(|it| (BlowEffect { alters: true, ..ending(to, it) }, Set::EMPTY)),
                );
            }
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
        let enemy = &opposition.enemies[effect.enemy];
        let field = &*opposition.field(enemy, situation);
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
                        && action.shift.is_some_and(|it| {
                            it.path(board, stand.at, body.at).contains(&situation.at)
                        })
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
