//! What a click on a hex would do. The preview draws this same value that the click then sends.

use super::choice::{Aim, Choice, Pointing};
use crate::rules::{
    Ability, Battle, Impacts, Key, Order, Position, Refusal, Route, Terms, Turns, UnitAt, UnitId,
    Weapon,
};

/// Nearer than this to a hex's centre, the pointer favours no side.
const CENTRE: f32 = 0.3;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Proposal {
    /// The pointer is on the active unit itself.
    Stay,
    Select(UnitId),
    Delay(UnitId),
    Walk {
        route: Route,
        /// The rest of the way, which the unit has no points for.
        beyond: Route,
    },
    Attack {
        approach: Route,
        weapon: Key<Weapon>,
        target: UnitId,
        terms: Terms,
    },
    Use {
        ability: Key<Ability>,
        at: Position,
        impacts: Impacts,
    },
}

impl Proposal {
    pub(crate) fn new(
        battle: &Battle,
        choice: Choice,
        via: &[Position],
        pointing: Pointing,
    ) -> Result<Self, Refusal> {
        let (unit, at) = (battle.commanded()?, pointing.at);
        let occupant = battle.unit_at(at).ok_or(Refusal::NoTarget { at });
        match (choice, occupant) {
            (Choice::Place, other) => {
                battle.check(&Order::Delay(other?)).and(other).map(Self::Delay)
            }
            (Choice::Target(Aim::Ability(ability)), _) => {
                battle.check_ready(unit, ability)?;
                Ok(Self::Use {
                    ability,
                    at,
                    impacts: battle.impacts(battle.stand(unit), ability, at)?,
                })
            }
            (Choice::Target(Aim::Weapon(weapon)), target) => {
                let range = battle.rules().weapons[weapon].reach();
                battle.check_action(unit)?;
                if battle.board().has_hex(at) {
                    battle.board().check_range(range, battle.unit(unit).at, at)?;
                }
                let target = foe(battle, unit, target?)?;
                let terms = battle.aim(battle.stand(unit), weapon, battle.stand(target))?;
                Ok(Self::Attack {
                    approach: Route::staying(battle.unit(unit).at),
                    weapon,
                    target,
                    terms,
                })
            }
            (_, Ok(other)) if other == unit && via.is_empty() => Ok(Self::Stay),
            (Choice::Free, Ok(other)) if !battle.are_allied(unit, other) => {
                Self::close_in(battle, unit, foe(battle, unit, other)?, via, pointing)
            }
            (Choice::Free, Ok(other)) if other != unit && battle.turns() == Turns::Teams => {
                battle.check(&Order::Select(other)).map(|()| Self::Select(other))
            }
            _ => Self::walk(battle, unit, via, &battle.route(unit, via, at)?),
        }
    }

    /// As far along a route as the unit's points allow.
    fn walk(
        battle: &Battle,
        unit: UnitId,
        via: &[Position],
        whole: &Route,
    ) -> Result<Self, Refusal> {
        let points = battle.unit(unit).points;
        let mut left = i32::from(points);
        let affordable = whole.steps.iter().take_while(|step| {
            left -= i32::from(step.cost);
            left >= 0
        });
        let (last, stop) =
            affordable.enumerate().last().ok_or(Refusal::TooFar { cost: whole.cost(), points })?;
        let beyond = Route { from: stop.to, steps: whole.steps[last + 1..].to_vec() };
        // Stopping short of a waypoint would mean walking on to it and back.
        let route = battle.route(unit, via, stop.to)?;
        if route.cost() > points.into() {
            return Err(Refusal::TooFar { cost: whole.cost(), points });
        }
        Ok(Self::Walk { route, beyond })
    }

    /// An attack with the weapon in hand, after a walk if need be. Failing that, the walk alone.
    fn close_in(
        battle: &Battle,
        unit: UnitId,
        target: UnitId,
        via: &[Position],
        pointing: Pointing,
    ) -> Result<Self, Refusal> {
        let (board, state, foe) = (battle.board(), battle.unit(unit), battle.stand(target));
        let picks_side = pointing.lean.length() > CENTRE && !battle.weapon(unit).reach().is_shot();
        let option = |(at, _)| {
            let terms = battle.aim(UnitAt { unit, at }, state.weapon, foe).ok()?;
            let approach = battle
                .route(unit, via, at)
                .ok()
                .filter(|route| route.cost() <= state.points.into())?;
            let side = board.layout().point(board.hex(at) - board.hex(foe.at));
            let off_side = if picks_side { -(side.dot(pointing.lean) * 1000.0) as i64 } else { 0 };
            let strikes = battle.reactions_on(unit, &approach).len();
            let rank = (
                off_side,
                approach.cost() > 0,
                strikes,
                -(terms.expected_damage() * 1000.0) as i64,
                approach.cost(),
            );
            Some((rank, Self::Attack { approach, weapon: state.weapon, target, terms }))
        };
        if let Some((_, attack)) =
            battle.reach(unit).iter().filter_map(option).min_by_key(|(rank, _)| *rank)
        {
            return Ok(attack);
        }
        let why_not = board.check_range(battle.weapon(unit).reach(), state.at, foe.at).err();
        let beside =
            board.neighbours(foe.at).into_iter().filter_map(|at| battle.route(unit, via, at).ok());
        let walk = beside
            .min_by_key(Route::cost)
            .and_then(|route| Self::walk(battle, unit, via, &route).ok());
        walk.ok_or(why_not.unwrap_or(Refusal::NoRoute { to: foe.at }))
    }

    /// The way that the unit would walk.
    pub(crate) fn route(&self) -> Option<&Route> {
        match self {
            Self::Walk { route, .. } | Self::Attack { approach: route, .. } => Some(route),
            _ => None,
        }
    }

    pub(crate) fn orders(&self, battle: &Battle, via: &[Position]) -> Vec<Order> {
        let rules = battle.rules();
        let walk = self
            .route()
            .filter(|route| route.cost() > 0)
            .map(|route| Order::MoveVia(via.to_vec(), route.end()));
        let then = match *self {
            Self::Stay | Self::Walk { .. } => vec![],
            Self::Select(unit) => vec![Order::Select(unit)],
            Self::Delay(after) => vec![Order::Delay(after)],
            Self::Attack { weapon, target, .. } => {
                let in_hand =
                    battle.active().is_some_and(|unit| battle.unit(unit).weapon == weapon);
                let equip = (!in_hand).then(|| Order::Equip(rules.weapons[weapon].id.to_string()));
                equip.into_iter().chain([Order::Attack(battle.unit(target).at)]).collect()
            }
            Self::Use { ability, at, .. } => {
                vec![Order::Use(rules.abilities[ability].id.to_string(), at)]
            }
        };
        walk.into_iter().chain(then).collect()
    }
}

fn foe(battle: &Battle, unit: UnitId, target: UnitId) -> Result<UnitId, Refusal> {
    battle.check_action(unit)?;
    if battle.are_allied(unit, target) { Err(Refusal::TargetIsAlly) } else { Ok(target) }
}
