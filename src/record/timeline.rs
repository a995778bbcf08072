//! Finds the battle at any point of a record, without replaying all that went before.

use super::Record;
use crate::rules::Battle;

/// Bounds the memory of a long battle's timeline.
const MOST_CHECKPOINTS: usize = 256;

#[derive(Debug)]
pub(crate) struct Timeline {
    record: Record,
    /// Orders from one checkpoint to the next.
    stride: usize,
    checkpoints: Vec<Battle>,
}

impl Timeline {
    pub(crate) fn of(record: Record) -> Self {
        let stride = record.end().div_ceil(MOST_CHECKPOINTS).max(8);
        let (mut battle, mut applied) = (record.start().clone(), 0);
        let checkpoint = |point| {
            let due = record.events_before(point);
            record.events()[std::mem::replace(&mut applied, due)..due]
                .iter()
                .for_each(|event| battle.apply(event));
            battle.clone()
        };
        let checkpoints = (0..=record.end()).step_by(stride).map(checkpoint).collect();
        Self { record, stride, checkpoints }
    }

    pub(crate) fn record(&self) -> &Record {
        &self.record
    }

    pub(crate) fn battle_at(&self, point: usize) -> Battle {
        let (record, mut battle) = (&self.record, self.checkpoints[point / self.stride].clone());
        let since = record.events_before(point - point % self.stride)..record.events_before(point);
        record.events()[since].iter().for_each(|event| battle.apply(event));
        battle
    }
}
