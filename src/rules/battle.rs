//! The state of a battle, and the questions that everything else asks of it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Affliction, Board, Control, Dice, FACTION_LIMIT, Faction, FactionId, Key, Position, Profile,
    Ruleset, Scenario, Stand, Status, Team, Turns, Unit, UnitId, Weapon,
};

/// A battle in progress. It is plain data, and cheap to clone.
///
/// ```
/// use sightline::{Level, Luck, Order};
///
/// let mut battle = Level::open("ford")?.battle(7, Luck::Dice)?;
/// let first = battle.active();
///
/// battle.order(&Order::End)?;
///
/// assert_ne!(battle.active(), first);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Battle {
    pub(crate) scenario: Arc<Scenario>,
    pub(super) units: Vec<Unit>,
    /// One bit for each position of the board.
    pub(super) occupied: Vec<u64>,
    pub(super) afflictions: Vec<Affliction>,
    /// Each mover with a striker that has answered it this turn.
    pub(super) reactions: Vec<(UnitId, UnitId)>,
    /// The units on the field, in the order that they act under `Initiative`.
    pub(super) initiative: Vec<UnitId>,
    /// For each faction, one bit for each faction that it fights.
    pub(super) enmities: [u16; FACTION_LIMIT],
    /// For each objective, the rounds in a row that its zone has been held.
    pub(super) held: Vec<u16>,
    pub(super) beaten: Vec<Team>,
    pub(super) round: u16,
    pub(super) last_fought: u16,
    pub(super) acting: Option<FactionId>,
    pub(super) active: Option<UnitId>,
    pub(super) dice: Dice,
    pub(super) outcome: Option<Outcome>,
}

/// How a battle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub(crate) winner: Option<Team>,
    pub(crate) ending: super::Ending,
}

impl Outcome {
    /// The team that won, or `None` for a draw.
    pub fn winner(&self) -> Option<Team> {
        self.winner
    }
}

impl Battle {
    /// The battle before its first round. [`Battle::begin`] starts it.
    pub(crate) fn new(scenario: Arc<Scenario>, dice: Dice) -> Self {
        let mut enmities = [0; FACTION_LIMIT];
        let fights = |faction: &Faction| faction.control != Control::Neutral;
        for (enmity, one) in enmities.iter_mut().zip(&scenario.factions) {
            for (bit, other) in scenario.factions.iter().enumerate() {
                *enmity |= u16::from(one.team != other.team && fights(one) && fights(other)) << bit;
            }
        }
        let mut battle = Self {
            units: scenario.roster.iter().map(Unit::new).collect(),
            occupied: vec![0; scenario.board.area().div_ceil(64)],
            afflictions: Vec::new(),
            reactions: Vec::new(),
            initiative: Vec::new(),
            enmities,
            held: vec![0; scenario.objectives.len()],
            // A team without units never takes the field, so there is no defeat to announce.
            beaten: (scenario.factions.iter().map(|faction| faction.team))
                .filter(|&team| {
                    scenario
                        .roster
                        .iter()
                        .all(|it| scenario.factions[it.faction.index()].team != team)
                })
                .collect(),
            round: 0,
            last_fought: 0,
            acting: None,
            active: None,
            dice,
            outcome: None,
            scenario,
        };
        for unit in battle.units().collect::<Vec<_>>() {
            battle.enter(unit, battle.unit(unit).at);
        }
        battle
    }

    /// The current round, counted from 1.
    pub fn round(&self) -> u16 {
        self.round
    }

    /// The unit that orders go to, until the battle is over.
    pub fn active(&self) -> Option<UnitId> {
        self.active
    }

    /// How the battle ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The units on the field.
    #[inline]
    pub fn units(&self) -> impl Iterator<Item = UnitId> + Clone {
        self.roster().filter(|&unit| self.unit(unit).is_on_field())
    }

    /// Where a unit is, if it is on the field.
    #[inline]
    pub fn position(&self, unit: UnitId) -> Option<Position> {
        let unit = self.units.get(unit.index())?;
        unit.is_on_field().then_some(unit.at)
    }

    /// A unit's health, if it is on the field.
    pub fn health(&self, unit: UnitId) -> Option<i16> {
        self.position(unit).map(|_| self.unit(unit).health)
    }

    /// The unit on a hex.
    #[inline]
    pub fn unit_at(&self, at: Position) -> Option<UnitId> {
        if !self.board().contains(at) || !self.is_occupied(at) {
            return None;
        }
        self.units().find(|&unit| self.unit(unit).at == at)
    }

    /// Every unit, whether coming, present, dead or gone.
    #[inline]
    pub(crate) fn roster(&self) -> impl Iterator<Item = UnitId> + Clone + use<> {
        (0..self.units.len() as u16).map(UnitId)
    }

