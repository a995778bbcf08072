//! Why an order was not carried out. `words` gives each reason its message.

use crate::rules::{Position, UnitId};

/// The reason that an order changed nothing. It displays as a message, and
/// [`Battle::explain`](crate::Battle::explain) words it with names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Refusal {
    /// The battle is over.
    BattleOver,
    /// There is no hex `at`.
    OffBoard { at: Position },
    /// The unit cannot stand on the terrain `at`.
    Impassable { at: Position },
    /// Another unit stands `at`.
    Occupied { at: Position },
    /// The move would end where it starts.
    AlreadyThere,
    /// The unit has nowhere left to move this turn.
    CannotMove,
    /// No route of any length leads `to` the hex.
    NoRoute { to: Position },
    /// The route's `cost` is more than the movement `points` that are left.
    TooFar { cost: u32, points: u8 },
    /// The unit has already taken its action.
    AlreadyActed,
    /// Nobody stands `at`.
    NoTarget { at: Position },
    /// The target is on the attacker's team.
    TargetIsAlly,
    /// The `distance` in hexes is more than the `range`.
    OutOfRange { distance: u32, range: u32 },
    /// Melee does not reach more than one level up or down.
    TooSteep,
    /// The shot is stopped `by` an obstacle or by high ground.
    SightBlocked { by: Position },
    /// The unit has no such ability.
    NoSuchAbility,
    /// The ability is ready in this many more `turns`.
    CoolingDown { turns: u8 },
    /// The ability would affect nobody.
    NobodyAffected,
    /// The ability needs a ranged weapon in hand.
    NeedsRangedWeapon,
    /// The unit carries no such weapon.
    NoSuchWeapon,
    /// The weapon is already in hand.
    AlreadyEquipped,
    /// The unit has already changed weapons this turn.
    AlreadySwapped,
    /// A unit that an objective names cannot flee.
    CannotFlee,
    /// The `unit` is not on the field.
    NoSuchUnit { unit: UnitId },
    /// The unit to select belongs to another faction.
    NotYourUnit,
    /// Units can be selected only under `Teams`.
    NeedsTeams,
    /// Units can delay only under `Initiative`.
    NeedsInitiative,
    /// A unit can only delay before doing anything else.
    TurnBegun,
    /// The unit has already delayed this round.
    AlreadyDelayed,
    /// A unit can only delay until after one that has yet to act this round.
    NotLater,
    /// Orders are taken back only as far as the turn's start or the last roll.
    NothingToUndo,
    /// Nothing can be raised `at`: the ground is not open, or is taken.
    NoRoom { at: Position },
}
