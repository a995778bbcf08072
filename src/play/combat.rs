//! Fighting: winding up a blow, flying a shot, landing health and statuses, and death.

use bevy::prelude::*;

use super::{
    animation::{Animation, Expires, Finished, pause},
    choice::{Aim, Cursor},
    handoff::{Begin, Land, OrderSink, Ordered},
    state::Shown,
    unit::{Allegiance, Health, OnHex, Statuses, TurnBudget, Units, Wielding},
};
use crate::rules::{Ability, Key, Means, Position, Ruleset, Strike, UnitId};

/// Seconds from the start of an attack clip to its blow, or to the release of its shot.
const WIND_UP_SECONDS: f32 = 0.4;
const LOB_SECONDS: f32 = 0.8;
/// Seconds that a shot stays where it came down.
const SPENT_SECONDS: f32 = 0.45;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(fight)
        .add_observer(wind_up)
        .add_observer(release)
        .add_observer(come_down)
        .add_observer(land);
}

/// On a unit that is about to strike or shoot.
#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct WindUp {
    pub(crate) with: Aim,
    pub(crate) at: Position,
    pub(crate) delivery: Delivery,
    pub(crate) misses: bool,
}

/// How an attack or an ability gets to its hex.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Delivery {
    /// Nothing flies.
    Direct,
    Shot,
    /// A telegraphed attack comes down from above, whatever now stands in between.
    Lob,
}

impl Delivery {
    /// As a weapon or an ability is used.
    fn of(aim: Aim, rules: &Ruleset) -> Self {
        let throws_nothing = matches!(aim, Aim::Ability(key)
            if rules.abilities[key].telegraphed || rules.abilities[key].moves_user());
        if aim.range(rules).is_shot() && !throws_nothing { Self::Shot } else { Self::Direct }
    }

    fn of_landing(ability: &Ability) -> Self {
        if ability.range.is_shot() { Self::Lob } else { Self::Direct }
    }
}

/// A shot. It is in flight while it has an [`Animation`].
#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Projectile {
    pub(crate) with: Aim,
    pub(crate) from: Position,
    pub(crate) to: Position,
    pub(crate) is_lobbed: bool,
    pub(crate) misses: bool,
}

#[derive(Clone)]
pub(super) enum CombatEvent {
    Attacked(Strike),
    Used {
        unit: UnitId,
        ability: Key<Ability>,
        at: Position,
    },
    /// Hexes are marked, or the marks are spoiled. Fog may hide whose they are.
    TelegraphChanged(Option<UnitId>),
    TelegraphLanded {
        unit: Option<UnitId>,
        ability: Key<Ability>,
        at: Position,
    },
    StructureHit {
        at: Position,
        blow: Option<UnitId>,
    },
    Equipped(UnitId),
    Evaded(UnitId),
    HealthChanged(UnitId),
    StatusGained(UnitId),
    StatusEnded(UnitId),
    Provoked,
    Died(UnitId),
}

fn fight(ordered: On<Ordered<CombatEvent>>, mut sink: OrderSink, mut cursor: ResMut<Cursor>) {
    if sink.give(&ordered.0) {
        cursor.waypoints.clear();
    }
}

fn wind_up(begun: On<Begin<CombatEvent>>, mut units: Units) {
    let (battle, rules) = (&units.shown, units.shown.rules());
    let using = |with, at| WindUp { with, at, delivery: Delivery::of(with, rules), misses: false };
    let (unit, wind_up) = match begun.0 {
        CombatEvent::Attacked(ref strike)
            if let Means::Weapon(weapon) | Means::Reaction(weapon) = strike.means =>
        {
            let blow = using(Aim::Weapon(weapon), battle.unit(strike.target).at);
            (Some(strike.attacker), WindUp { misses: !strike.hit, ..blow })
        }
        // An ability is wound up once, however many it then strikes.
        CombatEvent::Used { unit, ability, at } => (Some(unit), using(Aim::Ability(ability), at)),
        CombatEvent::TelegraphLanded { unit, ability, at } => {
            let delivery = Delivery::of_landing(&rules.abilities[ability]);
            (unit, WindUp { delivery, ..using(Aim::Ability(ability), at) })
        }
        CombatEvent::StructureHit { at, blow: Some(unit) } => {
            (Some(unit), using(Aim::Weapon(battle.unit(unit).weapon), at))
        }
        _ => return,
    };
    match unit.and_then(|unit| units.entities.get(unit)) {
        Some(entity) => {
            units.commands.entity(entity).insert((wind_up, Animation::lasting(WIND_UP_SECONDS)));
        }
        // It drops straight down, or its path would point to a hidden user.
        None => launch(&mut units.commands, &units.shown, wind_up, wind_up.at),
    }
}

fn release(
    finished: On<Finished>,
    mut commands: Commands,
    shown: Res<Shown>,
    attackers: Query<(&WindUp, &OnHex)>,
) {
    if let Ok((&wind_up, &OnHex(from))) = attackers.get(finished.0) {
        commands.entity(finished.0).remove::<WindUp>();
        launch(&mut commands, &shown, wind_up, from);
    }
}

fn launch(commands: &mut Commands, shown: &Shown, wind_up: WindUp, from: Position) {
    let WindUp { with, at: to, delivery, misses } = wind_up;
    let seconds = match delivery {
        Delivery::Direct => return,
        Delivery::Shot => 0.1 + 0.06 * shown.board().distance(from, to) as f32,
        Delivery::Lob => LOB_SECONDS,
    };
    let shot = Projectile { with, from, to, is_lobbed: delivery == Delivery::Lob, misses };
    commands.spawn((shot, Animation::lasting(seconds)));
}

fn come_down(finished: On<Finished>, mut commands: Commands, shots: Query<(), With<Projectile>>) {
    if shots.contains(finished.0) {
        commands.entity(finished.0).insert(Expires(SPENT_SECONDS));
    }
}

fn land(landed: On<Land<CombatEvent>>, mut units: Units) {
    let seconds_to_read = match landed.0 {
        CombatEvent::Attacked(ref strike) => {
            units.update::<Health>(strike.target);
            units.update::<TurnBudget>(strike.attacker);
            if matches!(strike.means, Means::Ability(_)) { 0.3 } else { 0.5 }
        }
        CombatEvent::Used { unit, .. } => return units.update::<TurnBudget>(unit),
        CombatEvent::TelegraphChanged(unit) => {
            unit.into_iter().for_each(|unit| units.update::<TurnBudget>(unit));
            0.6
        }
        CombatEvent::TelegraphLanded { .. } => 0.3,
        CombatEvent::StructureHit { blow, .. } => {
            blow.into_iter().for_each(|unit| units.update::<TurnBudget>(unit));
            0.3
        }
        CombatEvent::Equipped(unit) => {
            units.update::<Wielding>(unit);
            0.4
        }
        CombatEvent::Evaded(unit) => {
            units.update::<Statuses>(unit);
            units.update::<TurnBudget>(unit);
            0.4
        }
        CombatEvent::HealthChanged(unit) => {
            units.update::<Health>(unit);
            0.4
        }
        CombatEvent::StatusGained(unit) => {
            units.update::<Statuses>(unit);
            0.4
        }
        CombatEvent::StatusEnded(unit) => return units.update::<Statuses>(unit),
        CombatEvent::Provoked => {
            units.update_all::<Allegiance>();
            0.4
        }
        CombatEvent::Died(unit) => {
            units.retire(unit);
            0.9
        }
    };
    units.commands.spawn(pause(seconds_to_read));
}