    #[inline]
    pub(crate) fn unit(&self, unit: UnitId) -> &Unit {
        &self.units[unit.index()]
    }

    #[inline]
    pub(crate) fn board(&self) -> &Board {
        &self.scenario.board
    }

    #[inline]
    pub(crate) fn rules(&self) -> &Ruleset {
        &self.scenario.board.rules
    }

    #[inline]
    pub(crate) fn profile(&self, unit: UnitId) -> &Profile {
        &self.scenario.roster[unit.index()]
    }

    pub(crate) fn name(&self, unit: UnitId) -> &str {
        &self.profile(unit).name
    }

    #[inline]
    pub(crate) fn faction(&self, unit: UnitId) -> &Faction {
        &self.scenario.factions[self.unit(unit).faction.index()]
    }

    #[inline]
    pub(crate) fn weapon(&self, unit: UnitId) -> &Weapon {
        &self.rules().weapons[self.unit(unit).weapon]
    }

    #[inline]
    pub(crate) fn stand(&self, unit: UnitId) -> Stand {
        let at = self.unit(unit).at;
        Stand { unit, at }
    }

    #[inline]
    pub(crate) fn turns(&self) -> Turns {
        self.scenario.turns
    }

    pub(crate) fn initiative(&self) -> &[UnitId] {
        &self.initiative
    }

    /// The units of the faction whose turn it is.
    pub(crate) fn acting_units(&self) -> impl Iterator<Item = UnitId> + Clone {
        (self.units()).filter(|&unit| Some(self.unit(unit).faction) == self.acting)
    }

    /// Whether the next order is a person's to give.
    pub(crate) fn awaits_person(&self) -> bool {
        (self.active).is_some_and(|unit| self.faction(unit).control == Control::Human)
    }

    pub(crate) fn rounds_held(&self, objective: usize) -> u16 {
        self.held[objective]
    }

    /// Rounds since anyone last attacked.
    pub(crate) fn quiet_rounds(&self) -> u16 {
        self.round - self.last_fought
    }

    #[inline]
    pub(crate) fn is_occupied(&self, at: Position) -> bool {
        let index = self.board().index(at);
        self.occupied[index / 64] >> (index % 64) & 1 == 1
    }

    /// Whether another unit keeps `unit` out of a hex.
    #[inline]
    pub(crate) fn bars(&self, unit: UnitId, at: Position) -> bool {
        self.is_occupied(at) && self.unit(unit).at != at
    }

    #[inline]
    pub(crate) fn are_allied(&self, one: UnitId, other: UnitId) -> bool {
        self.faction(one).team == self.faction(other).team
    }

    #[inline]
    pub(crate) fn are_hostile(&self, one: UnitId, other: UnitId) -> bool {
        self.enmities[self.unit(one).faction.index()] >> self.unit(other).faction.0 & 1 == 1
    }

    #[inline]
    pub(crate) fn hostiles(&self, unit: UnitId) -> impl Iterator<Item = UnitId> + Clone {
        self.units().filter(move |&other| self.are_hostile(unit, other))
    }

    #[inline]
    pub(crate) fn afflictions(&self, unit: UnitId) -> impl Iterator<Item = (Affliction, &Status)> {
        (self.afflictions.iter())
            .filter(move |affliction| affliction.unit == unit)
            .map(|&affliction| (affliction, &self.rules().statuses[affliction.status]))
    }

    /// The status that has a unit on overwatch.
    pub(crate) fn overwatch(&self, unit: UnitId) -> Option<Key<Status>> {
        let found = self.afflictions(unit).find(|(_, status)| status.overwatch);
        found.map(|(affliction, _)| affliction.status)
    }

    /// Whether a unit has put its turn off, and will take it up again as it left it.
    pub(super) fn is_delaying(&self, unit: UnitId) -> bool {
        self.unit(unit).has_delayed && !self.unit(unit).is_done && self.active != Some(unit)
    }

    /// The movement points that a unit will start its next turn with.
    #[inline]
    pub(crate) fn next_points(&self, unit: UnitId) -> u8 {
        if self.is_delaying(unit) {
            return self.unit(unit).points;
        }
        let lasting = self.afflictions(unit).filter(|(affliction, _)| affliction.turns > 0);
        let change: i16 = lasting.map(|(_, status)| status.movement).sum();
        (self.profile(unit).stats.movement + change).clamp(0, 60) as u8
    }

    /// Gives a copy other dice as it is played on.
    pub(crate) fn set_dice(&mut self, dice: Dice) {
        self.dice = dice;
    }

    #[cfg(test)]
    pub(crate) fn with_dice(&self, dice: Dice) -> Self {
        Self { dice, ..self.clone() }
    }
}
