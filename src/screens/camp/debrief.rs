//! What came of the last battle: who did what, who fell, and what was won.

use bevy::prelude::*;

use super::{CampView, action::CampAction, road::reward};
use crate::{
    campaign::{Debrief, Fate, Part, paragraphs},
    files::printable,
    locale::tr,
    ui::{theme::*, *},
    words,
};

pub(super) fn describe(view: &CampView, debrief: &Debrief) -> Element {
    let (run, colour) = (view.run, if debrief.won { ACCENT } else { BAD });
    let title = row(
        WIDE,
        [
            text(debrief.headline()).size(LARGE).bold().colour(colour),
            small(debrief.summary()).grow(),
        ],
    );
    let parts = row(GAP, debrief.parts.iter().map(|part| card(view, debrief, part)))
        .wrapping()
        .aligned(AlignItems::Stretch);

    let goals = debrief.side_goals.iter().map(|(line, is_met)| {
        fact("objective", printable(line), if *is_met { GOOD } else { MUTED })
    });
    let rewards = debrief.rewards.iter().map(|it| reward(it, run.rules(), it.text(run.rules())));
    let volunteers = debrief.volunteers.iter().map(|&id| fact("recruit", run.volunteer(id), TEXT));
    let gains: Vec<_> = goals.chain(rewards).chain(volunteers).collect();
    let story =
        paragraphs(&debrief.epilogue).into_iter().chain((!debrief.won).then(|| run.after_defeat()));
    let story = column(TIGHT, story.map(|line| text(line).size(15.0))).grow();
    let after = row(24.0, (!gains.is_empty()).then(|| column(3.0, gains).cell(330.0)))
        .with([story])
        .aligned(AlignItems::Start);

    let onward = button(tr!("camp-dismiss-debrief"), CampAction::Dismiss).primary().focused();
    let sheet = panel([row(GAP, [title.grow(), onward]), column(10.0, [parts, after]).scrolling()]);
    let sheet = sheet
        .padded(20.0, 14.0)
        .style(|node| (node.row_gap, node.max_height) = (px(10), percent(62)));
    column(0.0, [spring(), sheet]).covering().padded(60.0, GAP).modal().key(u64::MAX)
}

fn card(view: &CampView, debrief: &Debrief, part: &Part) -> Element {
    let honour = debrief.honour(part).map(|it| small(it).bold().colour(ACCENT));
    let who = column(0.0, [text(words::authored(&view.run.squad()[part.member].name)).bold()])
        .with(honour);
    let face = view.portrait(part.member, 46.0);
    let face = face.with(
        (part.fate == Fate::Died)
            .then(|| row(0.0, [icon("skull", 28.0)]).covering().centred().fill(VEIL)),
    );
    let has_suffered = part.fate != Fate::Stood;
    let lot = part.lot().into_iter().enumerate().map(|(index, line)| {
        small(line).colour(if index == 0 && has_suffered { BAD } else { GOOD })
    });
    let card =
        column(2.0, [row(GAP, [face, who.grow()]), small(part.deeds()).size(11.0)]).with(lot);
    let card = card.fill(BUTTON).rounded(ROUNDING).padded(GAP, GAP).grow();
    card.edge(1.5, if part.levelled { ACCENT } else { EDGE })
        .style(|node| (node.min_width, node.max_width) = (px(160), px(260)))
}
