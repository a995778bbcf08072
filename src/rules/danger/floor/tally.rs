//! What a plan keeps count of as it is played.

use smallvec::SmallVec;

use crate::rules::{Key, Status, Terms, UnitId, danger::odds::DeathOdds};

/// What a plan has counted on since it began, or last forked.
#[derive(Clone, Default)]
pub(super) struct Tally {
    pub(super) attempts: Vec<Attempt>,
    /// The damaging statuses that are counted already, since they do not stack.
    pub(super) counted: Vec<Key<Status>>,
    /// Whether a fire under the target is.
    pub(super) has_lit: bool,
    /// The chance that each walk is survived.
    pub(super) walks: SmallVec<[(UnitId, f64); 8]>,
    /// The units that a blow relies on, to flank, be run into or prepare the way.
    pub(super) relied_on: SmallVec<[UnitId; 8]>,
}

/// An enemy's turn to strike.
#[derive(Clone)]
pub(super) struct Attempt {
    pub(super) unit: UnitId,
    /// The chance that it lives to do so.
    pub(super) survival: f64,
    pub(super) choices: SmallVec<[BlowChoice; 2]>,
}

#[derive(Clone)]
pub(super) struct BlowChoice {
    pub(super) terms: Terms,
    pub(super) push_damage: i16,
    /// What its statuses and its fire deal as the target's turn starts.
    pub(super) status_damage: i16,
    /// Whether a hit leaves the target out of the others' aim.
    pub(super) moves_target: bool,
    /// Whether it may change the other units too much to go on, even if it misses.
    pub(super) upsets_others: bool,
    /// Whether it may kill a unit that the battle cannot go on without.
    pub(super) may_end_battle: bool,
}

/// The other units that its blows have fallen on.
#[derive(Clone, Default)]
pub(super) struct Bystanders {
    /// The most that each of those left unhurt may have lost.
    pub(super) losses: SmallVec<[(UnitId, i16); 4]>,
    /// The odds that the blows aimed at each one had of killing it.
    pub(super) odds: Vec<(UnitId, DeathOdds)>,
}
