//! Which key triggers which action, and how the keys are listed.

mod buttons;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    action::Action, chord::Chord, keystroke::Keystroke, legends::Legends, pad_chord::PadChord,
};
use crate::{locale::tr, words};

pub(crate) use buttons::PadRebinding;

/// A set of keys that a screen puts in force.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Keymap {
    pub(crate) id: &'static str,
    /// Its tab on the settings page.
    pub(crate) title: fn() -> String,
}

impl PartialEq for Keymap {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Keymap {}

/// What has the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum KeyContext {
    Typing,
    Dialog,
    Board(Keymap),
    /// For keys that belong to every keymap.
    AnyBoard,
}

impl KeyContext {
    fn overlaps(self, other: Self) -> bool {
        use KeyContext::*;
        self == other || matches!((self, other), (AnyBoard, Board(_)) | (Board(_), AnyBoard))
    }
}

/// Keys that are listed together, with what they do.
#[derive(Clone)]
pub(crate) struct Group {
    /// Its name in the settings file, which must never change.
    id: &'static str,
    contexts: &'static [KeyContext],
    meaning: fn() -> String,
    keys: Vec<(Chord, Action)>,
    defaults: Vec<Chord>,
    /// A gamepad's, one for each key.
    buttons: Vec<Option<PadChord>>,
    default_buttons: Vec<Option<PadChord>>,
    repeats: bool,
    is_positional: bool,
}

impl Group {
    /// Has its keys act again and again while they are held.
    pub(crate) fn repeating(&mut self) -> &mut Self {
        self.repeats = true;
        self
    }

    /// Has its keys stay in their places, whatever letters the player's layout puts there.
    pub(crate) fn positional(&mut self) -> &mut Self {
        self.is_positional = true;
        self
    }

    fn applies_in(&self, context: KeyContext) -> bool {
        self.contexts.iter().any(|own| own.overlaps(context))
    }

    fn competes_with(&self, other: &Self) -> bool {
        other.contexts.iter().any(|&context| self.applies_in(context))
    }

    fn chords(&self) -> Vec<Chord> {
        self.keys.iter().map(|&(chord, _)| chord).collect()
    }
}

/// A group whose keys the player has changed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Rebinding {
    pub(crate) group: String,
    pub(crate) keys: Vec<Chord>,
}

/// Each plugin binds its own keys here.
#[derive(Resource, Clone, Default)]
pub(crate) struct Bindings {
    groups: Vec<Group>,
    legends: Legends,
    /// Whether a gamepad was used last, so that its buttons are named in place of keys.
    pub(super) is_on_pad: bool,
}

impl Bindings {
    /// Puts the defaults back, and then makes the player's changes.
    pub(crate) fn apply(&mut self, changes: &[Rebinding]) {
        for group in &mut self.groups {
            group
                .keys
                .iter_mut()
                .zip(&group.defaults)
                .for_each(|((chord, _), usual)| *chord = *usual);
            let chords = changes
                .iter()
                .filter(|change| change.group == group.id)
                .flat_map(|change| &change.keys);
            group.keys.iter_mut().zip(chords).for_each(|((chord, _), changed)| *chord = *changed);
        }
        // A key that the player chose may since have become the default of a newer action.
        let (changed, untouched): (Vec<_>, Vec<_>) = self
            .groups
            .iter_mut()
            .partition(|group| changes.iter().any(|change| change.group == group.id));
        for group in untouched {
            let rivals: Vec<_> =
                changed.iter().filter(|rival| rival.competes_with(group)).collect();
            for (chord, _) in group.keys.iter_mut().filter(|(chord, _)| {
                rivals.iter().flat_map(|rival| &rival.keys).any(|key| key.0 == *chord)
            }) {
                (chord.control, chord.alt) = (true, true);
            }
        }
    }

