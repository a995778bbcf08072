//! The turn tracker: who acts now, who follows, and who is coming.

use bevy::prelude::*;

use crate::{
    locale::tr,
    play::Choice,
    rules::{Battle, Order, Presence, Turns, UnitId},
    screens::battle::{
        action::BattleAction::{Pick, ScrollTracker},
        display::BattleDisplay,
    },
    ui::{theme::*, *},
};

const SLOT: f32 = 44.0;
/// The extra room on each side of the active unit.
const ELBOW: f32 = 7.0;
/// The room that the panel takes besides its entries.
const TRIMMINGS: f32 = 92.0;

#[derive(Clone, Copy, PartialEq)]
enum TrackerEntry {
    Unit { unit: UnitId, round: u16 },
    RoundStart(u16),
}

/// During deployment, the first.
fn this_round(battle: &Battle) -> u16 {
    battle.round().max(1)
}

/// The rest of this round, all of the next, and then the reinforcements that come later.
fn entries(battle: &Battle, order: Vec<UnitId>) -> Vec<TrackerEntry> {
    let round = this_round(battle);
    let mut entries: Vec<_> = order
        .iter()
        .filter(|&&unit| !battle.unit(unit).is_done)
        .map(|&unit| TrackerEntry::Unit { unit, round })
        .collect();
    let mut coming: Vec<_> =
        (battle.roster().filter(|&unit| battle.unit(unit).presence == Presence::Coming))
            .map(|unit| (battle.round_due(unit), unit))
            .collect();
    coming.sort();
    let mut next: Vec<_> = order.into_iter().filter(|&unit| !battle.unit(unit).fleeing).collect();
    for &(_, unit) in coming.iter().filter(|(arrives, _)| *arrives == round + 1) {
        let place = match battle.turns() {
            // Its speed is as secret as its kind.
            Turns::Initiative if battle.profile(unit).is_stand_in => next.len(),
            Turns::Initiative => battle.place_in_order(unit, &next),
            Turns::Teams => next.partition_point(|&other| {
                battle.unit(other).faction.0 <= battle.unit(unit).faction.0
            }),
        };
        next.insert(place, unit);
    }
    let later = next
        .into_iter()
        .map(|unit| (round + 1, unit))
        .chain(coming.into_iter().filter(|(arrives, _)| *arrives > round + 1));
    let mut marked = round;
    for (round, unit) in later.filter(|(round, _)| *round <= battle.scenario.round_limit) {
        if std::mem::replace(&mut marked, round) != round {
            entries.push(TrackerEntry::RoundStart(round));
        }
        entries.push(TrackerEntry::Unit { unit, round });
    }
    entries
}

pub(super) fn tracker(view: &BattleDisplay, room: f32, scrolled: &mut usize) -> Element {
    let visible = ((room - TRIMMINGS) / SLOT).clamp(3.0, 24.0) as usize;
    let battle = view.battle();
    if battle.outcome().is_some() {
        return nothing();
    }
    let entries = entries(battle, view.turn_order());
    *scrolled = (*scrolled).min(entries.len().saturating_sub(visible));
    let mut x = 0.0;
    let place = |&entry: &TrackerEntry| {
        let is_active = battle
            .active()
            .is_some_and(|unit| entry == TrackerEntry::Unit { unit, round: this_round(battle) });
        let (element, key, width) = match entry {
            TrackerEntry::Unit { unit, round } => (
                unit_entry(view, unit, round, is_active),
                u64::from(round) << 16 | u64::from(unit.0),
                SLOT,
            ),
            TrackerEntry::RoundStart(round) => {
                (round_marker(round), 1 << 32 | u64::from(round), 28.0)
            }
        };
        let elbow = if is_active { ELBOW } else { 0.0 };
        x += width + 2.0 * elbow;
        element.floating().key(key).motion(Motion::Glide {
            x: x - width - elbow,
            scale: if is_active { 1.28 } else { 1.0 },
        })
    };
    let shown: Vec<_> = entries[*scrolled..].iter().take(visible).map(place).collect();
    let strip = row(0.0, shown).sized(x - TIGHT, 62.0);
    let more = |label: String, way, count: usize| {
        let button = column(0.0, [small(label).bold().unbroken()])
            .centred()
            .sized(28.0, 40.0)
            .button(ScrollTracker(way));
        if count == 0 { nothing() } else { button.tip([tr!("tracker-more", count)]) }
    };
    let after = entries.len().saturating_sub(*scrolled + visible);
    let strip =
        row(TIGHT, [more("‹".into(), -1, *scrolled), strip, more(format!("+{after}"), 1, after)]);
    panel([strip]).padded(6.0, 2.0).on_wheel(ScrollTracker(-1), ScrollTracker(1))
}

fn round_marker(round: u16) -> Element {
    let line = || Element::default().fill(FAINT).sized(2.0, 14.0);
    column(1.0, [line(), small(tr!("tracker-round", round)).size(11.0).bold().unbroken(), line()])
        .centred()
        .sized(24.0, 46.0)
        .tip([tr!("tracker-round-tip", round)])
}

fn unit_entry(view: &BattleDisplay, unit: UnitId, round: u16, is_active: bool) -> Element {
    let (battle, side) = (view.battle(), view.side(unit));
    let is_coming = battle.unit(unit).presence == Presence::Coming;
    let is_now = round == this_round(battle);
    let is_place =
        is_now && *view.choice == Choice::Place && battle.check(&Order::Delay(unit)).is_ok();
    let face = match battle.profile(unit).is_stand_in {
        true => column(0.0, [text("?").size(LARGE).bold()]).centred().sized(36.0, 36.0),
        false => view.portrait(unit, 36.0),
    };
    let symbol =
        if is_coming { icon("reinforcement", 14.0).colour(ACCENT) } else { view.badge(unit, 10.0) };
    let edge = match () {
        () if view.lit() == Some(unit) => Color::WHITE,
        () if is_active || is_place => ACCENT,
        () => side.colour,
    };
    let is_spent = is_now
        && battle.turns() == Turns::Teams
        && battle.unit(unit).has_acted
        && battle.acting_units().any(|other| other == unit);
    let veil =
        (!is_now || is_spent).then(|| Element::default().covering().fill(INK.with_alpha(0.55)));
    let pointer = is_active.then(|| {
        icon("pointer", 14.0)
            .colour(ACCENT)
            .floating()
            .motion(Motion::Pulse)
            .style(|node| (node.left, node.top) = (px(11), px(42)))
    });
    let entry = column(0.0, [face, meter(view.health_share(unit), side.colour, 5.0)])
        .with(veil)
        .with([symbol.floating()])
        .with(pointer);
    let entry = entry
        .fill(side.colour.mix(&INK, 0.72))
        .edge(2.0, edge)
        .rounded(TIGHT)
        .when(!is_coming, |entry| entry.pushes(Pick(unit)).about(unit))
        .when(is_coming, |entry| entry.about_hexes([battle.profile(unit).post]));
    entry.tip(view.summary(unit)).when(is_place, |entry| entry.tip([tr!("tracker-act-after")]))
}
