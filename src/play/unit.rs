//! A unit as an entity. Its components are written as events land, from what the rules made of them.

use bevy::{
    ecs::{component::Mutable, system::SystemParam},
    platform::collections::HashMap,
    prelude::*,
};

use super::{animation::Expires, state::Shown};
use crate::rules::{ActiveStatus, Battle, FactionId, Key, Position, Presence, UnitId, Weapon};

/// Seconds that a unit's entity outlasts its place on the field.
pub(crate) const EXIT_SECONDS: f32 = 2.0;

#[derive(Component, Clone, Copy, Debug, PartialEq, Deref)]
pub(crate) struct Combatant(pub(crate) UnitId);

#[derive(Component, Clone, Copy, Debug, PartialEq, Deref)]
pub(crate) struct OnHex(pub(crate) Position);

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Health {
    pub(crate) now: i16,
    pub(crate) full: i16,
}

impl Health {
    pub(crate) fn share(self) -> f32 {
        f32::from(self.now) / f32::from(self.full)
    }
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Deref)]
pub(crate) struct Wielding(pub(crate) Key<Weapon>);

#[derive(Component, Clone, Debug, PartialEq)]
pub(crate) struct Statuses {
    pub(crate) active: Vec<ActiveStatus>,
    /// What Evade adds to its evasion.
    pub(crate) evading: i16,
}

/// What is left of a unit's turn.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(crate) struct TurnBudget {
    pub(crate) points: u8,
    pub(crate) has_acted: bool,
    /// Whether its turn in this round is over.
    pub(crate) is_done: bool,
}

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Allegiance {
    pub(crate) faction: FactionId,
    /// One bit for each faction that it fights.
    pub(crate) enemies: u16,
}

/// On the unit that orders go to.
#[derive(Component, Default)]
pub(crate) struct Active;

/// On the active unit, while a person may give it an order.
#[derive(Component)]
pub(crate) struct Commandable;

#[derive(Component, Default)]
pub(crate) struct Fleeing;

/// On a unit that is off the field, while its entity stays to be seen going.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Leaving(pub(crate) Presence);

/// A component that holds one part of a unit's state.
pub(super) trait UnitPart: Component<Mutability = Mutable> + PartialEq {
    fn of(battle: &Battle, unit: UnitId) -> Self;
}

impl UnitPart for OnHex {
    fn of(battle: &Battle, unit: UnitId) -> Self {
        Self(battle.unit(unit).at)
    }
}

impl UnitPart for Health {
    fn of(battle: &Battle, unit: UnitId) -> Self {
        Self { now: battle.unit(unit).health, full: battle.profile(unit).stats.health }
    }
}

impl UnitPart for Wielding {
    fn of(battle: &Battle, unit: UnitId) -> Self {
        Self(battle.unit(unit).weapon)
    }
}

impl UnitPart for Statuses {
    fn of(battle: &Battle, unit: UnitId) -> Self {
        let active = battle.statuses_of(unit).map(|(active, _)| active).collect();
        Self { active, evading: battle.unit(unit).evading }
    }
}

impl UnitPart for TurnBudget {
    fn of(battle: &Battle, unit: UnitId) -> Self {
        let state = battle.unit(unit);
        Self { points: state.points, has_acted: state.has_acted, is_done: state.is_done }
    }
}

impl UnitPart for Allegiance {
    fn of(battle: &Battle, unit: UnitId) -> Self {
        Self { faction: battle.unit(unit).faction, enemies: battle.enemy_factions(unit) }
    }
}

/// The entity of each unit on the field.
#[derive(Resource, Default)]
pub(crate) struct UnitEntities(HashMap<UnitId, Entity>);

impl UnitEntities {
    pub(crate) fn get(&self, unit: UnitId) -> Option<Entity> {
        self.0.get(&unit).copied()
    }
}

/// Writes units' entities from the battle on show. A unit that is off the field is passed over.
#[derive(SystemParam)]
pub(super) struct Units<'w, 's> {
    pub(super) commands: Commands<'w, 's>,
    pub(super) shown: Res<'w, Shown>,
    pub(super) entities: ResMut<'w, UnitEntities>,
}

impl Units<'_, '_> {
    pub(super) fn entity(&mut self, unit: UnitId) -> Option<EntityCommands<'_>> {
        self.entities.get(unit).map(|entity| self.commands.entity(entity))
    }

    /// Leaves a component that is right already untouched, so that change detection means a change.
    pub(super) fn update<C: UnitPart>(&mut self, unit: UnitId) {
        let value = C::of(&self.shown, unit);
        if let Some(mut entity) = self.entity(unit) {
            entity.entry::<C>().and_modify(|mut part| _ = part.set_if_neq(value));
        }
    }

    pub(super) fn update_all<C: UnitPart>(&mut self) {
        self.shown.roster().for_each(|unit| self.update::<C>(unit));
    }

    pub(super) fn mark<M: Component + Default>(&mut self, unit: UnitId, is_marked: bool) {
        match self.entity(unit) {
            Some(mut entity) if is_marked => _ = entity.insert_if_new(M::default()),
            Some(mut entity) => _ = entity.remove::<M>(),
            None => {}
        }
    }

    /// Spawns a unit, or brings all of its entity up to date.
    pub(super) fn place(&mut self, unit: UnitId) {
        let battle: &Battle = &self.shown;
        let parts = (
            OnHex::of(battle, unit),
            Health::of(battle, unit),
            Wielding::of(battle, unit),
            Statuses::of(battle, unit),
            TurnBudget::of(battle, unit),
            Allegiance::of(battle, unit),
        );
        let (is_active, is_fleeing) = (battle.active() == Some(unit), battle.unit(unit).fleeing);
        match self.entities.get(unit) {
            Some(entity) => _ = self.commands.entity(entity).insert(parts),
            None => {
                _ = self.entities.0.insert(unit, self.commands.spawn((Combatant(unit), parts)).id())
            }
        }
        self.mark::<Active>(unit, is_active);
        self.mark::<Fleeing>(unit, is_fleeing);
    }

    /// Takes a unit off the field, and lets its entity linger.
    pub(super) fn retire(&mut self, unit: UnitId) {
        if let Some(entity) = self.entities.0.remove(&unit) {
            let exit = (Leaving(self.shown.unit(unit).presence), Expires(EXIT_SECONDS));
            self.commands.entity(entity).remove::<Active>().insert(exit);
        }
    }
}

/// Makes the entities match a battle that has been replaced. The living keep theirs, or dragging
/// a replay's timeline would make them blink.
pub(super) fn restore_units(mut units: Units) {
    for unit in units.shown.roster() {
        if units.shown.unit(unit).is_on_field() {
            units.place(unit);
        } else if let Some(entity) = units.entities.0.remove(&unit) {
            units.commands.entity(entity).despawn();
        }
    }
}
