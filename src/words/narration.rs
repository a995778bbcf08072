//! One sentence for each event.

use super::{
    names::{authored, hex_list, name, name_in_sentence, team_name},
    objectives::{change_text, outcome_text},
    phrase::{MARKERS, Phrase, phrases},
    places::Medium,
    story::narrate_story,
    working::harm_source,
};
use crate::{
    locale::tr,
    rules::{Battle, Cure, Deed, Event, EventKind, FactionId, Manner, Means, Strike, Turns},
};

const UNIT: &str = MARKERS[0];
/// Another unit, or else the roll.
const SECOND: &str = MARKERS[1];

/// Empty for the bookkeeping that another event's sentence covers. Any state of the battle will
/// do, if its ground is that of the event's time.
pub(crate) fn narrate(battle: &Battle, event: &Event, medium: Medium) -> Vec<Phrase> {
    use Phrase::{Name, Roll, Text};
    let rules = battle.rules();
    let about = |unit, message: String| phrases(&message, &[Name(unit)]);
    let with = |unit, second, message: String| phrases(&message, &[Name(unit), second]);
    let faction_name = |faction: FactionId| name(&battle.scenario.factions[faction.index()]);
    match event.0 {
        EventKind::RoundBegan { round } => vec![Text(tr!("log-round", round))],
        EventKind::Arrived { unit, at } => about(unit, tr!("log-arrived", medium, unit = UNIT, at)),
        EventKind::FactionBegan { faction } => {
            vec![Text(tr!("log-faction-turn", faction = faction_name(faction)))]
        }
        EventKind::Selected { unit } if battle.turns() == Turns::Initiative => {
            about(unit, tr!("log-unit-turn", unit = UNIT))
        }
        EventKind::Selected { .. } | EventKind::TurnBegan { .. } | EventKind::TurnEnded => {
            Vec::new()
        }
        EventKind::Delayed { unit, after } => {
            with(unit, Name(after), tr!("log-delayed", unit = UNIT, after = SECOND))
        }
        EventKind::Stepped { unit, to, .. } => {
            about(unit, tr!("log-moved", medium, unit = UNIT, to))
        }
        EventKind::Equipped { unit, weapon } => {
            let weapon = name_in_sentence(&rules.weapons[weapon]);
            about(unit, tr!("log-equipped", unit = UNIT, weapon))
        }
        EventKind::Evaded { unit, bonus, .. } => {
            let roll = Roll(tr!("log-roll-evasion", bonus));
            with(unit, roll, tr!("log-evaded", unit = UNIT, roll = SECOND))
        }
        EventKind::Used { unit, ability, at } => {
            let range = rules.abilities[ability].range.hexes();
            let ability = name_in_sentence(&rules.abilities[ability]);
            about(unit, tr!("log-used", medium, unit = UNIT, ability, range, at))
        }
        EventKind::Attacked(ref strike) => narrate_strike(battle, strike, medium),
        EventKind::Pushed { unit, to, manner, .. } => about(
            unit,
            match manner {
                Manner::Pushed => tr!("log-pushed", medium, unit = UNIT, to),
                Manner::Pulled => tr!("log-pulled", medium, unit = UNIT, to),
                Manner::Leapt => tr!("log-leapt", medium, unit = UNIT, to),
                Manner::Scrambled => tr!("log-scrambled", medium, unit = UNIT, to),
                Manner::Sent => tr!("log-sent", medium, unit = UNIT, to),
            },
        ),
        EventKind::Swapped { unit, other } => {
            with(unit, Name(other), tr!("log-swapped", unit = UNIT, other = SECOND))
        }
        EventKind::Dashed { unit, points } => about(unit, tr!("log-dashed", unit = UNIT, points)),
        EventKind::Telegraphed { unit, ref hexes, .. } => {
            about(unit, tr!("log-telegraphed", medium, unit = UNIT, hexes = hex_list(hexes)))
        }
        EventKind::TelegraphLanded { unit, ability, at } => {
            let ability = name_in_sentence(&rules.abilities[ability]);
            about(unit, tr!("log-telegraph-landed", medium, unit = UNIT, ability, at))
        }
        EventKind::TelegraphSpoiled { unit, ability } => {
            let ability = name_in_sentence(&rules.abilities[ability]);
            about(unit, tr!("log-telegraph-spoiled", unit = UNIT, ability))
        }
        EventKind::StructureHit { at, damage, blow } => {
            let terrain = name_in_sentence(battle.board().terrain(at));
            match blow {
                Some(unit) => about(
                    unit,
                    tr!("log-structure-struck", medium, unit = UNIT, terrain, at, damage),
                ),
                None => vec![Text(tr!("log-structure-hit", medium, terrain, at, damage))],
            }
        }
        EventKind::Smoked { ref hexes, ends } => {
            vec![Text(tr!("log-smoked", medium, hexes = hex_list(hexes), round = ends))]
        }
        EventKind::SmokeCleared { ref hexes } => {
            vec![Text(tr!("log-smoke-cleared", medium, hexes = hex_list(hexes)))]
        }
        EventKind::Ignited { ref hexes, .. } => {
            vec![Text(tr!("log-ignited", medium, hexes = hex_list(hexes)))]
        }
        EventKind::Hurt { unit, damage, harm } => about(
            unit,
            tr!("log-hurt", unit = UNIT, damage, source = harm_source(battle, harm, medium)),
        ),
        EventKind::Healed { unit, amount, cure: Cure::Rest } => {
            about(unit, tr!("log-rested", unit = UNIT, amount))
        }
        EventKind::Healed { unit, amount, .. } => {
            with(unit, Roll(amount.to_string()), tr!("log-healed", unit = UNIT, amount = SECOND))
        }
        EventKind::StatusGained { unit, status, turns } => {
            let status = name_in_sentence(&rules.statuses[status]);
            about(unit, tr!("log-status-gained", unit = UNIT, status, turns))
        }
        EventKind::StatusEnded { unit, status } => {
            let status = name_in_sentence(&rules.statuses[status]);
            about(unit, tr!("log-status-ended", unit = UNIT, status))
        }
        EventKind::Provoked { faction, team } => {
            let (faction, team) = (faction_name(faction), team_name(battle, team));
            vec![Text(tr!("log-provoked", faction, team))]
        }
        EventKind::BeganFleeing { unit } => about(unit, tr!("log-fleeing", unit = UNIT)),
        EventKind::Left { unit } => about(unit, tr!("log-left", unit = UNIT)),
        EventKind::Died { unit } => about(unit, tr!("log-died", unit = UNIT)),
        EventKind::ZoneHeld { objective, rounds } => {
            let team = team_name(battle, battle.scenario.objectives[objective].team);
            vec![Text(tr!("log-zone-held", team, rounds))]
        }
        EventKind::GroundChanged { at, terrain, .. } => {
            let was = name_in_sentence(battle.board().terrain(at));
            vec![Text(tr!(
                "log-ground",
                was,
                medium,
                at,
                terrain = name_in_sentence(&rules.terrains[terrain])
            ))]
        }
        EventKind::Sighted { team, unit, at, .. } => {
            about(unit, tr!("log-sighted", medium, team = team_name(battle, team), unit = UNIT, at))
        }
        EventKind::LostFromSight { team, unit, at } => about(
            unit,
            tr!("log-lost-from-sight", medium, team = team_name(battle, team), unit = UNIT, at),
        ),
        EventKind::Anonymous(ref deed) => narrate_deed(battle, deed, medium),
        EventKind::Story(ref event) => narrate_story(battle, event, medium),
        EventKind::ObjectiveChanged { objective, status } => {
            vec![Text(change_text(battle, objective, status))]
        }
        EventKind::Beaten { team } => vec![Text(tr!("log-beaten", team = team_name(battle, team)))],
        EventKind::Over(outcome) => vec![Text(outcome_text(battle, outcome))],
    }
}

