//! Whether an event from a file can be applied.
//!
//! Sight, cost and damage are never judged again. A check here that grows stricter rejects old saves.

use std::ops::RangeInclusive;

use crate::{
    locale::tr,
    rules::{
        Battle, COUNTER_LIMIT, Cause, Ending, Event, EventKind, GREATEST_HEIGHT, Harm,
        LOADOUT_LIMIT, Means, Position, Presence, Span, StoryEvent, Strike, Team, UnitId,
    },
};

type Validity = Result<(), String>;

fn require(holds: bool, complaint: impl FnOnce() -> String) -> Validity {
    if holds { Ok(()) } else { Err(complaint()) }
}

/// `what` chooses among the variants of the message.
fn known(is_known: bool, what: &str) -> Validity {
    require(is_known, || tr!("invalid-unknown", what))
}

/// `what` chooses among the variants of the message.
fn bounded(what: &str, value: impl Into<i32>, range: RangeInclusive<i32>) -> Validity {
    let value = value.into();
    require(range.contains(&value), || {
        tr!("invalid-number", what, value, least = range.start(), most = range.end())
    })
}

/// Above anything that the rules can give, and low enough that no sum overflows.
const MOST: i32 = 10_000;

impl Battle {
    pub(crate) fn validate_event(&self, event: &Event) -> Validity {
        use EventKind::*;
        require(self.outcome.is_none(), || tr!("invalid-over"))?;
        let (rules, scenario) = (self.rules(), &self.scenario);
        let is_team = |team| self.is_team(team);
        match event.0 {
            RoundBegan { round } => {
                require(round == self.round + 1 && round <= scenario.round_limit, || {
                    tr!("invalid-round", round, last = self.round)
                })
            }
            Arrived { unit, at } => {
                self.exists(unit)?;
                require(self.unit(unit).can_arrive(), || {
                    tr!("invalid-not-due", unit = self.name(unit))
                })?;
                self.is_free(at)
            }
            FactionBegan { faction } => known(faction.index() < scenario.factions.len(), "faction"),
            TurnBegan { unit, points } => {
                self.present(unit).and(bounded("movement", points, 0..=60))
            }
            Selected { unit } | BeganFleeing { unit } | Dashed { unit, .. } => self.present(unit),
            TurnEnded => Ok(()),
            Delayed { unit, after: other } | Swapped { unit, other } => {
                self.present(unit).and(self.present(other))
            }
            Telegraphed { unit, ability, at, ref hexes } => {
                self.present(unit).and(known(rules.abilities.has(ability), "ability"))?;
                require(self.telegraph_of(unit).is_none(), || {
                    tr!("invalid-second-telegraph", unit = self.name(unit))
                })?;
                self.is_hex(at).and(self.are_hexes(hexes))
            }
            TelegraphSpoiled { unit, ability } => {
                self.present(unit).and(known(rules.abilities.has(ability), "ability"))
            }
            Smoked { ref hexes, .. } | SmokeCleared { ref hexes } => self.are_hexes(hexes),
            Ignited { ref hexes, .. } => {
                self.are_hexes(hexes)?;
                let unburnable = hexes.iter().find(|&&at| self.board().burns_to(at).is_none());
                unburnable.map_or(Ok(()), |at| Err(tr!("invalid-unburnable", at = at.to_string())))
            }
            StructureHit { at, damage, blow } => {
                self.is_hex(at).and(blow.map_or(Ok(()), |unit| self.present(unit)))?;
                require(self.structure_health(at).is_some_and(|health| health > 0), || {
                    tr!("invalid-no-structure", at = at.to_string())
                })?;
                bounded("damage", damage, 0..=MOST)
            }
            Stepped { unit, from, to, .. } | Pushed { unit, from, to, .. } => {
                self.present(unit)?;
                require(self.unit(unit).at == from, || {
                    tr!("invalid-elsewhere", unit = self.name(unit), at = from.to_string())
                })?;
                self.is_free(to)
            }
            Equipped { unit, weapon } => {
                self.present(unit)?;
                known(self.profile(unit).weapons.contains(&weapon), "own-weapon")
            }
            Evaded { unit, bonus, .. } => self.present(unit).and(bounded("bonus", bonus, 0..=99)),
            Used { unit, ability, at } | TelegraphLanded { unit, ability, at } => self
                .present(unit)
                .and(known(rules.abilities.has(ability), "ability"))
                .and(self.is_hex(at)),
            Attacked(ref strike) => self.check_strike(strike),
            Hurt { unit, damage, harm } => {
                self.present(unit).and(bounded("damage", damage, 0..=MOST))?;
                match harm {
                    Harm::Status(status) => known(rules.statuses.has(status), "status"),
                    Harm::Slam(at) | Harm::Plunge(at) => self.is_hex(at),
                    Harm::Collision(other) => self.exists(other),
                    Harm::Fall { .. } | Harm::Fire | Harm::Drowning | Harm::OutOfSight => Ok(()),
                }
            }
            Healed { unit, amount, .. } => {
                self.present(unit)?;
                let missing = self.profile(unit).stats.health - self.unit(unit).health;
                bounded("healing", amount, 0..=missing.into())
            }
            StatusGained { unit, status, .. } | StatusEnded { unit, status } => {
                self.present(unit).and(known(rules.statuses.has(status), "status"))
            }
            Provoked { faction, team } => {
                known(faction.index() < scenario.factions.len(), "faction").and(is_team(team))?;
                require(scenario.factions[faction.index()].team != team, || tr!("invalid-own-team"))
            }
            Left { unit } => {
                self.exists(unit)?;
                require(self.unit(unit).is_at_hand(), || {
                    tr!("invalid-gone", unit = self.name(unit))
                })
            }
            Died { unit } => {
                self.present(unit)?;
                require(self.unit(unit).health == 0, || {
                    tr!("invalid-alive", unit = self.name(unit))
                })
            }
            GroundChanged { at, terrain, height } => {
                self.is_hex(at).and(bounded("height", height, 0..=GREATEST_HEIGHT.into()))?;
                known(
                    rules.terrains.has(terrain) && !rules.terrains[terrain].is_void(),
                    "terrain",
                )?;
                let stranded = self.unit_at(at).filter(|&unit| {
                    self.profile(unit).mover.mobility.cost(&rules.terrains[terrain]).is_none()
                });
                stranded.map_or(Ok(()), |unit| Err(tr!("invalid-stranded", unit = self.name(unit))))
            }
            ZoneHeld { objective, rounds } => known(objective < self.objectives.len(), "objective")
                .and(bounded("rounds", rounds, 0..=self.round.into())),
            ObjectiveChanged { objective, .. } => {
                known(objective < self.objectives.len(), "objective")
            }
            Story(ref event) => self.check_story(event),
            Sighted { team, unit, at, .. } | LostFromSight { team, unit, at } => {
                is_team(team).and(self.present(unit)).and(self.is_hex(at))?;
                require(self.has_secrets() && self.faction(unit).team != team, || {
                    tr!("invalid-no-fog", unit = self.name(unit))
                })
            }
            Anonymous(_) => Err(tr!("invalid-only-told")),
            Beaten { team } => is_team(team),
            Over(outcome) => {
                outcome.winner.map_or(Ok(()), is_team)?;
                match outcome.ending {
                    Ending::Objective(index) => known(index < self.objectives.len(), "objective"),
                    Ending::Trigger(index) => self.is_trigger(index),
                    Ending::Rout | Ending::Tie | Ending::RoundLimit => Ok(()),
                }
            }
        }
    }

