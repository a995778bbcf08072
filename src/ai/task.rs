//! Shares a team's strategy out among its units.
//!
//! Each unit works its own task out, from facts that all share, so the parts fit with nothing stored.

use smallvec::SmallVec;

use super::{
    prediction,
    strategy::{Contest, Race, Strategy, distance_to, turns_to_walk},
    style::Style,
    weights::{DECISIVE, FOOTHOLD, OUTNUMBERED, SECOND_FOOT},
    worth,
};
use crate::rules::{Battle, Leash, Position, Presence, Stance, UnitId};

/// A larger zone is defended by fighting, and not by standing on every hex of it.
const MOST_KEPT: usize = 6;
/// An escort fights whoever comes this near to its runner.
const ESCORT_RADIUS: u32 = 7;
/// After more quiet rounds than this, nobody waits for anything.
const PATIENT_ROUNDS: u16 = 3;
/// A zone's defenders take up their places when a runner is this many turns from it.
const TURNS_OF_WARNING: f32 = 2.0;
/// By this round, any friend who was coming has come.
const LAST_RALLY: u16 = 12;
/// A unit waits for reinforcements that are due within this many rounds.
const HELP_IS_NEAR: u16 = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Task<'a> {
    /// The enemies that are nearest, both to the unit and to this hex.
    Fight {
        near: Position,
    },
    Hunt(UnitId),
    Run(&'a [Position]),
    /// Being in the zone is worth `stakes`.
    Occupy {
        zone: &'a [Position],
        stakes: f32,
    },
    /// Go ahead of the runner, and clear its way.
    Escort {
        runner: UnitId,
        zone: &'a [Position],
    },
    /// Fall back on the friend who is, or will arrive, at this hex.
    Regroup(Position),
    /// Stay near this hex, and let the enemy come.
    Defend(Position),
    /// Keep away from every enemy.
    Shelter,
}

impl<'a> Task<'a> {
    /// `None` for a unit that has only to fight.
    pub(super) fn of(
        battle: &'a Battle,
        unit: UnitId,
        strategy: &Strategy<'a>,
        style: Style,
    ) -> Option<Self> {
        let post = Posting { battle, unit, strategy };
        // A beginner sees how to win, and not how it might lose.
        match style.is_beginner() {
            true => post.run().or_else(|| post.contest()).or_else(|| post.hunt()),
            false => (post.keep().or_else(|| post.run()))
                .or_else(|| post.shelter())
                .or_else(|| post.contest())
                .or_else(|| post.escort())
                .or_else(|| post.hunt())
                .or_else(|| post.defend())
                .or_else(|| post.intercept())
                .or_else(|| post.regroup()),
        }
    }
}

/// Each method gives a task, if the unit is the one for it.
struct Posting<'a, 's> {
    battle: &'a Battle,
    unit: UnitId,
    strategy: &'s Strategy<'a>,
}

