//! One member's card: the perk to choose, their numbers, perks, kit and deeds.

use bevy::prelude::*;

use super::{
    CampView,
    action::{CampAction, CampDialog},
};
use crate::{
    campaign::{Choice, MemberId, paragraphs},
    locale::tr,
    rules::{KitSlot, Loadout, Perk, Stat},
    ui::{theme::*, *},
    words,
};

pub(super) fn card(view: &CampView) -> Element {
    let (run, id) = (view.run, view.camp.member);
    let (member, loadout) = (&run.squad()[id], run.squad()[id].loadout(run.rules()));
    let mut body = vec![heading_of(view, id)];
    body.extend(paragraphs(&member.about).into_iter().map(small));
    body.extend(run.ailments(id).into_iter().map(|line| fact("wound", line, BAD)));
    let is_choosing = run.verdict().is_none() && !run.perks_on_offer(id).is_empty();
    body.extend(is_choosing.then(|| perk_choice(view, id, &loadout)));
    if member.is_alive() {
        body.extend([numbers(view, id, &loadout), arms(view, &loadout), rule()]);
        let attack = loadout.stats_in_force(run.rules()).attack;
        let perks = member.perks.iter().filter_map(|perk| run.rules().perk(perk));
        body.extend(perks.map(|perk| {
            let facts = words::perk_facts(run.rules(), perk, attack);
            fact("perk", words::name(perk), GOOD).tip([words::name(perk)]).tip(facts)
        }));
        body.push(
            row(TIGHT, [KitSlot::Weapon, KitSlot::Item].map(|slot| kit_button(view, id, slot)))
                .aligned(AlignItems::Stretch),
        );
    }
    body.push(rule());
    body.extend(run.career(id).into_iter().map(small));
    panel([column(6.0, body).scrolling().key(id.0 as u64)])
        .with(going(view, id))
        .style(|node| (node.row_gap, node.min_height) = (px(GAP), px(0)))
}

fn heading_of(view: &CampView, id: MemberId) -> Element {
    let (run, member) = (view.run, &view.run.squad()[id]);
    let (squad, level) = (run.rules().squad(), member.level(run.rules()));
    let [from, to] = [level, level + 1].map(|level| squad.start_of(level).map(f32::from));
    let share =
        from.zip(to).map_or(1.0, |(from, to)| (f32::from(member.experience) - from) / (to - from));
    let growth =
        column(1.0, [meter(share, ACCENT, 7.0), small(run.progress(id)).size(11.0)]).tip([
            run.progress(id),
            tr!(
                "camp-experience-tip",
                battle = squad.for_battle,
                side = squad.for_side_goal,
                health = squad.health_per_level
            ),
        ]);
    let who =
        column(0.0, [heading(words::authored(&member.name)), small(run.rank(id)).colour(TEXT)])
            .with(member.is_alive().then_some(growth));
    let kind = member.kind(run.rules());
    row(
        10.0,
        [
            view.portrait(id, 76.0).tip([words::name(kind), words::authored(&kind.description)]),
            who.grow(),
        ],
    )
}

fn perk_choice(view: &CampView, id: MemberId, loadout: &Loadout) -> Element {
    let (rules, attack) = (view.run.rules(), loadout.stats_in_force(view.run.rules()).attack);
    let option = |(index, perk): (usize, &Perk)| {
        let facts = words::perk_facts(rules, perk, attack).into_iter().map(small);
        let option = column(1.0, [text(words::name(perk)).bold().colour(ACCENT)])
            .with(facts)
            .padded(10.0, 6.0);
        let option = option
            .button(CampAction::Weigh(perk.id.clone()))
            .focusable()
            .chosen(view.camp.perk.as_ref() == Some(&perk.id));
        option.when(index == 0, Element::focused).key(index as u64)
    };
    let offered = view.run.perks_on_offer(id);
    // A perk is for good, so it takes a second press.
    let learn = offered.iter().find(|perk| view.camp.perk.as_ref() == Some(&perk.id)).map(|perk| {
        button(
            tr!("camp-learn", perk = words::name(*perk)),
            CampAction::Choose(Choice::Perk(id, perk.id.clone())),
        )
        .primary()
        .focused()
    });
    column(TIGHT, [fact("perk", tr!("camp-choose-perk"), ACCENT)])
        .with(offered.into_iter().enumerate().map(option))
        .with(learn)
}

