//! A replay's controls, over the graph of each team's chances.

use bevy::prelude::*;

use crate::{
    analysis::Review,
    app::{
        action::{Action, Field, ReplayAction},
        battle::{display::BattleDisplay, replay::ReplayControls},
        ui::{theme::*, *},
    },
    play::{Replay, ReplayCommand},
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
        None => row(0.0, [slider(Field::Timeline, point, 0.0..=end)]),
    };
    let control = |label: &str, tip: &str, action: ReplayAction| {
        let tip = format!("{tip} ({})", view.bindings.label(&Action::Replay(action)));
        row(0.0, [text(label).size(13.0).bold().unbroken()])
            .centred()
            .padded(GAP, TIGHT)
            .style(|node| node.min_width = px(30))
            .button(action)
            .tip([tip])
    };
    let cue = |label, tip, cue| control(label, tip, ReplayAction::Cue(cue));
    let controls = [
        cue("|‹", "To the start", ReplayCommand::Seek(0)),
        cue("‹", "One order back", ReplayCommand::Back),
        cue(
            if replay.is_playing() { "Pause" } else { "Play" },
            "Play or pause",
            ReplayCommand::PlayOrPause,
        )
        .width(60.0),
        cue("›", "One order on", ReplayCommand::Forward),
        cue("›|", "To the end", ReplayCommand::Seek(usize::MAX)),
        small(format!("Order {} of {}", replay.point(), replay.end()))
            .unbroken()
            .padded(TIGHT, 0.0),
        spring(),
        control("−", "Slower", ReplayAction::Hurry(-1)),
        column(0.0, [small(format!("{}×", replay_controls.speed())).unbroken()])
            .centred()
            .width(28.0),
        control("+", "Faster", ReplayAction::Hurry(1)),
        spring(),
        control("Review", "Tells luck from decisions", ReplayAction::Review)
            .chosen(replay_controls.reviews),
        control("Take over", "Play on from here", ReplayAction::TakeOver)
            .primary()
            .tip(["As a new battle. This record stays whole."])
            .unless(
                view.battle()
                    .outcome()
                    .map(|_| "the battle is over; go back to an earlier order".into()),
            ),
    ];
    panel([track, row(3.0, controls).wrapping()])
        .style(|node| (node.width, node.row_gap) = (percent(100), px(6)))
}

fn graph(review: &Review, picture: &Handle<Image>, point: f32, end: f32) -> Element {
    let at = |point: f32, element: Element| {
        element.floating().style(|node| node.left = percent(100.0 * point / end))
    };
    let needle = at(point, Element::default().fill(TEXT).sized(2.0, GRAPH_HEIGHT));
    let flags = review.turning_points.iter().flatten().enumerate().map(|(index, it)| {
        let flag = super::review::number(index)
            .pushes(ReplayAction::Cue(ReplayCommand::Seek(it.point)))
            .tip([&it.order]);
        at(it.point as f32, flag.style(|node| (node.margin.left, node.top) = (px(-8), px(-6))))
    });
    let picture =
        drawing(picture.clone(), 0.0, GRAPH_HEIGHT).style(|node| node.width = percent(100));
    let plot = column(0.0, [picture, needle]).slides(Field::Timeline, point, 0.0..=end);
    let scale = column(0.0, ["100%", "50%", "0%"].map(|label| small(label).size(10.0).unbroken()))
        .aligned(AlignItems::End)
        .width(28.0)
        .style(|node| node.justify_content = JustifyContent::SpaceBetween);
    row(TIGHT, [scale, column(0.0, [plot]).with(flags).grow()]).aligned(AlignItems::Stretch)
}
