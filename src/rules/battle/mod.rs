//! The state of a battle, and the questions that everything else asks of it.

mod dice;
mod effects;
mod enmity;
mod faction;
mod in_force;
mod knowledge;
mod marks;
mod naming;
mod objective;
mod outcome;
mod roster;
mod scenario;
mod stance;
mod story;
mod trigger;
mod turn_start;
mod unit;
mod view;

use std::sync::Arc;

use smallvec::SmallVec;

use crate::rules::{Board, Position, Ruleset, Weapon};

pub use faction::Team;
pub use outcome::Outcome;
pub use scenario::Luck;
pub use unit::UnitId;

pub(crate) use dice::Dice;
pub(crate) use faction::{Colour, Control, FACTION_LIMIT, Faction, FactionId, Skill};
pub(crate) use knowledge::LastSeen;
pub(crate) use marks::{HazeTimer, Telegraph};
pub(crate) use naming::Naming;
pub(crate) use objective::{Goal, Objective, ObjectiveStatus};
pub(crate) use outcome::Ending;
pub(crate) use roster::Roster;
pub(crate) use scenario::{Scenario, Turns, UNIT_LIMIT};
pub(crate) use stance::Leash;
pub(crate) use trigger::{COUNTER_LIMIT, Comparison, Condition, Trigger, TriggerAction, When};
pub(crate) use unit::{ActiveStatus, Presence, Profile, Stance, Unit, UnitAt};
pub(crate) use view::View;

pub(super) use effects::MOVEMENT_LIMIT;
pub(super) use knowledge::{Fog, Knowledge, Memory};
use objective::ObjectiveState;
pub(super) use story::{Occurrence, Story, Tableau, Topics, Verdict};
pub(super) use turn_start::TurnStart;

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
    /// The level's own board, with its caches, until the ground changes.
    pub(in crate::rules) board: Arc<Board>,
    pub(in crate::rules) roster: Roster,
    pub(in crate::rules) units: Vec<Unit>,
    /// One bit for each position of the board.
    pub(in crate::rules) occupied: Vec<u64>,
    pub(in crate::rules) statuses: Vec<ActiveStatus>,
    /// In reading order.
    pub(in crate::rules) hazes: Vec<HazeTimer>,
    /// The damage that structures have taken.
    pub(in crate::rules) battered: Vec<(Position, i16)>,
    pub(in crate::rules) telegraphs: Vec<Telegraph>,
    /// Of the units whose turns have begun and not ended.
    pub(in crate::rules) turn_starts: SmallVec<[TurnStart; 1]>,
    /// Each mover with a striker that has answered it this turn.
    pub(in crate::rules) reactions: Vec<(UnitId, UnitId)>,
    /// The units on the field, in the order that they act under `Initiative`.
    pub(in crate::rules) initiative: Vec<UnitId>,
    /// For each faction, one bit for each faction that it fights.
    pub(in crate::rules) enmities: [u16; FACTION_LIMIT],
    /// In the order of the scenario's.
    pub(in crate::rules) objectives: Vec<ObjectiveState>,
    /// Only where the level has triggers.
    pub(in crate::rules) story: Option<Arc<Story>>,
    pub(in crate::rules) beaten: Vec<Team>,
    pub(in crate::rules) round: u16,
    pub(in crate::rules) last_fought: u16,
    pub(in crate::rules) acting: Option<FactionId>,
    pub(in crate::rules) active: Option<UnitId>,
    pub(in crate::rules) dice: Dice,
    pub(in crate::rules) fog: Fog,
    pub(in crate::rules) outcome: Option<Outcome>,
}

