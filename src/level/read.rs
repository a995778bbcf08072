//! Reads a level from a file.

use std::{path::Path, sync::Arc};

use serde::Deserialize;

use super::{Finding, Lesson, Level, LevelSpec, Placement, catalog, grid, validity};
use crate::{
    content::{Checker, Mods},
    files::{Document, LoadError, Place, Problem, Source},
    locale::tr,
    rules::{
        BOARD_LIMIT, Board, DEFAULT_OBSTACLE_SCALE, FACTION_LIMIT, Faction, Id, Layout,
        OBSTACLE_SCALES, Objective, Table, Turns, UNIT_LIMIT,
    },
};

pub(super) const VERSION: u32 = 1;
pub(super) const DEFAULT_ROUND_LIMIT: u16 = 60;
pub(crate) const LIST_LIMITS: [(&str, usize); 8] = [
    ("terrain", BOARD_LIMIT as usize),
    ("heights", BOARD_LIMIT as usize),
    ("factions", FACTION_LIMIT),
    ("units", UNIT_LIMIT),
    ("tables", 100),
    ("objectives", 100),
    ("lessons", 100),
    ("mods", 100),
];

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
    objectives: Vec<Objective<String>>,
    #[serde(default)]
    lessons: Vec<Lesson>,
}

impl LevelFile {
    /// The level, unless its board cannot be made out, and what is wrong with it besides
    /// [`Level::errors`].
    pub(crate) fn build(self, mods: Mods) -> (Option<Level>, Vec<Problem>) {
        let (root, mut checker) = (Place::default(), Checker::default());
        // In a save, only the first few could be checked before it was parsed.
        let heights = self.heights.as_ref().map_or(0, Vec::len);
        let lengths = [
            self.terrain.len(),
            heights,
            self.factions.len(),
            self.units.len(),
            self.tables.len(),
            self.objectives.len(),
            self.lessons.len(),
            self.mods.len(),
        ];
        if let Some(((name, limit), _)) =
            LIST_LIMITS.into_iter().zip(lengths).find(|((_, limit), length)| length > limit)
        {
            return (None, vec![Place::of(name).error(tr!("limit-list", name, limit))]);
        }
        let scale = self.obstacle_scale.unwrap_or(DEFAULT_OBSTACLE_SCALE);
        checker.field(&root, "version", self.version, 1..=VERSION);
        checker.field(&root, "obstacle_scale", scale, OBSTACLE_SCALES);
        let grid = grid::read(&mut checker, &mods.rules, &self.terrain, self.heights.as_deref());
        let Self { name, briefing, turns, factions, units, tables, objectives, lessons, .. } = self;
        let round_limit = self.round_limit.unwrap_or(DEFAULT_ROUND_LIMIT);
        let spec = LevelSpec {
            name,
            briefing,
            turns,
            fog: self.fog,
            round_limit,
            factions,
            units,
            tables,
            objectives,
            lessons,
        };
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
        if source.is_save() {
            return Err(LoadError::about(&source.name, tr!("level-is-save")));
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
