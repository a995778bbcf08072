//! The forecast: what a click would do, its odds, and where each number comes from.

use bevy::prelude::*;

use super::{
    super::orders::{harm_to_allies, names},
    danger::danger,
};
use crate::{
    locale::tr,
    play::{Choice, Proposal},
    rules::{Ability, Forecast, Impact, Luck, Position, Route, Terms, UnitId},
    screens::battle::{display::BattleDisplay, preview::AttackOption},
    ui::{theme::*, *},
    words::{self, Medium, Remark, capitalised, percent as chance},
};

const CHART_HEIGHT: f32 = 30.0;
/// The most units that are listed under one heading.
const LISTED: usize = 4;

pub(super) fn forecast(view: &BattleDisplay) -> Element {
    let battle = view.battle();
    let (Some(unit), Some(proposal)) = (view.preview.unit, &view.preview.proposal) else {
        return nothing();
    };
    let mut lines = match proposal {
        Err(refusal) => vec![
            text(capitalised(&battle.explain_on_board(*refusal)))
                .size(13.0)
                .colour(if *view.choice == Choice::Free { MUTED } else { BAD }),
        ],
        Ok(Proposal::Select(other)) => {
            vec![text(tr!("forecast-select", unit = battle.called(*other)))]
        }
        Ok(Proposal::Delay(after)) => {
            vec![text(tr!("forecast-delay", unit = battle.called(*after)))]
        }
        Ok(Proposal::Stay) => {
            let at = battle.unit(unit).at;
            let heading = std::iter::once(title(tr!("forecast-stay")));
            heading.chain(exposure(view, unit, at)).chain(attack_options(view)).collect()
        }
        Ok(Proposal::Walk { route, beyond }) => {
            [walk(view, unit, route, beyond), attack_options(view)].concat()
        }
        Ok(Proposal::Attack { approach, weapon, target, terms }) => {
            let mut lines = vec![title(tr!(
                "battle-aimed",
                source = words::name(&battle.rules().weapons[*weapon]),
                target = battle.called(*target)
            ))];
            lines.extend(approach_line(approach));
            lines.extend(provocation(view, unit, *target));
            lines.extend(attack(view, *target, terms, 0));
            lines
        }
        Ok(Proposal::Batter { approach, weapon, at, damage }) => {
            let source = words::name(&battle.rules().weapons[*weapon]);
            let target = words::name(battle.board().terrain(*at));
            let heading = std::iter::once(title(tr!("battle-aimed", source, target)));
            let outcome =
                words::blow_outcome(battle, *at, *damage, Medium::Board).into_iter().map(effect);
            let working = small(words::blow_working(battle, unit, *weapon));
            heading.chain(approach_line(approach)).chain(outcome).chain([working]).collect()
        }
        Ok(Proposal::Use { ability, at, impacts }) => {
            let mut lines = ability_use(view, unit, &battle.rules().abilities[*ability], impacts);
            let harmed = Vec::from_iter(harm_to_allies(battle, unit, impacts).map(|it| it.target));
            if !harmed.is_empty() {
                lines.insert(
                    1,
                    fact(
                        "warning",
                        tr!("forecast-harms-allies", units = names(battle, &harmed)),
                        BAD,
                    ),
                );
            }
            let mut outcome = words::ability_outcome(battle, *ability, *at, Medium::Board);
            outcome.extend(
                (impacts.is_empty() && outcome.is_empty()).then(|| tr!("effect-nothing").into()),
            );
            lines.extend(outcome.into_iter().map(effect));
            lines
        }
    };
    lines.extend(
        view.preview
            .dangers
            .pointed()
            .into_iter()
            .flat_map(|found| danger(battle, unit, found, view.tells_all())),
    );
    if view.preview.dangers.pointed().is_some_and(|it| !it.threats.is_empty()) {
        lines.extend(view.offer_of_more());
    }
    super::yielding(column(2.0, lines))
}

fn title(words: String) -> Element {
    text(words).bold().colour(ACCENT)
}

fn effect(line: impl Into<Remark>) -> Element {
    let Remark { text, hexes } = line.into();
    small(text).colour(TEXT).about_hexes(hexes)
}

