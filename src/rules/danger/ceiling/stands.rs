//! Where each enemy could stand if the others made way, and where bodies could be.

use std::rc::Rc;

use super::{
    body::Body,
    enemy::{Enemy, KnownStands},
    opposition::Opposition,
    set::Set,
    situation::{Needs, Situation, Stand, Swapped},
};
use crate::rules::{Battle, Leash, Position, Reach, Shift, Turns, danger::work::Work};

/// The hexes of every enemy in one situation.
pub(super) struct Stands<'a> {
    pub(super) opposition: &'a Opposition,
    pub(super) situation: Situation,
    /// With no swap. Empty for an enemy that is too far off to matter.
    pub(super) of: Vec<Rc<[Stand]>>,
}

impl<'a> Stands<'a> {
    pub(super) fn new(
        opposition: &'a Opposition,
        situation: Situation,
        work: &mut Work,
    ) -> Option<Self> {
        let stands = |(_, enemy): (usize, &Enemy)| {
            let radius = enemy.radius().max(enemy.roam() + 1 + opposition.pushes) + enemy.shift;
            match opposition.distance(enemy.start.at, situation.at) <= radius {
                true => opposition.stands(enemy, Swapped::Not, situation, work),
                false => Some(Rc::default()),
            }
        };
        let of = opposition.nearest().map(stands).collect::<Option<_>>()?;
        Some(Self { opposition, situation, of })
    }

    /// How far from its own hex a body may be when an enemy strikes.
    pub(super) fn drift(&self, place: usize, striker: &Enemy) -> u32 {
        let (opposition, body) = (self.opposition, &self.opposition.bodies[place]);
        let roam = body.enemy.map(|index| &opposition.enemies[index]);
        let roam = roam.map_or(body.roam, |enemy| enemy.roam() + enemy.sprint());
        match (self.situation.has_cleared(Some(place)), body.is_fixed) {
            (false, true) => 0,
            _ => roam + body.shift - striker.shift_on(opposition.battle(), body.unit),
        }
    }

    /// Whether a body that the field lacks could be on a hex when an enemy strikes, and what
    /// that needs.
    pub(super) fn body_on(
        &self,
        at: Position,
        striker: &Enemy,
        must_be_ally: bool,
    ) -> Option<Needs> {
        let (opposition, battle) = (self.opposition, self.opposition.battle());
        let mut needs = Needs::NOTHING;
        for (place, body) in opposition.bodies.iter().enumerate() {
            let is_cleared = self.situation.has_cleared(Some(place));
            if (body.is_fixed && !is_cleared)
                || body.unit == striker.unit
                || opposition.distance(body.at, at) > self.drift(place, striker)
                || (must_be_ally && !battle.are_allied(body.unit, striker.unit))
                || !battle.profile(body.unit).mover.can_stand(battle.board(), at)
                    && !opposition.upheaval.may_open(at)
            {
                continue;
            }
            let Some((index, stands)) = body.enemy.and_then(|it| Some((it, self.of.get(it)?)))
            else {
                if opposition.distance(body.at, at) <= body.roam {
                    return Some(Needs::NOTHING);
                }
                let pushers = self.pushers(body, striker);
                let suffices =
                    |&it: &usize| body.roam > 0 || self.may_put(&opposition.enemies[it], body, at);
                needs.action = needs.action | pushers.iter().filter(suffices).collect();
                needs.two_actions =
                    needs.two_actions | if pushers.len() > 1 { pushers } else { Set::EMPTY };
                continue;
            };
            let enemy = &opposition.enemies[index];
            let further =
                opposition.distance(body.at, at).saturating_sub(enemy.roam() + enemy.shift);
            if stands.iter().any(|stand| stand.at == at) {
                let moves_first =
                    battle.turns() == Turns::Teams && enemy.turn.phase <= striker.turn.phase;
                if moves_first || (is_cleared && enemy.shift > 0) || enemy.start.hexes.contains(&at)
                {
                    return Some(Needs::NOTHING);
                }
                needs.turn.insert(index);
            } else if enemy.sprint() > 0 && further <= enemy.sprint() {
                needs.action.insert(index);
            }
            if further <= enemy.sprint() + enemy.lift {
                needs.action = needs.action | enemy.movers;
            }
        }
        (needs != Needs::NOTHING).then_some(needs)
    }

    /// The enemies that could move a body before another strikes.
    pub(super) fn pushers(&self, body: &Body, striker: &Enemy) -> Set {
        let opposition = self.opposition;
        let can = |it: &Enemy| {
            it.unit != striker.unit
                && it.shift_on(opposition.battle(), body.unit) > 0
                && opposition.distance(it.start.at, body.at)
                    <= it.radius() + it.drift() + body.roam + body.shift
        };
        opposition.nearest().filter(|it| can(it.1)).map(|it| it.0).collect()
    }

    /// Whether one action of an enemy's could move a body from its own hex to another.
    fn may_put(&self, enemy: &Enemy, body: &Body, to: Position) -> bool {
        let board = self.opposition.battle().board();
        let hexes = board.distance(body.at, to);
        let ahead = board.neighbours(body.at).into_iter().find(|&next| {
            hexes == 1 && next == to
                || hexes > 1 && board.away(body.at, next).nth(hexes as usize - 2) == Some(to)
        });
        enemy.actions.iter().filter(|it| hexes <= it.push.into()).any(|action| {
            let side = match action.shift {
                Some(Shift::Push(_)) => ahead.map(|next| board.opposite(next, body.at)),
                Some(Shift::Pull(_)) => ahead,
                _ => Some(body.at),
            };
            let radius = enemy.roam() + enemy.drift() + action.range.hexes() + action.area;
            side.is_some_and(|side| {
                board.distance(enemy.start.at, side) < radius + u32::from(side == body.at)
            })
        })
    }

