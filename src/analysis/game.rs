//! Plays one battle with the computer on every side, and notes what each unit did.

use std::{
    ops::AddAssign,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use super::Heat;
use crate::{
    ai,
    record::Record,
    rules::{
        Battle, Control, Cure, Event, Happening, Harm, Key, Outcome, Position, Status, Team, UnitId,
    },
};

/// What a unit did in one battle, or the sum over many.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Deeds {
    /// Battles in which it took the field.
    pub(crate) fielded: u64,
    pub(super) deaths: u64,
    /// Battles in which it attacked or used an ability on another unit.
    pub(super) active: u64,
    /// Battles in which it was active or was attacked.
    pub(super) involved: u64,
    /// Health that it took from units that are not its allies.
    pub(crate) dealt: u64,
    pub(crate) taken: u64,
    pub(crate) healed: u64,
    pub(crate) kills: u64,
}

impl Deeds {
    /// What each unit of a recorded battle has done.
    pub(crate) fn in_battle(record: &Record) -> Vec<Self> {
        let mut game = Game::new(record.start().clone());
        record.events().iter().for_each(|event| game.note(event));
        game.deeds
    }
}

impl AddAssign for Deeds {
    fn add_assign(&mut self, other: Self) {
        self.fielded += other.fielded;
        self.deaths += other.deaths;
        self.active += other.active;
        self.involved += other.involved;
        self.dealt += other.dealt;
        self.taken += other.taken;
        self.healed += other.healed;
        self.kills += other.kills;
    }
}

pub(super) struct Game {
    /// The battle as of the last event noted, which lags the one being played within a plan.
    pub(super) battle: Battle,
    /// The team that had the first turn.
    pub(super) opener: Option<Team>,
    pub(super) orders: u64,
    pub(super) deeds: Vec<Deeds>,
    pub(super) marks: Vec<(Heat, Position)>,
    /// Who last attacked or used an ability, and so answers for the pushes and statuses after.
    actor: Option<UnitId>,
    /// Each afflicted unit with its status and the unit that gave it.
    culprits: Vec<(UnitId, Key<Status>, UnitId)>,
}

impl Game {
    /// Plays a battle that has not begun. `None` if it was called off.
    pub(super) fn play(mut battle: Battle, cancelled: &AtomicBool) -> Option<(Self, Outcome)> {
        let mut game = Self::new(battle.clone());
        let mut events = battle.begin();
        loop {
            events.drain(..).for_each(|event| game.note(&event));
            if let Some(outcome) = battle.outcome() {
                return Some((game, outcome));
            }
            if cancelled.load(Relaxed) {
                return None;
            }
            let plan = ai::plan(&battle);
            game.orders += ai::follow(&mut battle, &plan, &mut events) as u64;
        }
    }

    fn new(battle: Battle) -> Self {
        let fielded =
            |unit| Deeds { fielded: battle.unit(unit).is_on_field().into(), ..Deeds::default() };
        Self {
            opener: None,
            orders: 0,
            deeds: battle.roster().map(fielded).collect(),
            marks: Vec::new(),
            actor: None,
            culprits: Vec::new(),
            battle,
        }
    }

    fn note(&mut self, event: &Event) {
        match event.0 {
            Happening::Selected { unit } if self.opener.is_none() => {
                let faction = self.battle.faction(unit);
                self.opener = (faction.control != Control::Neutral).then_some(faction.team);
            }
            Happening::Arrived { unit, .. } => self.deeds[unit.index()].fielded = 1,
            Happening::Stepped { to, .. } => self.marks.push((Heat::Walked, to)),
            Happening::Used { unit, .. } => self.actor = Some(unit),
            Happening::Attacked(ref strike) => {
                self.actor = Some(strike.attacker);
                self.touch(strike.target);
                self.deeds[strike.target.index()].involved = 1;
                self.mark(Heat::Fought, strike.attacker);
                self.mark(Heat::Fought, strike.target);
                self.wound(self.actor, strike.target, strike.damage);
            }
            Happening::Hurt { unit, damage, harm: Harm::Status(status) } => {
                let culprit = self.culprits.iter().find(|it| (it.0, it.1) == (unit, status));
                self.wound(culprit.map(|it| it.2), unit, damage);
            }
            Happening::Hurt { unit, damage, .. } => self.wound(self.actor, unit, damage),
            Happening::Healed { unit, amount, cure: Cure::Ability { .. } } => {
                self.touch(unit);
                if let Some(healer) = self.actor {
                    self.deeds[healer.index()].healed += amount as u64;
                }
            }
            Happening::StatusGained { unit, status, .. } => {
                self.touch(unit);
                self.culprits.retain(|it| (it.0, it.1) != (unit, status));
                self.culprits.extend(self.actor.map(|actor| (unit, status, actor)));
            }
            Happening::Died { unit } => {
                self.deeds[unit.index()].deaths = 1;
                self.mark(Heat::Died, unit);
            }
            _ => {}
        }
        self.battle.apply(event);
    }

    fn mark(&mut self, heat: Heat, unit: UnitId) {
        self.marks.push((heat, self.battle.unit(unit).at));
    }

    fn touch(&mut self, target: UnitId) {
        if let Some(actor) = self.actor.filter(|&actor| actor != target) {
            let deeds = &mut self.deeds[actor.index()];
            (deeds.active, deeds.involved) = (1, 1);
        }
    }

    fn wound(&mut self, by: Option<UnitId>, unit: UnitId, damage: i16) {
        let health = self.battle.unit(unit).health;
        let lost = damage.min(health) as u64;
        self.deeds[unit.index()].taken += lost;
        if let Some(by) = by.filter(|&by| !self.battle.are_allied(by, unit)) {
            self.deeds[by.index()].dealt += lost;
            self.deeds[by.index()].kills += u64::from(damage >= health);
        }
    }
}
