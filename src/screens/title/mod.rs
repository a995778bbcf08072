//! The title screen: the main menu, the levels, a battle's set-up, and the user's own level files.

mod action;
mod backdrop;
mod levels;
mod main_menu;
mod mods;
mod runs;
mod setup;

use std::path::PathBuf;

use bevy::prelude::*;

use crate::{
    art::Art,
    campaign::{self, Campaign, CampaignDraft},
    files::{self, LoadError},
    frame::Frame,
    input::{ActiveKeymap, UiAction},
    level::editing::{LevelFiles, Recovered, Recovery},
    locale::{self, tr},
    navigation::{OpenBattle, OpenCampaignEditor, OpenEditor, OpenRun, Overlay, RunOrigin, Screen},
    preferences::{ChosenMods, Progress, Settings, UserFiles, take_crash_report},
    rules::Luck,
    ui::{Room, small, *},
};
use action::TitleAction;
use levels::Levels;
use main_menu::Offers;
use mods::ModsPage;
use runs::RunsPage;
use setup::Setup;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Menu>()
        .add_message::<TitleAction>()
        .init_resource::<Levels>()
        .init_resource::<Offers>()
        .add_plugins(backdrop::plugin)
        .add_systems(OnEnter(Screen::Title), (enter, bring_translations))
        .add_systems(OnEnter(Overlay::None), main_menu::find_offers.run_if(in_state(Screen::Title)))
        .add_systems(
            Update,
            (
                (open_dropped_files, answer, back_out).chain().in_set(Frame::Act),
                main_menu::find_offers
                    .run_if(resource_changed::<ChosenMods>.or_else(state_changed::<Screen>))
                    .in_set(Frame::Stage),
                describe
                    .pipe(show(Layer::Panels))
                    .run_if(in_state(Overlay::None))
                    .in_set(Frame::Panels),
            )
                .run_if(in_state(Screen::Title)),
        );
}

#[derive(Resource, Default)]
struct Menu {
    page: TitlePage,
    question: Option<TitleDialog>,
}

#[derive(Default)]
enum TitlePage {
    #[default]
    Title,
    Levels,
    Setup(Box<Setup>),
    Mods(ModsPage),
    Runs(Box<RunsPage>),
}

enum TitleDialog {
    Rename(PathBuf, String),
    Delete(PathBuf, String),
    Recover(Box<Recovered>),
    /// With the report.
    Crashed(PathBuf),
    Notice(String, Vec<String>),
}

fn enter(
    (files, chosen): (Res<UserFiles>, Res<ChosenMods>),
    mut menu: ResMut<Menu>,
    mut art: ResMut<Art>,
    mut keymap: ResMut<ActiveKeymap>,
) {
    keymap.0 = None;
    art.use_mods(&chosen.mods);

    let recovered = || {
        Recovery::find(files.home(), &chosen.mods).map(|found| TitleDialog::Recover(found.into()))
    };
    let question = take_crash_report(files.home()).map(TitleDialog::Crashed).or_else(recovered);
    *menu = Menu { page: TitlePage::Title, question };
}

fn bring_translations(chosen: Res<ChosenMods>) {
    locale::bring(chosen.mods.translations());
}

fn open_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    mut actions: MessageWriter<TitleAction>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            actions.write(TitleAction::Edit(path_buf.clone()));
        }
    }
}

fn back_out(mut actions: MessageReader<UiAction>, mut menu: ResMut<Menu>) {
    for _ in actions.read().filter(|&&action| action == UiAction::Back) {
        if menu.question.take().is_none() {
            let is_setting_up = matches!(menu.page, TitlePage::Setup(_));
            menu.page = if is_setting_up { TitlePage::Levels } else { TitlePage::Title };
        }
    }
}

