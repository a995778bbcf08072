//! The campaign editor's panels: the bar, the map of the path, the story and squad, and the problems.

use bevy::prelude::*;

use super::{
    CampaignEditor,
    action::{CampaignAction, Destination, Edit, Question},
    battle_form::{self, battle_name, remove_button},
};
use crate::{
    campaign::{MapNode, Recruit},
    files::{Problem, printable},
    input::{Bindings, UiAction},
    locale::tr,
    ui::{self, Room, named_stops, theme::*, *},
    words,
};

pub(super) fn describe(
    editor: Res<CampaignEditor>,
    bindings: Res<Bindings>,
    room: Room,
) -> Element {
    let message = editor.message.as_ref().map(|(message, is_failure)| {
        panel([text(message).size(13.0).colour(if *is_failure { BAD } else { TEXT })])
            .padded(10.0, TIGHT)
    });
    let middle = column(GAP, [spring()]).with(message).with([problems(&editor)]).grow();
    let body = row(
        GAP,
        [
            story(&editor).width(if room.is_tight() { 270.0 } else { 330.0 }),
            middle,
            battle_form::form(&editor).width(350.0),
        ],
    );
    let body = body.aligned(AlignItems::Stretch).grow();
    column(GAP, [top_bar(&editor, &bindings, !room.is_tight()), map(&editor, room.size()), body])
        .covering()
        .padded(GAP, GAP)
        .form()
}

fn top_bar(editor: &CampaignEditor, bindings: &Bindings, has_room: bool) -> Element {
    let draft = &editor.draft;
    let command = |symbol, label, action| ui::command(symbol, label, action, bindings, has_room);
    let unplayable = || (!draft.problems().is_empty()).then(|| tr!("campaign-mend-first"));
    let name = row(GAP, [text(printable(&draft.spec().name)).bold().unbroken()])
        .with(draft.is_unsaved().then(|| small(tr!("editor-unsaved")).colour(ACCENT).unbroken()));
    let path =
        if draft.has_file() { draft.path().display().to_string() } else { tr!("editor-no-file") };
    let title = column(0.0, [name, small(path).size(11.0).unbroken()]).grow().padded(GAP, 0.0);
    let bar = [
        command("save", tr!("button-save"), CampaignAction::Save(None).into()),
        command("folder", tr!("editor-export"), CampaignAction::Export.into()).unless(unplayable()),
        command("undo", tr!("editor-undo"), CampaignAction::Undo.into())
            .unless((!draft.can_undo()).then(|| tr!("editor-nothing-to-undo"))),
        command("redo", tr!("editor-redo"), CampaignAction::Redo.into())
            .unless((!draft.can_redo()).then(|| tr!("editor-nothing-to-redo"))),
        title.style(|node| node.overflow = Overflow::clip()),
        command("chance", tr!("campaign-simulate"), CampaignAction::Simulate.into())
            .tip([tr!("campaign-simulate-tip")])
            .unless(unplayable()),
        command("play", tr!("campaign-play-test"), CampaignAction::PlayTest.into())
            .primary()
            .unless(unplayable()),
        command("help", tr!("button-keys"), UiAction::Help.into()),
        command("close", tr!("editor-leave"), CampaignAction::Depart(Destination::Menu).into()),
    ];
    panel([row(TIGHT, bar).aligned(AlignItems::Stretch)]).padded(6.0, TIGHT)
}

fn battle_of(problem: &Problem) -> Option<usize> {
    problem.place.root().filter(|(field, _)| *field == "battles")?.1
}

