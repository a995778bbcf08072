//! The list of lessons, and the form for one.

use std::mem::discriminant;

use bevy::prelude::*;

use super::{clauses, promote_button, remove_button};
use crate::{
    files::shortened,
    level::{ClauseId, Lesson, LessonGoal, SlotId, editing::Amendment},
    locale::tr,
    rules::Id,
    screens::editor::{
        Editor,
        action::{EditorAction, EditorField, Tab},
    },
    ui::{theme::*, *},
    words,
};

pub(super) fn form(editor: &Editor) -> Vec<Element> {
    let lessons = &editor.draft.spec().lessons;
    match editor.lesson.and_then(|index| Some((index, lessons.get(index)?))) {
        Some((index, lesson)) => lesson_form(editor, index, lesson),
        None => list(lessons),
    }
}

fn goal_name(goal: &LessonGoal) -> String {
    match goal {
        LessonGoal::Read => tr!("until-read"),
        LessonGoal::Camera => tr!("until-camera"),
        LessonGoal::Move => tr!("until-move"),
        LessonGoal::Undo => tr!("until-undo"),
        LessonGoal::Aim => tr!("until-aim"),
        LessonGoal::Forecast => tr!("until-forecast"),
        LessonGoal::Attack => tr!("until-attack"),
        LessonGoal::Strike => tr!("until-strike"),
        LessonGoal::MoveAfterActing => tr!("until-move-after-acting"),
        LessonGoal::UseAbility => tr!("until-any-ability"),
        LessonGoal::EndTurn => tr!("until-end-turn"),
        LessonGoal::Use(_) => tr!("until-use"),
        LessonGoal::Batter => tr!("until-batter"),
        LessonGoal::Hide => tr!("until-hide"),
        LessonGoal::Ambush => tr!("until-ambush"),
        LessonGoal::Dodge => tr!("until-dodge"),
        LessonGoal::Danger => tr!("until-danger"),
        LessonGoal::Climb => tr!("until-climb"),
        LessonGoal::Reaction => tr!("until-reaction"),
    }
}

fn list(lessons: &[Lesson]) -> Vec<Element> {
    let entry = |(index, lesson): (usize, &Lesson)| {
        let until = small(tr!("form-lesson-entry", until = goal_name(&lesson.until)));
        let words = column(0.0, [small(shortened(&lesson.say)).colour(TEXT), until]);
        row(6.0, [small((index + 1).to_string()).colour(ACCENT).unbroken(), words.grow()])
            .aligned(AlignItems::Start)
            .padded(GAP, TIGHT)
            .button(EditorAction::Open(Tab::Lessons, Some(index)))
    };
    let blank =
        Lesson { say: String::new(), until: LessonGoal::Read, unit: None, round: None, at: None };
    vec![
        small_button(tr!("form-add-lesson"), Amendment::AddLesson(blank)),
        column(2.0, lessons.iter().enumerate().map(entry)),
        small(tr!("form-lessons-hint")),
    ]
}

fn lesson_form(editor: &Editor, index: usize, lesson: &Lesson) -> Vec<Element> {
    use LessonGoal::*;
    let (abilities, clause) = (&editor.draft.board().rules.abilities, ClauseId::Lesson(index));
    let with = |until| Amendment::Lesson(index, Some(Lesson { until, ..lesson.clone() }));
    let first = Id::new(abilities.ids().next().unwrap_or_default());
    let goals = [
        Read,
        Camera,
        Move,
        Undo,
        Aim,
        Forecast,
        Attack,
        Strike,
        MoveAfterActing,
        UseAbility,
        Use(first),
        EndTurn,
        Batter,
        Hide,
        Ambush,
        Dodge,
        Danger,
        Climb,
        Reaction,
    ];
    let goals = goals
        .map(|it| (goal_name(&it), discriminant(&it) == discriminant(&lesson.until), with(it)));
    let each_ability = abilities.entries().iter().map(|ability| {
        let until = Use(ability.id.clone());
        (words::name(ability), until == lesson.until, with(until))
    });
    let header = [
        small_button(tr!("form-all-units"), EditorAction::Open(Tab::Lessons, None)),
        text(tr!("form-lesson-number", number = index + 1)).bold().grow(),
        promote_button(index, Amendment::PromoteLesson(index)),
        remove_button(tr!("form-remove-lesson"), Amendment::Lesson(index, None)),
    ];
    let words = text_field(EditorField::LessonText(index), &lesson.say, 4);
    let round = lesson.round.map(|round| round.to_string()).unwrap_or_default();
    let slot = |slot| row(0.0, [clauses::slot(editor, SlotId(clause, slot))]);
    vec![
        row(TIGHT, header),
        titled(tr!("form-lesson-text"), words.when(lesson.say.is_empty(), Element::focused)),
        labelled(tr!("form-lesson-unit"), slot(0)),
        labelled(tr!("form-lesson-hex"), slot(1)),
        clauses::menu(editor, clause).unwrap_or_else(nothing),
        labelled(
            tr!("form-lesson-round"),
            number_field(EditorField::LessonRound(index), round, lesson.round.unwrap_or(1).into()),
        ),
        titled(tr!("form-lesson-until"), choices(goals)),
        if let Use(_) = lesson.until {
            titled(tr!("form-abilities"), choices(each_ability))
        } else {
            nothing()
        },
    ]
}
