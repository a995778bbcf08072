//! The form that asks what a Tiled map's tiles are.

use bevy::prelude::*;

use super::toolbox::{Swatches, terrain_tile};
use crate::{
    level::import::ShownTile,
    locale::tr,
    screens::editor::{Editor, action::TilesAction, tiles::TileForm},
    ui::{theme::*, *},
    words,
};

/// The rarer tiles are reached by a click on the board.
const LISTED: usize = 200;

pub(super) fn form(editor: &Editor, form: &TileForm, swatches: &Swatches) -> [Element; 2] {
    let rules = &editor.draft.board().rules;
    let entry = |(index, tile): (usize, &ShownTile)| {
        let terrain = match tile.terrain {
            Some(key) => small(words::name(&rules.terrains[key])).colour(TEXT),
            None => small(tr!("tiles-unknown")).colour(ACCENT),
        };
        let count = small(tr!("tiles-hexes", hexes = tile.hexes.len())).unbroken();
        row(
            GAP,
            [small(tile.name.to_string()).colour(TEXT).grow(), count, terrain.bold().cell(76.0)],
        )
        .padded(GAP, 3.0)
        .button(TilesAction::Open(index))
        .chosen(form.open == Some(index))
        .when(form.open == Some(index), Element::revealed)
    };
    let listed = form
        .rows
        .iter()
        .enumerate()
        .filter(|&(index, _)| index < LISTED || form.open == Some(index));
    let left = form.rows.iter().filter(|row| row.terrain.is_none()).count();
    let rows = panel([
        heading(tr!("tiles-title")).colour(ACCENT),
        small(tr!("tiles-hint")),
        column(2.0, listed.map(entry)).scrolling().grow(),
        small(tr!("tiles-left", left)),
        button(tr!("tiles-done"), TilesAction::Finish).primary(),
    ]);
    let picker = form.open.map(|index| {
        let terrains = rules.terrains.iter().map(|(key, _)| {
            terrain_tile(rules, key, swatches, TilesAction::Terrain(index, key))
                .chosen(form.rows[index].terrain == Some(key))
        });
        let title = text(tr!("tiles-which", tile = form.rows[index].name.to_string())).bold();
        [title, column(0.0, [row(3.0, terrains).wrapping()]).scrolling().grow()]
    });
    let picker = picker.map_or_else(|| panel([small(tr!("tiles-choose"))]), panel);
    [picker.width(238.0), rows.width(320.0)].map(|it| it.style(|node| node.row_gap = px(GAP)))
}
