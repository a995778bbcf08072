//! Which of a gamepad's buttons triggers which action. They share their groups with the keys.

use serde::{Deserialize, Serialize};

use super::{Bindings, Group, KeyContext};
use crate::{
    input::{action::Action, pad_chord::PadChord},
    words,
};

/// A group whose buttons the player has changed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PadRebinding {
    group: String,
    buttons: Vec<Option<PadChord>>,
}

impl Group {
    /// Gives its first actions a button each.
    pub(crate) fn on_pad(&mut self, chords: impl IntoIterator<Item = PadChord>) -> &mut Self {
        self.buttons.iter_mut().zip(chords).for_each(|(button, chord)| *button = Some(chord));
        self.default_buttons.clone_from(&self.buttons);
        self
    }

    /// There must always be a way to steer, and a way out.
    fn has_fixed_buttons(&self) -> bool {
        self.is_positional || matches!(self.id, "back" | "focus")
    }
}

impl Bindings {
    pub(crate) fn is_on_pad(&self) -> bool {
        self.is_on_pad
    }

    /// Puts the defaults back, and then makes the player's changes.
    pub(crate) fn apply_buttons(&mut self, changes: &[PadRebinding]) {
        for group in self.groups.iter_mut().filter(|group| !group.has_fixed_buttons()) {
            group.buttons.clone_from(&group.default_buttons);
            let changed =
                changes.iter().filter(|it| it.group == group.id).flat_map(|it| &it.buttons);
            group.buttons.iter_mut().zip(changed).for_each(|(button, changed)| *button = *changed);
        }
    }

    /// All the changes from the defaults, after one more. An action that had the button takes the old one.
    pub(crate) fn rebound_button(
        &self,
        id: &str,
        index: usize,
        new: PadChord,
    ) -> Vec<PadRebinding> {
        let mut groups = self.groups.clone();
        if let Some(own) =
            self.groups.iter().find(|group| group.id == id && index < group.buttons.len())
        {
            for group in
                groups.iter_mut().filter(|it| it.competes_with(own) && !it.has_fixed_buttons())
            {
                let taken = group.buttons.iter_mut().filter(|it| **it == Some(new));
                taken.for_each(|button| *button = own.buttons[index]);
                if group.id == id {
                    group.buttons[index] = Some(new);
                }
            }
        }
        let changed = groups.into_iter().filter(|group| group.buttons != group.default_buttons);
        changed
            .map(|group| PadRebinding { group: group.id.into(), buttons: group.buttons })
            .collect()
    }

    /// What a button does, and whether it repeats.
    pub(in crate::input) fn button_action(
        &self,
        context: KeyContext,
        chord: PadChord,
    ) -> Option<(&Action, bool)> {
        self.groups_in(context).find_map(|group| {
            let index = group.buttons.iter().position(|&it| it == Some(chord))?;
            Some((&group.keys[index].1, group.repeats))
        })
    }

    /// Whether a gamepad plays the screen that has these keys.
    pub(crate) fn has_buttons(&self, context: KeyContext) -> bool {
        let mut own = self.groups.iter().filter(|group| group.contexts == [context]);
        own.any(|group| group.default_buttons.iter().any(Option::is_some))
    }

    /// As [`Bindings::editable`], for a gamepad.
    pub(crate) fn editable_buttons(
        &self,
        context: KeyContext,
    ) -> impl Iterator<Item = (&'static str, String, Vec<String>)> {
        let label = |button: &Option<PadChord>| button.map_or("–".into(), PadChord::label);
        let groups = self.groups_in(context).filter(|group| !group.has_fixed_buttons());
        groups.map(move |group| {
            (group.id, (group.meaning)(), group.buttons.iter().map(label).collect())
        })
    }

    pub(super) fn list_buttons(&self, context: KeyContext) -> Vec<(String, String)> {
        let entry = |group: &Group| {
            let mut labels = Vec::from_iter(group.buttons.iter().flatten().map(|it| it.label()));
            labels.dedup();
            (!labels.is_empty()).then(|| (words::list(labels), (group.meaning)()))
        };
        self.groups_in(context).filter_map(entry).collect()
    }
}
