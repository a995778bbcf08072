//! A battle's triggers, and what they have done so far. No [`View`](super::View) holds this.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use smallvec::SmallVec;

use super::trigger::{Trigger, When};
use crate::rules::{Board, Id, Position, Team, UnitId};

#[derive(Clone, Debug, PartialEq)]
pub(in crate::rules) struct Story {
    pub(in crate::rules) triggers: Arc<[Trigger]>,
    /// The places of those that can still fire, in order, each with what it waits for.
    pub(in crate::rules) armed: Vec<(u16, Topics)>,
    /// All that they wait for.
    pub(in crate::rules) topics: Topics,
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

/// A set of sorts of occurrence. Most triggers can be passed over by this alone.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::rules) struct Topics(u64);

impl Topics {
    const ROUND: Self = Self(1);
    const DEATH: Self = Self(1 << 2);
    const ATTACK: Self = Self(1 << 3);
    const WOUND: Self = Self(1 << 4);
    pub(in crate::rules) const SIGHT: Self = Self(1 << 5);
    const END: Self = Self(1 << 1);

    /// The other bits are shared out among the hexes, so that few zones need be searched for a step.
    fn move_to(at: Position) -> Self {
        Self(1 << (6 + (7 * at.row as u32 + at.column as u32) % 58))
    }

    fn awaited_by(when: &When) -> Self {
        match when {
            When::Start | When::Round(_) => Self::ROUND,
            When::Enters { zone, .. } => zone.iter().copied().map(Self::move_to).collect(),
            When::Dies { .. } => Self::DEATH,
            When::Attacked { .. } => Self::ATTACK,
            When::HealthBelow { .. } => Self::WOUND,
            When::Sighted { .. } => Self::SIGHT,
            When::End | When::Won(_) => Self::END,
        }
    }

    #[inline]
    pub(in crate::rules) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl FromIterator<Self> for Topics {
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        Self(sets.into_iter().fold(0, |all, set| all | set.0))
    }
}

/// Where everyone stood at one moment, from which to tell later who saw whom.
pub(in crate::rules) struct Tableau {
    pub(in crate::rules) board: Arc<Board>,
    pub(in crate::rules) stands: SmallVec<[(UnitId, Team, Position); 16]>,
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
        let armed: Vec<_> =
            (0..).zip(triggers.iter().map(|it| Topics::awaited_by(&it.when))).collect();
        let (topics, (flags, counters)) =
            (armed.iter().map(|it| it.1).collect(), Default::default());
        Self { triggers: triggers.into(), armed, topics, flags, counters }
    }

    pub(in crate::rules) fn disarm(&mut self, trigger: usize) {
        self.armed.retain(|&(other, _)| usize::from(other) != trigger);
        self.topics = self.armed.iter().map(|it| it.1).collect();
    }

    pub(in crate::rules) fn counter(&self, id: &Id) -> i16 {
        self.counters.get(id).copied().unwrap_or(0)
    }
}

impl Occurrence {
    pub(in crate::rules) fn topic(self) -> Topics {
        match self {
            Self::Round(_) => Topics::ROUND,
            Self::Moved { to, .. } => Topics::move_to(to),
            Self::Died(_) => Topics::DEATH,
            Self::Attacked(_) => Topics::ATTACK,
            Self::Wounded { .. } => Topics::WOUND,
            Self::Sighted { .. } => Topics::SIGHT,
            Self::End(_) => Topics::END,
        }
    }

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
