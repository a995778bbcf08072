//! Under fog a unit has an entity only while the team on show knows of it.

use bevy::prelude::*;

use super::{
    animation::pause,
    handoff::Land,
    turn_order::keep_queue,
    unit::{Allegiance, Units, restore_units},
};
use crate::rules::UnitId;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(land);
}

/// A team has gained sight of a unit, or lost it. That changes nothing where everything is shown.
#[derive(Clone, Copy)]
pub(super) struct SightingEvent(pub(super) UnitId);

fn land(landed: On<Land<SightingEvent>>, mut units: Units) {
    let SightingEvent(unit) = landed.0;
    match (units.entities.get(unit).is_some(), units.shown.unit(unit).is_on_field()) {
        (false, true) => {
            units.commands.run_system_cached(restore_units);
            units.commands.run_system_cached(keep_queue);
            units.commands.spawn(pause(0.5));
        }
        (true, false) => {
            units.retire(unit);
            units.update_all::<Allegiance>();
        }
        _ => {}
    }
}
