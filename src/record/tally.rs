//! Counts what each unit did in one battle, and where.

use std::{collections::BTreeMap, ops::AddAssign};

use crate::{
    record::Record,
    rules::{
        Battle, Control, Cure, Event, EventKind, Harm, Key, Position, Status, StoryEvent, Team,
        Terrain, UnitId,
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Heat {
    /// Hexes stepped into.
    Walked,
    /// Where the attacker and the target of each attack stood.
    Fought,
    Died,
}

/// What a unit did in one battle, or the sum over many.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Deeds {
    /// Battles in which it took the field.
    pub(crate) fielded: u64,
    pub(crate) deaths: u64,
    /// Battles in which it attacked, used an ability on another unit, or worked on the ground.
    pub(crate) active: u64,
    /// Battles in which it was active or was attacked.
    pub(crate) involved: u64,
    /// Health that it took from units that are not its allies.
    pub(crate) dealt: u64,
    pub(crate) taken: u64,
    pub(crate) healed: u64,
    pub(crate) kills: u64,
}

impl Deeds {
    /// What each unit of a recorded battle has done.
    pub(crate) fn in_battle(record: &Record) -> Vec<Self> {
        BattleTally::of(record).deeds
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

pub(crate) struct BattleTally {
    /// The battle as of the last event noted.
    pub(crate) battle: Battle,
    /// The team that had the first turn.
    pub(crate) opener: Option<Team>,
    pub(crate) orders: u64,
    pub(crate) deeds: Vec<Deeds>,
    pub(crate) marks: Vec<(Heat, Position)>,
    /// The hexes whose terrain the fighting has changed, each once, with what it was at first.
    pub(crate) changed: Vec<(Position, Key<Terrain>)>,
    /// How often each trigger has fired, for those that have.
    pub(crate) fired: BTreeMap<usize, u64>,
    /// The triggers that were stopped for setting each other off.
    pub(crate) stopped: Vec<usize>,
    /// Who last attacked or used an ability, and so answers for the pushes and statuses after.
    actor: Option<UnitId>,
    /// Whether the events are a trigger's doing.
    is_scripted: bool,
    /// Each afflicted unit with its status and the unit that gave it.
    culprits: Vec<(UnitId, Key<Status>, UnitId)>,
}

impl BattleTally {
    pub(crate) fn of(record: &Record) -> Self {
        let mut tally = Self { orders: record.end() as u64, ..Self::new(record.start().clone()) };
        record.events().iter().for_each(|event| tally.note(event));
        tally
    }

    fn new(battle: Battle) -> Self {
        let fielded =
            |unit| Deeds { fielded: battle.unit(unit).is_on_field().into(), ..Deeds::default() };
        Self {
            opener: None,
            orders: 0,
            deeds: battle.roster().map(fielded).collect(),
            marks: Vec::new(),
            changed: Vec::new(),
            fired: BTreeMap::new(),
            stopped: Vec::new(),
            actor: None,
            is_scripted: false,
            culprits: Vec::new(),
            battle,
        }
    }

    fn note(&mut self, event: &Event) {
        // Each way in which fighting changes the ground begins with one of the second sort.
        self.is_scripted = match event.0 {
            EventKind::Story(StoryEvent::Fired { .. }) => true,
            EventKind::RoundBegan { .. }
            | EventKind::Used { .. }
            | EventKind::TelegraphLanded { .. }
            | EventKind::StructureHit { .. } => false,
            _ => self.is_scripted,
        };
        match event.0 {
            EventKind::Selected { unit } if self.opener.is_none() => {
                let faction = self.battle.faction(unit);
                self.opener = (faction.control != Control::Neutral).then_some(faction.team);
            }
            EventKind::Arrived { unit, .. } => self.deeds[unit.index()].fielded = 1,
            // Nobody answers for the fire that a unit walks into, or starts its turn in.
            EventKind::RoundBegan { .. } | EventKind::TurnBegan { .. } => self.actor = None,
            EventKind::Stepped { to, .. } => {
                self.actor = None;
                self.marks.push((Heat::Walked, to));
            }
            EventKind::Used { unit, .. } | EventKind::TelegraphLanded { unit, .. } => {
                self.actor = Some(unit)
            }
            EventKind::Attacked(ref strike) => {
                self.actor = Some(strike.attacker);
                self.touch(strike.target);
                self.deeds[strike.target.index()].involved = 1;
                self.mark(Heat::Fought, strike.attacker);
                self.mark(Heat::Fought, strike.target);
                self.wound(self.actor, strike.target, strike.damage);
            }
            EventKind::Hurt { unit, damage, harm: Harm::Status(status) } => {
                let culprit = self.culprits.iter().find(|it| (it.0, it.1) == (unit, status));
                self.wound(culprit.map(|it| it.2), unit, damage);
            }
            EventKind::Hurt { unit, damage, .. } => self.wound(self.actor, unit, damage),
            EventKind::Healed { unit, amount, cure: Cure::Ability { .. } } => {
                self.touch(unit);
                if let Some(healer) = self.actor {
                    self.deeds[healer.index()].healed += amount as u64;
                }
            }
            EventKind::StatusGained { unit, status, .. } => {
                self.touch(unit);
                self.culprits.retain(|it| (it.0, it.1) != (unit, status));
                self.culprits.extend(self.actor.map(|actor| (unit, status, actor)));
            }
            EventKind::StructureHit { at, blow, .. } => {
                self.actor = blow.or(self.actor);
                self.credit_actor();
                self.marks.push((Heat::Fought, at));
            }
            EventKind::GroundChanged { at, .. } if !self.is_scripted => {
                self.credit_actor();
                if self.changed.iter().all(|it| it.0 != at) {
                    self.changed.push((at, self.battle.board().tile(at).terrain));
                }
            }
            EventKind::Story(StoryEvent::Fired { trigger }) => {
                self.actor = None;
                *self.fired.entry(trigger).or_default() += 1;
            }
            EventKind::Story(StoryEvent::Stopped { trigger }) => self.stopped.push(trigger),
            EventKind::Smoked { .. } | EventKind::Ignited { .. } => self.credit_actor(),
            EventKind::Died { unit } => {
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
        if self.actor != Some(target) {
            self.credit_actor();
        }
    }

    fn credit_actor(&mut self) {
        if let Some(actor) = self.actor {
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
