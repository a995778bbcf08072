//! Keeps the best of the choices that a unit weighs.

use crate::rules::{Ability, Key, Position, Weapon};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Tactic {
    Nothing,
    Attack(Key<Weapon>, Position),
    Use(Key<Ability>, Position),
    /// Smoke or a wall, placed for the hex where the user ends its turn.
    Screen(Key<Ability>, Position),
    /// Evade, or an ability that guards the user on the hex where it ends its turn.
    Guard(Option<Key<Ability>>),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate {
    /// An index into the spots.
    pub(super) spot: usize,
    pub(super) action: Tactic,
    pub(super) score: f32,
}

pub(super) struct Shortlist {
    pub(super) best: Candidate,
    /// Every choice within `margin` of the best so far, unless that is 0.
    pub(super) others: Vec<Candidate>,
    margin: f32,
}

impl Shortlist {
    pub(super) fn new(margin: f32) -> Self {
        let best = Candidate { spot: 0, action: Tactic::Nothing, score: f32::MIN };
        Self { best, others: Vec::new(), margin }
    }

    /// Whether a choice of this score would be kept. Asking first saves working most of them out.
    #[inline]
    pub(super) fn admits(&self, score: f32) -> bool {
        score + self.margin > self.best.score
    }

    #[inline]
    pub(super) fn offer(&mut self, spot: usize, action: Tactic, score: f32) {
        let choice = Candidate { spot, action, score };
        if self.margin > 0.0 && self.admits(score) {
            self.others.push(choice);
        }
        if score > self.best.score {
            self.best = choice;
        }
    }
}
