//! Leaves the editor for a battle: a play-test, or one from the balance report.

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};

use super::{Editor, EditorSystems, action::EditorAction};
use crate::{
    frame::Busy,
    level::{Level, fresh_seed},
    locale::tr,
    navigation::{BattleMode, OpenBattle, Screen},
    rules::{EventKind, Luck},
    scene::CameraRig,
    session::Session,
};

/// How many battles the computer may play in search of one that lasts to the wanted round.
const TRIES: usize = 5;

pub(super) fn plugin(app: &mut App) {
    let arrive = arrive.run_if(resource_exists::<FastForward>);
    app.add_systems(Update, (answer, arrive).chain().in_set(EditorSystems::Act))
        .add_systems(OnExit(Screen::Editor), |mut commands: Commands| {
            commands.remove_resource::<FastForward>()
        });
}

/// The computer is playing the rounds before a play-test's first.
#[derive(Resource)]
struct FastForward(Task<Option<OpenBattle>>);

fn answer(
    mut commands: Commands,
    mut actions: MessageReader<EditorAction>,
    mut editor: ResMut<Editor>,
) {
    for action in actions.read() {
        match *action {
            EditorAction::PlayTest => start(&mut commands, &mut editor),
            EditorAction::WatchExample(winner) => {
                let example =
                    editor.balance.latest.as_ref().and_then(|it| it.report.example(winner));
                if let Some((level, record)) = example {
                    commands.queue(leave_for(OpenBattle::new(level, record, BattleMode::Replay)));
                }
            }
            _ => {}
        }
    }
}

fn start(commands: &mut Commands, editor: &mut Editor) {
    let (level, round) = (editor.draft.level().clone(), editor.tools.test_round);
    match level.errors().first() {
        Some(error) => {
            editor.message = Some((tr!("editor-unplayable", reason = error.problem.message), true))
        }
        None if round == 1 => commands.queue(leave_for(OpenBattle::afresh(level, Luck::Dice))),
        None => {
            editor.say(tr!("editor-fast-forward", round));
            let task = AsyncComputeTaskPool::get().spawn(async move { from_round(level, round) });
            commands.insert_resource(FastForward(task));
        }
    }
}

/// It is shown from the start of that round, so that the round's own triggers are seen.
fn from_round(level: Level, round: u16) -> Option<OpenBattle> {
    let starts = [(); TRIES].map(|()| level.set_up_unchecked(fresh_seed(), Luck::Dice));
    let record = Session::fast_forward(&starts, round)?;
    let skipped = record.events().iter().position(|it| it.0 == EventKind::RoundBegan { round });
    Some(OpenBattle { skipped, ..OpenBattle::new(level, record, BattleMode::Play) })
}

fn arrive(
    mut commands: Commands,
    mut task: ResMut<FastForward>,
    mut editor: ResMut<Editor>,
    mut busy: MessageWriter<Busy>,
) {
    busy.write(Busy);
    let Some(battle) = check_ready(&mut task.0) else { return };
    commands.remove_resource::<FastForward>();
    let round = editor.tools.test_round;
    editor.message = battle.is_none().then(|| (tr!("editor-over-before", round), true));
    battle.into_iter().for_each(|battle| commands.queue(leave_for(battle)));
}

/// The camera is kept for the way back.
fn leave_for(battle: OpenBattle) -> impl Command<Out = ()> {
    |world: &mut World| {
        world.resource_mut::<Editor>().camera = Some(world.resource::<CameraRig>().clone());
        world.write_message(battle.returning_to(Screen::Editor));
    }
}
