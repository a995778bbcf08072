//! The actions that a unit could take from each spot, and what they are worth.

mod attacks;
mod casts;
mod guards;
mod manoeuvres;
mod screens;

use smallvec::SmallVec;

use super::{
    duty::Duty, shortlist::Shortlist, spot::Spot, style::Style, teamwork, weights::BARRING,
};
use crate::rules::{Ability, Battle, Key, Position, Range, Shift, UnitAt, UnitId};

/// What doing anything at all to an enemy is worth to a beginner, who never holds back.
const EAGERNESS: f32 = 10.0;

#[derive(Clone, Copy)]
pub(super) struct TacticSearch<'a> {
    pub(super) battle: &'a Battle,
    pub(super) unit: UnitId,
    pub(super) style: Style,
    /// The best to visit first, so that a search along them can stop early.
    pub(super) spots: &'a [Spot],
    pub(super) duty: &'a Duty<'a>,
    /// The structure or the enemy that bars the unit's best way.
    pub(super) obstacle: Option<Position>,
    /// Whether it has further to go than its spots.
    pub(super) is_far_off: bool,
}

/// What an ability is for, as far as its effects tell. A mod's abilities are sorted the same way.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Purpose {
    /// Anything that harms or helps the units in its area.
    Cast,
    /// It puts its user on guard until its next turn.
    Guard,
    Smoke,
    Wall,
    Swap,
    Leap,
    Dash,
}

impl Purpose {
    fn of(ability: &Ability) -> Self {
        let is_brief = ability.statuses.iter().all(|&(_, turns)| turns == 0);
        match ability {
            _ if ability.is_attack() || ability.heal.is_some() || !is_brief => Self::Cast,
            Ability { leaps: true, .. } => Self::Leap,
            Ability { dash: 1.., .. } => Self::Dash,
            Ability { shift: Some(Shift::Swap), .. } => Self::Swap,
            _ if ability.ground.smoke > 0 => Self::Smoke,
            _ if ability.ground.raises.is_some() => Self::Wall,
            Ability { range: Range::Own, area: 0, .. } => Self::Guard,
            _ => Self::Cast,
        }
    }
}

impl TacticSearch<'_> {
    pub(super) fn offer_all(&self, list: &mut Shortlist) {
        let Self { battle, unit, .. } = *self;
        self.offer_attacks(list);
        if !self.style.is_beginner() {
            self.offer_evasion(list);
        }
        let abilities = &battle.rules().abilities;
        let is_free = battle.leash(unit, battle.round()).is_free();
        let mut ready: SmallVec<[(Purpose, Key<Ability>); 4]> = (battle.profile(unit).abilities)
            .iter()
            .filter(|&&key| battle.check_ready(unit, key).is_ok())
            .filter(|&&key| is_free || !abilities[key].moves_user())
            .map(|&key| (Purpose::of(&abilities[key]), key))
            .collect();
        // The dearest to weigh come last, when a good score may already rule them out.
        ready.sort_by_key(|&(purpose, _)| purpose);
        for (purpose, key) in ready {
            match purpose {
                Purpose::Cast => self.offer_casts(key, list),
                Purpose::Guard => self.offer_guard(key, list),
                Purpose::Smoke => self.offer_smoke(key, list),
                Purpose::Wall => self.offer_walls(key, list),
                Purpose::Swap => self.offer_swaps(key, list),
                Purpose::Leap => self.offer_leaps(key, list),
                Purpose::Dash => self.offer_dash(key, list),
            }
        }
    }

    /// How much harm to a unit counts, for what it does toward winning.
    fn priority(&self, target: UnitId) -> f32 {
        let Self { battle, unit, duty, .. } = *self;
        if !battle.are_hostile(unit, target) {
            return 1.0;
        }
        let is_barring = self.obstacle == Some(battle.unit(target).at);
        let for_duty = duty.priority(battle, target).max(if is_barring { BARRING } else { 0.0 });
        for_duty * teamwork::priority(battle, unit, target)
    }

    /// The structure that bars the unit's best way.
    fn breach(&self) -> Option<Position> {
        self.obstacle.filter(|&at| !self.battle.is_occupied(at))
    }

    fn is_near(&self, other: UnitId, range: u32) -> bool {
        let (state, at) = (self.battle.unit(self.unit), self.battle.unit(other).at);
        self.battle.board().distance(state.at, at) <= u32::from(state.points) + range
    }

    fn stand(&self, spot: &Spot) -> UnitAt {
        UnitAt { unit: self.unit, at: spot.at }
    }

    /// The unit itself and its allies.
    fn friends(&self) -> impl Iterator<Item = UnitId> {
        self.battle.units().filter(|&other| self.battle.are_allied(self.unit, other))
    }

    /// The spots, with their indices, from which something of this range carries to a hex.
    fn in_range(&self, range: Range, at: Position) -> impl Iterator<Item = (usize, &Spot)> {
        let board = self.battle.board();
        let hex = board.hex(at);
        self.spots.iter().enumerate().filter(move |(_, spot)| {
            spot.hex.unsigned_distance_to(hex) <= range.hexes()
                && board.is_in_range(range, spot.at, at)
        })
    }

    /// The spots with their indices, the best to stay on first.
    fn best_to_stay_on(&self, count: usize) -> SmallVec<[(usize, &Spot); 4]> {
        let mut best = SmallVec::<[(usize, &Spot); 4]>::new();
        for (index, spot) in self.spots.iter().enumerate() {
            let place = best.iter().take_while(|it| it.1.staying() >= spot.staying()).count();
            if place < count {
                best.truncate(count - 1);
                best.insert(place, (index, spot));
            }
        }
        best
    }

    /// Whether the rules allow an ability from a spot on a hex.
    fn allows(&self, key: Key<Ability>, spot: &Spot, at: Position) -> bool {
        self.battle.impacts(self.stand(spot), key, at).is_ok()
    }
}
