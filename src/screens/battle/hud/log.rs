//! The combat log. Its names and rolls open when hovered.

use bevy::prelude::*;

use crate::{
    files::printable,
    locale::tr,
    rules::{Battle, Cure, Event, EventKind},
    screens::battle::{action::BattleAction::ScrollLog, display::BattleDisplay},
    session::{Playhead, Session},
    ui::{theme::*, *},
    words::{self, Phrase},
};

const HEIGHT: f32 = 136.0;
/// Only the entries that fit are made, however long the battle.
const VISIBLE: usize = 7;
/// About the most characters on a line.
const LINE: usize = 42;
const SPEECH: Color = rgb(0xF3DFA6);

pub(super) fn log(
    view: &BattleDisplay,
    session: &Session,
    playhead: &Playhead,
    scrolled: &mut usize,
) -> Element {
    let events = playhead.log(session);
    let then = |index| playhead.for_wording(session, view.battle(), index);
    let told = (0..events.len())
        .rev()
        .filter(|&index| !words::walks_on(events, index))
        .map(|index| (index, words::narrate(&then(index), &events[index])));
    let recent: Vec<_> =
        told.filter(|(_, phrases)| !phrases.is_empty()).take(*scrolled + VISIBLE).collect();
    if recent.is_empty() {
        return nothing();
    }
    // Entries may take two lines, so the oldest must be able to come most of the way down.
    *scrolled = (*scrolled).min(recent.len().saturating_sub(VISIBLE / 2 + 1));
    let mut room = VISIBLE as isize;
    let fits = |(_, phrases): &&(usize, Vec<Phrase>)| {
        room -= words::plain(view.battle(), phrases).chars().count().div_ceil(LINE) as isize;
        room >= 0
    };
    let entries = recent[*scrolled..]
        .iter()
        .take(recent[*scrolled..].iter().take_while(fits).count().max(1))
        .rev()
        .map(|(index, phrases)| {
            entry(view, &then(*index), &events[*index], phrases).key(*index as u64)
        });
    let lines = column(1.0, entries).style(|node| {
        (node.justify_content, node.overflow, node.min_height) =
            (JustifyContent::FlexEnd, Overflow::clip(), px(0))
    });
    let newer = (*scrolled > 0)
        .then(|| small(tr!("battle-log-newer", count = *scrolled)).size(10.0).colour(ACCENT));
    panel([lines])
        .with(newer)
        .on_wheel(ScrollLog(1), ScrollLog(-1))
        .style(|node| (node.max_height, node.flex_shrink) = (px(HEIGHT), 0.0))
}

fn entry(view: &BattleDisplay, then: &Battle, event: &Event, phrases: &[Phrase]) -> Element {
    let colour = match event.0 {
        EventKind::RoundBegan { .. } | EventKind::Over(_) => ACCENT,
        EventKind::Selected { .. } | EventKind::Stepped { .. } | EventKind::FactionBegan { .. } => {
            MUTED
        }
        _ if event.speech().is_some() => SPEECH,
        _ => TEXT,
    };
    let run = |phrase: &Phrase| match phrase {
        Phrase::Text(words) => small(words).colour(colour),
        Phrase::Name(unit) => {
            let name = small(view.battle().name(*unit))
                .bold()
                .colour(view.side(*unit).colour.mix(&Color::WHITE, 0.3));
            name.about(*unit).tip(view.summary(*unit))
        }
        Phrase::Roll(words) => {
            small(words).bold().colour(ACCENT).coloured_tip(roll_tip(then, event))
        }
    };
    // A long speech does not fit.
    let whole = event.speech().map(|text| [tr!("speech-title"), printable(text)]);
    sentence(phrases.iter().map(run))
        .tip(whole.into_iter().flatten())
        .style(|node| node.flex_shrink = 0.0)
}

fn roll_tip(battle: &Battle, event: &Event) -> Vec<(String, Color)> {
    let plain = |line| (line, TEXT);
    match event.0 {
        EventKind::Attacked(ref strike) => {
            let title = tr!(
                "battle-aimed",
                source = battle.name(strike.attacker),
                target = battle.name(strike.target)
            );
            let sums = words::working(battle, &strike.terms).into_iter();
            let working = sums.flat_map(|sum| {
                let terms = sum
                    .terms
                    .into_iter()
                    .map(|term| (term.to_string(), if term.value < 0 { BAD } else { TEXT }));
                std::iter::once(plain(sum.heading)).chain(terms)
            });
            std::iter::once(title)
                .chain(words::dice_shown(strike))
                .map(plain)
                .chain(working)
                .collect()
        }
        EventKind::Evaded { bonus, rolled, .. } => {
            let range = battle.rules().combat.evade;
            let how = match rolled {
                true => tr!("roll-evade-rolled", bonus, range),
                false => tr!("roll-evade-steady", bonus, range),
            };
            [tr!("roll-evade"), how].map(plain).into()
        }
        EventKind::Healed { amount, cure: Cure::Ability { roll }, .. } => {
            let how = roll.map_or_else(
                || tr!("roll-healing-steady"),
                |roll| tr!("roll-healing-rolled", roll),
            );
            [tr!("roll-healing"), how, tr!("roll-healing-restored", amount)].map(plain).into()
        }
        _ => Vec::new(),
    }
}
