//! Triggers as sentences.

use super::{
    ClauseId,
    slot::{Slot, Value},
};
use crate::{
    files::{printable, shortened},
    level::{
        Level,
        naming::{ByName, Zone},
    },
    locale::tr,
    rules::{Catalogue, Comparison, Condition, Goal, Id, Named, Team, TriggerAction, When},
    words::{self, MARKERS},
};

/// A clause's message, with [`MARKERS`] for its slots.
pub(crate) struct Sentence(String);

pub(crate) enum SentencePart<'a> {
    Words(&'a str),
    Slot(usize),
}

impl Sentence {
    pub(crate) fn parts(&self) -> impl Iterator<Item = SentencePart<'_>> {
        self.0.split_inclusive(char::is_control).flat_map(|part| {
            let slot = MARKERS.iter().position(|marker| part.ends_with(marker));
            let words = SentencePart::Words(part.trim_end_matches(char::is_control));
            std::iter::once(words).chain(slot.map(SentencePart::Slot))
        })
    }

    pub(crate) fn of_event(when: &When<ByName>) -> Self {
        let [first, second, _] = MARKERS;
        Self(match when {
            When::Start => tr!("when-start"),
            When::Round(_) => tr!("when-round", round = first),
            When::Enters { .. } => tr!("when-enters", unit = first, zone = second),
            When::Dies { .. } => tr!("when-dies", unit = first),
            When::Attacked { .. } => tr!("when-attacked", unit = first),
            When::HealthBelow { .. } => tr!("when-health-below", unit = first, percent = second),
            When::Sighted { .. } => tr!("when-sighted", unit = first, by = second),
            When::End => tr!("when-end"),
            When::Won(_) => tr!("when-won", team = first),
        })
    }

    pub(crate) fn of_condition(condition: &Condition<ByName>) -> Self {
        let [first, second, _] = MARKERS;
        Self(match condition {
            Condition::Flag(_) => tr!("if-flag", flag = first),
            Condition::NotFlag(_) => tr!("if-not-flag", flag = first),
            Condition::Counter { .. } => tr!("if-counter", counter = first, comparison = second),
            Condition::Alive(_) => tr!("if-alive", unit = first),
            Condition::Dead(_) => tr!("if-dead", unit = first),
            Condition::Units { .. } => tr!("if-units", faction = first, comparison = second),
            Condition::Met(_) => tr!("if-met", objective = first),
        })
    }

    pub(crate) fn of_action(action: &TriggerAction<ByName>) -> Self {
        use TriggerAction::*;
        let [first, second, third] = MARKERS;
        Self(match action {
            Say { .. } => tr!("then-say", unit = first, text = second),
            Set(_) => tr!("then-set", flag = first),
            Clear(_) => tr!("then-clear", flag = first),
            Count { .. } => tr!("then-count", counter = first, number = second),
            SetCounter { .. } => tr!("then-set-counter", counter = first, number = second),
            Arrive(_) => tr!("then-arrive", unit = first),
            ArriveIn { .. } => tr!("then-arrive-in", zone = first),
            Remove(_) => tr!("then-remove", unit = first),
            Move { .. } => tr!("then-move", unit = first, at = second),
            Stat { .. } => tr!("then-stat", unit = first, stat = second, number = third),
            Grant { .. } => tr!("then-grant", unit = first, ability = second),
            Revoke { .. } => tr!("then-revoke", unit = first, ability = second),
            Stance { .. } => tr!("then-stance", unit = first, stance = second),
            Join { .. } => tr!("then-join", unit = first, faction = second),
            Ground { .. } => tr!("then-ground", zone = first, terrain = second, height = third),
            AddObjective(_) => tr!("then-add-objective", objective = first),
            DropObjective(_) => tr!("then-drop-objective", objective = first),
            Reveal { .. } => tr!("then-reveal", zone = first, team = second),
            Camera(_) => tr!("then-camera", at = first),
            Win(_) => tr!("then-win", team = first),
            Lose(_) => tr!("then-lose", team = first),
        })
    }
}

fn name_among<T: Named>(catalogue: &Catalogue<T>, id: &Id) -> String {
    catalogue
        .find(id)
        .map_or_else(|| id.to_string(), |key| words::name_in_sentence(&catalogue[key]))
}

impl Level {
    /// Only a trigger's clauses have one.
    pub(crate) fn sentence(&self, id: ClauseId) -> Option<Sentence> {
        let trigger = self.spec.triggers.get(id.trigger()?)?;
        match id {
            ClauseId::Condition(_, item) => trigger.only_if.get(item).map(Sentence::of_condition),
            ClauseId::Action(_, item) => trigger.then.get(item).map(Sentence::of_action),
            _ => Some(Sentence::of_event(&trigger.when)),
        }
    }

