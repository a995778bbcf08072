//! The colour and the badge of each faction.

use bevy::prelude::*;

use crate::{
    preferences::Settings,
    rules::{Control, Faction},
    session::first_person,
    ui::theme::{self, rgb},
};

/// Factions with these ids wear the colour that they are called.
const NAMED_COLOURS: [(&str, Color); 8] = [
    ("blue", theme::OWN),
    ("red", theme::ENEMY),
    ("green", theme::ALLY),
    ("purple", rgb(0xA869D9)),
    ("yellow", rgb(0xE6C83C)),
    ("pink", rgb(0xE87FB4)),
    ("white", rgb(0xF0F0F0)),
    ("black", rgb(0x55555F)),
];

/// These differ in lightness or along blue and yellow. They go to the factions in turn, the
/// viewer's first and its enemies' next.
const COLOUR_BLIND: [Color; 6] =
    [rgb(0x1A85FF), rgb(0xFFC20A), rgb(0xB3124F), rgb(0xF5F5F5), rgb(0x33333B), rgb(0x9FE8E0)];

/// The shape that tells a side without its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Badge {
    Own,
    Ally,
    Enemy,
    Neutral,
}

impl Badge {
    pub(crate) fn is_friend(self) -> bool {
        matches!(self, Self::Own | Self::Ally)
    }

    pub(crate) fn icon(self) -> &'static str {
        match self {
            Self::Own => "side-own",
            Self::Ally => "side-ally",
            Self::Enemy => "side-enemy",
            Self::Neutral => "side-neutral",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Side {
    pub(crate) colour: Color,
    pub(crate) badge: Badge,
}

/// In the order of `factions`. No two get the same colour while another is left.
pub(crate) fn sides(factions: &[Faction], settings: &Settings) -> Vec<Side> {
    let stated = |faction: &Faction| {
        let named = NAMED_COLOURS
            .iter()
            .find(|(name, _)| *name == faction.id.as_str())
            .map(|named| named.1);
        faction.colour.map(|colour| Color::srgb_u8(colour.0[0], colour.0[1], colour.0[2])).or(named)
    };
    let mut taken: Vec<_> = factions.iter().filter_map(stated).collect();
    let side = |faction: &Faction| {
        let (badge, usual) = match first_person(factions) {
            _ if faction.control == Control::Neutral => (Badge::Neutral, theme::NEUTRAL),
            Some(own) if own.id == faction.id => (Badge::Own, theme::OWN),
            Some(own) if own.team == faction.team => (Badge::Ally, theme::ALLY),
            _ => (Badge::Enemy, theme::ENEMY),
        };
        let mut free = std::iter::once(usual).chain(NAMED_COLOURS[3..].iter().map(|named| named.1));
        let colour = stated(faction)
            .or_else(|| free.find(|colour| !taken.contains(colour)))
            .unwrap_or(usual);
        taken.push(colour);
        Side { colour, badge }
    };
    let mut sides: Vec<_> = factions.iter().map(side).collect();
    if settings.colour_blind {
        let mut in_turn: Vec<_> = sides.iter_mut().collect();
        in_turn.sort_by_key(|side| (side.badge != Badge::Own, side.badge != Badge::Enemy));
        in_turn
            .into_iter()
            .zip(COLOUR_BLIND.iter().cycle())
            .for_each(|(side, &colour)| side.colour = colour);
    }
    sides
}
