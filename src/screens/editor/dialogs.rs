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
    level::{GENERATED_SIDES, GeneratorSettings, editing::SaveConflict, fresh_seed},
    navigation::Overlay,
    rules::{BOARD_LIMIT, Layout, Position},
    ui::{theme::*, *},
};

pub(super) const LAYOUTS: [(Layout, &str); 4] = [
    (Layout::OddRows, "Odd rows"),
    (Layout::EvenRows, "Even rows"),
    (Layout::OddColumns, "Odd columns"),
    (Layout::EvenColumns, "Even columns"),
];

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
    Notice(&'static str, Vec<String>, Option<FileAction>),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct NewForm {
    pub(super) columns: String,
    pub(super) rows: String,
    pub(super) seed: String,
    pub(super) layout: Layout,
    pub(super) ground: StartingGround,
}

impl Default for NewForm {
    fn default() -> Self {
        Self {
            columns: "16".into(),
            rows: "12".into(),
            seed: fresh_seed().to_string(),
            layout: default(),
            ground: StartingGround::Blank,
        }
    }
}

impl NewForm {
    pub(super) fn new_level(&self) -> Result<NewLevel, String> {
        let is_blank = self.ground == StartingGround::Blank;
        let side = |name, text| {
            parse_number(text, if is_blank { 1..=BOARD_LIMIT } else { GENERATED_SIDES })
                .map_err(|reason| format!("for {name}, {reason}"))
        };
        let size = Position::new(side("columns", &self.columns)?, side("rows", &self.rows)?);
        let seed = if is_blank {
            0
        } else {
            parse_number(&self.seed, 0..=u64::MAX)
                .map_err(|_| "for the seed, enter a whole number")?
        };
        Ok(NewLevel(
            GeneratorSettings {
                seed,
                size,
                layout: self.layout,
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
            (StartingGround::Blank, "Blank"),
            (StartingGround::Generated, "Generated"),
            (StartingGround::Symmetric, "Generated, symmetric"),
        ];
        let mut body = vec![
            labelled("Columns", count(EditorField::Columns, &self.columns)),
            labelled("Rows", count(EditorField::Rows, &self.rows)),
            labelled(
                "Staggered",
                choices(LAYOUTS.map(|(layout, name)| {
                    (name, layout == self.layout, FileAction::NewLayout(layout))
                })),
            ),
            labelled(
                "Ground",
                choices(grounds.map(|(ground, name)| {
                    (name, ground == self.ground, FileAction::NewGround(ground))
                })),
            ),
        ];
        body.extend(
            (self.ground != StartingGround::Blank)
                .then(|| labelled("Seed", text_field(EditorField::Seed, &self.seed, 1))),
        );
        let problem = self.new_level().err();
        body.extend(
            problem.as_ref().map(|reason| small(crate::rules::capitalised(reason)).colour(BAD)),
        );
        let create = button("Create", FileAction::Submit).primary().focused().unless(problem);
        dialog(
            "A new level",
            520.0,
            body,
            [
                button("Open or import…", FileAction::ShowOpen),
                button("Cancel", UiAction::Back),
                create,
            ],
        )
        .on_submit(FileAction::Submit)
    }
}

fn describe(editor: Res<Editor>, bindings: Res<Bindings>) -> Element {
    let cancel = || button("Cancel", UiAction::Back);
    match &editor.dialog {
        EditorDialog::None => nothing(),
        EditorDialog::Keys => key_list(&bindings, EDITOR_KEYS),
        EditorDialog::New(form) => form.describe(),
        EditorDialog::Browse(browser) => browser.describe(),
        EditorDialog::Unsaved(destination) => {
            let save =
                button("Save", FileAction::Save(Some(destination.clone()))).primary().focused();
            let question =
                text(format!("{} has changes that are not saved.", editor.draft.level().name()));
            dialog(
                "Save first?",
                460.0,
                [question],
                [
                    button("Discard changes", FileAction::Discard(destination.clone())),
                    cancel(),
                    save,
                ],
            )
        }
        EditorDialog::SaveConflict(conflict, path, then) => {
            let (title, reason, verb) = match conflict {
                SaveConflict::Exists => {
                    ("Replace the file?", "A file of that name exists already.", "Replace")
                }
                SaveConflict::ChangedOnDisk => (
                    "Replace the file?",
                    "The file may have changed on disk since it was opened here.",
                    "Replace",
                ),
                SaveConflict::DropsComments => (
                    "Drop the comments?",
                    "Only the comments at the very top of the file are kept. Those further down will be dropped.",
                    "Save anyway",
                ),
            };
            let backup = path.is_file().then(|| {
                small("Its contents and any comments inside it are replaced, and kept only in a .bak file beside it.")
            });
            let body = [text(reason), small(path.display().to_string())].into_iter().chain(backup);
            let buttons = [
                button("Save as…", FileAction::SaveAs(then.clone())),
                cancel().focused(),
                button(verb, FileAction::SaveAnyway(path.clone(), then.clone())).primary(),
            ];
            dialog(title, 520.0, body, buttons)
        }
        EditorDialog::Notice(title, lines, retry) => {
            let retry = retry.clone().map(|retry| button("Save somewhere else…", retry).primary());
            dialog(
                *title,
                620.0,
                lines.iter().take(12).map(text),
                [button("Close", UiAction::Back).focused()].into_iter().chain(retry),
            )
        }
    }
}
