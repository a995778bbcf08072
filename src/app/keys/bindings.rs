//! Which key triggers which action, and how the keys are listed.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Chord;
use crate::app::action::Action;

/// What has the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Context {
    Typing,
    Dialog,
    Battle,
    Replay,
    Editor,
}

/// Keys that are listed together, with what they do.
#[derive(Clone)]
struct Group {
    /// Its name in the settings file, which must never change.
    id: &'static str,
    contexts: &'static [Context],
    meaning: &'static str,
    keys: Vec<(Chord, Action)>,
}

/// A group whose keys the player has changed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Rebinding {
    group: String,
    keys: Vec<Chord>,
}

#[derive(Resource, Clone)]
pub(crate) struct Bindings(Vec<Group>);

impl Bindings {
    pub(super) fn none() -> Self {
        Self(Vec::new())
    }

    pub(crate) fn with(changes: &[Rebinding]) -> Self {
        let mut bindings = Self::default();
        for group in &mut bindings.0 {
            let chords = changes
                .iter()
                .filter(|change| change.group == group.id)
                .flat_map(|change| &change.keys);
            group.keys.iter_mut().zip(chords).for_each(|((chord, _), changed)| *chord = *changed);
        }
        // A key that the player chose may since have become the default of a newer action.
        let (changed, untouched): (Vec<_>, Vec<_>) = bindings
            .0
            .iter_mut()
            .partition(|group| changes.iter().any(|change| change.group == group.id));
        for group in untouched {
            let rivals = changed
                .iter()
                .filter(|rival| rival.contexts.iter().any(|it| group.contexts.contains(it)));
            for (chord, _) in group.keys.iter_mut().filter(|(chord, _)| {
                rivals.clone().flat_map(|rival| &rival.keys).any(|key| key.0 == *chord)
            }) {
                (chord.control, chord.alt) = (true, true);
            }
        }
        bindings
    }

    /// All the changes from the defaults, after one more. An action that had the key takes the old one.
    pub(crate) fn rebound(
        &self,
        id: &str,
        index: usize,
        new: Chord,
    ) -> Result<Vec<Rebinding>, String> {
        let mut groups = self.0.clone();
        if let Some((own, old)) = self
            .0
            .iter()
            .find(|group| group.id == id)
            .and_then(|group| Some((group, group.keys.get(index)?.0)))
        {
            let rivals = groups
                .iter_mut()
                .filter(|group| group.contexts.iter().any(|it| own.contexts.contains(it)));
            for (chord, _) in rivals.flat_map(|group| &mut group.keys) {
                *chord = if *chord == new {
                    old
                } else if *chord == old {
                    new
                } else {
                    *chord
                };
            }
        }
        Self(groups.clone()).check()?;
        let changed = groups
            .into_iter()
            .zip(Self::default().0)
            .filter(|(group, usual)| group.keys != usual.keys);
        Ok(changed
            .map(|(group, _)| Rebinding {
                group: group.id.into(),
                keys: group.keys.iter().map(|key| key.0).collect(),
            })
            .collect())
    }

    /// No key may mean two things at once, or be one that is needed for typing.
    fn check(&self) -> Result<(), String> {
        for context in
            [Context::Typing, Context::Dialog, Context::Battle, Context::Replay, Context::Editor]
        {
            for (group, (chord, action)) in self
                .groups(context)
                .flat_map(|group| group.keys.iter().map(move |key| (group, key)))
            {
                if self.action(context, *chord) != Some(action) {
                    return Err(format!(
                        "{} would then clash with “{}”.",
                        chord.label(),
                        group.meaning
                    ));
                }
                if context == Context::Typing && chord.edits_text() {
                    return Err(format!(
                        "“{}” works while typing, so it needs Ctrl, Alt or a function key.",
                        group.meaning
                    ));
                }
            }
        }
        Ok(())
    }

