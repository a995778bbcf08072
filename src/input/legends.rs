//! What is printed on the player's keys, as far as their presses have told.
//!
//! Keys are bound by their letter, but for a few whose place is their meaning. On some layouts those
//! cover a letter that is bound too, which then moves to a letter that they have left free.

use bevy::{platform::collections::HashMap, prelude::*};

use super::{Chord, Keystroke};

const AZERTY: [(KeyCode, KeyCode); 4] = {
    use KeyCode::*;
    [(KeyA, KeyQ), (KeyQ, KeyA), (KeyW, KeyZ), (KeyZ, KeyW)]
};

/// The legend of each key, by its place on a US keyboard.
#[derive(Clone, Default)]
pub(super) struct Legends(HashMap<KeyCode, KeyCode>);

impl Legends {
    pub(super) fn learn(&mut self, Keystroke { by_legend, by_position }: Keystroke) {
        if by_position.letter().is_some() && !by_position.alt && !by_position.shift {
            let (place, legend) = (by_position.key, by_legend.key);
            // The layout has been switched, or a guess was wrong.
            if self.0.get(&place).is_some_and(|&known| known != legend) {
                self.0.clear();
            }
            self.0.insert(place, legend);
            // Until it is pressed, suppose that the two have changed places, as on QWERTZ.
            self.0.entry(legend).or_insert(place);
            if AZERTY.contains(&(place, legend)) {
                self.0.extend(AZERTY);
            }
        }
    }

    fn at(&self, place: Chord) -> Chord {
        Chord { key: self.0.get(&place.key).copied().unwrap_or(place.key), ..place }
    }

    /// The bound chord that a keystroke stands for, given the chords that go by position.
    pub(super) fn meaning(&self, stroke: Keystroke, placed: &[Chord]) -> Chord {
        if placed.contains(&stroke.by_position) {
            return stroke.by_position;
        }
        let follow = |chord, _| if placed.contains(&chord) { self.at(chord) } else { chord };
        placed.iter().fold(stroke.by_legend, follow)
    }

    /// What is printed on the key that stands for a bound chord.
    pub(super) fn shown(&self, bound: Chord, placed: &[Chord]) -> Chord {
        if placed.contains(&bound) {
            return self.at(bound);
        }
        let follow =
            |chord, _| placed.iter().copied().find(|&it| self.at(it) == chord).unwrap_or(chord);
        placed.iter().fold(bound, follow)
    }
}
