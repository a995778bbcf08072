//! Placing, moving, copying and choosing units.

use super::{Draft, Symmetry};
use crate::{
    level::{Placement, SlotId, Value},
    locale::tr,
    rules::{Control, Position},
    words,
};

impl Draft {
    fn twin_of(&self, at: Position, symmetry: Symmetry) -> Option<Position> {
        symmetry.both(self.board(), at).nth(1)
    }

    /// Adds a unit and returns its index. Its twin, under symmetry, joins the first other team.
    pub(crate) fn place_unit(
        &mut self,
        unit: Placement,
        symmetry: Symmetry,
    ) -> Result<usize, String> {
        let (index, twin) = (self.spec().units.len(), self.twin_of(unit.at, symmetry));
        self.rewrite(|spec| {
            spec.adopt_faction(&unit.faction);
            let team = spec.faction_of(&unit).map(|faction| faction.team);
            let rival = spec
                .factions
                .iter()
                .find(|it| Some(it.team) != team && it.control != Control::Neutral);
            let faction = rival.map_or(&unit.faction, |rival| &rival.id).clone();
            let twin = twin.filter(|&at| spec.unit_at(at).is_none()).map(|at| Placement {
                at,
                faction,
                ..unit.clone()
            });
            spec.units.extend(std::iter::once(unit).chain(twin));
        })?;
        Ok(index)
    }

    /// Moves a unit, or removes it if there is nowhere `to`, and likewise its twin.
    pub(crate) fn move_unit(
        &mut self,
        index: usize,
        to: Option<Position>,
        symmetry: Symmetry,
    ) -> Result<(), String> {
        let Some(from) = self.spec().units.get(index).map(|unit| unit.at) else {
            return Ok(());
        };
        let units = &self.spec().units;
        let twin = self.twin_of(from, symmetry).and_then(|at| self.spec().unit_at(at));
        let twin = twin.filter(|&twin| units[twin].kind == units[index].kind);
        let twin_to = to.and_then(|to| self.twin_of(to, symmetry));
        if twin.is_some() && to.is_some() && twin_to.is_none() {
            return Err(tr!("edit-no-room-for-twin"));
        }
        self.rewrite(|spec| match to {
            Some(to) => std::iter::once((index, to))
                .chain(twin.zip(twin_to))
                .for_each(|(index, to)| spec.units[index].at = to),
            None => {
                let mut indices = 0..;
                spec.units
                    .retain(|_| indices.next().is_some_and(|it| it != index && Some(it) != twin));
            }
        })
    }

    /// Copies each unit to the nearest free hex that it can stand on, and returns the copies.
    pub(crate) fn duplicate_units(&mut self, units: &[usize]) -> Result<Vec<usize>, String> {
        let (board, mut spec) = (self.board(), self.spec().clone());
        let first = spec.units.len();
        for unit in units.iter().filter_map(|&index| self.spec().units.get(index)) {
            let kinds = spec.kinds_of(unit, &board.rules);
            let suits = |&at: &Position| {
                kinds.iter().all(|&kind| board.rules.kinds[kind].mover().can_stand(board, at))
                    && spec.unit_at(at).is_none()
            };
            let mut rings = (1..=(board.columns() + board.rows()) as u32)
                .flat_map(|radius| board.hex(unit.at).ring(radius))
                .map(|hex| board.layout().position(hex));
            let at = rings.find(suits).ok_or_else(|| tr!("edit-no-room-for-copy"))?;
            // Objectives and triggers find a unit by its name, so a copy must not share it.
            spec.units.push(Placement { at, name: String::new(), ..unit.clone() });
        }
        let copies = (first..spec.units.len()).collect();
        self.rewrite(|old| *old = spec).map(|()| copies)
    }

    /// Puts a unit in a slot. One without a name of its own is given one first.
    pub(crate) fn choose_unit(&mut self, slot: SlotId, index: usize) -> Result<(), String> {
        let (spec, rules) = (self.spec(), &self.board().rules);
        let unit = &spec.units[index];
        let name = match (spec.units_named(&unit.name).count(), unit.name.trim()) {
            (1, name) => name.to_owned(),
            (_, name) => {
                let kind =
                    spec.kinds_of(unit, rules).first().map(|&it| words::name(&rules.kinds[it]));
                let name = kind.filter(|_| name.is_empty()).unwrap_or(name.into());
                let numbered = (2..).map(|number| tr!("unit-numbered", name, number));
                let mut names = std::iter::once(name.clone()).chain(numbered);
                names.find(|name| spec.units_named(name).next().is_none()).unwrap_or_default()
            }
        };
        self.rewrite(|spec| {
            spec.units[index].name.clone_from(&name);
            spec.fill_slot(slot, Value::Unit(name));
        })
    }
}
