//! What typing in each of the editor's fields changes.

use super::{Editor, action::EditorField, dialogs::EditorDialog};
use crate::{
    level::{LevelSpec, Placement, ROUNDS, editing::Amendment},
    rules::{Colour, Faction, GREATEST_HEIGHT, Goal, Id, Stance, Stats, Table, Team},
    ui::parse_number,
};

/// Text that is refused restores the value from before the typing began, not its last valid prefix.
pub(super) fn enter(editor: &mut Editor, field: EditorField, text: &str) {
    let (height, sight_range) =
        *editor.before_typing.get_or_insert((editor.tools.height, editor.tools.sight_range));
    let result = match (field, &mut editor.dialog) {
        (EditorField::Path, EditorDialog::Browse(browser)) => return browser.typed = text.into(),
        (EditorField::Columns, EditorDialog::New(form)) => return form.columns = text.into(),
        (EditorField::Rows, EditorDialog::New(form)) => return form.rows = text.into(),
        (EditorField::Seed, EditorDialog::New(form)) => return form.seed = text.into(),
        (EditorField::BrushHeight, _) => {
            parse_number(text, 0..=GREATEST_HEIGHT).map(|height| editor.tools.height = height)
        }
        (EditorField::SightRange, _) => {
            parse_number(text, 1..=20).map(|range| editor.tools.sight_range = range)
        }

        _ => match amendment(editor.draft.spec(), field, text) {
            Some(amendment) => amendment.and_then(|amendment| editor.draft.amend(amendment)),
            None => return,
        },
    };
    if result.is_err() {
        editor.draft.roll_back();
        (editor.tools.height, editor.tools.sight_range) = (height, sight_range);
    }
    editor.attempt(|_| result);
}

/// `None` if the field's item has gone.
fn amendment(
    spec: &LevelSpec,
    field: EditorField,
    text: &str,
) -> Option<Result<Amendment, String>> {
    let is_blank = text.trim().is_empty();
    let faction = |index, change: &dyn Fn(&mut Faction) -> Result<(), String>| {
        let mut faction = spec.factions.get::<usize>(index)?.clone();
        Some(change(&mut faction).map(|()| Amendment::Faction(index, Some(faction))))
    };
    let unit = |index, change: &dyn Fn(&mut Placement) -> Result<(), String>| {
        let mut unit = spec.units.get::<usize>(index)?.clone();
        Some(change(&mut unit).map(|()| Amendment::Unit(index, Some(unit.into()))))
    };
    match field {
        EditorField::Name => Some(Ok(Amendment::Name(text.into()))),
        EditorField::Briefing => Some(Ok(Amendment::Briefing(text.into()))),
        EditorField::RoundLimit => Some(parse_number(text, ROUNDS).map(Amendment::RoundLimit)),
        EditorField::FactionId(index) => Some(Ok(Amendment::Faction(
            index,
            Some(Faction { id: Id::new(text), ..spec.factions.get(index)?.clone() }),
        ))),
        EditorField::FactionName(index) => Some(Ok(Amendment::Faction(
            index,
            Some(Faction { name: text.into(), ..spec.factions.get(index)?.clone() }),
        ))),
        EditorField::Team(index) => {
            faction(index, &|it| parse_number(text, 0..=99).map(|team| it.team = Team(team)))
        }
        EditorField::Colour(index) => faction(index, &|it| {
            (!is_blank)
                .then(|| Colour::try_from(text.to_owned()))
                .transpose()
                .map(|colour| it.colour = colour)
        }),
        EditorField::UnitName(index) => Some(Ok(Amendment::Unit(
            index,
            Some(Placement { name: text.into(), ..spec.units.get(index)?.clone() }.into()),
        ))),
        EditorField::At(index) => {
            unit(index, &|it| text.parse().map(|at| it.at = at).map_err(|error| error.to_string()))
        }
        EditorField::Arrives(index) => {
            unit(index, &|it| parse_number(text, ROUNDS).map(|round| it.arrives = Some(round)))
        }
        EditorField::Stance(index) => unit(index, &|it| {
            parse_number(text, 0..=*ROUNDS.end()).map(|value| {
                it.stance = if matches!(it.stance, Stance::Wait(_)) {
                    Stance::Wait(value)
                } else {
                    Stance::Guard(value)
                }
            })
        }),
        EditorField::Stat(index, stat) => unit(index, &|it| {
            (!is_blank)
                .then(|| parse_number(text, Stats::LIMITS[stat].1.clone()))
                .transpose()
                .map(|value| it.stats.set(stat, value))
        }),
        EditorField::TableId(index) => Some(Ok(Amendment::Table(
            index,
            Some(Table { id: Id::new(text), ..spec.tables.get(index)?.clone() }),
        ))),
        EditorField::Rounds(index) => {
            let mut objective = spec.objectives.get(index)?.clone();
            let (Goal::Hold { rounds, .. } | Goal::Survive { rounds }) = &mut objective.goal else {
                return None;
            };
            Some(
                parse_number(text, ROUNDS)
                    .map(|value| *rounds = value)
                    .map(|()| Amendment::Objective(index, Some(objective))),
            )
        }
        _ => None,
    }
}
