//! How the dice treated each team: what its attacks were forecast to do, and what they did.

use serde::Serialize;

use crate::{
    record::Record,
    rules::{Event, Team},
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct LuckTally {
    pub(crate) team: Team,
    pub(crate) attacks: u32,
    pub(crate) hits: u32,
    pub(crate) expected_hits: f64,
    /// Not capped by the targets' health, just as in a forecast.
    pub(crate) damage: u64,
    pub(crate) expected_damage: f64,
}

impl LuckTally {
    pub(super) fn of(record: &Record, team: Team) -> Self {
        let mut tally =
            Self { team, attacks: 0, hits: 0, expected_hits: 0.0, damage: 0, expected_damage: 0.0 };
        let strikes = record.events().iter().filter_map(Event::strike);
        for strike in strikes.filter(|strike| record.battle().faction(strike.attacker).team == team)
        {
            let forecast = strike.terms.forecast(i16::MAX, 0);
            tally.attacks += 1;
            tally.hits += u32::from(strike.hit);
            tally.expected_hits += forecast.hit();
            tally.damage += strike.damage as u64;
            tally.expected_damage += forecast
                .damage()
                .iter()
                .map(|&(damage, chance)| f64::from(damage) * chance)
                .sum::<f64>();
        }
        tally
    }
}
