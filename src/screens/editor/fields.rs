//! What typing in each of the editor's fields changes.

use super::{Editor, action::EditorField, dialogs::EditorDialog};
use crate::{
    level::{LevelSpec, Placement, ROUNDS, Slot, SlotId, Value, editing::Amendment},
    rules::{BOARD_LIMIT, Colour, GREATEST_HEIGHT, Goal, Id, Position, Stance, Stat, Table, Team},
    ui::parse_number,
};

/// Text that is refused restores the value from before the typing began, not its last valid prefix.
pub(super) fn enter(editor: &mut Editor, field: EditorField, text: &str) {
    use EditorField::*;
    let before = editor.before_typing.get_or_insert_with(|| editor.tools.clone()).clone();
    let tools = &mut editor.tools;
    let result = match (field, &mut editor.dialog) {
        (Path, EditorDialog::Browse(browser)) => return browser.typed = text.into(),
        (Columns, EditorDialog::New(form)) => return form.columns = text.into(),
        (Rows, EditorDialog::New(form)) => return form.rows = text.into(),
        (Seed, EditorDialog::New(form)) => return form.seed = text.into(),
        (BrushHeight, _) => parse_number(text, 0..=GREATEST_HEIGHT).map(|it| tools.height = it),
        (SightRange, _) => parse_number(text, 1..=20).map(|it| tools.sight_range = it),
        (TestRound, _) => parse_number(text, ROUNDS).map(|it| tools.test_round = it),
        (WantedShare, _) => parse_number(text, 1..=99).map(|it| tools.wanted_share = it),
        (BoardColumns | BoardRows, _) => match parse_number(text, 1..=BOARD_LIMIT) {
            Ok(side) => return set_side(editor, field, side),
            Err(reason) => Err(reason),
        },
        (GroupArrives | GroupStance, _) => {
            group_amendment(editor, field, text).and_then(|it| editor.draft.amend(it))
        }
        _ => match amendment(editor.draft.spec(), field, text) {
            Some(amendment) => amendment.and_then(|amendment| editor.draft.amend(amendment)),
            None => return,
        },
    };
    if result.is_err() {
        editor.draft.roll_back();
        let tools = &mut editor.tools;
        (tools.height, tools.sight_range) = (before.height, before.sight_range);
        (tools.test_round, tools.wanted_share) = (before.test_round, before.wanted_share);
    }
    editor.attempt(|_| result);
}

/// Each keystroke starts from the whole board, or the 2 on the way to 20 would cut it down.
fn set_side(editor: &mut Editor, field: EditorField, side: i16) {
    editor.draft.roll_back();
    let board = editor.draft.board();
    let size = match field {
        EditorField::BoardColumns => Position::new(side, board.rows()),
        _ => Position::new(board.columns(), side),
    };
    editor.resize(|draft| draft.resize_to(size));
}

fn group_amendment(editor: &Editor, field: EditorField, text: &str) -> Result<Amendment, String> {
    let change = |index: usize| {
        let mut unit = editor.draft.spec().units[index].clone();
        match field {
            EditorField::GroupArrives => set_arrival(&mut unit, text),
            _ => set_stance(&mut unit, text),
        }
        .map(|()| (index, unit))
    };
    editor.chosen_units().into_iter().map(change).collect::<Result<_, _>>().map(Amendment::Units)
}

fn set_arrival(unit: &mut Placement, text: &str) -> Result<(), String> {
    parse_number(text, ROUNDS).map(|round| unit.arrives = Some(round))
}

fn set_stance(unit: &mut Placement, text: &str) -> Result<(), String> {
    let number = parse_number(text, 0..=*ROUNDS.end())?;
    unit.stance = match unit.stance {
        Stance::Wait(_) => Stance::Wait(number),
        _ => Stance::Guard(number),
    };
    Ok(())
}

/// A changed copy of an item, unless that has gone.
fn changed<T: Clone>(
    item: Option<&T>,
    change: impl FnOnce(&mut T) -> Result<(), String>,
    amendment: impl FnOnce(T) -> Amendment,
) -> Option<Result<Amendment, String>> {
    let mut item = item?.clone();
    Some(change(&mut item).map(|()| amendment(item)))
}

