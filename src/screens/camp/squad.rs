//! The squad's page: a name under each miniature, the selected member's card, and who goes.

use bevy::prelude::*;

use super::{
    CampView,
    action::{CampAction, Page},
    member,
    site::Site,
};
use crate::{
    campaign::{Choice, Fitness, MemberId},
    locale::tr,
    ui::{theme::*, *},
    words,
};

const PLATE_WIDTH: f32 = 112.0;

pub(super) fn plates(view: &CampView, site: &Site) -> Element {
    let plate = |&(id, point): &(MemberId, Vec3)| {
        let (run, member) = (view.run, &view.run.squad()[id]);
        let signs = [
            (!run.perks_on_offer(id).is_empty()).then_some(("perk", ACCENT)),
            (member.fitness == Fitness::Wounded).then_some(("wound", BAD)),
            (member.is_alive() && run.is_at_risk(id)).then_some(("scar", BAD)),
            (!member.is_alive()).then_some(("skull", MUTED)),
        ];
        let signs =
            signs.into_iter().flatten().map(|(symbol, colour)| icon(symbol, 13.0).colour(colour));
        let name = small(abridged(&words::authored(&member.name), 11))
            .bold()
            .colour(if member.is_alive() { TEXT } else { MUTED })
            .unbroken();
        let plate = row(3.0, signs)
            .with([name])
            .padded(6.0, 2.0)
            .button(CampAction::Select(id))
            .focusable();
        let plate = plate
            .chosen(id == view.camp.member)
            .tip([words::authored(&member.name), run.rank(id)])
            .tip(run.ailments(id));
        let plate = plate
            .style(|node| (node.max_width, node.overflow) = (px(PLATE_WIDTH), Overflow::clip()));
        over(point + Vec3::Z * 1.3, plate).key(id.0 as u64)
    };
    Element::default().covering().with(site.places.iter().map(plate))
}

pub(super) fn describe(view: &CampView) -> Element {
    let left = column(GAP, [spring(), party_bar(view)]).grow();
    row(GAP, [left, column(0.0, [member::card(view)]).width(356.0)]).aligned(AlignItems::Stretch)
}

fn party_bar(view: &CampView) -> Element {
    let (run, party) = (view.run, view.party());
    if run.verdict().is_some() {
        let leave = button(tr!("camp-finish"), CampAction::Leave).primary().focused();
        return panel([row(GAP, [text(run.whereabouts()).grow(), leave])]);
    }
    let faces = party.iter().map(|&id| {
        view.portrait(id, 40.0).tip([words::authored(&run.squad()[id].name), run.rank(id)])
    });
    let going = column(
        0.0,
        [
            text(tr!("camp-going", count = party.len())).bold().unbroken(),
            small(tr!("camp-going-hint")),
        ],
    );
    let hand_out = matches!(run.suggested(view.camp.offer), Some(Choice::Give(..))).then(|| {
        button(tr!("camp-hand-out"), CampAction::HandOutKit)
            .tip([tr!("camp-hand-out"), tr!("camp-hand-out-tip")])
    });
    let onward = match run.next_to_learn() {
        Some(id) if run.perks_on_offer(view.camp.member).is_empty() => button(
            tr!("camp-perk-waits", member = words::authored(&run.squad()[id].name)),
            CampAction::Select(id),
        )
        .primary()
        .focused(),
        Some(_) => button(tr!("camp-onward"), CampAction::Show(Page::Road)).key(1),
        None => button(tr!("camp-onward"), CampAction::Show(Page::Road)).primary().focused(),
    };
    panel([row(
        GAP,
        [row(3.0, faces).wrapping(), going.grow().style(|node| node.min_width = px(150))],
    )
    .with(hand_out)
    .with([onward])
    .wrapping()])
}
