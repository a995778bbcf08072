//! The list of built-in levels and of the user's own.

use std::path::PathBuf;

use bevy::prelude::*;

use super::MenuAction;
use crate::{
    app::{
        UserFiles,
        action::Action,
        scene::thumbnail,
        ui::{theme::*, *},
    },
    files::LoadError,
    level::{Level, built_in_levels},
    rules::{Turns, capitalised},
};

const PICTURE: Vec2 = Vec2::new(176.0, 104.0);

#[derive(Resource, Default)]
pub(super) struct Levels {
    entries: Vec<Listing>,
    own_folder: PathBuf,
}

struct Listing {
    path: PathBuf,
    is_own: bool,
    level: Option<(Level, Handle<Image>)>,
    /// Why it cannot be played.
    problem: Option<String>,
}

pub(super) fn find(
    files: Res<UserFiles>,
    mut levels: ResMut<Levels>,
    mut images: ResMut<Assets<Image>>,
) {
    let built_in =
        built_in_levels().into_iter().map(|(name, level)| (false, (name.into(), Ok(level))));
    let own = files.0.levels().into_iter().map(|found| (true, found));
    let listing = |(is_own, (path, level)): (bool, (PathBuf, Result<Level, LoadError>))| {
        let problem = match &level {
            Ok(level) => level.errors().into_iter().next().map(|error| error.problem.message),
            Err(error) => error.headlines().next().map(String::from),
        };
        let level = level
            .ok()
            .map(|level| (images.add(thumbnail(&level.board, (PICTURE * 1.5).as_uvec2())), level))
            .map(|(picture, level)| (level, picture));
        Listing { path, is_own, level, problem }
    };
    *levels = Levels {
        entries: built_in.chain(own).map(listing).collect(),
        own_folder: files.0.0.levels(),
    };
}

impl Levels {
    pub(super) fn playable(&self, index: usize) -> Option<&Level> {
        self.entries
            .get(index)
            .filter(|listing| listing.problem.is_none())?
            .level
            .as_ref()
            .map(|(level, _)| level)
    }

    pub(super) fn describe(&self) -> Element {
        let entries = |is_own| {
            self.entries
                .iter()
                .enumerate()
                .filter(move |(_, it)| it.is_own == is_own)
                .map(|(index, it)| it.describe(index))
        };
        let own = row(
            GAP,
            [heading("My Levels").unbroken(), small(self.own_folder.display().to_string()).grow()],
        );
        let none = entries(true)
            .next()
            .is_none()
            .then(|| small("Levels that you save in the editor appear here."));
        let body = entries(false).chain([own]).chain(entries(true)).chain(none);
        let buttons = [
            button("New level", MenuAction::NewLevel),
            button("Open a file…", MenuAction::OpenFile),
            button("Back", Action::Back),
        ];
        dialog("Levels", 860.0, body, buttons)
    }
}

impl Listing {
    fn describe(&self, index: usize) -> Element {
        let file = || self.path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let name = self.level.as_ref().map_or_else(file, |(level, _)| level.name().into());
        let mut words = vec![heading(&name)];
        if let Some((level, _)) = &self.level {
            let turns = if level.script.turns == Turns::Teams {
                "sides take turns"
            } else {
                "units act by speed"
            };
            words.push(
                small(format!(
                    "{} × {} · {} units · {turns}",
                    level.board.columns(),
                    level.board.rows(),
                    level.script.units.len()
                ))
                .colour(ACCENT),
            );
            words.push(small(level.script.briefing.chars().take(320).collect::<String>()));
        }
        words.extend(self.problem.as_ref().map(|problem| small(capitalised(problem)).colour(BAD)));
        let picture =
            self.level.as_ref().map(|(_, picture)| drawing(picture.clone(), PICTURE.x, PICTURE.y));
        let edit = MenuAction::Edit(self.path.clone());
        let card = row(12.0, picture).with([column(1.0, words).grow()]).padded(GAP, TIGHT).grow();
        let card = card
            .button(if self.problem.is_some() { edit.clone() } else { MenuAction::SetUp(index) })
            .focusable()
            .when(index == 0, Element::focused);
        let mut commands =
            vec![small_button(if self.is_own { "Edit" } else { "Edit a copy" }, edit)];
        if self.is_own {
            commands.push(small_button(
                "Rename",
                MenuAction::AskToRename(self.path.clone(), name.clone()),
            ));
            commands.push(small_button("Delete", MenuAction::AskToDelete(self.path.clone(), name)));
        }
        row(GAP, [card, column(TIGHT, commands.into_iter().map(Element::focusable)).width(88.0)])
    }
}
