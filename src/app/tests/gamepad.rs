//! Playing with a gamepad, by the events that its driver would send.

use bevy::{
    input::gamepad::{
        GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
        RawGamepadButtonChangedEvent, RawGamepadEvent,
    },
    input_focus::InputFocus,
    prelude::{GamepadButton::*, *},
};

use super::{LAWN, driver::Game};
use crate::{
    UnitId, navigation::Screen, play::Phase, preferences::Settings, scene::CameraRig,
    tests::scene::at,
};

struct Player {
    game: Game,
    pad: Entity,
}

impl Player {
    fn of(mut game: Game) -> Self {
        let pad = game.app.world_mut().spawn_empty().id();
        let mut player = Self { game, pad };
        player.plug(true);
        player
    }

    fn send(&mut self, event: impl Into<RawGamepadEvent>) {
        self.game.app.world_mut().write_message(event.into());
        self.game.app.update();
    }

    fn plug(&mut self, is_in: bool) {
        let connected =
            GamepadConnection::Connected { name: "Pad".into(), vendor_id: None, product_id: None };
        let event = GamepadConnectionEvent::new(
            self.pad,
            if is_in { connected } else { GamepadConnection::Disconnected },
        );
        self.game.app.world_mut().write_message(event.clone());
        self.send(event);
        self.game.wait();
    }

    /// All of them go down, in order, and then up.
    fn chord(&mut self, buttons: &[GamepadButton]) {
        for value in [1.0, 0.0] {
            buttons
                .iter()
                .for_each(|&it| self.send(RawGamepadButtonChangedEvent::new(self.pad, it, value)));
        }
        self.game.settle();
    }

    fn press(&mut self, buttons: &[GamepadButton]) {
        buttons.iter().for_each(|&it| self.chord(&[it]));
    }

    fn push(&mut self, axis: GamepadAxis, value: f32) {
        self.send(RawGamepadAxisChangedEvent::new(self.pad, axis, value));
    }

    fn flick(&mut self, axis: GamepadAxis, value: f32) {
        [value, 0.0].into_iter().for_each(|it| self.push(axis, it));
        self.game.wait();
    }

    /// Presses a direction until the button with this label has the focus.
    #[track_caller]
    fn walk_to(&mut self, label: &str, way: GamepadButton) {
        let has_focus = |game: &Game| {
            let children =
                game.get::<InputFocus>().get().and_then(|it| game.app.world().get::<Children>(it));
            children.into_iter().flatten().any(|&it| game.text_of(it).as_deref() == Some(label))
        };
        let is_found = (0..40).any(|_| {
            has_focus(&self.game) || {
                self.chord(&[way]);
                false
            }
        });
        assert!(is_found, "no {label:?} that way");
    }
}

#[test]
fn a_gamepad_goes_from_the_title_through_camp_into_a_battle() {
    let mut player = Player::of(Game::at_title());
    player.press(&[South, South, South, North, South]);
    assert_eq!(player.game.screen(), Screen::Battle);
}

#[test]
fn the_stick_moves_the_cursor_and_the_buttons_walk_undo_and_win() {
    let mut player = Player::of(Game::in_battle(LAWN));
    player.flick(GamepadAxis::LeftStickX, 1.0);
    player.press(&[South]);
    assert_eq!(player.game.shown().position(UnitId(0)), Some(at(2, 2)));
    player.press(&[Select]);
    assert_eq!(player.game.shown().position(UnitId(0)), Some(at(1, 2)));

    player.press(&[RightTrigger, South]);
    player.game.expect("Victory");
}

#[test]
fn what_has_no_button_is_reached_on_the_action_bar() {
    let mut player = Player::of(Game::in_battle(LAWN));
    player.press(&[West]);
    player.walk_to("Flee", DPadRight);
    player.game.expect("leave the field alive");
    player.press(&[South]);
    assert!(player.game.shown().unit(UnitId(0)).fleeing);
}

#[test]
fn prompts_name_the_buttons_until_a_key_is_pressed() {
    let mut player = Player::of(Game::in_battle(LAWN));
    player.chord(&[LeftTrigger2, South]);
    assert_eq!(player.game.phase(), Phase::ChoosingTarget);
    player.game.expect("RB for the next · B backs out");
    player.game.press(KeyCode::KeyG);
    player.game.expect("N for the next · Esc backs out");
}

#[test]
fn unplugging_lets_go_of_the_stick_and_plugging_in_plays_on() {
    let mut player = Player::of(Game::in_battle(LAWN));
    let facing = |player: &Player| player.game.get::<CameraRig>().on_ground(0.0);
    let start = facing(&player);
    player.push(GamepadAxis::RightStickX, 1.0);
    player.plug(false);
    let turned = facing(&player);
    player.game.wait();
    assert!(turned != start && turned == facing(&player));
    player.game.expect("Space");

    player.plug(true);
    player.press(&[DPadDown]);
    assert!(player.game.shown().unit(UnitId(0)).evading > 0);
}

#[test]
fn a_button_is_rebound_with_the_gamepad_and_outlasts_the_game() {
    let mut player = Player::of(Game::in_battle(LAWN));
    player.press(&[Start]);
    ["Settings", "Gamepad"].into_iter().for_each(|it| player.game.click(it));
    player.walk_to("Up", DPadDown);
    // Moving takes the button that ended the turn, which gets Up.
    player.press(&[South, North, East, East, North]);
    assert_eq!(player.game.phase(), Phase::ChoosingDestination);
    assert_eq!(player.game.kill_and_restart().get::<Settings>().buttons.len(), 2);
}
