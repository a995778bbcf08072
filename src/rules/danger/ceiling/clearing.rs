//! How far the enemies have got with the bodies that are in their way.
//!
//! The first action that falls on one tells them how many it will take, as it could not.

use smallvec::{SmallVec, smallvec};

use super::{
    body::{MOST_ACTIONS, Within},
    opposition::Opposition,
    set::Set,
};
use crate::rules::Position;

/// Sets of bodies, by their places in the opposition's list.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Clearing {
    pub(super) cleared: Set,
    /// Those that take one more action, and two more.
    wounded: [Set; MOST_ACTIONS - 1],
    /// Those that nothing has fallen on yet.
    fresh: Set,
}

/// Each way that things may stand, with its chance.
pub(super) type Clearings = SmallVec<[(f64, Clearing); 4]>;

impl Clearing {
    /// Some bodies are `cleared` for nothing, some are at `stake`, and the rest stay.
    pub(super) fn new(cleared: Set, stake: Set) -> Self {
        Self { cleared, wounded: [Set::EMPTY; _], fresh: stake }
    }

    /// The bodies that can still be cleared.
    pub(super) fn left(self) -> Set {
        self.wounded.into_iter().fold(self.fresh, |all, wounded| all | wounded)
    }

    /// With a body that takes this many more actions, or can take any number.
    fn with(mut self, body: usize, actions: Option<usize>) -> Self {
        self.fresh = self.fresh - Set::of(body);
        self.wounded = self.wounded.map(|wounded| wounded - Set::of(body));
        match actions {
            Some(0) => self.cleared.insert(body),
            Some(actions) => self.wounded[actions - 1].insert(body),
            None => {}
        }
        self
    }

    pub(super) fn without(self, body: usize) -> Self {
        self.with(body, Some(0))
    }

    /// After an action that falls on a body that is left.
    fn struck(self, body: usize, within: Within) -> impl Iterator<Item = (f64, Self)> {
        let more = self.wounded.iter().position(|wounded| wounded.contains(body));
        let chance = move |actions: usize| match more {
            Some(more) => f64::from(actions == more),
            None => {
                within.get(actions).unwrap_or(&1.0)
                    - actions.checked_sub(1).map_or(0.0, |it| within[it])
            }
        };
        (0..=MOST_ACTIONS)
            .map(move |actions| {
                (chance(actions), self.with(body, (actions < MOST_ACTIONS).then_some(actions)))
            })
            .filter(|case| case.0 > 0.0)
    }
}

impl Opposition {
    /// After an enemy's action at a body, if it can get at it.
    pub(super) fn after_aiming(
        &self,
        clearing: Clearing,
        enemy: usize,
        body: usize,
    ) -> Option<Clearings> {
        let breach = self.breaches(body).iter().find(|it| it.enemy == enemy)?;
        let may_get_at =
            breach.gets_at || clearing.cleared != Set::EMPTY || breach.in_passing.is_some();
        let others = clearing.left() - Set::of(body);
        let cases = clearing.struck(body, breach.aimed).collect();
        may_get_at.then(|| self.splashed(cases, enemy, others, self.bodies[body].at))
    }

    /// After an enemy's action that is aimed at the target on a hex.
    pub(super) fn after_splash(&self, clearing: Clearing, enemy: usize, at: Position) -> Clearings {
        self.splashed(smallvec![(1.0, clearing)], enemy, clearing.left(), at)
    }

    fn splashed(&self, mut cases: Clearings, enemy: usize, bodies: Set, at: Position) -> Clearings {
        for body in bodies.iter() {
            let (own, breach) =
                (&self.bodies[body], self.breaches(body).iter().find(|it| it.enemy == enemy));
            let is_near =
                |it: &(Within, u32)| self.distance(own.at, at) <= it.1 + own.roam + 2 * own.shift;
            if let Some((within, _)) = breach.and_then(|it| it.in_passing).filter(is_near) {
                let struck = |(before, clearing): (f64, Clearing)| {
                    clearing
                        .struck(body, within)
                        .map(move |(chance, after)| (before * chance, after))
                };
                cases = cases.into_iter().flat_map(struck).collect();
            }
        }
        cases
    }
}
