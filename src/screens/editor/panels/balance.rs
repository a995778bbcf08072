//! The balance report: who wins, how surely, and what stands out.

use bevy::prelude::*;

use crate::{
    analysis::{Heat, Share},
    input::Bindings,
    locale::tr,
    scene::Side,
    screens::editor::{
        Editor,
        action::{BalanceAction, EditorAction},
        balance::GAMES,
    },
    ui::{theme::*, *},
    words::{decimal, percent as chance},
};

pub(super) fn form(editor: &Editor, sides: &[Side], bindings: &Bindings) -> Vec<Element> {
    let balance = &editor.balance;
    let label = if balance.is_running() {
        tr!("button-cancel")
    } else {
        tr!("balance-start", battles = GAMES)
    };
    let key = small(bindings.label(&BalanceAction::Toggle.into())).unbroken();
    let toggle = row(GAP, [text(label).bold().unbroken(), key])
        .centred()
        .padded(GAP, 6.0)
        .button(BalanceAction::Toggle);
    let mut form = vec![toggle.when(!balance.is_running(), Element::primary)];
    let Some(latest) = &balance.latest else {
        form.push(small(tr!("balance-purpose")));
        return form;
    };
    let (report, games) = (&latest.report, latest.report.games());
    form.extend(balance.is_running().then(|| meter(games as f32 / GAMES as f32, ACCENT, 8.0)));
    form.extend(
        (latest.revision != editor.draft.revision())
            .then(|| small(tr!("balance-stale")).colour(ACCENT)),
    );
    if games == 0 {
        return form;
    }
    form.push(small(tr!(
        "balance-played",
        battles = games,
        rounds = decimal(report.mean_rounds())
    )));
    let before =
        balance.earlier.as_ref().map(|earlier| earlier.report.shares()).unwrap_or_default();
    for share in report.shares() {
        let faction = editor
            .draft
            .spec()
            .factions
            .iter()
            .position(|faction| Some(faction.team) == share.team);
        form.push(share_bar(
            &share,
            before.iter().find(|it| it.team == share.team),
            faction.map_or(FAINT, |index| sides[index].colour),
        ));
    }
    let maps = [
        (tr!("switch-off"), None),
        (tr!("balance-heat-walked"), Some(Heat::Walked)),
        (tr!("balance-heat-fought"), Some(Heat::Fought)),
        (tr!("balance-heat-died"), Some(Heat::Died)),
    ];
    form.push(titled(
        tr!("balance-heat"),
        choices(maps.map(|(name, map)| (name, map == balance.map, BalanceAction::Map(map)))),
    ));
    form.push(rule());
    form.extend(latest.remarks.iter().map(|remark| text(remark).size(13.0)));
    form
}

fn share_bar(share: &Share, before: Option<&Share>, colour: Color) -> Element {
    let was =
        before.map(|before| small(tr!("balance-earlier", share = chance(before.rate))).unbroken());
    let range = small(tr!("report-interval", low = chance(share.low), high = chance(share.high)))
        .unbroken();
    let check = row(0.0, [icon("play", 11.0)])
        .centred()
        .sized(24.0, 22.0)
        .button(EditorAction::WatchExample(share.team));
    let check = check
        .tip([tr!("balance-watch")])
        .unless((share.rate == 0.0).then(|| tr!("balance-none-to-watch")));
    let figures = row(GAP, [text(&share.name).grow()]).with(was).with([
        text(chance(share.rate)).bold().unbroken(),
        range,
        check,
    ]);
    column(2.0, [figures, meter(share.rate as f32, colour, 9.0)])
        .tip([tr!("balance-share"), tr!("balance-share-tip")])
}
