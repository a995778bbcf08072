//! Lets a person rearrange their units before a battle begins. What comes of it is only a level
//! with other posts, so the battle, its saves and its replays know nothing of it.

use super::first_person;
use crate::{
    level::{Draw, Level},
    locale::tr,
    record::Record,
    rules::{Battle, Control, Position, UnitId},
    words,
};

#[derive(Clone, Debug)]
pub(crate) struct Deployment {
    level: Level,
    /// Before its first round.
    battle: Battle,
}

impl Deployment {
    /// The record that a new battle starts with. It has not begun if there are units to deploy.
    pub(crate) fn first_record(level: &Level, start: Battle) -> Record {
        let deployment = Self { level: level.clone(), battle: start };
        if deployment.units().is_empty() { deployment.begin() } else { deployment.record() }
    }

    /// `None` once the battle has begun.
    pub(crate) fn of(level: &Level, record: &Record) -> Option<Self> {
        let battle = record.battle();
        (!battle.has_begun()).then(|| Self { level: level.clone(), battle: battle.clone() })
    }

    /// With the units where they have been put.
    pub(crate) fn level(&self) -> &Level {
        &self.level
    }

    pub(crate) fn record(&self) -> Record {
        Record::starting_at(self.battle.clone())
    }

    pub(crate) fn begin(&self) -> Record {
        Record::begin(self.battle.clone())
    }

    fn zone(&self) -> &[Position] {
        self.level.spec.deployment.as_ref().map_or(&[], |zone| self.level.spec.hexes(zone))
    }

    /// Those of the zone that some unit can be put on.
    pub(crate) fn hexes(&self) -> Vec<Position> {
        let (board, units) = (self.battle.board(), self.units());
        let fits = |&at: &Position| {
            units.iter().any(|&it| self.battle.profile(it).mover.can_stand(board, at))
        };
        self.zone().iter().copied().filter(fits).collect()
    }

    /// Those in the zone that a person on the first person's team plays.
    pub(crate) fn units(&self) -> Vec<UnitId> {
        let (battle, hexes) = (&self.battle, self.zone());
        let team = first_person(&battle.scenario.factions).map(|faction| faction.team);
        let is_movable = |&unit: &UnitId| {
            let faction = battle.faction(unit);
            (faction.control, Some(faction.team)) == (Control::Human, team)
                && hexes.contains(&battle.unit(unit).at)
        };
        battle.units().filter(is_movable).collect()
    }

    /// Why a unit cannot be put on a hex, if it cannot.
    pub(crate) fn check(&self, unit: UnitId, to: Position) -> Result<(), String> {
        let (battle, units) = (&self.battle, self.units());
        if !units.contains(&unit) {
            return Err(tr!("deploy-not-movable", number = unit));
        } else if !self.zone().contains(&to) {
            return Err(tr!("deploy-outside", at = to));
        }
        // Of any kind that it may be drawn as, or the level would no longer be sound.
        let footing = |unit: UnitId, at| {
            let (board, spec) = (battle.board(), &self.level.spec);
            let kinds = spec.kinds_of(&spec.units[unit.index()], battle.rules());
            let stands =
                kinds.iter().all(|&it| battle.rules().kinds[it].mover().can_stand(board, at));
            stands.then_some(()).ok_or_else(|| {
                let terrain = words::name_in_sentence(board.terrain(at));
                tr!("level-unit-cannot-stand", unit = battle.called(unit), terrain, at)
            })
        };
        footing(unit, to)?;
        match battle.unit_at(to) {
            Some(other) if units.contains(&other) => footing(other, battle.unit(unit).at),
            Some(other) => Err(tr!("deploy-taken", unit = battle.called(other), at = to)),
            None => Ok(()),
        }
    }

    /// A unit that is there already takes its old place.
    pub(crate) fn place(&mut self, unit: UnitId, to: Position) -> Result<(), String> {
        self.check(unit, to)?;
        let (battle, units) = (&self.battle, &mut self.level.spec.units);
        if let Some(other) = battle.unit_at(to) {
            units[other.index()].at = battle.unit(unit).at;
        }
        units[unit.index()].at = to;
        self.battle = self.level.assemble(&Draw::all(battle), battle.dice(), battle.scenario.luck);
        Ok(())
    }
}
