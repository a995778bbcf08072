//! Where a plan takes each enemy, before and after its action.

use smallvec::SmallVec;

use super::plan::{AttackPlan, Style};
use crate::rules::{
    Board, Position, Push, Route, UnitAt, UnitId,
    danger::{
        action::EnemyAction,
        odds::{Damage, healths_after},
        work::Work,
    },
};

/// How many of an enemy's best hexes are tried for one that it gets to unharmed.
const ROUTES_TRIED: usize = 6;

struct Walk {
    route: Route,
    survival: f64,
    /// The least health that the unit can arrive with.
    health: i16,
}

impl AttackPlan<'_> {
    /// Takes a unit to its best hex to strike the target from.
    pub(super) fn approach(&mut self, unit: UnitId, work: &mut Work) -> Option<()> {
        let merit = |_: &EnemyAction, _: &Push, damage: &dyn Fn() -> Damage| {
            Some(damage().merit(self.health))
        };
        let stands = self.stands(unit, self.target, work, merit)?;
        self.walk_to_best(unit, stands, work)
    }

    /// Takes a unit to the hex with the most merit, once the risk of the way is counted.
    pub(super) fn walk_to_best(
        &mut self,
        unit: UnitId,
        mut stands: Vec<(f64, Position)>,
        work: &mut Work,
    ) -> Option<()> {
        stands.iter_mut().filter(|it| self.is_wanted(unit, it.1)).for_each(|it| it.0 *= 0.9);
        stands.sort_by(|a, b| b.0.total_cmp(&a.0));
        let here = stands.iter().find(|stand| stand.1 == self.battle.unit(unit).at).copied();
        stands.truncate(ROUTES_TRIED);
        let mut best: Option<(f64, Walk)> = None;
        for (merit, at) in stands.into_iter().chain(here) {
            if best.as_ref().is_some_and(|best| best.0 >= merit * 0.999) {
                break;
            }
            let walk = self.walk_to(unit, at, work)?;
            if best.as_ref().is_none_or(|best| merit * walk.survival > best.0) {
                best = Some((merit * walk.survival, walk));
            }
        }
        if let Some((_, walk)) = best {
            self.take(unit, &walk);
        }
        Some(())
    }

    /// Moves a unit as far out of the way of those who have yet to strike as it can get.
    pub(super) fn make_way(&mut self, unit: UnitId, work: &mut Work) -> Option<()> {
        let (battle, board) = (&self.battle, self.battle.board());
        let (state, goal) = (battle.unit(unit), battle.unit(self.target).at);
        let is_waiting = |other: &UnitId| *other != unit && !self.spent.contains(other);
        let others: SmallVec<[_; 8]> =
            battle.hostiles(self.target).filter(is_waiting).map(|it| battle.unit(it).at).collect();
        let aloofness =
            |at| others.iter().map(|&from| detour(board, from, at, goal).min(3)).sum::<u32>();
        if state.points == 0
            || aloofness(state.at) == 3 * others.len() as u32
                && board.distance(state.at, goal) > 1
                && !self.is_wanted(unit, state.at)
        {
            return Some(());
        }
        let places = self.places(unit, work)?;
        work.spend(places.len() * others.len())?;
        let best = places.iter().max_by_key(|&&(at, _)| {
            (!self.is_wanted(unit, at), aloofness(at), board.distance(at, goal))
        });
        if let Some(&(at, _)) = best {
            let walk = self.walk_to(unit, at, work)?;
            if walk.survival == 1.0 || self.style == Style::TakeTurns {
                self.take(unit, &walk);
            }
        }
        Some(())
    }

    /// The hexes that a unit may stop on, each with its cost.
    pub(super) fn places(&self, unit: UnitId, work: &mut Work) -> Option<Vec<(Position, u8)>> {
        let (battle, state) = (&self.battle, self.battle.unit(unit));
        let leash = battle.leash_in_force(unit, battle.round);
        let reach = battle.reach_from(unit, state.at, leash.points(state.points));
        work.spend(5 * reach.iter().count())?;
        Some(reach.iter().filter(|&(at, _)| leash.allows(battle.board(), at)).collect())
    }

    fn walk_to(&self, unit: UnitId, at: Position, work: &mut Work) -> Option<Walk> {
        let (battle, state) = (&self.battle, self.battle.unit(unit));
        work.spend(100 + 2 * battle.initiative.len())?;
        let route =
            battle.route(unit, &[], at).ok().filter(|it| it.cost() <= state.points.into())?;
        let health = (state.health - battle.burn_on(unit, &route)).max(0);
        let healths = healths_after(health, &battle.reactions_on(unit, &route), work)?;
        let health =
            (1..health).find(|&left| healths[left as usize] > 0.0).unwrap_or(health.max(1));
        Some(Walk { route, survival: (1.0 - healths[0]).max(0.0), health })
    }

    fn take(&mut self, unit: UnitId, walk: &Walk) {
        if self.battle.outcome.is_none() {
            self.tally.walks.push((unit, walk.survival));
            self.battle.units[unit.index()].health = walk.health;
            self.battle.walk_unharmed(unit, &walk.route);
        }
    }

    /// The hexes that a unit can strike a victim from, each with the `merit` of its best blow there.
    pub(super) fn stands(
        &self,
        unit: UnitId,
        victim: UnitId,
        work: &mut Work,
        merit: impl Fn(&EnemyAction, &Push, &dyn Fn() -> Damage) -> Option<f64>,
    ) -> Option<Vec<(f64, Position)>> {
        let attacks: SmallVec<[_; 4]> = self.attacks(unit, victim).collect();
        let battle = &self.battle;
        let (board, state, victim) = (battle.board(), battle.unit(unit), battle.stand(victim));
        let is_near = |span| board.distance(state.at, victim.at) <= u32::from(state.points) + span;
        if !attacks.iter().map(EnemyAction::span).any(is_near) {
            return Some(Vec::new());
        }
        let (mut stands, mut merits) = (Vec::new(), SmallVec::<[_; 8]>::new());
        for (at, cost) in self.places(unit, work)? {
            work.spend(3)?;
            let (user, mut best) = (UnitAt { unit, at }, None);
            for attack in attacks.iter().filter(|it| it.carries(board, at, victim.at)) {
                work.spend(10 + battle.initiative.len())?;
                let (terms, push) =
                    (attack.terms(battle, user, victim), attack.push_on(battle, user, victim));
                let key = (attack.means, terms.needed(), push.damage(), push.to);
                let known = merits.iter().find(|(known, _)| *known == key).map(|&(_, merit)| merit);
                let merit = known.unwrap_or_else(|| {
                    let merit = merit(attack, &push, &|| Damage::of(&terms, push.damage()));
                    merits.push((key, merit));
                    merit
                });
                best = merit.into_iter().chain(best).reduce(f64::max);
            }
            // Of equal hexes, the further leaves the nearer free, and the nearer leaves movement.
            let liking = if self.style == Style::TakeTurns { -1e-6 } else { 1e-6 };
            stands.extend(best.map(|merit| (merit * (1.0 + liking * f64::from(cost)), at)));
        }
        Some(stands)
    }
}

/// How many hexes longer the way between two is for going by a third.
pub(super) fn detour(board: &Board, from: Position, by: Position, to: Position) -> u32 {
    board.distance(from, by) + board.distance(by, to) - board.distance(from, to)
}
