//! How the dice treated each team: what its attacks were forecast to do, and what they did.

use serde::Serialize;

use crate::{
    record::Record,
    rules::{Event, Team},
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Fortune {
    pub(crate) team: Team,
    pub(crate) attacks: u32,
    pub(crate) hits: u32,
    pub(crate) expected_hits: f64,
    /// Not capped by the targets' health, just as in a forecast.
    pub(crate) damage: u64,
    pub(crate) expected_damage: f64,
}

impl Fortune {
    pub(super) fn of(record: &Record, team: Team) -> Self {
        let mut fortune =
            Self { team, attacks: 0, hits: 0, expected_hits: 0.0, damage: 0, expected_damage: 0.0 };
        let strikes = record.events().iter().filter_map(Event::strike);
        for strike in strikes.filter(|strike| record.battle().faction(strike.attacker).team == team)
        {
            let forecast = strike.terms.forecast(i16::MAX, 0);
            fortune.attacks += 1;
            fortune.hits += u32::from(strike.hit);
            fortune.expected_hits += forecast.hit();
            fortune.damage += strike.damage as u64;
            fortune.expected_damage += forecast
                .damage()
                .iter()
                .map(|&(damage, chance)| f64::from(damage) * chance)
                .sum::<f64>();
        }
        fortune
    }
}
