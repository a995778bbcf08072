//! What the window and the keyboard can do to the game: resizing, minimising, other layouts.

use bevy::{
    input::{
        ButtonState::*,
        gestures::PinchGesture,
        keyboard::Key,
        mouse::{MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    prelude::*,
    text::FontAtlasSet,
    window::{Monitor, OnMonitor},
};

use super::{LAWN, driver::Game};
use crate::{
    UnitId,
    input::{Bindings, control, key},
    play::Cursor,
    tests::scene::at,
};

fn letter(text: &str) -> Key {
    Key::Character(text.into())
}

/// Presses the keys in order and lets them go, all within one frame.
fn tap(game: &mut Game, keys: &[(KeyCode, Key)]) {
    keys.iter().for_each(|(code, meaning)| game.set_key(*code, meaning.clone(), Pressed));
    keys.iter().rev().for_each(|(code, meaning)| game.set_key(*code, meaning.clone(), Released));
    game.wait();
}

fn camera(game: &mut Game) -> Transform {
    let world = game.app.world_mut();
    *world.query_filtered::<&Transform, With<Camera>>().single(world).unwrap()
}

#[test]
fn resizing_keeps_the_glyphs_of_one_size_only() {
    let mut game = Game::in_battle(LAWN);
    let atlases =
        |game: &Game| (game.get::<FontAtlasSet>().len(), game.get::<Assets<Image>>().len());
    game.until(|game| {
        game.get::<Assets<Image>>().len()
            >= crate::art::embedded::files().filter(|it| it.0.ends_with(".png")).count()
    });
    game.resize(1000.0, 600.0);
    let before = atlases(&game);

    (1..12).chain([0]).for_each(|step| game.resize(1000.0 + 9.0 * step as f32, 600.0));

    assert!(before.0 > 0 && atlases(&game).0 == before.0, "{:?} after {before:?}", atlases(&game));
    assert!(atlases(&game).1 < before.1 + before.0, "{:?} after {before:?}", atlases(&game));
}

#[test]
fn minimising_changes_nothing() {
    let mut game = Game::in_battle(LAWN);
    let before = camera(&mut game);

    game.resize(0.0, 0.0);
    game.resize(1280.0, 720.0);

    assert_eq!(camera(&mut game), before);
}

#[test]
fn the_window_fits_a_small_monitor_and_outlives_it() {
    let mut game = Game::at_title();
    let monitor = Monitor {
        name: None,
        physical_width: 1024,
        physical_height: 640,
        physical_position: IVec2::ZERO,
        refresh_rate_millihertz: None,
        scale_factor: 1.0,
        video_modes: Vec::new(),
    };
    let (window, monitor) = (game.window().0, game.app.world_mut().spawn(monitor).id());
    game.app.world_mut().entity_mut(window).insert(OnMonitor(monitor));
    game.wait();

    game.app.world_mut().despawn(monitor);

    assert!(game.window().1.size().cmple(Vec2::new(1024.0, 640.0)).all());
}

#[test]
fn end_turn_is_in_the_window_at_every_size_of_window_and_interface() {
    let laden = r#""archer", weapons: ["bow", "dagger", "sword"], abilities: ["overwatch", "shove", "heal", "web"]"#;
    let sizes =
        [(1920.0, 1080.0, 1.1), (1366.0, 768.0, 1.05), (1024.0, 640.0, 1.0), (800.0, 500.0, 1.1)];
    for kind in [r#""archer""#, laden] {
        let mut game = Game::in_battle(&LAWN.replace(r#""knight""#, kind));
        for (width, height, scale) in sizes {
            game.app.world_mut().resource_mut::<crate::preferences::Settings>().ui_scale = scale;
            game.resize(width, height);

            let corner = game.label("End turn") + Vec2::new(20.0, 18.0) * game.get::<UiScale>().0;
            assert!(corner.x < width && corner.y < height, "{corner} in {width} × {height}");
        }
    }
}

#[test]
fn a_field_gets_every_character_and_no_shortcuts_letter() {
    let mut game = Game::in_editor(LAWN);
    game.fill_in("Name", "A");

    tap(&mut game, &[(KeyCode::ShiftLeft, Key::Shift), (KeyCode::Space, Key::Space)]);
    game.set_key(KeyCode::AltLeft, Key::Alt, Pressed);
    tap(&mut game, &[(KeyCode::KeyO, letter("ø"))]);
    game.set_key(KeyCode::AltLeft, Key::Alt, Released);
    game.set_key(KeyCode::ShiftLeft, Key::Shift, Pressed);
    tap(&mut game, &[(KeyCode::Space, Key::Space), (KeyCode::KeyB, letter("B"))]);
    game.set_key(KeyCode::ShiftLeft, Key::Shift, Released);
    tap(&mut game, &[(KeyCode::ControlLeft, Key::Control), (KeyCode::KeyS, letter("s"))]);

    assert_eq!(game.field("Name"), "A ø B");
    assert!(game.read("levels/a.ron").contains("name: \"A ø B\""));
}

#[test]
fn a_shortcut_that_is_held_types_nothing_when_control_is_let_go_first() {
    let mut game = Game::in_editor(LAWN);
    game.fill_in("Name", "A");

    game.set_key(KeyCode::ControlLeft, Key::Control, Pressed);
    game.set_key(KeyCode::KeyS, letter("s"), Pressed);
    game.set_key(KeyCode::ControlLeft, Key::Control, Released);
    game.wait();
    game.repeat_key(KeyCode::KeyS, letter("s"));
    game.wait();

    assert_eq!(game.field("Name"), "A");
}

#[test]
fn control_z_undoes_on_qwertz_azerty_and_cyrillic_keyboards() {
    let mut game = Game::in_editor(LAWN);
    for z in
        [(KeyCode::KeyY, letter("z")), (KeyCode::KeyW, letter("z")), (KeyCode::KeyZ, letter("я"))]
    {
        game.click_hex(2, 1);
        game.expect("unsaved");

        tap(&mut game, &[(KeyCode::ControlLeft, Key::Control), z]);

        assert!(game.shows("Play-test") && !game.shows("unsaved"));
    }
}

#[test]
fn on_azerty_the_ring_follows_position_and_the_letter_that_it_covers_moves_aside() {
    let mut game = Game::in_battle(&LAWN.replace("\"knight\"", "\"archer\""));

    tap(&mut game, &[(KeyCode::KeyA, letter("q"))]);
    assert_eq!(game.get::<Cursor>().at(), Some(at(0, 2)));
    assert_eq!(
        game.get::<Bindings>().spelled_out("{step_cursor} {step_cursor.3} {equip}"),
        "Z Q A"
    );
    tap(&mut game, &[(KeyCode::KeyQ, letter("a"))]);
    game.settle();

    assert_eq!(game.shown().weapon(UnitId(0)).id.as_str(), "dagger");
}

#[test]
fn nothing_is_or_can_be_bound_to_the_key_that_quits_on_macos() {
    let bindings = Game::at_title().get::<Bindings>().clone();

    assert!(
        bindings.rebound("move", 0, control(KeyCode::KeyQ).into()).unwrap_err().contains("quits")
    );
    assert!(bindings.rebound("move", 0, key(KeyCode::KeyK).into()).is_ok());
}

#[test]
fn a_trackpad_scrolls_the_log_by_distance_and_a_pinch_zooms() {
    let mut game = Game::in_battle(LAWN);
    for row in [1, 2, 1, 2, 1, 2] {
        game.click_hex(1, row);
        game.settle();
        game.press(KeyCode::KeyV);
        game.settle();
        game.press(KeyCode::Space);
        game.settle();
    }
    game.point(Vec2::new(1150.0, 690.0));
    let window = game.window().0;
    for _ in 0..12 {
        game.send(MouseWheel {
            unit: MouseScrollUnit::Pixel,
            x: 0.0,
            y: 5.0,
            window,
            phase: TouchPhase::Moved,
        });
    }
    game.wait();
    game.expect("3 newer");

    let (place, before) = (game.hex(3, 2), camera(&mut game).translation.y);
    game.point(place);
    game.send(PinchGesture(0.3));
    game.wait();
    assert!(camera(&mut game).translation.y < 0.9 * before);
}

#[test]
fn a_save_in_the_same_frame_as_the_last_letter_holds_that_letter() {
    let mut game = Game::in_editor(LAWN);
    game.fill_in("Name", "A");

    game.set_key(KeyCode::KeyB, letter("b"), Pressed);
    game.set_key(KeyCode::KeyB, letter("b"), Released);
    tap(&mut game, &[(KeyCode::ControlLeft, Key::Control), (KeyCode::KeyS, letter("s"))]);

    assert!(game.read("levels/a.ron").contains("name: \"Ab\""));
}