/// Whether an event is a step with another straight after it, and so needs no sentence.
pub(crate) fn walks_on(events: &[Event], index: usize) -> bool {
    let walker = |index: usize| Some(events.get(index)?.step()?.0);
    walker(index).is_some() && walker(index) == walker(index + 1)
}

fn narrate_deed(battle: &Battle, deed: &Deed, medium: Medium) -> Vec<Phrase> {
    let named = |ability| name_in_sentence(&battle.rules().abilities[ability]);
    let message = match *deed {
        Deed::Attacked { target, hit, damage } => {
            let message = match (hit, damage) {
                (false, _) => tr!("log-anonymous-miss", target = UNIT),
                (true, 0) => tr!("log-anonymous-touch", target = UNIT),
                (true, _) => tr!("log-anonymous-hit", target = UNIT, damage),
            };
            return phrases(&message, &[Phrase::Name(target)]);
        }
        Deed::Telegraphed { ability, ref hexes, .. } => {
            tr!(
                "log-anonymous-telegraph",
                medium,
                ability = named(ability),
                hexes = hex_list(hexes)
            )
        }
        Deed::TelegraphLanded { ability, at } => {
            tr!("log-anonymous-landed", medium, ability = named(ability), at)
        }
        Deed::Said { ref text } => tr!("log-voice", text = authored(text)),
        Deed::TelegraphSpoiled { ability, at } => {
            tr!("log-anonymous-spoiled", medium, ability = named(ability), at)
        }
    };
    vec![Phrase::Text(message)]
}

fn narrate_strike(battle: &Battle, strike: &Strike, medium: Medium) -> Vec<Phrase> {
    let [attacker, target, roll] = MARKERS;
    let mut pieces = vec![Phrase::Name(strike.attacker), Phrase::Name(strike.target)];
    let details = match (strike.roll, strike.damage) {
        (None, ..=0) => return phrases(&tr!("log-touched", attacker, target), &pieces),
        (None, damage) => tr!("log-roll-damage", damage),
        (Some(roll), damage) => tr!("log-roll-d20", medium, roll, damage),
    };
    pieces.push(Phrase::Roll(details));
    let manner = match strike.means {
        Means::Reaction(weapon) if battle.rules().weapons[weapon].reach().is_shot() => "overwatch",
        Means::Reaction(_) => "reaction",
        Means::Weapon(_) | Means::Ability(_) => "action",
    };
    let message = match strike.hit {
        true if strike.is_critical() => tr!("log-critical-hit", attacker, target, manner, roll),
        true => tr!("log-hit", attacker, target, manner, roll),
        false => tr!("log-miss", attacker, target, manner, roll),
    };
    phrases(&message, &pieces)
}