fn approach_line(approach: &Route) -> Option<Element> {
    let cost = approach.cost();
    (cost > 0).then(|| small(tr!("forecast-approach", cost)).about_hexes(approach.hexes()))
}

fn exposure(view: &BattleDisplay, unit: UnitId, at: Position) -> Option<Element> {
    words::exposure(view.battle(), unit, at).map(|line| small(line).colour(UNSEEN))
}

fn pair(left: String, right: String, colour: Color) -> Element {
    // A long figure goes under its name, and breaks no word of it.
    row(GAP, [small(left), small(right).colour(colour)])
        .wrapping()
        .style(|node| (node.justify_content, node.row_gap) = (JustifyContent::SpaceBetween, px(0)))
}

fn provocation(view: &BattleDisplay, unit: UnitId, target: UnitId) -> Option<Element> {
    let battle = view.battle();
    let is_neutral = !battle.are_allied(unit, target) && !battle.are_hostile(unit, target);
    is_neutral.then(|| small(tr!("forecast-provokes", unit = battle.called(target))).colour(BAD))
}

fn walk(view: &BattleDisplay, unit: UnitId, route: &Route, beyond: &Route) -> Vec<Element> {
    let (battle, points) = (view.battle(), view.battle().unit(unit).points);
    let steps: Vec<_> = route.steps.iter().map(|step| step.cost.to_string()).collect();
    let (sum, steps) = (steps.join(" + "), steps.len());
    let quarry = view.cursor.at().and_then(|at| battle.unit_at(at)).filter(|&other| other != unit);
    let shortfall = match quarry {
        Some(enemy) => Some(tr!("forecast-out-of-reach", unit = battle.called(enemy))),
        None => (beyond.cost() > 0).then(|| tr!("forecast-further", cost = beyond.cost())),
    };
    let lines = [
        if view.cursor.at() == Some(route.end()) {
            title(tr!("forecast-move"))
        } else {
            title(tr!("forecast-too-far")).colour(MUTED)
        },
        small(tr!("forecast-cost", steps, sum, points, cost = route.cost())),
    ];
    lines
        .into_iter()
        .chain(shortfall.map(effect))
        .chain(exposure(view, unit, route.end()))
        .collect()
}

fn attack_options(view: &BattleDisplay) -> Vec<Element> {
    let battle = view.battle();
    let line = |opening: &AttackOption| {
        let forecast = opening.terms.forecast(battle.unit(opening.target).health, 0);
        let who = tr!(
            "forecast-option",
            weapon = words::name(&battle.rules().weapons[opening.weapon]),
            target = battle.called(opening.target)
        );
        pair(
            who,
            tr!(
                "working-odds-without-damage",
                hit = chance(forecast.hit()),
                kill = chance(forecast.kill())
            ),
            GOOD,
        )
        .about_hexes([battle.unit(opening.target).at])
    };
    let listed = view.preview.attack_options.iter().take(LISTED);
    // The line above these may say that every enemy sees the hex.
    let is_unseen = listed.clone().any(|opening| opening.terms.is_ambush());
    let reminder = is_unseen.then(|| fact("unseen", tr!("forecast-still-unseen"), UNSEEN));
    listed.map(line).chain(reminder).collect()
}

fn attack(view: &BattleDisplay, target: UnitId, terms: &Terms, follow_up: i16) -> Vec<Element> {
    let health = view.battle().unit(target).health;
    let forecast = &terms.forecast(health, follow_up);
    let figure = |value: String, name| {
        column(
            0.0,
            [
                text(value).size(22.0).bold().unbroken(),
                small(name).justified().style(|node| node.top = px(-4)),
            ],
        )
        .centred()
    };
    let damage = terms.damage_spans(health, follow_up);
    let figures = [figure(chance(forecast.hit()), tr!("forecast-to-hit"))].into_iter().chain(
        damage.iter().flat_map(|&(usual, critical)| {
            let name = critical.map_or_else(
                || tr!("forecast-damage"),
                |critical| tr!("forecast-damage-or-critical", critical),
            );
            [
                figure(usual.to_string(), name),
                figure(chance(forecast.kill()), tr!("forecast-to-kill")),
            ]
        }),
    );
    let mut lines = vec![
        row(GAP, figures)
            .aligned(AlignItems::Start)
            .style(|node| node.justify_content = JustifyContent::SpaceAround),
    ];
    if damage.is_some() && terms.luck == Luck::Dice {
        lines.push(chart(forecast, health));
    }
    lines.extend(working(view, terms));
    lines
}

