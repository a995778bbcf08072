//! The road's page: the map of the run, and each battle that the squad can march to.

use bevy::prelude::*;

use super::{
    CampView,
    action::{CampAction, Page},
};
use crate::{
    campaign::{Campaign, Choice, MapNode, Offer, Reward, Run, Scouting, paragraphs},
    locale::tr,
    rules::Ruleset,
    ui::{named_stops, theme::*, *},
    words,
};

const OFFERS_WIDTH: f32 = 372.0;

pub(super) fn describe(view: &CampView) -> Element {
    let most_named = named_stops(view.width - OFFERS_WIDTH);
    let map = match view.run.campaign() {
        Some(campaign) => campaign_map(view, campaign, most_named),
        None => expedition_map(view.run, most_named),
    };
    let left = column(GAP, [panel([map]).padded(TIGHT, GAP), spring()]).grow();
    let offers = view.run.offers().iter().enumerate().map(|(index, it)| offer(view, index, it));
    let offers = panel([column(GAP, offers).scrolling()]).style(|node| node.min_height = px(0));
    let march = panel(march(view)).style(|node| (node.row_gap, node.flex_shrink) = (px(GAP), 0.0));
    let right = (!view.run.offers().is_empty())
        .then(|| column(GAP, [offers, spring(), march]).width(OFFERS_WIDTH));
    row(GAP, [left]).with(right).aligned(AlignItems::Stretch)
}

fn campaign_map(view: &CampView, campaign: &Campaign, most_named: usize) -> Element {
    let (run, spec) = (view.run, &campaign.spec);
    let ahead = spec.ahead_of(run.path().last().map(|step| &step.id));
    let is_won = |index: usize| run.path().iter().any(|step| step.id == spec.battles[index].id);
    let offer_of =
        |index: usize| run.offers().iter().position(|it| it.id == spec.battles[index].id);
    let stop = |(index, node): (usize, MapNode)| {
        let name = campaign.levels[index].title();
        let (symbol, colour, name) = match offer_of(index) {
            _ if is_won(index) => (Some("check"), GOOD, name),
            Some(offer) => {
                (Some("melee"), if offer == view.camp.offer { ACCENT } else { TEXT }, name)
            }
            // What lies further on keeps its name to itself, and so does the road not taken.
            None if ahead[index] => (node.next.is_empty().then_some("crown"), MUTED, String::new()),
            None => (None, EDGE, String::new()),
        };
        Stop {
            node,
            name,
            colour,
            mark: symbol.map_or_else(nothing, |it| icon(it, 14.0).colour(colour)),
        }
    };
    let finish = |index, ring: Element| match offer_of(index) {
        Some(offer) => ring.pushes(CampAction::Consider(offer)),
        None => ring,
    };
    let is_lit = |from, to| is_won(from) && (is_won(to) || offer_of(to).is_some());
    trail(spec.map().into_iter().enumerate().map(stop).collect(), most_named, finish, is_lit)
}

fn expedition_map(run: &Run, most_named: usize) -> Element {
    let (path, length) = (run.path(), run.length());
    let stop = |depth: usize| {
        let node = MapNode {
            depth,
            lane: (0, 1),
            next: Vec::from_iter((depth + 1 < length).then_some(depth + 1)),
        };
        let (symbol, colour) = match path.get(depth) {
            Some(step) if step.won => (Some("check"), GOOD),
            Some(_) => (Some("skull"), BAD),
            None => {
                let is_next = depth == path.len() && run.verdict().is_none();
                let symbol =
                    if depth + 1 == length { Some("crown") } else { is_next.then_some("melee") };
                (symbol, if is_next { ACCENT } else { MUTED })
            }
        };
        let name = path.get(depth).map(|step| words::authored(&step.name)).unwrap_or_default();
        Stop {
            node,
            name,
            colour,
            mark: symbol.map_or_else(nothing, |it| icon(it, 14.0).colour(colour)),
        }
    };
    trail(
        (0..length).map(stop).collect(),
        most_named,
        |_, ring| ring,
        |from, _| path.get(from).is_some_and(|step| step.won),
    )
}

