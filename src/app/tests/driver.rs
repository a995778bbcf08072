//! Drives the game as a player does: through the real picking, layout, focus and text editing.

use std::{
    fs,
    path::PathBuf,
    time::{Duration, Instant},
};

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    audio::AudioPlugin,
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput, NativeKey, NativeKeyCode},
        mouse::MouseButtonInput,
    },
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    text::EditableText,
    time::TimeUpdateStrategy,
    ui::UiGlobalTransform,
    window::WindowEvent,
    winit::WinitPlugin,
};
use tempfile::TempDir;

use crate::{
    Level, Luck, Position,
    app::{add_game, executors::run_systems_in_turn, launch::engine, show_first},
    art::embedded,
    content::{ModSelection, Mods},
    files::Home,
    first_screen::FirstScreen,
    input::{Chord, Modal, key},
    level::editing::LevelFiles,
    locale,
    navigation::Screen,
    play::{Pace, Phase, Shown},
    preferences::Quality,
    rules::View,
    scene::{Stage, centre},
    session::Deployment,
};

pub(super) struct Game {
    pub(super) app: App,
    home: TempDir,
}

/// A folder for the user's files, with a camera that cuts and quick animations.
pub(super) fn home() -> TempDir {
    let home = tempfile::tempdir().unwrap();
    let settings = "(version: 1, reduced_motion: true, animation_speed: 4.0)";
    fs::write(home.path().join("settings.ron"), settings).unwrap();
    home
}

