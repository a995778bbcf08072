//! Reads a level from a file.

use std::{path::Path, sync::Arc};

use serde::Deserialize;

use super::{
    ByName, Finding, Lesson, Level, LevelSpec, Mood, NamedZone, Placement, Zone, catalog, grid,
    validity,
};
use crate::{
    content::{Checker, Mods, Texts},
    files::{Document, FileKind, LoadError, Place, Problem, Source},
    locale::tr,
    rules::{
        BOARD_LIMIT, Board, DEFAULT_OBSTACLE_SCALE, FACTION_LIMIT, Faction, Id, Layout,
        OBSTACLE_SCALES, Objective, Table, Trigger, Turns, UNIT_LIMIT,
    },
};

pub(super) const VERSION: u32 = 1;
pub(super) const DEFAULT_ROUND_LIMIT: u16 = 60;
pub(crate) const LIST_LIMITS: [(&str, usize); 11] = [
    ("terrain", BOARD_LIMIT as usize),
    ("heights", BOARD_LIMIT as usize),
    ("factions", FACTION_LIMIT),
    ("units", UNIT_LIMIT),
    ("tables", 100),
    ("objectives", 100),
    ("lessons", 100),
    ("mods", 100),
    ("zones", 1000),
    ("triggers", 1000),
    ("translations", 50),
];

