//! The editor's dialogs: a new level, and the questions that guard unsaved work.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    Editor, EditorSystems,
    action::{Destination, EditorField, FileAction, NewLevel, StartingGround},
    browser::Browser,
    keys::EDITOR_KEYS,
};
use crate::{
    input::{Bindings, UiAction},
    level::{GENERATED_SIDES, GeneratorSettings, Land, editing::SaveConflict, fresh_seed},
    locale::tr,
    navigation::Overlay,
    rules::{BOARD_LIMIT, Layout, Position},
    ui::{theme::*, *},
    words,
};

pub(super) const LAYOUTS: [Layout; 4] =
    [Layout::OddRows, Layout::EvenRows, Layout::OddColumns, Layout::EvenColumns];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        describe
            .pipe(show(Layer::Dialog))
            .run_if(in_state(Overlay::None))
            .in_set(EditorSystems::Panels),
    );
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum EditorDialog {
    None,
    Keys,
    New(NewForm),
    Browse(Browser),
    Unsaved(Destination),
    SaveConflict(SaveConflict, PathBuf, Option<Destination>),
    /// A title, lines, and perhaps a way to try again.
    Notice(String, Vec<String>, Option<FileAction>),
}

impl EditorDialog {
    /// What an import could not carry over, if anything.
    pub(super) fn of_losses(losses: &[String]) -> Self {
        let line = |loss: &String| tr!("editor-import-loss", loss = words::capitalised(loss));
        match losses.is_empty() {
            true => Self::None,
            false => {
                Self::Notice(tr!("editor-partly-imported"), losses.iter().map(line).collect(), None)
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct NewForm {
    pub(super) columns: String,
    pub(super) rows: String,
    pub(super) seed: String,
    pub(super) layout: Layout,
    pub(super) ground: StartingGround,
    pub(super) land: Land,
}

impl Default for NewForm {
    fn default() -> Self {
        Self {
            columns: "16".into(),
            rows: "12".into(),
            seed: fresh_seed().to_string(),
            layout: default(),
            ground: StartingGround::Blank,
            land: default(),
        }
    }
}

impl NewForm {
    pub(super) fn new_level(&self) -> Result<NewLevel, String> {
        let is_blank = self.ground == StartingGround::Blank;
        let sides = if is_blank { 1..=BOARD_LIMIT } else { GENERATED_SIDES };
        let (least, greatest) = (*sides.start(), *sides.end());
        let columns = parse_number(&self.columns, sides.clone())
            .map_err(|_| tr!("new-level-bad-columns", least, greatest))?;
        let rows = parse_number(&self.rows, sides)
            .map_err(|_| tr!("new-level-bad-rows", least, greatest))?;
        let size = Position::new(columns, rows);
        let seed = if is_blank {
            0
        } else {
            parse_number(&self.seed, 0..=u64::MAX).map_err(|_| tr!("new-level-bad-seed"))?
        };
        Ok(NewLevel(
            GeneratorSettings {
                seed,
                size,
                layout: self.layout,
                land: self.land,
                symmetric: self.ground == StartingGround::Symmetric,
            },
            self.ground,
        ))
    }

    fn describe(&self) -> Element {
        let count = |field: EditorField, text: &String| {
            number_field(field, text, text.trim().parse::<i32>().unwrap_or(1).into())
        };
        let grounds = [
            (StartingGround::Blank, tr!("new-level-blank")),
            (StartingGround::Generated, tr!("new-level-generated")),
            (StartingGround::Symmetric, tr!("new-level-symmetric")),
        ];
        let mut body = vec![
            labelled(tr!("new-level-columns"), count(EditorField::Columns, &self.columns)),
            labelled(tr!("new-level-rows"), count(EditorField::Rows, &self.rows)),
            labelled(
                tr!("form-layout"),
                choices(LAYOUTS.map(|layout| {
                    (
                        words::layout_name(layout),
                        layout == self.layout,
                        FileAction::NewLayout(layout),
                    )
                })),
            ),
            labelled(
                tr!("new-level-ground"),
                choices(grounds.map(|(ground, name)| {
                    (name, ground == self.ground, FileAction::NewGround(ground))
                })),
            ),
        ];
        body.extend((self.ground != StartingGround::Blank).then(|| {
            labelled(tr!("new-level-seed"), text_field(EditorField::Seed, &self.seed, 1))
        }));
        body.extend((self.ground != StartingGround::Blank).then(|| {
            labelled(
                tr!("new-level-land"),
                choices(Land::ALL.map(|it| {
                    (tr!("land-name", land = it.id()), it == self.land, FileAction::NewLand(it))
                })),
            )
        }));
        let problem = self.new_level().err();
        body.extend(problem.as_ref().map(|reason| small(words::capitalised(reason)).colour(BAD)));
        let create =
            button(tr!("new-level-create"), FileAction::Submit).primary().focused().unless(problem);
        dialog(
            tr!("new-level-title"),
            520.0,
            body,
            [
                button(tr!("new-level-campaign"), FileAction::Depart(Destination::NewCampaign)),
                button(tr!("new-level-open"), FileAction::ShowOpen),
                button(tr!("button-cancel"), UiAction::Back),
                create,
            ],
        )
        .on_submit(FileAction::Submit)
    }
}

fn describe(editor: Res<Editor>, bindings: Res<Bindings>) -> Element {
    let cancel = || button(tr!("button-cancel"), UiAction::Back);
    match &editor.dialog {
        EditorDialog::None => nothing(),
        EditorDialog::Keys => key_list(&bindings, EDITOR_KEYS),
        EditorDialog::New(form) => form.describe(),
        EditorDialog::Browse(browser) => browser.describe(),
        EditorDialog::Unsaved(destination) => {
            let save = button(tr!("button-save"), FileAction::Save(Some(destination.clone())))
                .primary()
                .focused();
            let question = text(tr!("editor-has-changes", level = editor.draft.level().name()));
            dialog(
                tr!("editor-save-first"),
                460.0,
                [question],
                [
                    button(tr!("editor-discard"), FileAction::Discard(destination.clone())),
                    cancel(),
                    save,
                ],
            )
        }
        EditorDialog::SaveConflict(conflict, path, then) => {
            let (title, verb) = (tr!("editor-replace-question"), tr!("editor-replace"));
            let reason = match conflict {
                SaveConflict::Exists => tr!("editor-file-exists"),
                SaveConflict::ChangedOnDisk => tr!("editor-file-changed"),
            };
            let backup = path.is_file().then(|| small(tr!("editor-backup")));
            let body = [text(reason), small(path.display().to_string())].into_iter().chain(backup);
            let buttons = [
                button(tr!("editor-choose-file"), FileAction::SaveAs(then.clone())),
                cancel().focused(),
                button(verb, FileAction::SaveAnyway(path.clone(), then.clone())).primary(),
            ];
            dialog(title, 520.0, body, buttons)
        }
        EditorDialog::Notice(title, lines, retry) => {
            let retry =
                retry.clone().map(|retry| button(tr!("editor-save-elsewhere"), retry).primary());
            dialog(
                title,
                620.0,
                lines.iter().take(12).map(text),
                [button(tr!("button-close"), UiAction::Back).focused()].into_iter().chain(retry),
            )
        }
    }
}