    /// Whether the battle stands where an order's events can leave it.
    pub(crate) fn validate_between_orders(&self) -> Validity {
        if let Some(unit) = self.units().find(|&unit| self.unit(unit).health == 0) {
            return Err(tr!("invalid-undead", unit = self.name(unit)));
        }
        let is_due =
            |unit| !self.unit(unit).is_done && self.acting == Some(self.unit(unit).faction);
        require(
            self.outcome.is_some() || (self.round > 0 && self.active.is_some_and(is_due)),
            || tr!("invalid-no-turn"),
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
        bounded("roll", strike.roll.unwrap_or(1), 1..=20)?;
        bounded("damage", strike.damage, 0..=MOST)?;
        strike
            .damage_rolls
            .iter()
            .flatten()
            .try_for_each(|&roll| bounded("damage-roll", roll, 0..=99))?;
        [terms.accuracy, terms.evasion, terms.attack, terms.defense]
            .into_iter()
            .try_for_each(|stat| bounded("stat", stat, -99..=99))?;
        if let Some(Span(least, greatest)) = terms.damage {
            bounded("greatest-damage", greatest, 0..=99)?;
            bounded("least-damage", least, 0..=greatest.into())?;
        }
        let sum = terms
            .modifiers
            .iter()
            .fold(0, |sum: i32, it| sum.saturating_add(it.by.unsigned_abs().into()));
        bounded("modifiers", sum, 0..=MOST)?;
        terms.modifiers.iter().try_for_each(|modifier| match modifier.cause {
            Cause::HighGround | Cause::Evading | Cause::Unseen | Cause::OutOfSight => Ok(()),
            Cause::Flanking(unit) | Cause::Engaged(unit) | Cause::Screened(unit) => {
                self.exists(unit)
            }
            Cause::Cover(at) => self.is_hex(at),
            Cause::Perk(unit, perk, _) => {
                self.exists(unit).and(known(rules.perks.has(perk), "perk"))
            }
            Cause::Status(unit, status) => {
                self.exists(unit).and(known(rules.statuses.has(status), "status"))
            }
        })
    }

    fn check_story(&self, event: &StoryEvent) -> Validity {
        use StoryEvent::*;
        event.changed_unit().map_or(Ok(()), |unit| self.present(unit))?;
        match *event {
            Fired { trigger } | Stopped { trigger } => self.is_trigger(trigger),
            Halted { unit } => self.present(unit),
            Said { unit, .. } => unit.map_or(Ok(()), |unit| self.exists(unit)),
            Flagged { .. } | StanceChanged { .. } => Ok(()),
            Counted { value, .. } => {
                bounded("counter", value, (-COUNTER_LIMIT).into()..=COUNTER_LIMIT.into())
            }
            Called { unit } => {
                self.exists(unit)?;
                require(self.unit(unit).presence == Presence::Dormant, || {
                    tr!("invalid-not-due", unit = self.name(unit))
                })
            }
            StatChanged { stat, to, .. } => {
                let (least, most) = stat.range().into_inner();
                bounded("stat", to, least.into()..=most.into())
            }
            AbilityChanged { unit, ability, is_gained } => {
                known(self.rules().abilities.has(ability), "ability")?;
                let had = &self.profile(unit).abilities;
                require(
                    !is_gained || (had.len() < LOADOUT_LIMIT && !had.contains(&ability)),
                    || tr!("invalid-no-slot", unit = self.name(unit)),
                )
            }
            Joined { faction, .. } => {
                known(faction.index() < self.scenario.factions.len(), "faction")
            }
            Revealed { team, ref hexes } => self.is_team(team).and(self.are_hexes(hexes)),
            CameraPointed { at } => self.is_hex(at),
        }
    }

    fn is_trigger(&self, index: usize) -> Validity {
        known(self.story.as_ref().is_some_and(|story| index < story.triggers.len()), "trigger")
    }

    fn is_team(&self, team: Team) -> Validity {
        known(self.scenario.factions.iter().any(|it| it.team == team), "team")
    }

    fn exists(&self, unit: UnitId) -> Validity {
        require(unit.index() < self.units.len(), || tr!("invalid-no-unit", number = unit.0))
    }

    fn present(&self, unit: UnitId) -> Validity {
        self.exists(unit)?;
        require(self.unit(unit).is_on_field(), || tr!("invalid-absent", unit = self.name(unit)))
    }

    fn is_hex(&self, at: Position) -> Validity {
        require(self.board().has_hex(at), || tr!("invalid-off-board", at = at.to_string()))
    }

    fn are_hexes(&self, hexes: &[Position]) -> Validity {
        hexes.iter().try_for_each(|&at| self.is_hex(at))
    }

    fn is_free(&self, at: Position) -> Validity {
        self.is_hex(at)?;
        require(!self.is_occupied(at), || tr!("invalid-occupied", at = at.to_string()))
    }
}