impl<'a> Posting<'a, '_> {
    fn here(&self) -> Position {
        self.battle.unit(self.unit).at
    }

    fn distance(&self, other: UnitId) -> u32 {
        self.battle.board().distance(self.here(), self.battle.unit(other).at)
    }

    fn run(&self) -> Option<Task<'a>> {
        let Race { runner, zone, .. } = self.strategy.race?;
        runner.is_none_or(|it| it == self.unit).then_some(Task::Run(zone))
    }

    /// For a ward, and for all of a weaker side that has nothing to guard.
    fn shelter(&self) -> Option<Task<'a>> {
        let Self { battle, unit, strategy } = *self;
        let is_outmatched = || {
            let side = |other| if battle.are_allied(unit, other) { 1.0 } else { -1.0 };
            let fighting = battle
                .units()
                .filter(|&it| battle.are_allied(unit, it) || battle.are_hostile(unit, it));
            fighting.map(|it| side(it) * worth::might(battle, it)).sum::<f32>() < 0.0
        };
        let is_free_to_run =
            || strategy.defence.is_none() && self.ward().is_none() && is_outmatched();
        (strategy.outlasts && (worth::is_vital(battle, unit) || is_free_to_run()))
            .then_some(Task::Shelter)
    }

    fn ward(&self) -> Option<Position> {
        let mut friends = self.battle.units().filter(|&it| self.battle.are_allied(self.unit, it));
        self.battle.position(friends.find(|&it| worth::is_vital(self.battle, it))?)
    }

    /// The hex of a zone that is nearest to an enemy, or else to the unit.
    fn front_of(&self, zone: &[Position]) -> Option<Position> {
        let battle = self.battle;
        let enemies = battle.hostiles(self.unit).map(|enemy| battle.unit(enemy).at);
        let from = enemies.min_by_key(|&at| distance_to(battle, at, zone)).unwrap_or(self.here());
        zone.iter().copied().min_by_key(|&at| battle.board().distance(from, at))
    }

    /// Each hex of the enemy's goal goes to the nearest unit, which is there before any runner.
    fn keep(&self) -> Option<Task<'a>> {
        let (battle, race) = (self.battle, self.strategy.defence?);
        let is_own_runner = |unit| self.strategy.race.is_some_and(|it| it.runner == Some(unit));
        let mut spare: SmallVec<[UnitId; 16]> = (battle.units())
            .filter(|&it| battle.are_allied(self.unit, it) && !is_own_runner(it))
            .collect();
        if race.zone.len() > MOST_KEPT.min(spare.len()) {
            return None;
        }
        let has_others = spare.len() > race.zone.len();
        let (due, mut own) = (self.turns_until_entered(race), None);
        // Those who are in place stay there.
        let (manned, open): (SmallVec<[_; MOST_KEPT]>, SmallVec<[_; MOST_KEPT]>) =
            race.zone.iter().partition(|&&at| battle.is_occupied(at));
        for hex in manned.into_iter().chain(open) {
            let turns = |unit: UnitId| {
                let hexes = battle.board().distance(battle.unit(unit).at, *hex);
                let is_rooted = battle.leash(unit, battle.round()) == Leash::Rooted;
                if is_rooted && hexes > 0 { f32::MAX } else { turns_to_walk(battle, unit, hexes) }
            };
            // A shooter is of more use elsewhere.
            let reluctance =
                |it| turns(it) + f32::from(worth::is_shooter(battle, it) && turns(it) > 0.0);
            let place = (0..spare.len())
                .min_by(|&a, &b| reluctance(spare[a]).total_cmp(&reluctance(spare[b])))?;
            let keeper = spare.remove(place);
            // A zone with one gap is not kept at all.
            if turns(keeper) > due.ceil() + 1.0 {
                return None;
            }
            // With others to do the fighting it stays, or it would go to and fro.
            let margin = if has_others { 2.0 * TURNS_OF_WARNING } else { TURNS_OF_WARNING };
            if keeper == self.unit && due <= turns(keeper) + margin {
                let stakes = if due <= 1.0 { DECISIVE } else { FOOTHOLD };
                own = Some(Task::Occupy { zone: std::slice::from_ref(hex), stakes });
            }
        }
        own
    }

    /// The fewest turns in which an enemy could win a race. Under fog, one may always be at hand.
    fn turns_until_entered(&self, race: Race) -> f32 {
        let battle = self.battle;
        let runs = |&unit: &UnitId| {
            race.runner.map_or(battle.faction(unit).team == race.team, |runner| runner == unit)
        };
        let turns = |unit| {
            let state = battle.unit(unit);
            let hexes = distance_to(battle, state.at, race.zone);
            let walk = hexes as f32 / prediction::furthest_move(battle, unit).max(1) as f32;
            match state.presence {
                Presence::OnField if battle.stance_in_force(unit) == Stance::Hold => f32::MAX,
                Presence::OnField => walk,
                Presence::Coming => walk + f32::from(battle.round_due(unit) - battle.round() - 1),
                Presence::Hidden => 1.0,
                _ => f32::MAX,
            }
        };
        battle.roster().filter(runs).map(turns).fold(f32::MAX, f32::min)
    }

    /// A side that time favours has no call to go out, and nor has one whose enemy must come to it.
    fn defend(&self) -> Option<Task<'a>> {
        let Self { battle, unit, strategy } = *self;
        let is_awaited = |race| {
            battle.round() <= PATIENT_ROUNDS && self.turns_until_entered(race) > TURNS_OF_WARNING
        };
        let waits = strategy.deadline.is_none() && strategy.defence.is_some_and(is_awaited);
        let centre = || {
            let zone = strategy.defence.and_then(|race| self.front_of(race.zone));
            zone.or_else(|| self.ward()).unwrap_or(battle.profile(unit).post)
        };
        (strategy.outlasts || waits).then(|| Task::Defend(centre()))
    }

    fn intercept(&self) -> Option<Task<'a>> {
        let Race { runner, zone, .. } = self.strategy.defence?;
        let runner = runner.filter(|&it| self.battle.unit(it).is_on_field());
        runner.map(Task::Hunt).or(Some(Task::Fight { near: self.front_of(zone)? }))
    }

    fn contest(&self) -> Option<Task<'a>> {
        let (battle, Contest { zone, is_ours, rounds }) = (self.battle, self.strategy.contest?);
        let inside =
            || zone.iter().filter_map(|&at| battle.unit_at(at)).filter(|&it| it != self.unit);
        let is_manned = inside().any(|other| battle.are_allied(self.unit, other));
        let is_disputed = inside().any(|other| battle.are_hostile(self.unit, other));
        let stakes = match (is_manned, is_ours || is_disputed) {
            (false, true) if rounds <= 1 => DECISIVE,
            (false, true) => FOOTHOLD,
            _ if worth::is_shooter(battle, self.unit) => {
                return Some(Task::Fight { near: self.front_of(zone)? });
            }
            _ => SECOND_FOOT,
        };
        Some(Task::Occupy { zone, stakes })
    }

    fn escort(&self) -> Option<Task<'a>> {
        let (battle, race) = (self.battle, self.strategy.race?);
        let runner = race.runner.filter(|&it| battle.unit(it).is_on_field())?;
        let near = battle.unit(runner).at;
        let is_near = |enemy| battle.board().distance(near, battle.unit(enemy).at) <= ESCORT_RADIUS;
        let (is_beset, zone) = (battle.hostiles(self.unit).any(is_near), race.zone);
        Some(if is_beset { Task::Fight { near } } else { Task::Escort { runner, zone } })
    }

    /// Against the clock, whoever can get there in time goes. With time to spare, whoever is about
    /// as near to the quarry as to any enemy.
    fn hunt(&self) -> Option<Task<'a>> {
        let Self { battle, unit, strategy } = *self;
        let quarries = strategy.quarries.iter().copied().filter(|&it| battle.are_hostile(unit, it));
        let quarry = quarries.min_by_key(|&it| self.distance(it))?;
        let hexes = self.distance(quarry).saturating_sub(battle.longest_range(unit));
        let goes = match strategy.deadline {
            Some(turns) => turns_to_walk(battle, unit, hexes) <= turns.into(),
            None => {
                let stride = u32::from(battle.next_points(unit));
                battle.hostiles(unit).all(|other| self.distance(other) + stride >= hexes)
            }
        };
        goes.then_some(Task::Hunt(quarry))
    }

    /// A unit that would fight at bad odds waits for friends who can better them.
    fn regroup(&self) -> Option<Task<'a>> {
        let Self { battle, unit, strategy } = *self;
        let nearest = battle.hostiles(unit).min_by_key(|&enemy| self.distance(enemy))?;
        let (front, gap) = (battle.unit(nearest).at, self.distance(nearest));
        if gap <= 1
            || battle.quiet_rounds() > PATIENT_ROUNDS
            || battle.round() > LAST_RALLY
            || strategy.haste(0.0) > 0.5
        {
            return None;
        }
        let ([mut ours, mut theirs, mut absent], mut rally) = ([0.0; 3], None);
        for other in battle.roster().filter(|&other| battle.unit(other).is_at_hand()) {
            let state = battle.unit(other);
            let hexes = battle.board().distance(front, state.at);
            let reach = battle.profile(other).stats.movement as u32 + battle.longest_range(other);
            if !battle.are_allied(unit, other) {
                let joins =
                    state.is_on_field() && hexes <= reach && battle.are_hostile(unit, other);
                theirs += if joins { worth::might(battle, other) } else { 0.0 };
            } else if state.is_on_field() && hexes <= reach.max(gap) + 1 {
                ours += worth::might(battle, other);
            } else if battle.leash(other, battle.round() + 1).is_free()
                && (state.is_on_field() || battle.round_due(other) <= battle.round() + HELP_IS_NEAR)
            {
                absent += worth::might(battle, other);
                rally = rally.into_iter().chain([other]).min_by_key(|&it| self.distance(it));
            }
        }
        let is_worth_waiting = ours < OUTNUMBERED * theirs && 3.0 * absent > ours;
        rally.filter(|_| is_worth_waiting).map(|friend| Task::Regroup(battle.unit(friend).at))
    }
}
