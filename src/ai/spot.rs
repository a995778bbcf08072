//! A hex that a unit may go to, with what it is worth.

use hexx::Hex;

use crate::rules::Position;

#[derive(Clone, Copy, Debug)]
pub(super) struct Spot {
    pub(super) at: Position,
    pub(super) hex: Hex,
    pub(super) cost: u8,
    pub(super) has_cover: bool,
    /// What the reaction strikes and the fire on the way count for.
    pub(super) toll: f32,
    /// The damage expected there before the unit's next turn.
    pub(super) threat: f32,
    /// What that threat counts for.
    pub(super) threat_cost: f32,
    /// The worth of ending the turn there, peril included.
    pub(super) value: f32,
    /// What the unit gains by moving on from there after its action.
    pub(super) onward: f32,
}

impl Spot {
    /// The worth of going there and staying.
    #[inline]
    pub(super) fn staying(&self) -> f32 {
        self.value - self.toll - 0.01 * f32::from(self.cost)
    }

    /// The worth of going there to act, with the rest of the move still to come.
    #[inline]
    pub(super) fn visiting(&self) -> f32 {
        self.staying() + self.onward
    }
}
