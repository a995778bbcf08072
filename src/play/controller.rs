//! The controller's states, and how a person's intents become orders.

use std::collections::VecDeque;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    PlaySystems, Playback, Refused, Replay, Truth,
    referee::{Given, Resolved},
    turn_order::TakeBack,
};
use crate::rules::{Ability, Battle, Key, Order, Range, Refusal, Ruleset, UnitId, Weapon};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Phase>()
        .init_resource::<Choice>()
        .init_resource::<Agenda>()
        .add_message::<Intent>()
        .add_systems(
            Update,
            (
                (heed_intents, give_next_order).chain().in_set(PlaySystems::Decide),
                drop_choice.run_if(on_message::<Resolved>).in_set(PlaySystems::Present),
                change_phase.in_set(PlaySystems::Survey),
            ),
        );
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Phase {
    #[default]
    NoBattle,
    AwaitingOrder,
    ChoosingDestination,
    ChoosingTarget,
    /// Choosing whom to act after, for Delay.
    ChoosingPlace,
    Walking,
    Striking,
    ShotInFlight,
    ShowingResult,
    Thinking,
    Over,
    /// A replay, between one order and the next.
    Watching,
}

/// What the person has said that the next click is for.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Choice {
    /// Whatever fits the hex: a move, an attack or a selection.
    #[default]
    Free,
    Destination,
    Target(Aim),
    Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    Weapon(Key<Weapon>),
    Ability(Key<Ability>),
}

impl Aim {
    pub(crate) fn range(self, rules: &Ruleset) -> Range {
        match self {
            Self::Weapon(weapon) => rules.weapons[weapon].reach(),
            Self::Ability(ability) => rules.abilities[ability].range,
        }
    }
}

impl Choice {
    /// Whether the active unit has anything to choose in this way.
    pub(crate) fn check(self, battle: &Battle) -> Result<(), Refusal> {
        let unit = battle.commanded()?;
        match self {
            Self::Free => Ok(()),
            Self::Destination if battle.moves().is_empty() => Err(Refusal::CannotMove),
            Self::Destination => Ok(()),
            Self::Target(Aim::Weapon(weapon)) => {
                battle.check_action(unit)?;
                battle
                    .usable_weapons(unit)
                    .find(|&usable| usable == weapon)
                    .map(drop)
                    .ok_or(Refusal::AlreadySwapped)
            }
            Self::Target(Aim::Ability(ability)) => battle.check_ready(unit, ability),
            Self::Place => {
                battle.check_may_delay(unit)?;
                battle
                    .units()
                    .find(|&other| battle.check(&Order::Delay(other)).is_ok())
                    .map(drop)
                    .ok_or(Refusal::NotLater)
            }
        }
    }
}

/// What a person wants. It is heeded only while an order is awaited from one.
#[derive(Message, Clone, Debug, PartialEq)]
pub(crate) enum Intent {
    /// Orders for the active unit, to be played one after another.
    Give(Vec<Order>),
    Choose(Choice),
    Undo,
}

/// Orders that wait for those before them to be shown.
#[derive(Resource, Default)]
pub(super) struct Agenda {
    unit: Option<UnitId>,
    orders: VecDeque<Order>,
}

impl Agenda {
    pub(super) fn new(unit: Option<UnitId>, orders: Vec<Order>) -> Self {
        Self { unit, orders: orders.into() }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.orders.is_empty()
    }
}

/// Whether a person may give an order. [`Phase`] follows a frame behind, which is long enough for
/// a second click.
#[derive(SystemParam)]
pub(crate) struct Readiness<'w> {
    truth: Res<'w, Truth>,
    playback: Res<'w, Playback>,
    agenda: Res<'w, Agenda>,
    replay: Option<Res<'w, Replay>>,
}

impl Readiness<'_> {
    /// The battle, if an order is awaited from a person.
    pub(crate) fn awaiting(&self) -> Option<&Battle> {
        let battle = self.truth.battle();
        (self.replay.is_none()
            && battle.awaits_person()
            && self.playback.is_idle()
            && self.agenda.is_empty())
        .then_some(battle)
    }
}

fn heed_intents(
    mut commands: Commands,
    mut intents: MessageReader<Intent>,
    readiness: Readiness,
    mut refused: MessageWriter<Refused>,
) {
    let first = intents.read().next().cloned();
    intents.clear();
    let (Some(intent), Some(battle)) = (first, readiness.awaiting()) else {
        return;
    };
    match intent {
        Intent::Give(orders) => commands.insert_resource(Agenda::new(battle.active(), orders)),
        Intent::Choose(choice) => match choice.check(battle) {
            Ok(()) => commands.insert_resource(choice),
            Err(refusal) => {
                refused.write(Refused(refusal));
            }
        },
        Intent::Undo => {
            commands.write_message(TakeBack);
        }
    }
}

pub(super) fn give_next_order(
    truth: Res<Truth>,
    playback: Res<Playback>,
    mut agenda: ResMut<Agenda>,
    mut given: MessageWriter<Given>,
) {
    if !playback.is_idle() {
        return;
    }
    // The unit may have died on the way, and its orders must not pass to the next.
    let is_current = truth.battle().active() == agenda.unit;
    if let Some(order) = agenda.orders.pop_front().filter(|_| is_current) {
        if truth.battle().check(&order).is_err() {
            agenda.orders.clear();
        }
        given.write(Given(order));
    } else {
        agenda.orders.clear();
    }
}

fn drop_choice(mut choice: ResMut<Choice>) {
    choice.set_if_neq(Choice::Free);
}

fn change_phase(
    readiness: Readiness,
    choice: Res<Choice>,
    phase: Res<State<Phase>>,
    mut next: ResMut<NextState<Phase>>,
) {
    let battle = readiness.truth.battle();
    let due = match (readiness.playback.beat(), *choice) {
        (Some(beat), _) => beat.phase(),
        _ if readiness.replay.is_some() => Phase::Watching,
        _ if !readiness.agenda.is_empty() => return,
        _ if battle.outcome().is_some() => Phase::Over,
        _ if !battle.awaits_person() => Phase::Thinking,
        (_, Choice::Free) => Phase::AwaitingOrder,
        (_, Choice::Destination) => Phase::ChoosingDestination,
        (_, Choice::Target(_)) => Phase::ChoosingTarget,
        (_, Choice::Place) => Phase::ChoosingPlace,
    };
    if due != **phase {
        next.set(due);
    }
}
