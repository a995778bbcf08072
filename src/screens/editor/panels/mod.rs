//! The editor's panels: the bar on top, tools on the left, the level's fields on the right.

mod balance;
mod clauses;
mod goals;
mod lessons;
mod level;
mod problems;
mod sides;
mod tiles;
mod toolbox;
mod triggers;
mod units;

use bevy::prelude::*;

use super::{
    Editor, EditorSystems,
    action::{Destination, EditorAction, FileAction, Tab},
    background_check::BackgroundCheck,
    tiles::TileForm,
};
use crate::{
    input::{Bindings, UiAction},
    level::editing::Amendment,
    locale::tr,
    preferences::{Progress, Settings},
    scene::{Hover, Side},
    ui::{self, Room, theme::*, *},
    words,
};

pub(super) use toolbox::Swatches;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, describe.pipe(show(Layer::Panels)).in_set(EditorSystems::Panels));
}

fn tab_name(tab: Tab) -> String {
    match tab {
        Tab::Level => tr!("editor-tab-level"),
        Tab::Sides => tr!("editor-tab-sides"),
        Tab::Units => tr!("editor-tab-units"),
        Tab::Goals => tr!("editor-tab-goals"),
        Tab::Triggers => tr!("editor-tab-triggers"),
        Tab::Lessons => tr!("editor-tab-lessons"),
        Tab::Tables => tr!("editor-tab-tables"),
        Tab::Balance => tr!("editor-tab-balance"),
    }
}

fn remove_button(tip: String, amendment: Amendment) -> Element {
    row(0.0, [icon("delete", 14.0)]).centred().sized(26.0, 26.0).button(amendment).tip([tip])
}

/// Moves the item at `index` one place up its list.
fn promote_button(index: usize, amendment: Amendment) -> Element {
    let button = row(0.0, [small("▲").colour(TEXT).unbroken()]).centred().sized(26.0, 26.0);
    (button.button(amendment).tip([tr!("form-move-up")]))
        .unless((index == 0).then(|| tr!("form-first-already")))
}

fn describe(
    (editor, settings, progress): (Res<Editor>, Res<Settings>, Res<Progress>),
    (check, hover, room): (Res<BackgroundCheck>, Res<Hover>, Room),
    (bindings, swatches): (Res<Bindings>, Res<toolbox::Swatches>),
) -> Element {
    let sides = crate::scene::sides(&editor.draft.spec().factions, &settings);
    let hint = match editor.tiles {
        Some(_) => nothing(),
        None => super::hints::hint(&editor, &progress, &bindings),
    };
    let middle = [hint, spring(), message(&editor, &check), status(&editor, &hover, &bindings)];
    let middle = column(GAP, middle).grow().aligned(AlignItems::Center);
    let [left, right] = match &editor.tiles {
        Some(form) => tiles::form(&editor, form, &swatches),
        None => {
            let cloth = sides.get(editor.tools.faction).map_or(OWN, |side| side.colour);
            let right = [inspector(&editor, &sides, &bindings), problems::list(&check.findings)];
            [
                toolbox::toolbox(&editor, cloth, &bindings, &swatches),
                column(GAP, right).width(320.0),
            ]
        }
    };
    let body = row(GAP, [left, middle, right]).aligned(AlignItems::Stretch).grow();
    column(GAP, [top_bar(&editor, &bindings, !room.is_tight()), body])
        .covering()
        .padded(GAP, GAP)
        .form()
}

fn inspector(editor: &Editor, sides: &[Side], bindings: &Bindings) -> Element {
    use Tab::*;
    let tab = |tab| {
        let button = small_button(tab_name(tab), EditorAction::Tab(tab));
        button.chosen(tab == editor.tab).padded(TIGHT, 3.0).grow()
    };
    let tabs = [[Level, Sides, Units, Tables], [Goals, Triggers, Lessons, Balance]];
    let (form, item) = match editor.tab {
        Level => (level::form(editor), None),
        Sides => (sides::form(editor, sides), None),
        Units => (units::form(editor), editor.unit.map(|_| 0)),
        Goals => (goals::objectives(editor), None),
        Triggers => (triggers::form(editor), editor.trigger),
        Lessons => (lessons::form(editor), editor.lesson),
        Balance => (balance::form(editor, sides, bindings), None),
        Tables => (goals::tables(editor), None),
    };
    // Another form starts at its top.
    let key = item.map_or(0, |item| item as u64 + 1) << 8 | editor.tab as u64;
    let tabs = column(2.0, tabs.map(|line| row(2.0, line.map(tab))));
    panel([tabs, column(GAP, form).scrolling().grow().key(key)])
        .with((editor.tab == Units).then(|| units::group_form(editor)).flatten())
        .grow()
        .style(|node| node.row_gap = px(GAP))
}