impl Game {
    pub(super) fn start(home: TempDir, first: FirstScreen) -> Self {
        let (mut app, folder) = (App::new(), Home::at(home.path().into()));
        locale::isolate();
        let no_renderer = WgpuSettings { backends: None, ..default() };
        embedded::register(&mut app);
        app.add_plugins(
            engine()
                .set(RenderPlugin { render_creation: no_renderer.into(), ..default() })
                .disable::<WinitPlugin>()
                .disable::<GilrsPlugin>()
                .disable::<AudioPlugin>()
                .disable::<LogPlugin>()
                .disable::<TerminalCtrlCHandlerPlugin>(),
        )
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(50)));
        add_game(&mut app, folder.clone(), ModSelection::new(folder, Vec::new()), Quality::Low);
        app.finish();
        app.cleanup();
        // On this thread, which has a language of its own.
        run_systems_in_turn(app.world_mut());
        show_first(app.world_mut(), first);
        let mut game = Self { app, home };
        game.wait();
        game
    }

    pub(super) fn at_title() -> Self {
        Self::start(home(), FirstScreen::Menu)
    }

    /// Under Steady luck, with the first order awaited.
    pub(super) fn in_battle(level: &str) -> Self {
        let level = Level::parse("level", level).unwrap();
        let record = Deployment::first_record(&level, level.set_up(1, Luck::Steady).unwrap());
        let mut game = Self::start(home(), FirstScreen::Battle((level, record).into(), None));
        game.settle();
        game
    }

    /// With the level as the user's own file `levels/a.ron`.
    pub(super) fn in_editor(level: &str) -> Self {
        Self::editing("levels/a.ron", level)
    }

    pub(super) fn editing(file: &str, contents: &str) -> Self {
        let home = home();
        let (files, path) = (LevelFiles(Home::at(home.path().into())), home.path().join(file));
        fs::create_dir(home.path().join("levels")).unwrap();
        fs::write(&path, contents).unwrap();
        let opened = files.open(&path, &Mods::default()).unwrap();
        Self::start(home, FirstScreen::Editor(Some(opened.into())))
    }

    /// Drops the app without a goodbye, and starts another on the same files.
    pub(super) fn kill_and_restart(self) -> Self {
        drop(self.app);
        Self::start(self.home, FirstScreen::Menu)
    }

    pub(super) fn path(&self, file: &str) -> PathBuf {
        self.home.path().join(file)
    }

    pub(super) fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    /// Saves the level of [`Self::in_editor`], and reads it back.
    pub(super) fn saved(&mut self) -> Level {
        self.press_chord(crate::input::control(KeyCode::KeyS));
        Level::parse("a.ron", &self.read("levels/a.ron")).unwrap()
    }

    /// How many files and folders a folder holds, if it exists.
    pub(super) fn count_in(&self, folder: &str) -> usize {
        fs::read_dir(self.path(folder)).map_or(0, Iterator::count)
    }

    pub(super) fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub(super) fn screen(&self) -> Screen {
        **self.get::<State<Screen>>()
    }

    pub(super) fn phase(&self) -> Phase {
        **self.get::<State<Phase>>()
    }

    pub(super) fn shown(&self) -> &View {
        self.get::<Shown>()
    }

    pub(super) fn terrain(&self, column: i16, row: i16) -> String {
        self.get::<Stage>().terrain(Position::new(column, row)).id.to_string()
    }

    /// Long enough for an input to be answered, and for the answer to be laid out.
    pub(super) fn wait(&mut self) {
        (0..5).for_each(|_| self.app.update());
    }

    /// Other threads think and write files, so frames are no measure of patience.
    #[track_caller]
    pub(super) fn until(&mut self, is_done: impl Fn(&mut Self) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(120);
        while !is_done(self) {
            assert!(Instant::now() < deadline, "gave up waiting at {:#?}", self.texts());
            self.app.update();
        }
    }

    /// Runs until the battle needs a person.
    #[track_caller]
    pub(super) fn settle(&mut self) {
        use Phase::*;
        self.until(|game| {
            game.get::<Pace>().paused
                || !matches!(
                    game.phase(),
                    Walking | Striking | ShotInFlight | ShowingResult | Thinking
                )
        });
        self.wait();
    }

    pub(super) fn window(&mut self) -> (Entity, Mut<'_, Window>) {
        let world = self.app.world_mut();
        world.query::<(Entity, &mut Window)>().single_mut(world).unwrap()
    }

    pub(super) fn resize(&mut self, width: f32, height: f32) {
        let (window, mut state) = self.window();
        state.resolution.set(width, height);
        self.send(bevy::window::WindowResized { window, width, height });
        self.wait();
    }

    pub(super) fn send<M: Message + Clone + Into<WindowEvent>>(&mut self, message: M) {
        self.app.world_mut().write_message::<WindowEvent>(message.clone().into());
        self.app.world_mut().write_message(message);
    }

    pub(super) fn point(&mut self, position: Vec2) {
        let (window, mut state) = self.window();
        state.set_cursor_position(Some(position));
        self.send(CursorMoved { window, position, delta: None });
        self.app.update();
        self.app.update();
    }

    pub(super) fn set_button(&mut self, button: MouseButton, state: ButtonState) {
        let window = self.window().0;
        self.send(MouseButtonInput { button, state, window });
        self.app.update();
    }

    pub(super) fn click_at(&mut self, position: Vec2, button: MouseButton) {
        self.point(position);
        self.set_button(button, ButtonState::Pressed);
        self.set_button(button, ButtonState::Released);
        self.wait();
    }

    /// Where a hex is in the window.
    pub(super) fn hex(&mut self, column: i16, row: i16) -> Vec2 {
        let point = centre(self.get::<Stage>(), Position::new(column, row));
        let world = self.app.world_mut();
        let (camera, view) = world.query::<(&Camera, &GlobalTransform)>().single(world).unwrap();
        camera.world_to_viewport(view, point).unwrap()
    }

    pub(super) fn click_hex(&mut self, column: i16, row: i16) {
        let position = self.hex(column, row);
        self.click_at(position, MouseButton::Left);
    }

    pub(super) fn drag(&mut self, from: Vec2, to: Vec2) {
        self.point(from);
        self.set_button(MouseButton::Left, ButtonState::Pressed);
        self.point(to);
        self.set_button(MouseButton::Left, ButtonState::Released);
        self.wait();
    }

    /// The interface in reading order: all of it, or only the dialog if one is open.
    pub(super) fn nodes(&mut self) -> Vec<Entity> {
        let world = self.app.world_mut();
        let mut open: Vec<_> = world.query_filtered::<Entity, With<Modal>>().iter(world).collect();
        if open.is_empty() {
            open.extend(
                world.query_filtered::<Entity, (With<Node>, Without<ChildOf>)>().iter(world),
            );
        }
        let mut nodes = Vec::new();
        while let Some(entity) = open.pop() {
            nodes.push(entity);
            open.extend(world.get::<Children>(entity).into_iter().flatten().rev());
        }
        nodes
    }

    pub(super) fn text_of(&self, entity: Entity) -> Option<String> {
        let world = self.app.world();
        let spans = world.get::<Children>(entity).into_iter().flatten();
        let spans = spans.filter_map(|&span| Some(world.get::<TextSpan>(span)?.as_str()));
        Some(std::iter::once(world.get::<Text>(entity)?.as_str()).chain(spans).collect())
    }

    pub(super) fn texts(&mut self) -> Vec<String> {
        self.nodes().into_iter().filter_map(|entity| self.text_of(entity)).collect()
    }

    pub(super) fn shows(&mut self, words: &str) -> bool {
        self.texts().iter().any(|text| text.contains(words))
    }

    #[track_caller]
    pub(super) fn expect(&mut self, words: &str) {
        assert!(self.shows(words), "no {words:?} among {:#?}", self.texts());
    }

    /// The first node that `fits`, from a text on.
    #[track_caller]
    fn find_from(&mut self, label: &str, fits: impl Fn(EntityRef) -> bool) -> Entity {
        let nodes = self.nodes().into_iter();
        let mut rest = nodes.skip_while(|&entity| self.text_of(entity).as_deref() != Some(label));
        let found = rest.find(|&entity| fits(self.app.world().entity(entity)));
        found.unwrap_or_else(|| panic!("no {label:?} among {:#?}", self.texts()))
    }

    fn middle_of(&self, entity: Entity) -> Vec2 {
        self.app.world().get::<UiGlobalTransform>(entity).unwrap().translation
    }

    /// Where the first text that reads exactly so is in the window.
    #[track_caller]
    pub(super) fn label(&mut self, label: &str) -> Vec2 {
        let entity = self.find_from(label, |_| true);
        self.middle_of(entity)
    }

    /// Where the first widget with a `C` after a label is in the window.
    #[track_caller]
    pub(super) fn widget_after<C: Component>(&mut self, label: &str) -> Vec2 {
        let entity = self.find_from(label, |entity| entity.contains::<C>());
        self.middle_of(entity)
    }

    #[track_caller]
    pub(super) fn click(&mut self, label: &str) {
        let position = self.label(label);
        self.click_at(position, MouseButton::Left);
    }

    /// What the first field after a label holds.
    #[track_caller]
    pub(super) fn field(&mut self, label: &str) -> String {
        let entity = self.find_from(label, |entity| entity.contains::<EditableText>());
        self.app.world().get::<EditableText>(entity).unwrap().value().to_string()
    }

    /// Clicks the first field after a label, and types over what it holds.
    #[track_caller]
    pub(super) fn fill_in(&mut self, label: &str, text: &str) {
        let position = self.widget_after::<EditableText>(label);
        self.click_at(position, MouseButton::Left);
        self.press_chord(crate::input::control(KeyCode::KeyA));
        self.type_text(text);
    }

    pub(super) fn set_key(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) {
        let text = match &logical_key {
            Key::Character(letter) => Some(letter.clone()),
            Key::Space => Some(" ".into()),
            _ => None,
        };
        let (window, text) = (self.window().0, text.filter(|_| state.is_pressed()));
        self.send(KeyboardInput { key_code, logical_key, state, text, repeat: false, window });
    }

    pub(super) fn repeat_key(&mut self, key_code: KeyCode, logical_key: Key) {
        let (window, state) = (self.window().0, ButtonState::Pressed);
        let text =
            if let Key::Character(letter) = &logical_key { Some(letter.clone()) } else { None };
        self.send(KeyboardInput { key_code, logical_key, state, text, repeat: true, window });
    }

    pub(super) fn type_text(&mut self, text: &str) {
        for letter in text.chars() {
            let meaning =
                if letter == ' ' { Key::Space } else { Key::Character(letter.to_string().into()) };
            for state in [ButtonState::Pressed, ButtonState::Released] {
                self.set_key(
                    KeyCode::Unidentified(NativeKeyCode::Unidentified),
                    meaning.clone(),
                    state,
                );
            }
        }
        self.wait();
    }

    pub(super) fn press(&mut self, code: KeyCode) {
        self.press_chord(key(code));
    }

    /// On a US keyboard.
    pub(super) fn press_chord(&mut self, chord: Chord) {
        let modifiers = [(chord.control, KeyCode::ControlLeft), (chord.shift, KeyCode::ShiftLeft)];
        let held = modifiers.into_iter().filter(|it| it.0).map(|it| it.1);
        let codes: Vec<_> = held.chain([chord.key]).collect();
        for state in [ButtonState::Pressed, ButtonState::Released] {
            codes.iter().for_each(|&code| self.set_key(code, meaning_of(code), state));
            self.app.update();
        }
        self.wait();
    }
}

pub(super) fn meaning_of(code: KeyCode) -> Key {
    match code {
        KeyCode::ControlLeft => Key::Control,
        KeyCode::ShiftLeft => Key::Shift,
        KeyCode::Enter => Key::Enter,
        KeyCode::Escape => Key::Escape,
        KeyCode::Space => Key::Space,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        _ => match format!("{code:?}").strip_prefix("Key") {
            Some(letter) => Key::Character(letter.to_lowercase().into()),
            None => Key::Unidentified(NativeKey::Unidentified),
        },
    }
}
