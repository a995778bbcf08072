//! What the benchmark of drawing measures. It draws with no display, as `picture` does.

use std::{collections::HashMap, time::Instant};

use bevy::prelude::*;

use super::{offscreen::Offscreen, show_first};
use crate::{
    first_screen::FirstScreen,
    level::Level,
    play::{CurrentSession, Phase, Playback},
    preferences::Quality,
    record::Record,
    rules::{Control, Haze, Luck, Position, Tile},
    scene::{DioramaMaterial, Stage, TO_SUN},
};

/// Seconds for shaders to compile, and then seconds that frames are counted.
const SETTLING: f32 = 4.0;
const COUNTING: f32 = 8.0;
const BATTLES: u64 = 20;

/// Opens a built-in level with its panels, and with nothing to read first.
fn open(
    game: &mut Offscreen,
    name: &str,
    seed: u64,
    change: impl Fn(&mut Level),
) -> Result<(), String> {
    let mut level = Level::open(name).map_err(|error| error.to_string())?;
    level.spec.briefing.clear();
    level.spec.triggers.clear();
    change(&mut level);
    let record = Record::begin(level.set_up_unchecked(seed, Luck::Dice));
    show_first(game.app.world_mut(), FirstScreen::Battle(Box::new((level, record)), None));
    (0..3).for_each(|_| game.frame());
    Ok(())
}

fn frames_a_second(game: &mut Offscreen) -> f32 {
    let mut run_for = |seconds: f32| {
        let (began, mut frames) = (Instant::now(), 0.0);
        while began.elapsed().as_secs_f32() < seconds {
            game.frame();
            frames += 1.0;
        }
        frames / began.elapsed().as_secs_f32()
    };
    run_for(SETTLING);
    run_for(COUNTING)
}

/// Prints a battle's frame rate at 1280 × 720, on Low and with `StandardMaterial`.
///
/// # Errors
///
/// There is no graphics adapter.
pub fn compare_frame_rates() -> Result<(), String> {
    let mut game = Offscreen::new(UVec2::new(1280, 720), Quality::Low)?;
    open(&mut game, "watchtower", 1, |_| {})?;
    let low = frames_a_second(&mut game);
    // The same sun, and like Low it casts no shadows.
    let sun = Transform::default().looking_to(-TO_SUN, Vec3::Y);
    game.app.world_mut().spawn((DirectionalLight { illuminance: 3000.0, ..default() }, sun));
    game.app.add_systems(PostUpdate, use_standard_materials);
    let standard = frames_a_second(&mut game);
    println!(
        "Low: {low:.1} frames a second\nStandardMaterial: {standard:.1}\nRatio: {:.1}",
        low / standard
    );
    Ok(())
}

/// Prints the time of a frame on High at 1920 × 1080, with 7 hexes of smoke and 7 of fire.
///
/// # Errors
///
/// There is no graphics adapter.
pub fn time_high_quality() -> Result<(), String> {
    let mut game = Offscreen::new(UVec2::new(1920, 1080), Quality::High)?;
    open(&mut game, "watchtower", 1, |_| {})?;
    let mut stage = game.app.world_mut().resource_mut::<Stage>();
    for (middle, haze) in [(Position::new(4, 4), Haze::Smoke), (Position::new(8, 7), Haze::Fire)] {
        for at in stage.within(middle, 1).collect::<Vec<_>>() {
            let tile = Tile { haze: Some(haze), ..stage.tile(at) };
            stage.set(at, tile);
        }
    }
    println!("High: {:.1} ms a frame", 1000.0 / frames_a_second(&mut game));
    Ok(())
}

/// Has the computer play battles one after another on show, and prints the memory in use after
/// the first and after the last. It reads `/proc`, and so needs Linux.
///
/// # Errors
///
/// There is no graphics adapter, or no `/proc`.
pub fn compare_memory() -> Result<(), String> {
    let (mut game, mut resident) =
        (Offscreen::new(UVec2::new(320, 180), Quality::Low)?, Vec::new());
    for seed in 0..BATTLES {
        open(&mut game, "pasture", seed, |level| {
            level.spec.factions.iter_mut().for_each(|it| it.control = Control::Ai)
        })?;
        while game.app.world().resource::<CurrentSession>().outcome().is_none()
            || **game.app.world().resource::<State<Phase>>() != Phase::Over
        {
            game.app.world_mut().resource_mut::<Playback>().skip();
            game.frame();
        }
        resident.push(resident_megabytes().ok_or("/proc/self/status has no VmRSS")?);
    }
    let (first, last) = (resident[0], resident[resident.len() - 1]);
    println!(
        "After 1 battle: {first:.0} MB\nAfter {BATTLES}: {last:.0} MB\nRatio: {:.2}",
        last / first
    );
    Ok(())
}

fn resident_megabytes() -> Option<f32> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes = status.split_once("VmRSS:")?.1.split_whitespace().next()?;
    Some(kilobytes.parse::<f32>().ok()? / 1024.0)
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
