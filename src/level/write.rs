//! Writes a level as stable, readable RON: a row of hexes or a unit to a line.

use super::{
    Level, grid,
    read::{DEFAULT_ROUND_LIMIT, VERSION},
};
use crate::{
    files::{field, list},
    rules::DEFAULT_OBSTACLE_SCALE,
};

impl Level {
    pub(crate) fn to_ron(&self) -> String {
        format!("{}Level(\n{})\n", self.preface, self.fields())
    }

    /// The lines inside its brackets.
    pub(crate) fn fields(&self) -> String {
        let mods = self.needed_mods();
        let (board, spec) = (&self.board, &self.spec);
        let unless = |is_default: bool, line: String| if is_default { String::new() } else { line };
        [
            field("version", &VERSION),
            field("name", &spec.name),
            unless(spec.briefing.is_empty(), field("briefing", &spec.briefing)),
            unless(mods.is_empty(), field("mods", &mods)),
            field("layout", &board.layout()),
            field("turns", &spec.turns),
            unless(
                spec.round_limit == DEFAULT_ROUND_LIMIT,
                field("round_limit", &spec.round_limit),
            ),
            unless(
                board.obstacle_scale() == DEFAULT_OBSTACLE_SCALE,
                field("obstacle_scale", &board.obstacle_scale()),
            ),
            list("terrain", grid::terrain_rows(board, |_| None)),
            // Also when flat, so that raising the first hex changes one line like any other.
            list("heights", grid::rows(board, |at| char::from(b'0' + board.height(at)))),
            list("factions", &spec.factions),
            list("units", &spec.units),
            list("tables", &spec.tables),
            list("objectives", &spec.objectives),
            list("lessons", &spec.lessons),
        ]
        .concat()
    }
}
