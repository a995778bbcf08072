//! How a sentence tells where something is: by coordinates, or by hexes that a board can light.

use std::slice;

use fluent_bundle::FluentValue;

use crate::{
    locale::Argument,
    rules::{Deed, Event, EventKind, Harm, Position, StoryEvent},
};

/// Where a sentence is read. A message that tells of a place has a variant for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Medium {
    /// With coordinates, which a reader can find on the terminal's map and type.
    Text,
    /// Without them, since the board has no numbers.
    Board,
}

impl Argument for Medium {
    fn to_fluent(&self) -> FluentValue<'_> {
        match self {
            Self::Text => "text".into(),
            Self::Board => "board".into(),
        }
    }
}

/// A line, and the hexes that it is about.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Remark {
    pub(crate) text: String,
    pub(crate) hexes: Vec<Position>,
}

impl Remark {
    pub(super) fn at(at: Position, text: String) -> Self {
        Self { text, hexes: vec![at] }
    }
}

impl From<String> for Remark {
    fn from(text: String) -> Self {
        Self { text, hexes: Vec::new() }
    }
}

/// The hexes that an event's sentence tells of.
pub(crate) fn places(event: &Event) -> &[Position] {
    match &event.0 {
        EventKind::Arrived { at, .. }
        | EventKind::Stepped { to: at, .. }
        | EventKind::Used { at, .. }
        | EventKind::Pushed { to: at, .. }
        | EventKind::TelegraphLanded { at, .. }
        | EventKind::StructureHit { at, .. }
        | EventKind::Hurt { harm: Harm::Slam(at) | Harm::Plunge(at), .. }
        | EventKind::Sighted { at, .. }
        | EventKind::LostFromSight { at, .. }
        | EventKind::Anonymous(
            Deed::TelegraphLanded { at, .. } | Deed::TelegraphSpoiled { at, .. },
        )
        | EventKind::Story(StoryEvent::CameraPointed { at }) => slice::from_ref(at),
        EventKind::Telegraphed { hexes, .. }
        | EventKind::Anonymous(Deed::Telegraphed { hexes, .. })
        | EventKind::Story(StoryEvent::Revealed { hexes, .. }) => hexes,
        _ => event.changed_hexes(),
    }
}
