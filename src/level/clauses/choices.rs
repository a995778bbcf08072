//! What a slot could be given, out of what the level has.

use std::collections::BTreeSet;

use super::{
    SlotId,
    slot::{Slot, Value},
};
use crate::{
    level::{Level, naming::Zone},
    rules::{Comparison, Control, GREATEST_HEIGHT, Id, Stance, Stat},
};

impl Level {
    /// Those that can be listed, each with what it is called.
    pub(crate) fn choices(&self, id: SlotId) -> Vec<(String, Value)> {
        let when =
            id.0.trigger().and_then(|index| self.spec.triggers.get(index)).map(|it| &it.when);
        let has_subject = when.is_some_and(|when| when.has_subject());
        let listed = self.spec.ask_slot(id, |slot| {
            let values = self.values_for(slot, has_subject).into_iter();
            values.map(|value| (self.value_text(slot, &value), value)).collect()
        });
        listed.unwrap_or_default()
    }

    fn values_for(&self, slot: &Slot, has_subject: bool) -> Vec<Value> {
        let (spec, rules) = (&self.spec, &self.board.rules);
        let units = || spec.unit_names().map(|name| Value::Unit(name.into()));
        let factions = || spec.factions.iter().map(|faction| Value::Faction(faction.id.clone()));
        let teams = || {
            let fighting = spec.factions.iter().filter(|it| it.control != Control::Neutral);
            BTreeSet::from_iter(fighting.map(|it| it.team)).into_iter().map(Value::Team)
        };
        let (nothing, subject) =
            ([Value::Nothing].into_iter(), has_subject.then_some(Value::Subject));
        let number = slot.get().number();
        match slot {
            Slot::Unit(_) => units().collect(),
            Slot::AnyUnit(_) => nothing.chain(units()).collect(),
            Slot::Actor(_) => subject.into_iter().chain(units()).collect(),
            Slot::Speaker(_) => nothing.chain(subject).chain(units()).collect(),
            Slot::Units(..) => nothing.chain(factions()).chain(units()).collect(),
            Slot::Faction(_) => factions().collect(),
            Slot::Onlooker(_) => nothing.chain(factions()).collect(),
            Slot::Team(_) => teams().collect(),
            Slot::AnyTeam(_) => nothing.chain(teams()).collect(),
            Slot::Zone(_) => {
                spec.zones.iter().map(|zone| Value::Zone(Zone::Named(zone.id.clone()))).collect()
            }
            Slot::AnyHex(_) => nothing.collect(),
            Slot::Flag(_) => spec.flags().into_iter().cloned().map(Value::Flag).collect(),
            Slot::Counter(_) => spec.counters().into_iter().cloned().map(Value::Counter).collect(),
            Slot::Objective(_) => spec.objective_ids().cloned().map(Value::Objective).collect(),
            Slot::Terrain(_) => (rules.terrains.entries().iter().filter(|it| !it.is_void()))
                .map(|terrain| Value::Terrain(terrain.id.clone()))
                .collect(),
            Slot::Ability(_) => rules.abilities.ids().map(Id::new).map(Value::Ability).collect(),
            Slot::Stat(_) => Stat::ALL.map(Value::Stat).into(),
            Slot::Stance(_) => {
                let number = number.unwrap_or(3).max(1) as u16;
                [Stance::Advance, Stance::Hold, Stance::Guard(number), Stance::Wait(number)]
                    .map(Value::Stance)
                    .into()
            }
            Slot::Comparison(_) => [Comparison::AtLeast, Comparison::AtMost, Comparison::Exactly]
                .map(|comparison| Value::Comparison(comparison(number.unwrap_or(1) as i16)))
                .into(),
            Slot::Height(_) => {
                nothing.chain((0..=GREATEST_HEIGHT.into()).map(Value::Number)).collect()
            }
            Slot::Hex(_) | Slot::Amount(_) | Slot::Round(_) | Slot::Percent(_) | Slot::Text(_) => {
                Vec::new()
            }
        }
    }
}
