//! The panels round the edge of the battle. They share one layout, so none can overlap another.

mod action_bar;
mod cards;
mod danger;
mod forecast;
mod log;
mod review;
mod timeline;
mod tracker;
mod triggers;

use bevy::prelude::*;

use super::{
    BattleSystems,
    action::{BattleAction, ReplayAction},
    deployment::Deploying,
    display::BattleDisplay,
    exposure::Exposure,
    hint::Advice,
    lessons,
    notice::Notice,
    recap::Recap,
    replay::ReplayControls,
};
use crate::{
    input::{Action, UiAction},
    locale::tr,
    play::{CurrentSession, Landed, Playback, Replay, Tutor},
    rules::EventKind,
    ui::{theme::*, *},
    words,
};

const LEFT_WIDTH: f32 = 264.0;
const RIGHT_WIDTH: f32 = 286.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ScrollOffsets>()
        .add_observer(scroll_to_the_present)
        .add_systems(Update, scroll.in_set(BattleSystems::Act))
        .add_systems(Update, hud.pipe(show(Layer::Panels)).in_set(BattleSystems::Panels));
}

/// How many entries the log is scrolled back, and the tracker on.
#[derive(Resource, Default)]
struct ScrollOffsets {
    log: usize,
    is_log_open: bool,
    tracker: usize,
}

fn scroll_to_the_present(landed: On<Landed>, mut scrolled: ResMut<ScrollOffsets>) {
    scrolled.log = 0;
    if matches!(landed.0.0, EventKind::TurnBegan { .. }) {
        scrolled.tracker = 0;
    }
}

fn scroll(mut actions: MessageReader<BattleAction>, mut scrolled: ResMut<ScrollOffsets>) {
    for action in actions.read() {
        match *action {
            BattleAction::ScrollLog(by) => {
                scrolled.log = scrolled.log.saturating_add_signed(isize::from(by) * 3)
            }
            BattleAction::ToggleLog => scrolled.is_log_open ^= true,
            BattleAction::ScrollTracker(by) => {
                scrolled.tracker = scrolled.tracker.saturating_add_signed(isize::from(by) * 4)
            }
            _ => {}
        }
    }
}

fn hud(
    (view, exposure, deploying): (BattleDisplay, Res<Exposure>, Option<Res<Deploying>>),
    (session, playback, notice): (Res<CurrentSession>, Res<Playback>, Res<Notice>),
    (replay, replay_controls, tutor): (Option<Res<Replay>>, Res<ReplayControls>, Res<Tutor>),
    (window, scale, advice): (Single<&Window>, Res<UiScale>, Res<Advice>),
    (mut scrolled, recap): (ResMut<ScrollOffsets>, Res<Recap>),
) -> Element {
    let log_height = (scrolled.is_log_open).then(|| window.height() / scale.0 - 110.0);
    // The panels that follow the hovered hex step aside rather than open under the pointer.
    let pointer =
        window.cursor_position().filter(|_| view.cursor.at().is_some() && !view.cursor.is_pinned);
    let within =
        |distance: Option<f32>, width| distance.is_some_and(|it| it / scale.0 < width + 1.5 * GAP);
    let mut aside = Vec::new();
    let mut unless_in_the_way =
        |panel: Element, width, distance, side| match within(distance, width) {
            true => {
                aside.push(panel.width(width).style(|node| node.align_self = side));
                nothing()
            }
            false => panel,
        };
    let card = unless_in_the_way(
        cards::pointed_at(&view),
        LEFT_WIDTH,
        pointer.map(|at| at.x),
        AlignSelf::Start,
    );
    let forecast = unless_in_the_way(
        forecast::forecast(&view),
        RIGHT_WIDTH,
        pointer.map(|at| window.width() - at.x),
        AlignSelf::End,
    );
    let fired = triggers::fired(&view, &session.events()[..playback.landed()]);
    let left = [
        objectives(&view, replay.as_deref()),
        recap.panel(&view),
        fired,
        spring(),
        card,
        cards::active(&view),
    ];
    // Bevy panics at a negative width, which a minimised window would give.
    let room = (window.width() / scale.0 - LEFT_WIDTH - RIGHT_WIDTH - 4.0 * GAP).max(LEFT_WIDTH);
    let top = [
        tracker::tracker(&view, room, &mut scrolled.tracker),
        lessons::prompt(&view, &tutor),
        advice.panel(),
        spring(),
    ];
    let (bottom, side) = match &replay {
        Some(replay) => (
            [nothing(), timeline::timeline(&view, replay, &replay_controls)],
            review::review(&view, replay, &replay_controls),
        ),
        None => (
            [
                action_bar::prompt(&view, &notice, &exposure),
                deploying.map_or_else(|| action_bar::action_bar(&view, room), |it| it.bar(&view)),
            ],
            forecast,
        ),
    };
    let middle = top.into_iter().chain(aside).chain(bottom);
    let right = [
        corner_buttons(&view, (&exposure, &advice), &session, replay.is_some()),
        // The review's buttons stay where they are as the log below them grows.
        if replay.is_some() { nothing() } else { spring() },
        if log_height.is_some() { nothing() } else { side },
        if replay.is_some() { spring() } else { nothing() },
        log::log(&view, &session, playback.playhead(), log_height, &mut scrolled.log),
    ];
    let columns = [
        column(GAP, left).width(LEFT_WIDTH),
        column(GAP, middle).grow().aligned(AlignItems::Center),
        column(GAP, right).width(RIGHT_WIDTH),
    ];
    let hud = row(GAP, columns).aligned(AlignItems::Stretch).covering().padded(GAP, GAP);
    let named =
        tutor.lesson().into_iter().flat_map(|(lesson, ..)| view.bindings.named_in(&lesson.say));
    named.fold(hud, |hud, (.., action)| hud.beckoning(action))
}

