//! Whether an event from a file can be applied.
//!
//! Sight, cost and damage are never judged again, so a change to those rules rejects no old save.

use std::ops::RangeInclusive;

use crate::rules::{
    Battle, Cause, Ending, Event, EventKind, GREATEST_HEIGHT, Harm, Means, Position, Presence,
    Span, Strike, UnitId,
};

type Validity = Result<(), String>;

fn require(holds: bool, complaint: impl FnOnce() -> String) -> Validity {
    if holds { Ok(()) } else { Err(complaint()) }
}

fn known(is_known: bool, what: &str) -> Validity {
    require(is_known, || format!("there is no such {what}"))
}

fn bounded(what: &str, value: impl Into<i32>, range: RangeInclusive<i32>) -> Validity {
    let value = value.into();
    require(range.contains(&value), || {
        format!("{what} is {value}, but must be from {} to {}", range.start(), range.end())
    })
}

/// Above anything that the rules can give, and low enough that no sum overflows.
const MOST: i32 = 10_000;

impl Battle {
    pub(crate) fn validate_event(&self, event: &Event) -> Validity {
        use EventKind::*;
        require(self.outcome.is_none(), || "the battle is over already".into())?;
        let (rules, scenario) = (self.rules(), &self.scenario);
        let is_team = |team| known(scenario.factions.iter().any(|it| it.team == team), "team");
        match event.0 {
            RoundBegan { round } => {
                require(round == self.round + 1 && round <= scenario.round_limit, || {
                    format!("round {round} cannot follow round {}", self.round)
                })
            }
            Arrived { unit, at } => {
                self.exists(unit)?;
                require(self.unit(unit).presence == Presence::Coming, || {
                    format!("{} is not due to arrive", self.name(unit))
                })?;
                self.is_free(at)
            }
            FactionBegan { faction } => known(faction.index() < scenario.factions.len(), "faction"),
            TurnBegan { unit, points } => {
                self.present(unit).and(bounded("the movement", points, 0..=60))
            }
            Selected { unit } | BeganFleeing { unit } => self.present(unit),
            TurnEnded => Ok(()),
            Delayed { unit, after } => self.present(unit).and(self.present(after)),
            Stepped { unit, from, to, .. } | Pushed { unit, from, to } => {
                self.present(unit)?;
                require(self.unit(unit).at == from, || {
                    format!("{} is not at {from}", self.name(unit))
                })?;
                self.is_free(to)
            }
            Equipped { unit, weapon } => {
                self.present(unit)?;
                known(self.profile(unit).weapons.contains(&weapon), "weapon on the unit")
            }
            Evaded { unit, bonus, .. } => {
                self.present(unit).and(bounded("the bonus", bonus, 0..=99))
            }
            Used { unit, ability, at } => self
                .present(unit)
                .and(known(rules.abilities.has(ability), "ability"))
                .and(self.is_hex(at)),
            Attacked(ref strike) => self.check_strike(strike),
            Hurt { unit, damage, harm } => {
                self.present(unit).and(bounded("the damage", damage, 0..=MOST))?;
                match harm {
                    Harm::Status(status) => known(rules.statuses.has(status), "status"),
                    Harm::Slam(at) | Harm::Plunge(at) => self.is_hex(at),
                    Harm::Collision(other) => self.exists(other),
                    Harm::Fall { .. } => Ok(()),
                }
            }
            Healed { unit, amount, .. } => {
                self.present(unit)?;
                let missing = self.profile(unit).stats.health - self.unit(unit).health;
                bounded("the healing", amount, 0..=missing.into())
            }
            StatusGained { unit, status, .. } | StatusEnded { unit, status } => {
                self.present(unit).and(known(rules.statuses.has(status), "status"))
            }
            Provoked { faction, team } => {
                known(faction.index() < scenario.factions.len(), "faction").and(is_team(team))?;
                require(scenario.factions[faction.index()].team != team, || {
                    "a faction cannot turn on its own team".into()
                })
            }
            Left { unit } => {
                self.exists(unit)?;
                require(self.unit(unit).is_at_hand(), || {
                    format!("{} is gone already", self.name(unit))
                })
            }
            Died { unit } => {
                self.present(unit)?;
                require(self.unit(unit).health == 0, || {
                    format!("{} has health left", self.name(unit))
                })
            }
            GroundChanged { at, terrain, height } => {
                self.is_hex(at).and(bounded("the height", height, 0..=GREATEST_HEIGHT.into()))?;
                known(
                    rules.terrains.has(terrain) && !rules.terrains[terrain].is_void(),
                    "terrain",
                )?;
                let stranded = self.unit_at(at).filter(|&unit| {
                    self.profile(unit).mover.mobility.cost(&rules.terrains[terrain]).is_none()
                });
                stranded.map_or(Ok(()), |unit| {
                    Err(format!("{} could not stand there", self.name(unit)))
                })
            }
            ZoneHeld { objective, rounds } => known(objective < self.held.len(), "objective")
                .and(bounded("the number of rounds", rounds, 0..=self.round.into())),
            Beaten { team } => is_team(team),
            Over(outcome) => {
                outcome.winner.map_or(Ok(()), is_team)?;
                known(
                    !matches!(outcome.ending, Ending::Objective(index) if index >= self.held.len()),
                    "objective",
                )
            }
        }
    }

