//! Sets players against each other on mirror boards, for the tests and the `ladder` benchmark.

mod boards;
mod overwatch;
mod plugs;
mod puzzles;
mod tricks;

use crate::{
    ai,
    level::Level,
    record::Record,
    rules::{Luck, Order, Skill, Team, View},
    session::{Session, first_person},
};
pub(crate) use boards::{Arena, Mission};
pub(crate) use overwatch::Watches;
pub(crate) use puzzles::Puzzle;
pub(crate) use tricks::Trick;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Player {
    Skilled(Skill),
    /// `Normal`, giving no weight to seeing or being seen.
    Blind,
    Tricky(Trick),
}

impl Player {
    pub(crate) fn plan(self, view: &View) -> Vec<Order> {
        match self {
            Self::Skilled(skill) => ai::plan(view, skill),
            Self::Blind => ai::plan(view, ai::Style { skill: Skill::Normal, heeds_sight: false }),
            Self::Tricky(trick) => trick.plan(view),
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

impl std::iter::Sum for Score {
    fn sum<I: Iterator<Item = Self>>(scores: I) -> Self {
        scores.fold(Self::default(), |sum, it| Self {
            won: sum.won + it.won,
            lost: sum.lost + it.lost,
            drawn: sum.drawn + it.drawn,
        })
    }
}

/// How a trick fares in the seat of a level's first person, with the computer in every other.
pub(crate) fn try_trick(level: &Level, trick: Trick, skill: Skill, seed: u64) -> Score {
    let person = first_person(&level.spec.factions).expect("a level has factions");
    let plan =
        |view: &View| match view.active().is_some_and(|unit| view.faction(unit).id == person.id) {
            true => trick.plan(view),
            false => ai::plan(view, skill),
        };
    let mut score = Score::default();
    score.add(fight(level, seed, plan), person.team);
    score
}

/// Plays a battle to its end, asking `plan` for the orders of each team, and gives the winner.
pub(crate) fn fight(
    level: &Level,
    seed: u64,
    mut plan: impl FnMut(&View) -> Vec<Order>,
) -> Option<Team> {
    let mut session = Session::unattended(Record::begin(level.set_up_unchecked(seed, Luck::Dice)));
    while let Some(view) = session.view_to_move() {
        session.order_all(plan(&view)).expect("a player plans only legal orders");
    }
    session.outcome().and_then(|outcome| outcome.winner())
}

/// Plays each level twice with one seed, with the sides swapped.
pub(crate) fn contest(
    levels: impl Iterator<Item = Level>,
    mut player: impl FnMut(&View) -> Vec<Order>,
    rival: Player,
) -> Score {
    let mut score = Score::default();
    for (seed, level) in (0..).zip(levels) {
        for own in [Team(1), Team(2)] {
            let plan =
                |view: &View| if view.team() == own { player(view) } else { rival.plan(view) };
            score.add(fight(&level, seed, plan), own);
        }
    }
    score
}
