//! Terminal replies as plain lines that read well aloud.

use super::{command::HELP, reply::Reply};
use crate::{
    level::terrain_rows,
    rules::{Battle, Board, Danger, Position, Terms, UnitId, View},
    words,
};

pub(super) fn reply(battle: &View, reply: &Reply) -> String {
    let lines = match reply {
        Reply::Briefing { seed } => {
            let scenario = &battle.scenario;
            vec![
                format!("{} (seed {})", scenario.name, seed),
                scenario.briefing.clone(),
                state(battle).join("\n"),
            ]
        }
        Reply::Saved(path) => vec![format!("Saved to {path}")],
        Reply::Ready(unit) => {
            let state = battle.unit(*unit);
            let action = if state.has_acted { "action taken" } else { "action ready" };
            vec![format!(
                "> {} at {}: {} movement, {action}",
                named(battle, *unit),
                state.at,
                state.points
            )]
        }
        Reply::Refused(reason) => vec![format!("Refused: {reason}")],
        Reply::Happened(event) => vec![words::plain(battle, &words::narrate(battle, event))],
        Reply::Undone => vec!["Undone".into()],
        Reply::Odds(target, terms) => {
            [vec![odds(battle, *target, terms)], working(battle, terms)].concat()
        }
        Reply::AbilityOdds(ability, impacts) => {
            let each = impacts.iter().flat_map(|impact| {
                let odds = impact
                    .forecast(battle)
                    .map(|forecast| words::odds(&forecast))
                    .unwrap_or_default();
                let working = impact.terms.iter().flat_map(|terms| working(battle, terms));
                let effects =
                    words::side_effects(battle, impact).into_iter().map(|line| format!("  {line}"));
                std::iter::once(format!("{}: {odds}", battle.name(impact.target)))
                    .chain(working)
                    .chain(effects)
            });
            each.chain(words::statuses_given(battle.rules(), &battle.rules().abilities[*ability]))
                .collect()
        }
        Reply::Danger(at, found) => danger(battle, *at, found),
        Reply::Options => {
            let abilities = (battle.ability_options().into_iter()).map(|(ability, at)| {
                format!("Use {}: {}", battle.rules().abilities[ability].id, hexes(&at))
            });
            let basics = [
                format!("Move: {}", hexes(&battle.moves())),
                format!("Attack: {}", hexes(&battle.attacks())),
            ];
            basics.into_iter().chain(abilities).collect()
        }
        Reply::State => state(battle),
        Reply::Help => HELP.iter().map(|(form, meaning)| format!("{form:24}{meaning}")).collect(),
    };
    lines.join("\n")
}

fn named(battle: &Battle, unit: UnitId) -> String {
    format!("{} (unit {})", battle.name(unit), unit.0)
}

fn odds(battle: &Battle, target: UnitId, terms: &Terms) -> String {
    format!(
        "{}: {}",
        battle.name(target),
        words::odds(&terms.forecast(battle.unit(target).health, 0))
    )
}

fn working(battle: &Battle, terms: &Terms) -> Vec<String> {
    let lines = |sum: words::Sum| {
        std::iter::once(format!("  {}", sum.heading))
            .chain(sum.terms.into_iter().map(|term| format!("    {term}")))
    };
    words::working(battle, terms).into_iter().flat_map(lines).collect()
}

fn danger(battle: &Battle, at: Position, danger: &Danger) -> Vec<String> {
    let health = battle.active().map_or(1, |unit| battle.unit(unit).health);
    let line = |unit, how: String, terms: &Terms| {
        format!("  {} {how}: {}", battle.name(unit), words::odds(&terms.forecast(health, 0)))
    };
    let reactions = danger
        .reactions
        .iter()
        .map(|it| line(it.striker, format!("reacts at {}", it.at), &it.terms));
    let threats = danger
        .threats
        .iter()
        .map(|it| line(it.attacker.unit, format!("attacks from {}", it.attacker.at), &it.terms));
    let heading = format!(
        "Danger at {at}: {} to die ({})",
        words::percent(danger.death),
        words::DANGER_CAVEAT
    );
    std::iter::once(heading).chain(reactions).chain(threats).collect()
}

fn state(battle: &View) -> Vec<String> {
    let (board, rules) = (battle.board(), battle.rules());
    let rows = terrain_rows(board, |at| battle.unit_at(at).map(|unit| mark(unit.index())));
    let mut lines = vec![
        format!("Round {} of at most {}", battle.round(), battle.scenario.round_limit),
        map(board, &rows),
    ];
    for unit in battle.turn_order() {
        let (state, profile) = (battle.unit(unit), battle.profile(unit));
        let (kind, faction) = (&rules.kinds[profile.kind].id, &battle.faction(unit).id);
        let (at, height, weapon) = (state.at, board.height(state.at), &battle.weapon(unit).id);
        let health = format!("{}/{} health", state.health, profile.stats.health);
        lines.push(format!(
            "{} {}, {faction} {kind}, at {at}, height {height}, {health}, {weapon}",
            mark(unit.index()),
            named(battle, unit)
        ));
        lines.extend(words::conditions(battle, unit).into_iter().map(|line| format!("    {line}")));
    }

    lines.extend(words::objectives(battle, battle.team()));
    let zones = battle
        .scenario
        .objectives
        .iter()
        .filter_map(|objective| Some((objective.team, objective.goal.zone()?)));
    lines.extend(zones.map(|(team, zone)| format!("Zone of team {team}: {}", hexes(zone))));
    lines
}

/// The letter that stands for a unit on a map.
pub(super) fn mark(index: usize) -> char {
    ('A'..='Z').nth(index).unwrap_or('@')
}

pub(super) fn hexes(hexes: &[Position]) -> String {
    let each: Vec<_> = hexes.iter().map(Position::to_string).collect();
    if each.is_empty() { "none".into() } else { each.join(" ") }
}

/// Rows of glyphs under the last digit of each column's number, each after its own number.
pub(super) fn map(board: &Board, rows: &[String]) -> String {
    let header: String = (0..board.columns()).map(|column| format!(" {}", column % 10)).collect();
    let rows: String =
        rows.iter().enumerate().map(|(row, glyphs)| format!("{row:3}  {glyphs}\n")).collect();
    format!("    {header}\n{rows}")
}
