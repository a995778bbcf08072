//! The editor's panels: the bar on top, tools on the left, the level's fields on the right.

mod balance;
mod goals;
mod level;
mod problems;
mod sides;
mod toolbox;
mod units;

use bevy::prelude::*;

use super::{
    Editor, EditorSystems,
    action::{Destination, EditorAction, FileAction, Tab},
    background_check::BackgroundCheck,
};
use crate::{
    input::{Action, Bindings, UiAction},
    level::editing::Amendment,
    preferences::{Progress, Settings},
    rules::capitalised,
    scene::Hover,
    ui::{theme::*, *},
};

pub(super) use toolbox::Swatches;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, describe.pipe(show(Layer::Panels)).in_set(EditorSystems::Panels));
}

fn remove_button(what: &str, amendment: Amendment) -> Element {
    row(0.0, [icon("delete", 14.0)])
        .centred()
        .sized(26.0, 26.0)
        .button(amendment)
        .tip([format!("Remove {what}")])
}

fn describe(
    (editor, settings, progress): (Res<Editor>, Res<Settings>, Res<Progress>),
    (check, hover): (Res<BackgroundCheck>, Res<Hover>),
    (bindings, swatches): (Res<Bindings>, Res<toolbox::Swatches>),
) -> Element {
    let sides = crate::scene::sides(&editor.draft.spec().factions, &settings);
    let tabs = [Tab::Level, Tab::Sides, Tab::Units, Tab::Goals, Tab::Tables, Tab::Balance];
    let tab = |tab| {
        small_button(format!("{tab:?}"), EditorAction::Tab(tab))
            .chosen(tab == editor.tab)
            .padded(TIGHT, TIGHT)
            .style(|node| node.flex_grow = 1.0)
    };
    let form = match editor.tab {
        Tab::Level => level::form(&editor),
        Tab::Sides => sides::form(&editor, &sides),
        Tab::Units => units::form(&editor),
        Tab::Goals => goals::objectives(&editor),
        Tab::Balance => balance::form(&editor, &sides, &bindings),
        Tab::Tables => goals::tables(&editor),
    };
    let inspector = panel([
        row(2.0, tabs.map(tab)),
        column(GAP, form).scrolling().grow().key(editor.tab as u64),
    ])
    .grow()
    .style(|node| node.row_gap = px(GAP));
    let middle = column(
        GAP,
        [
            super::hints::hint(&editor, &progress, &bindings),
            spring(),
            message(&editor, &check),
            status(&editor, &hover, &bindings),
        ],
    )
    .grow()
    .aligned(AlignItems::Center);
    let right = column(GAP, [inspector, problems::list(&check.findings)]).width(320.0);
    let body = row(
        GAP,
        [
            toolbox::toolbox(
                &editor,
                sides.get(editor.tools.faction).map_or(OWN, |side| side.colour),
                &bindings,
                &swatches,
            ),
            middle,
            right,
        ],
    )
    .aligned(AlignItems::Stretch)
    .grow();
    column(GAP, [top_bar(&editor, &bindings), body]).covering().padded(GAP, GAP)
}

fn top_bar(editor: &Editor, bindings: &Bindings) -> Element {
    let command = |symbol, label: &str, action: Action| {
        let tip = format!("{label} ({})", bindings.label(&action));
        let face = column(
            0.0,
            [
                small(label).colour(TEXT).unbroken(),
                small(bindings.label(&action)).size(9.0).unbroken(),
            ],
        );
        row(5.0, [icon(symbol, 17.0), face]).padded(7.0, 1.0).button(action).tip([tip])
    };
    let draft = &editor.draft;
    let path = editor
        .origin
        .as_ref()
        .map_or("Not saved to a file yet".into(), |origin| origin.path.display().to_string());
    let name = row(GAP, [text(draft.level().name()).bold().unbroken()])
        .with(draft.is_unsaved().then(|| small("● unsaved").colour(ACCENT).unbroken()));
    let title = column(0.0, [name, small(&path).size(11.0).unbroken()])
        .grow()
        .padded(GAP, 0.0)
        .style(|node| node.overflow = Overflow::clip())
        .tip([path]);
    let bar = row(
        TIGHT,
        [
            command("new", "New", FileAction::ShowNew.into()),
            command("open", "Open", FileAction::ShowOpen.into()),
            command("save", "Save", FileAction::Save(None).into()),
            command("save", "Save as", FileAction::SaveAs(None).into()),
            command("folder", "Export", FileAction::Export.into())
                .tip(["Packs the level and the mods that it needs into one zip file"]),
            command("undo", "Undo", EditorAction::Undo.into())
                .unless((!draft.can_undo()).then(|| "there is nothing to undo".into())),
            command("redo", "Redo", EditorAction::Redo.into())
                .unless((!draft.can_redo()).then(|| "there is nothing to redo".into())),
            title,
            command("play", "Play-test", EditorAction::PlayTest.into())
                .primary()
                .tip(["Plays the level as it stands, saved or not"]),
            command("help", "Keys", UiAction::Help.into()),
            command("close", "Leave", FileAction::Depart(Destination::Menu).into()),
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
    let place = hover.0.map(|it| it.at).filter(|&at| board.contains(at)).map_or(
        "Point at a hex".into(),
        |at| {
            format!(
                "{at} · {} · height {}",
                capitalised(board.terrain(at).id.as_str()),
                board.height(at)
            )
        },
    );
    let view = |label, is_on, action: EditorAction, tip: &str| {
        let key = small(bindings.label(&action.clone().into())).colour(ACCENT).unbroken();
        small_button(label, action).with([key]).chosen(is_on).tip([label, tip])
    };
    let is_probing = editor.probe.is_some();
    let bar = row(
        TIGHT,
        [
            text(place).bold().unbroken().cell(220.0),
            view(
                "Sight",
                is_probing && tools.shows_sight,
                EditorAction::Sight,
                "From the probe's hex: bright is clear, striped is cover, dark is blocked",
            ),
            view(
                "Reach",
                is_probing && tools.shows_reach,
                EditorAction::Reach,
                "One turn's move from the probe's hex, for the chosen kind",
            ),
            view(
                "Colliders",
                tools.shows_colliders,
                EditorAction::Colliders,
                "The shapes that stop rays",
            ),
            view(
                "From above",
                false,
                EditorAction::FromAbove,
                "Looks straight down, and back again",
            ),
        ],
    );
    panel([bar.wrapping()])
        .with(tools.shows_colliders.then(|| level::obstacle_scale(board)))
        .padded(10.0, TIGHT)
}
