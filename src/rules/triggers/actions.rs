//! Carries out what a trigger does.

use std::sync::Arc;

use crate::rules::{
    Ability, COUNTER_LIMIT, EventKind, FactionId, Harm, Id, Key, LOADOUT_LIMIT, Manner,
    ObjectiveStatus, Position, Presence, Stat, StoryEvent, Team, Terrain, TriggerAction, Turns,
    UnitId,
    battle::{Occurrence, Verdict},
    events::Execution,
};

impl Execution<'_> {
    pub(super) fn act(&mut self, trigger: usize, action: &TriggerAction, cause: Occurrence) {
        use TriggerAction::*;
        let battle = &*self.battle;
        let actor = |unit: Option<UnitId>| unit.or(cause.subject());
        let present = |unit| actor(unit).filter(|&unit| battle.unit(unit).is_on_field());
        match *action {
            Say { unit, ref text } => self.say(unit.and_then(actor), text, cause),
            Set(ref flag) | Clear(ref flag) => {
                let (flag, is_set) = (flag.clone(), matches!(action, Set(_)));
                self.emit_story(StoryEvent::Flagged { flag, is_set });
            }
            Count { ref counter, by } => {
                let value = battle.story.as_ref().map_or(0, |story| story.counter(counter));
                self.set_counter(counter, value.saturating_add(by));
            }
            SetCounter { ref counter, to } => self.set_counter(counter, to),
            Arrive(unit) => self.bring_in(unit),
            ArriveIn { ref zone } => {
                let waits = |&unit: &UnitId| {
                    battle.unit(unit).presence == Presence::Dormant
                        && zone.contains(&battle.profile(unit).post)
                };
                let units: Vec<_> = battle.roster().filter(waits).collect();
                units.into_iter().for_each(|unit| self.bring_in(unit));
            }
            Remove(unit) if let Some(unit) = present(unit) => self.withdraw(unit),
            Move { unit, to } if let Some(unit) = present(unit) => {
                if let Some(to) = battle.nearest_footing(unit, to, |at| !battle.bars(unit, at)) {
                    self.send(unit, to, Manner::Sent);
                    self.scorch(unit);
                }
            }
            Stat { unit, stat, by } if let Some(unit) = present(unit) => self.raise(unit, stat, by),
            Grant { unit, ability } | Revoke { unit, ability }
                if let Some(unit) = present(unit) =>
            {
                self.change_ability(unit, ability, matches!(action, Grant { .. }));
            }
            Stance { unit, faction, to } => {
                let units = battle.units().filter(|&it| battle.is_among(it, unit, faction));
                for unit in units.collect::<Vec<_>>() {
                    self.emit_story(StoryEvent::StanceChanged { unit, stance: to });
                }
            }
            Join { unit, faction } if let Some(unit) = present(unit) => self.join(unit, faction),
            Remove(_) | Move { .. } | Stat { .. } | Grant { .. } | Revoke { .. } | Join { .. } => {}
            Ground { ref zone, to, height } => self.lay_ground(zone, to, height),
            AddObjective(objective) => self.add_objective(objective),
            DropObjective(objective) => self.drop_objective(objective),
            Reveal { ref zone, team } => self.reveal(zone, team),
            Camera(at) => self.emit_story(StoryEvent::CameraPointed { at }),
            Win(team) | Lose(team) => {
                self.verdicts.push(Verdict { team, has_won: matches!(action, Win(_)), trigger });
                self.needs_judging = true;
            }
        }
    }

    /// The dead and the departed are silent, but for their last words.
    fn say(&mut self, unit: Option<UnitId>, text: &Arc<str>, cause: Occurrence) {
        let can_speak = |unit| {
            cause.subject() == Some(unit)
                || !matches!(self.battle.unit(unit).presence, Presence::Dead | Presence::Gone)
        };
        if unit.is_none_or(can_speak) {
            self.emit_story(StoryEvent::Said { unit, text: text.clone() });
        }
    }

    fn set_counter(&mut self, counter: &Id, value: i16) {
        let (counter, value) = (counter.clone(), value.clamp(-COUNTER_LIMIT, COUNTER_LIMIT));
        self.emit_story(StoryEvent::Counted { counter, value });
    }

    fn bring_in(&mut self, unit: UnitId) {
        let state = *self.battle.unit(unit);
        if !state.can_arrive() {
            return;
        }
        match self.battle.landing(unit) {
            Some(at) => self.emit(EventKind::Arrived { unit, at }),
            None if state.presence == Presence::Dormant => {
                return self.emit_story(StoryEvent::Called { unit });
            }
            None => return,
        }
        if self.battle.turns() == Turns::Teams && self.battle.acting == Some(state.faction) {
            self.upkeep(unit);
        }
    }

    fn withdraw(&mut self, unit: UnitId) {
        self.interrupt(unit);
        self.emit(EventKind::Left { unit });
    }

    fn send(&mut self, unit: UnitId, to: Position, manner: Manner) {
        let from = self.battle.unit(unit).at;
        if from != to {
            self.emit(EventKind::Pushed { unit, from, to, manner });
            self.interrupt(unit);
        }
    }

    fn raise(&mut self, unit: UnitId, stat: Stat, by: i16) {
        let from = self.battle.profile(unit).stats.get(stat);
        let to = stat.bounded(i32::from(from) + i32::from(by));
        if to != from {
            self.emit_story(StoryEvent::StatChanged { unit, stat, from, to });
        }
    }

    fn change_ability(&mut self, unit: UnitId, ability: Key<Ability>, is_gained: bool) {
        let had = &self.battle.profile(unit).abilities;
        if had.contains(&ability) != is_gained && !(is_gained && had.len() == LOADOUT_LIMIT) {
            self.emit_story(StoryEvent::AbilityChanged { unit, ability, is_gained });
        }
    }

    fn join(&mut self, unit: UnitId, faction: FactionId) {
        let (battle, at) = (&*self.battle, self.battle.unit(unit).at);
        if battle.unit(unit).faction == faction {
            return;
        }
        // Its new team learns of it first, so that they are told who joins them.
        let team = battle.scenario.factions[faction.index()].team;
        if battle.fog.of(team).is_some_and(|knowledge| !knowledge.knows(unit)) {
            self.emit(EventKind::Sighted { team, unit, at, by_touch: false });
        }
        self.interrupt(unit);
        self.emit_story(StoryEvent::Joined { unit, faction });
    }

    /// A unit that cannot stand on the new ground scrambles to the nearest free hex outside the
    /// zone, hurt as by a plunge. If the board has none, it leaves the field.
    fn lay_ground(&mut self, zone: &[Position], terrain: Key<Terrain>, height: Option<u8>) {
        for &at in zone {
            let (battle, tile) = (&*self.battle, self.battle.board().tile(at));
            let (ground, height) =
                (&battle.rules().terrains[terrain], height.unwrap_or(tile.height));
            let is_stranded =
                |&it: &UnitId| battle.profile(it).mover.mobility.cost(ground).is_none();
            let (stranded, damage) = (battle.unit_at(at).filter(is_stranded), ground.plunge_damage);
            if let Some(unit) = stranded {
                let is_safe = |to| !battle.is_occupied(to) && zone.binary_search(&to).is_err();
                match battle.nearest_footing(unit, at, is_safe) {
                    Some(to) => self.send(unit, to, Manner::Scrambled),
                    None => self.withdraw(unit),
                }
            }
            if (tile.terrain, tile.height) != (terrain, height) {
                self.emit(EventKind::GroundChanged { at, terrain, height });
            }
            if let Some(unit) = stranded {
                if damage > 0 {
                    self.hurt(unit, damage, Harm::Plunge(at));
                }
                self.scorch(unit);
            }
        }
    }

    fn add_objective(&mut self, objective: usize) {
        use ObjectiveStatus::*;
        if matches!(self.battle.objective_status(objective), Dormant | Dropped) {
            self.emit(EventKind::ObjectiveChanged { objective, status: Open });
        }
    }

    fn drop_objective(&mut self, objective: usize) {
        use ObjectiveStatus::*;
        if !matches!(self.battle.objective_status(objective), Dormant | Dropped) {
            self.emit(EventKind::ObjectiveChanged { objective, status: Dropped });
        }
    }

    fn reveal(&mut self, zone: &[Position], to: Option<Team>) {
        for team in self.battle.teams() {
            if self.battle.has_secrets() && to.is_none_or(|to| to == team) {
                self.emit_story(StoryEvent::Revealed { team, hexes: zone.into() });
            }
        }
    }
}