fn answer(
    mut commands: Commands,
    mut actions: MessageReader<TitleAction>,
    (files, levels, offers): (Res<UserFiles>, Res<Levels>, Res<Offers>),
    (mut chosen, mut art): (ResMut<ChosenMods>, ResMut<Art>),
    mut menu: ResMut<Menu>,
) {
    use TitleAction::*;
    for action in actions.read() {
        let Menu { page, question } = &mut *menu;
        match (action.clone(), question.take(), &mut *page) {
            (PlayNext, ..) if let Some(level) = offers.next.clone() => {
                commands.write_message(OpenBattle::afresh(level, Luck::Dice));
            }
            (Campaigns, ..) => {
                *page = TitlePage::Runs(RunsPage::of_campaigns(&files, &chosen.mods).into())
            }
            (Expeditions, ..) => {
                *page = TitlePage::Runs(RunsPage::of_expeditions(&files, &chosen.mods).into())
            }
            (Run(action), _, TitlePage::Runs(runs)) => runs.act(action, &mut commands),
            (Resume(path), ..) => match campaign::Run::open(&path, &chosen.mods) {
                Ok(run) => {
                    _ = commands.write_message(OpenRun { run, origin: RunOrigin::File(path) })
                }
                Err(error) => {
                    *question = Some(TitleDialog::of_error(tr!("saves-cannot-load"), &error))
                }
            },
            (NewCampaign, ..) => {
                commands.write_message(OpenCampaignEditor(
                    CampaignDraft::new(&files.home().campaigns(), &chosen.mods).into(),
                ));
            }
            (Edit(path), ..) if Campaign::is_at(&path) => {
                match CampaignDraft::open(&path, files.home(), &chosen.mods) {
                    Ok(draft) => _ = commands.write_message(OpenCampaignEditor(draft.into())),
                    Err(error) => {
                        *question = Some(TitleDialog::of_error(tr!("campaign-cannot-open"), &error))
                    }
                }
            }
            (Mods, ..) => {
                chosen.reload();
                *page = TitlePage::Mods(ModsPage::of(&chosen));
            }
            (SwitchMod(id, on), ..) => {
                commands.run_system_cached(bring_translations);
                *question = chosen.switch(&id, on).err().map(|error| {
                    let lines =
                        vec![tr!("title-choice-not-stored-reason", reason = error.to_string())];
                    TitleDialog::Notice(tr!("title-choice-not-stored"), lines)
                });
                *page = TitlePage::Mods(ModsPage::of(&chosen));
            }
            (Levels, ..) => {
                *page = TitlePage::Levels;
                commands.run_system_cached(levels::find);
            }
            (SetUp(index), ..) if let Some(level) = levels.playable(index) => {
                art.use_mods(&level.mods);
                commands.trigger(backdrop::ShowBackdrop(level.clone()));
                *page = TitlePage::Setup(setup::Setup::of(level).into());
            }
            (Setup(action), _, TitlePage::Setup(setup)) => setup.act(action, &mut commands),
            (NewLevel, ..) => _ = commands.write_message(OpenEditor::New),
            (OpenFile, ..) => _ = commands.write_message(OpenEditor::Browse),
            (Edit(path), ..) => match files.0.open(&path, &chosen.mods) {
                Ok(opened) => _ = commands.write_message(OpenEditor::Level(opened.into())),
                Err(error) => {
                    *question = Some(TitleDialog::of_error(tr!("title-cannot-open"), &error))
                }
            },
            (AskToRename(path, name), ..)
            | (TypeName(name), Some(TitleDialog::Rename(path, _)), _) => {
                *question = Some(TitleDialog::Rename(path, name));
            }
            (AskToDelete(path, name), ..) => *question = Some(TitleDialog::Delete(path, name)),
            (Confirm, Some(asked), TitlePage::Runs(runs)) => {
                *question = asked.confirm();
                runs.list_runs(&files);
            }
            (Confirm, Some(asked), _) => {
                *question = asked.confirm();
                commands.run_system_cached(levels::find);
            }
            (Recover, Some(TitleDialog::Recover(found)), _) => {
                commands.write_message(OpenEditor::Recovered(found));
            }
            (DiscardRecovered, Some(TitleDialog::Recover(found)), _) => {
                found.recovery.discard();
                commands.run_system_cached(enter);
            }
            (PassCrash, ..) => commands.run_system_cached(enter),
            (Quit, ..) => _ = commands.write_message(AppExit::Success),
            (_, asked, _) => *question = asked,
        }
    }
}

impl TitleDialog {
    fn of_error(title: String, error: &LoadError) -> Self {
        Self::Notice(
            title,
            error.headlines().take(8).map(String::from).chain([tr!("saves-left-alone")]).collect(),
        )
    }

    /// Renames or deletes the level, and returns a notice if that failed.
    fn confirm(self) -> Option<Self> {
        let result = match self {
            Self::Rename(path, name) => LevelFiles::rename(&path, name.trim()),
            Self::Delete(path, _) => files::delete(&path),
            Self::Recover(_) | Self::Crashed(_) | Self::Notice(..) => Ok(()),
        };
        result.err().map(|reason| Self::Notice(tr!("dialog-failed"), vec![reason]))
    }
}

fn describe(
    menu: Res<Menu>,
    (levels, offers, progress, chosen): (Res<Levels>, Res<Offers>, Res<Progress>, Res<ChosenMods>),
    (settings, room): (Res<Settings>, Room),
) -> Element {
    match (&menu.question, &menu.page) {
        (Some(question), _) => ask(question, &offers),
        (None, TitlePage::Title) => main_menu::describe(&offers, room.is_tight()),
        (None, TitlePage::Levels) => levels.describe(&progress),
        (None, TitlePage::Runs(page)) => page.describe(),
        (None, TitlePage::Mods(page)) => page.describe(&chosen),
        (None, TitlePage::Setup(setup)) => setup.describe(&settings),
    }
}

fn ask(question: &TitleDialog, offers: &Offers) -> Element {
    let answers = [TitleAction::Confirm.into(), UiAction::Back.into()];
    match question {
        TitleDialog::Rename(_, name) => name_prompt(
            [tr!("title-rename-level"), tr!("button-rename")],
            name,
            TitleAction::TypeName,
            answers,
        ),
        TitleDialog::Delete(path, name) => {
            confirm_deletion(tr!("title-delete-level"), name, path, answers)
        }
        TitleDialog::Recover(found) => {
            let body = [text(tr!("title-recover-question", level = found.level.name()))];
            let buttons = [
                button(tr!("title-recover-discard"), TitleAction::DiscardRecovered),
                button(tr!("title-recover-later"), UiAction::Back),
                button(tr!("title-recover-accept"), TitleAction::Recover).primary().focused(),
            ];
            dialog(tr!("title-recover"), 500.0, body, buttons)
        }
        TitleDialog::Crashed(report) => {
            let place =
                offers.unfinished.as_ref().map(|(_, place)| text(tr!("crash-saved", place)));
            let body = [text(tr!("crash-report")), small(report.display().to_string())]
                .into_iter()
                .chain(place);
            let resume = offers
                .unfinished
                .clone()
                .map(|(action, _)| button(tr!("title-continue"), action).primary().focused());
            let close = button(tr!("button-close"), TitleAction::PassCrash)
                .when(resume.is_none(), Element::focused);
            dialog(tr!("crash-title"), 560.0, body, [close].into_iter().chain(resume))
                .on_cancel(TitleAction::PassCrash)
        }
        TitleDialog::Notice(title, lines) => notice(title, lines, UiAction::Back.into()),
    }
}
