//! The tools, their options and the palettes.

use bevy::prelude::*;

use super::{clauses::menu_box, remove_button};
use crate::{
    input::{Action, Bindings, UiAction},
    level::{
        NamedZone, Zone,
        editing::{Amendment, Symmetry},
    },
    locale::tr,
    rules::{Board, DEFAULT_OBSTACLE_SCALE, Key, Position, Ruleset, Terrain, Tile},
    scene::thumbnail,
    screens::editor::{
        Editor,
        action::{EditorAction, EditorField, LARGEST_BRUSH, SYMMETRIES, Tool},
    },
    ui::{abridged, theme::*, *},
    words,
};

/// Each with its icon.
const TOOLS: [(Tool, &str); 11] = [
    (Tool::Brush, "brush"),
    (Tool::Line, "line"),
    (Tool::Fill, "fill"),
    (Tool::Eyedropper, "eyedropper"),
    (Tool::Raise, "raise"),
    (Tool::Lower, "lower"),
    (Tool::Level, "level"),
    (Tool::Select, "select"),
    (Tool::Unit, "unit"),
    (Tool::Zone, "zone"),
    (Tool::Probe, "sight"),
];

fn name_and_hint(tool: Tool, bindings: &Bindings) -> (String, String) {
    let back = bindings.label(&UiAction::Back.into());
    match tool {
        Tool::Brush => (tr!("tool-brush"), tr!("tool-brush-hint")),
        Tool::Line => (tr!("tool-line"), tr!("tool-line-hint")),
        Tool::Fill => (tr!("tool-fill"), tr!("tool-fill-hint")),
        Tool::Eyedropper => (tr!("tool-eyedropper"), tr!("tool-eyedropper-hint")),
        Tool::Raise => (tr!("tool-raise"), tr!("tool-raise-hint")),
        Tool::Lower => (tr!("tool-lower"), tr!("tool-lower-hint")),
        Tool::Level => (tr!("tool-level"), tr!("tool-level-hint")),
        Tool::Select => (tr!("tool-select"), tr!("tool-select-hint")),
        Tool::Unit => (tr!("tool-unit"), tr!("tool-unit-hint")),
        Tool::Zone => (tr!("tool-zone"), tr!("tool-zone-hint")),
        Tool::Probe => (tr!("tool-probe"), tr!("tool-probe-hint", back)),
        Tool::Paste => (tr!("tool-paste"), tr!("tool-paste-hint", back)),
    }
}

fn symmetry_name(symmetry: Symmetry) -> String {
    match symmetry {
        Symmetry::None => tr!("switch-off"),
        Symmetry::Mirror => tr!("tool-symmetry-mirror"),
        Symmetry::Flip => tr!("tool-symmetry-flip"),
        Symmetry::HalfTurn => tr!("tool-symmetry-half-turn"),
    }
}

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
                |_| Tile::new(terrain, 0),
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
    let tool = |(tool, symbol): (Tool, &str)| {
        let (name, hint) = name_and_hint(tool, bindings);
        let action = EditorAction::Tool(tool).into();
        let (key, heading) = (bindings.label(&action), with_key(&name, &action, bindings));
        let face =
            column(0.0, [icon(symbol, 18.0), small(&key).size(10.0).colour(ACCENT).unbroken()])
                .centred()
                .sized(32.0, 40.0);
        face.button(action).chosen(tools.tool == tool).tip([heading, hint])
    };
    let (name, hint) = name_and_hint(tools.tool, bindings);
    let size = || {
        titled(
            tr!("tool-size"),
            choices((0..=LARGEST_BRUSH).map(|radius| {
                ((radius + 1).to_string(), radius == tools.radius, EditorAction::Brush(radius))
            })),
        )
    };
    let symmetry = || {
        titled(
            tr!("tool-symmetry"),
            choices(SYMMETRIES.map(|symmetry| {
                (
                    symmetry_name(symmetry),
                    symmetry == tools.symmetry,
                    EditorAction::Symmetry(symmetry),
                )
            })),
        )
    };
    let options = match tools.tool {
        Tool::Brush | Tool::Line => vec![terrains(editor, swatches), size(), symmetry()],
        Tool::Fill | Tool::Eyedropper => vec![terrains(editor, swatches), symmetry()],
        Tool::Raise | Tool::Lower => vec![size(), symmetry()],
        Tool::Zone => vec![zones(editor), size(), symmetry()],
        Tool::Level => vec![
            labelled(
                tr!("tool-height"),
                number_field(EditorField::BrushHeight, tools.height, tools.height.into()),
            ),
            size(),
            symmetry(),
        ],
        Tool::Select | Tool::Paste => clipboard(bindings),
        Tool::Unit => vec![kinds(editor, cloth), factions(editor), symmetry()],
        Tool::Probe => vec![
            labelled(
                tr!("tool-sight-range"),
                number_field(EditorField::SightRange, tools.sight_range, tools.sight_range.into()),
            ),
            titled(tr!("tool-reach-of"), kinds(editor, cloth)),
        ],
    };
    let about = column(0.0, [text(name).bold().colour(ACCENT), small(hint)]);
    panel([row(3.0, TOOLS.map(tool)).wrapping(), about, column(GAP, options).scrolling().grow()])
        .width(238.0)
        .style(|node| node.row_gap = px(GAP))
}

