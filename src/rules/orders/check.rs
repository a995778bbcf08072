//! The one read-only check of an order, shared by people and the computer.

use crate::rules::{
    Ability, Battle, Forecast, Id, Impacts, Key, Order, Position, Refusal, Route, Terms, Turns,
    UnitId, Weapon,
};

/// An order that passed, with all that the check worked out.
pub(in crate::rules) enum Checked {
    Select(UnitId),
    Move(Route),
    Attack(UnitId, Terms),
    /// A blow at a structure, with its damage.
    Batter(Position, i16),
    Use(Key<Ability>, Position, Impacts),
    Equip(Key<Weapon>),
    Evade,
    Flee,
    Delay(UnitId),
    End,
    /// A hidden unit is in the way of an ability that is aimed at this hex.
    Stumble(Position),
}

impl Battle {
    /// Whether an order would be carried out now.
    ///
    /// # Errors
    ///
    /// The reason that [`Battle::order`] would give.
    pub fn check(&self, order: &Order) -> Result<(), Refusal> {
        self.checked(order).map(drop)
    }

    /// The exact odds of the active unit's attack on a hex.
    ///
    /// # Errors
    ///
    /// The reason that the attack would be refused.
    pub fn forecast(&self, at: Position) -> Result<Forecast, Refusal> {
        let known = self.as_known();
        if known.is_bare_structure(at) {
            let damage = known.check_blow(at)?;
            let kill = f64::from(known.structure_health(at) <= Some(damage));
            return Ok(Forecast { hit: 1.0, kill, damage: vec![(damage, 1.0)] });
        }
        let (target, terms) = known.check_attack(at)?;
        Ok(terms.forecast(self.unit(target).health, 0))
    }

    /// The hexes that the active unit can move to now, in reading order.
    pub fn moves(&self) -> Vec<Position> {
        let reach = self.active.map(|unit| self.as_known().reach(unit)).unwrap_or_default();
        let mut moves: Vec<_> = reach.iter().skip(1).map(|(at, _)| at).collect();
        moves.sort();
        moves
    }

    /// The hexes of the units that the active unit can attack now, in reading order.
    pub fn attacks(&self) -> Vec<Position> {
        let known = self.as_known();
        let hexes = known.units().map(|unit| known.unit(unit).at);
        let mut attacks: Vec<_> = hexes.filter(|&at| known.check_attack(at).is_ok()).collect();
        attacks.sort();
        attacks
    }

    /// The structures that the active unit can attack now, in reading order.
    pub(crate) fn structures_in_range(&self) -> Vec<Position> {
        let structures = self.board().structures().iter().copied();
        structures.filter(|&at| self.is_bare_structure(at) && self.check_blow(at).is_ok()).collect()
    }

    /// The active unit's abilities that are ready, each with the hexes that it can be used on.
    pub(crate) fn ability_options(&self) -> Vec<(Key<Ability>, Vec<Position>)> {
        let Some(unit) = self.active else {
            return Vec::new();
        };
        let (user, abilities) = (self.stand(unit), self.profile(unit).abilities.iter());
        let hexes = |ability: Key<Ability>| {
            let in_range =
                self.board().within(user.at, self.rules().abilities[ability].range.hexes());
            in_range.filter(|&at| self.impacts(user, ability, at).is_ok()).collect()
        };
        let ready = abilities.filter(|&&ability| self.check_ready(unit, ability).is_ok());
        ready.map(|&ability| (ability, hexes(ability))).collect()
    }

    /// A copy in which the active unit stands on a free hex, however far off, and nothing else differs.
    pub(crate) fn with_active_at(&self, at: Position) -> Result<Self, Refusal> {
        let (unit, mut battle) = (self.commanded()?, self.clone());
        self.check_footing(unit, at)?;
        battle.relocate(unit, at);
        Ok(battle)
    }

    pub(crate) fn commanded(&self) -> Result<UnitId, Refusal> {
        self.active.ok_or(Refusal::BattleOver)
    }

    /// Under fog an order is judged by what its team knows, so that neither a refusal nor a route
    /// can tell of anything else. An ability then falls on whoever is really there.
    pub(in crate::rules) fn checked(&self, order: &Order) -> Result<(UnitId, Checked), Refusal> {
        if !self.has_secrets() || matches!(order, Order::End | Order::Evade | Order::Equip(_)) {
            return self.judged(order);
        }
        match self.as_known().judged(order)? {
            (unit, Checked::Use(_, at, _)) => {
                Ok(self.judged(order).unwrap_or((unit, Checked::Stumble(at))))
            }
            checked => Ok(checked),
        }
    }

    fn judged(&self, order: &Order) -> Result<(UnitId, Checked), Refusal> {
        let unit = self.commanded()?;
        let checked = match order {
            Order::Select(other) => self.check_select(unit, *other)?,
            Order::Move(to) => self.check_move(unit, &[], *to)?,
            Order::MoveVia(via, to) => self.check_move(unit, via, *to)?,
            Order::Attack(at) if self.is_bare_structure(*at) => {
                Checked::Batter(*at, self.check_blow(*at)?)
            }
            Order::Attack(at) => {
                let (target, terms) = self.check_attack(*at)?;
                Checked::Attack(target, terms)
            }
            Order::Use(id, at) => {
                let (ability, impacts) = self.check_use(id, *at)?;
                Checked::Use(ability, *at, impacts)
            }
            Order::Equip(id) => self.check_equip(unit, id)?,
            Order::Evade => self.check_action(unit).map(|()| Checked::Evade)?,
            Order::Flee if self.is_named_by_objective(unit) => return Err(Refusal::CannotFlee),
            Order::Flee => self.check_action(unit).map(|()| Checked::Flee)?,
            Order::Delay(after) => self.check_delay(unit, *after)?,
            Order::End => Checked::End,
        };
        Ok((unit, checked))
    }

