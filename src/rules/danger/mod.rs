//! How likely a unit is to die if it ends a move on a hex, and its enemies set out to kill it.
//!
//! Their best play is too dear to find outright, so it is bounded from both sides. The `ceiling`
//! is the figure that is shown, and the `floor` plays its `script` to prove how close it is. Where the two are far
//! apart, a `search` of real orders brings them together for as long as the work lasts.

mod action;
mod ceiling;
mod fingerprint;
mod floor;
mod odds;
mod options;
mod schedule;
mod script;
mod search;
mod threatened;
mod work;

use crate::rules::{Battle, Event, EventKind, Position, Presence, Reaction, Route, UnitId};
use ceiling::{Ceiling, Exposure, Opposition, SLIGHT};
use floor::Lead;
use odds::{Bounds, DeathOdds, ROUNDING, healths_after};
use schedule::{Halt, UNKILLABLE};
use script::Script;
use search::{CLOSE_ENOUGH, Search};
use work::Work;

pub(crate) use ceiling::Threat;
pub(crate) use script::{Cue, Task};

/// A figure that may be further than this above the truth is only an upper bound.
const TOLERANCE: f64 = 0.15;
/// No search would finish with more enemies than this to play.
const MOST_SEARCHED: usize = 8;

/// What can happen to a unit on a route and at its end, before it next acts.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Danger {
    pub(crate) risk: Risk,
    pub(crate) reactions: Vec<Reaction>,
    pub(crate) threats: Vec<Threat>,
    /// What the figure allows the enemies to do together, if that is more than a blow by each.
    pub(crate) teamwork: Script,
    /// What the statuses that it has now will deal as its next turn starts.
    pub(crate) status_damage: i16,
    /// What the fire along the route deals.
    pub(crate) fire_on_the_way: i16,
    /// What the fire at its end will deal as its next turn starts.
    pub(crate) fire_there: i16,
    /// The telegraphed attacks that will land there.
    pub(crate) telegraphs: Vec<Threat>,
    /// Whether a hidden unit has marked its end, so that only "at most 100%" can be said.
    pub(crate) is_marked_unseen: bool,
    /// Reinforcements that will act first, but are left out because their kinds are a secret.
    pub(crate) unknown: Vec<UnitId>,
}

/// The chance of dying.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Risk {
    /// The figure to show, which the enemies cannot better.
    pub(crate) death: f64,
    /// What they are known to be able to achieve.
    pub(crate) at_least: f64,
}

impl Risk {
    /// Whether it must be shown as no more than an upper bound.
    pub(crate) fn is_at_most(self) -> bool {
        self.death - self.at_least > TOLERANCE
    }

    /// With what other work has shown of the same chance. A figure that is close is left to stand.
    #[cfg(feature = "gui")]
    pub(crate) fn sharpened(self, other: Self) -> Self {
        let both =
            Bounds { low: self.at_least.max(other.at_least), high: self.death.min(other.death) };
        if self.is_at_most() { both.into() } else { self }
    }
}

/// The steps of work that an answer may take. Only a figure that is not yet close uses them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Effort(pub(crate) usize);

impl Effort {
    /// Done within a frame.
    pub(crate) const FRAME: Self = Self(500_000);
    /// Done within a moment, for someone who has asked and is waiting.
    pub(crate) const QUESTION: Self = Self(20_000_000);
}

impl Battle {
    /// The danger to the active unit of taking a route, attacking `victim` there if there is one,
    /// and ending its turn. The attack counts only for whom it provokes or wakes.
    pub(crate) fn danger(
        &self,
        unit: UnitId,
        route: &Route,
        victim: Option<UnitId>,
        effort: Effort,
    ) -> Danger {
        let reactions = self.reactions_on(unit, route);
        let survey = Survey::new(self, unit, victim);
        let turns = survey.battle.turns_before(unit);
        let risk = survey.risk(route, &reactions, &mut Work(effort.0));
        let (state, opposition) = (self.unit(unit), &survey.opposition);
        let exposure = Exposure { at: route.end(), is_attacked: true, limit: state.health };
        let threats = opposition.threats(route.end(), risk.death, &mut Work(effort.0));
        let teamwork = (risk.death >= SLIGHT)
            .then(|| opposition.teamwork(exposure, (risk.death, &threats), &mut Work(effort.0)));
        Danger {
            threats,
            teamwork: teamwork.flatten().unwrap_or_default(),
            risk,
            status_damage: if self.has_next_turn(unit) { self.status_damage(unit) } else { 0 },
            fire_on_the_way: self.burn_on(unit, route),
            fire_there: opposition.fire_on(route.end()),
            telegraphs: opposition.telegraphs_on(route.end()),
            is_marked_unseen: survey.unseen_marks.contains(&route.end()),
            unknown: (turns.iter().map(|turn| turn.unit))
                .filter(|&enemy| self.profile(enemy).is_stand_in)
                .collect(),
            reactions,
        }
    }

