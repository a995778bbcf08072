//! One sentence for each event.

use super::{count, harm_source, outcome_text, team_name};
use crate::rules::{Battle, Cure, Event, EventKind, Means, Strike, Turns, UnitId, capitalised};

/// A piece of a sentence. The log lets names and rolls be hovered.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Phrase {
    Text(String),
    Name(UnitId),
    /// The words that stand for the event's dice.
    Roll(String),
}

pub(crate) fn plain(battle: &Battle, phrases: &[Phrase]) -> String {
    let words = phrases.iter().map(|phrase| match phrase {
        Phrase::Text(text) | Phrase::Roll(text) => text.as_str(),
        Phrase::Name(unit) => battle.name(*unit),
    });
    words.collect()
}

/// Empty for the bookkeeping that another event's sentence covers. Any state of the battle will
/// do, since only what never changes is read from it.
pub(crate) fn narrate(battle: &Battle, event: &Event) -> Vec<Phrase> {
    use Phrase::{Name, Text};
    let rules = battle.rules();
    let about = |unit, text: String| vec![Name(unit), Text(text)];
    let faction_name = |faction: crate::rules::FactionId| {
        capitalised(battle.scenario.factions[faction.index()].id.as_str())
    };
    match event.0 {
        EventKind::RoundBegan { round } => vec![Text(format!("Round {round}"))],
        EventKind::Arrived { unit, at } => about(unit, format!(" arrives at {at}")),
        EventKind::FactionBegan { faction } => {
            vec![Text(format!("{}'s turn", faction_name(faction)))]
        }
        EventKind::Selected { unit } if battle.turns() == Turns::Initiative => {
            about(unit, "'s turn".into())
        }
        EventKind::Selected { .. } | EventKind::TurnBegan { .. } | EventKind::TurnEnded => {
            Vec::new()
        }
        EventKind::Delayed { unit, after } => {
            vec![Name(unit), Text(" delays until after ".into()), Name(after)]
        }
        EventKind::Stepped { unit, to, .. } => about(unit, format!(" moves to {to}")),
        EventKind::Equipped { unit, weapon } => {
            about(unit, format!(" takes up the {}", rules.weapons[weapon].id))
        }
        EventKind::Evaded { unit, bonus, .. } => {
            vec![Name(unit), Text(" evades: ".into()), Phrase::Roll(format!("+{bonus} evasion"))]
        }
        EventKind::Used { unit, ability, at } => match &rules.abilities[ability] {
            ability if ability.range.hexes() == 0 => about(unit, format!(" uses {}", ability.id)),
            ability => about(unit, format!(" uses {} on {at}", ability.id)),
        },
        EventKind::Attacked(ref strike) => narrate_strike(battle, strike),
        EventKind::Pushed { unit, to, .. } => about(unit, format!(" is pushed to {to}")),
        EventKind::Hurt { unit, damage, harm } => {
            about(unit, format!(" takes {damage} from {}", harm_source(battle, harm)))
        }
        EventKind::Healed { unit, amount, cure: Cure::Rest } => {
            about(unit, format!(" rests and heals {amount}"))
        }
        EventKind::Healed { unit, amount, .. } => {
            vec![Name(unit), Text(" heals ".into()), Phrase::Roll(amount.to_string())]
        }
        EventKind::StatusGained { unit, status, turns } => {
            about(unit, format!(" is {} {}", rules.statuses[status].id, lasting(turns)))
        }
        EventKind::StatusEnded { unit, status } => {
            about(unit, format!(" is no longer {}", rules.statuses[status].id))
        }
        EventKind::Provoked { faction, team } => {
            vec![Text(format!("{} turns on {}", faction_name(faction), team_name(battle, team)))]
        }
        EventKind::BeganFleeing { unit } => about(unit, " will flee when the round ends".into()),
        EventKind::Left { unit } => about(unit, " leaves the field".into()),
        EventKind::Died { unit } => about(unit, " dies".into()),
        EventKind::ZoneHeld { objective, rounds } => {
            let team = team_name(battle, battle.scenario.objectives[objective].team);
            vec![Text(match rounds {
                0 => format!("{team} has lost hold of the zone"),
                _ => format!("{team} has held the zone for {}", count(rounds, "round")),
            })]
        }
        EventKind::GroundChanged { at, terrain, .. } => {
            vec![Text(format!("The ground at {at} becomes {}", rules.terrains[terrain].id))]
        }
        EventKind::Beaten { team } => vec![Text(format!("{} is beaten", team_name(battle, team)))],
        EventKind::Over(outcome) => vec![Text(outcome_text(battle, outcome))],
    }
}

/// Whether an event is a step with another straight after it, and so needs no sentence.
pub(crate) fn walks_on(events: &[Event], index: usize) -> bool {
    let walker = |index: usize| Some(events.get(index)?.step()?.0);
    walker(index).is_some() && walker(index) == walker(index + 1)
}

pub(crate) fn lasting(turns: u8) -> String {
    match turns {
        0 => "until its next turn".into(),
        _ => format!("for {}", count(turns, "turn")),
    }
}

fn narrate_strike(battle: &Battle, strike: &Strike) -> Vec<Phrase> {
    let manner = match strike.means {
        Means::Reaction(weapon) if battle.rules().weapons[weapon].reach().is_shot() => {
            " from overwatch"
        }
        Means::Reaction(_) => " in reaction",
        Means::Weapon(_) | Means::Ability(_) => "",
    };
    let verb = match strike.hit {
        true if strike.is_critical() => " critically hits ",
        true => " hits ",
        false => " misses ",
    };
    let damage = (strike.damage > 0).then(|| format!("{} damage", strike.damage));
    let details: Vec<_> =
        strike.roll.map(|roll| format!("rolled {roll}")).into_iter().chain(damage).collect();
    let mut phrases =
        vec![Phrase::Name(strike.attacker), Phrase::Text(verb.into()), Phrase::Name(strike.target)];
    if !details.is_empty() {
        phrases.extend([Phrase::Text(format!("{manner}: ")), Phrase::Roll(details.join(", "))]);
    }
    phrases
}
