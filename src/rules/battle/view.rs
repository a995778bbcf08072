//! A battle as one team knows it.

use std::{ops::Deref, sync::Arc};

use super::Fog;
use crate::rules::{Battle, Board, Dice, Team};

/// A copy of a battle without its dice, its triggers, the kinds that tables have drawn for
/// reinforcements still to come, and the units that fog hides. What is hidden is not in it, so
/// whoever holds only a view cannot leak it, even by playing a copy on.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct View {
    battle: Battle,
    team: Team,
}

impl Battle {
    /// The fog lifts when the battle is over.
    pub(crate) fn view(&self, team: Team) -> View {
        let mut view = self.clear_view(team);
        if let Some(knowledge) = self.fog.of(team).filter(|_| self.has_secrets()) {
            view.battle.conceal(knowledge.clone());
        }
        view
    }

    /// For an onlooker, from whom fog hides nothing.
    pub(crate) fn clear_view(&self, team: Team) -> View {
        let mut battle = self.clone();
        if !battle.is_fogged() {
            battle.fog = Fog::Clear;
        }
        battle.dice = Dice::new(0);
        battle.story = None;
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

impl From<View> for Battle {
    fn from(view: View) -> Self {
        view.battle
    }
}

impl Deref for View {
    type Target = Battle;

    fn deref(&self) -> &Battle {
        &self.battle
    }
}
