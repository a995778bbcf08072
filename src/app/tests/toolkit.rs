//! The widgets by themselves, with an action type that no screen knows.

use bevy::{
    image::ImageSampler,
    input::ButtonState,
    prelude::*,
    text::{FontAtlas, FontAtlasSet},
};

use super::driver::Game;
use crate::{
    frame::Frame,
    navigation::Screen,
    ui::{self, Element, Layer},
};

#[derive(Message, Clone, Debug, PartialEq)]
enum Probe {
    Pressed(u8),
    Typed(String),
    Submitted,
}

/// What is on show, and what it has sent.
#[derive(Resource, Default)]
struct Page(Option<Element>, Vec<Probe>);

pub(super) fn showing(element: Element) -> Game {
    let mut game = Game::at_title();
    game.app.world_mut().resource_mut::<NextState<Screen>>().set(Screen::Starting);

    let describe = |page: Res<Page>| page.0.clone().unwrap_or_default();
    let note = |mut probes: MessageReader<Probe>, mut page: ResMut<Page>| {
        page.1.extend(probes.read().cloned())
    };
    let show = describe.pipe(ui::show(Layer::Dialog)).run_if(|page: Res<Page>| page.0.is_some());
    game.app
        .add_message::<Probe>()
        .init_resource::<Page>()
        .add_systems(Update, (note.in_set(Frame::Act), show.in_set(Frame::Panels)));
    change(&mut game, Some(element));
    game
}

fn change(game: &mut Game, element: Option<Element>) {
    game.app.world_mut().resource_mut::<Page>().0 = element;
    game.wait();
}

fn sheet(body: impl IntoIterator<Item = Element>) -> Element {
    ui::dialog("Sheet", 400.0, body, [])
}

#[test]
fn a_button_sends_its_message_unless_it_is_disabled_and_then_says_why() {
    let off = ui::button("Off", Probe::Pressed(2)).tip(["Off"]).unless(Some("it is broken".into()));
    let mut game = showing(ui::panel([ui::button("On", Probe::Pressed(1)), off]));

    ["On", "Off"].into_iter().for_each(|label| game.click(label));

    assert_eq!(game.get::<Page>().1, [Probe::Pressed(1)]);
    game.expect("Not now: it is broken");
}

#[test]
fn a_press_on_one_button_is_never_released_as_another() {
    let mut game = showing(sheet([ui::button("Go", Probe::Pressed(1))]));
    let place = game.label("Go");
    game.point(place);
    game.set_button(MouseButton::Left, ButtonState::Pressed);

    change(&mut game, Some(sheet([ui::button("Go", Probe::Pressed(2))])));
    game.set_button(MouseButton::Left, ButtonState::Released);
    game.wait();

    assert_eq!(game.get::<Page>().1, []);
}

#[test]
fn a_field_reports_its_text_before_enter_and_falls_back_when_it_is_left() {
    let mut game =
        showing(sheet([ui::text_field(Probe::Typed, "old", 1)]).on_submit(Probe::Submitted));

    game.fill_in("Sheet", "Zoë 2");
    assert_eq!(game.field("Sheet"), "Zoë 2");
    game.press(KeyCode::Enter);

    assert_eq!(game.get::<Page>().1, [Probe::Typed("Zoë 2".into()), Probe::Submitted]);
    assert_eq!(game.field("Sheet"), "old");
}

#[test]
fn a_number_field_steps_both_ways() {
    let mut game = showing(sheet([ui::number_field(Probe::Typed, 7, 7)]));

    ["+", "−"].into_iter().for_each(|label| game.click(label));

    assert_eq!(game.get::<Page>().1, ["8", "6"].map(|text| Probe::Typed(text.into())));
}

#[test]
fn only_what_differs_is_rebuilt_and_a_panel_goes_when_its_system_stops() {
    let mut game = showing(sheet([ui::text("one"), ui::text("two")]));
    let entities = |game: &mut Game| {
        let world = game.app.world_mut();
        let mut texts: Vec<_> = world.query_filtered::<Entity, With<Text>>().iter(world).collect();
        texts.sort();
        texts
    };
    let before = entities(&mut game);

    change(&mut game, Some(sheet([ui::text("one"), ui::text("three")])));
    assert_eq!(
        (entities(&mut game), game.texts()),
        (before, ["Sheet", "one", "three"].map(String::from).into())
    );
    change(&mut game, None);
    assert_eq!(entities(&mut game), []);
}

#[test]
fn letters_are_not_smoothed() {
    let game = showing(ui::text("Sharp"));

    let (atlases, images) = (game.get::<FontAtlasSet>(), game.get::<Assets<Image>>());
    let sampler = |atlas: &FontAtlas| &images.get(&atlas.texture).unwrap().sampler;
    let samplers: Vec<_> = atlases.values().flatten().map(sampler).collect();

    assert!(!samplers.is_empty());
    assert!(samplers.iter().all(|&it| *it == ImageSampler::nearest()), "{samplers:?}");
}
