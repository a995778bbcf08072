//! The cards for the active unit, and for the unit or terrain that is pointed at.

use bevy::prelude::*;

use crate::{
    locale::tr,
    rules::{Position, Sight, Stance, Stat, UnitId},
    screens::battle::display::BattleDisplay,
    ui::{fact, theme::*, *},
    words::{self, Medium},
};

pub(super) fn active(view: &BattleDisplay) -> Element {
    let Some(unit) = view.battle().active() else {
        return nothing();
    };
    let (state, movement) = (view.battle().unit(unit), view.battle().stats_in_force(unit).movement);
    let pips = match usize::try_from(movement).unwrap_or(0).max(state.points.into()) {
        all @ ..=8 => {
            "●".repeat(state.points.into()) + &"○".repeat(all - usize::from(state.points))
        }
        all => format!("{}/{all}", state.points),
    };
    let gauge = |name, value: String| {
        row(TIGHT, [small(name).unbroken(), text(value).colour(ACCENT).unbroken()])
    };
    let turn = row(
        WIDE,
        [
            gauge(tr!("card-move"), pips),
            gauge(tr!("card-action"), if state.has_acted { "○" } else { "●" }.into()),
        ],
    )
    .wrapping()
    .style(|node| node.row_gap = px(0));
    // It leaves the board its room until the unit, or the card, is pointed at.
    super::yielding(card(view, unit, view.lit() == Some(unit)).with([turn])).about(unit)
}

pub(super) fn pointed_at(view: &BattleDisplay) -> Element {
    let battle = view.battle();
    let other =
        view.lit().filter(|&unit| battle.active() != Some(unit) && battle.unit(unit).is_on_field());
    match (other, view.cursor.at()) {
        (Some(unit), _) => {
            let lines =
                card(view, unit, true).with(abilities(view, unit)).with(sighting(view, unit));
            super::yielding(
                lines
                    .with([rule(), terrain(view, battle.unit(unit).at)])
                    .with(view.offer_of_more()),
            )
        }
        (None, Some(at)) => panel([terrain(view, at)]),
        (None, None) => nothing(),
    }
}

fn abilities(view: &BattleDisplay, unit: UnitId) -> Vec<Element> {
    let battle = view.battle();
    let brief = |(key, turns)| {
        let ability = &battle.rules().abilities[key];
        let (name, colour) = if turns == 0 {
            (words::name(ability), TEXT)
        } else {
            (words::readiness(ability, turns), MUTED)
        };
        fact(ability.looks_like().as_str(), name, colour)
    };
    match view.tells_all() {
        true => words::abilities_in_force(battle, unit).into_iter().map(small).collect(),
        false => vec![column(0.0, battle.cooldowns(unit).map(brief))],
    }
}

fn sighting(view: &BattleDisplay, unit: UnitId) -> Option<Element> {
    let name = view.battle().called(view.battle().active()?);
    Some(small(match view.sighted(unit)? {
        Sight::Clear => tr!("card-in-sight", unit = name),
        Sight::Cover { .. } => tr!("card-in-cover", unit = name),
        Sight::Blocked { .. } => tr!("card-out-of-sight", unit = name),
    }))
}

fn terrain(view: &BattleDisplay, at: Position) -> Element {
    let (board, terrain) = (view.battle().board(), view.battle().board().terrain(at));
    let is_zone = view.battle().objective_zones().any(|zone| zone.contains(&at));
    let facts = words::hex_facts(view.battle(), at, Medium::Board)
        .into_iter()
        .chain(is_zone.then(|| tr!("card-in-zone")));
    let title = row(
        GAP,
        [
            text(words::name(terrain)).bold(),
            spring(),
            small(tr!("card-hex", at, height = board.height(at))),
        ],
    );
    column(0.0, [title, small(facts.collect::<Vec<_>>().join(&tr!("widget-separator")))])
        .with(words::fog_facts(view.battle(), at).into_iter().map(|it| small(it).colour(ACCENT)))
}

fn card(view: &BattleDisplay, unit: UnitId, is_whole: bool) -> Element {
    let (battle, side) = (view.battle(), view.side(unit));
    let (state, profile) = (battle.unit(unit), battle.profile(unit));
    let kind = &battle.rules().kinds[profile.kind];
    let health =
        text(format!("{}/{}", state.health, profile.stats.health)).size(SMALL).bold().unbroken();
    let who = column(
        0.0,
        [
            text(battle.called(unit)).size(15.0).bold(),
            row(TIGHT, [view.badge(unit, 11.0), small(words::unit_title(battle, unit)).grow()]),
            row(GAP, [meter(view.health_share(unit), side.colour, 9.0).grow(), health]),
        ],
    );
    let face = view
        .portrait(unit, 54.0)
        .fill(WELL)
        .rounded(TIGHT)
        .tip([words::name(kind), words::authored(&kind.description)]);

    let (bases, values) = (profile.stats.values(), battle.stats_in_force(unit).values());
    let titles = words::stats_in_force(battle, unit);
    let stat = |index: usize| {
        let (base, value) = (bases[index], values[index]);
        let figure = (text(value.to_string()).bold().unbroken())
            .when(value != base, |figure| figure.colour(if value > base { GOOD } else { BAD }));
        column(0.0, [figure, small(words::stat_label(Stat::ALL[index])).size(9.5).unbroken()])
            .centred()
            .tip([words::capitalised(&titles[index]), words::stat_meaning(Stat::ALL[index])])
    };
    let stats = row(0.0, (1..7).map(stat))
        .style(|node| node.justify_content = JustifyContent::SpaceBetween);
    let weapon = |&key| {
        small(words::weapon_in_force(battle, unit, key))
            .when(key == state.weapon, |line| line.colour(TEXT))
    };
    let conditions =
        words::conditions(battle, unit).into_iter().map(|line| small(line).colour(ACCENT));
    let stance = Some(battle.stance_in_force(unit)).filter(|&stance| stance != Stance::Advance);
    let stance = stance.map(|it| {
        let post = matches!(it, Stance::Guard(_)).then_some(profile.post);
        small(words::stance_text(it, profile.post, Medium::Board)).colour(ACCENT).about_hexes(post)
    });
    let perks = words::perk_names(battle, unit).map(|names| {
        small(names).colour(GOOD).tip([tr!("card-perks")]).tip(words::perks_in_force(battle, unit))
    });
    let facts = column(0.0, profile.weapons.iter().map(weapon))
        .with(words::mover_text(profile.mover).map(small))
        .with(words::vision_text(battle, unit).map(small))
        .with(perks)
        .with(stance);
    let details = is_whole.then_some([stats, facts]).into_iter().flatten();
    column(TIGHT, [row(GAP, [face, who.grow()])]).with(details).with(conditions)
}
