//! What the benchmarks of the editor and of drawing time.

use std::collections::BTreeSet;

use bevy::{platform::collections::HashMap, prelude::*, window::PresentMode};

use super::launch;
use crate::{
    content,
    first_screen::FirstScreen,
    frame::{Busy, Frame},
    level::{
        GeneratorSettings, Level,
        editing::{Draft, Paint, Stroke, Symmetry},
        generate,
    },
    preferences::{Quality, Settings, SuitedQuality},
    record::Record,
    rules::{Layout, Luck, Position},
    scene::{ChunkShapes, DioramaMaterial, TO_SUN, chunks_touching},
};

/// A board to paint on. Every size has the same ground under the stroke.
pub struct StrokeBench(Draft);

impl StrokeBench {
    /// A square board, tiled with one generated landscape.
    pub fn new(side: i16) -> Self {
        let recipe = GeneratorSettings {
            land: default(),
            seed: 1,
            size: Position::new(32, 32),
            layout: Layout::OddRows,
            symmetric: false,
        };
        let mut level = generate(content::built_in(), recipe).expect("no mod is in force");
        let tile = |at: Position| level.board.tile(Position::new(at.column % 32, at.row % 32));
        level.board = crate::rules::Board::from_fn(
            content::built_in(),
            recipe.layout,
            Position::new(side, side),
            0.85,
            tile,
        )
        .into();
        Self(Draft::new(level))
    }

    /// Raises a stroke 12 hexes long, builds the meshes that it touches, and undoes it. Returns
    /// the number of vertices built.
    pub fn stroke(&mut self) -> usize {
        let (draft, mut stroke) = (&mut self.0, Stroke::new(Paint::Raise, 1, Symmetry::None));
        [Position::new(8, 10), Position::new(19, 12)]
            .into_iter()
            .for_each(|at| stroke.reach(draft, at));
        let chunks: BTreeSet<_> = draft
            .take_changes()
            .hexes
            .into_iter()
            .flat_map(|at| chunks_touching(draft.board(), at))
            .collect();
        let built = chunks
            .into_iter()
            .map(|chunk| ChunkShapes::of(draft.board(), chunk, &BTreeSet::new(), Quality::Low));
        let vertices = built
            .flat_map(ChunkShapes::into_meshes)
            .flatten()
            .map(|mesh| mesh.count_vertices())
            .sum();
        draft.undo();
        draft.take_changes();
        vertices
    }
}

/// Seconds for shaders to compile, and then seconds that frames are counted.
const SETTLING: f32 = 8.0;
const COUNTING: f32 = 12.0;

/// Opens a battle with its panels, and prints its frame rate on Low and with `StandardMaterial`.
///
/// # Errors
///
/// There is no display or no graphics adapter.
pub fn compare_frame_rates() -> Result<(), String> {
    let mut level = Level::open("watchtower").map_err(|error| error.to_string())?;
    level.spec.briefing.clear();
    let record = Record::begin(level.set_up_unchecked(1, Luck::Dice));
    let mut app = launch::build(
        FirstScreen::Battle(Box::new((level, record)), None),
        content::ModSelection::new(crate::files::Home::find(), Vec::new()),
    )?;
    app.insert_resource(SuitedQuality(Quality::Low))
        .insert_resource(Settings::default())
        .init_resource::<Rates>();
    app.add_systems(Startup, |mut window: Single<&mut Window>| {
        window.present_mode = PresentMode::AutoNoVsync
    });
    app.add_systems(
        Update,
        (count_frames, use_standard_materials.run_if(|rates: Res<Rates>| rates.low.is_some()))
            .in_set(Frame::Place),
    )
    .run();
    Ok(())
}

#[derive(Resource, Default)]
struct Rates {
    began: f32,
    frames: u32,
    counted: f32,
    low: Option<f32>,
}

fn count_frames(mut commands: Commands, time: Res<Time<Real>>, mut rates: ResMut<Rates>) {
    commands.write_message(Busy);
    if time.elapsed_secs() - time.delta_secs() > rates.began + SETTLING {
        (rates.frames, rates.counted) = (rates.frames + 1, rates.counted + time.delta_secs());
    }
    let rate = rates.frames as f32 / rates.counted;
    match rates.low {
        _ if rates.counted < COUNTING => {}
        None => {
            *rates = Rates { began: time.elapsed_secs(), low: Some(rate), ..default() };
            // The same sun, and like Low it casts no shadows.
            commands.spawn((
                DirectionalLight { illuminance: 3000.0, ..default() },
                Transform::default().looking_to(-TO_SUN, Vec3::Y),
            ));
        }
        Some(low) => {
            println!(
                "Low: {low:.1} frames a second\nStandardMaterial: {rate:.1}\nRatio: {:.1}",
                low / rate
            );
            commands.write_message(AppExit::Success);
        }
    }
}

fn use_standard_materials(
    mut commands: Commands,
    painted: Query<(Entity, &MeshMaterial3d<DioramaMaterial>)>,
    (own, mut standard): (Res<Assets<DioramaMaterial>>, ResMut<Assets<StandardMaterial>>),
    mut twins: Local<HashMap<AssetId<DioramaMaterial>, Handle<StandardMaterial>>>,
) {
    for (entity, paint, material) in
        painted.iter().filter_map(|(entity, paint)| Some((entity, paint, own.get(paint)?)))
    {
        let twin = twins.entry(paint.id()).or_insert_with(|| standard.add(material.as_standard()));
        commands
            .entity(entity)
            .try_remove::<MeshMaterial3d<DioramaMaterial>>()
            .try_insert(MeshMaterial3d(twin.clone()));
    }
}
