//! A replay's controls, over the graph of each team's chances.

use bevy::prelude::*;

use crate::{
    analysis::Review,
    input::Action,
    locale::tr,
    play::{Replay, ReplayCommand},
    screens::battle::{action::ReplayAction, display::BattleDisplay, replay::ReplayControls},
    ui::{theme::*, *},
    words,
};

const GRAPH_HEIGHT: f32 = 84.0;

pub(super) fn timeline(
    view: &BattleDisplay,
    replay: &Replay,
    replay_controls: &ReplayControls,
) -> Element {
    let (point, end) = (replay.point() as f32, replay.end().max(1) as f32);
    let track = match replay_controls.shown_review() {
        Some((review, picture)) => graph(review, picture, point, end),
        None => row(0.0, [slider(seek, point, 0.0..=end)]),
    };
    let control = |label: &str, tip: String, action: Action| {
        let tip = with_key(&tip, &action, &view.bindings);
        row(0.0, [text(label).size(13.0).bold().unbroken()])
            .centred()
            .padded(GAP, TIGHT)
            .style(|node| node.min_width = px(30))
            .button(action)
            .tip([tip])
    };
    let command_button =
        |label: &str, tip, command: ReplayCommand| control(label, tip, command.into());
    let controls = [
        command_button("|‹", tr!("replay-start"), ReplayCommand::Seek(0)),
        command_button("‹", tr!("replay-back"), ReplayCommand::Back),
        command_button(
            &if replay.is_playing() { tr!("replay-pause") } else { tr!("replay-play") },
            tr!("replay-play-tip"),
            ReplayCommand::PlayOrPause,
        )
        .style(|node| node.min_width = px(60)),
        command_button("›", tr!("replay-forward"), ReplayCommand::Forward),
        command_button("›|", tr!("replay-end"), ReplayCommand::Seek(usize::MAX)),
        small(tr!("replay-point", point = replay.point(), end = replay.end()))
            .unbroken()
            .padded(TIGHT, 0.0),
        spring(),
        control("−", tr!("replay-slower"), ReplayAction::Hurry(-1).into()),
        column(
            0.0,
            [small(tr!("widget-times", factor = words::fraction(replay_controls.speed())))
                .unbroken()],
        )
        .centred()
        .width(28.0),
        control("+", tr!("replay-faster"), ReplayAction::Hurry(1).into()),
        spring(),
        control(&tr!("replay-review"), tr!("replay-review-tip"), ReplayAction::Review.into())
            .chosen(replay_controls.reviews),
        control(
            &tr!("replay-take-over"),
            tr!("replay-take-over-tip"),
            ReplayAction::TakeOver.into(),
        )
        .primary()
        .tip([tr!("replay-take-over-note")])
        .unless(view.battle().outcome().map(|_| tr!("replay-is-over")))
        .when(view.context.is_in_run(), |_| nothing()),
    ];
    panel([track, row(3.0, controls).wrapping()])
        .style(|node| (node.width, node.row_gap) = (percent(100), px(6)))
}

fn seek(point: f32) -> ReplayCommand {
    ReplayCommand::Seek(point.round() as usize)
}

fn graph(review: &Review, picture: &Handle<Image>, point: f32, end: f32) -> Element {
    let at = |point: f32, element: Element| {
        element.floating().style(|node| node.left = percent(100.0 * point / end))
    };
    let needle = at(point, Element::default().fill(TEXT).sized(2.0, GRAPH_HEIGHT));
    let flags = review.turning_points.iter().flatten().enumerate().map(|(index, it)| {
        let flag =
            super::review::number(index).pushes(ReplayCommand::Seek(it.point)).tip([&it.order]);
        at(it.point as f32, flag.style(|node| (node.margin.left, node.top) = (px(-8), px(-6))))
    });
    let picture =
        drawing(picture.clone(), 0.0, GRAPH_HEIGHT).style(|node| node.width = percent(100));
    let plot = column(0.0, [picture, needle]).slides(seek, point, 0.0..=end);
    let scale = column(
        0.0,
        [1.0, 0.5, 0.0].map(|chance| small(words::percent(chance)).size(10.0).unbroken()),
    )
    .aligned(AlignItems::End)
    .width(28.0)
    .style(|node| node.justify_content = JustifyContent::SpaceBetween);
    row(TIGHT, [scale, column(0.0, [plot]).with(flags).grow()]).aligned(AlignItems::Stretch)
}