fn top_bar(editor: &Editor, bindings: &Bindings, has_room: bool) -> Element {
    let command = |symbol, label, action| ui::command(symbol, label, action, bindings, has_room);
    let draft = &editor.draft;
    let path = editor
        .origin
        .as_ref()
        .map_or_else(|| tr!("editor-no-file"), |origin| origin.path.display().to_string());
    let name = row(0.0, [text(draft.level().name()).bold().unbroken()]).style(|node| {
        (node.min_width, node.flex_shrink, node.overflow) = (px(0), 1.0, Overflow::clip())
    });
    let name = row(GAP, [name])
        .with(draft.is_unsaved().then(|| small(tr!("editor-unsaved")).colour(ACCENT).unbroken()));
    let title = column(0.0, [name, small(&path).size(11.0).unbroken()])
        .grow()
        .padded(GAP, 0.0)
        .style(|node| node.overflow = Overflow::clip())
        .tip([path]);
    let bar = row(
        TIGHT,
        [
            command("new", tr!("editor-new"), FileAction::ShowNew.into()),
            command("open", tr!("editor-open"), FileAction::ShowOpen.into()),
            command("save", tr!("button-save"), FileAction::Save(None).into()),
            command("file", tr!("editor-save-as"), FileAction::SaveAs(None).into()),
            command("folder", tr!("editor-export"), FileAction::Export.into())
                .tip([tr!("editor-export-tip")]),
            command("undo", tr!("editor-undo"), EditorAction::Undo.into()).unless(
                (!editor.tiles.as_ref().map_or(draft.can_undo(), TileForm::can_undo))
                    .then(|| tr!("editor-nothing-to-undo")),
            ),
            command("redo", tr!("editor-redo"), EditorAction::Redo.into())
                .unless((!draft.can_redo()).then(|| tr!("editor-nothing-to-redo"))),
            title,
            command(
                "play",
                tr!("editor-play-test", round = editor.tools.test_round),
                EditorAction::PlayTest.into(),
            )
            .primary()
            .tip([tr!("editor-play-test-tip")]),
            command("help", tr!("button-keys"), UiAction::Help.into()),
            command("close", tr!("editor-leave"), FileAction::Depart(Destination::Menu).into()),
        ],
    );
    panel([bar]).padded(6.0, TIGHT)
}

fn message(editor: &Editor, check: &BackgroundCheck) -> Element {
    match editor.message.clone().or(check.failure.clone().map(|failure| (failure, true))) {
        Some((message, is_failure)) => {
            panel([text(message).size(13.0).colour(if is_failure { BAD } else { TEXT })])
                .padded(10.0, TIGHT)
        }
        None => nothing(),
    }
}

fn status(editor: &Editor, hover: &Hover, bindings: &Bindings) -> Element {
    let (board, tools) = (editor.draft.board(), &editor.tools);
    let place = hover.0.map(|it| it.at).filter(|&at| board.contains(at)).map_or_else(
        || tr!("editor-point-at-hex"),
        |at| {
            tr!(
                "editor-hex",
                at,
                terrain = words::name(board.terrain(at)),
                height = board.height(at)
            )
        },
    );
    let view = |label: String, is_on, action: EditorAction, tip: String| {
        let key = small(bindings.label(&action.clone().into())).colour(ACCENT).unbroken();
        small_button(&label, action).with([key]).chosen(is_on).tip([label, tip])
    };
    let is_probing = editor.probe.is_some();
    let bar = row(
        TIGHT,
        [
            text(place).bold().cell(220.0),
            view(
                tr!("editor-view-sight"),
                is_probing && tools.shows_sight,
                EditorAction::Sight,
                tr!("editor-view-sight-tip"),
            ),
            view(
                tr!("editor-view-reach"),
                is_probing && tools.shows_reach,
                EditorAction::Reach,
                tr!("editor-view-reach-tip"),
            ),
            view(
                tr!("editor-view-colliders"),
                tools.shows_colliders,
                EditorAction::Colliders,
                tr!("editor-view-colliders-tip"),
            ),
            view(
                tr!("editor-view-from-above"),
                false,
                EditorAction::FromAbove,
                tr!("editor-view-from-above-tip"),
            ),
            view(
                tr!("editor-view-heights"),
                tools.shows_heights,
                EditorAction::Heights,
                tr!("editor-view-heights-tip"),
            ),
        ],
    );
    panel([bar.wrapping().centred()])
        .style(|node| node.width = percent(100))
        .with(tools.shows_colliders.then(|| level::obstacle_scale(board)))
        .padded(10.0, TIGHT)
}
