//! Where each enemy could stand if the others made way, and where bodies could be.

use std::rc::Rc;

use super::{
    body::Body,
    enemy::Enemy,
    opposition::Opposition,
    set::Set,
    situation::{Situation, Stand},
};
use crate::rules::{Battle, Leash, Position, Reach, Turns, danger::work::Work};

/// The hexes of every enemy in one situation.
pub(super) struct Stands<'a> {
    pub(super) opposition: &'a Opposition,
    pub(super) situation: Situation,
    /// Empty for an enemy that is too far off to matter.
    pub(super) of: Vec<Rc<[Stand]>>,
}

impl<'a> Stands<'a> {
    pub(super) fn new(
        opposition: &'a Opposition,
        situation: Situation,
        work: &mut Work,
    ) -> Option<Self> {
        let Situation { at, is_pushed, .. } = situation;
        let stands = |(_, enemy): (usize, &Enemy)| {
            let radius = enemy.radius().max(enemy.roam() + 1 + opposition.pushes) + enemy.shift;
            if opposition.distance(enemy.start.at, at) > radius {
                return Some(Rc::default());
            }
            let unbarred = opposition.unbarred_stands(enemy, situation, work)?;
            work.spend(unbarred.len() / 4)?;
            // A target that has been pushed may have been anywhere when the enemy passed.
            match !is_pushed && unbarred.iter().any(|stand| stand.at == at) {
                true => opposition.flood(enemy, situation, Some(at), work),
                false => Some(unbarred),
            }
        };
        let of = opposition.nearest().map(stands).collect::<Option<_>>()?;
        Some(Self { opposition, situation, of })
    }

    /// How far from its own hex a body may be when an enemy strikes.
    pub(super) fn drift(&self, body: &Body, striker: &Enemy) -> u32 {
        let Opposition { enemies, pushes, .. } = self.opposition;
        let roam =
            body.enemy.map_or(body.roam, |index| enemies[index].roam() + enemies[index].sprint());
        match (self.situation.cleared.includes(body.unit), body.is_fixed) {
            (false, true) => 0,
            _ => roam + pushes - striker.push(),
        }
    }

    /// Whether a body that the field lacks could be on a hex when an enemy strikes. If so, gives
    /// the enemies of which one must have had its turn for that, or none if there is no need.
    pub(super) fn body_on(&self, at: Position, striker: &Enemy, must_be_ally: bool) -> Option<Set> {
        let (opposition, battle) = (self.opposition, self.opposition.battle());
        let mut movers = Set::EMPTY;
        for body in &opposition.bodies {
            if (body.is_fixed && !self.situation.cleared.includes(body.unit))
                || body.unit == striker.unit
                || opposition.distance(body.at, at) > self.drift(body, striker)
                || (must_be_ally && !battle.are_allied(body.unit, striker.unit))
            {
                continue;
            }
            let Some((index, stands)) = body.enemy.and_then(|it| Some((it, self.of.get(it)?)))
            else {
                return Some(Set::EMPTY);
            };
            let enemy = &opposition.enemies[index];
            let moves_first =
                battle.turns() == Turns::Teams && enemy.turn.phase <= striker.turn.phase;
            let sprints = enemy.sprint() > 0
                && opposition.distance(body.at, at) <= enemy.roam() + enemy.sprint() + enemy.shift;
            if sprints || stands.iter().any(|stand| stand.at == at) {
                let is_shifted = self.situation.cleared.includes(enemy.unit) && enemy.shift > 0;
                if moves_first || is_shifted || enemy.start.hexes.contains(&at) {
                    return Some(Set::EMPTY);
                }
                movers.insert(index);
            }
        }
        (movers != Set::EMPTY).then_some(movers)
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
    /// An enemy's hexes if the target is not in its way, which hold for a whole reach.
    pub(super) fn unbarred_stands(
        &self,
        enemy: &Enemy,
        situation: Situation,
        work: &mut Work,
    ) -> Option<Rc<[Stand]>> {
        let key = (situation.cleared, situation.groundwork);
        if let Some((_, stands)) = enemy.stands.borrow().iter().find(|it| it.0 == key) {
            return Some(stands.clone());
        }
        let stands = self.flood(enemy, situation, None, work)?;
        enemy.stands.borrow_mut().push((key, stands.clone()));
        Some(stands)
    }

    fn flood(
        &self,
        enemy: &Enemy,
        situation: Situation,
        target: Option<Position>,
        work: &mut Work,
    ) -> Option<Rc<[Stand]>> {
        let (field, is_dislodged) =
            (self.field(enemy, situation), situation.cleared.includes(enemy.unit));
        let (board, mover) = (field.board(), field.profile(enemy.unit).mover);
        let leash = match enemy.leash {
            Leash::Rooted if is_dislodged && enemy.sleeps => Leash::Free,
            Leash::Within { post, radius } => {
                Leash::Within { post, radius: radius.max(enemy.start.spread) }
            }
            leash => leash,
        };
        let points = leash.points(enemy.points);
        if is_dislodged && enemy.shift > 0 {
            let radius = enemy.roam() + enemy.shift;
            work.spend(3 * (radius as usize + 1).pow(2))?;
            let hexes =
                board.within(enemy.start.at, radius).filter(|&at| mover.can_stand(board, at));
            return Some(hexes.map(|at| Stand { at, spare: points }).collect());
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