    /// The risk on every hex that the active unit can get to by way of `via`, for twice the
    /// `effort` in all.
    pub(crate) fn risks(
        &self,
        unit: UnitId,
        via: &[Position],
        effort: Effort,
    ) -> Vec<(Position, Risk)> {
        let (survey, mut work) = (Survey::new(self, unit, None), Work(2 * effort.0));
        let routes = self.routes_in_reach(unit, via);
        let reactions: Vec<_> = routes.iter().map(|route| self.reactions_on(unit, route)).collect();
        let mut bounds = vec![Bounds::UNKNOWN; routes.len()];
        // Every hex has its turn at one method before any goes on to the next.
        for method in Method::ALL {
            if method == Method::Search {
                // Shared out, it is enough only where there are few hexes, and there less will do.
                work.0 /= 3;
            }
            let open: Vec<_> =
                (0..routes.len()).filter(|&it| method.may_help(bounds[it])).collect();
            for (done, &index) in open.iter().enumerate() {
                // Most hexes need less than an equal share, so each is offered more.
                bounds[index] = work.share((open.len() - done).div_ceil(3), |work| {
                    survey.improve(method, &routes[index], &reactions[index], bounds[index], work)
                });
            }
        }
        let ends = routes.iter().map(Route::end);
        ends.zip(bounds).map(|(at, bounds)| (at, survey.finish(at, bounds))).collect()
    }

    pub(crate) fn routes_in_reach(&self, unit: UnitId, via: &[Position]) -> Vec<Route> {
        (self.reach(unit).iter())
            .filter_map(|(at, _)| self.route(unit, via, at).ok())
            .filter(|route| route.cost() <= self.unit(unit).points.into())
            .collect()
    }
}

impl From<Bounds> for Risk {
    fn from(bounds: Bounds) -> Self {
        // Rounding must not turn a certain death into a chance of living.
        let whole = |chance| if chance > 1.0 - ROUNDING { 1.0 } else { chance };
        Self { death: whole(bounds.high), at_least: whole(bounds.low.min(bounds.high)) }
    }
}

/// The ways to bound a risk, cheapest first.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Method {
    /// By who is near enough.
    Rough,
    /// By the simpler game with the way cleared for nothing, and one plan.
    Quick,
    /// By the simpler game in full, and several plans.
    Full,
    Search,
}

impl Method {
    const ALL: [Self; 4] = [Self::Rough, Self::Quick, Self::Full, Self::Search];

    fn may_help(self, bounds: Bounds) -> bool {
        match self {
            Self::Rough | Self::Quick => bounds.gap() > ROUNDING,
            // Whether a hex is quite safe is worth knowing.
            Self::Full => bounds.gap() > if bounds.low == 0.0 { ROUNDING } else { SLIGHT },
            Self::Search => bounds.gap() > CLOSE_ENOUGH,
        }
    }
}

/// What the risks of all of a unit's routes have in common.
struct Survey {
    battle: Battle,
    unit: UnitId,
    opposition: Opposition,
    /// The hexes of telegraphs whose users fog hides.
    unseen_marks: Vec<Position>,
}

impl Survey {
    fn new(battle: &Battle, unit: UnitId, victim: Option<UnitId>) -> Self {
        let team = battle.faction(unit).team;
        let mut battle = Battle::from(battle.view(team));
        let unseen_marks = battle.forget_anonymous_telegraphs();
        if let Some(victim) = victim.filter(|&victim| !battle.are_allied(unit, victim)) {
            battle
                .apply(&Event(EventKind::Provoked { faction: battle.unit(victim).faction, team }));
            battle.units[victim.index()].ever_attacked = true;
        }
        Self { opposition: Opposition::new(&battle, unit), battle, unit, unseen_marks }
    }

