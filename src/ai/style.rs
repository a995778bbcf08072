//! What a player of the computer's knows to look for.

use crate::rules::Skill;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Style {
    pub(crate) skill: Skill,
    /// Whether seeing and being seen count for anything. Only the ladder turns it off, to measure
    /// what sight is worth.
    pub(crate) heeds_sight: bool,
}

impl Style {
    pub(super) fn is_beginner(self) -> bool {
        self.skill == Skill::Easy
    }

    pub(super) fn is_thorough(self) -> bool {
        self.skill == Skill::Hard
    }
}

impl From<Skill> for Style {
    fn from(skill: Skill) -> Self {
        Self { skill, heeds_sight: true }
    }
}
