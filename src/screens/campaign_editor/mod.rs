//! The screen where an author links levels into a campaign. The edits live in [`crate::campaign`].

mod action;
mod battle_form;
mod commands;
mod dialogs;
mod panels;

use action::{CampaignAction, Question};
use bevy::{input_focus::InputFocus, prelude::*};

use crate::{
    analysis::{RunReport, RunSimulation},
    art::Art,
    campaign::CampaignDraft,
    frame::{Busy, Frame},
    input::ActiveKeymap,
    navigation::{EditorExit, OpenCampaignEditor, Overlay, Screen, UnsavedCampaign, on_request},
    rules::{Luck, Position},
    scene::{Exhibit, Margins, Stage, set_stage},
    ui::{Layer, show},
};

const MARGINS: Margins = Margins([0.27, 0.3, 0.29, 0.03]);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<CampaignAction>()
        .add_systems(PreUpdate, on_request(open))
        .add_systems(OnEnter(Screen::CampaignEditor), enter)
        .add_systems(OnEnter(Screen::Title), close)
        .add_systems(
            Update,
            (show_level, follow_simulation, note_changes).run_if(is_on()).in_set(Frame::Stage),
        )
        .add_systems(
            Update,
            (
                panels::describe.pipe(show(Layer::Panels)),
                dialogs::describe.pipe(show(Layer::Dialog)),
            )
                .run_if(is_on())
                .run_if(in_state(Overlay::None))
                .in_set(Frame::Panels),
        )
        .add_plugins((action::plugin, commands::plugin));
}

fn is_on() -> impl SystemCondition<()> {
    in_state(Screen::CampaignEditor).and_then(resource_exists::<CampaignEditor>)
}

/// It outlives a play-test.
#[derive(Resource)]
struct CampaignEditor {
    draft: CampaignDraft,
    /// The battle whose form is open. Undo may have taken it away.
    selected: usize,
    question: Option<Question>,
    /// The field that the last edit was typed into, since more of that is the same step.
    typed_into: Option<Entity>,
    /// The last thing to tell the author, and whether it is a failure.
    message: Option<(String, bool)>,
    simulation: Option<RunSimulation>,
    /// As far as it has got. An edit drops it.
    report: Option<RunReport>,
    /// The name of the level behind the panels.
    on_show: Option<Option<String>>,
}

impl CampaignEditor {
    fn selected(&self) -> Option<usize> {
        Some(self.selected.min(self.draft.spec().battles.len().checked_sub(1)?))
    }
}

fn open(world: &mut World, OpenCampaignEditor(draft): OpenCampaignEditor) {
    let (selected, question, typed_into, message, simulation, report, on_show) = default();
    world.insert_resource(CampaignEditor {
        draft: *draft,
        selected,
        question,
        typed_into,
        message,
        simulation,
        report,
        on_show,
    });
    world.resource_mut::<NextState<Screen>>().set(Screen::CampaignEditor);
}

fn enter(
    mut editor: ResMut<CampaignEditor>,
    mut keymap: ResMut<ActiveKeymap>,
    mut focus: ResMut<InputFocus>,
    mut exit: ResMut<EditorExit>,
) {
    exit.0 = Screen::CampaignEditor;
    editor.draft.reload_levels();
    (keymap.0, editor.on_show) = (Some(action::KEYS), None);
    focus.clear();
}

fn close(mut commands: Commands) {
    commands.remove_resource::<CampaignEditor>();
    commands.insert_resource(UnsavedCampaign(false));
    commands.insert_resource(EditorExit::default());
}

fn note_changes(editor: Res<CampaignEditor>, mut unsaved: ResMut<UnsavedCampaign>) {
    unsaved.set_if_neq(UnsavedCampaign(editor.draft.is_unsaved()));
}

fn show_level(mut commands: Commands, mut editor: ResMut<CampaignEditor>, mut art: ResMut<Art>) {
    let name = editor.selected().map(|index| editor.draft.spec().battles[index].level.clone());
    if editor.on_show.replace(name.clone()) == Some(name) {
        return;
    }
    art.use_mods(editor.draft.mods());
    match editor.selected().and_then(|index| editor.draft.level(index)) {
        Some(level) => {
            let battle = level.set_up_unchecked(0, Luck::Dice);
            let units = battle.units().collect();
            commands.queue(Exhibit {
                mood: level.spec.mood,
                battle,
                units,
                margins: MARGINS,
                during: Screen::CampaignEditor,
            });
        }
        None => {
            let blank = crate::level::Level::blank(
                editor.draft.mods().clone(),
                default(),
                Position::new(7, 5),
            );
            commands.queue(move |world: &mut World| {
                set_stage(world, Stage::new(&blank.board, blank.spec.mood), MARGINS)
            });
        }
    }
}

fn follow_simulation(mut editor: ResMut<CampaignEditor>, mut busy: MessageWriter<Busy>) {
    let Some(simulation) = &editor.simulation else { return };
    let (is_done, report) = (simulation.is_done(), simulation.report());
    editor.report = Some(report);
    editor.simulation.take_if(|_| is_done);
    busy.write(Busy);
}