    fn risk(&self, route: &Route, reactions: &[Reaction], work: &mut Work) -> Risk {
        let improved = |bounds, method: Method| match method.may_help(bounds) {
            true => self.improve(method, route, reactions, bounds, work),
            false => bounds,
        };
        self.finish(route.end(), Method::ALL.into_iter().fold(Bounds::UNKNOWN, improved))
    }

    fn finish(&self, at: Position, bounds: Bounds) -> Risk {
        let high = if self.unseen_marks.contains(&at) { 1.0 } else { bounds.high };
        Bounds { high, ..bounds }.into()
    }

    fn improve(
        &self,
        method: Method,
        route: &Route,
        reactions: &[Reaction],
        known: Bounds,
        work: &mut Work,
    ) -> Bounds {
        self.bounds(method, route, reactions, work).map_or(known, |bounds| known.and(bounds))
    }

    fn bounds(
        &self,
        method: Method,
        route: &Route,
        reactions: &[Reaction],
        work: &mut Work,
    ) -> Option<Bounds> {
        let (unit, state) = (self.unit, self.battle.unit(self.unit));
        let is_attacked = state.attacked_since_turn || !reactions.is_empty();
        let exposure = Exposure { at: route.end(), is_attacked, limit: state.health };
        let unburnt = (state.health - self.battle.burn_on(unit, route)).max(0);
        let healths = healths_after(unburnt, reactions, work)?;
        let healths = || (0..).zip(healths.iter().copied()).filter(|&(_, chance)| chance > 0.0);
        // The floor starts once some damage may have been `suffered` already.
        let between = |low: &DeathOdds, suffered: i16, high: &DeathOdds| {
            let at = |health: i16| Bounds { low: low.at(health - suffered), high: high.at(health) };
            Bounds::mean(healths().map(|(health, chance)| (chance, at(health))))
        };
        if method == Method::Rough {
            return Some(between(
                &DeathOdds::NONE,
                0,
                &self.opposition.rough_ceiling(exposure, work)?,
            ));
        }
        work.spend(50 + 2 * self.battle.initiative.len())?;
        let mut walked = self.battle.clone();
        walked.units[unit.index()].attacked_since_turn = is_attacked;
        walked.walk_unharmed(unit, route);
        let ended = |health, work: &mut Work| {
            let mut after = walked.clone();
            after.units[unit.index()].health = health;
            Some((after.end_turn(unit, work)?, after))
        };
        let (halt, mut after) = ended(UNKILLABLE, work)?;
        if halt != Halt::EnemyToMove {
            // Nobody chooses anything, and no die is rolled.
            let mut death = 0.0;
            for (health, chance) in healths() {
                let is_dead =
                    health == 0 || ended(health, work)?.1.unit(unit).presence == Presence::Dead;
                death += chance * f64::from(is_dead);
            }
            return Some(Bounds::exactly(death));
        }
        let suffered =
            UNKILLABLE - std::mem::replace(&mut after.units[unit.index()].health, state.health);
        if method != Method::Search {
            let is_quick = method == Method::Quick;
            let first_floor =
                is_quick.then(|| after.floor(unit, state.health, Lead::default(), work));
            let health = (!is_quick).then_some(state.health);
            let Ceiling { odds: ceiling, scripts } =
                (self.opposition.ceiling(exposure, health, work)).unwrap_or_else(|| Ceiling {
                    odds: DeathOdds::certain(state.health),
                    scripts: Vec::new(),
                });
            let wanted = ceiling.at(state.health) - CLOSE_ENOUGH;
            let floor = first_floor.unwrap_or_else(|| {
                after.floor(unit, state.health, Lead { wanted, scripts: &scripts }, work)
            });
            return Some(between(&floor.unwrap_or_default(), suffered, &ceiling));
        }
        let enemies = self.opposition.involved(route.end(), MOST_SEARCHED)?;
        let mut search = Search::new(unit, &enemies, state.health, work);
        Some(Bounds::mean(healths().map(|(health, chance)| {
            after.units[unit.index()].health = health - suffered;
            (chance, if health <= suffered { Bounds::exactly(1.0) } else { search.bounds(&after) })
        })))
    }
}
