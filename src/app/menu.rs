//! The main menu: the list of levels, over a slowly turning board.

use bevy::prelude::*;

use super::{
    Frame, Screen,
    action::{Action, MenuAction},
    battle,
    scene::{Margins, Marks, Rig, Spotlight, Stage},
    ui::{theme::*, *},
};
use crate::{
    level::{Level, built_in_levels},
    rules::{Luck, Turns},
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Levels(built_in_levels()))
        .add_systems(OnEnter(Screen::Menu), set_the_scene)
        .add_systems(
            Update,
            (
                (answer, turn_slowly).in_set(Frame::Act),
                menu.pipe(show(Layer::Panels)).in_set(Frame::Panels),
            )
                .run_if(in_state(Screen::Menu)),
        );
}

#[derive(Resource)]
struct Levels(Vec<Level>);

fn set_the_scene(mut commands: Commands, levels: Res<Levels>, mut rig: ResMut<Rig>) {
    let board = &levels.0[0].board;
    commands.insert_resource(Stage::new(board));
    commands.insert_resource(Marks::default());
    commands.insert_resource(Spotlight::default());
    rig.open_on(board, Margins([0.36, 0.1, 0.04, 0.1]));
}

fn turn_slowly(time: Res<Time>, mut rig: ResMut<Rig>) {
    rig.orbit(0.04 * time.delta_secs(), 0.0);
}

fn answer(mut commands: Commands, mut actions: MessageReader<Action>, levels: Res<Levels>) {
    for action in actions.read() {
        match *action {
            Action::Menu(MenuAction::Play(index)) => {
                let level = levels.0[index].clone();
                commands
                    .queue(move |world: &mut World| battle::open_afresh(world, level, Luck::Dice));
            }
            Action::Menu(MenuAction::Quit) => {
                commands.write_message(AppExit::Success);
            }
            _ => {}
        }
    }
}

fn menu(levels: Res<Levels>) -> Element {
    let entry = |(index, level): (usize, &Level)| {
        let turns = match level.script.turns {
            Turns::Initiative => "units act by speed",
            Turns::Teams => "sides take turns",
        };
        let facts = format!(
            "{} × {} · {} units · {turns}",
            level.board.columns(),
            level.board.rows(),
            level.script.units.len()
        );
        let entry = column(2.0, [heading(level.name()), small(facts)])
            .padded(14.0, 10.0)
            .button(MenuAction::Play(index));
        entry.focusable().when(index == 0, Element::focused)
    };
    let title = column(
        0.0,
        [
            text("Sightline").size(TITLE).bold().colour(ACCENT),
            text("Hex tactics that explains every number").colour(MUTED),
        ],
    );
    let list = column(GAP, levels.0.iter().enumerate().map(entry)).scrolling();
    column(24.0, [title, list, button("Quit", MenuAction::Quit)])
        .fill(PANEL)
        .width(420.0)
        .padded(36.0, 48.0)
        .solid()
        .modal()
}
