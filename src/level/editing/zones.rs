//! Making, painting and moving zones.

use std::collections::BTreeSet;

use super::{Draft, amend::unused};
use crate::{
    level::{LevelSpec, NamedZone, Slot, SlotId, Value, Zone},
    rules::Position,
};

impl LevelSpec {
    /// Those of every zone, whether it has a name or is written out where it is used.
    pub(super) fn zone_hexes(&self) -> Vec<Position> {
        let written_out = self.all_values().flat_map(|value| match value {
            Value::Zone(Zone::Hexes(hexes)) => hexes,
            _ => Vec::new(),
        });
        self.zones.iter().flat_map(|zone| &zone.hexes).copied().chain(written_out).collect()
    }

    /// Moves every hex that a zone, a trigger or a lesson names. A zone or a lesson lets go of one
    /// that is not `kept`, and a trigger keeps it, to be reported.
    pub(super) fn move_hexes(
        &mut self,
        moved: impl Fn(Position) -> Position,
        kept: impl Fn(Position) -> bool,
    ) {
        let all = |hexes: &[Position]| {
            let mut seen = BTreeSet::new();
            hexes.iter().map(|&at| moved(at)).filter(|&at| kept(at) && seen.insert(at)).collect()
        };
        self.zones.iter_mut().for_each(|zone| zone.hexes = all(&zone.hexes));
        self.change_values(|value| match value {
            Value::Zone(Zone::Hexes(hexes)) => Some(Value::Zone(Zone::Hexes(all(&hexes)))),
            Value::Hex(at) => Some(Value::Hex(moved(at))),
            _ => None,
        });
        self.lessons.iter_mut().for_each(|lesson| _ = lesson.at.take_if(|at| !kept(*at)));
    }
}

impl Draft {
    /// Adds a zone, and returns its index. A slot is given it, and gives it any hexes that were
    /// written out there.
    pub(crate) fn add_zone(&mut self, slot: Option<SlotId>) -> Result<usize, String> {
        let index = self.spec().zones.len();
        self.rewrite(|spec| {
            let id = unused(&[], "zone", |id| spec.zone_named(id).is_some());
            let hexes = match slot.and_then(|slot| spec.ask_slot(slot, |it: &Slot| it.get())) {
                Some(Value::Zone(Zone::Hexes(hexes))) => hexes,
                _ => Vec::new(),
            };
            spec.zones.push(NamedZone { id: id.clone(), hexes });
            slot.into_iter()
                .for_each(|it| spec.fill_slot(it, Value::Zone(Zone::Named(id.clone()))));
        })?;
        Ok(index)
    }

    /// Adds hexes to a zone, or takes them out.
    pub(crate) fn mark_zone(
        &mut self,
        zone: usize,
        hexes: &[Position],
        is_inside: bool,
    ) -> Result<(), String> {
        let hexes: Vec<_> =
            hexes.iter().filter(|&&at| !is_inside || self.board().has_hex(at)).collect();
        self.rewrite(|spec| {
            if let Some(NamedZone { hexes: zone, .. }) = spec.zones.get_mut(zone) {
                zone.retain(|at| !hexes.contains(&at));
                zone.extend(hexes.into_iter().filter(|_| is_inside));
                zone.sort();
                zone.dedup();
            }
        })
    }
}
