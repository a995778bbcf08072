//! Leads a player through a level's lessons, in whatever order they turn out to be possible.

use bevy::prelude::*;

use super::{
    PlaySystems,
    choice::{Aim, Choice},
    proposal::Proposal,
    state::{CurrentSession, Readiness, Replaced},
};
use crate::{
    level::{Lesson, LessonGoal},
    rules::{Battle, Id, Order},
    session::Session,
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

    fn done(&self) -> usize {
        self.lessons.iter().filter(|(_, is_done)| *is_done).count()
    }

    /// The lesson on show, its number among those shown so far, and how many there are.
    pub(crate) fn lesson(&self) -> Option<(&Lesson, usize, usize)> {
        Some((&self.lessons[self.current?].0, self.done() + 1, self.lessons.len()))
    }

    pub(crate) fn pass(&mut self) {
        if let Some(current) = self.current.take() {
            (self.lessons[current].1, self.ignored) = (true, 0);
        }
    }

    /// Ends the lesson on show, if it waits for this.
    pub(crate) fn note(&mut self, goal: LessonGoal) {
        if self.lesson().is_some_and(|(lesson, ..)| lesson.until == goal) {
            self.pass();
        }
    }

    /// Whether the lesson on show speaks of what aiming shows, which any order takes off the screen.
    fn explains_aiming(&self) -> bool {
        let goals = |index: usize| {
            Some((self.lessons[index.checked_sub(1)?].0.until, self.lessons[index].0.until))
        };
        self.current.and_then(goals) == Some((LessonGoal::Aim, LessonGoal::Read))
    }

    fn note_order(&mut self, before: &Battle, order: &Order) {
        let has_acted = before.active().is_some_and(|unit| before.unit(unit).has_acted);
        let is_adjacent = |at| {
            before
                .active()
                .is_some_and(|unit| before.board().distance(before.unit(unit).at, at) == 1)
        };
        let goals: &[LessonGoal] = match *order {
            Order::Move(_) | Order::MoveVia(..) if has_acted => {
                &[LessonGoal::Move, LessonGoal::MoveAfterActing]
            }
            Order::Move(_) | Order::MoveVia(..) => &[LessonGoal::Move],
            Order::Attack(at) if is_adjacent(at) => &[LessonGoal::Attack, LessonGoal::Strike],
            Order::Attack(_) => &[LessonGoal::Attack],
            Order::Use(..) => &[LessonGoal::UseAbility],
            Order::End => &[LessonGoal::EndTurn],
            _ => &[],
        };
        self.ignored += usize::from(self.current.is_some());
        goals.iter().for_each(|&goal| self.note(goal));
        if self.ignored >= PATIENCE || self.explains_aiming() {
            self.pass();
        }
    }

    fn choose(&mut self, session: &Session) {
        let view = session.view();
        let active = view.active().map(|unit| Id::new(view.name(unit)));
        let is_due = |&index: &usize| match self.lessons[index] {
            (_, true) => false,
            (Lesson { unit: Some(ref name), .. }, _) if Some(Id::new(name)) != active => false,
            (Lesson { until: LessonGoal::Read, .. }, _) => index == 0 || self.lessons[index - 1].1,
            (Lesson { until, .. }, _) => is_possible(until, session),
        };
        self.current = (0..self.lessons.len()).find(is_due);
    }
}

fn is_possible(goal: LessonGoal, session: &Session) -> bool {
    let battle = &session.view();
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
    match goal {
        LessonGoal::Read | LessonGoal::Camera | LessonGoal::EndTurn => true,
        LessonGoal::Move => !battle.moves().is_empty(),
        LessonGoal::MoveAfterActing => battle.unit(unit).has_acted && !battle.moves().is_empty(),
        LessonGoal::Undo => session.check_undo().is_ok(),
        LessonGoal::Aim => shoots && battle.check_action(unit).is_ok(),
        LessonGoal::Forecast | LessonGoal::Attack => can_attack(),
        LessonGoal::Strike => !shoots && can_attack(),
        LessonGoal::UseAbility => {
            battle.ability_options().iter().any(|(_, hexes)| !hexes.is_empty())
        }
    }
}

fn teach(
    (session, choice): (Res<CurrentSession>, Res<Choice>),
    readiness: Readiness,
    mut replaced: MessageReader<Replaced>,
    mut tutor: ResMut<Tutor>,
    mut last_chosen: Local<Option<(usize, usize)>>,
) {
    let record = session.record();
    if replaced.read().any(|it| *it == Replaced::Undone) {
        tutor.note(LessonGoal::Undo);
    }
    if matches!(*choice, Choice::Target(Aim::Weapon(weapon)) if record.battle().rules().weapons[weapon].reach().is_shot())
    {
        tutor.note(LessonGoal::Aim);
    }
    if let Some((point, mut before)) = tutor.awaited.take_if(|(point, _)| *point != record.end()) {
        if point < record.end() {
            tutor.note_order(&before, record.order_at(point));
            // One click can be a walk and then a blow.
            record.events_of(point).iter().for_each(|event| before.apply(event));
            tutor.awaited = before.awaits_person().then_some((point + 1, before));
        }
    } else if !record.battle().awaits_person() {
        tutor.current = None;
    } else if readiness.awaiting().is_some() {
        let state = (record.end(), tutor.done());
        if last_chosen.replace(state) != Some(state) || tutor.awaited.is_none() {
            tutor.choose(&session);
            tutor.awaited = Some((record.end(), record.battle().clone()));
        }
    }
}
