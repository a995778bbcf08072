//! Every way that the enemies could strike at a unit on one hex.

use std::rc::Rc;

use smallvec::{SmallVec, smallvec};

use super::{
    approaches::Approach,
    enemy::Enemy,
    opposition::Opposition,
    set::Set,
    situation::{Blow, BlowEffect, Needs, Situation, Stand, Swapped},
    stands::Stands,
    toil::Chore,
};
use crate::rules::{
    Battle, Cause, Changes, Circumstance, Position, Terms, UnitAt,
    combat::Modifier,
    danger::{action::EnemyAction, work::Work},
};

impl Opposition {
    /// By effect, and within each the likeliest to hit first.
    pub(super) fn blows(&self, situation: Situation, work: &mut Work) -> Option<Rc<[Blow]>> {
        if let Some(blows) = self.blows.borrow().get(&situation) {
            return Some(blows.clone());
        }
        let mut search = BlowSearch {
            stands: Stands::new(self, situation, work)?,
            blows: Vec::new(),
            first: 0,
            safe: None,
        };
        for (index, enemy) in self.nearest() {
            let approaches = search.stands.approaches(index, work)?;
            search.safe = match approaches[0].stands.is_empty() {
                true => None,
                false => self.safe_reach(enemy, situation, work)?,
            };
            for (slot, action) in enemy.actions.iter().enumerate() {
                search.first = search.blows.len();
                for &Approach { swapped, is_unseen, ref stands } in &approaches {
                    let effect = BlowEffect {
                        enemy: index,
                        action: slot,
                        swapped,
                        is_unseen,
                        through: None,
                        to: situation.at,
                        push_damage: 0,
                        inflicts: self.statuses.inflicted_by(self.battle(), action),
                        splashes: action.area > 0,
                        chore: Chore::of(self.battle().rules(), action.ground),
                        veils: action.ground.is_any()
                            && self.upheaval.veils.iter().any(|it| it.by == index),
                    };
                    if action.harms(self.battle(), enemy.unit, self.target) {
                        search.add_direct(effect, action, stands, work)?;
                    }
                    if action.may_collide() {
                        search.add_indirect(effect, action, stands, work)?;
                    }
                }
            }
        }
        search.blows.sort_by_cached_key(|it| (it.effect, it.terms.difficulty(), it.stays, it.side));
        let blows: Rc<[Blow]> = search.blows.into();
        self.blows.borrow_mut().insert(situation, blows.clone());
        Some(blows)
    }
}

impl Blow {
    /// Whether another blow of the same action would never be chosen over this one.
    fn outdoes(&self, other: &Self, swaps_may_hide: bool) -> bool {
        let (own, theirs) = (self.effect, other.effect);
        // A swap behind a veil may earn the unseen bonus, which a walk from the open does not.
        (own.swapped == theirs.swapped || own.swapped == Swapped::Not && !swaps_may_hide)
            && own.is_unseen >= theirs.is_unseen
            && BlowEffect { swapped: theirs.swapped, is_unseen: theirs.is_unseen, ..own } == theirs
            && self.is_perilous <= other.is_perilous
            && self.terms.difficulty() <= other.terms.difficulty()
            && (self.side == Set::EMPTY || (self.side == other.side && self.stays <= other.stays))
            && (self.needs == Needs::NOTHING || self.needs == other.needs)
    }
}

struct BlowSearch<'a> {
    stands: Stands<'a>,
    blows: Vec<Blow>,
    /// The first of the action that is being tried.
    first: usize,
    /// Where its enemy can get with no reaction, if it has any to fear.
    safe: Option<Vec<Position>>,
}

