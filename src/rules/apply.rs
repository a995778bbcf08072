//! Applies events to a battle. Nothing else changes one.

use super::{
    Affliction, Battle, Cure, Event, Happening, Means, Position, Presence, Strike, Turns, Unit,
    UnitId,
};

impl Battle {
    pub(crate) fn apply(&mut self, event: &Event) {
        match event.0 {
            Happening::RoundBegan { round } => {
                self.round = round;
                for unit in &mut self.units {
                    (unit.is_done, unit.has_delayed) = (false, false);
                }
            }
            Happening::Arrived { unit, at } => self.enter(unit, at),
            Happening::FactionBegan { faction } => self.acting = Some(faction),
            Happening::TurnBegan { unit, points } => self.refresh(unit, points),
            Happening::Selected { unit } => {
                self.acting = Some(self.unit(unit).faction);
                self.active = Some(unit);
            }
            Happening::TurnEnded => self.finish_turn(),
            Happening::Delayed { unit, after } => {
                self.unit_mut(unit).has_delayed = true;
                self.initiative.retain(|&other| other != unit);
                let place = self.initiative.iter().position(|&other| other == after);
                self.initiative.insert(place.map_or(0, |place| place + 1), unit);
                (self.acting, self.active) = (None, None);
            }
            Happening::Stepped { unit, to, cost, .. } => {
                self.relocate(unit, to);
                let unit = self.unit_mut(unit);
                unit.points = unit.points.saturating_sub(cost);
                unit.has_moved = true;
            }
            Happening::Equipped { unit, weapon } => {
                let unit = self.unit_mut(unit);
                (unit.weapon, unit.has_swapped) = (weapon, true);
            }
            Happening::Evaded { unit, bonus, rolled } => {
                self.dice.skip(rolled.into());
                let unit = self.unit_mut(unit);
                (unit.evading, unit.has_acted) = (bonus, true);
            }
            Happening::Used { unit, ability, .. } => {
                let cooldown = self.rules().abilities[ability].cooldown;
                let slot = self.ability_slot(unit, ability);
                let unit = self.unit_mut(unit);
                unit.has_acted = true;
                if let Some(slot) = slot {
                    unit.cooldowns[slot] = cooldown;
                }
            }
            Happening::Attacked(ref strike) => self.land(strike),
            Happening::Pushed { unit, to, .. } => self.relocate(unit, to),
            Happening::Hurt { unit, damage, .. } => self.wound(unit, damage),
            Happening::Healed { unit, amount, cure } => {
                self.dice.skip(matches!(cure, Cure::Ability { roll: Some(_) }).into());
                self.unit_mut(unit).health += amount;
            }
            Happening::StatusGained { unit, status, turns } => {
                self.afflictions.retain(|old| (old.unit, old.status) != (unit, status));
                self.afflictions.push(Affliction { unit, status, turns });
            }
            Happening::StatusEnded { unit, status } => {
                self.afflictions.retain(|old| (old.unit, old.status) != (unit, status));
            }
            Happening::Provoked { faction, team } => {
                for (index, other) in self.scenario.factions.iter().enumerate() {
                    if other.team == team {
                        self.enmities[faction.index()] |= 1 << index;
                        self.enmities[index] |= 1 << faction.0;
                    }
                }
            }
            Happening::BeganFleeing { unit } => {
                let unit = self.unit_mut(unit);
                (unit.fleeing, unit.has_acted, unit.points) = (true, true, 0);
            }
            Happening::Left { unit } => self.remove(unit, Presence::Gone),
            Happening::Died { unit } => self.remove(unit, Presence::Dead),
            Happening::ZoneHeld { objective, rounds } => self.held[objective] = rounds,
            Happening::Beaten { team } => self.beaten.push(team),
            Happening::Over(outcome) => {
                (self.acting, self.active, self.outcome) = (None, None, Some(outcome));
            }
        }
    }

    fn unit_mut(&mut self, unit: UnitId) -> &mut Unit {
        &mut self.units[unit.index()]
    }

    fn toggle_occupied(&mut self, at: Position) {
        let index = self.board().index(at);
        self.occupied[index / 64] ^= 1 << (index % 64);
    }

    /// Puts a unit on the field, and into the order at its speed.
    pub(super) fn enter(&mut self, unit: UnitId, at: Position) {
        self.toggle_occupied(at);
        let state = self.unit_mut(unit);
        (state.presence, state.at) = (Presence::OnField, at);
        self.initiative.insert(self.place_in_order(unit, &self.initiative), unit);
    }

    fn relocate(&mut self, unit: UnitId, to: Position) {
        self.toggle_occupied(self.unit(unit).at);
        self.toggle_occupied(to);
        self.unit_mut(unit).at = to;
    }

    fn remove(&mut self, unit: UnitId, fate: Presence) {
        if self.unit(unit).is_on_field() {
            self.toggle_occupied(self.unit(unit).at);
        }
        self.unit_mut(unit).presence = fate;
        self.initiative.retain(|&other| other != unit);
        self.afflictions.retain(|affliction| affliction.unit != unit);
        self.active = self.active.filter(|&active| active != unit);
    }

    fn refresh(&mut self, unit: UnitId, points: u8) {
        for affliction in self.afflictions.iter_mut().filter(|it| it.unit == unit) {
            affliction.turns = affliction.turns.saturating_sub(1);
        }
        let state = self.unit_mut(unit);
        *state = Unit {
            points,
            cooldowns: state.cooldowns.map(|turns| turns.saturating_sub(1)),
            evading: 0,
            has_moved: false,
            has_acted: false,
            has_swapped: false,
            attacked_since_turn: false,
            ..*state
        };
    }

    fn finish_turn(&mut self) {
        let (acting, active) = (self.acting.take(), self.active.take());
        match (self.turns(), active) {
            (Turns::Initiative, Some(unit)) => self.unit_mut(unit).is_done = true,
            (Turns::Initiative, None) => {}
            (Turns::Teams, _) => {
                for unit in &mut self.units {
                    unit.is_done |= Some(unit.faction) == acting;
                }
            }
        }
        self.reactions.clear();
    }

    fn land(&mut self, strike: &Strike) {
        let damage_rolls = strike.damage_rolls.iter().flatten().count() as u8;
        self.dice.skip(u8::from(strike.roll.is_some()) + damage_rolls);
        self.last_fought = self.round;
        match strike.means {
            Means::Weapon(_) => self.unit_mut(strike.attacker).has_acted = true,
            Means::Reaction(_) => self.reactions.push((strike.target, strike.attacker)),
            Means::Ability(_) => {}
        }
        let target = self.unit_mut(strike.target);
        (target.attacked_since_turn, target.ever_attacked) = (true, true);
        self.wound(strike.target, strike.damage);
    }

    fn wound(&mut self, unit: UnitId, damage: i16) {
        let unit = self.unit_mut(unit);
        unit.health = (unit.health - damage).max(0);
    }
}
