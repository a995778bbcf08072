//! The parts of a level that refer to other parts: a trigger's event, conditions and actions, goals
//! and lessons. Each is a sentence with slots, which checking, renaming and the editor all go by.

mod choices;
mod sentences;
mod slot;
mod slots;

use super::LevelSpec;
use crate::files::Place;

#[cfg(feature = "gui")]
pub(crate) use sentences::{Sentence, SentencePart};
pub(crate) use slot::{ROUNDS, Slot, Value};
pub(crate) use slots::Clause;

/// The first index is that of a trigger, an objective or a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ClauseId {
    When(usize),
    Condition(usize, usize),
    Action(usize, usize),
    Goal(usize),
    Lesson(usize),
    Deployment,
}

/// A clause, and the place of one of its slots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SlotId(pub(crate) ClauseId, pub(crate) usize);

impl ClauseId {
    pub(crate) fn trigger(self) -> Option<usize> {
        match self {
            Self::When(index) | Self::Condition(index, _) | Self::Action(index, _) => Some(index),
            Self::Goal(_) | Self::Lesson(_) | Self::Deployment => None,
        }
    }

    pub(super) fn place(self) -> Place {
        let trigger = |index, field| Place::of("triggers").item(index).field(field);
        match self {
            Self::When(index) => trigger(index, "when"),
            Self::Condition(index, item) => trigger(index, "only_if").item(item),
            Self::Action(index, item) => trigger(index, "then").item(item),
            Self::Goal(index) => Place::of("objectives").item(index).field("goal"),
            Self::Lesson(index) => Place::of("lessons").item(index),
            Self::Deployment => Place::of("deployment"),
        }
    }
}

impl LevelSpec {
    pub(crate) fn clauses_of(&self, trigger: usize) -> impl Iterator<Item = ClauseId> + use<> {
        let (conditions, actions) =
            (self.triggers[trigger].only_if.len(), self.triggers[trigger].then.len());
        std::iter::once(ClauseId::When(trigger))
            .chain((0..conditions).map(move |item| ClauseId::Condition(trigger, item)))
            .chain((0..actions).map(move |item| ClauseId::Action(trigger, item)))
    }

    pub(crate) fn clause_ids(&self) -> Vec<ClauseId> {
        ((0..self.objectives.len()).map(ClauseId::Goal))
            .chain(self.deployment.as_ref().map(|_| ClauseId::Deployment))
            .chain((0..self.triggers.len()).flat_map(|trigger| self.clauses_of(trigger)))
            .chain((0..self.lessons.len()).map(ClauseId::Lesson))
            .collect()
    }

    /// A copy, since slots borrow their clause to change it.
    pub(crate) fn clause(&self, id: ClauseId) -> Option<Box<dyn Clause>> {
        let trigger = |index: usize| self.triggers.get(index);
        Some(match id {
            ClauseId::When(index) => Box::new(trigger(index)?.when.clone()),
            ClauseId::Condition(index, item) => {
                Box::new(trigger(index)?.only_if.get(item)?.clone())
            }
            ClauseId::Action(index, item) => Box::new(trigger(index)?.then.get(item)?.clone()),
            ClauseId::Goal(index) => Box::new(self.objectives.get(index)?.goal.clone()),
            ClauseId::Lesson(index) => Box::new(self.lessons.get(index)?.clone()),
            ClauseId::Deployment => Box::new(self.deployment.clone()?),
        })
    }

    fn clause_mut(&mut self, id: ClauseId) -> Option<&mut dyn Clause> {
        let triggers = &mut self.triggers;
        Some(match id {
            ClauseId::When(index) => &mut triggers.get_mut(index)?.when,
            ClauseId::Condition(index, item) => triggers.get_mut(index)?.only_if.get_mut(item)?,
            ClauseId::Action(index, item) => triggers.get_mut(index)?.then.get_mut(item)?,
            ClauseId::Goal(index) => &mut self.objectives.get_mut(index)?.goal,
            ClauseId::Lesson(index) => self.lessons.get_mut(index)?,
            ClauseId::Deployment => self.deployment.as_mut()?,
        })
    }

    /// What the slots of a clause hold.
    pub(crate) fn values(&self, id: ClauseId) -> Vec<Value> {
        self.clause(id).map_or(Vec::new(), |mut it| it.slots().iter().map(Slot::get).collect())
    }

    pub(crate) fn all_values(&self) -> impl Iterator<Item = Value> {
        self.clause_ids().into_iter().flat_map(|id| self.values(id))
    }

    /// `None` if there is no such slot any more.
    pub(crate) fn ask_slot<T>(&self, id: SlotId, ask: impl FnOnce(&Slot) -> T) -> Option<T> {
        self.clause(id.0)?.slots().get(id.1).map(ask)
    }

    pub(super) fn fill_slot(&mut self, SlotId(clause, slot): SlotId, value: Value) {
        if let Some(slot) = self.clause_mut(clause).and_then(|it| it.slots().into_iter().nth(slot))
        {
            slot.set(value);
        }
    }

    /// Gives each slot of the level the value that `change` makes of its own, if it makes one.
    pub(super) fn change_values(&mut self, mut change: impl FnMut(Value) -> Option<Value>) {
        for id in self.clause_ids() {
            for slot in self.clause_mut(id).map(Clause::slots).unwrap_or_default() {
                if let Some(value) = change(slot.get()) {
                    slot.set(value);
                }
            }
        }
    }
}
