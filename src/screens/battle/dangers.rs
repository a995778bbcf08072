//! Danger for the preview. It is there within a frame or two, and a figure that is only an upper
//! bound is then sharpened on another thread.

use bevy::tasks::{AsyncComputeTaskPool, Task, futures::check_ready};

use crate::rules::{Battle, Danger, Effort, Position, Risk, Route, UnitId};

/// An answer, and the work on a better one. Dropping this calls off work that has yet to start.
struct Sharpening<T> {
    answer: T,
    task: Option<Task<T>>,
}

impl<T: Send + 'static> Sharpening<T> {
    fn new(
        battle: &Battle,
        ask: impl Fn(&Battle, Effort) -> T + Send + 'static,
        is_loose: impl Fn(&T) -> bool,
    ) -> Self {
        let answer = ask(battle, Effort::FRAME);
        let battle = is_loose(&answer).then(|| battle.clone());
        let pool = AsyncComputeTaskPool::get();
        let task = battle.map(|battle| pool.spawn(async move { ask(&battle, Effort::QUESTION) }));
        Self { answer, task }
    }

    fn better(&mut self) -> Option<T> {
        let better = check_ready(self.task.as_mut()?)?;
        self.task = None;
        Some(better)
    }
}

/// For one unit in one position.
#[derive(Default)]
pub(super) struct Dangers {
    /// With the route, and the target of the attack at its end, that it is for.
    pointed: Option<((Route, Option<UnitId>), Sharpening<Danger>)>,
    overlay: Option<Sharpening<Vec<(Position, Risk)>>>,
}

impl Dangers {
    /// Of the hex where the proposal would leave the unit.
    pub(super) fn pointed(&self) -> Option<&Danger> {
        self.pointed.as_ref().map(|(_, danger)| &danger.answer)
    }

    /// The chance of dying on each hex in reach.
    pub(super) fn overlay(&self) -> &[(Position, Risk)] {
        self.overlay.as_ref().map_or(&[], |overlay| &overlay.answer)
    }

    /// `None` for a hex that is out of reach.
    pub(super) fn at(&self, hex: Position) -> Option<Risk> {
        self.overlay().iter().find(|(at, _)| *at == hex).map(|&(_, risk)| risk)
    }

    /// Only figures that are shown are worth another thread, which the opponent may need.
    pub(super) fn survey(
        &mut self,
        battle: &Battle,
        unit: UnitId,
        via: &[Position],
        shows_figures: bool,
    ) {
        let via = via.to_vec();
        let ask = move |battle: &Battle, effort| battle.risks(unit, &via, effort);
        let is_loose = |risks: &Vec<(_, Risk)>| {
            shows_figures && risks.iter().any(|(_, risk)| risk.is_at_most())
        };
        self.overlay = Some(Sharpening::new(battle, ask, is_loose));
    }

    pub(super) fn point_at(
        &mut self,
        battle: &Battle,
        unit: UnitId,
        subject: Option<(Route, Option<UnitId>)>,
    ) {
        if self.pointed.as_ref().map(|(subject, _)| subject) == subject.as_ref() {
            return;
        }
        self.pointed = subject.map(|subject| {
            let (route, target) = subject.clone();
            let ask = move |battle: &Battle, effort| battle.danger(unit, &route, target, effort);
            (subject, Sharpening::new(battle, ask, |danger| danger.risk.is_at_most()))
        });
        self.reconcile();
    }

    /// Takes in the work that has finished, and tells whether there was any.
    pub(super) fn sharpen(&mut self) -> bool {
        let mut is_sharper = false;
        if let Some((_, danger)) = &mut self.pointed
            && let Some(better) = danger.better()
        {
            danger.answer = Danger { risk: danger.answer.risk.sharpened(better.risk), ..better };
            is_sharper = true;
        }
        if let Some(overlay) = &mut self.overlay
            && let Some(better) = overlay.better()
        {
            for ((_, risk), (_, better)) in overlay.answer.iter_mut().zip(better) {
                *risk = risk.sharpened(better);
            }
            is_sharper = true;
        }
        if is_sharper {
            self.reconcile();
        }
        is_sharper
    }

    /// One hex gets other work than its share of the overlay, and the two must not disagree.
    fn reconcile(&mut self) {
        if let (Some(((route, None), danger)), Some(overlay)) =
            (&mut self.pointed, &mut self.overlay)
            && let Some((_, risk)) = overlay.answer.iter_mut().find(|(at, _)| *at == route.end())
        {
            *risk = risk.sharpened(danger.answer.risk);
            danger.answer.risk = *risk;
        }
    }
}
