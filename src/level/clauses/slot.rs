//! One blank in a clause, and the values that it can hold.

use std::{ops::RangeInclusive, sync::Arc};

use crate::{
    level::naming::{Actor, Zone},
    rules::{COUNTER_LIMIT, Comparison, GREATEST_HEIGHT, Id, Position, Stance, Stat, Team},
};

pub(crate) const ROUNDS: RangeInclusive<u16> = 1..=9999;

pub(crate) enum Slot<'a> {
    Unit(&'a mut String),
    AnyUnit(&'a mut Option<String>),
    Actor(&'a mut Actor),
    Speaker(&'a mut Option<Actor>),
    /// One unit, those of one faction, or anyone.
    Units(&'a mut Option<String>, &'a mut Option<Id>),
    Faction(&'a mut Id),
    Onlooker(&'a mut Option<Id>),
    Team(&'a mut Team),
    AnyTeam(&'a mut Option<Team>),
    Zone(&'a mut Zone),
    Hex(&'a mut Position),
    AnyHex(&'a mut Option<Position>),
    Flag(&'a mut Id),
    Counter(&'a mut Id),
    Objective(&'a mut Id),
    Terrain(&'a mut Id),
    Ability(&'a mut Id),
    Stat(&'a mut Stat),
    Stance(&'a mut Stance),
    Comparison(&'a mut Comparison),
    Amount(&'a mut i16),
    Round(&'a mut u16),
    Percent(&'a mut u16),
    Height(&'a mut Option<u8>),
    Text(&'a mut Arc<str>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    Nothing,
    Subject,
    Unit(String),
    Faction(Id),
    Team(Team),
    Zone(Zone),
    Hex(Position),
    Flag(Id),
    Counter(Id),
    Objective(Id),
    Terrain(Id),
    Ability(Id),
    Stat(Stat),
    Stance(Stance),
    Comparison(Comparison),
    Number(i32),
    Text(Arc<str>),
}

impl From<&Actor> for Value {
    fn from(actor: &Actor) -> Self {
        match actor {
            Actor::Subject => Self::Subject,
            Actor::Named(name) => Self::Unit(name.clone()),
        }
    }
}

impl Slot<'_> {
    pub(crate) fn get(&self) -> Value {
        let or_nothing = |value: Option<Value>| value.unwrap_or(Value::Nothing);
        match self {
            Self::Unit(name) => Value::Unit((*name).clone()),
            Self::AnyUnit(name) => or_nothing((*name).clone().map(Value::Unit)),
            Self::Actor(actor) => Value::from(&**actor),
            Self::Speaker(actor) => or_nothing(actor.as_ref().map(Value::from)),
            Self::Units(name, faction) => or_nothing(
                ((*name).clone().map(Value::Unit)).or((*faction).clone().map(Value::Faction)),
            ),
            Self::Faction(id) => Value::Faction((*id).clone()),
            Self::Onlooker(id) => or_nothing((*id).clone().map(Value::Faction)),
            Self::Team(team) => Value::Team(**team),
            Self::AnyTeam(team) => or_nothing(team.map(Value::Team)),
            Self::Zone(zone) => Value::Zone((*zone).clone()),
            Self::Hex(at) => Value::Hex(**at),
            Self::AnyHex(at) => or_nothing(at.map(Value::Hex)),
            Self::Flag(id) => Value::Flag((*id).clone()),
            Self::Counter(id) => Value::Counter((*id).clone()),
            Self::Objective(id) => Value::Objective((*id).clone()),
            Self::Terrain(id) => Value::Terrain((*id).clone()),
            Self::Ability(id) => Value::Ability((*id).clone()),
            Self::Stat(stat) => Value::Stat(**stat),
            Self::Stance(stance) => Value::Stance(**stance),
            Self::Comparison(comparison) => Value::Comparison(**comparison),
            Self::Amount(number) => Value::Number((**number).into()),
            Self::Round(number) | Self::Percent(number) => Value::Number((**number).into()),
            Self::Height(height) => or_nothing(height.map(|it| Value::Number(it.into()))),
            Self::Text(text) => Value::Text((*text).clone()),
        }
    }

    /// A value of the wrong sort changes nothing. A number must be in [`Slot::range`].
    pub(super) fn set(self, value: Value) {
        match (self, value) {
            (Self::Unit(it), Value::Unit(name)) => *it = name,
            (Self::AnyUnit(it), Value::Unit(name)) => *it = Some(name),
            (Self::Actor(it), Value::Unit(name)) => *it = Actor::Named(name),
            (Self::Actor(it), Value::Subject) => *it = Actor::Subject,
            (Self::Speaker(it), Value::Unit(name)) => *it = Some(Actor::Named(name)),
            (Self::Speaker(it), Value::Subject) => *it = Some(Actor::Subject),
            (Self::Units(unit, faction), Value::Unit(it)) => (*unit, *faction) = (Some(it), None),
            (Self::Units(unit, faction), Value::Faction(it)) => {
                (*unit, *faction) = (None, Some(it))
            }
            (Self::Onlooker(it), Value::Faction(id)) => *it = Some(id),
            (Self::Team(it), Value::Team(team)) => *it = team,
            (Self::AnyTeam(it), Value::Team(team)) => *it = Some(team),
            (Self::Zone(it), Value::Zone(zone)) => *it = zone,
            (Self::Hex(it), Value::Hex(at)) => *it = at,
            (Self::AnyHex(it), Value::Hex(at)) => *it = Some(at),
            (Self::Faction(it), Value::Faction(id))
            | (Self::Flag(it), Value::Flag(id))
            | (Self::Counter(it), Value::Counter(id))
            | (Self::Objective(it), Value::Objective(id))
            | (Self::Terrain(it), Value::Terrain(id))
            | (Self::Ability(it), Value::Ability(id)) => *it = id,
            (Self::Stat(it), Value::Stat(stat)) => *it = stat,
            (Self::Stance(it), Value::Stance(stance)) => *it = stance,
            (Self::Comparison(it), Value::Comparison(comparison)) => *it = comparison,
            (Self::Amount(it), Value::Number(number)) => *it = number as i16,
            (Self::Round(it) | Self::Percent(it), Value::Number(number)) => *it = number as u16,
            (Self::Height(it), Value::Number(number)) => *it = Some(number as u8),
            (Self::Text(it), Value::Text(text)) => *it = text,
            (Self::AnyUnit(it), Value::Nothing) => *it = None,
            (Self::Speaker(it), Value::Nothing) => *it = None,
            (Self::Units(unit, faction), Value::Nothing) => (*unit, *faction) = (None, None),
            (Self::Onlooker(it), Value::Nothing) => *it = None,
            (Self::AnyTeam(it), Value::Nothing) => *it = None,
            (Self::AnyHex(it), Value::Nothing) => *it = None,
            (Self::Height(it), Value::Nothing) => *it = None,
            _ => {}
        }
    }

    /// What [`Value::number`] may be, if it takes one.
    pub(crate) fn range(&self) -> Option<RangeInclusive<i32>> {
        let (last_round, most) = (i32::from(*ROUNDS.end()), i32::from(COUNTER_LIMIT));
        Some(match self {
            Self::Amount(_) | Self::Comparison(_) => -most..=most,
            Self::Round(_) | Self::Stance(Stance::Wait(_)) => 1..=last_round,
            Self::Stance(Stance::Guard(_)) => 0..=last_round,
            Self::Percent(_) => 1..=100,
            Self::Height(_) => 0..=GREATEST_HEIGHT.into(),
            _ => return None,
        })
    }
}

impl Value {
    /// The number that it is, or has in it.
    pub(crate) fn number(&self) -> Option<i32> {
        use Comparison::*;
        match *self {
            Self::Number(number) => Some(number),
            Self::Stance(Stance::Guard(number) | Stance::Wait(number)) => Some(number.into()),
            Self::Comparison(AtLeast(number) | AtMost(number) | Exactly(number)) => {
                Some(number.into())
            }
            _ => None,
        }
    }

    pub(crate) fn with_number(&self, number: i32) -> Self {
        use Comparison::*;
        match self {
            Self::Stance(Stance::Guard(_)) => Self::Stance(Stance::Guard(number as u16)),
            Self::Stance(Stance::Wait(_)) => Self::Stance(Stance::Wait(number as u16)),
            Self::Comparison(AtLeast(_)) => Self::Comparison(AtLeast(number as i16)),
            Self::Comparison(AtMost(_)) => Self::Comparison(AtMost(number as i16)),
            Self::Comparison(Exactly(_)) => Self::Comparison(Exactly(number as i16)),
            _ => Self::Number(number),
        }
    }
}