    /// Whether the battle stands where an order's events can leave it.
    pub(crate) fn validate_between_orders(&self) -> Validity {
        if let Some(unit) = self.units().find(|&unit| self.unit(unit).health == 0) {
            return Err(format!("{} has no health, and has not died", self.name(unit)));
        }
        let is_due =
            |unit| !self.unit(unit).is_done && self.acting == Some(self.unit(unit).faction);
        require(
            self.outcome.is_some() || (self.round > 0 && self.active.is_some_and(is_due)),
            || "it is nobody's turn".into(),
        )
    }

    fn check_strike(&self, strike: &Strike) -> Validity {
        let (rules, terms) = (self.rules(), &strike.terms);
        // A fireball may have killed its own caster before it reaches the next target.
        self.exists(strike.attacker).and(self.present(strike.target))?;
        match strike.means {
            Means::Weapon(weapon) | Means::Reaction(weapon) => {
                known(rules.weapons.has(weapon), "weapon")
            }
            Means::Ability(ability) => known(rules.abilities.has(ability), "ability"),
        }?;
        bounded("the roll", strike.roll.unwrap_or(1), 1..=20)?;
        bounded("the damage", strike.damage, 0..=MOST)?;
        strike
            .damage_rolls
            .iter()
            .flatten()
            .try_for_each(|&roll| bounded("a damage roll", roll, 0..=99))?;
        [terms.accuracy, terms.evasion, terms.attack, terms.defense]
            .into_iter()
            .try_for_each(|stat| bounded("a stat", stat, -99..=99))?;
        if let Some(Span(least, greatest)) = terms.damage {
            bounded("the greatest damage", greatest, 0..=99)?;
            bounded("the least damage", least, 0..=greatest.into())?;
        }
        let sum = terms
            .modifiers
            .iter()
            .fold(0, |sum: i32, it| sum.saturating_add(it.by.unsigned_abs().into()));
        bounded("the sum of the modifiers", sum, 0..=MOST)?;
        terms.modifiers.iter().try_for_each(|modifier| match modifier.cause {
            Cause::HighGround | Cause::Evading => Ok(()),
            Cause::Flanking(unit) | Cause::Engaged(unit) | Cause::Screened(unit) => {
                self.exists(unit)
            }
            Cause::Cover(at) => self.is_hex(at),
            Cause::Status(unit, status) => {
                self.exists(unit).and(known(rules.statuses.has(status), "status"))
            }
        })
    }

    fn exists(&self, unit: UnitId) -> Validity {
        require(unit.index() < self.units.len(), || format!("there is no unit {}", unit.0))
    }

    fn present(&self, unit: UnitId) -> Validity {
        self.exists(unit)?;
        require(self.unit(unit).is_on_field(), || {
            format!("{} is not on the field", self.name(unit))
        })
    }

    fn is_hex(&self, at: Position) -> Validity {
        require(self.board().has_hex(at), || format!("{at} is off the board"))
    }

    fn is_free(&self, at: Position) -> Validity {
        self.is_hex(at)?;
        require(!self.is_occupied(at), || format!("{at} is not free"))
    }
}
