//! Sums over battles. They are whole numbers, so the order in which threads add them cannot show.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    level::Level,
    record::{BattleTally, Deeds},
    rules::{Ending, ObjectiveStatus, Outcome, Position, Team},
};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Tally {
    pub(super) games: u64,
    pub(super) orders: u64,
    /// Battles by winner, with draws under `None`.
    pub(super) results: BTreeMap<Option<Team>, u64>,
    /// The lowest seed that gave each result.
    pub(super) examples: BTreeMap<Option<Team>, u64>,
    /// Battles by the round that they ended in.
    pub(super) lengths: BTreeMap<u16, u64>,
    pub(super) out_of_time: u64,
    /// Battles by winner, and by what ended them.
    pub(super) endings: BTreeMap<(Option<Team>, Ending), u64>,
    /// In the order of the level's triggers.
    pub(super) triggers: Vec<Firings>,
    /// For each of the level's objectives, the battles at whose end it had been ticked off.
    pub(super) met: Vec<u64>,
    /// Battles by the team that opened and the winner, those in reversed order included.
    pub(super) openings: BTreeMap<(Team, Option<Team>), u64>,
    /// In the order of the level's units, and of the ruleset's kinds.
    pub(super) units: Vec<Deeds>,
    pub(super) kinds: Vec<Deeds>,
    /// For each position of the board, a count for each [`super::Heat`].
    pub(super) heat: Vec<[u32; 3]>,
    /// Battles in which any terrain changed.
    pub(super) ground_changed: u64,
    /// For each of the ruleset's terrains, the battles in which a hex that began as it changed.
    pub(super) terrains_lost: Vec<u64>,
    /// For each hex that ever changed, the battles in which it did.
    pub(super) hexes_changed: BTreeMap<Position, u64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Firings {
    /// Battles in which it fired at all.
    pub(super) battles: u64,
    pub(super) times: u64,
    /// Battles in which it was stopped.
    pub(super) stopped: u64,
}

impl Tally {
    pub(super) fn new(level: &Level) -> Self {
        Self {
            games: 0,
            orders: 0,
            results: BTreeMap::new(),
            examples: BTreeMap::new(),
            lengths: BTreeMap::new(),
            out_of_time: 0,
            endings: BTreeMap::new(),
            triggers: vec![Firings::default(); level.spec.triggers.len()],
            met: vec![0; level.spec.objectives.len()],
            openings: BTreeMap::new(),
            units: vec![Deeds::default(); level.spec.units.len()],
            kinds: vec![Deeds::default(); level.board.rules.kinds.iter().count()],
            heat: vec![[0; 3]; level.board.area()],
            ground_changed: 0,
            terrains_lost: vec![0; level.board.rules.terrains.entries().len()],
            hexes_changed: BTreeMap::new(),
        }
    }

    pub(super) fn add(&mut self, game: &BattleTally, outcome: Outcome) {
        let battle = &game.battle;
        self.games += 1;
        self.orders += game.orders;
        *self.results.entry(outcome.winner).or_default() += 1;
        let seed = battle.dice().seed();
        self.examples
            .entry(outcome.winner)
            .and_modify(|lowest| *lowest = seed.min(*lowest))
            .or_insert(seed);
        *self.lengths.entry(battle.round()).or_default() += 1;
        self.out_of_time += u64::from(outcome.ending == Ending::RoundLimit);
        self.add_opening(game, outcome);
        for (unit, &deeds) in battle.roster().zip(&game.deeds) {
            self.units[unit.index()] += deeds;
            self.kinds[battle.profile(unit).kind.index()] += deeds;
        }
        for &(heat, at) in &game.marks {
            let count = &mut self.heat[battle.board().index(at)][heat as usize];
            *count = count.saturating_add(1);
        }
        self.add_changes(game);
        self.add_story(game, outcome);
    }

    fn add_story(&mut self, game: &BattleTally, outcome: Outcome) {
        *self.endings.entry((outcome.winner, outcome.ending)).or_default() += 1;
        for (&trigger, times) in &game.fired {
            self.triggers[trigger].battles += 1;
            self.triggers[trigger].times += times;
        }
        game.stopped.iter().for_each(|&trigger| self.triggers[trigger].stopped += 1);
        for (objective, met) in self.met.iter_mut().enumerate() {
            *met += u64::from(game.battle.objective_status(objective) == ObjectiveStatus::Met);
        }
    }

    fn add_changes(&mut self, game: &BattleTally) {
        self.ground_changed += u64::from(!game.changed.is_empty());
        let lost: BTreeSet<_> = game.changed.iter().map(|it| it.1.index()).collect();
        lost.into_iter().for_each(|terrain| self.terrains_lost[terrain] += 1);
        for &(at, _) in &game.changed {
            *self.hexes_changed.entry(at).or_default() += 1;
        }
    }

    pub(super) fn add_opening(&mut self, game: &BattleTally, outcome: Outcome) {
        if let Some(opener) = game.opener {
            *self.openings.entry((opener, outcome.winner)).or_default() += 1;
        }
    }

    pub(super) fn result(&self, winner: Option<Team>) -> u64 {
        self.results.get(&winner).copied().unwrap_or(0)
    }
}