fn tile(picture: Element, name: &str) -> Element {
    let size = if name.chars().count() > 10 { 9.0 } else { 11.0 };
    column(0.0, [picture, small(abridged(name, 12)).size(size).colour(TEXT).unbroken()])
        .centred()
        .sized(67.0, 58.0)
}

pub(super) fn terrain_tile(
    rules: &Ruleset,
    key: Key<Terrain>,
    swatches: &Swatches,
    action: impl Into<Action>,
) -> Element {
    let (terrain, name) = (&rules.terrains[key], words::name(&rules.terrains[key]));
    let (picture, facts) = match terrain.is_void() {
        true => (icon("close", 28.0).colour(FAINT), vec![tr!("tool-void")]),
        false => (
            drawing(swatches.0[key.index()].clone(), 52.0, 39.0),
            words::terrain_facts(terrain, rules),
        ),
    };
    tile(picture, &name).button(action).tip([name]).tip(facts)
}

fn terrains(editor: &Editor, swatches: &Swatches) -> Element {
    let rules = &editor.draft.board().rules;
    let terrains = rules.terrains.iter().map(|(key, _)| {
        terrain_tile(rules, key, swatches, EditorAction::Terrain(key))
            .chosen(key == editor.tools.terrain)
    });
    row(3.0, terrains).wrapping()
}

fn zones(editor: &Editor) -> Element {
    let spec = editor.draft.spec();
    let entry = |(index, zone): (usize, &NamedZone)| {
        let count = small(tr!("tiles-hexes", hexes = zone.hexes.len())).unbroken();
        if index != editor.zone {
            let name = small(zone.id.to_string()).colour(TEXT).grow();
            return row(TIGHT, [name, count])
                .padded(GAP, 3.0)
                .button(EditorAction::PaintZone(index));
        }
        let named = Some(Zone::Named(zone.id.clone()));
        let is_deployment = spec.deployment == named;
        let deployment = Amendment::Deployment(named.filter(|_| !is_deployment));
        let deployment = small_button(tr!("zone-deployment"), deployment)
            .chosen(is_deployment)
            .tip([tr!("zone-deployment"), tr!("zone-deployment-tip")]);
        let name = text_field(EditorField::ZoneId(index), &zone.id, 1).grow();
        let removal = remove_button(tr!("zone-remove"), Amendment::RemoveZone(index));
        menu_box([row(TIGHT, [name, removal]), row(TIGHT, [deployment, spring(), count])])
    };
    column(2.0, spec.zones.iter().enumerate().map(entry))
        .with([small_button(tr!("zone-add"), EditorAction::AddZone(None))])
}

fn kinds(editor: &Editor, cloth: Color) -> Element {
    let kinds = editor.draft.board().rules.kinds.iter().map(|(_, kind)| {
        let name = words::name(kind);
        let button = tile(portrait(kind.id.as_str(), cloth, 39.0), &name)
            .button(EditorAction::Kind(kind.id.clone()));
        button
            .chosen(kind.id == editor.tools.kind)
            .tip([name, words::authored(&kind.description)])
            .tip(super::units::kind_facts(&editor.draft.board().rules, kind))
    });
    row(3.0, kinds).wrapping()
}

fn factions(editor: &Editor) -> Element {
    let factions = editor.draft.spec().factions.iter().enumerate();
    titled(
        tr!("tool-faction"),
        choices(factions.map(|(index, faction)| {
            (words::name(faction), index == editor.tools.faction, EditorAction::Faction(index))
        })),
    )
}

fn clipboard(bindings: &Bindings) -> Vec<Element> {
    use EditorAction::*;
    let commands = [
        (tr!("editor-copy"), Copy),
        (tr!("editor-cut"), Cut),
        (tr!("editor-paste"), Paste),
        (tr!("editor-duplicate"), Duplicate),
        (tr!("editor-turn"), TurnClip),
        (tr!("editor-mirror"), MirrorClip),
        (tr!("editor-clear"), Delete),
    ];
    let command = |(label, action): (String, EditorAction)| {
        let key = small(bindings.label(&action.clone().into())).colour(ACCENT).unbroken();
        small_button(label, action).with([spring(), key])
    };
    commands.into_iter().map(command).collect()
}