pub(super) fn reward(reward: &Reward, rules: &Ruleset, label: String) -> Element {
    let symbol = match reward {
        Reward::Item(_) => "item",
        Reward::Recruit { .. } => "recruit",
        Reward::Experience(_) => "experience",
        Reward::Rest => "rest",
    };
    fact(symbol, label, GOOD).tip([reward.name(rules)]).tip(reward.facts(rules))
}

/// Only the one in question is told in full.
fn offer(view: &CampView, index: usize, offer: &Offer) -> Element {
    let (rules, is_chosen) = (view.run.rules(), index == view.camp.offer);
    let mut lines =
        vec![row(GAP, [heading(words::authored(&offer.name)).grow(), chance(view, index)])];
    lines.extend(paragraphs(&offer.blurb).into_iter().map(small));
    match view.prospects.of(index).filter(|_| is_chosen) {
        Some(Ok((_, scouting))) => lines.extend(scouted(scouting)),
        Some(Err(reason)) => lines.push(small(words::capitalised(reason)).colour(BAD)),
        None => {}
    }
    lines.extend(offer.rewards.iter().map(|it| reward(it, rules, it.name(rules))));
    lines.extend(
        offer
            .side_rewards
            .iter()
            .map(|it| reward(it, rules, tr!("terminal-side-reward", reward = it.name(rules)))),
    );
    column(3.0, lines)
        .padded(10.0, GAP)
        .button(CampAction::Consider(index))
        .focusable()
        .when(is_chosen, |it| it.edge(1.5, ACCENT))
}

fn chance(view: &CampView, offer: usize) -> Element {
    let Some(rating) = view.prospects.rating(offer) else {
        return row(
            TIGHT,
            [icon("chance", 16.0).colour(FAINT), heading("…").colour(FAINT).unbroken()],
        )
        .tip([tr!("camp-rating")]);
    };
    let colour = match rating.chance() {
        ..0.5 => BAD,
        ..0.8 => ACCENT,
        _ => GOOD,
    };
    let chance = words::percent(rating.chance());
    let figure = row(
        TIGHT,
        [icon("chance", 16.0).colour(colour), heading(&chance).colour(colour).unbroken()],
    );
    figure.tip([tr!("odds-chance", chance)]).tip(rating.explanation())
}

fn scouted(scouting: &Scouting) -> Vec<Element> {
    let mut lines: Vec<_> =
        scouting.goals.iter().map(|goal| fact("objective", goal, TEXT)).collect();
    let faces = scouting.enemies.iter().map(|(kind, line)| {
        portrait(kind.as_str(), ENEMY, 34.0).fill(WELL).rounded(TIGHT).tip([line])
    });
    lines.push(if scouting.is_fogged {
        fact("fog", tr!("offer-fogged"), UNSEEN)
    } else {
        row(3.0, faces).wrapping()
    });
    lines
}

fn march(view: &CampView) -> Vec<Element> {
    let (run, index) = (view.run, view.camp.offer);
    let Some(offer) = run.offers().get(index) else { return Vec::new() };
    let faces = view.party().into_iter().map(|id| {
        view.portrait(id, 34.0).tip([words::authored(&run.squad()[id].name), run.rank(id)])
    });
    let change = small_button(tr!("camp-change-party"), CampAction::Show(Page::Squad)).focusable();
    let caveat = view.prospects.rating(index).and_then(|rating| rating.caveat());
    let legend =
        small([tr!("camp-chance-legend")].into_iter().chain(caveat).collect::<Vec<_>>().join(" "))
            .size(11.0);
    let go = match run.next_to_learn() {
        Some(id) => button(
            tr!("camp-perk-waits", member = words::authored(&run.squad()[id].name)),
            CampAction::Select(id),
        )
        .primary()
        .focused(),
        None => {
            let label =
                text(tr!("camp-march", name = words::authored(&offer.name))).bold().justified();
            let go = row(0.0, [label])
                .centred()
                .padded(WIDE, GAP)
                .button(CampAction::Choose(Choice::March(index)));
            go.primary().focused().unless(match view.prospects.of(index) {
                Some(found) => found.as_ref().err().cloned(),
                None => Some(tr!("camp-scouting")),
            })
        }
    };
    vec![legend, row(GAP, [row(3.0, faces).wrapping().grow(), change]), go]
}
