//! The camp's dialogs: how a run opens and ends, its menu, and the choice of kit.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::{
    CampView,
    action::{CampAction, CampDialog},
};
use crate::{
    campaign::{Choice, Member, MemberId, paragraphs},
    locale::tr,
    navigation::{Overlay, ShowOverlay},
    rules::{Id, KitSlot},
    ui::{theme::*, *},
    words,
};

pub(super) fn describe(view: &CampView, asked: &CampDialog) -> Element {
    match asked {
        CampDialog::Prologue => prologue(view),
        CampDialog::Finale => finale(view),
        CampDialog::Menu => menu(view),
        &CampDialog::Kit(slot) => kit(view, slot),
        CampDialog::Refused(reason) => {
            notice(&tr!("dialog-failed"), &[words::capitalised(reason)], CampAction::Dismiss.into())
        }
    }
}

fn prologue(view: &CampView) -> Element {
    let run = view.run;
    let story = match run.campaign() {
        Some(_) => paragraphs(run.prologue()),
        None => vec![tr!("camp-expedition-prologue", battles = run.length())],
    };
    let falls = match run.options.deaths {
        true => tr!("camp-falls-kill", fatal = run.rules().squad().fatal_fall),
        false => tr!("camp-falls-wound"),
    };
    let rules = [
        fact("wound", falls, MUTED),
        fact("save", tr!("camp-saves-itself"), MUTED).when(run.is_play_test(), |_| nothing()),
    ];
    let body = story.into_iter().map(|line| text(line).size(15.0)).chain([rule()]).chain(rules);
    dialog(
        run.title(),
        620.0,
        body,
        [button(tr!("camp-begin"), CampAction::Dismiss).primary().focused()],
    )
}

fn finale(view: &CampView) -> Element {
    let run = view.run;
    let line = |(id, member): (MemberId, &Member)| {
        let name = row(
            GAP,
            [
                text(words::authored(&member.name)).bold().colour(if member.is_alive() {
                    TEXT
                } else {
                    MUTED
                }),
                small(run.rank(id)),
            ],
        );
        let words = column(0.0, [name, small(run.career(id).join(&tr!("widget-separator")))]);
        let grave = (!member.is_alive()).then(|| icon("skull", 18.0).colour(MUTED));
        row(10.0, [view.portrait(id, 38.0), words.grow()]).with(grave)
    };
    let title = if run.verdict() == Some(true) {
        tr!("camp-won", title = run.title())
    } else {
        tr!("camp-lost")
    };
    let standing = text([run.whereabouts(), run.conditions()].join(&tr!("widget-separator")));
    let buttons = [
        button(tr!("camp-look-round"), CampAction::Dismiss),
        button(tr!("camp-finish"), CampAction::Leave).primary().focused(),
    ];
    dialog(title, 680.0, [standing, rule()].into_iter().chain(run.squad().all().map(line)), buttons)
}

fn menu(view: &CampView) -> Element {
    let leave =
        if view.run.is_play_test() { tr!("camp-back-to-editor") } else { tr!("camp-leave") };
    let [previous, next, page] = [CampAction::Step(-1), CampAction::Step(1), CampAction::TurnPage]
        .map(|it| view.bindings.label(&it.into()));
    let choices = [
        button(tr!("pause-resume"), CampAction::Dismiss).primary().focused(),
        button(tr!("pause-settings"), ShowOverlay(Overlay::Settings)),
        button(leave, CampAction::Leave),
        small(tr!("camp-keys", previous, next, page)),
    ];
    dialog(tr!("camp-menu"), 420.0, choices, [small(tr!("camp-seed", seed = view.run.seed)).grow()])
}

fn kit(view: &CampView, slot: KitSlot) -> Element {
    let (run, id, rules) = (view.run, view.camp.member, view.run.rules());
    let entry = |(item, holder): (&Id, Option<MemberId>)| {
        let perk = rules.perk(item).filter(|perk| perk.slot == Some(slot) && holder != Some(id))?;
        let place = holder.map_or_else(
            || tr!("camp-in-stash"),
            |it| tr!("camp-carried-by", member = words::authored(&run.squad()[it].name)),
        );
        let (choice, attack) =
            (Choice::Give(id, item.clone()), run.squad()[id].kind(rules).stats.attack);
        let refusal = run.check(&choice).err();
        let facts = refusal.as_deref().map_or_else(
            || words::perk_facts(rules, perk, attack),
            |it| vec![words::capitalised(it)],
        );
        let title = row(GAP, [text(words::name(perk)).bold().grow(), small(place).unbroken()]);
        let entry = column(0.0, [title]).with(facts.into_iter().map(small)).padded(10.0, 6.0);
        Some((
            refusal.is_some(),
            entry.button(CampAction::Choose(choice)).focusable().unless(refusal),
        ))
    };
    // Of two alike, only the one that would be handed over is listed.
    let mut listed = BTreeSet::new();
    let mut entries: Vec<_> =
        run.squad().kit().filter(|it| listed.insert(it.0)).filter_map(entry).collect();
    entries.sort_by_key(|(is_refused, _)| *is_refused);
    let none = entries.is_empty().then(|| text(tr!("camp-no-kit")));
    let held = run.squad()[id].slot(slot).and_then(|item| rules.perk(item));
    let stow = held.map(|item| {
        button(
            tr!("camp-stow", item = words::name(item)),
            CampAction::Choose(Choice::Stow(id, slot)),
        )
    });
    let member = words::authored(&run.squad()[id].name);
    let title = if slot == KitSlot::Weapon {
        tr!("camp-weapon-of", member)
    } else {
        tr!("camp-item-of", member)
    };
    let buttons =
        stow.into_iter().chain([button(tr!("button-close"), CampAction::Dismiss).focused()]);
    dialog(title, 520.0, entries.into_iter().map(|it| it.1).chain(none), buttons)
}
