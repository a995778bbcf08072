//! Puts a battle on show that nobody is playing, as a menu does behind its panels.

use bevy::prelude::*;

use super::{CameraRig, Figure, Margins, Marks, Spotlight, Stage, footing, sides};
use crate::{
    level::Mood,
    preferences::Settings,
    rules::{Battle, UnitId},
};

/// On whatever the next exhibit is to clear away.
#[derive(Component)]
pub(crate) struct Exhibited;

/// A command. Its figures go when the state `during` is left.
pub(crate) struct Exhibit<S> {
    pub(crate) battle: Battle,
    pub(crate) mood: Mood,
    /// Those that may be seen.
    pub(crate) units: Vec<UnitId>,
    pub(crate) margins: Margins,
    pub(crate) during: S,
}

/// Clears the last exhibit away, and shows an empty board.
pub(crate) fn set_stage(world: &mut World, stage: Stage, margins: Margins) {
    let mut old = world.query_filtered::<Entity, With<Exhibited>>();
    old.iter(world).collect::<Vec<_>>().into_iter().for_each(|entity| _ = world.despawn(entity));
    world.resource_mut::<CameraRig>().open_on(&stage, margins);
    world.insert_resource(stage);
    world.insert_resource(Marks::default());
    world.insert_resource(Spotlight::default());
}

impl<S: States> Command for Exhibit<S> {
    type Out = ();

    fn apply(self, world: &mut World) {
        let (battle, board) = (&self.battle, self.battle.board());
        set_stage(world, Stage::new(board, self.mood), self.margins);
        let sides = sides(&battle.scenario.factions, world.resource::<Settings>());
        for unit in self.units {
            let (state, kind) =
                (battle.unit(unit), &battle.rules().kinds[battle.profile(unit).kind]);
            let turn = if state.at.column < board.columns() / 2 { 0.8 } else { -0.8 };
            world.spawn((
                Exhibited,
                Figure::new(kind, battle.weapon(unit), sides[state.faction.index()]),
                Transform::from_translation(footing(board, state.at))
                    .with_rotation(Quat::from_rotation_y(turn)),
                DespawnOnExit(self.during.clone()),
            ));
        }
    }
}
