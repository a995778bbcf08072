//! Builds the board in chunks, only near the camera and only again where something changed.

use std::collections::BTreeSet;

use bevy::{light::NotShadowCaster, platform::collections::HashMap, prelude::*};

use super::{
    camera::CameraRig,
    ground, haze,
    keys::ToggleGrid,
    material::SceneMaterials,
    obstacles, props,
    shapes::Shapes,
    stage::{Spotlight, Stage, StageSet, centre},
};
use crate::{
    frame::Frame,
    preferences::Quality,
    rules::{Board, Haze, Position},
};

/// Hexes along a chunk's side.
pub(super) const SIDE: i16 = 8;
/// The most chunks that are built in a frame, so that a large board fills in without a stall.
const BUDGET: usize = 32;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Chunks>().insert_resource(ShowsGrid(true)).add_systems(
        Update,
        (toggle_grid, drop_outdated, fade_props, build_chunks)
            .chain()
            .run_if(resource_exists::<Stage>)
            .in_set(Frame::Scene),
    );
}

#[derive(Resource)]
struct ShowsGrid(bool);

#[derive(Component)]
struct GridLines;

#[derive(Resource, Default)]
struct Chunks {
    /// By the position of the top left hex.
    built: HashMap<Position, Entity>,
    stale: BTreeSet<Position>,
    faded: BTreeSet<Position>,
    plinth: Option<Entity>,
}

fn chunk_of(at: Position) -> Position {
    Position::new(at.column - at.column.rem_euclid(SIDE), at.row - at.row.rem_euclid(SIDE))
}

pub(super) fn all_chunks(board: &Board) -> impl Iterator<Item = Position> {
    let starts = |size| (0..size).step_by(SIDE as usize);
    starts(board.rows())
        .flat_map(move |row| starts(board.columns()).map(move |column| Position::new(column, row)))
}

/// The chunks that show a change at a hex. The look of those near it depends on it too.
pub(crate) fn chunks_touching(board: &Board, at: Position) -> impl Iterator<Item = Position> {
    board.within(at, super::surroundings::INFLUENCE).map(chunk_of)
}

/// A chunk's meshes, one for each material.
#[derive(Default)]
pub(crate) struct ChunkShapes {
    pub(super) solid: Shapes,
    pub(super) water: Shapes,
    ghosts: Shapes,
    grid: Shapes,
}

impl ChunkShapes {
    /// Solid, water, ghosts and grid, each unless it is empty.
    pub(crate) fn into_meshes(self) -> [Option<Mesh>; 4] {
        [self.solid, self.water, self.ghosts, self.grid]
            .map(|shapes| (!shapes.is_empty()).then(|| shapes.mesh()))
    }

    pub(crate) fn of(
        board: &Board,
        chunk: Position,
        faded: &BTreeSet<Position>,
        quality: Quality,
    ) -> Self {
        let mut shapes = Self::default();
        let hexes =
            (0..SIDE * SIDE).map(|index| chunk.shifted(Position::new(index % SIDE, index / SIDE)));
        for at in hexes.filter(|&at| board.has_hex(at)) {
            ground::column(board, at, &mut shapes.solid, &mut shapes.water);
            ground::grid_lines(board, at, &mut shapes.grid);
            props::props(board, at, &mut shapes.solid);
            if quality != Quality::High && board.terrain(at).obstacle > 0.0 {
                obstacles::painted_shadow(
                    board,
                    at,
                    ground::top_colour(board, at),
                    &mut shapes.solid,
                );
            }
            let mesh = if faded.contains(&at) { &mut shapes.ghosts } else { &mut shapes.solid };
            let start = mesh.colours.len();
            obstacles::obstacle(board, at, mesh);
            if board.haze(at) == Some(Haze::Fire) {
                haze::scorch(&mut mesh.colours[start..]);
            }
        }
        shapes
    }
}

fn toggle_grid(
    mut toggles: MessageReader<ToggleGrid>,
    mut shows: ResMut<ShowsGrid>,
    mut lines: Query<&mut Visibility, With<GridLines>>,
) {
    for _ in toggles.read() {
        shows.0 = !shows.0;
        lines.iter_mut().for_each(|mut lines| lines.toggle_inherited_hidden());
    }
}

fn drop_outdated(
    mut commands: Commands,
    mut stage: ResMut<Stage>,
    mut chunks: ResMut<Chunks>,
    (paints, quality): (Res<SceneMaterials>, Res<Quality>),
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let changed = std::mem::take(&mut stage.changed);
    chunks.stale.extend(changed.into_iter().flat_map(|at| chunks_touching(&stage, at)));
    if !stage.is_new && !quality.is_changed() {
        return;
    }
    stage.is_new = false;
    commands.trigger(StageSet);
    let old = std::mem::take(&mut *chunks);
    for entity in old.built.into_values().chain(old.plinth) {
        commands.entity(entity).despawn();
    }
    chunks.plinth = Some(
        commands
            .spawn((Mesh3d(meshes.add(ground::plinth(&stage).mesh())), paints.plinth.clone()))
            .id(),
    );
}

fn fade_props(
    stage: Res<Stage>,
    spotlight: Res<Spotlight>,
    rig: Res<CameraRig>,
    mut chunks: ResMut<Chunks>,
) {
    let eye = rig.transform().translation;
    let faded = spotlight.hiders(&stage, eye, |at| obstacles::obstacle_top(&stage, at));
    let Chunks { stale, faded: before, .. } = &mut *chunks;
    stale.extend(before.symmetric_difference(&faded).copied().map(chunk_of));
    *before = faded;
}

fn build_chunks(
    mut commands: Commands,
    (stage, rig, paints): (Res<Stage>, Res<CameraRig>, Res<SceneMaterials>),
    (quality, shows_grid): (Res<Quality>, Res<ShowsGrid>),
    mut chunks: ResMut<Chunks>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let Chunks { built, stale, faded, .. } = &mut *chunks;
    let (focus, radius) = rig.ground_in_view();
    let distance = |chunk: Position| {
        centre(&stage, chunk.shifted(Position::new(SIDE / 2, SIDE / 2))).xz().distance(focus)
    };
    built.retain(|&chunk, &mut entity| {
        let is_kept = distance(chunk) < radius * 1.3 && !stale.contains(&chunk);
        if !is_kept {
            commands.entity(entity).despawn();
        }
        is_kept
    });
    let all = all_chunks(&stage);
    let mut wanted: Vec<_> =
        all.filter(|&chunk| distance(chunk) < radius && !built.contains_key(&chunk)).collect();
    wanted.sort_by_key(|&chunk| (!stale.contains(&chunk), distance(chunk) as u32));
    for chunk in wanted.into_iter().take(BUDGET.max(stale.len())) {
        let [solid, water, ghosts, grid] =
            ChunkShapes::of(&stage, chunk, faded, *quality).into_meshes();
        let root = commands.spawn((Transform::default(), Visibility::default())).id();
        let mut add = |mesh: Option<Mesh>, paint: &super::material::MaterialHandle| {
            mesh.map(|mesh| {
                commands.spawn((Mesh3d(meshes.add(mesh)), paint.clone(), ChildOf(root))).id()
            })
        };
        add(solid, &paints.ground);
        add(water, &paints.water);
        add(ghosts, &paints.ghost);
        if let Some(lines) = add(grid, &paints.ground) {
            let visibility = if shows_grid.0 { Visibility::Inherited } else { Visibility::Hidden };
            commands.entity(lines).insert((GridLines, NotShadowCaster, visibility));
        }
        built.insert(chunk, root);
    }
    stale.clear();
}
