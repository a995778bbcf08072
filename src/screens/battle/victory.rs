//! The winners cheer, and the camera goes to them.

use bevy::prelude::*;

use crate::{
    play::{Combatant, Landed, Replay, Shown},
    preferences::Settings,
    rules::EventKind,
    scene::{CameraRig, FigureClip, Pose},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(celebrate);
}

fn celebrate(
    landed: On<Landed>,
    (shown, settings, replay): (Res<Shown>, Res<Settings>, Option<Res<Replay>>),
    mut rig: ResMut<CameraRig>,
    mut units: Query<(&Combatant, &Transform, &mut Pose)>,
) {
    let EventKind::Over(outcome) = landed.0.0 else { return };
    let mut places = Vec::new();
    for (&Combatant(unit), place, mut pose) in units.iter_mut().filter(|_| !settings.reduced_motion)
    {
        if shown.unit(unit).is_on_field() && Some(shown.faction(unit).team) == outcome.winner() {
            *pose = Pose { clip: FigureClip::Cheer, speed: 1.0 };
            places.push(place.translation);
        }
    }
    // The one in the thick of them, since their mean may be an empty field.
    let spread = |one: &Vec3| places.iter().map(|other| other.distance(*one)).sum::<f32>() as u32;
    if let Some(point) = places.iter().copied().min_by_key(spread).filter(|_| replay.is_none()) {
        rig.admire(point);
    }
}