    /// Whether an enemy has nowhere to go from a hex once it has struck.
    pub(super) fn is_stuck(&self, field: &Battle, enemy: &Enemy, stand: Stand) -> bool {
        let mut is_stuck = true;
        field.profile(enemy.unit).mover.steps_from(field.board(), stand.at, |to, cost| {
            is_stuck &= cost > stand.spare || to == self.situation.at || field.is_occupied(to);
        });
        is_stuck
    }
}

impl Opposition {
    /// An enemy's hexes, with the target in its way.
    pub(super) fn stands(
        &self,
        enemy: &Enemy,
        swapped: Swapped,
        situation: Situation,
        work: &mut Work,
    ) -> Option<Rc<[Stand]>> {
        let unbarred = self.unbarred_stands(enemy, swapped, situation, work)?;
        work.spend(unbarred.len() / 4)?;
        match situation.barrier().filter(|&at| unbarred.iter().any(|stand| stand.at == at)) {
            Some(at) => self.flood(enemy, swapped, situation, Some(at), work),
            None => Some(unbarred),
        }
    }

    /// An enemy's hexes if the target is not in its way, which hold for a whole reach.
    pub(super) fn unbarred_stands(
        &self,
        enemy: &Enemy,
        swapped: Swapped,
        situation: Situation,
        work: &mut Work,
    ) -> Option<Rc<[Stand]>> {
        remembered(&enemy.stands, swapped, situation, || {
            self.flood(enemy, swapped, situation, None, work)
        })
    }

    /// Whether any of an enemy's hexes will do, swapped or not.
    pub(super) fn has_stand(
        &self,
        enemy: &Enemy,
        situation: Situation,
        will_do: impl Fn(Position) -> bool,
        work: &mut Work,
    ) -> Option<bool> {
        for swapped in [Swapped::Not].into_iter().chain(enemy.ways_to_be_swapped()) {
            let stands = self.unbarred_stands(enemy, swapped, situation, work)?;
            work.spend(stands.len())?;
            if stands.iter().any(|stand| will_do(stand.at)) {
                return Some(true);
            }
        }
        Some(false)
    }

    /// Where swaps can leave an enemy. That too holds for a whole reach.
    pub(super) fn known_drops(
        &self,
        enemy: &Enemy,
        swapped: Swapped,
        situation: Situation,
        work: &mut Work,
    ) -> Option<Rc<[Stand]>> {
        remembered(&enemy.drops, swapped, situation, || {
            self.drops(enemy, swapped, situation, work).map(Rc::from)
        })
    }

    pub(super) fn leash(&self, enemy: &Enemy, situation: Situation) -> Leash {
        match enemy.leash {
            Leash::Rooted if enemy.sleeps && situation.has_cleared(enemy.body) => Leash::Free,
            Leash::Within { post, radius } => {
                Leash::Within { post, radius: radius.max(enemy.start.spread) }
            }
            leash => leash,
        }
    }

    fn flood(
        &self,
        enemy: &Enemy,
        swapped: Swapped,
        situation: Situation,
        target: Option<Position>,
        work: &mut Work,
    ) -> Option<Rc<[Stand]>> {
        let (field, leash) = (self.field(enemy, situation), self.leash(enemy, situation));
        let (board, mover) = (field.board(), field.profile(enemy.unit).mover);
        let points = leash.points(enemy.points);
        if enemy.shift > 0 && situation.has_cleared(enemy.body) {
            let radius =
                enemy.roam() + enemy.shift + if swapped == Swapped::Not { 0 } else { enemy.lift };
            work.spend(3 * (radius as usize + 1).pow(2))?;
            let hexes =
                board.within(enemy.start.at, radius).filter(|&at| mover.can_stand(board, at));
            return Some(hexes.map(|at| Stand { at, spare: points }).collect());
        }
        if swapped != Swapped::Not {
            let drops = self.known_drops(enemy, swapped, situation, work)?;
            return self.stands_from(enemy, &drops, situation, target, work).map(Rc::from);
        }
        let is_taken = |at| Some(at) == target || field.is_occupied(at);
        let is_solid = field.unit(enemy.unit).is_on_field();
        let mut stands = Vec::new();
        for &start in enemy.start.hexes.iter().filter(|&&at| is_solid || !is_taken(at)) {
            let reach = Reach::flood(board, mover, start, points, is_taken);
            let allowed = reach.iter().filter(|&(at, _)| leash.allows(board, at));
            stands.extend(allowed.map(|(at, cost)| Stand { at, spare: points - cost }));
            work.spend(20 + 4 * reach.iter().count())?;
        }
        Some(stands.into())
    }
}

/// Hexes that do not depend on where the target is, worked out only once.
fn remembered(
    known: &KnownStands,
    swapped: Swapped,
    situation: Situation,
    work_out: impl FnOnce() -> Option<Rc<[Stand]>>,
) -> Option<Rc<[Stand]>> {
    let key = (swapped, situation.cleared, situation.toil.broken);
    if let Some(stands) = known.borrow().get(&key) {
        return Some(stands.clone());
    }
    let stands = work_out()?;
    known.borrow_mut().insert(key, stands.clone());
    Some(stands)
}
