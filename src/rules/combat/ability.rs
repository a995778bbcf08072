//! What an ability would do to each unit that it touches.

use smallvec::SmallVec;

use crate::rules::{
    Ability, Affects, Battle, Forecast, Key, Luck, Position, Push, Refusal, Span, Terms, UnitAt,
    UnitId,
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
    /// The odds of all the damage to the target, a push's included.
    pub(crate) fn forecast(&self, battle: &Battle) -> Option<Forecast> {
        let follow_up = self.push.map_or(0, |push| push.damage());
        let health = battle.unit(self.target).health;
        Some(self.terms.as_ref()?.forecast(health, follow_up))
    }
}

impl Ability {
    /// Whether it counts as an attack on those that it touches.
    pub(crate) fn is_attack(&self) -> bool {
        self.can_miss || self.damage.is_some() || self.push > 0 || self.affects == Affects::Foes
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
        let (board, ability) = (self.board(), &self.rules().abilities[ability]);
        if !board.has_hex(at) {
            return Err(Refusal::OffBoard { at });
        }
        board.check_range(ability.range, user.at, at)?;
        let impacts: Impacts = (self.units())
            .map(|unit| if unit == user.unit { user } else { self.stand(unit) })
            .filter(|target| board.distance(at, target.at) <= ability.area.into())
            .filter(|target| ability.affects.touches(self.are_allied(user.unit, target.unit)))
            .filter(|target| board.sees(at, target.at))
            .filter_map(|target| self.impact(user, ability, target))
            .collect();
        if impacts.is_empty() {
            return Err(Refusal::NobodyAffected);
        }
        Ok(impacts)
    }

    fn impact(&self, user: UnitAt, ability: &Ability, target: UnitAt) -> Option<Impact> {
        let missing = self.profile(target.unit).stats.health - self.unit(target.unit).health;
        let heal = (ability.heal.filter(|_| missing > 0))
            .map(|span| match self.scenario.luck {
                Luck::Dice => span,
                Luck::Steady => Span(span.mean(), span.mean()),
            })
            .map(|Span(least, most)| Span(least.min(missing), most.min(missing)));
        let terms = (ability.is_attack())
            .then(|| self.terms(user, target, ability.range, ability.damage, ability.can_miss));
        let push = (ability.push > 0 && user.unit != target.unit)
            .then(|| self.push(user, target, ability.push));
        let does_something = terms.is_some() || heal.is_some() || !ability.statuses.is_empty();
        does_something.then_some(Impact { target: target.unit, terms, heal, push })
    }
}
