//! A battle's review in the terminal.

use std::{
    io::{self, Write},
    sync::Arc,
};

use serde_json::json;

use crate::{
    analysis::{Review, Reviewer},
    record::{Record, Timeline},
    rules::EventKind,
    words::{percent, team_name},
};

pub(super) fn print(record: Record, json: bool, out: &mut impl Write) -> io::Result<()> {
    let timeline = Arc::new(Timeline::of(record));
    let spinner = indicatif::ProgressBar::new_spinner()
        .with_message("Playing the battle out from every order");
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
    let mut lines =
        vec![format!("Chances to win, from {} playouts each, with 95% intervals", review.samples)];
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
            format!(
                "{} {} ({} to {})",
                team_name(battle, team),
                review.percent(point, index),
                percent(chance.low),
                percent(chance.high)
            )
        };
        let chances: Vec<_> = review.teams.iter().enumerate().map(chance).collect();
        lines.push(format!(
            "  Round {}: {}",
            timeline.battle_at(point).round(),
            chances.join(", ")
        ));
    }
    lines.push(format!(
        "Turning points, in points of {}'s chance, with 99.9% intervals",
        team_name(battle, review.teams[0])
    ));
    let turning_points = review.turning_points.as_deref().unwrap_or_default();
    lines.extend(
        turning_points.is_empty().then(|| "  No single order stands out from the noise.".into()),
    );
    for it in turning_points {
        lines.push(format!(
            "  Order {}, round {}. {}: {}",
            it.point + 1,
            it.round,
            it.order,
            it.swing.text()
        ));
        lines.push(format!("    Hard would {}", it.hard));
    }
    lines.push("Luck".into());
    lines.extend(review.luck.iter().map(|it| {
        format!(
            "  {}: {} hits in {} attacks ({:.1} expected), {} damage ({:.1} expected)",
            team_name(battle, it.team),
            it.hits,
            it.attacks,
            it.expected_hits,
            it.damage,
            it.expected_damage
        )
    }));
    lines
}
