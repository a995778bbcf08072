//! The review's panel: the chances at this point, the turning points, and each side's luck.

use bevy::prelude::*;

use crate::{
    analysis::{LuckTally, Review, TurningPoint},
    play::{Replay, ReplayCommand},
    screens::battle::{display::BattleDisplay, replay::ReplayControls},
    ui::{theme::*, *},
    words::{self, percent as chance, team_name},
};

const METHOD: [&str; 3] = [
    "How this is worked out",
    "The computer plays the battle out from every order, at Normal with an occasional slip. So these are its chances in your place.",
    "A decision is the change before the dice fall, averaged over all that they could do. The rest is the dice.",
];

pub(super) fn review(
    view: &BattleDisplay,
    replay: &Replay,
    replay_controls: &ReplayControls,
) -> Element {
    let Some((review, _)) = replay_controls.shown_review() else { return nothing() };
    let (battle, point) = (view.battle(), replay.point());
    let progress = format!(
        "{} playouts{}",
        review.samples,
        if replay_controls.is_working() { " so far" } else { "" }
    );
    let title =
        row(GAP, [section("Chance to win"), spring(), small(progress).unbroken()]).tip(METHOD);
    let chances =
        review.teams.iter().enumerate().filter(|_| review.samples > 0).map(|(index, &team)| {
            let estimate = review.chance(point, index);
            let range = battle.outcome().is_none().then(|| {
                small(format!("{} to {}", chance(estimate.low), chance(estimate.high))).unbroken()
            });
            row(
                GAP,
                [text(team_name(battle, team))
                    .colour(view.team_colour(team).mix(&Color::WHITE, 0.3))
                    .grow()],
            )
            .with(range)
            .with([text(review.percent(point, index)).bold().unbroken()])
        });
    let last = point
        .checked_sub(1)
        .filter(|_| review.samples > 0)
        .map(|last| small(format!("Last order: {}", review.swing(last).text())));
    // Room for two lines, so that the buttons below hold still.
    let last = [column(0.0, last).style(|node| node.min_height = px(30))];
    let turning_points = match &review.turning_points {
        None => vec![small("Looking for them…")],
        Some(found) if found.is_empty() => {
            vec![small("No single order stands out from the noise.")]
        }
        Some(found) => found
            .iter()
            .enumerate()
            .map(|(index, it)| turning_point(index, it).chosen(it.point == point))
            .collect(),
    };
    let whose = small(format!("in points of {}'s chance", team_name(battle, review.teams[0])))
        .size(10.0)
        .grow();
    let body = column(3.0, [title])
        .with(chances)
        .with(last)
        .with([rule(), row(GAP, [section("Turning points"), whose])])
        .with(turning_points)
        .with([rule(), luck(view, review)]);
    panel([body.scrolling()]).style(|node| (node.min_height, node.padding.right) = (px(0), px(3)))
}

fn section(name: &str) -> Element {
    text(name).bold().colour(ACCENT).unbroken()
}

/// The badge that ties a turning point to its place on the graph.
pub(super) fn number(index: usize) -> Element {
    column(0.0, [small((index + 1).to_string()).size(11.0).bold().colour(INK).unbroken()])
        .centred()
        .sized(17.0, 17.0)
        .rounded(9.0)
        .fill(ACCENT)
}

fn turning_point(index: usize, it: &TurningPoint) -> Element {
    let sure = it.swing.parts().filter(|part| part.excludes_zero());
    let colour = if sure.map(|part| part.value).sum::<f64>() < 0.0 { BAD } else { GOOD };
    let lines = [
        small(format!("Round {}. {}", it.round, it.order)).bold().colour(TEXT),
        small(crate::rules::capitalised(&it.swing.text())).colour(colour),
        small(format!("Hard would {}", it.hard)).size(11.0),
    ];
    row(6.0, [number(index), column(0.0, lines).grow()])
        .padded(5.0, 3.0)
        .button(ReplayCommand::Seek(it.point))
        .tip([
            "Goes to just before this order",
            "Step on to watch it, or take over and try something else.",
        ])
}

fn luck(view: &BattleDisplay, review: &Review) -> Element {
    let line = |first: Element, cells: [Element; 2]| {
        row(TIGHT, [first.grow()]).with(cells.map(|cell| cell.cell(88.0)))
    };
    let against = |got: f64, expected: f64| {
        let colour = match got - expected {
            ..-0.5 => BAD,
            0.5.. => GOOD,
            _ => TEXT,
        };
        small(format!("{got} / {expected:.1}")).colour(colour)
    };
    let team = |it: &LuckTally| {
        let cells = [
            against(it.hits.into(), it.expected_hits),
            against(it.damage as f64, it.expected_damage),
        ];
        line(small(team_name(view.battle(), it.team)).colour(TEXT), cells).tip([
            words::count(it.attacks, "attack"),
            "What they did, and what their forecasts added up to".into(),
        ])
    };
    let header = line(column(0.0, [section("Luck")]), ["Hits got / due", "Damage"].map(small));
    column(0.0, [header]).with(review.luck.iter().map(team))
}
