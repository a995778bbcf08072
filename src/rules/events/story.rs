//! The events that only triggers cause, and what they change.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::rules::{
    Ability, Battle, FactionId, Id, Key, Position, Presence, Stance, Stat, Team, Turns, UnitId,
    battle::Story, is_default,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum StoryEvent {
    /// What it does follows.
    Fired {
        trigger: usize,
    },
    /// It was one of a chain that would not end, and never fires again.
    Stopped {
        trigger: usize,
    },
    /// A trigger has cut its walk short.
    Halted {
        unit: UnitId,
    },
    Said {
        #[serde(default, skip_serializing_if = "is_default")]
        unit: Option<UnitId>,
        text: Arc<str>,
    },
    Flagged {
        flag: Id,
        is_set: bool,
    },
    Counted {
        counter: Id,
        value: i16,
    },
    /// A dormant unit has found no free hex, and is a reinforcement from now on.
    Called {
        unit: UnitId,
    },
    StatChanged {
        unit: UnitId,
        stat: Stat,
        from: i16,
        to: i16,
    },
    AbilityChanged {
        unit: UnitId,
        ability: Key<Ability>,
        is_gained: bool,
    },
    /// Its hex becomes its post.
    StanceChanged {
        unit: UnitId,
        stance: Stance,
    },
    Joined {
        unit: UnitId,
        faction: FactionId,
    },
    Revealed {
        team: Team,
        hexes: Vec<Position>,
    },
    CameraPointed {
        at: Position,
    },
}

impl StoryEvent {
    /// The unit whose profile it changes.
    pub(crate) fn changed_unit(&self) -> Option<UnitId> {
        match *self {
            Self::StatChanged { unit, .. }
            | Self::AbilityChanged { unit, .. }
            | Self::StanceChanged { unit, .. }
            | Self::Joined { unit, .. } => Some(unit),
            _ => None,
        }
    }
}

impl Battle {
    pub(super) fn apply_story(&mut self, event: &StoryEvent) {
        use StoryEvent::*;
        match *event {
            Fired { trigger } if self.story.iter().any(|it| it.triggers[trigger].repeats) => {}
            Fired { trigger } | Stopped { trigger } => self.change_story(|it| it.disarm(trigger)),
            Flagged { ref flag, is_set: true } => {
                self.change_story(|story| _ = story.flags.insert(flag.clone()));
            }
            Flagged { ref flag, is_set: false } => {
                self.change_story(|it| _ = it.flags.remove(flag))
            }
            Counted { ref counter, value } => {
                self.change_story(|story| _ = story.counters.insert(counter.clone(), value));
            }
            Called { unit } => {
                self.unit_mut(unit).presence = Presence::Coming;
                self.take_the_field(unit);
            }
            StatChanged { unit, stat, to, .. } => self.change_stat(unit, stat, to),
            AbilityChanged { unit, ability, is_gained: true } => {
                self.roster.profile_mut(unit).abilities.push(ability);
            }
            AbilityChanged { unit, ability, is_gained: false } => self.revoke(unit, ability),
            StanceChanged { unit, stance } => {
                let at = self.unit(unit).at;
                let profile = self.roster.profile_mut(unit);
                (profile.stance, profile.post) = (stance, at);
                // A new wait is not ended by an old attack.
                self.unit_mut(unit).ever_attacked = false;
            }
            Joined { unit, faction } => self.change_sides(unit, faction),
            Halted { .. } | Said { .. } | Revealed { .. } | CameraPointed { .. } => {}
        }
    }

    fn change_story(&mut self, change: impl FnOnce(&mut Story)) {
        if let Some(story) = &mut self.story {
            change(Arc::make_mut(story));
        }
    }

    /// A gain of full health is also a gain of health.
    fn change_stat(&mut self, unit: UnitId, stat: Stat, to: i16) {
        let stats = &mut self.roster.profile_mut(unit).stats;
        let gain = (to - stats.get(stat)).max(0);
        stats.set(stat, to);
        if stat == Stat::Health {
            self.unit_mut(unit).health = (self.unit(unit).health + gain).min(to);
        } else if stat == Stat::Speed {
            self.initiative.retain(|&other| other != unit);
            self.initiative.insert(self.place_in_order(unit, &self.initiative), unit);
        }
    }

    fn revoke(&mut self, unit: UnitId, ability: Key<Ability>) {
        if let Some(slot) = self.ability_slot(unit, ability) {
            self.roster.profile_mut(unit).abilities.remove(slot);
            let cooldowns = &mut self.unit_mut(unit).cooldowns[slot..];
            cooldowns[0] = 0;
            cooldowns.rotate_left(1);
        }
    }

    /// It loses what is left of a turn that it is taking, and acts with its new side from that
    /// side's next turn on.
    fn change_sides(&mut self, unit: UnitId, faction: FactionId) {
        let was_active = self.active.take_if(|active| *active == unit).is_some();
        self.roster.profile_mut(unit).faction = faction;
        self.unit_mut(unit).faction = faction;
        if was_active || self.turns() == Turns::Teams {
            self.turn_starts.retain(|start| start.unit != unit);
            let state = self.unit_mut(unit);
            (state.points, state.has_acted, state.is_done) = (0, true, true);
        }
        self.take_the_field(unit);
    }

    /// Brings its team into the battle, if that had no unit before. Under `Teams`, a unit that
    /// comes after its faction's turn waits for the next.
    pub(super) fn take_the_field(&mut self, unit: UnitId) {
        let (team, faction) = (self.faction(unit).team, self.unit(unit).faction);
        self.beaten.retain(|&other| other != team);
        if self.turns() == Turns::Teams {
            self.unit_mut(unit).is_done = self.acting.is_some_and(|acting| faction.0 < acting.0);
        }
    }
}
