//! Where a plan takes each enemy, before and after its blow.

use smallvec::SmallVec;

use super::{AttackPlan, Style};
use crate::rules::{
    Position, Route, UnitAt, UnitId,
    danger::{
        action::EnemyAction,
        odds::{Damage, healths_after},
    },
};

/// How many of an enemy's best hexes are tried for one that it gets to unharmed.
const ROUTES_TRIED: usize = 4;

struct Walk {
    route: Route,
    survival: f64,
    /// The least health that the unit can arrive with.
    health: i16,
}

impl AttackPlan<'_> {
    pub(super) fn approach(&mut self, unit: UnitId) -> Option<()> {
        let mut stands = self.stands(unit)?;
        let here = stands.iter().find(|stand| stand.1 == self.battle.unit(unit).at).copied();
        stands.truncate(ROUTES_TRIED);
        let mut best: Option<(f64, Walk)> = None;
        for (merit, at) in stands.into_iter().chain(here) {
            if best.as_ref().is_some_and(|best| best.0 >= merit * 0.999) {
                break;
            }
            let walk = self.walk_to(unit, at)?;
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
    pub(super) fn make_way(&mut self, unit: UnitId) -> Option<()> {
        let (battle, board) = (&self.battle, self.battle.board());
        let (state, goal) = (battle.unit(unit), battle.unit(self.target).at);
        let is_waiting =
            |&other: &UnitId| other != unit && self.attempts.iter().all(|it| it.unit != other);
        let others: SmallVec<[_; 8]> =
            battle.hostiles(self.target).filter(is_waiting).map(|it| battle.unit(it).at).collect();
        let leash = battle.leash_in_force(unit, battle.round);
        let points = leash.points(state.points);
        if points == 0 || board.distance(state.at, goal) > 2 * u32::from(points) + 2 {
            return Some(());
        }
        let reach = battle.reach_from(unit, state.at, points);
        self.work.spend(reach.iter().count() * (4 + others.len()))?;
        let detour = |at, from| {
            board.distance(from, at) + board.distance(at, goal) - board.distance(from, goal)
        };
        let aloofness = |&at: &Position| {
            (
                others.iter().map(|&from| detour(at, from).min(3)).sum::<u32>(),
                board.distance(at, goal),
            )
        };
        let hexes = reach.iter().map(|(at, _)| at).filter(|&at| leash.allows(board, at));
        if let Some(at) = hexes.max_by_key(aloofness) {
            let walk = self.walk_to(unit, at)?;
            self.take(unit, &walk);
        }
        Some(())
    }

    fn walk_to(&mut self, unit: UnitId, at: Position) -> Option<Walk> {
        let (battle, health) = (&self.battle, self.battle.unit(unit).health);
        self.work.spend(100 + 2 * battle.initiative.len())?;
        let route = battle.route(unit, &[], at).ok()?;
        let health = (health - battle.burn_on(unit, &route)).max(0);
        let healths = healths_after(health, &battle.reactions_on(unit, &route), self.work)?;
        let health =
            (1..health).find(|&left| healths[left as usize] > 0.0).unwrap_or(health.max(1));
        Some(Walk { route, survival: (1.0 - healths[0]).max(0.0), health })
    }

    fn take(&mut self, unit: UnitId, walk: &Walk) {
        if self.battle.outcome.is_none() {
            self.walks.push((unit, walk.survival));
            self.battle.units[unit.index()].health = walk.health;
            self.battle.walk_unharmed(unit, &walk.route);
        }
    }

    /// The hexes that a unit can strike from, the best first.
    fn stands(&mut self, unit: UnitId) -> Option<Vec<(f64, Position)>> {
        let attacks: SmallVec<[_; 4]> = self.attacks(unit).collect();
        let battle = &self.battle;
        let (board, state, target) = (battle.board(), battle.unit(unit), battle.stand(self.target));
        let leash = battle.leash_in_force(unit, battle.round);
        let (points, span) =
            (leash.points(state.points), attacks.iter().map(EnemyAction::span).max());
        if span.is_none_or(|span| board.distance(state.at, target.at) > u32::from(points) + span) {
            return Some(Vec::new());
        }
        let (mut stands, mut merits) = (Vec::new(), SmallVec::<[_; 8]>::new());
        for (at, cost) in battle.reach_from(unit, state.at, points).iter() {
            self.work.spend(8)?;
            let (user, mut best) = (UnitAt { unit, at }, None);
            let carries =
                |it: &&EnemyAction| it.carries(board, at, target.at) && leash.allows(board, at);
            for attack in attacks.iter().filter(carries) {
                self.work.spend(10 + battle.initiative.len())?;
                let terms = attack.terms(battle, user, target);
                let extra = attack.push_on(battle, user, target).damage();
                let key = (attack.means, terms.needed(), extra);
                let known = merits.iter().find(|(known, _)| *known == key).map(|&(_, merit)| merit);
                let merit = known.unwrap_or_else(|| {
                    let merit = Damage::of(&terms, extra).merit(self.health);
                    merits.push((key, merit));
                    merit
                });
                best = Some(merit.max(best.unwrap_or(0.0)));
            }
            // Of equal hexes, the further leaves the nearer free, and the nearer leaves movement.
            let liking = if self.style == Style::TakeTurns { -1e-6 } else { 1e-6 };
            stands.extend(best.map(|merit| (merit * (1.0 + liking * f64::from(cost)), at)));
        }
        stands.sort_by(|a, b| b.0.total_cmp(&a.0));
        Some(stands)
    }
}
