//! What a team must do to win and not to lose, and how long it has.

use smallvec::SmallVec;

use super::weights::ROUNDS_OF_HASTE;
use crate::rules::{Battle, Goal, Position, Team, UnitId};

/// Rough ground makes a walk this much dearer than its distance.
const ROUGHNESS: f32 = 1.3;

/// A zone that a team wins by entering.
#[derive(Clone, Copy)]
pub(super) struct Race<'a> {
    pub(super) team: Team,
    /// Without one, any unit of the team will do.
    pub(super) runner: Option<UnitId>,
    pub(super) zone: &'a [Position],
}

/// A zone that some team wins by holding.
#[derive(Clone, Copy)]
pub(super) struct Contest<'a> {
    pub(super) zone: &'a [Position],
    pub(super) is_ours: bool,
    /// How many more round ends its team needs, this one included.
    pub(super) rounds: u16,
}

/// It is read off the objectives, which every player is shown.
#[derive(Default)]
pub(super) struct Strategy<'a> {
    /// The enemies whose death wins, or beats their team.
    pub(super) quarries: SmallVec<[UnitId; 2]>,
    pub(super) race: Option<Race<'a>>,
    /// The race that the team must keep an enemy from winning.
    pub(super) defence: Option<Race<'a>>,
    pub(super) contest: Option<Contest<'a>>,
    /// The turns that each unit has left, this one included, if time is against the team.
    pub(super) deadline: Option<u16>,
    /// Whether time is on its side.
    pub(super) outlasts: bool,
}

impl<'a> Strategy<'a> {
    pub(super) fn of(battle: &'a Battle, team: Team) -> Self {
        let mut strategy = Self::default();
        let has_a_way =
            battle.open_objectives().any(|(_, it)| it.team == team && it.is_way_to_win());
        for (index, objective) in battle.open_objectives() {
            let is_ours = objective.team == team;
            // A side goal is only for those with no way to win to pursue.
            if objective.optional && (has_a_way || !is_ours) {
                continue;
            }
            let is_enemy =
                |unit| battle.unit(unit).is_on_field() && battle.faction(unit).team != team;
            match objective.goal {
                Goal::Slay { unit } if is_ours && is_enemy(unit) => strategy.quarries.push(unit),
                Goal::Protect { unit } if !is_ours && is_enemy(unit) => {
                    strategy.quarries.push(unit)
                }
                Goal::Slay { .. } | Goal::Protect { .. } => {}
                Goal::Reach { unit: runner, ref zone } => {
                    let slot = if is_ours { &mut strategy.race } else { &mut strategy.defence };
                    slot.get_or_insert(Race { team: objective.team, runner, zone });
                }
                Goal::Hold { rounds, ref zone } => {
                    let rounds = rounds.saturating_sub(battle.rounds_held(index));
                    strategy
                        .note_contest(Contest { zone, is_ours, rounds }, battle.rounds_held(index));
                }
                Goal::Survive { .. } if is_ours => strategy.outlasts |= !objective.optional,
                Goal::Survive { rounds } if battle.would_win(index) => {
                    strategy.end_by(battle, rounds)
                }
                Goal::Survive { .. } => {}
            }
            if let Some(last) = objective.by_round.filter(|_| is_ours && objective.is_way_to_win())
            {
                strategy.end_by(battle, last);
            }
        }
        strategy
    }

    /// The team's own zone comes first, unless an enemy that holds another would win sooner.
    fn note_contest(&mut self, contest: Contest<'a>, held: u16) {
        let is_pressing = |known: Contest| match contest.is_ours {
            true => !known.is_ours && contest.rounds <= known.rounds,
            false => held > 0 && contest.rounds < known.rounds,
        };
        if self.contest.is_none_or(is_pressing) {
            self.contest = Some(contest);
        }
    }

    fn end_by(&mut self, battle: &Battle, last: u16) {
        let left = (last + 1).saturating_sub(battle.round());
        self.deadline = Some(self.deadline.map_or(left, |known| known.min(left)));
    }

    /// From 0, with time to spare for a task that is so many turns away, to 1, with none.
    pub(super) fn haste(&self, turns_away: f32) -> f32 {
        let spare = self.deadline.map_or(f32::MAX, |left| f32::from(left) - 1.0 - turns_away);
        (1.0 - spare / ROUNDS_OF_HASTE).clamp(0.0, 1.0)
    }
}

pub(super) fn distance_to(battle: &Battle, from: Position, zone: &[Position]) -> u32 {
    zone.iter().map(|&at| battle.board().distance(from, at)).min().unwrap_or(0)
}

/// Roughly how many turns a unit takes to walk so far.
pub(super) fn turns_to_walk(battle: &Battle, unit: UnitId, hexes: u32) -> f32 {
    ROUGHNESS * hexes as f32 / f32::from(battle.profile(unit).stats.movement.max(1))
}
