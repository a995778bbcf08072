//! The key to the marks that are on the board just now.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::yielding;
use crate::{
    locale::tr,
    play::{Choice, Proposal},
    rules::{Battle, Presence, Range},
    scene::Badge,
    screens::battle::{
        action::BattleAction, display::BattleDisplay, hazards::Hazards, overlay::higher_ground,
    },
    ui::{Element, column, icon, nothing, row, small, text, theme::*},
    words,
};

/// The most units that a line names.
const NAMED: usize = 4;
const GROUND: Color = rgb(0x3E5229);

fn swatch(mark: impl IntoIterator<Item = Element>) -> Element {
    row(2.0, mark).centred().sized(20.0, 14.0).fill(GROUND).rounded(3.0)
}

fn blank() -> Element {
    swatch([]).fill(Color::NONE)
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

    let dangers = preview.dangers.overlay();
    let is_deadly = dangers.iter().any(|it| it.1.death > 0.0);
    let is_seen = match &preview.proposal {
        Some(Ok(Proposal::Walk { route, .. })) => {
            battle.onlookers(unit, route.end()).next().is_some()
        }
        _ => false,
    };
    let has_peaks = higher_ground(battle, unit).next().is_some();
    let is_watched_by =
        |friend| hazards.watchers(view).any(|it| view.side(it).badge.is_friend() == friend);
    let wearer = |badge| battle.units().find(|&it| view.side(it).badge == badge);
    let side = |badge, meaning| {
        (
            wearer(badge).is_some(),
            swatch(wearer(badge).map(|it| view.badge(it, 9.0))).fill(WELL),
            meaning,
        )
    };

    let entries = [
        (
            aim.is_none() && battle.unit(unit).points > 0,
            swatch([]).edge(2.0, Color::WHITE),
            tr!("legend-reach"),
        ),
        (
            is_deadly,
            swatch([icon("skull", 12.0).colour(BAD.mix(&Color::WHITE, 0.5))]),
            tr!("legend-danger", key = view.bindings.label(&BattleAction::Danger.into())),
        ),
        (
            dangers.iter().any(|it| it.1.is_at_most()),
            swatch([icon("skull", 9.0).colour(FAINT)]),
            tr!("legend-unsure"),
        ),
        (
            !is_deadly && !dangers.is_empty() && !battle.is_fogged(),
            blank(),
            tr!("legend-no-danger"),
        ),
        (
            !view.threatened().is_empty(),
            stripes(BAD).edge(1.0, ENEMY),
            tr!(
                "legend-threatened",
                unit = view.lit().map(|it| battle.called(it)).unwrap_or_default()
            ),
        ),
        (is_shot, stripes(ACCENT), tr!("legend-cover")),
        (is_shot, sign("###", INK).fill(FAINT), tr!("legend-blocked")),
        (is_threatened, swatch([icon("arrow-down", 12.0).colour(BAD)]), tr!("legend-threat")),
        (is_seen, swatch([icon("shield-half", 12.0).colour(GOOD)]), tr!("legend-shields")),
        (has_peaks, sign("▲", Color::WHITE), tr!("legend-higher")),
        (!has_peaks, blank(), tr!("legend-level")),
        side(Badge::Ally, tr!("legend-ally")),
        side(Badge::Neutral, tr!("legend-neutral")),
        (
            battle.objective_zones().next().is_some(),
            swatch([]).edge(2.0, ACCENT),
            zone_meaning(battle),
        ),
        (is_watched_by(false), swatch([icon("side-enemy", 9.0)]), tr!("legend-watched")),
        (
            is_watched_by(true),
            swatch([Element::default().sized(8.0, 8.0).rounded(4.0).fill(TEXT)]),
            tr!("legend-guarded"),
        ),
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
    if lines.is_empty() {
        return nothing();
    }
    // It is the first to give way to a tall card.
    yielding(column(1.0, lines)).style(|node| node.flex_shrink = 1000.0)
}

/// Where units cover every zone, it names them, since no flag then stands on the board.
fn zone_meaning(battle: &Battle) -> String {
    let holders: Option<BTreeSet<_>> =
        battle.objective_zones().flatten().map(|&at| battle.unit_at(at)).collect();
    match holders.filter(|it| it.len() <= NAMED) {
        Some(units) => tr!(
            "legend-zone-under",
            units = words::list(units.into_iter().map(|it| battle.called(it)))
        ),
        None => tr!("legend-zone"),
    }
}
