//! The list of triggers, and the form for one.

use std::mem::discriminant;

use bevy::prelude::*;

use super::{clauses, promote_button, remove_button};
use crate::{
    level::{
        ByName, ClauseId,
        editing::{Amendment, promote},
    },
    locale::tr,
    rules::{Trigger, When},
    screens::editor::{
        Editor,
        action::{EditorAction, EditorField, Menu, Tab},
        story_marks::{CAUSE, EFFECT},
        templates,
    },
    ui::{theme::*, *},
};

pub(super) fn form(editor: &Editor) -> Vec<Element> {
    editor
        .open_trigger()
        .map_or_else(|| list(editor), |index| TriggerForm { editor, index }.describe())
}

fn list(editor: &Editor) -> Vec<Element> {
    let (level, count) = (editor.draft.level(), editor.draft.spec().triggers.len());
    let entry = |(index, trigger): (usize, &Trigger<ByName>)| {
        let name = Some(trigger.name.trim()).filter(|name| !name.is_empty());
        let words = column(0.0, name.map(|name| text(name).size(13.0).bold()))
            .with([small(level.trigger_text(index)).colour(TEXT)]);
        row(6.0, [small((index + 1).to_string()).colour(ACCENT).unbroken(), words.grow()])
            .aligned(AlignItems::Start)
            .padded(GAP, TIGHT)
            .button(EditorAction::Open(Tab::Triggers, Some(index)))
    };
    let (name, only_if, then, repeats) = default();
    let blank = Trigger { name, when: When::Start, only_if, then, repeats };
    let round = editor.tools.test_round;
    vec![
        small_button(tr!("form-add-trigger"), Amendment::AddTrigger(count, blank)),
        column(2.0, level.spec.triggers.iter().enumerate().map(entry)),
        small(tr!("form-triggers-hint")),
        rule(),
        row(
            GAP,
            [
                small(tr!("form-test-round")).grow(),
                number_field(EditorField::TestRound, round, round.into()),
            ],
        )
        .tip([tr!("form-test-round"), tr!("form-test-round-tip")]),
    ]
}

#[derive(Clone, Copy)]
struct TriggerForm<'a> {
    editor: &'a Editor,
    index: usize,
}

impl<'a> TriggerForm<'a> {
    fn trigger(self) -> &'a Trigger<ByName> {
        &self.editor.draft.spec().triggers[self.index]
    }

    fn with(self, change: impl FnOnce(&mut Trigger<ByName>)) -> Amendment {
        let mut trigger = self.trigger().clone();
        change(&mut trigger);
        Amendment::Trigger(self.index, Some(trigger))
    }

    fn describe(self) -> Vec<Element> {
        let (index, trigger) = (self.index, self.trigger());
        let header = [
            small_button(tr!("form-all-units"), EditorAction::Open(Tab::Triggers, None)),
            text(tr!("form-trigger-number", number = index + 1)).bold().grow(),
            small_button(tr!("editor-copy"), Amendment::AddTrigger(index + 1, trigger.clone())),
            promote_button(index, Amendment::PromoteTrigger(index)),
            remove_button(tr!("form-remove-trigger"), Amendment::Trigger(index, None)),
        ];
        let repeats =
            [(tr!("form-once"), false), (tr!("form-repeats"), true)].map(|(name, repeats)| {
                (name, repeats == trigger.repeats, self.with(|it| it.repeats = repeats))
            });
        vec![
            row(TIGHT, header),
            labelled(
                tr!("form-name"),
                text_field(EditorField::TriggerName(index), &trigger.name, 1),
            ),
            labelled(tr!("form-fires"), choices(repeats)),
            self.event(),
            self.conditions(),
            self.actions(),
        ]
    }

    /// A heading, with the button that opens its list of sorts.
    fn heading(self, title: String, colour: Color, verb: String, menu: Menu) -> Element {
        let open = small_button(verb, menu).chosen(self.editor.menu == Some(menu));
        column(TIGHT, [rule(), row(GAP, [text(title).bold().colour(colour).grow(), open])])
    }

    fn clause(self, id: ClauseId, buttons: impl IntoIterator<Item = Element>) -> Element {
        let sentence = self.editor.draft.level().sentence(id);
        let sentence = sentence.map(|it| clauses::sentence(self.editor, id, &it).grow());
        let line = row(2.0, sentence).with(buttons).aligned(AlignItems::Start);
        column(TIGHT, [line]).with(clauses::menu(self.editor, id))
    }

    fn event(self) -> Element {
        let (menu, id) = (Menu::Event(self.index), ClauseId::When(self.index));
        let sort = |(name, when): (String, When<ByName>)| {
            let is_chosen = discriminant(&when) == discriminant(&self.trigger().when);
            let change = self.with(|it| it.when = if is_chosen { it.when.clone() } else { when });
            (name, is_chosen, EditorAction::Choose(change, Some(id)))
        };
        let sorts = (self.editor.menu == Some(menu)).then(|| {
            clauses::menu_box([choices(templates::events(self.editor.draft.spec()).map(sort))])
        });
        let heading = self.heading(tr!("form-when"), CAUSE, tr!("form-change-event"), menu);
        column(TIGHT, [heading]).with(sorts).with([self.clause(id, [])])
    }

    fn conditions(self) -> Element {
        let (menu, count) = (Menu::AddCondition(self.index), self.trigger().only_if.len());
        let sort = |(name, condition)| {
            let id = ClauseId::Condition(self.index, count);
            (
                name,
                false,
                EditorAction::Choose(self.with(|it| it.only_if.push(condition)), Some(id)),
            )
        };
        let sorts = (self.editor.menu == Some(menu)).then(|| {
            clauses::menu_box([choices(templates::conditions(self.editor.draft.spec()).map(sort))])
        });
        let line = |item| {
            let removal = self.with(|it| drop(it.only_if.remove(item)));
            self.clause(
                ClauseId::Condition(self.index, item),
                [remove_button(tr!("form-remove-clause"), removal)],
            )
        };
        let heading = self.heading(tr!("form-only-if"), CAUSE, tr!("form-add-clause"), menu);
        column(TIGHT, [heading]).with(sorts).with((0..count).map(line))
    }

    fn actions(self) -> Element {
        let (menu, count) = (Menu::AddAction(self.index), self.trigger().then.len());
        let sort = |(name, action)| {
            let id = ClauseId::Action(self.index, count);
            (name, false, EditorAction::Choose(self.with(|it| it.then.push(action)), Some(id)))
        };
        let group =
            |(title, sorts): (String, Vec<_>)| titled(title, choices(sorts.into_iter().map(sort)));
        let sorts = (self.editor.menu == Some(menu))
            .then(|| clauses::menu_box(templates::actions(self.editor.draft.spec()).map(group)));
        let line = |item| {
            let buttons = [
                promote_button(item, self.with(|it| promote(&mut it.then, item))),
                remove_button(
                    tr!("form-remove-clause"),
                    self.with(|it| drop(it.then.remove(item))),
                ),
            ];
            self.clause(ClauseId::Action(self.index, item), buttons)
        };
        let heading = self.heading(tr!("form-then"), EFFECT, tr!("form-add-clause"), menu);
        column(TIGHT, [heading]).with(sorts).with([column(GAP, (0..count).map(line))])
    }
}
