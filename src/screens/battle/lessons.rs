//! Shows the tutorial's prompt, and tells the tutor of the deeds that only the window can see.

use bevy::prelude::*;

use super::{BattleSystems, action::BattleAction, display::BattleDisplay, preview::Preview};
use crate::{
    level::LessonGoal,
    locale::tr,
    play::{Proposal, Shown, Tutor},
    scene::{Steered, centre},
    ui::{theme::*, *},
    words,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow.in_set(BattleSystems::Stage))
        .add_systems(Update, pointer.pipe(show(Layer::Floating)).in_set(BattleSystems::Panels));
}

fn follow(
    mut actions: MessageReader<BattleAction>,
    mut steered: MessageReader<Steered>,
    preview: Res<Preview>,
    mut tutor: ResMut<Tutor>,
) {
    for action in actions.read() {
        match action {
            BattleAction::PassLesson => tutor.pass(),
            BattleAction::SkipTutorial => *tutor = Tutor::default(),
            _ => {}
        }
    }
    if steered.read().count() > 0 {
        tutor.note(LessonGoal::Camera);
    }
    if preview.shows_dangers {
        tutor.note(LessonGoal::Danger);
    }
    if preview.dangers.pointed().is_some_and(|danger| !danger.reactions.is_empty()) {
        tutor.note(LessonGoal::Reaction);
    }
    if matches!(preview.proposal, Some(Ok(Proposal::Attack { .. }))) {
        tutor.note(LessonGoal::Forecast);
    }
}

pub(super) fn prompt(view: &BattleDisplay, tutor: &Tutor) -> Element {
    let Some((lesson, number, total)) = tutor.lesson() else { return nothing() };
    let pass = match lesson.until {
        LessonGoal::Read => small_button(tr!("lesson-next"), BattleAction::PassLesson).primary(),
        _ => small_button(tr!("lesson-skip"), BattleAction::PassLesson),
    };
    let footer = row(
        TIGHT,
        [
            small(tr!("lesson-number", number, total)).colour(ACCENT).unbroken(),
            spring(),
            small_button(tr!("lesson-skip-all"), BattleAction::SkipTutorial),
            pass,
        ],
    );
    let words: String =
        view.bindings.spelled_out(&words::authored(&lesson.say)).chars().take(500).collect();
    // Lessons speak of the mouse.
    let key = |action: BattleAction| view.bindings.label(&action.into());
    let confirm = key(BattleAction::Confirm);
    let without_mouse = match view.bindings.is_on_pad() {
        true => Some(tr!("lesson-by-pad", confirm)),
        false => (view.cursor.is_pinned || lesson.until == LessonGoal::Camera).then(|| {
            tr!(
                "lesson-by-keys",
                pan = view.bindings.spelled_out("{pan}"),
                home = key(BattleAction::CursorHome),
                confirm
            )
        }),
    };
    panel([text(words).size(15.0).announced()])
        .with(without_mouse.map(small))
        .with([footer.wrapping()])
        .edge(1.5, ACCENT)
        .style(|node| node.width = percent(100))
}

/// A flag whose pole stands on the hex that the lesson speaks of.
fn pointer(tutor: Res<Tutor>, shown: Res<Shown>) -> Element {
    let at = tutor.lesson().and_then(|(lesson, ..)| lesson.at);
    let Some(at) = at.filter(|&at| shown.board().has_hex(at)) else { return nothing() };
    let flag = chip(None, tr!("lesson-here"), ACCENT).edge(1.5, ACCENT);
    let pole = Element::default().sized(2.0, 14.0).fill(ACCENT);
    let foot = Element::default().sized(8.0, 8.0).rounded(4.0).fill(ACCENT);
    over(centre(shown.board(), at), column(0.0, [flag, pole, foot]).centred())
}
