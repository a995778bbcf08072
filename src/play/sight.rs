//! Raycasts what the active unit sees whenever its hex or the ground changes, and marks whom.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::{
    PlaySystems,
    animation::pause,
    handoff::Land,
    state::{Replaced, Shown},
    unit::{Active, Combatant, Leaving, OnHex},
};
use crate::rules::{Battle, Board, Position, Range, Sight, UnitId};

pub(super) fn plugin(app: &mut App) {
    let systems = (forget_views.run_if(on_message::<Replaced>), cast_rays, mark_units).chain();
    app.add_observer(land)
        .add_observer(look_away)
        .add_systems(Update, systems.in_set(PlaySystems::Survey));
}

/// How the active unit sees each hex that any of its weapons or abilities could be aimed at.
#[derive(Component)]
pub(crate) struct FieldOfView {
    from: Position,
    hexes: BTreeMap<Position, Sight>,
}

impl FieldOfView {
    /// The hexes in one range. A blow is stopped by nothing but a cliff.
    pub(crate) fn within(&self, range: Range, board: &Board) -> Vec<(Position, Sight)> {
        let in_range =
            self.hexes.iter().filter(|(at, _)| board.distance(self.from, **at) <= range.hexes());
        let judged = in_range.map(|(&at, &sight)| match range {
            Range::Sight(_) => (at, sight),
            _ if board.in_melee_reach(self.from, at) => (at, Sight::Clear),
            _ => (at, Sight::Blocked { by: at }),
        });
        judged.collect()
    }
}

/// On each unit inside the active one's [`FieldOfView`]: how it is seen.
#[derive(Component, Clone, Copy, Debug, PartialEq, Deref)]
pub(crate) struct Sighted(pub(crate) Sight);

#[derive(Clone, Copy)]
pub(super) enum GroundEvent {
    /// One hex has burnt out, broken or been raised.
    Terrain,
    /// Smoke or fire has come or gone, on any number of hexes.
    Air,
}

fn land(landed: On<Land<GroundEvent>>, mut commands: Commands) {
    commands.run_system_cached(forget_views);
    commands.spawn(pause(match landed.0 {
        // A wood that burns out is a long run of these.
        GroundEvent::Terrain => 0.15,
        GroundEvent::Air => 0.5,
    }));
}

fn forget_views(mut commands: Commands, viewers: Query<Entity, With<FieldOfView>>) {
    viewers.iter().for_each(|entity| _ = commands.entity(entity).remove::<FieldOfView>());
}

fn look_away(removed: On<Remove, Active>, mut commands: Commands) {
    commands.entity(removed.entity).try_remove::<FieldOfView>();
}

fn longest_aim(battle: &Battle, unit: UnitId) -> u32 {
    let abilities = battle.profile(unit).abilities.iter();
    let ranges = abilities.map(|&ability| battle.rules().abilities[ability].range.hexes());
    ranges.fold(battle.longest_range(unit), u32::max)
}

fn cast_rays(
    mut commands: Commands,
    shown: Res<Shown>,
    viewer: Single<
        (Entity, &Combatant, &OnHex),
        (With<Active>, Or<(Changed<OnHex>, Without<FieldOfView>)>),
    >,
) {
    let (board, (entity, unit, &OnHex(from))) = (shown.board(), *viewer);
    let hexes = (board.within(from, longest_aim(&shown, **unit)))
        .filter(|&at| at != from && board.has_hex(at))
        .map(|at| (at, board.sight(from, at)));
    commands.entity(entity).insert(FieldOfView { from, hexes: hexes.collect() });
}

fn mark_units(
    mut commands: Commands,
    view: Option<Single<&FieldOfView>>,
    units: Query<(Entity, &OnHex, Option<&Sighted>), Without<Leaving>>,
) {
    for (entity, at, marked) in &units {
        match view.as_ref().and_then(|view| view.hexes.get(&**at)).copied().map(Sighted) {
            seen if seen.as_ref() == marked => {}
            Some(seen) => _ = commands.entity(entity).insert(seen),
            None => _ = commands.entity(entity).remove::<Sighted>(),
        }
    }
}
