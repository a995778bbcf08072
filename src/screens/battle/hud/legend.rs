//! The key to the marks that are on the board just now.

use bevy::prelude::*;

use crate::{
    locale::tr,
    play::Choice,
    rules::{Presence, Range},
    screens::battle::{
        action::BattleAction, display::BattleDisplay, hazards::Hazards, overlay::higher_ground,
    },
    ui::{Element, column, icon, nothing, panel, row, small, text, theme::*},
};

const GROUND: Color = rgb(0x62803F);

fn swatch(mark: impl IntoIterator<Item = Element>) -> Element {
    row(2.0, mark).centred().sized(20.0, 14.0).fill(GROUND).rounded(3.0)
}

fn stripes(colour: Color) -> Element {
    swatch([(); 3].map(|()| Element::default().sized(3.0, 12.0).fill(colour)))
}

fn sign(sign: &str, colour: Color) -> Element {
    swatch([text(sign).size(10.0).bold().colour(colour).unbroken()])
}

pub(super) fn legend(view: &BattleDisplay, hazards: &Hazards) -> Element {
    let (battle, preview) = (view.battle(), &view.preview);
    let Some(unit) = preview.unit else { return nothing() };
    let aim =
        if let Choice::Target(aim) = *view.choice { Some(aim.range(battle.rules())) } else { None };
    let is_shot = matches!(aim, Some(Range::Sight(_)));
    let is_threatened = preview.dangers.pointed().is_some_and(|it| !it.threats.is_empty());

    let entries = [
        (
            aim.is_none() && battle.unit(unit).points > 0,
            swatch([]).edge(2.0, Color::WHITE),
            tr!("legend-reach"),
        ),
        (
            aim.is_none() && preview.dangers.overlay().iter().any(|it| it.1.death > 0.0),
            stripes(BAD),
            tr!("legend-danger", key = view.bindings.label(&BattleAction::Danger.into())),
        ),
        (is_shot, stripes(ACCENT), tr!("legend-cover")),
        (is_shot, stripes(INK).fill(BUTTON), tr!("legend-blocked")),
        (is_threatened, sign("›", BAD), tr!("legend-threat")),
        (
            higher_ground(battle, unit).next().is_some(),
            sign("▲", Color::WHITE),
            tr!("legend-higher"),
        ),
        (
            battle.objective_zones().next().is_some(),
            swatch([]).edge(2.0, ACCENT),
            tr!("legend-zone"),
        ),
        (hazards.has_watches(), swatch([icon("side-enemy", 9.0)]), tr!("legend-watched")),
        (
            !battle.telegraphs().is_empty(),
            swatch([]).edge(2.0, DOOM).rounded(7.0),
            tr!("legend-telegraph"),
        ),
        (hazards.has_spreading_fire(), stripes(FIRE), tr!("legend-catching")),
        (
            battle.roster().any(|it| battle.unit(it).presence == Presence::Dead),
            swatch([icon("close", 9.0)]),
            tr!("legend-fallen"),
        ),
    ];
    let line = |(_, mark, meaning): (bool, Element, String)| {
        row(6.0, [mark, small(meaning).size(11.0).grow()])
    };
    let lines = Vec::from_iter(entries.into_iter().filter(|it| it.0).map(line));
    if lines.is_empty() { nothing() } else { panel([column(1.0, lines)]).padded(GAP, 5.0) }
}
