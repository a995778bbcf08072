//! A clause as a sentence whose slots are buttons and fields, and the choices that open under one.

use bevy::prelude::*;

use crate::{
    level::{ClauseId, Sentence, SentencePart, Slot, SlotId, Value, Zone, editing::Amendment},
    locale::tr,
    screens::editor::{
        Editor,
        action::{EditorAction, EditorField, Menu},
        picks::Pick,
        story_marks::colour_of,
    },
    ui::{theme::*, *},
    words,
};

/// Speech gets a box of its own, under the rest.
pub(super) fn sentence(editor: &Editor, id: ClauseId, sentence: &Sentence) -> Element {
    let pieces = sentence.parts().flat_map(|part| match part {
        SentencePart::Words(words) => {
            words.split_whitespace().map(|word| text(word).size(13.0).unbroken()).collect()
        }
        SentencePart::Slot(index) => vec![slot(editor, SlotId(id, index))],
    });
    row(TIGHT, pieces).wrapping()
}

/// The control for one slot.
pub(super) fn slot(editor: &Editor, id: SlotId) -> Element {
    let (level, field) = (editor.draft.level(), EditorField::Slot(id));
    let control = level.spec.ask_slot(id, |slot| match (slot, slot.get()) {
        (_, Value::Text(speech)) => text_field(field, &speech, 3)
            .when(speech.is_empty(), Element::focused)
            .style(|node| node.width = percent(100)),
        (Slot::Amount(_) | Slot::Round(_) | Slot::Percent(_), Value::Number(number)) => {
            text_field(field, number, 1).width(48.0)
        }
        (_, value) => {
            let label =
                text(level.value_text(slot, &value)).size(13.0).bold().colour(colour_of(id.0));
            (row(0.0, [label]).padded(6.0, 1.0).button(Menu::Slot(id)))
                .chosen(editor.menu == Some(Menu::Slot(id)))
                .style(|node| node.max_width = percent(100))
        }
    });
    control.unwrap_or_else(nothing)
}

pub(super) fn menu_box(children: impl IntoIterator<Item = Element>) -> Element {
    column(TIGHT, children)
        .fill(WELL)
        .edge(1.0, ACCENT)
        .rounded(ROUNDING)
        .padded(6.0, 6.0)
        .revealed()
}

/// The choices for whichever slot of a clause is open.
pub(super) fn menu(editor: &Editor, clause: ClauseId) -> Option<Element> {
    let Some(Menu::Slot(id @ SlotId(open, _))) = editor.menu else { return None };
    let spec = editor.draft.spec();
    let describe = |slot: &Slot| {
        let prompt = Pick::of(slot).map(|pick| small(pick.prompt()).colour(ACCENT));
        menu_box(prompt)
            .with([listed(editor, id, slot)])
            .with(extras(editor, id, slot))
            .key(id.1 as u64)
    };
    spec.ask_slot(id, describe).filter(|_| open == clause)
}

fn listed(editor: &Editor, id: SlotId, slot: &Slot) -> Element {
    let (level, now) = (editor.draft.level(), slot.get());
    let choose = |amendment| EditorAction::Choose(amendment, Some(id.0));
    if let Slot::Objective(_) = slot {
        let goal = |index: usize| {
            let is_chosen = now == Value::Objective(level.spec.objectives[index].id.clone());
            let label = tr!("slot-goal", number = index + 1, goal = level.goal_text(index));
            (label, is_chosen, choose(Amendment::SlotObjective(id, index)))
        };
        return match level.spec.objectives.len() {
            0 => small(tr!("pick-no-objectives")),
            count => choices((0..count).map(goal)),
        };
    }
    let rules = &level.board.rules;
    let choice = |(label, value): (String, Value)| {
        let facts = match &value {
            Value::Ability(id) => rules
                .abilities
                .find(id)
                .map(|key| words::ability_facts(rules, &rules.abilities[key], 0, default())),
            Value::Terrain(id) => {
                rules.terrains.find(id).map(|key| words::terrain_facts(&rules.terrains[key], rules))
            }
            _ => None,
        };
        let tip =
            facts.into_iter().flat_map(|facts| [vec![words::capitalised(&label)], facts].concat());
        let is_chosen = value == now;
        small_button(&label, choose(Amendment::Slot(id, value))).chosen(is_chosen).tip(tip)
    };
    row(3.0, level.choices(id).into_iter().map(choice)).wrapping()
}

/// What is typed or painted, and not listed.
fn extras(editor: &Editor, id: SlotId, slot: &Slot) -> Option<Element> {
    let (field, spec) = (EditorField::Slot(id), editor.draft.spec());
    match (slot, slot.get()) {
        (_, Value::Flag(name) | Value::Counter(name)) => {
            Some(labelled(tr!("form-name"), text_field(field, name, 1).focused()))
        }
        (_, Value::Zone(zone)) => {
            let (label, painted) = match &zone {
                Zone::Hexes(hexes) if !hexes.is_empty() => (tr!("zone-name-these"), None),
                Zone::Hexes(_) => (tr!("zone-add"), None),
                Zone::Named(name) => (tr!("zone-add"), spec.zone_named(name)),
            };
            let paint = painted
                .map(|zone| small_button(tr!("zone-repaint"), EditorAction::PaintZone(zone)));
            Some(
                row(3.0, [small_button(label, EditorAction::AddZone(Some(id)))])
                    .with(paint)
                    .wrapping(),
            )
        }
        (Slot::Stance(_) | Slot::Comparison(_), value) => {
            value.number().map(|number| number_field(field, number, number.into()))
        }
        _ => None,
    }
}
