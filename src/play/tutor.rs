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
    rules::{Battle, Haze, Id, Order, Position, UnitId},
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

    pub(super) fn is_teaching(&self) -> bool {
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
            Some((&self.lessons[index.checked_sub(1)?].0.until, &self.lessons[index].0.until))
        };
        self.current.and_then(goals) == Some((&LessonGoal::Aim, &LessonGoal::Read))
    }

    fn note_order(&mut self, before: &Battle, order: &Order) {
        self.ignored += usize::from(self.current.is_some());
        if self.lesson().is_some_and(|(lesson, ..)| is_met(lesson, before, order)) {
            self.pass();
        }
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
            (Lesson { round, .. }, _) if round > Some(view.round()) => false,
            (Lesson { until: LessonGoal::Read, .. }, _) => index == 0 || self.lessons[index - 1].1,
            (ref lesson, _) => is_possible(lesson, session),
        };
        self.current = (0..self.lessons.len()).find(is_due);
    }
}

fn is_met(Lesson { until: goal, at, .. }: &Lesson, before: &Battle, order: &Order) -> bool {
    let Some(unit) = before.active() else { return false };
    match (goal, order) {
        (_, &(Order::Move(to) | Order::MoveVia(_, to))) => match goal {
            LessonGoal::Move => at.is_none_or(|at| at == to),
            LessonGoal::MoveAfterActing => before.unit(unit).has_acted,
            LessonGoal::Climb => at.is_none_or(|at| at == to) && is_above(before, unit, to),
            LessonGoal::Hide => !is_seen(before, unit, to),
            LessonGoal::Dodge => !is_marked(before, to),
            _ => false,
        },
        (LessonGoal::Attack, Order::Attack(_))
        | (LessonGoal::UseAbility, Order::Use(..))
        | (LessonGoal::EndTurn, Order::End) => true,
        (LessonGoal::Strike, &Order::Attack(at)) => {
            before.board().distance(before.unit(unit).at, at) == 1
        }
        (LessonGoal::Batter, &Order::Attack(at)) => before.is_bare_structure(at),
        (LessonGoal::Ambush, &Order::Attack(at)) => {
            before.unit_at(at).is_some_and(|target| before.was_unseen(unit, target))
        }
        (LessonGoal::Use(wanted), Order::Use(id, _)) => *wanted == Id::new(id),
        _ => false,
    }
}

fn is_above(battle: &Battle, unit: UnitId, at: Position) -> bool {
    battle.board().height(at) > battle.board().height(battle.unit(unit).at)
}

fn is_seen(battle: &Battle, unit: UnitId, at: Position) -> bool {
    battle.onlookers(unit, at).next().is_some()
}

fn is_marked(battle: &Battle, at: Position) -> bool {
    battle.board().haze(at) == Some(Haze::Fire)
        || battle.catching().iter().any(|&(hex, _)| hex == at)
        || battle.telegraphs().iter().any(|telegraph| telegraph.hexes.contains(&at))
}

fn is_possible(Lesson { until: goal, at, .. }: &Lesson, session: &Session) -> bool {
    let battle = &session.view();
    let Some(unit) = battle.active() else { return false };
    let here = battle.unit(unit).at;
    let targets = || {
        battle.hostiles(unit).filter(move |&enemy| {
            matches!(
                Proposal::new(battle, Choice::Free, &[], battle.unit(enemy).at.into()),
                Ok(Proposal::Attack { .. })
            )
        })
    };
    let can_attack = || targets().next().is_some();
    let can_leave = |is_bad: &dyn Fn(Position) -> bool| {
        is_bad(here) && battle.moves().into_iter().any(|at| !is_bad(at))
    };
    let shoots = battle.weapon(unit).reach().is_shot();
    match goal {
        LessonGoal::Read | LessonGoal::Camera | LessonGoal::EndTurn => true,
        LessonGoal::Move => battle.moves().into_iter().any(|to| at.is_none_or(|at| at == to)),
        LessonGoal::MoveAfterActing => battle.unit(unit).has_acted && !battle.moves().is_empty(),
        LessonGoal::Undo => session.check_undo().is_ok(),
        LessonGoal::Aim => shoots && battle.check_action(unit).is_ok(),
        LessonGoal::Forecast | LessonGoal::Attack => can_attack(),
        LessonGoal::Strike => !shoots && can_attack(),
        LessonGoal::UseAbility => {
            battle.ability_options().iter().any(|(_, hexes)| !hexes.is_empty())
        }
        // The lesson may be about where to stand first, so it needs no target yet.
        LessonGoal::Use(id) => {
            battle.rules().abilities.find(id).is_some_and(|it| battle.check_ready(unit, it).is_ok())
        }
        LessonGoal::Batter => battle.moves().into_iter().chain([here]).any(|at| {
            battle.with_active_at(at).is_ok_and(|there| !there.structures_in_range().is_empty())
        }),
        LessonGoal::Danger => true,
        LessonGoal::Climb => battle
            .moves()
            .into_iter()
            .any(|to| at.is_none_or(|at| at == to) && is_above(battle, unit, to)),
        LessonGoal::Reaction => battle
            .routes_in_reach(unit, &[])
            .iter()
            .any(|it| !battle.reactions_on(unit, it).is_empty()),
        LessonGoal::Hide => can_leave(&|at| is_seen(battle, unit, at)),
        LessonGoal::Ambush => targets().any(|target| battle.was_unseen(unit, target)),
        LessonGoal::Dodge => can_leave(&|at| is_marked(battle, at)),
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