/// `None` for an empty field.
fn unless_blank<T>(
    text: &str,
    parse: impl FnOnce() -> Result<T, String>,
) -> Result<Option<T>, String> {
    (!text.trim().is_empty()).then(parse).transpose()
}

fn set<T>(place: &mut T, value: Result<T, String>) -> Result<(), String> {
    value.map(|value| *place = value)
}

/// `None` if the field's item has gone.
fn amendment(
    spec: &LevelSpec,
    field: EditorField,
    text: &str,
) -> Option<Result<Amendment, String>> {
    use EditorField::*;
    let faction = |index: usize, change: &dyn Fn(&mut _) -> _| {
        changed(spec.factions.get(index), change, |it| Amendment::Faction(index, Some(it)))
    };
    let unit = |index: usize, change: &dyn Fn(&mut Placement) -> _| {
        changed(spec.units.get(index), change, |it| Amendment::Unit(index, Some(it.into())))
    };
    let objective = |index: usize, change: &dyn Fn(&mut _) -> _| {
        changed(spec.objectives.get(index), change, |it| Amendment::Objective(index, Some(it)))
    };
    let lesson = |index: usize, change: &dyn Fn(&mut _) -> _| {
        changed(spec.lessons.get(index), change, |it| Amendment::Lesson(index, Some(it)))
    };
    let any_round = || unless_blank(text, || parse_number(text, ROUNDS));
    match field {
        Name => Some(Ok(Amendment::Name(text.into()))),
        Briefing => Some(Ok(Amendment::Briefing(text.into()))),
        RoundLimit => Some(parse_number(text, ROUNDS).map(Amendment::RoundLimit)),
        FactionId(index) => faction(index, &|it| set(&mut it.id, Ok(Id::new(text)))),
        FactionName(index) => faction(index, &|it| set(&mut it.name, Ok(text.into()))),
        Team(index) => {
            faction(index, &|it| set(&mut it.team, parse_number(text, 0..=99).map(self::Team)))
        }
        Colour(index) => faction(index, &|it| {
            set(&mut it.colour, unless_blank(text, || self::Colour::try_from(text.to_owned())))
        }),
        UnitName(index) => unit(index, &|it| set(&mut it.name, Ok(text.into()))),
        At(index) => unit(index, &|it| {
            set(&mut it.at, text.parse::<Position>().map_err(|error| error.to_string()))
        }),
        Arrives(index) => unit(index, &|it| set_arrival(it, text)),
        Stance(index) => unit(index, &|it| set_stance(it, text)),
        Stat(index, stat) => unit(index, &|it| {
            let value = unless_blank(text, || parse_number(text, self::Stat::ALL[stat].range()));
            value.map(|value| it.stats.set(stat, value))
        }),
        TableId(index) => {
            let table = Table { id: Id::new(text), ..spec.tables.get(index)?.clone() };
            Some(Ok(Amendment::Table(index, Some(table))))
        }
        Rounds(index) => objective(index, &|it| match &mut it.goal {
            Goal::Hold { rounds, .. } | Goal::Survive { rounds } => {
                set(rounds, parse_number(text, ROUNDS))
            }
            _ => Ok(()),
        }),
        ByRound(index) => objective(index, &|it| set(&mut it.by_round, any_round())),
        ZoneId(index) => Some(Ok(Amendment::ZoneId(index, Id::new(text)))),
        TriggerName(index) => changed(
            spec.triggers.get(index),
            |it| set(&mut it.name, Ok(text.into())),
            |it| Amendment::Trigger(index, Some(it)),
        ),
        Slot(id) => slot_amendment(spec, id, text),
        LessonText(index) => lesson(index, &|it| set(&mut it.say, Ok(text.into()))),
        LessonRound(index) => lesson(index, &|it| set(&mut it.round, any_round())),
        _ => None,
    }
}

fn slot_amendment(spec: &LevelSpec, id: SlotId, text: &str) -> Option<Result<Amendment, String>> {
    let value = spec.ask_slot(id, |slot| match (slot, slot.range()) {
        (_, Some(range)) => parse_number(text, range).map(|number| slot.get().with_number(number)),
        (Slot::Flag(_), _) => Ok(Value::Flag(Id::new(text))),
        (Slot::Counter(_), _) => Ok(Value::Counter(Id::new(text))),
        _ => Ok(Value::Text(text.into())),
    });
    Some(value?.map(|value| Amendment::Slot(id, value)))
}
