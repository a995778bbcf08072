//! Answers a replay's controls, and keeps its review up to date.

use bevy::prelude::*;

use super::{Battling, Sitting, dialogs::Dialog, graph};
use crate::{
    analysis::{Review, Reviewer},
    app::{
        Screen,
        action::{Action, Field, ReplayAction},
        rest::Busy,
        settings::Settings,
    },
    play::{Cue, Pace, Replay},
    rules::Team,
};

/// Seconds between looks at a review in progress.
const REFRESH: f32 = 1.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Projector>()
        .add_systems(
            Update,
            (
                // Taking over ends the replay between the two.
                (answer, follow_review).chain().distributive_run_if(resource_exists::<Replay>),
                set_pace,
            )
                .in_set(Battling::Act),
        )
        .add_systems(OnExit(Screen::Battle), |mut projector: ResMut<Projector>| {
            *projector = default()
        });
}

#[derive(Resource, Default)]
pub(super) struct Projector {
    /// The speed, as a power of two.
    haste: i8,
    pub(super) reviews: bool,
    reviewer: Option<Reviewer>,
    /// As far as it has got, with its graph.
    pub(super) review: Option<(Review, Handle<Image>)>,
    last_look: f32,
}

impl Projector {
    pub(super) fn speed(&self) -> f32 {
        2f32.powi(self.haste.into())
    }

    pub(super) fn is_working(&self) -> bool {
        self.reviewer.is_some()
    }

    pub(super) fn shown_review(&self) -> Option<&(Review, Handle<Image>)> {
        self.review.as_ref().filter(|_| self.reviews)
    }
}

impl Sitting {
    pub(super) fn team_colour(&self, team: Team) -> Color {
        let faction = self.level.script.factions.iter().position(|faction| faction.team == team);
        faction.map_or(Color::WHITE, |index| self.sides[index].colour)
    }
}

fn set_pace(
    (settings, projector, dialog): (Res<Settings>, Res<Projector>, Res<Dialog>),
    mut pace: ResMut<Pace>,
) {
    *pace = Pace {
        speed: settings.animation_speed * projector.speed(),
        paused: *dialog != Dialog::None,
    };
}

fn answer(
    mut commands: Commands,
    mut actions: MessageReader<Action>,
    (replay, sitting): (Res<Replay>, Res<Sitting>),
    mut projector: ResMut<Projector>,
    mut cues: MessageWriter<Cue>,
) {
    for action in actions.read() {
        match *action {
            Action::Replay(ReplayAction::Cue(cue)) => _ = cues.write(cue),
            Action::Enter(Field::Timeline, ref point) => {
                _ = cues.write(Cue::Seek(point.parse().map_or(0, |it: f32| it.round() as usize)))
            }
            Action::Replay(ReplayAction::Hurry(by)) => {
                projector.haste = (projector.haste + by).clamp(-1, 3)
            }
            Action::Replay(ReplayAction::Review) => projector.reviews = !projector.reviews,
            Action::Replay(ReplayAction::TakeOver)
                if replay.timeline.battle_at(replay.point()).outcome().is_none() =>
            {
                let (level, record) =
                    replay.timeline.record().taken_over(&sitting.level, replay.point());
                commands.queue(|world: &mut World| super::open(world, level, record));
            }
            _ => {}
        }
    }
}

fn follow_review(
    (replay, sitting, time): (Res<Replay>, Res<Sitting>, Res<Time<Real>>),
    mut projector: ResMut<Projector>,
    mut images: ResMut<Assets<Image>>,
    mut busy: MessageWriter<Busy>,
) {
    if projector.reviews && projector.review.is_none() {
        // One core is left to the window.
        (projector.reviewer, projector.last_look) =
            (Some(Reviewer::start(replay.timeline.clone(), 1)), f32::MIN);
    }
    let Some(reviewer) = &projector.reviewer else { return };
    busy.write(Busy);
    let is_done = reviewer.is_done();
    if is_done || time.elapsed_secs() - projector.last_look > REFRESH {
        let review = reviewer.review();
        let colours: Vec<_> = review.teams.iter().map(|&team| sitting.team_colour(team)).collect();
        let handle =
            projector.review.take().map_or_else(|| images.reserve_handle(), |(_, handle)| handle);
        images.insert(&handle, graph::draw(&review, replay.end(), &colours)).ok();
        (projector.review, projector.last_look) = (Some((review, handle)), time.elapsed_secs());
        projector.reviewer.take_if(|_| is_done);
    }
}
