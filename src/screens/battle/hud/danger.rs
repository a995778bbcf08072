//! The part of the forecast that gives the danger where the unit would stop.

use crate::{
    locale::tr,
    rules::{Battle, Danger, Means, Terms, Threat, UnitId},
    ui::{theme::*, *},
    words::{self, Medium},
};

/// The most reactions that are listed, and the most enemies.
const LISTED: usize = 4;

pub(super) fn danger(
    battle: &Battle,
    unit: UnitId,
    danger: &Danger,
    tells_all: bool,
) -> Vec<Element> {
    let is_safe = danger.risk.death == 0.0;
    if is_safe
        && danger.reactions.is_empty()
        && danger.threats.is_empty()
        && danger.unknown.is_empty()
    {
        let verdict = match battle.is_fogged() {
            true => tr!("danger-out-of-known-reach"),
            false => tr!("danger-out-of-reach"),
        };
        return vec![rule(), small(verdict)];
    }
    let blow = |who: String, terms: &Terms, push_damage, colour| {
        let forecast = terms.forecast(battle.unit(unit).health, push_damage);
        let hit = words::percent(forecast.hit());
        let odds = match words::damage_range(&forecast) {
            Some(damage) => tr!("danger-hit-for", hit, damage),
            None => hit,
        };
        row(GAP, [small(who).grow(), small(odds).colour(colour).unbroken()])
    };
    let reactions = danger.reactions.iter().take(LISTED).map(|it| {
        let who = tr!("danger-who-reacts", unit = battle.called(it.striker));
        blow(who, &it.terms, 0, BAD).about_hexes([battle.unit(it.striker).at, it.at])
    });
    let threats = (danger.threats.iter().take(LISTED)).map(|it| {
        blow(attacker(battle, it), &it.terms, it.push_damage, MUTED)
            .about_hexes([battle.unit(it.attacker.unit).at, it.attacker.at])
    });
    let unlisted =
        danger.reactions.len().saturating_sub(LISTED) + danger.threats.len().saturating_sub(LISTED);
    let teamwork =
        words::teamwork(battle, danger, Medium::Board).filter(|_| !danger.threats.is_empty());
    // Without threats, no line offers more.
    let caveats = match tells_all || danger.threats.is_empty() {
        true => words::danger_caveats(battle, danger, Medium::Board),
        false => {
            let together = teamwork.as_ref().map(|_| tr!("danger-teamwork-brief"));
            [tr!("danger-caveat-brief")]
                .into_iter()
                .chain(together)
                .chain(words::known_only(battle))
                .collect()
        }
    };
    let colour = if is_safe { TEXT } else { BAD };
    let heading =
        text(tr!("danger-there", chance = words::risk_range(danger.risk))).bold().colour(colour);
    [rule(), row(TIGHT, [icon("danger", 15.0).colour(colour), heading.grow()])]
        .into_iter()
        .chain(reactions)
        .chain(threats)
        .chain((unlisted > 0).then(|| small(tr!("danger-unlisted", unlisted))))
        .chain(
            words::other_sources(battle, danger, Medium::Board)
                .into_iter()
                .filter(|it| tells_all || Some(it) != teamwork.as_ref())
                .map(|line| {
                    let is_teamwork = Some(&line) == teamwork.as_ref();
                    let team = danger.teamwork.iter().filter_map(|cue| battle.position(cue.unit));
                    small(line).when(is_teamwork, |line| line.about_hexes(team))
                }),
        )
        .chain(caveats.into_iter().map(|line| small(line).size(10.0)))
        .collect()
}

fn attacker(battle: &Battle, threat: &Threat) -> String {
    let unit = battle.called(threat.attacker.unit);
    match threat.means {
        Means::Ability(key) => {
            let ability = words::name_in_sentence(&battle.rules().abilities[key]);
            tr!("danger-who-uses", unit, ability)
        }
        Means::Weapon(_) | Means::Reaction(_) => unit,
    }
}