fn map(editor: &CampaignEditor, room: Vec2) -> Element {
    let stop = |(index, node): (usize, MapNode)| {
        let is_faulty = editor.draft.problems().iter().any(|it| battle_of(it) == Some(index));
        let colour = match () {
            () if editor.selected() == Some(index) => ACCENT,
            () if is_faulty => BAD,
            () => TEXT,
        };
        let counts = editor
            .report
            .as_ref()
            .and_then(|it| it.battles.get(index))
            .filter(|it| it.1.played > 0);
        let name = battle_name(editor, index);
        let name = counts.map_or(name.clone(), |it| {
            tr!("campaign-battle-rate", name, rate = words::percent(it.1.rate()))
        });
        let mark = if is_faulty {
            icon("warning", 14.0).colour(BAD)
        } else {
            small((index + 1).to_string()).colour(colour).unbroken()
        };
        Stop { node, name, colour, mark }
    };
    let stops: Vec<_> = editor.draft.spec().map().into_iter().enumerate().map(stop).collect();
    let map = match stops.is_empty() {
        true => text(tr!("campaign-no-battles")).colour(MUTED).padded(GAP, GAP),
        false => trail(
            stops,
            named_stops(room.x),
            |index, ring| ring.pushes(CampaignAction::Select(index)),
            |from, _| editor.selected() == Some(from),
        ),
    };
    let verdict = editor.report.as_ref().map(|report| {
        small(report.failure.clone().unwrap_or_else(|| report.headline())).padded(GAP, 0.0)
    });
    panel([column(0.0, [map]).scrolling().style(|node| node.max_height = px(0.27 * room.y))])
        .with(verdict)
        .padded(TIGHT, GAP)
}

fn problems(editor: &CampaignEditor) -> Element {
    let problems = editor.draft.problems();
    let line = |problem: &Problem| {
        let line = fact("warning", words::capitalised(&problem.message), BAD);
        battle_of(problem).map_or(line.clone(), |index| line.pushes(CampaignAction::Select(index)))
    };
    match problems.is_empty() {
        // The map says what to do first.
        _ if editor.draft.spec().battles.is_empty() => nothing(),
        true => panel([fact("check", tr!("campaign-no-problems"), GOOD)]),
        false => panel([column(TIGHT, problems.iter().take(30).map(line))
            .scrolling()
            .style(|node| node.max_height = px(150))]),
    }
}

fn story(editor: &CampaignEditor) -> Element {
    let (spec, rules) = (editor.draft.spec(), &editor.draft.mods().rules);
    let member = |(index, recruit): (usize, &Recruit)| {
        let kind = rules
            .kinds
            .find(&recruit.kind)
            .map_or_else(|| recruit.kind.to_string(), |key| words::name(&rules.kinds[key]));
        let face = portrait(recruit.kind.as_str(), OWN, 48.0)
            .button(CampaignAction::Ask(Question::Kind(index)));
        let name = text_field(
            move |name| CampaignAction::Type(Edit::MemberName(index, name)),
            &recruit.name,
            1,
        );
        let about = text_field(
            move |text| CampaignAction::Type(Edit::MemberAbout(index, text)),
            &recruit.about,
            1,
        );
        let name = row(
            TIGHT,
            [
                name.grow().tip([tr!("campaign-member-name")]),
                remove_button(tr!("campaign-remove-member"), Edit::Member(index, None)),
            ],
        );
        row(
            6.0,
            [
                face.tip([kind, tr!("campaign-change-kind")]),
                column(2.0, [name, about.tip([tr!("campaign-member-about")])]).grow(),
            ],
        )
    };
    let volunteers = rules.kinds.entries().iter().map(|kind| {
        (
            words::name(kind),
            spec.volunteers.contains(&kind.id),
            CampaignAction::Edit(Edit::ToggleVolunteer(kind.id.clone())),
        )
    });
    let form = [
        titled(
            tr!("campaign-name"),
            text_field(|name| CampaignAction::Type(Edit::Name(name)), &spec.name, 1),
        ),
        titled(
            tr!("campaign-prologue"),
            text_field(|text| CampaignAction::Type(Edit::Prologue(text)), &spec.prologue, 4)
                .with_scroll_bar(),
        ),
        titled(tr!("campaign-squad"), column(6.0, spec.squad.iter().enumerate().map(member))),
        small_button(
            tr!("campaign-add-member"),
            CampaignAction::Ask(Question::Kind(spec.squad.len())),
        ),
        titled(tr!("campaign-volunteers"), choices(volunteers)),
    ];
    panel([column(GAP, form).scrolling().grow()])
}
