//! The panels round the edge of the battle. They share one layout, so none can overlap another.

mod action_bar;
mod cards;
mod danger;
mod forecast;
mod legend;
mod log;
mod review;
mod timeline;
mod tracker;
mod triggers;

use bevy::prelude::*;

use super::{
    BattleSystems,
    action::{BattleAction, ReplayAction},
    context::BattleDialog,
    deployment::Deploying,
    display::BattleDisplay,
    exposure::Exposure,
    hazards::Hazards,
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
    preferences::Settings,
    rules::EventKind,
    ui::{Room, theme::*, *},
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

/// A panel that scrolls when its column has not the room for it.
fn yielding(lines: Element) -> Element {
    panel([lines.scrolling()]).style(|node| (node.min_height, node.padding.right) = (px(0), px(3)))
}

fn hud(
    (view, exposure, deploying): (BattleDisplay, Res<Exposure>, Option<Res<Deploying>>),
    (session, playback, notice): (Res<CurrentSession>, Res<Playback>, Res<Notice>),
    (replay, replay_controls, tutor): (Option<Res<Replay>>, Res<ReplayControls>, Res<Tutor>),
    (window, settings, advice, dialog): (Room, Res<Settings>, Res<Advice>, Res<BattleDialog>),
    (mut scrolled, recap, hazards): (ResMut<ScrollOffsets>, Res<Recap>, Res<Hazards>),
) -> Element {
    // The result leaves the board undimmed, and would lie on the panels.
    if dialog.is_result(view.battle(), replay.is_some()) {
        return nothing();
    }
    let (size, is_tight) = (window.size(), window.is_tight());
    let log_height =
        (scrolled.is_log_open).then_some(size.y - if is_tight { 190.0 } else { 110.0 });
    let (card, forecast) = (cards::pointed_at(&view), forecast::forecast(&view));
    let has_unit_card = view.lit().is_some_and(|it| Some(it) != view.battle().active());
    let has_forecast = forecast != nothing();

    // The panels that follow the hovered hex step aside rather than open under the pointer.
    let pointer = window.pointer().filter(|_| view.cursor.at().is_some() && !view.cursor.is_pinned);
    let within = |distance: Option<f32>, width| distance.is_some_and(|it| it < width + 1.5 * GAP);
    let mut aside = Vec::new();
    let mut unless_in_the_way =
        |panel: Element, width, distance, side| match within(distance, width) {
            true => {
                aside.push(
                    panel
                        .width(width)
                        .style(|node| (node.align_self, node.flex_shrink) = (side, 1.0)),
                );
                nothing()
            }
            false => panel,
        };
    let card = unless_in_the_way(card, LEFT_WIDTH, pointer.map(|at| at.x), AlignSelf::Start);
    let forecast =
        unless_in_the_way(forecast, RIGHT_WIDTH, pointer.map(|at| size.x - at.x), AlignSelf::End);
    let fired = triggers::fired(&view, &session.events()[..playback.landed()]);
    let unless = |is_left_out: bool, panel| if is_left_out { nothing() } else { panel };
    let left = [
        unless(is_tight && has_unit_card, objectives(&view, replay.as_deref())),
        unless(is_tight && view.cursor.at().is_some(), recap.panel(&view)),
        fired,
        unless(!settings.board_key || is_tight, legend::legend(&view, &hazards)),
        spring(),
        card,
        unless(is_tight && has_unit_card, cards::active(&view)),
    ];
    // Bevy panics at a negative width, which a minimised window would give.
    let room = (size.x - LEFT_WIDTH - RIGHT_WIDTH - 4.0 * GAP).max(LEFT_WIDTH);
    let bar_room = if is_tight { (size.x - 2.0 * GAP).max(room) } else { room };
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
                deploying
                    .map_or_else(|| action_bar::action_bar(&view, bar_room), |it| it.bar(&view)),
            ],
            forecast,
        ),
    };
    // In little room, the bar has the whole foot of the window.
    let ([prompt, bar], is_log_left_out) =
        (bottom, is_tight && has_forecast && log_height.is_none());
    let (bar, foot) = if is_tight { (None, Some(bar)) } else { (Some(bar), None) };
    let middle = top.into_iter().chain(aside).chain([prompt]).chain(bar);
    let right = [
        corner_buttons(&view, (&exposure, &advice), &session, replay.is_some()),
        // The review's buttons stay where they are as the log below them grows.
        if replay.is_some() { nothing() } else { spring() },
        if log_height.is_some() { nothing() } else { side },
        if replay.is_some() { spring() } else { nothing() },
        unless(
            is_log_left_out,
            log::log(&view, &session, playback.playhead(), log_height, is_tight, &mut scrolled.log),
        ),
    ];
    let columns = [
        column(GAP, left).width(LEFT_WIDTH),
        column(GAP, middle).grow().aligned(AlignItems::Center),
        column(GAP, right).width(RIGHT_WIDTH),
    ];
    let foot = foot.map(|bar| column(0.0, [bar]).aligned(AlignItems::Center));
    let hud = column(GAP, [row(GAP, columns).aligned(AlignItems::Stretch).grow()])
        .with(foot)
        .covering()
        .padded(GAP, GAP);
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
                level = words::authored(&battle.scenario.name)
            ))
            .grow(),
        ],
    );
    let more = (goals.len() > LISTED).then(|| small(tr!("battle-more-objectives")));
    let goals = goals.into_iter().take(LISTED).map(|goal| small(goal).colour(TEXT));
    let count = battle.enemies_to_come(view.team());
    let to_come = (count > 0).then(|| small(tr!("battle-enemies-to-come", count)));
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
    .with(to_come)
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
        button("menu", UiAction::Back.into()).pushes(BattleAction::Pause).tip([tr!("battle-menu")]),
    ];
    // A replay has nothing to fear or to take back.
    row(TIGHT, buttons.into_iter().skip(if is_replay { 4 } else { 0 }))
        .style(|node| node.justify_content = JustifyContent::FlexEnd)
        .wrapping()
}