    /// All the changes from the defaults, after one more. An action that had the key takes the old one.
    pub(crate) fn rebound(
        &self,
        id: &str,
        index: usize,
        stroke: Keystroke,
    ) -> Result<Vec<Rebinding>, String> {
        if stroke.by_legend.quits() {
            return Err(tr!("keys-quits", key = stroke.by_legend.label()));
        }
        let mut groups = self.groups.clone();
        if let Some((own, old)) = self
            .groups
            .iter()
            .find(|group| group.id == id)
            .and_then(|group| Some((group, group.keys.get(index)?.0)))
        {
            let new = match own.is_positional {
                true => stroke.by_position,
                false => self.legends.meaning(stroke, &self.placed(own.contexts[0])),
            };
            let rivals = groups.iter_mut().filter(|group| group.competes_with(own));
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
        Self { groups: groups.clone(), ..self.clone() }.check()?;
        let changed = groups.iter().filter(|group| group.chords() != group.defaults);
        Ok(changed
            .map(|group| Rebinding { group: group.id.into(), keys: group.chords() })
            .collect())
    }

    /// No key may mean two things at once, or be one that is needed for typing.
    pub(crate) fn check(&self) -> Result<(), String> {
        let boards = self.keymaps().into_iter().map(KeyContext::Board);
        for context in [KeyContext::Typing, KeyContext::Dialog].into_iter().chain(boards) {
            for (group, (chord, action)) in self
                .groups_in(context)
                .flat_map(|group| group.keys.iter().map(move |key| (group, key)))
            {
                if self.bound(context, *chord).map(|(action, _)| action) != Some(action) {
                    return Err(tr!(
                        "keys-clash",
                        key = self.shown(group, *chord).label(),
                        meaning = (group.meaning)()
                    ));
                }
                if context == KeyContext::Typing && chord.edits_text() {
                    return Err(tr!("keys-needed-for-typing", meaning = (group.meaning)()));
                }
            }
        }
        Ok(())
    }

    /// Each group's id, meaning and key names. Escape stays, so that there is always a way out.
    pub(crate) fn editable(
        &self,
        context: KeyContext,
    ) -> impl Iterator<Item = (&'static str, String, Vec<String>)> {
        let groups = self.groups_in(context).filter(|group| group.id != "back");
        groups.map(|group| {
            (group.id, (group.meaning)(), self.shown_keys(group).map(Chord::label).collect())
        })
    }

    /// In the order that they were first bound in.
    pub(crate) fn keymaps(&self) -> Vec<Keymap> {
        let mut keymaps = Vec::new();
        for context in self.groups.iter().flat_map(|group| group.contexts) {
            match *context {
                KeyContext::Board(keymap) if !keymaps.contains(&keymap) => keymaps.push(keymap),
                _ => {}
            }
        }
        keymaps
    }

    /// A keymap's own first, then those of every board, and last those that work in dialogs too.
    fn groups_in(&self, context: KeyContext) -> impl Iterator<Item = &Group> {
        let mut groups: Vec<_> =
            self.groups.iter().filter(|group| group.applies_in(context)).collect();
        groups.sort_by_key(|group| {
            (!group.contexts.contains(&context), group.applies_in(KeyContext::Dialog))
        });
        groups.into_iter()
    }

    /// The chords that go by position.
    fn placed(&self, context: KeyContext) -> Vec<Chord> {
        let groups =
            self.groups.iter().filter(|group| group.is_positional && group.applies_in(context));
        groups.flat_map(Group::chords).collect()
    }

    fn shown(&self, group: &Group, chord: Chord) -> Chord {
        self.legends.shown(chord, &self.placed(group.contexts[0]))
    }

    fn shown_keys(&self, group: &Group) -> impl Iterator<Item = Chord> {
        group.keys.iter().map(|&(chord, _)| self.shown(group, chord))
    }

    pub(super) fn learn(&mut self, stroke: Keystroke) {
        self.legends.learn(stroke);
    }

    /// What a key does, and whether it repeats.
    pub(crate) fn action(&self, context: KeyContext, stroke: Keystroke) -> Option<(&Action, bool)> {
        self.bound(context, self.legends.meaning(stroke, &self.placed(context)))
    }

    fn bound(&self, context: KeyContext, chord: Chord) -> Option<(&Action, bool)> {
        self.groups_in(context).find_map(|group| {
            let (_, action) = group.keys.iter().find(|(bound, _)| *bound == chord)?;
            Some((action, group.repeats))
        })
    }

    /// The name of an action's first key, or nothing if it has none.
    pub(crate) fn label(&self, action: &Action) -> String {
        let label = |group: &Group| {
            let index = group.keys.iter().position(|(_, bound)| bound == action)?;
            match self.is_on_pad {
                true => group.buttons[index].map(PadChord::label),
                false => Some(self.shown(group, group.keys[index].0).label()),
            }
        };
        self.groups.iter().find_map(label).unwrap_or_default()
    }

    /// The text with `{group}`, or `{group.2}` for its second, replaced by the name of that key.
    pub(crate) fn spelled_out(&self, text: &str) -> String {
        let spell =
            |text: String, (name, label, _): (String, String, _)| text.replace(&name, &label);
        self.named_in(text).fold(text.into(), spell)
    }

    /// Each key that a text names in braces: that name, the key, and what it does.
    pub(crate) fn named_in(&self, text: &str) -> impl Iterator<Item = (String, String, &Action)> {
        let keys = self.groups.iter().filter(|group| text.contains(group.id)).flat_map(|group| {
            (1..).zip(&group.keys).map(|(number, (chord, action))| {
                let name = if number == 1 {
                    format!("{{{}}}", group.id)
                } else {
                    format!("{{{}.{number}}}", group.id)
                };
                let button = group.buttons[number - 1].filter(|_| self.is_on_pad);
                (
                    name,
                    button.map_or_else(|| self.shown(group, *chord).label(), PadChord::label),
                    action,
                )
            })
        });
        keys.filter(|key| text.contains(&key.0))
    }

    /// Each group's keys, and what they do.
    pub(crate) fn list(&self, context: KeyContext) -> Vec<(String, String)> {
        if self.is_on_pad {
            return self.list_buttons(context);
        }

        let names = |group: &Group| {
            let mut modifiers = [false; 3];
            let name = |chord: Chord| match std::mem::replace(&mut modifiers, chord.modifiers()) {
                before if before == chord.modifiers() => chord.key_name(),
                _ => chord.label(),
            };
            words::list(self.shown_keys(group).map(name))
        };
        self.groups_in(context).map(|group| (names(group), (group.meaning)())).collect()
    }

    pub(crate) fn bind<A: Into<Action>>(
        &mut self,
        id: &'static str,
        contexts: &'static [KeyContext],
        meaning: fn() -> String,
        keys: impl IntoIterator<Item = (Chord, A)>,
    ) -> &mut Group {
        let keys: Vec<_> = keys.into_iter().map(|(chord, action)| (chord, action.into())).collect();
        let defaults = keys.iter().map(|&(chord, _)| chord).collect();
        self.groups.push_mut(Group {
            id,
            contexts,
            meaning,
            buttons: vec![None; keys.len()],
            default_buttons: vec![None; keys.len()],
            keys,
            defaults,
            repeats: false,
            is_positional: false,
        })
    }
}
