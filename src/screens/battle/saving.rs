//! Saves the battle: by itself after every order, and when the player asks.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    BattleSystems,
    action::SaveAction,
    context::{BattleContext, BattleDialog},
    notice::Notice,
};
use crate::{
    locale::tr,
    navigation::{BattleMode, OpenSave, Screen},
    play::{CurrentSession, Replay},
    preferences::{Autosaver, UserFiles},
    record::{BattleId, Record, Save},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Autosave>()
        .add_systems(Update, answer.in_set(BattleSystems::Act))
        .add_systems(
            Update,
            autosave.run_if(not(resource_exists::<Replay>)).in_set(BattleSystems::Stage),
        )
        .add_systems(OnExit(Screen::Battle), finish_writing)
        .add_systems(Last, finish_writing.run_if(on_message::<AppExit>));
}

/// Each battle has a file of its own, so starting one never costs another.
#[derive(Resource, Default)]
struct Autosave {
    path: PathBuf,
    battle: Option<BattleId>,
    /// The number of events in the newest save, written or not.
    events: usize,
    autosaver: Autosaver,
}

fn finish_writing(mut autosave: ResMut<Autosave>) {
    autosave.autosaver.finish();
}

/// Starts on a battle, which is a new one unless the file that it came from says otherwise.
pub(super) fn begin(world: &mut World, file: Option<PathBuf>, record: &Record) {
    world.resource_mut::<Autosave>().autosaver.finish();
    let saves = world.resource::<UserFiles>().saves();
    let battle = file.map_or_else(BattleId::fresh, |file| saves.battle_from(&file));
    if record.end() == 0 {
        saves.prune();
    }
    world.insert_resource(Autosave {
        path: saves.autosave(&battle),
        battle: Some(battle),
        events: record.events().len(),
        autosaver: default(),
    });
}

fn autosave(
    (session, context): (Res<CurrentSession>, Res<BattleContext>),
    mut autosave: ResMut<Autosave>,
    mut notice: ResMut<Notice>,
) {
    if std::mem::replace(&mut autosave.events, session.events().len()) != session.events().len()
        && !context.is_play_test()
        && !context.is_in_run()
    {
        let name =
            if session.outcome().is_some() { tr!("saves-finished") } else { tr!("saves-autosave") };
        let save = Save::new(&name, &context.level, session.record());
        let (save, path) =
            (Save { battle: autosave.battle.clone(), ..save }, autosave.path.clone());
        autosave.autosaver.queue(move || save.write(&path).map(drop));
    }
    autosave.autosaver.poll().iter().for_each(|reason| notice.warn(reason));
}

fn answer(
    mut commands: Commands,
    mut actions: MessageReader<SaveAction>,
    (session, context, files): (Res<CurrentSession>, Res<BattleContext>, Res<UserFiles>),
    autosave: Res<Autosave>,
    (mut notice, mut dialog): (ResMut<Notice>, ResMut<BattleDialog>),
) {
    let save = |name: &str| Save {
        battle: autosave.battle.clone(),
        ..Save::new(name, &context.level, session.record())
    };
    for action in actions.read() {
        let saves = files.saves();
        match action {
            _ if context.is_play_test() => notice.warn(&tr!("saves-not-in-play-test")),
            _ if context.is_in_run() => notice.warn(&tr!("saves-not-in-run")),
            SaveAction::QuickSave | SaveAction::Confirm
                if !session.record().battle().has_begun() =>
            {
                *dialog = BattleDialog::None;
                notice.warn(&tr!("deploy-no-saving"));
            }
            SaveAction::QuickSave => {
                *dialog = BattleDialog::None;
                notice.report(
                    save(&tr!("saves-quick"))
                        .write(&saves.quick())
                        .map(|_| tr!("saves-quick-written")),
                );
            }
            SaveAction::QuickLoad if !saves.quick().exists() => notice.warn(&tr!("saves-no-quick")),
            SaveAction::QuickLoad => {
                _ = commands.write_message(OpenSave(saves.quick(), BattleMode::Play))
            }
            SaveAction::Name(name) => *dialog = BattleDialog::SaveAs(name.clone()),
            SaveAction::Confirm => {
                if let BattleDialog::SaveAs(name) = std::mem::take(&mut *dialog) {
                    let name = name.trim();
                    notice.report(saves.keep(&save(name)).map(|_| tr!("saves-saved-as", name)));
                }
            }
        }
    }
}
