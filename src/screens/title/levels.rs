//! The list of levels: the built-in battles and lessons, those of mods, and the user's own.

use std::path::PathBuf;

use bevy::prelude::*;

use super::action::TitleAction;
use crate::{
    files::{LoadError, printable},
    input::UiAction,
    level::{CAMPAIGN, LESSON_LEVELS, Level, built_in_names},
    locale::{self, tr},
    preferences::{ChosenMods, Progress, UserFiles},
    rules::Turns,
    scene::thumbnail,
    ui::{theme::*, *},
    words::capitalised,
};

const PICTURE: Vec2 = Vec2::new(150.0, 92.0);

#[derive(Resource, Default)]
pub(super) struct Levels {
    entries: Vec<Listing>,
    own_folder: PathBuf,
}

#[derive(Clone, Copy, PartialEq)]
enum LevelSource {
    BuiltIn,
    Lesson,
    Modded,
    Own,
}

struct Listing {
    /// A bare name, unless it is one of the user's own.
    path: PathBuf,
    source: LevelSource,
    level: Option<(Level, Handle<Image>)>,
    /// Why it cannot be played.
    problem: Option<String>,
}

pub(super) fn find(
    (files, chosen): (Res<UserFiles>, Res<ChosenMods>),
    mut levels: ResMut<Levels>,
    mut images: ResMut<Assets<Image>>,
) {
    let named = |source, name: &str| (source, (name.into(), Level::named(name, &chosen.mods)));
    let modded: std::collections::BTreeSet<_> = chosen
        .mods
        .on()
        .iter()
        .flat_map(|it| it.levels())
        .map(|(stem, _)| stem.to_lowercase())
        .collect();
    let modded = modded
        .iter()
        .filter(|stem| built_in_names().all(|name| name != *stem))
        .map(|stem| named(LevelSource::Modded, stem));
    let own = files.0.levels(&chosen.mods).into_iter().map(|found| (LevelSource::Own, found));
    let listing = |(source, (path, level)): (LevelSource, (PathBuf, Result<Level, LoadError>))| {
        let problem = match &level {
            Ok(level) => level.errors().into_iter().next().map(|error| error.problem.message),
            Err(error) => error.headlines().next().map(String::from),
        };
        let picture = level
            .as_ref()
            .ok()
            .map(|level| images.add(thumbnail(&level.board, (PICTURE * 1.5).as_uvec2())));
        Listing { path, source, level: level.ok().zip(picture), problem }
    };
    let built_in = built_in_names().map(|name| match LESSON_LEVELS.contains(&name) {
        true => named(LevelSource::Lesson, name),
        false => named(LevelSource::BuiltIn, name),
    });
    let all = built_in.chain(modded).chain(own);
    *levels = Levels { entries: all.map(listing).collect(), own_folder: files.home().levels() };
    let own =
        levels.entries.iter().flat_map(|it| &it.level).flat_map(|it| it.0.spec.own_translations());
    locale::bring(chosen.mods.translations().into_iter().chain(own).collect());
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

    pub(super) fn describe(&self, progress: &Progress) -> Element {
        let grid = |source| {
            let entries = self.entries.iter().enumerate().filter(|(_, it)| it.source == source);
            let cards: Vec<_> = entries.map(|(index, it)| it.describe(index, progress)).collect();
            cards
                .chunks(2)
                .map(|pair| {
                    row(GAP, pair.to_vec())
                        .with((pair.len() == 1).then(spring))
                        .aligned(AlignItems::Stretch)
                })
                .collect::<Vec<_>>()
        };
        let (mut body, modded, own) =
            (grid(LevelSource::BuiltIn), grid(LevelSource::Modded), grid(LevelSource::Own));
        let about = small(tr!("levels-lessons-about")).grow();
        body.push(row(GAP, [heading(tr!("levels-lessons")).unbroken(), about]));
        body.extend(grid(LevelSource::Lesson));
        body.extend((!modded.is_empty()).then(|| heading(tr!("levels-from-mods"))));
        body.extend(modded);
        let folder = if own.is_empty() {
            tr!("levels-none-own")
        } else {
            self.own_folder.display().to_string()
        };
        body.push(row(GAP, [heading(tr!("levels-own")).unbroken(), small(folder).grow()]));
        body.extend(own);
        let buttons = [
            button(tr!("levels-new"), TitleAction::NewLevel),
            button(tr!("levels-open"), TitleAction::OpenFile),
            button(tr!("button-back"), UiAction::Back),
        ];
        dialog(tr!("levels-title"), 1140.0, body, buttons)
    }
}

impl Listing {
    fn describe(&self, index: usize, progress: &Progress) -> Element {
        let file = self.path.file_name().unwrap_or_default().to_string_lossy();
        let name: String = self
            .level
            .as_ref()
            .map_or_else(|| printable(&file), |(level, _)| level.title())
            .chars()
            .take(80)
            .collect();
        let is_built_in = matches!(self.source, LevelSource::BuiltIn | LevelSource::Lesson);
        let title = CAMPAIGN
            .iter()
            .position(|it| is_built_in && *it == file)
            .map_or_else(|| name.clone(), |place| tr!("levels-numbered", number = place + 1, name));
        let is_next = is_built_in && progress.next() == Some(&file);
        let mark = match is_next {
            true => Some(chip(Some("play"), tr!("levels-next"), ACCENT)),
            false => (is_built_in && progress.has_won(&file))
                .then(|| chip(Some("objective"), tr!("levels-won"), GOOD)),
        };
        let mut words = vec![row(GAP, [text(title).size(15.0).bold().grow()]).with(mark)];
        if let Some((Level { board, spec, .. }, _)) = &self.level {
            let (columns, rows, units) = (board.columns(), board.rows(), spec.units.len());
            let facts = match spec.turns {
                Turns::Teams => tr!("levels-facts-teams", columns, rows, units),
                Turns::Initiative => tr!("levels-facts-initiative", columns, rows, units),
            };
            words.push(small(facts).size(11.0).colour(ACCENT));
            let briefing = locale::translated(&spec.briefing);
            let opening =
                briefing.split_inclusive(['.', '!', '?', '\n']).next().unwrap_or_default();
            words.push(small(printable(opening).chars().take(160).collect::<String>()));
        }
        words.extend(self.problem.as_ref().map(|problem| small(capitalised(problem)).colour(BAD)));
        let picture =
            self.level.as_ref().map(|(_, picture)| drawing(picture.clone(), PICTURE.x, PICTURE.y));
        let edit = TitleAction::Edit(self.path.clone());
        let card = row(10.0, picture).with([column(1.0, words).grow()]).padded(GAP, 0.0).grow();
        let card = card
            .button(if self.problem.is_some() { edit.clone() } else { TitleAction::SetUp(index) })
            .focusable()
            .chosen(is_next);
        let card =
            card.when(is_next || (index == 0 && progress.next().is_none()), Element::focused);
        let mut commands = vec![icon_button(
            "brush",
            if self.source == LevelSource::Own {
                tr!("levels-edit")
            } else {
                tr!("levels-edit-copy")
            },
            edit,
        )];
        if self.source == LevelSource::Own {
            commands.push(icon_button(
                "file",
                tr!("button-rename"),
                TitleAction::AskToRename(self.path.clone(), name.clone()),
            ));
            commands.push(icon_button(
                "delete",
                tr!("button-delete"),
                TitleAction::AskToDelete(self.path.clone(), name),
            ));
        }
        row(3.0, [card, column(3.0, commands)]).aligned(AlignItems::Stretch).grow()
    }
}
