//! Fills the slots of triggers, objectives and lessons by clicks on the board.

use super::{
    Editor,
    action::{Menu, Tool},
};
use crate::{
    level::{ClauseId, Slot, SlotId, Value, Zone, editing::Amendment},
    locale::tr,
    rules::Position,
};

/// What a slot takes from the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Pick {
    Unit,
    Zone,
    Hex,
}

impl Pick {
    pub(super) fn of(slot: &Slot) -> Option<Self> {
        match slot {
            Slot::Unit(_)
            | Slot::AnyUnit(_)
            | Slot::Actor(_)
            | Slot::Speaker(_)
            | Slot::Units(..) => Some(Self::Unit),
            Slot::Zone(_) => Some(Self::Zone),
            Slot::Hex(_) | Slot::AnyHex(_) => Some(Self::Hex),
            _ => None,
        }
    }

    pub(super) fn prompt(self) -> String {
        match self {
            Self::Unit => tr!("pick-unit"),
            Self::Zone => tr!("pick-zone"),
            Self::Hex => tr!("pick-hex"),
        }
    }
}

impl Editor {
    /// The slot that the next click on the board fills, whatever the tool.
    pub(super) fn pick(&self) -> Option<(SlotId, Pick)> {
        let Some(Menu::Slot(id)) = self.menu else { return None };
        Some((id, self.draft.spec().ask_slot(id, Pick::of)??))
    }

    /// Opens the list of the first slot of a clause that has yet to be filled, or else closes any.
    pub(super) fn open_first_blank(&mut self, clause: Option<ClauseId>) {
        let is_blank = |value: &Value| match value {
            Value::Unit(name) => name.is_empty(),
            Value::Zone(zone) => *zone == Zone::default(),
            Value::Hex(at) => !self.draft.board().has_hex(*at),
            Value::Flag(id) | Value::Counter(id) | Value::Objective(id) | Value::Ability(id) => {
                id.as_str().is_empty()
            }
            _ => false,
        };
        let blank = |clause| self.draft.spec().values(clause).iter().position(is_blank);
        self.menu = clause.and_then(|clause| Some(Menu::Slot(SlotId(clause, blank(clause)?))));
    }

    pub(super) fn add_zone(&mut self, slot: Option<SlotId>) {
        if let Some(zone) = self.attempt(|draft| draft.add_zone(slot)) {
            (self.zone, self.tools.tool, self.menu) = (zone, Tool::Zone, None);
        }
    }

    /// Returns whether that has started a new zone, which the same press goes on to paint.
    pub(super) fn pick_at(&mut self, (slot, pick): (SlotId, Pick), at: Position) -> bool {
        let spec = self.draft.spec();
        let value = match pick {
            Pick::Hex => Value::Hex(at),
            Pick::Zone => match spec
                .zones
                .iter()
                .filter(|it| it.hexes.contains(&at))
                .min_by_key(|it| it.hexes.len())
            {
                Some(zone) => Value::Zone(Zone::Named(zone.id.clone())),
                None => {
                    self.add_zone(Some(slot));
                    return true;
                }
            },
            Pick::Unit => {
                match spec.unit_at(at) {
                    Some(unit) => {
                        self.attempt(|draft| draft.choose_unit(slot, unit));
                        self.open_first_blank(Some(slot.0));
                    }
                    None => self.say(tr!("pick-no-unit", at)),
                }
                return false;
            }
        };
        self.attempt(|draft| draft.amend(Amendment::Slot(slot, value)));
        self.open_first_blank(Some(slot.0));
        false
    }
}
