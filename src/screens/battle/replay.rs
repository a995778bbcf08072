//! Answers a replay's controls, and keeps its review up to date.

use bevy::prelude::*;

use super::{
    BattleSystems,
    action::ReplayAction,
    context::{BattleContext, BattleDialog},
    graph,
};
use crate::{
    analysis::{Review, Reviewer},
    frame::Busy,
    navigation::{BattleMode, OpenBattle, Screen},
    play::{Pace, Replay, ReplayCommand},
    preferences::Settings,
    rules::{Battle, Order, UnitId},
};

/// Seconds between looks at a review in progress.
const REFRESH: f32 = 1.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ReplayControls>()
        .add_systems(
            Update,
            ((answer, follow_review).chain().run_if(resource_exists::<Replay>), set_pace)
                .in_set(BattleSystems::Act),
        )
        .add_systems(OnExit(Screen::Battle), |mut replay_controls: ResMut<ReplayControls>| {
            *replay_controls = default()
        });
}

#[derive(Resource, Default)]
pub(super) struct ReplayControls {
    /// The speed, as a power of two.
    speed_step: i8,
    pub(super) reviews: bool,
    reviewer: Option<Reviewer>,
    /// As far as it has got, with its graph.
    pub(super) review: Option<(Review, Handle<Image>)>,
    last_look: f32,
}

impl ReplayControls {
    pub(super) fn speed(&self) -> f32 {
        2f32.powi(self.speed_step.into())
    }

    pub(super) fn is_working(&self) -> bool {
        self.reviewer.is_some()
    }

    /// What `Hard` would have done instead, while the replay stands at a turning point.
    pub(super) fn better_move(
        &self,
        replay: &Replay,
        battle: &Battle,
    ) -> Option<(UnitId, &[Order])> {
        let found = self.shown_review().and_then(|(review, _)| review.turning_points.as_ref());
        let here = found
            .into_iter()
            .flatten()
            .find(|it| it.point == replay.point() && !replay.is_playing());
        match here?.better[..] {
            [] => None,
            [Order::Select(unit), ref rest @ ..] => Some((unit, rest)),
            ref orders => Some((battle.active()?, orders)),
        }
    }

    pub(super) fn shown_review(&self) -> Option<&(Review, Handle<Image>)> {
        self.review.as_ref().filter(|_| self.reviews)
    }
}

fn set_pace(
    (settings, replay_controls, dialog): (Res<Settings>, Res<ReplayControls>, Res<BattleDialog>),
    mut pace: ResMut<Pace>,
) {
    *pace = Pace {
        speed: settings.animation_speed * replay_controls.speed(),
        paused: *dialog != BattleDialog::None,
    };
}

fn answer(
    mut commands: Commands,
    mut actions: MessageReader<ReplayAction>,
    (replay, context): (Res<Replay>, Res<BattleContext>),
    mut replay_controls: ResMut<ReplayControls>,
) {
    for action in actions.read() {
        match *action {
            ReplayAction::Hurry(by) => {
                replay_controls.speed_step = (replay_controls.speed_step + by).clamp(-1, 3)
            }
            ReplayAction::Review => replay_controls.reviews = !replay_controls.reviews,
            ReplayAction::TakeOver
                if !context.is_in_run()
                    && replay.timeline.battle_at(replay.point()).outcome().is_none() =>
            {
                let (level, record) =
                    replay.timeline.record().taken_over(&context.level, replay.point());
                context.open(&mut commands, OpenBattle::new(level, record, BattleMode::Play));
            }
            ReplayAction::TakeOver => {}
            ReplayAction::ShowResult => {
                commands.write_message(ReplayCommand::Seek(usize::MAX));
                commands.insert_resource(BattleDialog::Result);
            }
        }
    }
}

fn follow_review(
    (replay, context, time): (Res<Replay>, Res<BattleContext>, Res<Time<Real>>),
    mut replay_controls: ResMut<ReplayControls>,
    mut images: ResMut<Assets<Image>>,
    mut busy: MessageWriter<Busy>,
) {
    if replay_controls.reviews && replay_controls.review.is_none() {
        // One core is left to the window.
        (replay_controls.reviewer, replay_controls.last_look) = (
            Reviewer::start(replay.timeline.clone(), 1).inspect_err(|error| warn!("{error}")).ok(),
            f32::MIN,
        );
        replay_controls.reviews = replay_controls.reviewer.is_some();
    }
    let Some(reviewer) = &replay_controls.reviewer else { return };
    busy.write(Busy);
    let is_done = reviewer.is_done();
    if is_done || time.elapsed_secs() - replay_controls.last_look > REFRESH {
        let review = reviewer.review();
        let colours: Vec<_> = review.teams.iter().map(|&team| context.team_colour(team)).collect();
        let handle = replay_controls
            .review
            .take()
            .map_or_else(|| images.reserve_handle(), |(_, handle)| handle);
        images.insert(&handle, graph::draw(&review, replay.end(), &colours)).ok();
        (replay_controls.review, replay_controls.last_look) =
            (Some((review, handle)), time.elapsed_secs());
        replay_controls.reviewer.take_if(|_| is_done);
    }
}
