//! The tools, their options and the palettes.

use bevy::prelude::*;

use crate::{
    input::Bindings,
    rules::{Board, DEFAULT_OBSTACLE_SCALE, Position, Ruleset, Tile, capitalised},
    scene::thumbnail,
    screens::editor::{
        Editor,
        action::{EditorAction, EditorField, LARGEST_BRUSH, SYMMETRIES, Tool},
    },
    ui::{theme::*, *},
    words,
};

const TOOLS: [(Tool, &str, &str); 11] = [
    (Tool::Brush, "brush", "Drag to paint the chosen terrain."),
    (Tool::Line, "line", "Drag from one end to the other."),
    (Tool::Fill, "fill", "Paints every joined hex of one terrain."),
    (Tool::Eyedropper, "eyedropper", "Takes up a hex's terrain and height."),
    (Tool::Raise, "raise", "Drag to lift the ground one level."),
    (Tool::Lower, "lower", "Drag to sink the ground one level."),
    (Tool::Level, "level", "Drag to set the ground to one height."),
    (Tool::Select, "select", "Drag to select, with Shift to add. Drag the selection to move it."),
    (Tool::Unit, "unit", "Click to place or inspect, drag to move, right-click to delete."),
    (Tool::Zone, "zone", "Drag to paint an objective's zone. Start inside it to erase."),
    (
        Tool::Probe,
        "sight",
        "Click a hex to see its sight and reach. They stay while you paint; Esc clears them.",
    ),
];

/// A picture of each terrain, drawn from the very shapes that the board uses.
#[derive(Resource)]
pub(crate) struct Swatches(Vec<Handle<Image>>);

impl Swatches {
    pub(crate) fn of(rules: &std::sync::Arc<Ruleset>, images: &mut Assets<Image>) -> Self {
        let swatch = |(terrain, _)| {
            let board = Board::from_fn(
                rules.clone(),
                default(),
                Position::new(1, 1),
                DEFAULT_OBSTACLE_SCALE,
                |_| Tile { terrain, height: 0 },
            );
            images.add(thumbnail(&board, UVec2::new(96, 72)))
        };
        Self(rules.terrains.iter().map(swatch).collect())
    }
}

pub(super) fn toolbox(
    editor: &Editor,
    cloth: Color,
    bindings: &Bindings,
    swatches: &Swatches,
) -> Element {
    let tools = &editor.tools;
    let tool = |(tool, symbol, hint): (Tool, &str, &str)| {
        let action = EditorAction::Tool(tool).into();
        let key = bindings.label(&action);
        let face =
            column(0.0, [icon(symbol, 18.0), small(&key).size(10.0).colour(ACCENT).unbroken()])
                .centred()
                .sized(32.0, 40.0);
        face.button(action)
            .chosen(tools.tool == tool)
            .tip([format!("{tool:?} ({key})"), hint.into()])
    };
    let hint = TOOLS
        .iter()
        .find(|it| it.0 == tools.tool)
        .map_or("Click to lay the copy down. Esc puts it away.", |it| it.2);
    let size = || {
        titled(
            "Size",
            choices((0..=LARGEST_BRUSH).map(|radius| {
                ((radius + 1).to_string(), radius == tools.radius, EditorAction::Brush(radius))
            })),
        )
    };
    let symmetry = || {
        titled(
            "Symmetry",
            choices(SYMMETRIES.map(|(symmetry, name)| {
                (name, symmetry == tools.symmetry, EditorAction::Symmetry(symmetry))
            })),
        )
    };
    let options = match tools.tool {
        Tool::Brush | Tool::Line => vec![terrains(editor, swatches), size(), symmetry()],
        Tool::Fill | Tool::Eyedropper => vec![terrains(editor, swatches), symmetry()],
        Tool::Raise | Tool::Lower | Tool::Zone => vec![size(), symmetry()],
        Tool::Level => vec![
            labelled(
                "Height",
                number_field(EditorField::BrushHeight, tools.height, tools.height.into()),
            ),
            size(),
            symmetry(),
        ],
        Tool::Select | Tool::Paste => clipboard(bindings),
        Tool::Unit => vec![kinds(editor, cloth), factions(editor), symmetry()],
        Tool::Probe => vec![
            labelled(
                "Sight range",
                number_field(EditorField::SightRange, tools.sight_range, tools.sight_range.into()),
            ),
            titled("Reach of", kinds(editor, cloth)),
        ],
    };
    let about = column(0.0, [text(format!("{:?}", tools.tool)).bold().colour(ACCENT), small(hint)]);
    panel([row(3.0, TOOLS.map(tool)).wrapping(), about, column(GAP, options).scrolling().grow()])
        .width(238.0)
        .style(|node| node.row_gap = px(GAP))
}

fn tile(picture: Element, name: &str) -> Element {
    column(0.0, [picture, small(name).size(11.0).colour(TEXT).unbroken()])
        .centred()
        .sized(67.0, 58.0)
}

fn terrains(editor: &Editor, swatches: &Swatches) -> Element {
    let terrains = editor.draft.board().rules.terrains.iter().map(|(key, terrain)| {
        let (name, picture) = (
            capitalised(terrain.id.as_str()),
            drawing(swatches.0[key.index()].clone(), 52.0, 39.0),
        );
        let facts = if terrain.is_void() {
            vec!["No hex at all".into()]
        } else {
            words::terrain_facts(terrain)
        };
        let picture = if terrain.is_void() { icon("close", 28.0).colour(FAINT) } else { picture };
        tile(picture, &name)
            .button(EditorAction::Terrain(key))
            .chosen(key == editor.tools.terrain)
            .tip([name])
            .tip(facts)
    });
    row(3.0, terrains).wrapping()
}

fn kinds(editor: &Editor, cloth: Color) -> Element {
    let kinds = editor.draft.board().rules.kinds.iter().map(|(_, kind)| {
        let name = capitalised(kind.id.as_str());
        let button = tile(portrait(kind.id.as_str(), cloth, 39.0), &name)
            .button(EditorAction::Kind(kind.id.clone()));
        button.chosen(kind.id == editor.tools.kind).tip([name, kind.description.clone()])
    });
    row(3.0, kinds).wrapping()
}

fn factions(editor: &Editor) -> Element {
    let factions = editor.draft.spec().factions.iter().enumerate();
    titled(
        "Faction",
        choices(factions.map(|(index, faction)| {
            (faction.id.to_string(), index == editor.tools.faction, EditorAction::Faction(index))
        })),
    )
}

fn clipboard(bindings: &Bindings) -> Vec<Element> {
    use EditorAction::*;
    let commands = [
        ("Copy", Copy),
        ("Cut", Cut),
        ("Paste", Paste),
        ("Turn", TurnClip),
        ("Mirror", MirrorClip),
        ("Clear", Delete),
    ];
    let command = |(label, action): (&str, EditorAction)| {
        let key = small(bindings.label(&action.clone().into())).colour(ACCENT).unbroken();
        small_button(label, action).with([spring(), key])
    };
    commands.into_iter().map(command).collect()
}
