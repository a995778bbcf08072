//! Applies events to a battle. Nothing else changes one.

use crate::rules::{
    ActiveStatus, Battle, Cure, Event, EventKind, Haze, Means, Position, Presence, Strike,
    Telegraph, Turns, Unit, UnitId, battle::MOVEMENT_LIMIT,
};

impl Battle {
    pub(crate) fn apply(&mut self, event: &Event) {
        match event.0 {
            EventKind::RoundBegan { round } => {
                self.round = round;
                for unit in &mut self.units {
                    (unit.is_done, unit.has_delayed) = (false, false);
                }
            }
            EventKind::Arrived { unit, at } => {
                self.roster.reveal(unit);
                *self.unit_mut(unit) = Unit::new(self.profile(unit));
                self.enter(unit, at);
                self.take_the_field(unit);
            }
            EventKind::GroundChanged { at, terrain, height } => {
                self.change_terrain(at, terrain, height);
            }
            EventKind::StructureHit { at, damage, blow } => {
                self.batter(at, damage);
                blow.into_iter().for_each(|unit| self.unit_mut(unit).has_acted = true);
            }
            EventKind::Smoked { ref hexes, ends } => self.fill(hexes, Haze::Smoke, ends, None),
            EventKind::Ignited { ref hexes, spreads, ends } => {
                self.fill(hexes, Haze::Fire, ends, Some(spreads));
            }
            EventKind::SmokeCleared { ref hexes } => {
                hexes.iter().for_each(|&at| self.clear_air(at))
            }
            EventKind::Telegraphed { unit, ability, at, ref hexes } => {
                self.unit_mut(unit).points = 0;
                self.telegraphs.push(Telegraph { unit, ability, at, hexes: hexes.clone() });
            }
            EventKind::TelegraphLanded { unit, .. } | EventKind::TelegraphSpoiled { unit, .. } => {
                self.telegraphs.retain(|telegraph| telegraph.unit != unit);
            }
            EventKind::Swapped { unit, other } => {
                let at = self.unit(other).at;
                self.unit_mut(other).at = std::mem::replace(&mut self.unit_mut(unit).at, at);
            }
            EventKind::Dashed { unit, points } => {
                let unit = self.unit_mut(unit);
                unit.points = unit.points.saturating_add(points).min(MOVEMENT_LIMIT as u8);
            }
            EventKind::FactionBegan { faction } => self.acting = Some(faction),
            EventKind::TurnBegan { unit, points } => self.refresh(unit, points),
            EventKind::Selected { unit } => {
                self.acting = Some(self.unit(unit).faction);
                self.active = Some(unit);
            }
            EventKind::TurnEnded => self.finish_turn(),
            EventKind::Delayed { unit, after } => {
                self.unit_mut(unit).has_delayed = true;
                self.initiative.retain(|&other| other != unit);
                let place = self.initiative.iter().position(|&other| other == after);
                self.initiative.insert(place.map_or(0, |place| place + 1), unit);
                (self.acting, self.active) = (None, None);
            }
            EventKind::Stepped { unit, to, cost, .. } => {
                self.relocate(unit, to);
                let unit = self.unit_mut(unit);
                unit.points = unit.points.saturating_sub(cost);
                unit.has_moved = true;
            }
            EventKind::Equipped { unit, weapon } => {
                let unit = self.unit_mut(unit);
                (unit.weapon, unit.has_swapped) = (weapon, true);
            }
            EventKind::Evaded { unit, bonus, rolled } => {
                self.spend_dice(Some(unit), rolled.into());
                let unit = self.unit_mut(unit);
                (unit.evading, unit.has_acted) = (bonus, true);
            }
            EventKind::Used { unit, ability, .. } => {
                let cooldown = self.rules().abilities[ability].cooldown;
                let slot = self.ability_slot(unit, ability);
                let unit = self.unit_mut(unit);
                unit.has_acted = true;
                if let Some(slot) = slot {
                    unit.cooldowns[slot] = cooldown;
                }
            }
            EventKind::Attacked(ref strike) => self.land(strike),
            EventKind::Pushed { unit, to, .. } => self.relocate(unit, to),
            EventKind::Hurt { unit, damage, .. } => self.wound(unit, damage),
            EventKind::Healed { unit, amount, cure } => {
                self.spend_dice(None, matches!(cure, Cure::Ability { roll: Some(_) }).into());
                self.unit_mut(unit).health += amount;
            }
            EventKind::StatusGained { unit, status, turns } => {
                self.statuses.retain(|old| (old.unit, old.status) != (unit, status));
                self.statuses.push(ActiveStatus { unit, status, turns });
            }
            EventKind::StatusEnded { unit, status } => {
                self.statuses.retain(|old| (old.unit, old.status) != (unit, status));
            }
            EventKind::Provoked { faction, team } => {
                for (index, other) in self.scenario.factions.iter().enumerate() {
                    if other.team == team {
                        self.enmities[faction.index()] |= 1 << index;
                        self.enmities[index] |= 1 << faction.0;
                    }
                }
            }
            EventKind::BeganFleeing { unit } => {
                let unit = self.unit_mut(unit);
                (unit.fleeing, unit.has_acted, unit.points) = (true, true, 0);
            }
            EventKind::Left { unit } => self.remove(unit, Presence::Gone),
            EventKind::Died { unit } => self.remove(unit, Presence::Dead),
            EventKind::ZoneHeld { objective, rounds } => self.objectives[objective].held = rounds,
            EventKind::ObjectiveChanged { objective, status } => {
                self.objectives[objective].status = status
            }
            EventKind::Story(ref event) => self.apply_story(event),
            EventKind::Beaten { team } => self.beaten.push(team),
            EventKind::Over(outcome) => {
                (self.acting, self.active, self.outcome) = (None, None, Some(outcome));
            }
            EventKind::Sighted { .. }
            | EventKind::LostFromSight { .. }
            | EventKind::Anonymous(_) => {}
        }
        if self.has_secrets() {
            self.remember(&event.0);
        }
    }

    pub(super) fn unit_mut(&mut self, unit: UnitId) -> &mut Unit {
        &mut self.units[unit.index()]
    }

    pub(in crate::rules) fn toggle_occupied(&mut self, at: Position) {
        let index = self.board().index(at);
        self.occupied[index / 64] ^= 1 << (index % 64);
    }

    /// Puts a unit on the field, and into the order at its speed.
    pub(in crate::rules) fn enter(&mut self, unit: UnitId, at: Position) {
        self.toggle_occupied(at);
        let state = self.unit_mut(unit);
        (state.presence, state.at) = (Presence::OnField, at);
        self.initiative.insert(self.place_in_order(unit, &self.initiative), unit);
    }

    pub(in crate::rules) fn relocate(&mut self, unit: UnitId, to: Position) {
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
        self.statuses.retain(|active| active.unit != unit);
        self.telegraphs.retain(|telegraph| telegraph.unit != unit);
        self.turn_starts.retain(|start| start.unit != unit);
        self.active = self.active.filter(|&active| active != unit);
    }

    fn refresh(&mut self, unit: UnitId, points: u8) {
        self.note_turn_start(unit);
        for active in self.statuses.iter_mut().filter(|it| it.unit == unit) {
            active.turns = active.turns.saturating_sub(1);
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
        self.turn_starts.retain(|start| !self.units[start.unit.index()].is_done);
    }

    fn land(&mut self, strike: &Strike) {
        let damage_rolls = strike.damage_rolls.iter().flatten().count() as u8;
        self.spend_dice(Some(strike.attacker), u8::from(strike.roll.is_some()) + damage_rolls);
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