fn numbers(view: &CampView, id: MemberId, loadout: &Loadout) -> Element {
    let rules = view.run.rules();
    let (bases, values) = (view.run.squad()[id].kind(rules).stats, loadout.stats_in_force(rules));
    let number = |stat: Stat| {
        let (base, value) = (bases.get(stat), values.get(stat));
        let figure = text(value.to_string()).bold().unbroken();
        let figure =
            figure.when(value != base, |it| it.colour(if value > base { GOOD } else { BAD }));
        let title = words::capitalised(&words::stat_text(stat, value, base));
        column(0.0, [figure, small(words::stat_label(stat)).size(9.5).unbroken()])
            .centred()
            .tip([title, words::stat_meaning(stat)])
    };
    row(0.0, Stat::ALL.map(number))
        .style(|node| node.justify_content = JustifyContent::SpaceBetween)
}

fn arms(view: &CampView, loadout: &Loadout) -> Element {
    let (rules, attack) = (view.run.rules(), loadout.stats_in_force(view.run.rules()).attack);
    let weapons = loadout
        .weapons
        .iter()
        .map(|&key| small(words::weapon_text(&rules.weapons[key], attack)).colour(TEXT));
    let abilities = loadout.abilities.iter().map(|&key| &rules.abilities[key]).map(|ability| {
        chip(Some(ability.looks_like().as_str()), words::name(ability), TEXT)
            .fill(WELL)
            .tip([words::name(ability)])
            .tip(words::ability_facts(rules, ability, attack, view.run.options.luck))
    });
    column(2.0, weapons)
        .with(words::mover_text(loadout.mover).map(small))
        .with([row(TIGHT, abilities).wrapping()])
}

fn kit_button(view: &CampView, id: MemberId, slot: KitSlot) -> Element {
    let (run, rules) = (view.run, view.run.rules());
    let held = run.squad()[id].slot(slot).and_then(|item| rules.perk(item));
    let spare = run
        .squad()
        .stash()
        .iter()
        .filter(|item| run.squad().check_give(id, item, rules) == Ok(slot))
        .count();
    let (symbol, title) = match slot {
        KitSlot::Weapon => ("melee", tr!("camp-weapon")),
        KitSlot::Item => ("item", tr!("camp-item")),
    };
    let name = match held {
        Some(item) => small(words::name(item)).bold().colour(TEXT),
        None => small(tr!("camp-empty-hand", spare)).colour(if spare > 0 { ACCENT } else { FAINT }),
    };
    let face = row(GAP, [icon(symbol, 20.0), column(0.0, [small(&title).size(10.0), name]).grow()])
        .padded(GAP, TIGHT);
    let tip = held.map_or(Vec::new(), |item| {
        [vec![words::name(item)], words::perk_facts(rules, item, 0)].concat()
    });
    let button = face.grow().button(CampAction::Ask(CampDialog::Kit(slot))).focusable().tip(tip);
    button.unless(run.verdict().map(|_| tr!("camp-run-over")))
}

/// The button that sends a member or keeps them back, and whom that would swap them with.
fn going(view: &CampView, id: MemberId) -> Option<Element> {
    let (run, party) = (view.run, view.party());
    let offer = run.offers().get(view.camp.offer).filter(|_| run.squad()[id].is_alive())?;
    let name = |id: &MemberId| words::authored(&run.squad()[*id].name);
    let (choice, label, refusal) = match party.contains(&id) {
        true => {
            let next = run.squad().party(offer.places + 1).get(offer.places).map(name);
            let refusal = next.is_none().then(|| tr!("camp-nobody-spare"));
            (
                Choice::Bench(id),
                next.map_or_else(|| tr!("camp-must-go"), |other| tr!("camp-bench", other)),
                refusal,
            )
        }
        false => (
            Choice::Field(id),
            tr!("camp-field", other = party.last().map(name).unwrap_or_default()),
            None,
        ),
    };
    let refusal = run.check(&choice).err().or(refusal);
    Some(
        row(0.0, [text(label).bold().justified()])
            .centred()
            .padded(GAP, 7.0)
            .button(CampAction::Choose(choice))
            .focusable()
            .unless(refusal),
    )
}
