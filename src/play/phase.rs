//! The state that the battle on show is in, read off its entities.

use bevy::prelude::*;

use super::{
    PlaySystems,
    animation::Animation,
    choice::Choice,
    combat::{Delivery, Projectile, WindUp},
    movement::{Moving, Travel},
    state::{CurrentSession, Playback},
    story::Speech,
};
use crate::session::Seat;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Phase>().add_systems(Update, change_phase.in_set(PlaySystems::Survey));
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Phase {
    #[default]
    NoBattle,
    /// The battle has not begun.
    Deploying,
    AwaitingOrder,
    ChoosingDestination,
    ChoosingTarget,
    /// Choosing whom to act after, for Delay.
    ChoosingPlace,
    Walking,
    Striking,
    ShotInFlight,
    ShowingResult,
    /// Speech waits to be read.
    Speaking,
    Thinking,
    /// Under fog, the keyboard is passing to another team's person.
    Curtain,
    Over,
    /// A replay, between one order and the next.
    Watching,
}

fn change_phase(
    (session, playback, choice): (Res<CurrentSession>, Res<Playback>, Res<Choice>),
    animated: Query<(Option<&Moving>, Option<&WindUp>, Has<Projectile>), With<Animation>>,
    phase: Res<State<Phase>>,
    speeches: Query<(), With<Speech>>,
    mut next: ResMut<NextState<Phase>>,
) {
    let due = match (animated.single().ok(), session.awaited()) {
        _ if !speeches.is_empty() => Phase::Speaking,
        (Some((Some(Moving { travel: Travel::Walk, .. }), ..)), _) => Phase::Walking,
        (Some((_, Some(WindUp { delivery: Delivery::Direct, .. }), _)), _) => Phase::Striking,
        (Some((_, Some(_), _) | (.., true)), _) => Phase::ShotInFlight,
        (Some(_), _) => Phase::ShowingResult,
        _ if session.has_queued() || !playback.is_idle() => return,
        _ if !session.record().battle().has_begun() => Phase::Deploying,
        _ if session.curtain().is_some() => Phase::Curtain,
        _ if session.is_replay() => Phase::Watching,
        (_, None | Some(Seat::Recorded)) => Phase::Over,
        (_, Some(Seat::Computer(_))) => Phase::Thinking,
        (_, Some(Seat::Person)) => match *choice {
            Choice::Free => Phase::AwaitingOrder,
            Choice::Destination => Phase::ChoosingDestination,
            Choice::Target(_) => Phase::ChoosingTarget,
            Choice::Place => Phase::ChoosingPlace,
        },
    };
    if due != **phase {
        next.set(due);
    }
}