fn objectives(view: &BattleDisplay, replay: Option<&Replay>) -> Element {
    const LISTED: usize = 5;
    let (battle, goals) = (view.battle(), words::objectives(view.battle(), view.team()));
    let round =
        heading(tr!("battle-round", round = battle.round().max(1))).colour(ACCENT).unbroken();
    let title = row(
        GAP,
        [
            round,
            small(tr!(
                "battle-round-limit",
                limit = battle.scenario.round_limit,
                level = battle.scenario.name
            ))
            .grow(),
        ],
    );
    let more = (goals.len() > LISTED).then(|| small(tr!("battle-more-objectives")));
    let goals = goals.into_iter().take(LISTED).map(|goal| small(goal).colour(TEXT));
    let back = view.is_play_test().then(|| {
        let action = BattleAction::EndPlayTest.into();
        small_button(with_key(&tr!("battle-back-to-editor"), &action, &view.bindings), action)
    });
    let result = replay.and_then(|replay| replay.timeline.record().battle().outcome());
    let result = result.map(|_| small_button(tr!("replay-result"), ReplayAction::ShowResult));
    panel(replay.map(|_| {
        row(TIGHT, [icon("play", 11.0).colour(MUTED), small(tr!("battle-replay")).bold()])
    }))
    .with([title])
    .with(goals)
    .with(more)
    .with(result)
    .with(back)
    .style(|node| node.row_gap = px(1))
}

fn corner_buttons(
    view: &BattleDisplay,
    (exposure, advice): (&Exposure, &Advice),
    session: &CurrentSession,
    is_replay: bool,
) -> Element {
    let button = |symbol, action: Action| key_button(symbol, action, &view.bindings);
    let no_undo = if view.battle().awaits_person() {
        session.check_undo().err().map(|it| it.to_string())
    } else {
        Some(tr!("battle-not-your-turn"))
    };
    let buttons = [
        button("hint", BattleAction::Hint.into())
            .chosen(advice.is_asked_for())
            .tip([tr!("hint-title"), tr!("hint-tip")])
            .unless((!view.battle().awaits_person()).then(|| tr!("battle-not-your-turn"))),
        button("danger", BattleAction::Danger.into())
            .chosen(view.preview.shows_dangers)
            .tip([
                tr!("battle-danger"),
                tr!("battle-danger-tip"),
                words::danger_caveat(view.battle()),
            ])
            .tip(words::known_only(view.battle())),
        button("unseen", BattleAction::Exposure.into())
            .chosen(exposure.is_shown)
            .tip([tr!("battle-exposure"), tr!("battle-exposure-tip")]),
        button("undo", BattleAction::Undo.into())
            .tip([tr!("battle-undo"), tr!("battle-undo-tip")])
            .unless(no_undo),
        button("help", UiAction::Help.into()).tip([tr!("button-keys")]),
        row(
            TIGHT,
            [icon("menu", 18.0), small(view.bindings.label(&UiAction::Back.into())).unbroken()],
        )
        .padded(7.0, 6.0)
        .button(BattleAction::Pause)
        .tip([tr!("battle-menu")]),
    ];
    // A replay has nothing to fear or to take back.
    row(TIGHT, buttons.into_iter().skip(if is_replay { 4 } else { 0 }))
        .style(|node| node.justify_content = JustifyContent::FlexEnd)
}
