//! A battle as one team knows it.

use std::{ops::Deref, sync::Arc};

use crate::rules::{Battle, Board, Dice, Team};

/// A copy of a battle without its dice, and without the kinds that tables have drawn for
/// reinforcements still to come. What is hidden is not in it, so whoever holds only a view cannot
/// leak it, even by playing a copy on.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct View {
    battle: Battle,
    team: Team,
}

impl Battle {
    pub(crate) fn view(&self, team: Team) -> View {
        let mut battle = self.clone();
        battle.dice = Dice::new(0);
        battle.roster.forget_secrets();
        View { battle, team }
    }
}

impl View {
    pub(crate) fn team(&self) -> Team {
        self.team
    }

    /// The same units on the ground of an earlier time, for wording what happened then.
    pub(crate) fn on_ground(mut self, board: Board) -> Self {
        self.battle.board = Arc::new(board);
        self
    }
}

impl Deref for View {
    type Target = Battle;

    fn deref(&self) -> &Battle {
        &self.battle
    }
}
