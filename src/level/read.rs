//! Reads a level from a file.

use std::{path::Path, sync::Arc};

use serde::Deserialize;

use super::{Finding, Level, Placement, Script, catalog, grid, validity};
use crate::{
    content::{self, Checker},
    files::{Document, LoadError, Place, Source},
    rules::{
        BOARD_LIMIT, Board, DEFAULT_OBSTACLE_SCALE, FACTION_LIMIT, Faction, Layout,
        OBSTACLE_SCALES, Objective, Ruleset, Table, Turns, UNIT_LIMIT,
    },
};

pub(super) const VERSION: u32 = 1;
pub(super) const DEFAULT_ROUND_LIMIT: u16 = 60;
pub(super) const LIST_LIMITS: [(&str, usize); 6] = [
    ("terrain", BOARD_LIMIT as usize),
    ("heights", BOARD_LIMIT as usize),
    ("factions", FACTION_LIMIT),
    ("units", UNIT_LIMIT),
    ("tables", 100),
    ("objectives", 100),
];

#[derive(Deserialize)]
struct LevelFile {
    version: u32,
    name: String,
    #[serde(default)]
    briefing: String,
    #[serde(default)]
    layout: Layout,
    #[serde(default)]
    turns: Turns,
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
}

impl Level {
    /// Opens the level at a path or, if there is no such file, the built-in level of that name.
    ///
    /// # Errors
    ///
    /// The file cannot be read, or is not a valid level. One that is merely unfinished or
    /// unplayable opens, and [`Level::battle`] says what it lacks.
    pub fn open(level: impl AsRef<Path>) -> Result<Self, LoadError> {
        Self::read(catalog::find(level.as_ref())?, content::built_in())
    }

    /// Reads a level from text. `name` stands for the file in messages.
    ///
    /// # Errors
    ///
    /// As for [`Level::open`].
    pub fn parse(name: &str, text: &str) -> Result<Self, LoadError> {
        Self::read(Source::decode(name, text.as_bytes())?, content::built_in())
    }

    pub(crate) fn read(source: Source, rules: Arc<Ruleset>) -> Result<Self, LoadError> {
        let mut document = Document::parse(source, &LIST_LIMITS)?;
        document.require_version(VERSION)?;
        let file: LevelFile = document.decode()?;
        let (root, mut checker) = (Place::default(), Checker::default());
        let scale = file.obstacle_scale.unwrap_or(DEFAULT_OBSTACLE_SCALE);
        checker.field(&root, "version", file.version, 1..=VERSION);
        checker.field(&root, "obstacle_scale", scale, OBSTACLE_SCALES);
        let grid = grid::read(&mut checker, &rules, &file.terrain, file.heights.as_deref());
        let script = Script {
            name: file.name,
            briefing: file.briefing,
            turns: file.turns,
            round_limit: file.round_limit.unwrap_or(DEFAULT_ROUND_LIMIT),
            factions: file.factions,
            units: file.units,
            tables: file.tables,
            objectives: file.objectives,
        };
        let invalid = validity::check(&script, &rules);
        let Some((columns, tiles)) = grid else {
            return Err(document.report(checker.problems.into_iter().chain(invalid)));
        };
        let board = Arc::new(Board::new(rules, file.layout, columns, tiles, scale));
        let (has_mistakes, preface) = (document.has_mistakes(), document.preface());
        let level = Self { board, script, document: Some(Arc::new(document)), preface };
        if has_mistakes || !checker.problems.is_empty() || !invalid.is_empty() {
            let others = checker.problems.into_iter().map(Finding::from);
            return Err(level.report(others.chain(level.errors())));
        }
        Ok(level)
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
