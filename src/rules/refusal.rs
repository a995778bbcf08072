//! Why an order was not carried out.

use crate::rules::{Battle, Key, Position, UnitId};

/// The reason that an order changed nothing. [`Battle::explain`] words it with names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message describes it")]
pub enum Refusal {
    #[error("the battle is over")]
    BattleOver,
    #[error("there is no hex at {at}")]
    OffBoard { at: Position },
    #[error("the unit cannot stand at {at}")]
    Impassable { at: Position },
    #[error("{at} is occupied")]
    Occupied { at: Position },
    #[error("the unit is already there")]
    AlreadyThere,
    #[error("the unit has nowhere left to move this turn")]
    CannotMove,
    #[error("no route leads to {to}")]
    NoRoute { to: Position },
    #[error("that route costs {cost}, and the unit has {points} movement left")]
    TooFar { cost: u32, points: u8 },
    #[error("the unit has already taken its action")]
    AlreadyActed,
    #[error("nobody is at {at}")]
    NoTarget { at: Position },
    #[error("that unit is an ally")]
    TargetIsAlly,
    #[error("that is {distance} hexes away, and the range is {range}")]
    OutOfRange { distance: u32, range: u32 },
    #[error("melee does not reach more than one level up or down")]
    TooSteep,
    #[error("something at {by} blocks the shot")]
    SightBlocked { by: Position },
    #[error("the unit has no such ability")]
    NoSuchAbility,
    #[error("that ability is ready in {turns} more {}", if *turns == 1 { "turn" } else { "turns" })]
    CoolingDown { turns: u8 },
    #[error("nobody there would be affected")]
    NobodyAffected,
    #[error("that needs a ranged weapon in hand")]
    NeedsRangedWeapon,
    #[error("the unit carries no such weapon")]
    NoSuchWeapon,
    #[error("that weapon is already in hand")]
    AlreadyEquipped,
    #[error("the unit has already changed weapons this turn")]
    AlreadySwapped,
    #[error("a unit that an objective names cannot flee")]
    CannotFlee,
    #[error("there is no unit {} on the field", unit.0)]
    NoSuchUnit { unit: UnitId },
    #[error("that unit belongs to another faction")]
    NotYourUnit,
    #[error("in this level units act in order of speed, so none can be selected")]
    NeedsTeams,
    #[error("in this level whole factions take turns, so no unit can delay")]
    NeedsInitiative,
    #[error("a unit can only delay before doing anything else")]
    TurnBegun,
    #[error("the unit has already delayed this round")]
    AlreadyDelayed,
    #[error("a unit can only delay until after one that has yet to act this round")]
    NotLater,
    #[error(
        "nothing to undo: orders are taken back only as far as the turn's start or the last roll"
    )]
    NothingToUndo,
}

impl Battle {
    /// A refusal in words, naming the units and terrain concerned.
    pub fn explain(&self, refusal: Refusal) -> String {
        let (board, rules) = (self.board(), self.rules());
        let Some(unit) = self.active else {
            return refusal.to_string();
        };
        let (name, profile) = (self.name(unit), self.profile(unit));
        match refusal {
            Refusal::SightBlocked { by } if board.contains(by) => {
                format!("{} at {by} blocks the shot", board.obstacle_name(by))
            }
            Refusal::Impassable { at } if board.contains(at) => {
                format!("{name} cannot stand on the {} at {at}", board.terrain(at).id)
            }
            Refusal::Occupied { at } if let Some(other) = self.unit_at(at) => {
                format!("{} is standing at {at}", self.name(other))
            }
            Refusal::NoSuchAbility => {
                let known = list(&profile.abilities, |key| rules.abilities[key].id.as_str());
                format!("{name} has no such ability (abilities: {known})")
            }
            Refusal::NoSuchWeapon => {
                let known = list(&profile.weapons, |key| rules.weapons[key].id.as_str());
                format!("{name} carries no such weapon (weapons: {known})")
            }
            _ => refusal.to_string().replacen("the unit", name, 1),
        }
    }
}

fn list<'a, T>(keys: &[Key<T>], id: impl Fn(Key<T>) -> &'a str) -> String {
    let ids: Vec<_> = keys.iter().map(|&key| id(key)).collect();
    if ids.is_empty() { "none".into() } else { ids.join(", ") }
}
