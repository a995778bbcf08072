//! Sets players against each other on mirror boards, for the tests and the `ladder` benchmark.

mod boards;
mod tricks;

use super::{follow, plan_as};
use crate::{
    level::Level,
    rules::{Battle, Luck, Order, Skill, Team},
};
pub(crate) use boards::Arena;
pub(crate) use tricks::Trick;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Player {
    Skilled(Skill),
    Tricky(Trick),
}

impl Player {
    pub(crate) fn plan(self, battle: &Battle) -> Vec<Order> {
        match self {
            Self::Skilled(skill) => plan_as(battle, skill),
            Self::Tricky(trick) => trick.plan(battle),
        }
    }
}

/// Results from one player's side.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Score {
    pub(crate) won: u32,
    pub(crate) lost: u32,
    pub(crate) drawn: u32,
}

impl Score {
    pub(crate) fn add(&mut self, winner: Option<Team>, own: Team) {
        match winner {
            Some(team) if team == own => self.won += 1,
            Some(_) => self.lost += 1,
            None => self.drawn += 1,
        }
    }
}

/// Plays a battle to its end, asking `plan` for the orders of each team, and gives the winner.
pub(crate) fn fight(
    level: &Level,
    seed: u64,
    mut plan: impl FnMut(&Battle, Team) -> Vec<Order>,
) -> Option<Team> {
    let (mut battle, mut events) = (level.deploy(seed, Luck::Dice), Vec::new());
    battle.begin();
    while let Some(unit) = battle.active() {
        let orders = plan(&battle, battle.faction(unit).team);
        events.clear();
        follow(&mut battle, &orders, &mut events);
    }
    battle.outcome().and_then(|outcome| outcome.winner())
}

/// Plays each level twice with one seed, with the sides swapped.
pub(crate) fn contest(
    levels: impl Iterator<Item = Level>,
    mut player: impl FnMut(&Battle) -> Vec<Order>,
    rival: Player,
) -> Score {
    let mut score = Score::default();
    for (seed, level) in (0..).zip(levels) {
        for own in [Team(1), Team(2)] {
            let plan = |battle: &Battle, team| {
                if team == own { player(battle) } else { rival.plan(battle) }
            };
            score.add(fight(&level, seed, plan), own);
        }
    }
    score
}
