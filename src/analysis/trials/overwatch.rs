//! Counts how often overwatch is worth its action: it fires, or it turns an enemy from its way.

use std::collections::BTreeMap;

use crate::{
    ai,
    level::Level,
    record::Record,
    rules::{Battle, Event, EventKind, Luck, Means, Order, Skill, UnitId},
};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Watches {
    pub(crate) set: u32,
    pub(crate) fired: u32,
    /// Those that never fired, but without which an enemy would have walked somewhere else.
    pub(crate) diverted: u32,
}

impl Watches {
    /// Plays a battle with `normal` on every side, and adds its watches.
    pub(crate) fn count(&mut self, level: &Level, seed: u64) {
        let record = Record::begin(level.set_up_unchecked(seed, Luck::Dice));
        let (mut battle, mut events) = (record.battle().clone(), Vec::new());
        // The units whose watch has not fired, each with whether it has diverted anyone.
        let mut unfired = BTreeMap::new();
        while let Some(unit) = battle.active() {
            let plan = plan(&battle, unit);
            for watcher in battle.hostiles(unit).filter(|&it| battle.overwatch(it).is_some()) {
                let unwatched = self::plan(&without_watch(&battle, watcher), unit);
                *unfired.entry(watcher).or_default() |= walk(&unwatched) != walk(&plan);
            }
            ai::follow(&mut battle, &plan, &mut events);
            for event in events.drain(..) {
                match event.0 {
                    EventKind::StatusGained { unit, status, .. }
                        if battle.rules().statuses[status].overwatch =>
                    {
                        self.set += 1;
                        self.diverted += u32::from(unfired.insert(unit, false) == Some(true));
                    }
                    EventKind::Attacked(strike) => {
                        let is_shot = matches!(strike.means, Means::Reaction(weapon)
                            if battle.rules().weapons[weapon].reach().is_shot());
                        self.fired +=
                            u32::from(is_shot && unfired.remove(&strike.attacker).is_some());
                    }
                    _ => {}
                }
            }
        }
        self.diverted += unfired.into_values().map(u32::from).sum::<u32>();
    }
}

fn plan(battle: &Battle, unit: UnitId) -> Vec<Order> {
    ai::plan(&battle.view(battle.faction(unit).team), Skill::Normal)
}

fn walk(plan: &[Order]) -> Option<&Order> {
    plan.iter().find(|order| matches!(order, Order::Move(_)))
}

fn without_watch(battle: &Battle, unit: UnitId) -> Battle {
    let mut battle = battle.clone();
    if let Some(status) = battle.overwatch(unit) {
        battle.apply(&Event(EventKind::StatusEnded { unit, status }));
    }
    battle
}
