//! Fighting: winding up a blow, flying a shot, landing health and statuses, and death.

use bevy::prelude::*;

use super::{
    animation::{Animation, Expires, Finished, pause},
    choice::{Aim, Cursor},
    handoff::{Begin, Land, OrderSink, Ordered},
    state::Shown,
    unit::{Allegiance, Health, OnHex, Statuses, TurnBudget, Units, Wielding},
};
use crate::rules::{Ability, Key, Means, Position, Strike, UnitId};

/// Seconds from the start of an attack clip to its blow, or to the release of its shot.
const WIND_UP_SECONDS: f32 = 0.4;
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
    pub(crate) is_shot: bool,
    pub(crate) misses: bool,
}

/// A shot. It is in flight while it has an [`Animation`].
#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Projectile {
    pub(crate) with: Aim,
    pub(crate) from: Position,
    pub(crate) to: Position,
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
    TelegraphChanged(UnitId),
    /// The telegraphed attack of a unit that fog hides.
    MarksChanged,
    StructureHit {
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
    let (unit, with, at, misses) = match begun.0 {
        CombatEvent::Attacked(ref strike)
            if let Means::Weapon(weapon) | Means::Reaction(weapon) = strike.means =>
        {
            (strike.attacker, Aim::Weapon(weapon), units.shown.unit(strike.target).at, !strike.hit)
        }
        // An ability is wound up once, however many it then strikes.
        CombatEvent::Used { unit, ability, at } => (unit, Aim::Ability(ability), at, false),
        _ => return,
    };
    let is_shot = with.range(units.shown.rules()).is_shot();
    if let Some(mut entity) = units.entity(unit) {
        entity.insert((WindUp { with, at, is_shot, misses }, Animation::lasting(WIND_UP_SECONDS)));
    }
}

fn release(
    finished: On<Finished>,
    mut commands: Commands,
    shown: Res<Shown>,
    attackers: Query<(&WindUp, &OnHex)>,
) {
    let Ok((&WindUp { with, at: to, is_shot, misses }, &OnHex(from))) = attackers.get(finished.0)
    else {
        return;
    };
    commands.entity(finished.0).remove::<WindUp>();
    if is_shot {
        let seconds = 0.1 + 0.06 * shown.board().distance(from, to) as f32;
        commands.spawn((Projectile { with, from, to, misses }, Animation::lasting(seconds)));
    }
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
        CombatEvent::TelegraphChanged(unit) | CombatEvent::StructureHit { blow: Some(unit) } => {
            units.update::<TurnBudget>(unit);
            0.4
        }
        CombatEvent::MarksChanged => 0.4,
        CombatEvent::StructureHit { blow: None } => 0.2,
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
