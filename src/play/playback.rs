//! Plays events out one at a time, and advances the battle that the player sees.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{Phase, PlaySystems, referee::Resolved};
use crate::rules::{Battle, Event, Happening, Means, Position, Range, Turns, UnitId};

/// Seconds from the start of an attack clip to its blow, or to the release of its shot.
pub(crate) const WIND_UP: f32 = 0.4;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Playback>()
        .init_resource::<Pace>()
        .add_message::<Began>()
        .add_message::<Landed>()
        .add_systems(Update, play.in_set(PlaySystems::Present));
}

/// The battle as far as it has been shown. Health drops here when the blow lands.
#[derive(Resource, Deref)]
pub(crate) struct Shown(pub(super) Battle);

#[derive(Resource)]
pub(crate) struct Pace {
    pub(crate) speed: f32,
    pub(crate) paused: bool,
}

impl Default for Pace {
    fn default() -> Self {
        Self { speed: 1.0, paused: false }
    }
}

/// An event's animation starts.
#[derive(Message)]
pub(crate) struct Began(pub(crate) Beat);

/// An event has taken effect in [`Shown`].
#[derive(Message)]
pub(crate) struct Landed(pub(crate) Event);

/// One event's time on screen, in seconds at normal speed.
#[derive(Clone, Debug)]
pub(crate) struct Beat {
    pub(crate) event: Event,
    pub(crate) elapsed: f32,
    /// When the event takes effect.
    pub(crate) impact: f32,
    pub(crate) length: f32,
    lead_in: Phase,
    has_landed: bool,
}

impl Beat {
    fn new(event: Event, battle: &Battle) -> Self {
        let blow = |unit: UnitId, range: Range, at: Position| match range.is_shot() {
            true => (
                Phase::ShotInFlight,
                WIND_UP + 0.1 + 0.06 * battle.board().distance(battle.unit(unit).at, at) as f32,
            ),
            false => (Phase::Striking, WIND_UP),
        };
        let at_once = (Phase::ShowingResult, 0.0);
        let ((lead_in, impact), rest) = match event.0 {
            Happening::Stepped { .. } => ((Phase::Walking, 0.22), 0.0),
            Happening::Pushed { .. } => ((Phase::ShowingResult, 0.25), 0.0),
            Happening::Attacked(ref strike) => match strike.means {
                Means::Weapon(weapon) | Means::Reaction(weapon) => (
                    blow(
                        strike.attacker,
                        battle.rules().weapons[weapon].reach(),
                        battle.unit(strike.target).at,
                    ),
                    0.5,
                ),
                Means::Ability(_) => (at_once, 0.3),
            },
            Happening::Used { unit, ability, at } => {
                (blow(unit, battle.rules().abilities[ability].range, at), 0.0)
            }
            Happening::Died { .. } | Happening::Over(_) => (at_once, 0.9),
            Happening::TurnBegan { .. } if battle.turns() == Turns::Initiative => (at_once, 0.3),
            Happening::Selected { .. }
            | Happening::TurnBegan { .. }
            | Happening::TurnEnded
            | Happening::RoundBegan { .. }
            | Happening::StatusEnded { .. }
            | Happening::ZoneHeld { .. }
            | Happening::Beaten { .. } => (at_once, 0.0),
            _ => (at_once, 0.4),
        };
        Self { event, elapsed: 0.0, impact, length: impact + rest, lead_in, has_landed: false }
    }

    pub(super) fn phase(&self) -> Phase {
        if self.has_landed { Phase::ShowingResult } else { self.lead_in }
    }
}

#[derive(Resource, Default)]
pub(crate) struct Playback {
    queue: VecDeque<Event>,
    beat: Option<Beat>,
    landed: usize,
    skipping: bool,
}

impl Playback {
    pub(super) fn of(events: &[Event]) -> Self {
        Self { queue: events.iter().cloned().collect(), ..default() }
    }

    pub(super) fn after(landed: usize) -> Self {
        Self { landed, ..default() }
    }

    pub(super) fn queue(&mut self, events: &[Event]) {
        self.queue.extend(events.iter().cloned());
    }

    pub(crate) fn beat(&self) -> Option<&Beat> {
        self.beat.as_ref()
    }

    pub(crate) fn is_idle(&self) -> bool {
        self.beat.is_none() && self.queue.is_empty()
    }

    /// How many of the record's events have been shown.
    pub(crate) fn landed(&self) -> usize {
        self.landed
    }

    /// Shows the rest of the current order at once.
    pub(crate) fn skip(&mut self) {
        self.skipping = true;
    }
}

fn play(
    (time, pace): (Res<Time>, Res<Pace>),
    mut resolved: MessageReader<Resolved>,
    mut playback: ResMut<Playback>,
    mut shown: ResMut<Shown>,
    mut began: MessageWriter<Began>,
    mut landed: MessageWriter<Landed>,
) {
    let Playback { queue, beat: current, landed: count, skipping } = &mut *playback;
    // An order given in this frame has not been waiting for the length of it.
    let was_idle = current.is_none();
    queue.extend(resolved.read().map(|resolved| resolved.0.clone()));
    let mut spare = match () {
        () if std::mem::take(skipping) => f32::INFINITY,
        () if pace.paused || was_idle => 0.0,
        () => time.delta_secs() * pace.speed,
    };
    loop {
        if current.is_none() {
            *current = queue.pop_front().map(|event| Beat::new(event, &shown));
            began.write_batch(current.clone().map(Began));
        }
        let Some(beat) = current else {
            return;
        };
        beat.elapsed += spare;
        if !beat.has_landed && beat.elapsed >= beat.impact {
            beat.has_landed = true;
            *count += 1;
            shown.0.apply(&beat.event);
            landed.write(Landed(beat.event.clone()));
        }
        if beat.elapsed < beat.length {
            return;
        }
        spare = beat.elapsed - beat.length;
        *current = None;
    }
}
