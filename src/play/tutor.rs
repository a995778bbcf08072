//! Leads a player through a level's lessons, in whatever order they turn out to be possible.

use bevy::prelude::*;

use super::{Aim, Choice, PlaySystems, Proposal, Readiness, Replaced, Truth};
use crate::{
    level::{Feat, Lesson},
    record::Record,
    rules::{Battle, Order},
};

/// A lesson lapses once this many orders have been given in spite of it.
const PATIENCE: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tutor>().add_systems(
        Update,
        teach.run_if(|tutor: Res<Tutor>| tutor.is_teaching()).in_set(PlaySystems::Survey),
    );
}

#[derive(Resource, Default)]
pub(crate) struct Tutor {
    /// Each with whether it is done.
    lessons: Vec<(Lesson, bool)>,
    current: Option<usize>,
    ignored: usize,
    /// The point at which an order was last awaited, and the battle as it stood.
    awaited: Option<(usize, Battle)>,
}

impl Tutor {
    pub(crate) fn new(lessons: &[Lesson]) -> Self {
        Self {
            lessons: lessons.iter().map(|lesson| (lesson.clone(), false)).collect(),
            ..default()
        }
    }

    fn is_teaching(&self) -> bool {
        self.lessons.iter().any(|(_, is_done)| !is_done)
    }

    /// The lesson on show, its number among those shown so far, and how many there are.
    pub(crate) fn lesson(&self) -> Option<(&Lesson, usize, usize)> {
        let done = self.lessons.iter().filter(|(_, is_done)| *is_done).count();
        Some((&self.lessons[self.current?].0, done + 1, self.lessons.len()))
    }

    pub(crate) fn pass(&mut self) {
        if let Some(current) = self.current.take() {
            (self.lessons[current].1, self.ignored) = (true, 0);
        }
    }

    /// Ends the lesson on show, if it waits for this.
    pub(crate) fn note(&mut self, feat: Feat) {
        if self.lesson().is_some_and(|(lesson, ..)| lesson.until == feat) {
            self.pass();
        }
    }

    fn note_order(&mut self, before: &Battle, order: &Order) {
        let has_acted = before.active().is_some_and(|unit| before.unit(unit).has_acted);
        let is_adjacent = |at| {
            before
                .active()
                .is_some_and(|unit| before.board().distance(before.unit(unit).at, at) == 1)
        };
        let feats: &[Feat] = match *order {
            Order::Move(_) | Order::MoveVia(..) if has_acted => {
                &[Feat::Move, Feat::MoveAfterActing]
            }
            Order::Move(_) | Order::MoveVia(..) => &[Feat::Move],
            Order::Attack(at) if is_adjacent(at) => &[Feat::Attack, Feat::Strike],
            Order::Attack(_) => &[Feat::Attack],
            Order::Use(..) => &[Feat::UseAbility],
            Order::End => &[Feat::EndTurn],
            _ => &[],
        };
        self.ignored += usize::from(self.current.is_some());
        feats.iter().for_each(|&feat| self.note(feat));
        if self.ignored >= PATIENCE {
            self.pass();
        }
    }

    fn choose(&mut self, record: &Record) {
        let is_due = |&index: &usize| match self.lessons[index] {
            (_, true) => false,
            (Lesson { until: Feat::Read, .. }, _) => index == 0 || self.lessons[index - 1].1,
            (Lesson { until, .. }, _) => is_possible(until, record),
        };
        self.current = (0..self.lessons.len()).find(is_due);
    }
}

fn is_possible(feat: Feat, record: &Record) -> bool {
    let battle = record.battle();
    let Some(unit) = battle.active() else { return false };
    let can_attack = || {
        battle.hostiles(unit).any(|enemy| {
            matches!(
                Proposal::new(battle, Choice::Free, &[], battle.unit(enemy).at.into()),
                Ok(Proposal::Attack { .. })
            )
        })
    };
    let shoots = battle.weapon(unit).reach().is_shot();
    match feat {
        Feat::Read | Feat::Camera | Feat::EndTurn => true,
        Feat::Move => !battle.moves().is_empty(),
        Feat::MoveAfterActing => battle.unit(unit).has_acted && !battle.moves().is_empty(),
        Feat::Undo => record.check_undo().is_ok(),
        Feat::Aim => shoots && battle.check_action(unit).is_ok(),
        Feat::Forecast | Feat::Attack => can_attack(),
        Feat::Strike => !shoots && can_attack(),
        Feat::UseAbility => battle.ability_options().iter().any(|(_, hexes)| !hexes.is_empty()),
    }
}

fn teach(
    (truth, choice): (Res<Truth>, Res<Choice>),
    readiness: Readiness,
    mut replaced: MessageReader<Replaced>,
    mut tutor: ResMut<Tutor>,
    mut last_chosen: Local<Option<(usize, usize)>>,
) {
    if replaced.read().any(|it| *it == Replaced::Undone) {
        tutor.note(Feat::Undo);
    }
    if matches!(*choice, Choice::Target(Aim::Weapon(weapon)) if truth.battle().rules().weapons[weapon].reach().is_shot())
    {
        tutor.note(Feat::Aim);
    }
    if let Some((point, mut before)) = tutor.awaited.take_if(|(point, _)| *point != truth.end()) {
        if point < truth.end() {
            tutor.note_order(&before, truth.order_at(point));
            // One click can be a walk and then a blow.
            truth.events_of(point).iter().for_each(|event| before.apply(event));
            tutor.awaited = before.awaits_person().then_some((point + 1, before));
        }
    } else if !truth.battle().awaits_person() {
        tutor.current = None;
    } else if readiness.awaiting().is_some() {
        let state = (truth.end(), tutor.lessons.iter().filter(|(_, is_done)| *is_done).count());
        if last_chosen.replace(state) != Some(state) || tutor.awaited.is_none() {
            tutor.choose(&truth);
            tutor.awaited = Some((truth.end(), truth.battle().clone()));
        }
    }
}
