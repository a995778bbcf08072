//! Playing with a screen reader, and with keys alone.

use std::collections::BTreeSet;

use accesskit::Role;
use bevy::{
    a11y::{AccessibilityNode, AccessibilityRequested, ActionRequest},
    input_focus::{FocusCause, InputFocus},
    prelude::*,
};

use super::{LAWN, driver::Game, tour};
use crate::{
    input::{Modal, OnPanels, UiAction, Way, control},
    play::Phase,
};

/// Each widget and dialog on show, with its role and its name.
fn described(game: &mut Game) -> Vec<(Entity, Role, String)> {
    game.get::<AccessibilityRequested>().set(true);
    game.wait();
    let (nodes, world) = (game.nodes(), game.app.world());
    let entry = |entity| {
        let node = world.get::<AccessibilityNode>(entity)?;
        let is_wanted =
            matches!(node.role(), Role::Button | Role::Dialog | Role::TextInput | Role::Slider);
        is_wanted.then(|| (entity, node.role(), node.label().unwrap_or_default().into()))
    };
    nodes.into_iter().filter_map(entry).collect()
}

/// All that the arrows can reach from where the focus is.
fn reachable(game: &mut Game, place: &str) -> BTreeSet<Entity> {
    let step = |game: &mut Game, way| {
        game.app.world_mut().write_message(UiAction::Focus(way));
        game.app.update();
        game.get::<InputFocus>().get().unwrap_or_else(|| panic!("{place}: the focus is lost"))
    };
    let first = step(game, Way::Down);
    let (mut seen, mut open) = (BTreeSet::from([first]), vec![first]);
    while let Some(from) = open.pop() {
        for way in Way::ALL {
            game.app.world_mut().resource_mut::<InputFocus>().set(from, FocusCause::Navigated);
            open.extend(Some(step(game, way)).filter(|&it| seen.insert(it)));
        }
    }
    seen
}

fn check(game: &mut Game, place: &str) {
    let (widgets, before) = (described(game), game.get::<InputFocus>().clone());
    for (_, role, name) in &widgets {
        assert!(name.chars().any(char::is_alphabetic), "{place}: a {role:?} is called {name:?}");
    }
    let world = game.app.world_mut();
    let is_dialog = world.query::<&Modal>().iter(world).next().is_some();
    world.resource_mut::<OnPanels>().0 = !is_dialog;
    let reached = reachable(game, place);
    let is_whole_window = |game: &Game, it| {
        game.app.world().get::<Node>(it).is_none_or(|node| node.height == percent(100))
    };
    let missed = widgets.iter().filter(|it| {
        it.1 != Role::Dialog && !reached.contains(&it.0) && !is_whole_window(game, it.0)
    });
    assert_eq!(Vec::from_iter(missed.map(|it| &it.2)), [""; 0], "{place}");

    game.app.world_mut().resource_mut::<OnPanels>().0 = false;
    game.app.insert_resource(before);
    let world = game.app.world_mut();
    world.query::<&mut ScrollPosition>().iter_mut(world).for_each(|mut it| it.y = 0.0);
    game.point(Vec2::ZERO);
    game.wait();
}

#[test]
fn every_widget_of_the_menus_has_a_name_and_can_be_walked_to() {
    tour::menus(&check);
}

#[test]
fn every_widget_of_a_battle_has_a_name_and_can_be_walked_to() {
    tour::battles(&check);
}

#[test]
fn every_widget_of_the_editors_has_a_name_and_can_be_walked_to() {
    tour::editors(&check);
}

#[test]
fn a_screen_reader_can_press_a_button_that_is_only_an_icon() {
    let mut game = Game::in_battle(LAWN);
    let (menu, ..) = described(&mut game).into_iter().find(|it| it.2 == "Menu").unwrap();
    game.app.world_mut().write_message(ActionRequest(accesskit::ActionRequest {
        action: accesskit::Action::Click,
        target_tree: accesskit::TreeId::ROOT,
        target_node: accesskit::NodeId(menu.to_bits()),
        data: None,
    }));
    game.wait();
    assert!(described(&mut game).iter().any(|it| (it.1, &*it.2) == (Role::Dialog, "Paused")));
}

#[test]
fn enter_on_a_button_round_the_board_is_not_also_a_click_on_the_board() {
    let mut game = Game::in_battle(LAWN);
    game.press(KeyCode::KeyD);
    game.press(KeyCode::F2);
    let (wanted, ..) =
        described(&mut game).into_iter().find(|it| it.2.starts_with("Move")).unwrap();
    game.app.world_mut().resource_mut::<InputFocus>().set(wanted, FocusCause::Navigated);
    game.press(KeyCode::Enter);

    assert_eq!(
        (game.phase(), game.shown().unit(crate::UnitId(0)).at.column),
        (Phase::ChoosingDestination, 1)
    );
    assert!(!game.get::<OnPanels>().0);
}

#[test]
fn the_editor_paints_a_stroke_by_keys_and_undoes_it_whole() {
    let mut game = Game::in_editor(LAWN);
    (0..7).for_each(|_| {
        [KeyCode::ArrowLeft, KeyCode::ArrowUp]
            .map(control)
            .into_iter()
            .for_each(|it| game.press_chord(it))
    });
    game.press(KeyCode::Space);
    (0..2).for_each(|_| game.press_chord(control(KeyCode::ArrowRight)));
    game.press(KeyCode::Space);
    game.press_chord(control(KeyCode::ArrowRight));
    assert_eq!([0, 2, 3].map(|column| game.terrain(column, 0)), ["forest", "forest", "grass"]);

    game.press_chord(control(KeyCode::KeyZ));
    assert_eq!(game.terrain(0, 0), "grass");
}
