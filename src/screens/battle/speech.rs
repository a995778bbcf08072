//! Shows what a trigger has someone say, beside their portrait.

use bevy::prelude::*;

use super::{BattleSystems, context::BattleDialog, display::BattleDisplay};
use crate::{
    input::UiAction,
    locale::tr,
    navigation::Overlay,
    play::{Replay, Speaker, Speech, SpeechCommand},
    ui::{theme::*, *},
    words,
};

const PORTRAIT: f32 = 96.0;

pub(super) fn plugin(app: &mut App) {
    // There is one dialog at a time.
    let is_clear = resource_equals(BattleDialog::None).and_then(in_state(Overlay::None));
    app.add_systems(
        Update,
        describe.pipe(show(Layer::Dialog)).run_if(is_clear).in_set(BattleSystems::Panels),
    );
}

fn describe(
    view: BattleDisplay,
    speech: Option<Single<&Speech>>,
    replay: Option<Res<Replay>>,
) -> Element {
    let Some(speech) = speech else { return nothing() };
    let (face, name, colour) = match speech.speaker {
        Speaker::Narrator => (nothing(), None, ACCENT),
        Speaker::Hidden => (icon("fog", PORTRAIT).colour(MUTED), Some(tr!("speech-voice")), MUTED),
        Speaker::Unit(unit) => {
            let face = match view.battle().profile(unit).is_stand_in {
                true => icon("reinforcement", PORTRAIT).colour(MUTED),
                false => view.portrait(unit, PORTRAIT),
            };
            (face, Some(view.battle().called(unit)), view.side(unit).colour)
        }
    };
    let lines =
        speech.text.lines().map(|line| text(words::authored(line)).size(HEADING).announced());
    let name = name.map(|name| heading(name).colour(colour.mix(&Color::WHITE, 0.3)));
    let words = column(TIGHT, lines).scrolling().style(|node| node.max_height = vh(36));
    let skip = with_key(&tr!("speech-skip"), &UiAction::Back.into(), &view.bindings);
    let buttons = [
        spring(),
        small_button(skip, SpeechCommand::Skip).tip([tr!("speech-skip"), tr!("speech-skip-tip")]),
        button(tr!("speech-next"), SpeechCommand::Next).padded(WIDE, 3.0).primary().focused(),
    ];
    let body = column(TIGHT, name).with([words]).with(replay.is_none().then(|| row(GAP, buttons)));
    let sheet = panel([
        row(WIDE, [face.fill(WELL).rounded(ROUNDING), body.grow()]).aligned(AlignItems::Start)
    ])
    .edge(1.5, colour)
    .padded(WIDE, 12.0)
    .width(660.0);
    let screen = |bottom| {
        column(0.0, []).covering().aligned(AlignItems::Center).style(|node| {
            (node.justify_content, node.padding.bottom) = (JustifyContent::FlexEnd, px(bottom))
        })
    };
    match replay {
        // Clear of the timeline, whose keys go on working.
        Some(_) => screen(120.0).with([sheet]),
        None => {
            let anywhere = Element::default().covering().pushes(SpeechCommand::Next);
            screen(GAP).with([anywhere, sheet]).modal().on_cancel(SpeechCommand::Skip)
        }
    }
}