    pub(crate) fn clause_text(&self, id: ClauseId) -> String {
        let Some((sentence, mut clause)) = self.sentence(id).zip(self.spec.clause(id)) else {
            return String::new();
        };
        let slots = clause.slots();
        let text = |part| match part {
            SentencePart::Words(words) => words.into(),
            SentencePart::Slot(index) => self.value_text(&slots[index], &slots[index].get()),
        };
        sentence.parts().map(text).collect()
    }

    /// Its name, or else its number and its event.
    pub(crate) fn trigger_title(&self, index: usize) -> String {
        match self.spec.triggers[index].name.trim() {
            "" => {
                let when = self.clause_text(ClauseId::When(index));
                tr!("trigger-unnamed", number = index + 1, when)
            }
            name => printable(name),
        }
    }

    /// The whole of a trigger.
    pub(crate) fn trigger_text(&self, index: usize) -> String {
        let joined = |is_wanted: fn(&ClauseId) -> bool, separator: String| {
            let clauses = self.spec.clauses_of(index).filter(is_wanted);
            clauses.map(|id| self.clause_text(id)).collect::<Vec<_>>().join(&separator)
        };
        let (trigger, when) = (&self.spec.triggers[index], self.clause_text(ClauseId::When(index)));
        let conditions = joined(|id| matches!(id, ClauseId::Condition(..)), tr!("trigger-and"));
        let actions = match trigger.then.is_empty() {
            true => tr!("trigger-nothing"),
            false => joined(|id| matches!(id, ClauseId::Action(..)), tr!("trigger-next")),
        };
        let repeats = if trigger.repeats { "always" } else { "once" };
        match trigger.only_if.is_empty() {
            true => tr!("trigger-plain", repeats, when, actions),
            false => tr!("trigger-conditional", repeats, when, conditions, actions),
        }
    }

    /// An objective's goal, as a command.
    pub(crate) fn goal_text(&self, index: usize) -> String {
        let goal: &Goal<ByName> = &self.spec.objectives[index].goal;
        words::goal_text(goal, |name| printable(name.trim()))
    }

    /// A team goes by its factions.
    pub(crate) fn team_text(&self, team: Team) -> String {
        words::name_of_team(&self.spec.factions, team)
    }

    /// What a value is called where it stands in a slot.
    pub(crate) fn value_text(&self, slot: &Slot, value: &Value) -> String {
        let (rules, factions) = (&self.board.rules, &self.spec.factions);
        let text = match value {
            Value::Nothing => match slot {
                Slot::Speaker(_) => tr!("slot-narrator"),
                Slot::Onlooker(_) => tr!("slot-any-enemy"),
                Slot::AnyTeam(_) => tr!("slot-every-team"),
                Slot::AnyHex(_) => tr!("slot-no-hex"),
                Slot::Height(_) => tr!("slot-same-height"),
                _ => tr!("slot-any-unit"),
            },
            Value::Subject => tr!("slot-subject"),
            Value::Unit(name) => name.trim().into(),
            Value::Faction(id) => {
                let found = factions.iter().find(|faction| faction.id == *id);
                let faction = found.map_or_else(|| id.to_string(), words::name);
                match slot {
                    Slot::Units(..) => tr!("slot-any-of", faction),
                    _ => faction,
                }
            }
            Value::Team(team) => self.team_text(*team),
            Value::Zone(Zone::Hexes(hexes)) if hexes.is_empty() => String::new(),
            Value::Zone(Zone::Hexes(hexes)) => {
                tr!("slot-hexes", hexes = hexes.len(), at = hexes[0])
            }
            Value::Zone(Zone::Named(id)) | Value::Flag(id) | Value::Counter(id) => id.to_string(),
            Value::Objective(id) => match self.spec.objective_named(id) {
                Some(index) => tr!("slot-quoted", text = self.goal_text(index)),
                None => id.to_string(),
            },
            Value::Hex(at) if at.column < 0 => String::new(),
            Value::Hex(at) => at.to_string(),
            Value::Terrain(id) => name_among(&rules.terrains, id),
            Value::Ability(id) => name_among(&rules.abilities, id),
            Value::Stat(stat) => words::stat_name(*stat),
            Value::Stance(stance) => words::stance_brief(*stance),
            Value::Comparison(Comparison::AtLeast(number)) => tr!("slot-at-least", number),
            Value::Comparison(Comparison::AtMost(number)) => tr!("slot-at-most", number),
            Value::Comparison(Comparison::Exactly(number)) => tr!("slot-exactly", number),
            Value::Number(number) => number.to_string(),
            Value::Text(text) => return tr!("slot-quoted", text = printable(&shortened(text))),
        };
        if text.is_empty() { tr!("slot-empty") } else { printable(&shortened(&text)) }
    }
}
