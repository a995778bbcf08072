//! Terminal replies as plain lines that read well aloud.

use super::{
    command, map,
    reply::Reply,
    state::{look, named, state},
};
use crate::{
    analysis::Hint,
    locale::{tr, translated},
    rules::{Battle, Danger, Position, Terms, UnitId, View},
    words::{self, Medium},
};

pub(super) fn reply(battle: &View, reply: &Reply) -> String {
    let lines = match reply {
        Reply::Briefing { seed } => {
            let title =
                tr!("terminal-briefing", name = words::authored(&battle.scenario.name), seed);
            [vec![title, translated(&battle.scenario.briefing)], state(battle)].concat()
        }
        Reply::Saved(path) => vec![tr!("terminal-saved", path)],
        Reply::Ready(unit) => {
            vec![unit.map_or_else(|| tr!("deploy-ready"), |it| prompt(battle, it))]
        }
        Reply::Choices(deployment) => {
            let units = words::list(deployment.units().into_iter().map(|it| named(battle, it)));
            vec![tr!("deploy-choices", units, hexes = words::hex_list(&deployment.hexes()))]
        }
        Reply::Curtain(team) => {
            vec![tr!("terminal-curtain", team = words::team_name(battle, *team))]
        }
        Reply::Refused(reason) => vec![tr!("terminal-refused", reason)],
        Reply::Happened(event) => {
            vec![words::plain(battle, &words::narrate(battle, event, Medium::Text))]
        }
        Reply::Undone => vec![tr!("terminal-undone")],
        Reply::Odds(target, terms) => {
            [vec![odds(battle, *target, terms)], working(battle, terms)].concat()
        }
        Reply::Blow(at, damage) => {
            let working =
                battle.active().map(|it| words::blow_working(battle, it, battle.unit(it).weapon));
            let outcome = words::blow_outcome(battle, *at, *damage, Medium::Text);
            outcome.into_iter().map(|it| it.text).chain(working).collect()
        }
        Reply::AbilityOdds(key, at, impacts) => {
            let ability = &battle.rules().abilities[*key];
            let each = impacts.iter().flat_map(|impact| {
                let odds = impact
                    .forecast(battle)
                    .map(|forecast| words::odds(&forecast))
                    .unwrap_or_default();
                let working = impact.terms.iter().flat_map(|terms| working(battle, terms));
                let effects = words::side_effects(battle, ability, impact, Medium::Text)
                    .into_iter()
                    .map(|it| format!("  {}", it.text));
                std::iter::once(tr!("terminal-odds", target = battle.called(impact.target), odds))
                    .chain(working)
                    .chain(effects)
            });
            let outcome = words::ability_outcome(battle, *key, *at, Medium::Text);
            let mut lines: Vec<_> = outcome.into_iter().map(|it| it.text).collect();
            lines.extend(each.chain(words::statuses_given(battle.rules(), ability)));
            if lines.is_empty() { vec![tr!("effect-nothing")] } else { lines }
        }
        Reply::Danger(at, found) => danger(battle, *at, found),
        Reply::Look(at) => look(battle, *at),
        Reply::Board => {
            let maps = vec![map::maps(battle.board(), |_| None)];
            [maps, map::legend(battle.board()), map::passing(battle)].concat()
        }
        Reply::Hidden(hexes) => {
            let line = |&(at, _): &(Position, _)| {
                Some(format!("{at}: {}", words::exposure(battle, battle.active()?, at)?))
            };
            let lines: Vec<_> =
                hexes.iter().filter(|it| !it.1.is_empty()).filter_map(line).collect();
            if lines.is_empty() { vec![tr!("terminal-nowhere-hidden")] } else { lines }
        }
        Reply::Sight(report) => report.lines(battle.board()),
        Reply::Hint(advice) => hint(battle, advice),
        Reply::Options => options(battle),
        Reply::State => state(battle),
        Reply::Squad(run) => super::camp_prose::squad(run),
        Reply::Help { in_run } => {
            let orders = command::help(*in_run)
                .into_iter()
                .map(|(form, meaning)| format!("{form:29}{meaning}"));
            orders.chain([tr!("terminal-help-notation")]).collect()
        }
    };
    lines.join("\n")
}

fn prompt(battle: &Battle, unit: UnitId) -> String {
    let (state, unit) = (battle.unit(unit), named(battle, unit));
    let (at, points) = (state.at, state.points);
    match state.has_acted {
        true => tr!("terminal-ready-after-action", unit, at, points),
        false => tr!("terminal-ready", unit, at, points),
    }
}

fn options(battle: &Battle) -> Vec<String> {
    let basics = [
        tr!("terminal-options-move", hexes = words::hex_list(&battle.moves())),
        tr!("terminal-options-attack", hexes = words::hex_list(&battle.attacks())),
    ];
    // By their ids, which is what `use` is given.
    let abilities = battle.ability_options().into_iter().map(|(key, at)| {
        tr!(
            "terminal-options-use",
            ability = battle.rules().abilities[key].id,
            hexes = words::hex_list(&at)
        )
    });
    let structures = Some(battle.structures_in_range()).filter(|hexes| !hexes.is_empty());
    let structures =
        structures.map(|it| tr!("terminal-options-structures", hexes = words::hex_list(&it)));
    basics.into_iter().chain(structures).chain(abilities).collect()
}

fn hint(battle: &Battle, hint: &Hint) -> Vec<String> {
    let orders = words::list(hint.orders.iter().map(|it| format!("`{}`", words::command_line(it))));
    let mut lines = vec![tr!("terminal-hint", plan = words::plan(battle, &hint.orders))];
    lines.extend(hint.reasons.iter().map(|reason| format!("  {reason}")));
    lines.push(tr!("terminal-hint-orders", orders));
    lines
}

fn odds(battle: &Battle, target: UnitId, terms: &Terms) -> String {
    let odds = words::odds(&terms.forecast(battle.unit(target).health, 0));
    tr!("terminal-odds", target = battle.called(target), odds)
}

fn working(battle: &Battle, terms: &Terms) -> Vec<String> {
    let lines = |sum: words::Sum| {
        std::iter::once(format!("  {}", sum.heading))
            .chain(sum.terms.into_iter().map(|term| format!("    {term}")))
    };
    words::working(battle, terms, Medium::Text).into_iter().flat_map(lines).collect()
}

fn danger(battle: &Battle, at: Position, danger: &Danger) -> Vec<String> {
    let heading = tr!("danger-heading", at, chance = words::risk(danger.risk));
    let sources = battle.active().map(|unit| words::danger_sources(battle, unit, danger));
    let lines =
        sources.into_iter().flatten().chain(words::danger_caveats(battle, danger, Medium::Text));
    std::iter::once(heading).chain(lines.map(|line| format!("  {line}"))).collect()
}
