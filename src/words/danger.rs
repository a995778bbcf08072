//! Words a hex's danger: the figure, what goes into it, and what is left out.

use super::{
    fog::known_only,
    names::{list, name_in_sentence},
    numbers::percent,
    places::Medium,
    working::odds,
};
use crate::{
    locale::tr,
    rules::{Battle, Cue, Danger, Means, Risk, Task, Threat, UnitId},
};

/// The figure, with "at most" where it is no more than an upper bound.
pub(crate) fn risk(risk: Risk) -> String {
    let chance = risk_figure(risk);
    if risk.is_at_most() { tr!("danger-at-most", chance) } else { chance }
}

/// As [`risk`], but with what the enemies are known to achieve, which says more where the bound is high.
pub(crate) fn risk_range(known: Risk) -> String {
    let least = (100.0 * known.at_least).floor() / 100.0;
    match known.is_at_most() && least > 0.0 {
        true => tr!("danger-between", least = percent(least), most = risk_figure(known)),
        false if known.is_at_most() && known.death > 0.99 => tr!("danger-unbounded"),
        false => risk(known),
    }
}

/// A bound is rounded up, so that it stays one.
pub(crate) fn risk_figure(risk: Risk) -> String {
    percent(if risk.is_at_most() {
        (100.0 * risk.death).ceil().min(100.0) / 100.0
    } else {
        risk.death
    })
}

/// A line for each reaction, each enemy's best blow, and each sure harm.
pub(crate) fn danger_sources(battle: &Battle, unit: UnitId, danger: &Danger) -> Vec<String> {
    let health = battle.unit(unit).health;
    let reactions = danger.reactions.iter().map(|it| {
        let odds = odds(&it.terms.forecast(health, 0));
        tr!("danger-reaction", unit = battle.called(it.striker), at = it.at, odds)
    });
    let threat = |it: &Threat| {
        let (unit, at) = (battle.called(it.attacker.unit), it.attacker.at);
        let odds = odds(&it.terms.forecast(health, it.push_damage));
        match it.means {
            Means::Ability(key) => {
                let ability = name_in_sentence(&battle.rules().abilities[key]);
                tr!("danger-ability", unit, ability, at, odds)
            }
            Means::Weapon(_) | Means::Reaction(_) => tr!("danger-attack", unit, at, odds),
        }
    };
    let threats = danger.threats.iter().map(threat);
    reactions.chain(threats).chain(other_sources(battle, danger, Medium::Text)).collect()
}

/// What is behind the figure besides the enemies' own blows, so that it never stands unexplained.
pub(crate) fn other_sources(battle: &Battle, danger: &Danger, medium: Medium) -> Vec<String> {
    let harms: Vec<_> =
        teamwork(battle, danger, medium).into_iter().chain(sure_harms(battle, danger)).collect();
    let has_source =
        !(harms.is_empty() && danger.reactions.is_empty() && danger.threats.is_empty());
    if has_source || danger.risk.death == 0.0 { harms } else { vec![tr!("danger-indirect")] }
}

/// What the enemies could do together, if that counts.
pub(crate) fn teamwork(battle: &Battle, danger: &Danger, medium: Medium) -> Option<String> {
    let steps = danger.teamwork.iter().map(|cue| step(battle, cue, medium));
    (!danger.teamwork.is_empty()).then(|| {
        tr!(
            "danger-teamwork",
            steps = steps.collect::<Vec<_>>().join(&tr!("danger-step-separator"))
        )
    })
}

fn step(battle: &Battle, cue: &Cue, medium: Medium) -> String {
    let unit = battle.called(cue.unit);
    match cue.task {
        Task::Strike { means: Means::Ability(key), from, .. } => {
            let ability = name_in_sentence(&battle.rules().abilities[key]);
            tr!("danger-step-ability", medium, unit, ability, at = from)
        }
        Task::Strike { from, .. } => tr!("danger-step-attack", medium, unit, at = from),
        Task::Ram(other) => tr!("danger-step-ram", unit, other = battle.called(other)),
        Task::Swap { friend, .. } => tr!("danger-step-swap", unit, other = battle.called(friend)),
        Task::Clear(other) => tr!("danger-step-clear", unit, other = battle.called(other)),
        Task::Bless => tr!("danger-step-bless", unit),
        Task::Veil => tr!("danger-step-veil", unit),
        Task::Dig => tr!("danger-step-dig", unit),
    }
}

/// A line for each harm that no enemy needs to act for: fire, telegraphs and statuses.
fn sure_harms(battle: &Battle, danger: &Danger) -> Vec<String> {
    let some = |damage: i16| (damage > 0).then_some(damage);
    let telegraph = |it: &Threat| {
        let Means::Ability(key) = it.means else { return None };
        let (unit, ability) =
            (battle.called(it.attacker.unit), name_in_sentence(&battle.rules().abilities[key]));
        Some(tr!("danger-telegraph", unit, ability, damage = it.terms.steady_damage()))
    };
    (some(danger.fire_on_the_way).map(|damage| tr!("danger-fire-on-the-way", damage)).into_iter())
        .chain(danger.telegraphs.iter().filter_map(telegraph))
        .chain(danger.is_marked_unseen.then(|| tr!("danger-marked-unseen")))
        .chain(some(danger.fire_there).map(|damage| tr!("danger-fire-there", damage)))
        .chain(some(danger.status_damage).map(|damage| tr!("danger-statuses", damage)))
        .collect()
}

/// What the figure is the chance of, and what no figure can count.
pub(crate) fn danger_caveat(battle: &Battle) -> String {
    if battle.scenario.has_triggers { tr!("danger-caveat-triggers") } else { tr!("danger-caveat") }
}

/// The caveat, and whatever else must be said of this one figure.
pub(crate) fn danger_caveats(battle: &Battle, danger: &Danger, medium: Medium) -> Vec<String> {
    let bound = (danger.risk.is_at_most() && !danger.is_marked_unseen)
        .then(|| tr!("danger-bound", least = percent(danger.risk.at_least)));
    let unknown = (!danger.unknown.is_empty()).then(|| {
        let posts = danger.unknown.iter().map(|&unit| battle.profile(unit).post.to_string());
        tr!("danger-unknown", medium, units = danger.unknown.len(), posts = list(posts))
    });
    let hexes = || danger.threats.iter().map(|it| it.attacker.at);
    let is_contested = hexes().any(|at| hexes().filter(|&other| other == at).count() > 1);
    let contested = is_contested.then(|| tr!("danger-contested"));
    [danger_caveat(battle)]
        .into_iter()
        .chain(contested)
        .chain(danger.threats.iter().any(|it| it.is_perilous).then(|| tr!("danger-perilous")))
        .chain(known_only(battle))
        .chain(bound)
        .chain(unknown)
        .collect()
}
