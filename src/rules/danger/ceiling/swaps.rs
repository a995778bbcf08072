//! Where a friend's swap can put an enemy before it strikes.

use bevy::platform::collections::HashMap;

use super::{
    enemy::Enemy,
    opposition::Opposition,
    situation::{Situation, Stand, Swapped},
};
use crate::rules::{Board, Leash, Mover, Position, Turns, danger::work::Work};

impl Opposition {
    /// The hexes that swaps can leave an enemy on, with the movement that it has left there.
    pub(super) fn drops(
        &self,
        enemy: &Enemy,
        swapped: Swapped,
        situation: Situation,
        work: &mut Work,
    ) -> Option<Vec<Stand>> {
        let field = self.field(enemy, situation);
        let (board, mover) = (field.board(), field.profile(enemy.unit).mover);
        let walks_first = |swapper: usize| {
            field.turns() == Turns::Teams && self.enemies[swapper].turn.phase == enemy.turn.phase
        };
        let points = self.leash(enemy, situation).points(enemy.points);
        let pickups = |walks: bool, work: &mut Work| match walks {
            true => Some(self.unbarred_stands(enemy, Swapped::Not, situation, work)?.to_vec()),
            false => {
                Some(enemy.start.hexes.iter().map(|&at| Stand { at, spare: points }).collect())
            }
        };
        let Swapped::By(index) = swapped else {
            let walks = enemy.swappers.iter().any(walks_first);
            let mut stands = pickups(walks, work)?;
            let longest = enemy.swappers.iter().map(|it| self.enemies[it].swap_range()).max()?;
            for _ in enemy.swappers.iter() {
                let is_served =
                    |at| enemy.swappers.iter().any(|it| self.enemies[it].may_be_on(board, at));
                let hops = |&Stand { at, spare }: &Stand| {
                    let hexes =
                        board.within(at, longest).filter(move |&to| to == at || is_served(to));
                    hexes
                        .filter(|&to| mover.can_stand(board, to))
                        .map(move |at| Stand { at, spare })
                };
                work.spend(stands.len() * (1 + longest as usize).pow(2))?;
                let seeds = stands.iter().flat_map(hops);
                stands = spread(board, mover, seeds, |at| !walks || field.is_occupied(at));
            }
            return Some(stands);
        };
        let swapper = &self.enemies[index];
        if self.leash(swapper, situation) == Leash::Rooted {
            return Some(Vec::new());
        }
        let (pickups, their_field) =
            (pickups(walks_first(index), work)?, self.field(swapper, situation));
        let (their_board, their_mover) = (their_field.board(), field.profile(swapper.unit).mover);
        let mut drops = Vec::new();
        for &Stand { at, .. } in
            self.unbarred_stands(swapper, Swapped::Not, situation, work)?.iter()
        {
            work.spend(1 + pickups.len() / 4)?;
            let is_in_range = |pickup: &&Stand| {
                let mut swaps = swapper.actions.iter().filter(|it| it.is_plain_swap);
                pickup.at != at
                    && swaps.any(|it| it.carries(their_board, at, pickup.at))
                    && their_mover.can_stand(their_board, pickup.at)
            };
            let spare = pickups.iter().filter(is_in_range).map(|it| it.spare).max();
            drops.extend(
                spare.filter(|_| mover.can_stand(their_board, at)).map(|spare| Stand { at, spare }),
            );
        }
        Some(drops)
    }

    /// Where an enemy can walk to from its drops.
    pub(super) fn stands_from(
        &self,
        enemy: &Enemy,
        drops: &[Stand],
        situation: Situation,
        target: Option<Position>,
        work: &mut Work,
    ) -> Option<Vec<Stand>> {
        let field = self.field(enemy, situation);
        let (board, mover) = (field.board(), field.profile(enemy.unit).mover);
        let seeds = drops.iter().copied().filter(|it| Some(it.at) != target);
        let is_taken = |at| Some(at) == target || field.is_occupied(at);
        let mut stands = spread(board, mover, seeds, is_taken);
        work.spend(10 + drops.len() + 5 * stands.len())?;
        if let Leash::Within { post, radius } = self.leash(enemy, situation) {
            // A guard that is put outside its ground may stay as far out as it is.
            let radius = drops.iter().map(|it| board.distance(post, it.at)).fold(radius, u32::max);
            stands.retain(|it| board.distance(post, it.at) <= radius);
        }
        Some(stands)
    }
}

/// Every hex that can be walked to from any of some stands, with the most movement left there.
fn spread(
    board: &Board,
    mover: Mover,
    seeds: impl Iterator<Item = Stand>,
    is_taken: impl Fn(Position) -> bool,
) -> Vec<Stand> {
    let (mut stands, mut places) = (Vec::<Stand>::new(), HashMap::new());
    let mut improve = |stands: &mut Vec<Stand>, stand: Stand| {
        let place = *places.entry(stand.at).or_insert(stands.len());
        match stands.get_mut(place) {
            Some(known) => known.spare = known.spare.max(stand.spare),
            None => stands.push(stand),
        }
    };
    seeds.for_each(|seed| improve(&mut stands, seed));
    for spare in (1..=stands.iter().map(|it| it.spare).max().unwrap_or(0)).rev() {
        for index in 0..stands.len() {
            if stands[index].spare == spare {
                mover.steps_from(board, stands[index].at, |at, cost| {
                    if cost <= spare && !is_taken(at) {
                        improve(&mut stands, Stand { at, spare: spare - cost });
                    }
                });
            }
        }
    }
    stands
}