    /// Each group's id, meaning and key names. Escape stays, so that there is always a way out.
    pub(crate) fn editable(
        &self,
        context: Context,
    ) -> impl Iterator<Item = (&'static str, &'static str, Vec<String>)> {
        let groups = self.groups(context).filter(|group| group.id != "back");
        groups.map(|group| {
            (group.id, group.meaning, group.keys.iter().map(|(chord, _)| chord.label()).collect())
        })
    }

    fn groups(&self, context: Context) -> impl Iterator<Item = &Group> {
        self.0.iter().filter(move |group| group.contexts.contains(&context))
    }

    pub(super) fn action(&self, context: Context, chord: Chord) -> Option<&Action> {
        let mut keys = self.groups(context).flat_map(|group| &group.keys);
        keys.find(|(bound, _)| *bound == chord).map(|(_, action)| action)
    }

    /// The name of an action's first key, or nothing if it has none.
    pub(crate) fn label(&self, action: &Action) -> String {
        let found = self.0.iter().flat_map(|group| &group.keys).find(|(_, bound)| bound == action);
        found.map(|(chord, _)| chord.label()).unwrap_or_default()
    }

    /// The text with `{group}`, or `{group.2}` for its second, replaced by the name of that key.
    pub(crate) fn spelled_out(&self, text: &str) -> String {
        let mut text = text.to_owned();
        for group in self.0.iter().filter(|group| text.contains(group.id)).collect::<Vec<_>>() {
            for (number, (chord, _)) in (1..).zip(&group.keys) {
                let name =
                    if number == 1 { group.id.into() } else { format!("{}.{number}", group.id) };
                text = text.replace(&format!("{{{name}}}"), &chord.label());
            }
        }
        text
    }

    /// Each group's keys, and what they do.
    pub(crate) fn list(&self, context: Context) -> Vec<(String, &'static str)> {
        let names = |group: &Group| {
            let mut modifiers = String::new();
            let name = |(chord, _): &(Chord, Action)| match std::mem::replace(
                &mut modifiers,
                chord.modifiers(),
            ) {
                before if before == chord.modifiers() => chord.key_name(),
                _ => chord.label(),
            };
            group.keys.iter().map(name).collect::<Vec<_>>().join(", ")
        };
        self.groups(context).map(|group| (names(group), group.meaning)).collect()
    }

    pub(super) fn bind<A: Into<Action>>(
        &mut self,
        id: &'static str,
        contexts: &'static [Context],
        meaning: &'static str,
        keys: impl IntoIterator<Item = (Chord, A)>,
    ) {
        let keys = keys.into_iter().map(|(chord, action)| (chord, action.into())).collect();
        self.0.push(Group { id, contexts, meaning, keys });
    }
}

#[cfg(test)]
mod tests {
    use super::{super::chord::key, *};
    use crate::app::action::BattleAction;

    #[test]
    fn no_key_means_two_things_at_once() {
        let bindings = Bindings::default();

        assert_eq!(bindings.check(), Ok(()));
        // The grid would get M, which mirrors in the editor.
        assert!(bindings.rebound("move", 0, key(KeyCode::KeyG)).unwrap_err().contains("clash"));
        assert!(bindings.rebound("save", 0, key(KeyCode::KeyK)).unwrap_err().contains("typing"));
    }

    #[test]
    fn a_stored_key_wins_over_a_default_that_has_it_too() {
        let bindings =
            Bindings::with(&[Rebinding { group: "danger".into(), keys: vec![key(KeyCode::F8)] }]);

        assert_eq!(bindings.check(), Ok(()));
        assert_eq!(bindings.spelled_out("{danger} {quick} {attack.2} {x}"), "F8 Ctrl+Alt+F8 R {x}");
    }

    #[test]
    fn taking_a_key_that_is_in_use_swaps_the_two() {
        let changes = Bindings::default().rebound("move", 0, key(KeyCode::KeyR)).unwrap();

        let bindings = Bindings::with(&changes);

        assert_eq!(bindings.label(&BattleAction::Move.into()), "R");
        assert_eq!(bindings.label(&BattleAction::Ranged.into()), "M");
        assert_eq!(changes.len(), 2, "the editor's R is not touched");
    }
}
