//! A battle's triggers, and what they have done so far. No [`View`](super::View) holds this.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use super::trigger::{Trigger, When};
use crate::rules::{Id, Position, Team, UnitId};

#[derive(Clone, Debug, PartialEq)]
pub(in crate::rules) struct Story {
    pub(in crate::rules) triggers: Arc<[Trigger]>,
    /// The places of those that can still fire, in order.
    pub(in crate::rules) armed: Vec<usize>,
    /// Whether any of them waits for a sighting.
    pub(in crate::rules) watches_sight: bool,
    pub(in crate::rules) flags: BTreeSet<Id>,
    pub(in crate::rules) counters: BTreeMap<Id, i16>,
}

/// Something that has happened, and may set triggers off.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::rules) enum Occurrence {
    Round(u16),
    /// An arrival comes from nowhere.
    Moved {
        unit: UnitId,
        from: Option<Position>,
        to: Position,
    },
    Died(UnitId),
    Attacked(UnitId),
    /// With its health before and after.
    Wounded {
        unit: UnitId,
        from: i16,
        to: i16,
    },
    Sighted {
        unit: UnitId,
        by: Team,
    },
    /// With the winner.
    End(Option<Team>),
}

/// What a trigger has decided about a team.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::rules) struct Verdict {
    pub(in crate::rules) team: Team,
    pub(in crate::rules) has_won: bool,
    pub(in crate::rules) trigger: usize,
}

impl Story {
    pub(super) fn new(triggers: Vec<Trigger>) -> Self {
        let (watches_sight, flags, counters) = Default::default();
        let armed = (0..triggers.len()).collect();
        let mut story = Self { triggers: triggers.into(), armed, watches_sight, flags, counters };
        story.watches_sight = story.awaits_sighting();
        story
    }

    pub(in crate::rules) fn disarm(&mut self, trigger: usize) {
        self.armed.retain(|&other| other != trigger);
        self.watches_sight = self.awaits_sighting();
    }

    fn awaits_sighting(&self) -> bool {
        self.armed.iter().any(|&index| matches!(self.triggers[index].when, When::Sighted { .. }))
    }

    pub(in crate::rules) fn counter(&self, id: &Id) -> i16 {
        self.counters.get(id).copied().unwrap_or(0)
    }
}

impl Occurrence {
    pub(in crate::rules) fn subject(self) -> Option<UnitId> {
        match self {
            Self::Moved { unit, .. }
            | Self::Died(unit)
            | Self::Attacked(unit)
            | Self::Wounded { unit, .. }
            | Self::Sighted { unit, .. } => Some(unit),
            Self::Round(_) | Self::End(_) => None,
        }
    }
}
