//! The list of saved battles and the questions about one, over the menu or over a battle.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::{
    files::{self, printable},
    frame::Frame,
    input::Action,
    locale::tr,
    navigation::{BattleMode, OpenBattle, OpenSave, Overlay, ShowOverlay},
    preferences::{ChosenMods, UserFiles},
    record::{Listed, Save, Summary},
    scene::thumbnail,
    ui::{theme::*, *},
    words,
};

const PICTURE: Vec2 = Vec2::new(96.0, 56.0);

pub(super) fn plugin(app: &mut App) {
    let (answer, describe) =
        (answer.in_set(Frame::Act), describe.pipe(show(Layer::Overlay)).in_set(Frame::Panels));
    app.init_resource::<SavesPage>()
        .add_message::<SavesAction>()
        .add_systems(
            Update,
            (answer, draw_next.in_set(Frame::Stage), describe).run_if(in_state(Overlay::Saves)),
        )
        .add_systems(Update, open_saves.in_set(Frame::Stage))
        .add_systems(OnEnter(Overlay::Saves), list_saves)
        .add_systems(OnExit(Overlay::Saves), |mut page: ResMut<SavesPage>| *page = default());
}

#[derive(Message, Clone, Debug, PartialEq)]
enum SavesAction {
    Ask(SavesDialog),
    TypeName(String),
    Confirm,
    Back,
}

#[derive(Clone, Debug, PartialEq)]
enum SavesDialog {
    Rename(PathBuf, String),
    Delete(PathBuf, String),
    Notice(String, Vec<String>),
}

#[derive(Resource, Default)]
struct SavesPage {
    /// `None` if the screen has opened only to say that a save cannot be loaded.
    list: Option<Vec<Listed>>,
    dialog: Option<SavesDialog>,
    /// Of the first saves in the list, which get theirs a frame at a time.
    pictures: Vec<Option<Handle<Image>>>,
}

fn list_saves(files: Res<UserFiles>, mut page: ResMut<SavesPage>) {
    page.list = page.dialog.is_none().then(|| files.saves().list());
}

fn draw_next(mut page: ResMut<SavesPage>, mut images: ResMut<Assets<Image>>) {
    if let Some(next) = page.list.iter().flatten().nth(page.pictures.len()) {
        let draw = |summary: &Summary| {
            images.add(thumbnail(summary.battle.board(), (PICTURE * 2.0).as_uvec2()))
        };
        let picture = next.summary.as_ref().ok().map(draw);
        page.pictures.push(picture);
    }
}

fn answer(
    mut actions: MessageReader<SavesAction>,
    files: Res<UserFiles>,
    mut page: ResMut<SavesPage>,
    mut overlays: MessageWriter<ShowOverlay>,
) {
    for action in actions.read() {
        let SavesPage { list, dialog, pictures } = &mut *page;
        match (action.clone(), dialog.as_mut()) {
            (SavesAction::Ask(asked), _) => *dialog = Some(asked),
            (SavesAction::TypeName(typed), Some(SavesDialog::Rename(_, name))) => *name = typed,
            (SavesAction::Confirm, Some(asked)) => {
                let result = match asked {
                    SavesDialog::Rename(path, name) => files.saves().rename(path, name.trim()),
                    SavesDialog::Delete(path, _) => files::delete(path),
                    SavesDialog::Notice(..) => Ok(()),
                };
                *dialog = result
                    .err()
                    .map(|reason| SavesDialog::Notice(tr!("dialog-failed"), vec![reason]));
                *list = Some(files.saves().list());
                pictures.clear();
            }
            (SavesAction::Back, Some(_)) if list.is_some() => *dialog = None,
            (SavesAction::Back, _) => _ = overlays.write(ShowOverlay(Overlay::None)),
            (SavesAction::TypeName(_) | SavesAction::Confirm, _) => {}
        }
    }
}

