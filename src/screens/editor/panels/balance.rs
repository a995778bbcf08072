//! The balance report: who wins, how surely, and what stands out.

use bevy::prelude::*;

use crate::{
    analysis::{Report, Share},
    input::Bindings,
    level::Strength,
    locale::tr,
    record::Heat,
    scene::Side,
    screens::editor::{
        Editor,
        action::{BalanceAction, EditorAction, EditorField},
        balance::GAMES,
    },
    ui::{theme::*, *},
    words::{self, decimal, percent as chance},
};

const LISTED: usize = 200;
/// A tuning that misses the wanted share by more than this says so.
const NEAR: f64 = 0.1;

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
        form.extend([small(tr!("balance-purpose")), tuning(editor)]);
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
    let endings = report.endings();
    for share in report.shares() {
        let faction = editor
            .draft
            .spec()
            .factions
            .iter()
            .position(|faction| Some(faction.team) == share.team);
        form.push(
            share_bar(
                &share,
                before.iter().find(|it| it.team == share.team),
                faction.map_or(FAINT, |index| sides[index].colour),
            )
            .with(
                endings
                    .iter()
                    .filter(|it| it.team == share.team)
                    .map(|it| figure(&it.text, chance(it.rate))),
            ),
        );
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
    form.extend([tuning(editor), rule()]);
    form.extend(latest.remarks.iter().map(|remark| text(remark).size(13.0)));
    form.extend(causes(report));
    form
}

fn figure(label: &str, value: String) -> Element {
    row(GAP, [small(label).grow(), small(value).colour(TEXT).unbroken()]).aligned(AlignItems::Start)
}

fn causes(report: &Report) -> impl Iterator<Item = Element> {
    let goals = report.side_goals().into_iter().map(|it| figure(&it.text, chance(it.rate)));
    let triggers = report.triggers().into_iter().map(|it| match it.mean > it.rate {
        true => figure(
            &it.name,
            tr!("balance-firings", share = chance(it.rate), mean = decimal(it.mean)),
        ),
        false => figure(&it.name, chance(it.rate)),
    });
    let units = report.units().into_iter().map(|it| {
        let survival =
            if it.fielded > 0 { chance(it.survival) } else { tr!("balance-never-arrives") };
        figure(&words::list(it.labels), survival)
    });
    let sections: [(_, Vec<_>); 3] = [
        (tr!("balance-side-goals"), goals.collect()),
        (tr!("balance-triggers"), triggers.take(LISTED).collect()),
        (tr!("balance-survival"), units.take(LISTED).collect()),
    ];
    (sections.into_iter().filter(|(_, lines)| !lines.is_empty()))
        .map(|(title, lines)| column(1.0, [rule(), text(title).size(13.0).bold()]).with(lines))
}

fn strength_text(Strength { health, attack }: Strength) -> String {
    match attack {
        0 => tr!("tuning-health", health),
        _ => tr!("tuning-health-and-attack", health, attack = words::signed(attack as i16)),
    }
}

fn tuning(editor: &Editor) -> Element {
    let (share, search) = (editor.tools.wanted_share, editor.balance.search.as_ref());
    let is_running = search.is_some_and(|search| search.tuning.answer.is_none());
    let verb = if is_running { tr!("button-cancel") } else { tr!("tuning-find") };
    let request = [
        small(tr!("tuning-wanted")).grow(),
        text_field(EditorField::WantedShare, share, 1).width(40.0),
        small_button(verb, BalanceAction::Tune).tip([tr!("tuning-find"), tr!("tuning-tip")]),
    ];
    let form = column(TIGHT, [rule(), row(TIGHT, request)]);
    let Some(search) = search else { return form };
    let Some((strength, found)) = search.tuning.answer else {
        let tried =
            search.tuning.tried.iter().map(|&(it, rate)| figure(&strength_text(it), chance(rate)));
        return form.with(tried).with([small(tr!("tuning-running")).colour(ACCENT)]);
    };
    let answer = tr!(
        "tuning-answer",
        strength = strength_text(strength),
        team = editor.draft.level().team_text(search.team),
        share = chance(found.value),
        range = tr!("report-interval", low = chance(found.low), high = chance(found.high)),
    );
    let is_far = (found.value - search.wanted).abs() > NEAR;
    let reason = match search.revision == editor.draft.revision() {
        true => (strength == Strength::UNCHANGED).then(|| tr!("tuning-unchanged")),
        false => Some(tr!("tuning-stale")),
    };
    form.with([text(answer).size(13.0)])
        .with(is_far.then(|| small(tr!("tuning-far")).colour(ACCENT)))
        .with([small_button(tr!("tuning-apply"), BalanceAction::ApplyTuning).unless(reason)])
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