impl Battle {
    /// The battle before its first round. [`Battle::begin`] starts it.
    pub(crate) fn new(
        scenario: Scenario,
        triggers: Vec<Trigger>,
        board: Arc<Board>,
        roster: Roster,
        dice: Dice,
    ) -> Self {
        let mut battle = Self {
            units: roster.known().iter().map(Unit::new).collect(),
            occupied: vec![0; board.area().div_ceil(64)],
            statuses: Vec::new(),
            hazes: Vec::new(),
            battered: Vec::new(),
            telegraphs: Vec::new(),
            turn_starts: SmallVec::new(),
            reactions: Vec::new(),
            initiative: Vec::new(),
            enmities: enmity::enmities(&scenario.factions),
            objectives: scenario.objectives.iter().map(ObjectiveState::at_start).collect(),
            story: (!triggers.is_empty()).then(|| Story::new(triggers).into()),
            // A team without units has not taken the field, so there is no defeat to announce.
            beaten: (scenario.factions.iter().map(|faction| faction.team))
                .filter(|&team| {
                    roster.known().iter().all(|it| {
                        it.is_dormant || scenario.factions[it.faction.index()].team != team
                    })
                })
                .collect(),
            round: 0,
            last_fought: 0,
            acting: None,
            active: None,
            dice,
            fog: Fog::Clear,
            outcome: None,
            scenario: Arc::new(scenario),
            board,
            roster,
        };
        for unit in battle.units().collect::<Vec<_>>() {
            battle.enter(unit, battle.unit(unit).at);
        }
        if battle.scenario.fog {
            battle.fog = Fog::over(&battle);
        }
        battle
    }

    /// The current round, counted from 1.
    pub fn round(&self) -> u16 {
        self.round
    }

    pub(crate) fn has_begun(&self) -> bool {
        self.round > 0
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
        &self.board
    }

    #[inline]
    pub(crate) fn rules(&self) -> &Ruleset {
        &self.board.rules
    }

    /// What is known of a unit. One whose kind is still a secret has a stand-in's.
    #[inline]
    pub(crate) fn profile(&self, unit: UnitId) -> &Profile {
        &self.roster.known()[unit.index()]
    }

    /// What a unit is, or will turn out to be. A [`View`] knows no more than [`Battle::profile`].
    pub(crate) fn drawn_profile(&self, unit: UnitId) -> &Profile {
        self.roster.drawn(unit)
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
    pub(crate) fn stand(&self, unit: UnitId) -> UnitAt {
        let at = self.unit(unit).at;
        UnitAt { unit, at }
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

    pub(crate) fn telegraphs(&self) -> &[Telegraph] {
        &self.telegraphs
    }

    pub(crate) fn telegraph_of(&self, unit: UnitId) -> Option<&Telegraph> {
        self.telegraphs.iter().find(|telegraph| telegraph.unit == unit)
    }

    pub(crate) fn rounds_held(&self, objective: usize) -> u16 {
        self.objectives[objective].held
    }

    pub(crate) fn objective_status(&self, objective: usize) -> ObjectiveStatus {
        self.objectives[objective].status
    }

    /// The objectives that are still to be met, each with its place in the level's list.
    pub(crate) fn open_objectives(&self) -> impl Iterator<Item = (usize, &Objective)> + Clone {
        (self.scenario.objectives.iter().enumerate())
            .filter(|&(index, _)| self.objective_status(index) == ObjectiveStatus::Open)
    }

    /// The zones of the open objectives.
    pub(crate) fn objective_zones(&self) -> impl Iterator<Item = &[Position]> {
        self.open_objectives().map(|(_, it)| it.goal.hexes()).filter(|zone| !zone.is_empty())
    }

    /// The teams of the factions, each once.
    pub(in crate::rules) fn teams(&self) -> SmallVec<[Team; 4]> {
        let mut teams: SmallVec<_> = self.scenario.factions.iter().map(|it| it.team).collect();
        teams.sort();
        teams.dedup();
        teams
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

    pub(crate) fn dice(&self) -> Dice {
        self.dice
    }

    /// Gives a copy other dice as it is played on.
    pub(crate) fn set_dice(&mut self, dice: Dice) {
        self.dice = dice;
        self.fog.teams_mut().iter_mut().for_each(|state| state.draws = 0);
    }

    #[cfg(test)]
    pub(crate) fn with_dice(&self, dice: Dice) -> Self {
        Self { dice, ..self.clone() }
    }
}
