//! Checks that what objectives and triggers refer to is there, and that they make sense.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    ClauseId, Finding, Level, Slot, Value,
    naming::{ByName, Zone},
};
use crate::{
    files::{Place, shortened, unknown},
    locale::tr,
    rules::{Id, Position, Team, TriggerAction, When},
};

/// The most hexes that all of a level's triggers together may change or reveal.
const CHANGED_HEX_LIMIT: usize = 100_000;

/// What a level's clauses may refer to.
struct References<'a> {
    level: &'a Level,
    /// Those that can win.
    teams: BTreeSet<Team>,
    /// How many units have each name.
    names: BTreeMap<Id, usize>,
    flags: BTreeSet<&'a Id>,
    counters: BTreeSet<&'a Id>,
}

/// Each is looked for only when it is asked for. A lesson's mistakes are only warnings.
pub(super) fn errors(level: &Level, teams: BTreeSet<Team>) -> impl Iterator<Item = Finding> {
    let (spec, mut names) = (&level.spec, BTreeMap::new());
    spec.unit_names().for_each(|name| *names.entry(Id::new(name)).or_default() += 1);
    let known = References { level, teams, names, flags: spec.flags(), counters: spec.counters() };
    let zones = spec.zones.iter().enumerate().filter_map(|(index, zone)| {
        off_board(level, &Place::of("zones").item(index).field("hexes"), &zone.hexes)
    });
    let clauses = spec.clause_ids().into_iter().filter(|id| !matches!(id, ClauseId::Lesson(_)));
    zones.chain(clauses.flat_map(move |id| known.check(id))).chain(too_much_ground(level))
}

fn off_board(level: &Level, place: &Place, hexes: &[Position]) -> Option<Finding> {
    let index = hexes.iter().position(|&at| !level.board.has_hex(at))?;
    let message = tr!("level-zone-off-board", at = hexes[index]);
    Some(Finding { problem: place.item(index).error(message), at: Some(hexes[index]) })
}

fn too_much_ground(level: &Level) -> Option<Finding> {
    let hexes = |action: &TriggerAction<ByName>| match action {
        TriggerAction::Ground { zone, .. } | TriggerAction::Reveal { zone, .. } => {
            level.spec.hexes(zone).len()
        }
        _ => 0,
    };
    (level.spec.actions().map(hexes).sum::<usize>() > CHANGED_HEX_LIMIT).then(|| {
        Place::of("triggers").error(tr!("level-too-much-ground", limit = CHANGED_HEX_LIMIT)).into()
    })
}

/// The field that a slot is written in. Where it has no name, the place falls back on the clause.
fn field(slot: &Slot, value: &Value) -> &'static str {
    match (slot, value) {
        (Slot::Onlooker(_), _) => "by",
        (_, Value::Unit(_) | Value::Subject) => "unit",
        (_, Value::Faction(_)) => "faction",
        (_, Value::Team(_)) => "team",
        (_, Value::Zone(_)) => "zone",
        (_, Value::Counter(_)) => "counter",
        (_, Value::Ability(_)) => "ability",
        (Slot::Percent(_), _) => "percent",
        (Slot::Height(_), _) => "height",
        _ => "to",
    }
}

impl References<'_> {
    fn check(&self, id: ClauseId) -> Vec<Finding> {
        let (level, mut findings) = (self.level, Vec::new());
        let trigger = id.trigger().map(|index| &level.spec.triggers[index]);
        for slot in level.spec.clause(id).iter_mut().flat_map(|clause| clause.slots()) {
            let value = slot.get();
            let place = id.place().field(field(&slot, &value));
            if let Value::Zone(Zone::Hexes(hexes)) = &value {
                let list = if id == ClauseId::Deployment { id.place() } else { place.clone() };
                findings.extend(off_board(level, &list, hexes));
            }
            let complaint = self.complaint(&slot, &value, trigger.map(|it| &it.when));
            findings.extend(complaint.map(|message| place.error(message).into()));
        }
        if let (ClauseId::Action(_, item), Some(trigger)) = (id, trigger)
            && matches!(trigger.when, When::End | When::Won(_))
            && matches!(trigger.then[item], TriggerAction::Win(_) | TriggerAction::Lose(_))
        {
            findings.push(id.place().error(tr!("level-trigger-too-late")).into());
        }
        findings
    }

    fn complaint(&self, slot: &Slot, value: &Value, when: Option<&When<ByName>>) -> Option<String> {
        let (spec, board, rules) = (&self.level.spec, &self.level.board, &self.level.board.rules);
        if let Slot::Units(Some(_), Some(_)) = slot {
            return Some(tr!("level-unit-and-faction"));
        }
        if let Some((number, range)) = value.number().zip(slot.range()) {
            return (!range.contains(&number)).then(|| {
                tr!("level-bad-number", number, least = range.start(), most = range.end())
            });
        }
        match value {
            Value::Subject if !when.is_some_and(When::has_subject) => Some(tr!("level-no-subject")),
            Value::Unit(name) => match self.names.get(&Id::new(name)) {
                Some(1) => None,
                Some(count) => Some(tr!("level-shared-name", count, name = shortened(name))),
                None => Some(missing("unit", name, spec.unit_names())),
            },
            Value::Faction(id) => among("faction", id, spec.factions.iter().map(|it| &it.id)),
            Value::Team(team) => {
                (!self.teams.contains(team)).then(|| tr!("level-trigger-team", team))
            }
            Value::Zone(zone) => {
                let zones = spec.zones.iter().map(|zone| &zone.id);
                let absent =
                    if let Zone::Named(id) = zone { among("zone", id, zones) } else { None };
                absent.or_else(|| spec.hexes(zone).is_empty().then(|| tr!("level-zone-empty")))
            }
            Value::Hex(at) => (!board.has_hex(*at)).then(|| tr!("level-hex-off-board", at)),
            Value::Flag(id) => among("flag", id, self.flags.iter().copied()),
            Value::Counter(id) => among("counter", id, self.counters.iter().copied()),
            Value::Objective(id) => among("objective", id, spec.objective_ids()),
            Value::Terrain(id) => match rules.terrains.find(id) {
                Some(key) => rules.terrains[key].is_void().then(|| tr!("level-ground-void")),
                None => Some(missing("terrain", id.as_str(), rules.terrains.ids())),
            },
            Value::Ability(id) => {
                among("ability", id, rules.abilities.entries().iter().map(|it| &it.id))
            }
            Value::Text(text) => text.trim().is_empty().then(|| tr!("level-speech-empty")),
            _ => None,
        }
    }
}

fn among<'a>(what: &str, id: &Id, known: impl Iterator<Item = &'a Id> + Clone) -> Option<String> {
    (!known.clone().any(|other| other == id))
        .then(|| missing(what, id.as_str(), known.map(Id::as_str)))
}

fn missing<'a>(what: &str, name: &str, known: impl Iterator<Item = &'a str>) -> String {
    if name.trim().is_empty() { tr!("level-none-chosen", what) } else { unknown(what, name, known) }
}
