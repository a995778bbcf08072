//! The level: its file, its checks, and the battle that it starts.

mod access;
mod catalog;
mod clauses;
pub(crate) mod editing;
mod export;
mod generate;
mod grid;
pub(crate) mod import;
mod land;
mod lessons;
mod mood;
mod naming;
mod playability;
mod read;
mod references;
mod required_mods;
mod resolve;
mod setup;
mod spec;
mod strength;
mod texts;
mod trigger_warnings;
mod unpack;
mod validity;
mod warnings;
mod write;

use std::sync::Arc;

use crate::{
    content::Mods,
    files::{Comments, Document, PROBLEM_LIMIT, Place, Problem, Severity, Warning},
    locale::tr,
    rules::{Board, DEFAULT_OBSTACLE_SCALE, Id, Layout, Position},
};

#[cfg(any(test, feature = "internals"))]
pub(crate) use catalog::battle_names;
#[cfg(test)]
pub(crate) use catalog::built_in_levels;
pub(crate) use catalog::{
    CAMPAIGN, LESSON_LEVELS, built_in_names, embedded_source, find, following,
};
pub(crate) use clauses::{ClauseId, ROUNDS, Slot, SlotId, Value};
#[cfg(feature = "gui")]
pub(crate) use clauses::{Sentence, SentencePart};
pub(crate) use export::export;
pub(crate) use generate::{
    GENERATED_SIDES, GeneratorSettings, generate, generate_land, hexes_on_foot,
};
pub(crate) use grid::{height_rows, terrain_rows};
pub(crate) use land::Land;
pub(crate) use lessons::{Lesson, LessonGoal};
pub(crate) use mood::Mood;
#[cfg(any(test, feature = "gui"))]
pub(crate) use mood::{Country, TimeOfDay, Weather};
pub(crate) use naming::{Actor, ByName, NamedZone, Zone};
pub(crate) use read::{LIST_LIMITS, LevelFile};
pub(crate) use required_mods::bring_in;
pub(crate) use setup::{Draw, fresh_seed};
pub(crate) use spec::{LevelSpec, Placement};
pub(crate) use strength::Strength;
pub(crate) use unpack::{holds_levels, unpack};

/// A map with its armies and objectives, as a RON file describes it.
///
/// ```
/// let level = sightline::Level::parse("tiny.ron", r#"
///     Level(version: 1, name: "Tiny", terrain: [". . f", " . ~ ."])
/// "#)?;
/// assert_eq!(level.name(), "Tiny");
///
/// // It has no armies yet, so it can be read but not played.
/// assert!(level.battle(0, sightline::Luck::Dice).is_err());
/// # Ok::<(), sightline::LoadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Level {
    pub(crate) board: Arc<Board>,
    pub(crate) spec: LevelSpec,
    /// The mods that its rules, models and sounds come from.
    pub(crate) mods: Mods,
    /// Those that its file names.
    named_mods: Vec<Id>,
    /// The text that it was read from, for messages that point at a line.
    document: Option<Arc<Document>>,
    /// Those of its file, which are written back with it.
    comments: Arc<Comments>,
    /// A line for the user, if the encoding of its file had to be guessed.
    pub(crate) encoding_warning: Option<Warning>,
}

impl Level {
    /// Level ground with two factions and no units.
    pub(crate) fn blank(mods: impl Into<Mods>, layout: Layout, size: Position) -> Self {
        let mods: Mods = mods.into();
        let rules = mods.rules.clone();
        let (name, round_limit) = (tr!("level-untitled"), read::DEFAULT_ROUND_LIMIT);
        let mut spec = LevelSpec { name, round_limit, ..LevelSpec::default() };
        ["blue", "red"].into_iter().for_each(|id| spec.adopt_faction(&Id::new(id)));
        let tile = rules.blank_tile();
        let board = Arc::new(Board::from_fn(rules, layout, size, DEFAULT_OBSTACLE_SCALE, |_| tile));
        Self::new(board, spec, mods)
    }

    fn new(board: Arc<Board>, spec: LevelSpec, mods: Mods) -> Self {
        let (named_mods, document, comments, encoding_warning) = Default::default();
        Self { board, spec, mods, named_mods, document, comments, encoding_warning }
    }

    /// The name that players see.
    pub fn name(&self) -> &str {
        &self.spec.name
    }

    /// Everything that `check` reports, errors first.
    pub(crate) fn findings(&self) -> Vec<Finding> {
        let mut findings = self.errors();
        if findings.is_empty() {
            findings.extend(warnings::find(self));
        }
        findings
    }

    pub(crate) fn errors(&self) -> Vec<Finding> {
        let invalid = validity::check(&self.spec, &self.board.rules).into_iter();
        invalid
            .map(Finding::from)
            .chain(playability::errors(self))
            .take(PROBLEM_LIMIT + 1)
            .collect()
    }
}

/// A problem with a level, and the hex where it shows.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Finding {
    pub(crate) problem: Problem,
    pub(crate) at: Option<Position>,
}

impl Finding {
    fn warning(place: &Place, at: Option<Position>, message: String) -> Self {
        Self { problem: Problem { severity: Severity::Warning, ..place.error(message) }, at }
    }

    pub(crate) fn is_error(&self) -> bool {
        self.problem.severity == Severity::Error
    }
}

impl From<Problem> for Finding {
    fn from(problem: Problem) -> Self {
        Self { problem, at: None }
    }
}