fn open_saves(
    mut requests: MessageReader<OpenSave>,
    chosen: Res<ChosenMods>,
    mut page: ResMut<SavesPage>,
    (mut battles, mut overlays): (MessageWriter<OpenBattle>, MessageWriter<ShowOverlay>),
) {
    let Some(OpenSave(path, mode)) = requests.read().last() else { return };
    match Save::open(path, &chosen.mods) {
        Ok(Save { level, record, .. }) => {
            battles.write(OpenBattle {
                file: Some(path.clone()),
                ..OpenBattle::new(level, record, *mode)
            });
            overlays.write(ShowOverlay(Overlay::None));
        }
        Err(error) => {
            let lines = error.headlines().take(8).map(String::from);
            let lines = lines.chain([tr!("saves-left-alone")]).collect();
            page.dialog = Some(SavesDialog::Notice(tr!("saves-cannot-load"), lines));
            overlays.write(ShowOverlay(Overlay::Saves));
        }
    }
}

fn describe(page: Res<SavesPage>, files: Res<UserFiles>) -> Element {
    let answers = [SavesAction::Confirm.into(), SavesAction::Back.into()];
    match (&page.dialog, &page.list) {
        (Some(SavesDialog::Rename(_, name)), _) => name_prompt(
            [tr!("saves-rename"), tr!("button-rename")],
            name,
            SavesAction::TypeName,
            answers,
        ),
        (Some(SavesDialog::Delete(path, name)), _) => {
            confirm_deletion(tr!("saves-delete"), name, path, answers)
        }
        (Some(SavesDialog::Notice(title, lines)), _) => {
            notice(title, lines, SavesAction::Back.into())
        }
        (None, Some(list)) => {
            let none = list.is_empty().then(|| text(tr!("saves-none")));
            let entries = list.iter().enumerate().map(|(index, listed)| {
                entry(listed, page.pictures.get(index).cloned().flatten(), index == 0)
            });
            let folder = small(files.saves().folder().display().to_string()).grow();
            let back = button(tr!("button-back"), SavesAction::Back)
                .when(list.is_empty(), Element::focused);
            dialog(tr!("saves-title"), 820.0, entries.chain(none), [folder, back])
                .on_cancel(SavesAction::Back)
        }
        (None, None) => nothing(),
    }
}

fn entry(
    Listed { path, summary }: &Listed,
    picture: Option<Handle<Image>>,
    is_first: bool,
) -> Element {
    let file = || printable(&path.file_name().unwrap_or_default().to_string_lossy());
    let name =
        summary.as_ref().map_or_else(|_| file(), |summary| summary.name.chars().take(80).collect());
    let command = |label, action: Action| small_button(label, action).focusable();
    let delete = command(
        tr!("button-delete"),
        SavesAction::Ask(SavesDialog::Delete(path.clone(), name.clone())).into(),
    );
    let (details, commands) = match summary {
        Err(error) => (
            small(
                error
                    .headlines()
                    .next()
                    .unwrap_or_default()
                    .replace(&*path.to_string_lossy(), &file()),
            )
            .colour(BAD),
            vec![delete],
        ),
        Ok(summary) => {
            let date = words::date(summary.saved);
            let whereabouts = summary.whereabouts();
            let details =
                match summary.battle.outcome().map(|it| words::outcome_text(&summary.battle, it)) {
                    Some(outcome) => tr!("saves-details-finished", whereabouts, date, outcome),
                    None => tr!("saves-details", whereabouts, date),
                };
            let rename = command(
                tr!("button-rename"),
                SavesAction::Ask(SavesDialog::Rename(path.clone(), name.clone())).into(),
            );
            (
                small(details),
                vec![
                    command(tr!("saves-replay"), OpenSave(path.clone(), BattleMode::Replay).into()),
                    rename,
                    delete,
                ],
            )
        }
    };
    let symbol = match summary {
        Err(_) => icon("warning", 20.0).colour(BAD),
        Ok(summary) if summary.battle.outcome().is_some() => icon("objective", 20.0).colour(MUTED),
        Ok(_) => icon("play", 20.0).colour(ACCENT),
    };
    let picture =
        row(0.0, picture.map(|it| drawing(it, PICTURE.x, PICTURE.y))).sized(PICTURE.x, PICTURE.y);
    let card = row(12.0, [picture, column(0.0, [text(name).bold(), details]).grow(), symbol])
        .padded(12.0, 6.0)
        .grow();
    let card = card
        .button(OpenSave(path.clone(), BattleMode::Play))
        .focusable()
        .when(is_first, Element::focused);
    row(
        GAP,
        [
            card,
            row(TIGHT, commands)
                .width(250.0)
                .style(|node| node.justify_content = JustifyContent::FlexEnd),
        ],
    )
}
