//! Draws a battle's board and figures as a PNG file.

use std::{io::Cursor, time::Duration};

use bevy::{prelude::*, time::TimeUpdateStrategy};

use super::offscreen::Offscreen;
use crate::{
    art::Art,
    level::Level,
    locale::tr,
    navigation::Screen,
    preferences::Quality,
    rules::Battle,
    scene::{CameraRig, Exhibit, Margins, Marks, Stage, are_figures_ready},
};

const MARGINS: Margins = Margins([0.02; 4]);
/// Enough for the camera to arrive, and for the largest board in view to be built.
const SETTLING_FRAMES: usize = 80;
/// Enough for the shaders to load, and for what they draw to be queued.
const DRAWN_FRAMES: usize = 4;

pub(crate) fn picture(
    level: &Level,
    battle: Battle,
    size: [u32; 2],
    quality: Quality,
) -> Result<Vec<u8>, String> {
    let mut game = Offscreen::new(size.into(), quality)?;
    let world = game.app.world_mut();
    world.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(100)));
    world.resource_mut::<Art>().use_mods(&level.mods);
    let (units, mut zones) = (battle.units().collect(), Marks::default());
    zones.objectives(&battle);
    Exhibit { battle, mood: level.spec.mood, units, margins: MARGINS, during: Screen::Starting }
        .apply(world);
    world.insert_resource(zones);
    world.resource_scope(|world, mut rig: Mut<CameraRig>| {
        rig.reopen_on(world.resource::<Stage>());
        rig.frame(world.resource::<Stage>());
    });

    // In software a frame may take seconds, so none is drawn until there is something to draw.
    switch_camera(world, false);
    while !are_figures_ready(game.app.world_mut()) {
        game.frame();
    }
    (0..SETTLING_FRAMES).for_each(|_| game.frame());
    switch_camera(game.app.world_mut(), true);
    (0..DRAWN_FRAMES).for_each(|_| game.frame());
    game.capture().and_then(png).ok_or_else(|| tr!("picture-failed"))
}

fn switch_camera(world: &mut World, is_active: bool) {
    world
        .query::<&mut Camera>()
        .iter_mut(world)
        .for_each(|mut camera| camera.is_active = is_active);
}

fn png(image: Image) -> Option<Vec<u8>> {
    let (mut file, format) = (Cursor::new(Vec::new()), ImageFormat::Png.as_image_crate_format()?);
    image.try_into_dynamic().ok()?.to_rgb8().write_to(&mut file, format).ok()?;
    Some(file.into_inner())
}
