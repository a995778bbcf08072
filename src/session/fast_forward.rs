//! Plays a battle up to a round, for an author who wants to try what happens then.

use super::Session;
use crate::{
    record::Record,
    rules::{Battle, Order},
};

impl Session {
    /// The computer plays every faction. If none of `starts` then lasts that long, everyone passes
    /// in the first instead. `None` if it is over by then even so.
    pub(crate) fn fast_forward(starts: &[Battle], round: u16) -> Option<Record> {
        let run = |start: &Battle, step: fn(&mut Self) -> bool| {
            let mut session = Self::unattended(Record::begin(start.clone()));
            while session.record.battle().round() < round && step(&mut session) {}
            let battle = session.record.battle();
            (battle.round() >= round).then_some(session.record)
        };
        (starts.iter().find_map(|start| run(start, Self::play_computer)))
            .or_else(|| run(starts.first()?, |session| session.order(&Order::End).is_ok()))
    }
}
