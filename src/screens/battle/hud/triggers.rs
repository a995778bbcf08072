//! In a play-test, the triggers that have fired.

use bevy::prelude::*;

use crate::{
    locale::tr,
    rules::{Event, EventKind},
    screens::battle::display::BattleDisplay,
    ui::{theme::*, *},
};

const LISTED: usize = 6;

/// `events` are all that have happened, since an author is told what fog hides from a player.
pub(super) fn fired(view: &BattleDisplay, events: &[Event]) -> Element {
    let level = view.level();
    if !view.is_play_test() || level.spec.triggers.is_empty() {
        return nothing();
    }
    let (mut round, mut fired) = (0, Vec::new());
    for event in events {
        if let EventKind::RoundBegan { round: new } = event.0 {
            round = new;
        }
        fired.extend(event.fired().map(|trigger| (round, trigger)));
    }
    let line = |&(round, trigger): &(u16, usize)| {
        let title = level.trigger_title(trigger);
        small(tr!("play-test-fired", round, title))
            .colour(TEXT)
            .tip([title, level.trigger_text(trigger)])
    };
    let title = small(tr!("play-test-triggers", count = fired.len())).bold().colour(ACCENT);
    panel([title])
        .with(fired[fired.len().saturating_sub(LISTED)..].iter().map(line))
        .style(|node| node.row_gap = px(1))
}
