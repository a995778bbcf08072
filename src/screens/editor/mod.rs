//! The level editor's screen. The edits themselves live in [`crate::level::editing`].

mod action;
mod background_check;
mod balance;
mod board;
mod browser;
mod commands;
mod cursor;
mod dialogs;
mod fields;
mod files;
mod heights;
mod hints;
mod keys;
mod panels;
mod picks;
mod play_test;
mod reload;
mod story_marks;
mod templates;
mod tiles;
mod tools;

use std::collections::BTreeSet;

use bevy::prelude::*;

use crate::{
    art::Art,
    frame::Frame,
    input::ActiveKeymap,
    level::{
        Level,
        editing::{Clip, Draft, Origin, Symmetry},
    },
    locale,
    navigation::{OpenEditor, Screen, on_request},
    preferences::{ChosenMods, FileWarnings, UserFiles},
    rules::{Id, Key, Position, Terrain},
    scene::{CameraRig, Margins, PrimaryDrag, Stage},
    words::capitalised,
};
use action::Tool;
use dialogs::EditorDialog;

const MARGINS: Margins = Margins([0.19, 0.09, 0.26, 0.08]);

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (
            EditorSystems::Act.in_set(Frame::Act).run_if(is_on()),
            EditorSystems::Stage.in_set(Frame::Stage).run_if(is_on()),
            EditorSystems::Panels.in_set(Frame::Panels).run_if(is_on()),
        ),
    )
    .add_message::<action::EditorAction>()
    .add_systems(PreUpdate, on_request(open))
    .add_systems(OnEnter(Screen::Editor), enter)
    .add_systems(OnExit(Screen::Editor), |mut drag: ResMut<PrimaryDrag>| *drag = PrimaryDrag::Pans)
    .add_systems(OnEnter(Screen::Title), close)
    .add_systems(OnEnter(Screen::CampaignEditor), close)
    .add_plugins((
        commands::plugin,
        keys::plugin,
        balance::plugin,
        dialogs::plugin,
        files::plugin,
        panels::plugin,
    ))
    .add_plugins((hints::plugin, board::plugin, tools::plugin, background_check::plugin))
    .add_plugins((
        cursor::plugin,
        heights::plugin,
        play_test::plugin,
        reload::plugin,
        story_marks::plugin,
        tiles::plugin,
    ));
}

fn is_on() -> impl SystemCondition<()> {
    in_state(Screen::Editor).and_then(resource_exists::<Editor>)
}

/// The parts of a [`Frame`] that run only while the editor is on show.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum EditorSystems {
    Act,
    Stage,
    Panels,
}

/// The open level and the state of the tools. It outlives a play-test.
#[derive(Resource)]
struct Editor {
    draft: Draft,
    origin: Option<Origin>,
    tools: ToolSettings,
    balance: balance::Balance,
    dialog: EditorDialog,
    tab: action::Tab,
    /// The unit in the inspector.
    unit: Option<usize>,
    selection: BTreeSet<Position>,
    /// The zone that the zone tool paints.
    zone: usize,
    /// The trigger and the lesson whose forms are open.
    trigger: Option<usize>,
    lesson: Option<usize>,
    menu: Option<action::Menu>,
    /// While a Tiled map's tiles are being explained, nothing else can be edited.
    tiles: Option<tiles::TileForm>,
    /// The level's file as it last was, if that could not be taken in.
    passed_over: Option<Origin>,
    /// The hex that sight and reach are shown from.
    probe: Option<Position>,
    /// The last thing to tell the author, and whether it is a failure.
    message: Option<(String, bool)>,
    /// The tools' settings as they were when a field took the focus.
    before_typing: Option<ToolSettings>,
    recovery: background_check::RecoveryCopy,
    /// The camera as it was before a play-test.
    camera: Option<CameraRig>,
}

/// The tools' settings, which carry over from one level to the next.
#[derive(Clone)]
struct ToolSettings {
    tool: Tool,
    terrain: Key<Terrain>,
    height: u8,
    radius: u32,
    symmetry: Symmetry,
    kind: Id,
    faction: usize,
    clip: Option<Clip>,
    shows_sight: bool,
    sight_range: u32,
    shows_reach: bool,
    shows_colliders: bool,
    shows_heights: bool,
    /// The round that a play-test starts in.
    test_round: u16,
    /// The percentage of battles that the player's side is to win.
    wanted_share: u8,
}

impl Editor {
    /// The inspected unit's index and entry. Undo may have taken it away.
    fn inspected(&self) -> Option<(usize, &crate::level::Placement)> {
        self.unit.and_then(|index| Some((index, self.draft.spec().units.get(index)?)))
    }