/// The first of some lists, each given by its name and its length, that is past its limit.
pub(super) fn overlong_list(
    lengths: impl IntoIterator<Item = (&'static str, usize)>,
) -> Option<(&'static str, usize)> {
    lengths.into_iter().find_map(|(list, length)| {
        LIST_LIMITS.into_iter().find(|&(name, limit)| name == list && length > limit)
    })
}

#[derive(Deserialize)]
pub(crate) struct LevelFile {
    version: u32,
    name: String,
    #[serde(default)]
    pub(crate) mods: Vec<Id>,
    #[serde(default)]
    briefing: String,
    #[serde(default)]
    layout: Layout,
    #[serde(default)]
    turns: Turns,
    #[serde(default)]
    fog: bool,
    #[serde(default)]
    mood: Mood,
    round_limit: Option<u16>,
    obstacle_scale: Option<f32>,
    terrain: Vec<String>,
    heights: Option<Vec<String>>,
    #[serde(default)]
    factions: Vec<Faction>,
    #[serde(default)]
    units: Vec<Placement>,
    #[serde(default)]
    tables: Vec<Table>,
    #[serde(default)]
    zones: Vec<NamedZone>,
    deployment: Option<Zone>,
    #[serde(default)]
    objectives: Vec<Objective<ByName>>,
    #[serde(default)]
    triggers: Vec<Trigger<ByName>>,
    #[serde(default)]
    lessons: Vec<Lesson>,
    #[serde(default)]
    translations: Vec<Texts>,
}

impl LevelFile {
    /// For a level that lies inside a save.
    pub(crate) fn build_playable(self, mods: Mods) -> Result<Level, Vec<Problem>> {
        let (level, mut problems) = self.build(mods);
        problems.extend(level.iter().flat_map(Level::errors).map(|error| error.problem));
        level.filter(|_| problems.is_empty()).ok_or(problems)
    }

    /// The level, unless its board cannot be made out, and what is wrong with it besides
    /// [`Level::errors`].
    fn build(self, mods: Mods) -> (Option<Level>, Vec<Problem>) {
        let (root, mut checker) = (Place::default(), Checker::default());
        let spec = LevelSpec {
            name: self.name,
            briefing: self.briefing,
            turns: self.turns,
            fog: self.fog,
            mood: self.mood,
            round_limit: self.round_limit.unwrap_or(DEFAULT_ROUND_LIMIT),
            factions: self.factions,
            units: self.units,
            tables: self.tables,
            zones: self.zones,
            deployment: self.deployment,
            objectives: self.objectives,
            triggers: self.triggers,
            lessons: self.lessons,
            translations: self.translations,
        };
        // In a save, only the first few could be checked before it was parsed.
        let heights = self.heights.as_ref().map_or(0, Vec::len);
        let own =
            [("terrain", self.terrain.len()), ("heights", heights), ("mods", self.mods.len())];
        if let Some((name, limit)) = overlong_list(own.into_iter().chain(spec.list_lengths())) {
            return (None, vec![Place::of(name).error(tr!("limit-list", name, limit))]);
        }
        let scale = self.obstacle_scale.unwrap_or(DEFAULT_OBSTACLE_SCALE);
        checker.field(&root, "version", self.version, 1..=VERSION);
        checker.field(&root, "obstacle_scale", scale, OBSTACLE_SCALES);
        let grid = grid::read(&mut checker, &mods.rules, &self.terrain, self.heights.as_deref());
        let Some((columns, tiles)) = grid else {
            checker.problems.extend(validity::check(&spec, &mods.rules));
            return (None, checker.problems);
        };
        let board = Arc::new(Board::new(mods.rules.clone(), self.layout, columns, tiles, scale));
        let level = Level { named_mods: self.mods, ..Level::new(board, spec, mods) };
        (Some(level), checker.problems)
    }
}

impl Level {
    /// Opens the level at a path or, if there is no such file, the built-in level of that name.
    ///
    /// # Errors
    ///
    /// The file cannot be read, or is not a valid level. One that is merely unfinished or
    /// unplayable opens, and [`Level::battle`] says what it lacks.
    pub fn open(level: impl AsRef<Path>) -> Result<Self, LoadError> {
        Self::open_with(level.as_ref(), &Mods::default())
    }

    pub(crate) fn open_with(level: &Path, mods: &Mods) -> Result<Self, LoadError> {
        Self::read(catalog::find(level, mods)?, mods.near(level))
    }

    /// The built-in level of a name, or a mod's, whatever files the working folder holds.
    pub(crate) fn named(name: &str, mods: &Mods) -> Result<Self, LoadError> {
        let source = catalog::named(name, mods)
            .ok_or_else(|| LoadError::about(name, tr!("level-not-found")))?;
        Self::read(source?, mods.clone())
    }

    /// Reads a level from text. `name` stands for the file in messages.
    ///
    /// # Errors
    ///
    /// As for [`Level::open`].
    pub fn parse(name: &str, text: &str) -> Result<Self, LoadError> {
        Self::read(Source::decode(name, text.as_bytes())?, Mods::default())
    }

    pub(crate) fn read(source: Source, mods: impl Into<Mods>) -> Result<Self, LoadError> {
        match source.kind() {
            Some(FileKind::Save) => {
                return Err(LoadError::about(&source.name, tr!("level-is-save")));
            }
            Some(FileKind::Run) => return Err(LoadError::about(&source.name, tr!("save-is-run"))),
            Some(FileKind::Campaign) => {
                return Err(LoadError::about(&source.name, tr!("level-is-campaign")));
            }
            _ => {}
        }
        source.require_version(VERSION)?;
        let mut document = Document::parse(source, &LIST_LIMITS)?;
        let file: LevelFile = document.decode()?;
        let mods = super::required_mods::bring_in(&file.mods, mods.into(), &document)?;
        let (level, problems) = file.build(mods);
        let Some(mut level) = level else { return Err(document.report(problems)) };
        let is_sound = !document.has_mistakes()
            && problems.is_empty()
            && validity::check(&level.spec, &level.board.rules).is_empty();
        if is_sound {
            level.comments = document.comments(|| level.to_ron()).into();
        }
        level.encoding_warning = document.source().encoding_warning();
        level.document = Some(Arc::new(document));
        match is_sound {
            true => Ok(level),
            false => {
                Err(level.report(problems.into_iter().map(Finding::from).chain(level.errors())))
            }
        }
    }

    /// Findings with their file, line and column.
    pub(crate) fn report(&self, findings: impl IntoIterator<Item = Finding>) -> LoadError {
        let problems = findings.into_iter().map(|finding| finding.problem);
        match &self.document {
            Some(document) => document.report(problems),
            None => LoadError::about(
                self.name(),
                problems.map(|problem| problem.message).collect::<Vec<_>>().join("; "),
            ),
        }
    }
}
