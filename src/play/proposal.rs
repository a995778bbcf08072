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
    /// A blow at a gate or the like.
    Batter {
        approach: Route,
        weapon: Key<Weapon>,
        at: Position,
        damage: i16,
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
                if !battle.is_bare_structure(at) {
                    check_foe(battle, unit, target?)?;
                }
                Self::blow(battle, unit, weapon, Route::staying(battle.unit(unit).at), at)
            }
            (_, Ok(other)) if other == unit && via.is_empty() => Ok(Self::Stay),
            (Choice::Free, Ok(other)) if !battle.are_allied(unit, other) => {
                check_foe(battle, unit, other)?;
                Self::close_in(battle, unit, via, pointing)
            }
            // A click on a bridge is a walk, so only a chosen weapon attacks one.
            (Choice::Free, Err(_))
                if battle.is_bare_structure(at)
                    && !battle.profile(unit).mover.can_stand(battle.board(), at) =>
            {
                battle.check_action(unit)?;
                Self::close_in(battle, unit, via, pointing)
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

    /// An attack on the unit on a hex, or else on its structure, from the end of a route.
    fn blow(
        battle: &Battle,
        unit: UnitId,
        weapon: Key<Weapon>,
        approach: Route,
        at: Position,
    ) -> Result<Self, Refusal> {
        let stand = UnitAt { unit, at: approach.end() };
        let Some(target) = battle.unit_at(at) else {
            battle.board().check_range(battle.rules().weapons[weapon].reach(), stand.at, at)?;
            return Ok(Self::Batter {
                approach,
                weapon,
                at,
                damage: battle.blow_damage(unit, weapon),
            });
        };
        let terms = battle.aim(stand, weapon, battle.stand(target))?;
        Ok(Self::Attack { approach, weapon, target, terms })
    }

    /// An attack with the weapon in hand, after a walk if need be. Failing that, the walk alone.
    fn close_in(
        battle: &Battle,
        unit: UnitId,
        via: &[Position],
        Pointing { at: target, lean }: Pointing,
    ) -> Result<Self, Refusal> {
        let (board, state, range) =
            (battle.board(), battle.unit(unit), battle.weapon(unit).reach());
        let picks_side = lean.length() > CENTRE && !range.is_shot();
        let option = |(at, _)| {
            board.check_range(range, at, target).ok()?;
            let approach = battle
                .route(unit, via, at)
                .ok()
                .filter(|route| route.cost() <= state.points.into())?;
            let side = board.layout().point(board.hex(at) - board.hex(target));
            let off_side = if picks_side { -(side.dot(lean) * 1000.0) as i64 } else { 0 };
            let (cost, burn) = (approach.cost(), battle.burn_on(unit, &approach));
            let strikes = battle.reactions_on(unit, &approach).len();
            let blow = Self::blow(battle, unit, state.weapon, approach, target).ok()?;
            let damage = match &blow {
                Self::Attack { terms, .. } => (terms.expected_damage() * 1000.0) as i64,
                _ => 0,
            };
            Some(((off_side, cost > 0, burn, strikes, -damage, cost), blow))
        };
        if let Some((_, attack)) =
            battle.reach(unit).iter().filter_map(option).min_by_key(|(rank, _)| *rank)
        {
            return Ok(attack);
        }
        let why_not = board.check_range(range, state.at, target).err();
        let beside =
            board.neighbours(target).into_iter().filter_map(|at| battle.route(unit, via, at).ok());
        let walk = beside
            .min_by_key(Route::cost)
            .and_then(|route| Self::walk(battle, unit, via, &route).ok());
        walk.ok_or(why_not.unwrap_or(Refusal::NoRoute { to: target }))
    }

    /// The way that the unit would walk.
    pub(crate) fn route(&self) -> Option<&Route> {
        match self {
            Self::Walk { route, .. }
            | Self::Attack { approach: route, .. }
            | Self::Batter { approach: route, .. } => Some(route),
            _ => None,
        }
    }

    pub(crate) fn orders(&self, battle: &Battle, via: &[Position]) -> Vec<Order> {
        let rules = battle.rules();
        let walk = self
            .route()
            .filter(|route| route.cost() > 0)
            .map(|route| Order::MoveVia(via.to_vec(), route.end()));
        let strike = |weapon, at| {
            let in_hand = battle.active().is_some_and(|unit| battle.unit(unit).weapon == weapon);
            let equip = (!in_hand).then(|| Order::Equip(rules.weapons[weapon].id.to_string()));
            equip.into_iter().chain([Order::Attack(at)]).collect()
        };
        let then = match *self {
            Self::Stay | Self::Walk { .. } => vec![],
            Self::Select(unit) => vec![Order::Select(unit)],
            Self::Delay(after) => vec![Order::Delay(after)],
            Self::Attack { weapon, target, .. } => strike(weapon, battle.unit(target).at),
            Self::Batter { weapon, at, .. } => strike(weapon, at),
            Self::Use { ability, at, .. } => {
                vec![Order::Use(rules.abilities[ability].id.to_string(), at)]
            }
        };
        walk.into_iter().chain(then).collect()
    }
}

fn check_foe(battle: &Battle, unit: UnitId, target: UnitId) -> Result<(), Refusal> {
    battle.check_action(unit)?;
    if battle.are_allied(unit, target) { Err(Refusal::TargetIsAlly) } else { Ok(()) }
}