    /// The inspected unit, or else those in the selection.
    fn chosen_units(&self) -> Vec<usize> {
        let units = &self.draft.spec().units;
        match self.inspected() {
            Some((index, _)) => vec![index],
            None => (0..units.len()).filter(|&it| self.selection.contains(&units[it].at)).collect(),
        }
    }

    /// The trigger whose form is on show.
    fn open_trigger(&self) -> Option<usize> {
        let is_shown = self.tab == action::Tab::Triggers;
        self.trigger.filter(|&index| is_shown && index < self.draft.spec().triggers.len())
    }

    fn say(&mut self, message: impl Into<String>) {
        self.message = Some((message.into(), false));
    }

    /// Shows why an edit was refused, if it was.
    fn attempt<T>(&mut self, edit: impl FnOnce(&mut Draft) -> Result<T, String>) -> Option<T> {
        let result = edit(&mut self.draft);
        self.message = result.as_ref().err().map(|reason| (capitalised(reason), true));
        result.ok()
    }
}

fn open(world: &mut World, mut subject: OpenEditor) {
    let mut tiles = None;
    if let OpenEditor::Level(opened) = &mut subject {
        tiles = tiles::TileForm::take_from(opened);
        let warning = opened.level.encoding_warning.take();
        world.resource_mut::<FileWarnings>().extend(warning.map(|it| vec![it.to_string()]));
    }
    let blank = || {
        Level::blank(world.resource::<ChosenMods>().mods.clone(), default(), Position::new(16, 12))
    };
    let level_files = &world.resource::<UserFiles>().0;
    let (level, origin, dialog, recovery) = match subject {
        OpenEditor::New => (blank(), None, EditorDialog::New(default()), None),
        OpenEditor::Browse => {
            (blank(), None, EditorDialog::Browse(browser::Browser::for_opening(level_files)), None)
        }
        OpenEditor::Level(opened) => {
            (opened.level, opened.origin, EditorDialog::of_losses(&opened.losses), None)
        }
        OpenEditor::Recovered(found) => {
            (found.level, found.path.map(Origin::unseen), EditorDialog::None, Some(found.recovery))
        }
    };
    let rules = &level.board.rules;
    let woods = rules.terrains.find(&Id::new("forest"));
    let tools = world
        .get_resource::<Editor>()
        .filter(|old| old.draft.board().rules == *rules)
        .map(|old| ToolSettings { test_round: 1, ..old.tools.clone() })
        .unwrap_or_else(|| ToolSettings {
            tool: Tool::Brush,
            terrain: woods.unwrap_or(rules.blank_tile().terrain),
            height: 1,
            radius: 0,
            symmetry: Symmetry::None,
            kind: Id::new(rules.kinds.ids().next().unwrap_or_default()),
            faction: 0,
            clip: None,
            shows_sight: true,
            sight_range: 5,
            shows_reach: false,
            shows_colliders: false,
            shows_heights: false,
            test_round: 1,
            wanted_share: 60,
        });
    world.resource_mut::<Art>().use_mods(&level.mods);
    locale::bring(level.mods.translations());
    let swatches = panels::Swatches::of(rules, &mut world.resource_mut());
    world.insert_resource(swatches);
    let mut draft = Draft::new(level);
    draft.set_saved(recovery.is_none());
    world.insert_resource(Stage::new(draft.board(), draft.spec().mood));
    world.resource_mut::<CameraRig>().open_on(draft.board(), MARGINS);
    if tiles.is_some() {
        world.resource_mut::<CameraRig>().frame(draft.board());
    }
    let home = world.resource::<UserFiles>().home().clone();
    let recovery = world.resource_mut::<background_check::BackgroundCheck>().begin(home, recovery);
    let (tab, selection, balance) = default();
    world.insert_resource(Editor {
        draft,
        origin,
        tools,
        balance,
        dialog,
        tab,
        unit: None,
        selection,
        zone: 0,
        trigger: None,
        lesson: None,
        menu: None,
        tiles,
        passed_over: None,
        probe: None,
        message: None,
        before_typing: None,
        recovery,
        camera: None,
    });
    NextState::set_if_neq(&mut world.resource_mut::<NextState<Screen>>(), Screen::Editor);
}

fn enter(mut commands: Commands, mut editor: ResMut<Editor>, mut art: ResMut<Art>) {
    commands.insert_resource(ActiveKeymap(Some(keys::EDITOR_KEYS)));
    commands.insert_resource(PrimaryDrag::Reserved);
    // After a play-test, the board and the camera are put back.
    if let Some(camera) = editor.camera.take() {
        commands.insert_resource(Stage::new(editor.draft.board(), editor.draft.spec().mood));
        commands.insert_resource(camera);
        art.use_mods(&editor.draft.level().mods);
    }
}

fn close(mut commands: Commands) {
    commands.remove_resource::<Editor>();
}
