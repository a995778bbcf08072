//! Cuts a whole message into its text and the pieces that the log lets be hovered.
//!
//! A message is given a marker in place of each such piece, so a language may order them as it
//! likes. The markers are control characters, which no name can hold.

use crate::rules::{Battle, UnitId};

/// Stand for the first, second and third of the pieces given to [`phrases`].
pub(crate) const MARKERS: [&str; 3] = ["\u{1}", "\u{2}", "\u{3}"];

/// A piece of a sentence.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Phrase {
    Text(String),
    Name(UnitId),
    /// The words that stand for the event's dice.
    Roll(String),
}

/// A message with each of its [`MARKERS`] replaced by a piece.
pub(super) fn phrases(message: &str, pieces: &[Phrase]) -> Vec<Phrase> {
    let mut phrases = Vec::new();
    for part in message.split_inclusive(char::is_control) {
        let marked = (MARKERS.iter().zip(pieces))
            .find_map(|(marker, piece)| Some((part.strip_suffix(marker)?, Some(piece))));
        let (text, piece) = marked.unwrap_or((part, None));
        phrases.extend((!text.is_empty()).then(|| Phrase::Text(text.into())));
        phrases.extend(piece.cloned());
    }
    phrases
}

pub(crate) fn plain(battle: &Battle, phrases: &[Phrase]) -> String {
    let words = phrases.iter().map(|phrase| match phrase {
        Phrase::Text(text) | Phrase::Roll(text) => text.clone(),
        Phrase::Name(unit) => battle.called(*unit),
    });
    words.collect()
}
