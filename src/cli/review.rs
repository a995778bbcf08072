//! A battle's review in the terminal.

use std::{
    io::{self, Write},
    sync::Arc,
};

use serde_json::json;

use crate::{
    analysis::{Review, Reviewer},
    locale::tr,
    record::{Record, Timeline},
    rules::EventKind,
    words::{decimal, list, percent, team_name},
};

pub(super) fn print(record: Record, json: bool, out: &mut impl Write) -> io::Result<()> {
    let timeline = Arc::new(Timeline::of(record));
    let spinner = indicatif::ProgressBar::new_spinner().with_message(tr!("review-working"));
    spinner.enable_steady_tick(std::time::Duration::from_millis(120));
    let (review, record) = (Reviewer::start(timeline.clone(), 0)?.finish(), timeline.record());
    spinner.finish_and_clear();
    if !json {
        return writeln!(out, "\n{}", prose(&review, &timeline).join("\n"));
    }
    let chances: Vec<Vec<_>> = (0..=record.end())
        .map(|point| (0..review.teams.len()).map(|team| review.chance(point, team)).collect())
        .collect();
    let swings: Vec<_> = (0..record.end()).map(|point| review.swing(point)).collect();
    let object = json!({
        "type": "review", "teams": review.teams, "playouts": review.samples, "chances": chances,
        "swings": swings, "turning_points": review.turning_points, "luck": review.luck,
    });
    writeln!(out, "{object}")
}

fn prose(review: &Review, timeline: &Timeline) -> Vec<String> {
    let (record, battle) = (timeline.record(), timeline.record().battle());
    let mut lines = vec![tr!("review-chances", playouts = review.samples)];
    let opens_a_round = |&point: &usize| {
        point == 0
            || record
                .events_of(point - 1)
                .iter()
                .any(|event| matches!(event.0, EventKind::RoundBegan { .. }))
    };
    for point in (0..=record.end()).filter(opens_a_round) {
        let chance = |(index, &team)| {
            let chance = review.chance(point, index);
            tr!(
                "review-team-chance",
                team = team_name(battle, team),
                chance = review.percent(point, index),
                low = percent(chance.low),
                high = percent(chance.high),
            )
        };
        let chances = list(review.teams.iter().enumerate().map(chance));
        let round = timeline.battle_at(point).round();
        lines.push(format!("  {}", tr!("review-round", round, chances)));
    }
    lines.push(tr!("review-turning-points", team = team_name(battle, review.teams[0])));
    let turning_points = review.turning_points.as_deref().unwrap_or_default();
    lines
        .extend(turning_points.is_empty().then(|| format!("  {}", tr!("review-no-turning-point"))));
    for it in turning_points {
        let (number, swing) = (it.point + 1, it.swing.text());
        let heading =
            tr!("review-turning-point", number, round = it.round, order = it.order, swing);
        lines.push(format!("  {heading}\n    {}", tr!("review-hard-would", plan = it.hard)));
    }
    lines.push(tr!("review-luck"));
    lines.extend(review.luck.iter().map(|it| {
        let luck = tr!(
            "review-team-luck",
            team = team_name(battle, it.team),
            hits = it.hits,
            attacks = it.attacks,
            expected_hits = decimal(it.expected_hits),
            damage = it.damage,
            expected_damage = decimal(it.expected_damage),
        );
        format!("  {luck}")
    }));
    lines
}
