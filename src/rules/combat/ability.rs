//! What an ability would do to each unit that it touches.

use smallvec::SmallVec;

use super::Means;
use crate::rules::{
    Ability, Battle, Forecast, GroundEffect, Key, Luck, Position, Push, Refusal, Shift, Span,
    Telegraph, Terms, UnitAt, UnitId,
};

/// An ability's effect on one unit. All of an ability's impacts are settled before the first
/// falls, so what is previewed is what happens.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Impact {
    pub(crate) target: UnitId,
    /// The attack that must land for the rest to follow. A kindness needs none.
    pub(crate) terms: Option<Terms>,
    /// The least and the most health restored, after the cap at full health.
    pub(crate) heal: Option<Span>,
    pub(crate) push: Option<Push>,
}

pub(crate) type Impacts = SmallVec<[Impact; 1]>;

impl Impact {
    /// What the target takes from being pushed, if it lives through the hit.
    #[inline]
    pub(crate) fn push_damage(&self) -> i16 {
        self.push.map_or(0, |push| push.damage())
    }

    /// The odds of all the damage to the target, a push's included.
    pub(crate) fn forecast(&self, battle: &Battle) -> Option<Forecast> {
        let follow_up = self.push_damage();
        let health = battle.unit(self.target).health;
        Some(self.terms.as_ref()?.forecast(health, follow_up))
    }
}

impl Battle {
    pub(in crate::rules) fn ability_slot(
        &self,
        unit: UnitId,
        ability: Key<Ability>,
    ) -> Option<usize> {
        self.profile(unit).abilities.iter().position(|&own| own == ability)
    }

    /// Whether a unit could use an ability now, given a target.
    pub(crate) fn check_ready(&self, unit: UnitId, ability: Key<Ability>) -> Result<(), Refusal> {
        let slot = self.ability_slot(unit, ability).ok_or(Refusal::NoSuchAbility)?;
        self.check_action(unit)?;
        let rules = self.rules();
        let statuses = &rules.abilities[ability].statuses;
        let watches = statuses.iter().any(|&(status, _)| rules.statuses[status].overwatch);
        match self.unit(unit).cooldowns[slot] {
            0 if watches && !self.weapon(unit).reach().is_shot() => Err(Refusal::NeedsRangedWeapon),
            0 => Ok(()),
            turns => Err(Refusal::CoolingDown { turns }),
        }
    }

    /// What an ability would do if used from a stand on a hex.
    pub(crate) fn impacts(
        &self,
        user: UnitAt,
        ability: Key<Ability>,
        at: Position,
    ) -> Result<Impacts, Refusal> {
        let (board, key, ability) = (self.board(), ability, &self.rules().abilities[ability]);
        if !board.has_hex(at) {
            return Err(Refusal::OffBoard { at });
        }
        board.check_range(ability.range, user.at, at)?;
        if ability.leaps {
            self.check_footing(user.unit, at)?;
        }
        if ability.leaps && at == user.at {
            return Err(Refusal::AlreadyThere);
        }
        if ability.ground.raises.is_some()
            && ability.area == 0
            && (at == user.at || !self.can_raise(at))
        {
            return Err(Refusal::NoRoom { at });
        }
        let covers = |hex| board.distance(at, hex) <= ability.area.into() && board.sees(at, hex);
        let impacts = self.impacts_where(user, key, covers);
        if impacts.is_empty() && !ability.needs_no_target() {
            return Err(Refusal::NobodyAffected);
        }
        Ok(impacts)
    }

    /// What a telegraphed attack would do if it landed now.
    pub(crate) fn impacts_of(&self, telegraph: &Telegraph) -> Impacts {
        self.impacts_where(self.stand(telegraph.unit), telegraph.ability, |at| {
            telegraph.hexes.contains(&at)
        })
    }

    /// What an ability that is aimed at a hex would do to the ground.
    pub(crate) fn groundwork(
        &self,
        ability: Key<Ability>,
        at: Position,
    ) -> Vec<(Position, GroundEffect)> {
        let ability = &self.rules().abilities[ability];
        self.ground_effects(ability.ground, self.board().area_round(at, ability.area))
    }

    /// What fire deals to the user of an ability that takes it to the hex aimed at.
    pub(crate) fn burn_on_arrival(&self, user: UnitId, ability: &Ability, at: Position) -> i16 {
        if ability.leaps || ability.shift == Some(Shift::Swap) { self.burn(user, at) } else { 0 }
    }

    fn impacts_where(
        &self,
        user: UnitAt,
        key: Key<Ability>,
        covers: impl Fn(Position) -> bool,
    ) -> Impacts {
        let ability = &self.rules().abilities[key];
        let stands =
            self.units().map(|unit| if unit == user.unit { user } else { self.stand(unit) });
        let mut impacts = Impacts::new();
        for target in stands.filter(|target| covers(target.at)) {
            let mut impact = (ability.affects.touches(self.are_allied(user.unit, target.unit)))
                .then(|| self.impact(user, key, target))
                .flatten();
            let is_claimed =
                |at| impacts.iter().any(|it| it.push.is_some_and(|push| push.to == at));
            let mut battering =
                ability.ground.blast.into_iter().flat_map(|it| self.battering(target.at, it));
            let fall = battering.find_map(|effect| match effect {
                GroundEffect::Break(remains) => self.fall_through(target, remains, is_claimed),
                _ => None,
            });
            if fall.is_some() {
                let untouched = Impact { target: target.unit, terms: None, heal: None, push: None };
                impact.get_or_insert(untouched).push = fall;
            }
            impacts.extend(impact);
        }
        impacts
    }

    fn impact(&self, user: UnitAt, key: Key<Ability>, target: UnitAt) -> Option<Impact> {
        let ability = &self.rules().abilities[key];
        let missing = self.profile(target.unit).stats.health - self.unit(target.unit).health;
        let heal = (ability.heal.filter(|_| missing > 0))
            .map(|span| match self.scenario.luck {
                Luck::Dice => span,
                Luck::Steady => Span(span.mean(), span.mean()),
            })
            .map(|Span(least, most)| Span(least.min(missing), most.min(missing)));
        let terms = (ability.is_attack())
            .then(|| self.terms(user, target, ability.range, ability.damage, ability.can_miss))
            .map(|terms| self.credit_perk(terms, user.unit, Means::Ability(key)))
            .map(|terms| if ability.telegraphed { terms.in_plain_view() } else { terms });
        let push = match ability.shift {
            Some(Shift::Swap) if user.unit == target.unit => return None,
            Some(shift) if user.unit != target.unit => Some(self.shift(user, target, shift)?),
            _ => None,
        };
        let does_something =
            terms.is_some() || push.is_some() || heal.is_some() || !ability.statuses.is_empty();
        does_something.then_some(Impact { target: target.unit, terms, heal, push })
    }
}
