//! Writes a level as stable, readable RON: a row of hexes or a unit to a line.

use ron::{extensions::Extensions, ser::PrettyConfig};
use serde::Serialize;

use super::{
    Level, grid,
    read::{DEFAULT_ROUND_LIMIT, VERSION},
};
use crate::rules::DEFAULT_OBSTACLE_SCALE;

/// A value on one line, with optional values bare.
pub(super) fn inline(value: &impl Serialize) -> String {
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    let style = PrettyConfig::new().compact_structs(true).compact_arrays(true);
    let text = options.to_string_pretty(value, style).expect("a level's values are all plain data");
    // Every apostrophe comes out escaped, and none needs to be.
    text.replace("\\'", "'")
}

fn field(name: &str, value: &impl Serialize) -> String {
    format!("    {name}: {},\n", inline(value))
}

fn list(name: &str, items: &[impl Serialize]) -> String {
    let lines: String = items.iter().map(|item| format!("        {},\n", inline(item))).collect();
    if items.is_empty() { lines } else { format!("    {name}: [\n{lines}    ],\n") }
}

impl Level {
    pub(crate) fn to_ron(&self) -> String {
        let (board, script) = (&self.board, &self.script);
        let unless = |is_default: bool, line: String| if is_default { String::new() } else { line };
        [
            self.preface.clone(),
            "Level(\n".into(),
            field("version", &VERSION),
            field("name", &script.name),
            unless(script.briefing.is_empty(), field("briefing", &script.briefing)),
            field("layout", &board.layout()),
            field("turns", &script.turns),
            unless(
                script.round_limit == DEFAULT_ROUND_LIMIT,
                field("round_limit", &script.round_limit),
            ),
            unless(
                board.obstacle_scale() == DEFAULT_OBSTACLE_SCALE,
                field("obstacle_scale", &board.obstacle_scale()),
            ),
            list("terrain", &grid::terrain_rows(board, |_| None)),
            // Also when flat, so that raising the first hex changes one line like any other.
            list("heights", &grid::rows(board, |at| char::from(b'0' + board.height(at)))),
            list("factions", &script.factions),
            list("units", &script.units),
            list("tables", &script.tables),
            list("objectives", &script.objectives),
            ")\n".into(),
        ]
        .concat()
    }
}
