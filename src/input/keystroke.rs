//! Goes through a frame's key messages in order, since in a slow frame a whole chord can come and go.
//!
//! Bevy's text fields judge every message by the modifiers that are down when the frame ends. So
//! each message is handed to the focused widget here, with the modifiers of its own moment.

use bevy::{
    input::{
        InputSystems,
        keyboard::{Key, KeyboardFocusLost, KeyboardInput},
    },
    input_focus::{InputFocusSystems, dispatch_focused_input},
    platform::collections::HashMap,
    prelude::*,
};

use super::Chord;

const MODIFIERS: [Key; 4] = [Key::Control, Key::Super, Key::Alt, Key::Shift];

pub(super) fn plugin(app: &mut App) {
    let systems = (release_all.run_if(on_message::<KeyboardFocusLost>), dispatch_keys).chain();
    app.init_resource::<KeysDown>()
        .add_message::<KeyChange>()
        .add_systems(PreUpdate, systems.after(InputSystems).before(InputFocusSystems::Dispatch));
}

/// A key that went down, with its modifiers, named in both ways.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Keystroke {
    /// By what is printed on it, in the player's layout.
    pub(crate) by_legend: Chord,
    /// By what a US keyboard has in its place.
    pub(crate) by_position: Chord,
}

/// On a US keyboard.
impl From<Chord> for Keystroke {
    fn from(chord: Chord) -> Self {
        Self { by_legend: chord, by_position: chord }
    }
}

#[derive(Message, Clone, Copy)]
pub(super) enum KeyChange {
    Pressed(Keystroke),
    Released(KeyCode),
}

#[derive(Resource, Default)]
pub(super) struct KeysDown {
    /// What each meant as it went down, and whether it was part of a shortcut.
    keys: HashMap<KeyCode, (Key, bool)>,
}

impl KeysDown {
    pub(super) fn holds(&self, meaning: &Key) -> bool {
        self.keys.values().any(|(held, _)| held == meaning)
    }

    pub(super) fn contains(&self, code: KeyCode) -> bool {
        self.keys.contains_key(&code)
    }

    fn holds_control(&self) -> bool {
        self.holds(&Key::Control) || self.holds(&Key::Super)
    }

    fn keystroke(&self, input: &KeyboardInput) -> Keystroke {
        let by_position = Chord {
            key: if input.key_code == KeyCode::NumpadEnter {
                KeyCode::Enter
            } else {
                input.key_code
            },
            control: self.holds_control(),
            shift: self.holds(&Key::Shift),
            alt: self.holds(&Key::Alt) || self.holds(&Key::AltGraph),
        };
        let by_legend = match &input.logical_key {
            Key::Character(legend) => by_position.with_legend(legend),
            _ => by_position,
        };
        Keystroke { by_legend, by_position }
    }

    /// Whether a key types its text. Option on macOS makes characters, as Alt elsewhere does not.
    fn types(&self, input: &KeyboardInput) -> bool {
        let is_made_by_alt =
            |text: &str| !text.chars().all(|letter| letter.is_ascii_alphanumeric());
        matches!(input.logical_key, Key::Character(_) | Key::Space)
            && !self.holds_control()
            && (!self.holds(&Key::Alt) || input.text.as_deref().is_some_and(is_made_by_alt))
    }
}

fn release_all(mut down: ResMut<KeysDown>) {
    down.keys.clear();
}

fn dispatch_keys(world: &mut World) -> Result {
    let inputs: Vec<_> = world.resource_mut::<Messages<KeyboardInput>>().drain().collect();
    let at_frame_end = world.resource::<ButtonInput<Key>>().clone();
    let codes_at_frame_end = world.resource::<ButtonInput<KeyCode>>().clone();
    for mut input in inputs {
        let mut down = world.resource_mut::<KeysDown>();
        let (code, types) = (input.key_code, down.types(&input));
        let change = match input.state.is_pressed() {
            true if input.repeat => None,
            true => {
                down.keys.insert(code, (input.logical_key.clone(), !types));
                Some(KeyChange::Pressed(down.keystroke(&input)))
            }
            false => down.keys.remove(&code).map(|_| KeyChange::Released(code)),
        };
        // S goes on repeating after Ctrl+S, if Ctrl is let go first.
        if down.keys.get(&code).is_some_and(|&(_, is_shortcut)| is_shortcut) {
            input.text = None;
        }
        let mut modifiers = ButtonInput::default();
        MODIFIERS
            .into_iter()
            .filter(|key| !types && down.holds(key))
            .for_each(|key| modifiers.press(key));
        // Shift+Tab goes by these.
        let mut codes = ButtonInput::default();
        down.keys.keys().for_each(|&code| codes.press(code));
        // Ctrl+A selects all in any script.
        if let Some(letter) =
            down.keystroke(&input).by_legend.letter().filter(|_| down.holds_control())
        {
            input.logical_key = Key::Character(letter.to_string().into());
        }
        world.write_message_batch(change);
        world.insert_resource(modifiers);
        world.insert_resource(codes);
        world.write_message(input);
        world.run_system_cached(dispatch_focused_input::<KeyboardInput>)?;
        world.resource_mut::<Messages<KeyboardInput>>().clear();
    }
    world.insert_resource(at_frame_end);
    world.insert_resource(codes_at_frame_end);
    Ok(())
}
