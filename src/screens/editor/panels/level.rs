//! The form for the level as a whole.

use bevy::prelude::*;

use crate::{
    level::{
        Country, Mood, TimeOfDay, Weather,
        editing::{Amendment, Edge},
    },
    locale::tr,
    rules::{Board, OBSTACLE_SCALES, Turns},
    screens::editor::{
        Editor,
        action::{EditorAction, EditorField},
        dialogs::LAYOUTS,
    },
    ui::{theme::*, *},
    words,
};

pub(super) fn form(editor: &Editor) -> Vec<Element> {
    let (board, spec) = (editor.draft.board(), editor.draft.spec());
    let turns = [
        (Turns::Initiative, tr!("form-turns-initiative")),
        (Turns::Teams, tr!("form-turns-teams")),
    ];
    let edges = [
        (Edge::Left, tr!("form-edge-left")),
        (Edge::Right, tr!("form-edge-right")),
        (Edge::Top, tr!("form-edge-top")),
        (Edge::Bottom, tr!("form-edge-bottom")),
    ];
    let edge = |(edge, name): (Edge, String)| {
        let step = |sign, by| small_button(sign, EditorAction::Resize(edge, by)).width(26.0);
        row(3.0, [small(name).cell(48.0), step("−", -1), step("+", 1)]).width(130.0)
    };
    let side = |field: EditorField, hexes| text_field(field, hexes, 1).width(54.0);
    let size = [
        side(EditorField::BoardColumns, board.columns()),
        small("×").unbroken(),
        side(EditorField::BoardRows, board.rows()),
    ];
    let size = row(GAP, size).tip([tr!("form-size"), tr!("form-size-tip")]);
    let mods = editor.draft.level().mods.on();
    let ids = words::list(mods.iter().map(|it| it.id.to_string()));
    let mods = small(tr!("form-mods", mods = ids)).when(mods.is_empty(), |_| nothing());
    vec![
        titled(tr!("form-name"), text_field(EditorField::Name, &spec.name, 1)),
        titled(
            tr!("form-briefing"),
            text_field(EditorField::Briefing, &spec.briefing, 7).with_scroll_bar(),
        ),
        labelled(
            tr!("form-turns"),
            choices(
                turns.map(|(turns, name)| (name, turns == spec.turns, Amendment::Turns(turns))),
            ),
        ),
        labelled(
            tr!("fog-name"),
            choices(
                [(tr!("fog-off"), false), (tr!("fog-on"), true)]
                    .map(|(name, fog)| (name, fog == spec.fog, Amendment::Fog(fog))),
            ),
        )
        .tip([tr!("fog-name"), tr!("fog-on-meaning")]),
        labelled(
            tr!("form-round-limit"),
            number_field(EditorField::RoundLimit, spec.round_limit, spec.round_limit.into()),
        ),
        rule(),
        labelled(tr!("form-size"), size),
        titled(tr!("form-edges"), row(TIGHT, edges.map(edge)).wrapping()),
        labelled(
            tr!("form-layout"),
            choices(LAYOUTS.map(|layout| {
                (words::layout_name(layout), layout == board.layout(), EditorAction::Layout(layout))
            })),
        ),
        obstacle_scale(board),
        rule(),
        mood(spec.mood),
        mods,
    ]
}

fn mood(now: Mood) -> Element {
    let options = |label, all: Vec<(String, Mood)>| {
        labelled(
            label,
            choices(all.into_iter().map(|(name, mood)| (name, mood == now, Amendment::Mood(mood)))),
        )
    };
    let lands = [
        (tr!("mood-land-automatic"), None),
        (tr!("mood-valley"), Some(Country::Valley)),
        (tr!("mood-forest"), Some(Country::Forest)),
        (tr!("mood-marsh"), Some(Country::Marsh)),
        (tr!("mood-desert"), Some(Country::Desert)),
        (tr!("mood-highlands"), Some(Country::Highlands)),
        (tr!("mood-ashlands"), Some(Country::Ashlands)),
        (tr!("mood-coast"), Some(Country::Coast)),
    ];
    let times = [
        (tr!("mood-dawn"), TimeOfDay::Dawn),
        (tr!("mood-day"), TimeOfDay::Day),
        (tr!("mood-dusk"), TimeOfDay::Dusk),
        (tr!("mood-night"), TimeOfDay::Night),
    ];
    let weathers = [
        (tr!("mood-clear"), Weather::Clear),
        (tr!("mood-mist"), Weather::Mist),
        (tr!("mood-rain"), Weather::Rain),
        (tr!("mood-snow"), Weather::Snow),
        (tr!("mood-embers"), Weather::Embers),
    ];
    column(
        GAP,
        [
            options(
                tr!("mood-land"),
                lands.map(|(name, land)| (name, Mood { land, ..now })).into(),
            ),
            options(
                tr!("mood-time"),
                times.map(|(name, time)| (name, Mood { time, ..now })).into(),
            ),
            options(
                tr!("mood-weather"),
                weathers.map(|(name, weather)| (name, Mood { weather, ..now })).into(),
            ),
        ],
    )
}

pub(super) fn obstacle_scale(board: &Board) -> Element {
    let scale = board.obstacle_scale();
    let control = [
        small(tr!("form-obstacle-scale")).unbroken(),
        slider(EditorAction::ObstacleScale, scale, OBSTACLE_SCALES),
        small(words::fraction(format!("{scale:.2}"))).colour(TEXT).unbroken(),
    ];
    row(TIGHT, control).tip([tr!("form-obstacle-scale"), tr!("form-obstacle-scale-tip")])
}
