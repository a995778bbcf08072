//! Writes a level as stable, readable RON: a row of hexes or a unit to a line.

use serde::Serialize;

use super::{
    Level, Mood, grid,
    read::{DEFAULT_ROUND_LIMIT, VERSION},
};
use crate::{
    content::Texts,
    files::{field, list},
    rules::DEFAULT_OBSTACLE_SCALE,
};

impl Level {
    /// With the comments of the file that it came from.
    pub(crate) fn to_ron(&self) -> String {
        self.comments.added_to(&format!("Level(\n{})\n", self.fields()))
    }

    /// The lines inside its brackets.
    pub(crate) fn fields(&self) -> String {
        let (board, spec) = (&self.board, &self.spec);
        [
            field("version", &VERSION),
            field("name", &spec.name),
            self.optional("briefing", &spec.briefing, &String::new()),
            self.optional("mods", &self.needed_mods(), &Vec::new()),
            field("layout", &board.layout()),
            field("turns", &spec.turns),
            self.optional("fog", &spec.fog, &false),
            self.optional("mood", &spec.mood, &Mood::default()),
            self.optional("round_limit", &spec.round_limit, &DEFAULT_ROUND_LIMIT),
            self.optional("obstacle_scale", &board.obstacle_scale(), &DEFAULT_OBSTACLE_SCALE),
            list("terrain", grid::terrain_rows(board, |_| None)),
            // Also when flat, so that raising the first hex changes one line like any other.
            list("heights", grid::rows(board, |at| char::from(b'0' + board.height(at)))),
            self.optional_list("factions", &spec.factions),
            self.optional_list("units", &spec.units),
            self.optional_list("tables", &spec.tables),
            self.optional_list("zones", &spec.zones),
            self.optional("deployment", &spec.deployment, &None),
            self.optional_list("objectives", &spec.objectives),
            self.optional_list("triggers", &spec.triggers),
            self.optional_list("lessons", &spec.lessons),
            Texts::write_all(&spec.translations),
        ]
        .concat()
    }

    /// Nothing for a field at its default, unless a comment is about it.
    fn optional<T: Serialize + PartialEq>(&self, name: &str, value: &T, default: &T) -> String {
        let is_needed = value != default || self.comments.are_on(name);
        if is_needed { field(name, value) } else { String::new() }
    }

    fn optional_list(&self, name: &str, entries: &[impl Serialize]) -> String {
        match entries.is_empty() && self.comments.are_on(name) {
            true => format!("    {name}: [\n    ],\n"),
            false => list(name, entries),
        }
    }
}