    pub(crate) fn check_action(&self, unit: UnitId) -> Result<(), Refusal> {
        match self.unit(unit).has_acted {
            true => Err(Refusal::AlreadyActed),
            false => Ok(()),
        }
    }

    fn check_present(&self, unit: UnitId) -> Result<(), Refusal> {
        self.position(unit).map(drop).ok_or(Refusal::NoSuchUnit { unit })
    }

    fn check_select(&self, unit: UnitId, other: UnitId) -> Result<Checked, Refusal> {
        if self.turns() != Turns::Teams {
            return Err(Refusal::NeedsTeams);
        }
        self.check_present(other)?;
        if self.unit(other).faction != self.unit(unit).faction {
            return Err(Refusal::NotYourUnit);
        }
        Ok(Checked::Select(other))
    }

    fn check_move(&self, unit: UnitId, via: &[Position], to: Position) -> Result<Checked, Refusal> {
        let route = self.route(unit, via, to)?;
        let (cost, points) = (route.cost(), self.unit(unit).points);
        match cost {
            0 => Err(Refusal::AlreadyThere),
            _ if cost > points.into() => Err(Refusal::TooFar { cost, points }),
            _ => Ok(Checked::Move(route)),
        }
    }

    pub(crate) fn check_attack(&self, at: Position) -> Result<(UnitId, Terms), Refusal> {
        let unit = self.commanded()?;
        self.check_action(unit)?;
        if !self.board().has_hex(at) {
            return Err(Refusal::OffBoard { at });
        }
        let target = self.unit_at(at).ok_or(Refusal::NoTarget { at })?;
        if self.are_allied(unit, target) {
            return Err(Refusal::TargetIsAlly);
        }
        let terms = self.aim(self.stand(unit), self.unit(unit).weapon, self.stand(target))?;
        Ok((target, terms))
    }

    /// Whether an attack on a hex is one on the structure there, since nobody stands on it.
    pub(crate) fn is_bare_structure(&self, at: Position) -> bool {
        self.board().contains(at) && !self.is_occupied(at) && self.structure_health(at).is_some()
    }

    /// The damage of the active unit's blow at the structure on a hex.
    pub(crate) fn check_blow(&self, at: Position) -> Result<i16, Refusal> {
        let unit = self.commanded()?;
        self.check_action(unit)?;
        self.board().check_range(self.weapon(unit).reach(), self.unit(unit).at, at)?;
        Ok(self.blow_damage(unit, self.unit(unit).weapon))
    }

    pub(crate) fn check_use(
        &self,
        id: &str,
        at: Position,
    ) -> Result<(Key<Ability>, Impacts), Refusal> {
        let unit = self.commanded()?;
        let ability = self.rules().abilities.find(&Id::new(id));
        let ability = ability.ok_or(Refusal::NoSuchAbility)?;
        self.check_ready(unit, ability)?;
        Ok((ability, self.impacts(self.stand(unit), ability, at)?))
    }

    fn check_equip(&self, unit: UnitId, id: &str) -> Result<Checked, Refusal> {
        let weapon = (self.rules().weapons.find(&Id::new(id)))
            .filter(|weapon| self.profile(unit).weapons.contains(weapon))
            .ok_or(Refusal::NoSuchWeapon)?;
        let state = self.unit(unit);
        if state.weapon == weapon {
            Err(Refusal::AlreadyEquipped)
        } else if state.has_swapped {
            Err(Refusal::AlreadySwapped)
        } else {
            Ok(Checked::Equip(weapon))
        }
    }

    /// The weapons that a unit could attack with this turn, the one in hand first.
    pub(crate) fn usable_weapons(&self, unit: UnitId) -> impl Iterator<Item = Key<Weapon>> + Clone {
        let state = self.unit(unit);
        let others = self.profile(unit).weapons.iter().copied();
        let others = others.filter(|&weapon| !state.has_swapped && weapon != state.weapon);
        std::iter::once(state.weapon).chain(others)
    }

    /// Whether a unit could delay now, given a later place.
    pub(crate) fn check_may_delay(&self, unit: UnitId) -> Result<(), Refusal> {
        if self.turns() != Turns::Initiative {
            Err(Refusal::NeedsInitiative)
        } else if self.unit(unit).has_delayed {
            Err(Refusal::AlreadyDelayed)
        } else if self.unit(unit).has_begun() {
            Err(Refusal::TurnBegun)
        } else {
            Ok(())
        }
    }

    fn check_delay(&self, unit: UnitId, after: UnitId) -> Result<Checked, Refusal> {
        self.check_may_delay(unit)?;
        self.check_present(after)?;
        if after == unit || self.unit(after).is_done {
            return Err(Refusal::NotLater);
        }
        Ok(Checked::Delay(after))
    }
}
