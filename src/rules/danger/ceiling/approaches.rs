//! The ways for one enemy to come at the target.

use std::rc::Rc;

use smallvec::{SmallVec, smallvec};

use super::{
    set::Set,
    situation::{Stand, Swapped},
    stands::Stands,
};
use crate::rules::danger::work::Work;

pub(super) struct Approach {
    pub(super) swapped: Swapped,
    /// Whether that leaves it out of sight as its turn starts.
    pub(super) is_unseen: bool,
    pub(super) stands: Rc<[Stand]>,
}

impl Stands<'_> {
    /// On its own feet first, and then by each swap.
    pub(super) fn approaches(
        &self,
        index: usize,
        work: &mut Work,
    ) -> Option<SmallVec<[Approach; 1]>> {
        let Stands { opposition, situation, .. } = *self;
        let enemy = &opposition.enemies[index];
        let is_dislodged = enemy.shift > 0 && situation.has_cleared(enemy.body);
        let is_unseen = is_dislodged && enemy.precursors != Set::EMPTY;
        let stands = self.of[index].clone();
        let mut approaches = smallvec![Approach { swapped: Swapped::Not, is_unseen, stands }];
        if opposition.distance(enemy.start.at, situation.at) > enemy.radius() + enemy.drift() {
            return Some(approaches);
        }
        for swapped in enemy.ways_to_be_swapped() {
            let stands = opposition.stands(enemy, swapped, situation, work)?;
            let is_in_time = enemy.precursors.meets(match swapped {
                Swapped::By(swapper) => Set::of(swapper),
                Swapped::Not | Swapped::Often => enemy.swappers,
            });
            // A push or a second swap may hide it wherever it is put down.
            let is_anywhere = situation.is_pushed || swapped == Swapped::Often;
            let is_unseen = is_unseen || is_in_time && is_anywhere;
            approaches.push(Approach { swapped, is_unseen, stands });
            if is_in_time && !is_unseen {
                let mut drops = opposition.known_drops(enemy, swapped, situation, work)?.to_vec();
                drops.retain(|drop| opposition.is_hidden(enemy, drop.at, situation.at));
                let stands =
                    opposition.stands_from(enemy, &drops, situation, situation.barrier(), work)?;
                approaches.push(Approach { swapped, is_unseen: true, stands: stands.into() });
            }
        }
        Some(approaches)
    }
}