/// A bar for each amount of damage. A miss is grey, and amounts that kill are gold.
fn chart(forecast: &Forecast, health: i16) -> Element {
    let outcomes = forecast.damage();
    let tallest = outcomes.iter().map(|&(_, chance)| chance).fold(0.0, f64::max);
    let label_every = outcomes.len().div_ceil(16);
    let bar = |(index, &(damage, chance)): (usize, &(i16, f64))| {
        let colour = match damage {
            0 => FAINT,
            _ if damage >= health => ACCENT,
            _ => BAD,
        };
        let bar = Element::default().fill(colour).style(|node| {
            (node.width, node.height) =
                (percent(80), px((CHART_HEIGHT * (chance / tallest) as f32).max(1.0)))
        });
        let label = small(if index % label_every == 0 { damage.to_string() } else { " ".into() })
            .size(10.0)
            .unbroken();
        column(0.0, [bar, label]).aligned(AlignItems::Center).grow()
    };
    row(0.0, outcomes.iter().enumerate().map(bar)).aligned(AlignItems::FlexEnd)
}

fn ability_use(
    view: &BattleDisplay,
    unit: UnitId,
    ability: &Ability,
    impacts: &[Impact],
) -> Vec<Element> {
    let (battle, name) = (view.battle(), words::name(ability));
    let mut lines = Vec::new();
    if let [impact] = impacts {
        lines.push(title(tr!(
            "battle-aimed",
            source = name,
            target = battle.called(impact.target)
        )));
        if let Some(terms) = &impact.terms {
            lines.extend(attack(view, impact.target, terms, impact.push_damage()));
        }
        lines.extend(
            words::side_effects(battle, ability, impact, Medium::Board).into_iter().map(effect),
        );
    } else if impacts.is_empty() {
        lines.push(title(name));
    } else {
        lines.push(title(tr!("forecast-area", ability = name, units = impacts.len())));
        for impact in impacts.iter().take(2 * LISTED) {
            let is_friendly_fire = impact.terms.is_some() && battle.are_allied(unit, impact.target);
            let colour = if is_friendly_fire { BAD } else { GOOD };
            let odds = words::impact_odds(battle, impact, Medium::Board);
            let effects = words::side_effects(battle, ability, impact, Medium::Board);
            let effects = odds.map(Remark::from).into_iter().chain(effects);
            let mut who = Some(battle.called(impact.target));
            lines.extend(effects.map(|it| {
                pair(who.take().unwrap_or_default(), it.text, colour)
                    .about_hexes(it.hexes)
                    .about_hexes(battle.position(impact.target))
            }));
        }
        let aimed_at = impacts.iter().find(|impact| view.lit() == Some(impact.target));
        if let Some((impact, terms)) =
            aimed_at.or(impacts.first()).and_then(|it| Some((it, it.terms.as_ref()?)))
        {
            lines.push(small(tr!("forecast-against", unit = battle.called(impact.target))));
            lines.extend(working(view, terms));
        }
    }
    lines.extend(words::statuses_given(battle.rules(), ability).into_iter().map(effect));
    lines
}

fn working(view: &BattleDisplay, terms: &Terms) -> Vec<Element> {
    let mut lines = Vec::new();
    for sum in words::working(view.battle(), terms, Medium::Board) {
        let term = |term: &words::Term| {
            small(term.to_string())
                .colour(if term.value < 0 { BAD } else { GOOD })
                .about_hexes(term.at)
        };
        lines.push(small(sum.heading).colour(TEXT));
        lines.push(
            row(GAP, sum.terms.iter().map(term))
                .wrapping()
                .style(|node| (node.row_gap, node.padding.left) = (px(0), px(GAP))),
        );
    }
    lines
}