impl BlowSearch<'_> {
    fn add(&mut self, blow: Blow) {
        let opposition = self.stands.opposition;
        let precursors = opposition.enemies[blow.effect.enemy].precursors;
        let may_hide = opposition.upheaval.veils.iter().any(|veil| precursors.contains(veil.by));
        if !self.blows[self.first..].iter().any(|known| known.outdoes(&blow, may_hide)) {
            self.blows.push(blow);
        }
    }

    fn add_direct(
        &mut self,
        effect: BlowEffect,
        action: &EnemyAction,
        stands: &[Stand],
        work: &mut Work,
    ) -> Option<()> {
        let Stands { opposition, situation, .. } = self.stands;
        let enemy = &opposition.enemies[effect.enemy];
        let field = &*opposition.field(enemy, situation);
        let (board, pair) = (field.board(), [enemy.unit, opposition.target]);
        // A mod or a perk may make these a help, and then what the field lacks could give it.
        let hindrances = [Circumstance::Engaged, Circumstance::Screened, Circumstance::Cover];
        let windfall: i16 = hindrances
            .iter()
            .filter(|_| action.range.is_shot())
            .map(|&it| field.edge(pair, it).max(0))
            .sum();
        let target = UnitAt { unit: opposition.target, at: situation.at };
        work.spend(stands.len() * (1 + action.area as usize).pow(2) / 2)?;
        for &stand in stands.iter().filter(|it| it.at != target.at) {
            if !action.carries(board, stand.at, target.at) {
                continue;
            }
            work.spend(15 + field.initiative.len())?;
            let user = UnitAt { unit: enemy.unit, at: stand.at };
            let mut terms = action.terms(field, user, target).in_plain_view();
            terms.accuracy += windfall;
            let side: Set = board
                .neighbours(target.at)
                .iter()
                .position(|&at| at == stand.at)
                .into_iter()
                .collect();
            let stays = side != Set::EMPTY && self.stands.is_stuck(field, enemy, stand);
            let is_perilous = effect.swapped == Swapped::Not
                && self.safe.as_ref().is_some_and(|safe| !safe.contains(&stand.at));
            let flanked = self.flanked(enemy, action, stand, &terms);
            for (effect, collider) in self.pushes(field, effect, action, user) {
                let flanked = flanked.iter().map(|it| (&it.0, it.1));
                for (terms, flanker) in [(&terms, Needs::NOTHING)].into_iter().chain(flanked) {
                    // Of two needs only one is kept, which errs in the enemy's favour.
                    let needs = if collider == Needs::NOTHING { flanker } else { collider };
                    let (means, from, terms) = (action.means, stand.at, terms.clone());
                    let damage = Default::default();
                    self.add(Blow {
                        effect,
                        means,
                        from,
                        terms,
                        side,
                        stays,
                        needs,
                        is_perilous,
                        damage,
                    });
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
    ) -> Option<(Terms, Needs)> {
        let battle = self.stands.opposition.battle();
        let by = battle.edge([enemy.unit, self.stands.opposition.target], Circumstance::Flanking);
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
    ) -> SmallVec<[(BlowEffect, Needs); 4]> {
        let Stands { opposition, situation, .. } = self.stands;
        let Some(shift) = action.shift else { return smallvec![(effect, Needs::NOTHING)] };
        let enemy = &opposition.enemies[effect.enemy];
        let (board, target) = (field.board(), UnitAt { unit: opposition.target, at: situation.at });
        let ending = |to, damage| {
            let burn = opposition.burn(to, opposition.is_next_round(enemy), situation.toil);
            BlowEffect {
                to,
                push_damage: damage + if to == target.at { 0 } else { burn },
                ..effect
            }
        };
        let push = action.push_on(field, user, target);
        let slamming = |effect: BlowEffect| BlowEffect {
            chore: Chore { digs: true, ..effect.chore },
            ..effect
        };
        let colliding = |effect| BlowEffect { splashes: true, ..effect };
        let mut whole = ending(push.to, push.damage() - push.burn);
        if push.bystander().is_some() {
            whole = colliding(whole);
        } else if !field.slam_effects(&push).is_empty() {
            whole = slamming(whole);
        }
        let (mut pushes, mut to) = (smallvec![(whole, Needs::NOTHING)], target.at);
        let path =
            shift.path(board, user.at, target.at).into_iter().filter(|_| action.may_collide());
        for next in path.take_while(|&next| board.has_hex(next)) {
            let collision = colliding(ending(to, field.rules().combat.collision_damage));
            pushes.extend(self.stands.body_on(next, enemy, false).map(|needs| (collision, needs)));
            let stop = opposition.stop(board, next, situation.toil);
            pushes.extend(stop.map(|damage| (slamming(ending(to, damage)), Needs::NOTHING)));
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
        stands: &[Stand],
        work: &mut Work,
    ) -> Option<()> {
        let Stands { opposition, situation, .. } = self.stands;
        let enemy = &opposition.enemies[effect.enemy];
        let field = &*opposition.field(enemy, situation);
        let (board, hexes) = (field.board(), u32::from(action.push));
        work.spend(opposition.bodies.len())?;
        for (place, body) in opposition.bodies.iter().enumerate() {
            let drift = self.stands.drift(place, enemy);
            if body.unit == enemy.unit
                || !action.touches(field, enemy.unit, body.unit)
                || board.distance(body.at, situation.at) > hexes + drift
            {
                continue;
            }
            work.spend(stands.len())?;
            let is_in_line = |stand: &&Stand| {
                stand.at != body.at
                    && action.carries(board, stand.at, body.at)
                    && action
                        .shift
                        .is_some_and(|it| it.path(board, stand.at, body.at).contains(&situation.at))
            };
            let is_near = |stand: &&Stand| {
                drift > 0 && board.distance(stand.at, situation.at) <= action.span()
            };
            let moved = match body.is_fixed && body.enemy.is_none() {
                true => Some(self.stands.pushers(body, enemy))
                    .filter(|&pushers| pushers != Set::EMPTY)
                    .map(|action| Needs { action, ..Needs::NOTHING }),
                false => Some(Needs::NOTHING),
            };
            let in_line = stands.iter().find(is_in_line).zip(Some(Needs::NOTHING));
            if let Some((stand, needs)) = in_line.or(stands.iter().find(is_near).zip(moved)) {
                let mut terms = opposition.terms_against_body(enemy, action, body.unit);
                terms.damage = None;
                let push_damage = field.rules().combat.collision_damage;
                let inflicts = Set::EMPTY;
                self.add(Blow {
                    effect: BlowEffect {
                        through: Some(place),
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
                    needs,
                    is_perilous: false,
                    damage: Default::default(),
                });
            }
        }
        Some(())
    }
}
