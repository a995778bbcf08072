//! The combat log. Its names and rolls open when hovered.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::super::{action::BattleAction, stage::hexes_of};
use crate::{
    locale::tr,
    rules::{Battle, Cure, Event, EventKind, Position},
    screens::battle::{action::BattleAction::ScrollLog, display::BattleDisplay},
    session::{Playhead, Session},
    ui::{theme::*, *},
    words::{self, Medium, Phrase},
};

const LINE_HEIGHT: f32 = 17.5;
/// Only the entries that fit are made, however long the battle.
const CLOSED_LINES: usize = 5;
/// About the most characters on a line.
const LINE: usize = 42;
/// The most events that one entry counts, since each is worded in every frame.
const REPEATS: usize = 20;
const SPEECH: Color = rgb(0xF3DFA6);

/// `open_height` is the room that it has if it is open.
pub(super) fn log(
    view: &BattleDisplay,
    session: &Session,
    playhead: &Playhead,
    open_height: Option<f32>,
    is_tight: bool,
    scrolled: &mut usize,
) -> Element {
    let visible = open_height
        .map_or(if is_tight { 2 } else { CLOSED_LINES }, |height| (height / LINE_HEIGHT) as usize);
    let events = playhead.log(session);
    let then = |index| playhead.for_wording(session, view.battle(), index);
    let told = (0..events.len())
        .rev()
        .filter(|&index| !words::walks_on(events, index))
        // The tracker and the board tell whose turn it is, and there are few lines to spare.
        .filter(|&index| {
            open_height.is_some() || !matches!(events[index].0, EventKind::Selected { .. })
        })
        .map(|index| (index, words::narrate(&then(index), &events[index], Medium::Board)));
    let mut recent = Vec::<Entry>::new();
    for (index, phrases) in told.filter(|(_, phrases)| !phrases.is_empty()) {
        let is_full = recent.len() == *scrolled + visible;
        match recent.last_mut() {
            Some(last) if last.can_count(&events[index], &phrases) => last.repeats.push(index),
            _ if is_full => break,
            _ => recent.push(Entry { index, phrases, repeats: Vec::new() }),
        }
    }
    if recent.is_empty() {
        return nothing();
    }
    // Entries may take two lines, so the oldest must be able to come most of the way down.
    *scrolled = (*scrolled).min(recent.len().saturating_sub(visible / 2 + 1));
    let mut room = visible as isize;
    let fits = |entry: &&Entry| {
        room -= words::plain(view.battle(), &entry.phrases).chars().count().div_ceil(LINE) as isize;
        room >= 0
    };
    let entries = recent[*scrolled..]
        .iter()
        .take(recent[*scrolled..].iter().take_while(fits).count().max(1))
        .rev()
        .map(|it| line(view, &then(it.index), events, it).key(it.index as u64));
    let lines = column(1.0, entries).style(|node| {
        (node.justify_content, node.overflow, node.min_height) =
            (JustifyContent::FlexEnd, Overflow::clip(), px(0))
    });
    let newer = (*scrolled > 0)
        .then(|| small(tr!("battle-log-newer", count = *scrolled)).size(10.0).colour(ACCENT));
    let label =
        if open_height.is_some() { tr!("battle-log-close") } else { tr!("battle-log-open") };
    let switch = small(with_key(&label, &BattleAction::ToggleLog.into(), &view.bindings))
        .size(10.0)
        .unbroken();
    let switch =
        row(TIGHT, [icon("log", 11.0).colour(MUTED), switch]).pushes(BattleAction::ToggleLog);
    let height = (visible + 2) as f32 * LINE_HEIGHT;
    panel([switch, lines])
        .with(newer)
        .on_wheel(ScrollLog(1), ScrollLog(-1))
        .style(|node| (node.max_height, node.flex_shrink) = (px(height), 0.0))
}

/// An event with a sentence.
struct Entry {
    index: usize,
    phrases: Vec<Phrase>,
    /// The events just before it that have the same one.
    repeats: Vec<usize>,
}

impl Entry {
    /// Only changes of ground are counted together, as when a fire turns a wood to ash.
    fn can_count(&self, event: &Event, phrases: &[Phrase]) -> bool {
        self.phrases == phrases
            && !event.changed_hexes().is_empty()
            && self.repeats.len() + 1 < REPEATS
    }

    fn hexes(&self, battle: &Battle, then: &Battle, events: &[Event]) -> BTreeSet<Position> {
        let event = &events[self.index];
        let steps = (0..self.index).rev().take_while(|&earlier| words::walks_on(events, earlier));
        let told = steps.chain(self.repeats.iter().copied()).chain([self.index]);
        let mut hexes = BTreeSet::from_iter(hexes_of(event, battle));
        hexes.extend(told.flat_map(|index| words::places(&events[index])));
        if let EventKind::Used { unit, ability, at }
        | EventKind::TelegraphLanded { unit, ability, at } = event.0
        {
            hexes.extend(battle.position(unit));
            hexes.extend(then.board().area_round(at, battle.rules().abilities[ability].area));
        }
        hexes
    }
}

fn line(view: &BattleDisplay, then: &Battle, events: &[Event], entry: &Entry) -> Element {
    let event = &events[entry.index];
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
            let name = small(view.battle().called(*unit))
                .bold()
                .colour(view.side(*unit).colour.mix(&Color::WHITE, 0.3));
            name.about(*unit).tip(view.summary(*unit))
        }
        Phrase::Roll(words) => {
            small(words).bold().colour(ACCENT).coloured_tip(roll_tip(then, event))
        }
    };
    // A long speech does not fit.
    let whole = event.speech().map(|text| [tr!("speech-title"), words::authored(text)]);
    let count = entry.repeats.len() + 1;
    let count = (count > 1).then(|| small(format!(" ×{count}")).colour(MUTED));
    sentence(entry.phrases.iter().map(run).chain(count))
        .announced()
        .about_hexes(entry.hexes(view.battle(), then, events))
        .tip(whole.into_iter().flatten())
        .style(|node| node.flex_shrink = 0.0)
}

fn roll_tip(battle: &Battle, event: &Event) -> Vec<(String, Color)> {
    let plain = |line| (line, TEXT);
    match event.0 {
        EventKind::Attacked(ref strike) => {
            let title = tr!(
                "battle-aimed",
                source = battle.called(strike.attacker),
                target = battle.called(strike.target)
            );
            let sums = words::working(battle, &strike.terms, Medium::Board).into_iter();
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
