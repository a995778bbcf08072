//! The review's panel: the chances at this point, the turning points, and each side's luck.

use bevy::prelude::*;

use crate::{
    analysis::{LuckTally, Review, TurningPoint},
    locale::tr,
    play::{Replay, ReplayCommand},
    screens::battle::{display::BattleDisplay, replay::ReplayControls},
    ui::{theme::*, *},
    words::{self, percent as chance, team_name},
};

pub(super) fn review(
    view: &BattleDisplay,
    replay: &Replay,
    replay_controls: &ReplayControls,
) -> Element {
    let Some((review, _)) = replay_controls.shown_review() else { return nothing() };
    let (battle, point) = (view.battle(), replay.point());
    let progress = match replay_controls.is_working() {
        true => tr!("review-panel-playouts-so-far", count = review.samples),
        false => tr!("review-panel-playouts", count = review.samples),
    };
    let title =
        row(GAP, [section(tr!("review-panel-chances")), spring(), small(progress).unbroken()]).tip(
            [
                tr!("review-panel-method"),
                tr!("review-panel-method-chances"),
                tr!("review-panel-method-decisions"),
            ],
        );
    let chances =
        review.teams.iter().enumerate().filter(|_| review.samples > 0).map(|(index, &team)| {
            let estimate = review.chance(point, index);
            let range = battle.outcome().is_none().then(|| {
                small(tr!(
                    "report-interval",
                    low = chance(estimate.low),
                    high = chance(estimate.high)
                ))
                .unbroken()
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
        .map(|last| small(tr!("review-panel-last-order", swing = review.swing(last).text())));
    // Room for two lines, so that the buttons below hold still.
    let last = [column(0.0, last).style(|node| node.min_height = px(30))];
    let turning_points = match &review.turning_points {
        None => vec![small(tr!("review-panel-searching"))],
        Some(found) if found.is_empty() => {
            vec![small(tr!("review-no-turning-point"))]
        }
        Some(found) => found
            .iter()
            .enumerate()
            .map(|(index, it)| turning_point(index, it, it.point == point))
            .collect(),
    };
    let whose = small(tr!("review-panel-scale", team = team_name(battle, review.teams[0])))
        .size(10.0)
        .grow();
    let body = column(3.0, [title])
        .with(chances)
        .with(last)
        .with([rule(), row(GAP, [section(tr!("review-panel-turning-points")), whose])])
        .with(turning_points)
        .with([rule(), luck(view, review)]);
    panel([body.scrolling()]).style(|node| (node.min_height, node.padding.right) = (px(0), px(3)))
}

fn section(name: String) -> Element {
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

fn turning_point(index: usize, it: &TurningPoint, is_shown: bool) -> Element {
    let sure = it.swing.parts().filter(|part| part.excludes_zero());
    let colour = if sure.map(|part| part.value).sum::<f64>() < 0.0 { BAD } else { GOOD };
    let lines = [
        small(tr!("review-panel-turning-point", round = it.round, order = it.order))
            .bold()
            .colour(TEXT),
        small(words::capitalised(&it.swing.text())).colour(colour),
        small(tr!("review-hard-would", plan = it.drawn)).size(11.0),
    ];
    row(6.0, [number(index), column(0.0, lines).grow()])
        .padded(5.0, 3.0)
        .button(ReplayCommand::Seek(it.point))
        .chosen(is_shown)
        .when(!is_shown, |it| it.tip([tr!("review-panel-seek"), tr!("review-panel-seek-tip")]))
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
        small(format!("{got} / {}", words::decimal(expected))).colour(colour)
    };
    let team = |it: &LuckTally| {
        let cells = [
            against(it.hits.into(), it.expected_hits),
            against(it.damage as f64, it.expected_damage),
        ];
        line(small(team_name(view.battle(), it.team)).colour(TEXT), cells)
            .tip([tr!("review-panel-attacks", count = it.attacks), tr!("review-panel-luck-tip")])
    };
    let rolled = tr!("review-panel-damage");
    let rolled = small(&rolled).tip([rolled, tr!("review-panel-damage-tip")]);
    let header =
        line(column(0.0, [section(tr!("review-luck"))]), [small(tr!("review-panel-hits")), rolled]);
    column(0.0, [header]).with(review.luck.iter().map(team))
}
