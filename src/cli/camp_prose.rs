//! A camp's replies as plain lines that read well aloud.

use super::camp_reply::{self, CampReply};
use crate::{
    analysis::Rating,
    campaign::{Choice, Debrief, MemberId, Offer, Run, Scouting, paragraphs},
    files::printable,
    locale::tr,
    rules::Id,
    words,
};

fn indented(lines: impl IntoIterator<Item = String>) -> impl Iterator<Item = String> {
    lines.into_iter().map(|line| format!("    {line}"))
}

pub(super) fn reply(run: &Run, reply: &CampReply) -> Vec<String> {
    match reply {
        CampReply::Opening => {
            let title = tr!(
                "terminal-run",
                title = run.title(),
                conditions = run.conditions(),
                seed = run.seed
            );
            [vec![title], paragraphs(run.prologue()), squad(run), vec![tr!("terminal-welcome")]]
                .concat()
        }
        CampReply::Debrief(it) => debrief(run, it),
        CampReply::Offers(ratings) => {
            let offers = run.offers().iter().enumerate();
            let lines = offers.flat_map(|(index, it)| offer(run, index, it, ratings.get(index)));
            [run.whereabouts()].into_iter().chain(lines).collect()
        }
        CampReply::Squad => squad(run),
        CampReply::Chosen(choice) => vec![chosen(run, choice)],
        CampReply::Choices => choices(run),
        CampReply::Ready => vec![tr!("terminal-camp-ready")],
        CampReply::Finished(_) => vec![tr!("terminal-run-over", verdict = run.whereabouts())],
        CampReply::Saved(path) => vec![tr!("terminal-saved", path)],
        CampReply::Refused(reason) => vec![tr!("terminal-refused", reason)],
        CampReply::Help => {
            camp_reply::help().iter().map(|(form, meaning)| format!("{form:22}{meaning}")).collect()
        }
    }
}

fn named(run: &Run, id: MemberId) -> String {
    tr!("terminal-member-name", name = words::authored(&run.squad()[id].name), number = id.0)
}

/// With the id that orders call it by.
fn perk_line(run: &Run, id: &Id, attack: i16) -> Option<String> {
    let text = words::perk_text(run.rules(), run.rules().perk(id)?, attack);
    Some(tr!("terminal-perk", text, id))
}

pub(super) fn squad(run: &Run) -> Vec<String> {
    let mut lines = Vec::new();
    for (id, member) in run.squad().all() {
        let (loadout, rank) = (member.loadout(run.rules()), run.rank(id));
        lines.push(match member.is_alive() {
            true => tr!(
                "terminal-member",
                member = named(run, id),
                rank,
                health = loadout.stats.health,
                progress = run.progress(id)
            ),
            false => tr!("terminal-dead-member", member = named(run, id), rank),
        });
        let perks = member.perks.iter().chain(member.kit()).filter(|_| member.is_alive());
        let perks = perks.filter_map(|perk| perk_line(run, perk, loadout.stats.attack));
        let about = paragraphs(&member.about).into_iter();
        lines.extend(indented(about.chain(run.ailments(id)).chain(perks).chain(run.career(id))));
    }
    if !run.squad().stash().is_empty() {
        lines.push(tr!("terminal-stash"));
        lines.extend(indented(
            run.squad().stash().iter().filter_map(|item| perk_line(run, item, 0)),
        ));
    }
    lines
}

fn offer(
    run: &Run,
    index: usize,
    offer: &Offer,
    rating: Option<&Result<Rating, String>>,
) -> Vec<String> {
    let mut facts = paragraphs(&offer.blurb);
    match run.scout(offer) {
        Ok(Scouting { goals, enemies, is_fogged }) => {
            facts.extend(goals);
            let enemies = enemies.into_iter().map(|it| it.1).collect::<Vec<_>>().join("; ");
            facts.push(if is_fogged {
                tr!("offer-fogged")
            } else {
                tr!("terminal-enemies", enemies)
            });
        }
        Err(reason) => facts.push(printable(&reason)),
    }
    facts.extend(
        offer.rewards.iter().map(|it| tr!("terminal-reward", reward = it.text(run.rules()))),
    );
    facts.extend(
        offer
            .side_rewards
            .iter()
            .map(|it| tr!("terminal-side-reward", reward = it.text(run.rules()))),
    );
    let party = words::list(run.squad().party(offer.places).into_iter().map(|id| named(run, id)));
    facts.push(tr!("terminal-party", party));
    if let Some(Ok(rating)) = rating {
        facts.push(tr!("terminal-rating", won = rating.won, played = rating.played));
        facts.extend(rating.caveat());
    }
    [tr!("terminal-offer", number = index + 1, name = words::authored(&offer.name))]
        .into_iter()
        .chain(indented(facts))
        .collect()
}

fn choices(run: &Run) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(id) = run.next_to_learn() {
        let attack = run.squad()[id].kind(run.rules()).stats.attack;
        lines.push(tr!("terminal-perk-due", member = named(run, id), rank = run.rank(id)));
        let offered = run.perks_on_offer(id).into_iter().map(|perk| {
            let order = Choice::Perk(id, perk.id.clone()).to_string();
            tr!("terminal-perk-option", order, text = words::perk_text(run.rules(), perk, attack))
        });
        lines.extend(indented(offered));
    }
    lines.extend(run.suggested(0).map(|it| tr!("terminal-suggested", order = it.to_string())));
    lines
}

fn chosen(run: &Run, choice: &Choice) -> String {
    let name = |id: &Id| run.rules().perk(id).map(words::name).unwrap_or_default();
    match *choice {
        Choice::Perk(id, ref perk) => {
            tr!("terminal-learned", member = named(run, id), perk = name(perk))
        }
        Choice::Give(id, ref item) => {
            tr!("terminal-given", member = named(run, id), item = name(item))
        }
        Choice::Stow(id, _) => tr!("terminal-stowed", member = named(run, id)),
        Choice::Field(_) | Choice::Bench(_) => {
            let places = run.offers().iter().map(|offer| offer.places).max().unwrap_or(0);
            tr!(
                "terminal-party",
                party = words::list(run.squad().party(places).into_iter().map(|id| named(run, id)))
            )
        }
        Choice::March(offer) => {
            tr!("terminal-marching", name = words::authored(&run.offers()[offer].name))
        }
    }
}

fn debrief(run: &Run, debrief: &Debrief) -> Vec<String> {
    let mut lines = vec![debrief.headline(), debrief.summary()];
    for part in &debrief.parts {
        let facts: Vec<_> =
            [part.deeds()].into_iter().chain(debrief.honour(part)).chain(part.lot()).collect();
        let facts = facts.join(&tr!("sentence-separator"));
        lines.extend(indented([tr!("terminal-part", member = named(run, part.member), facts)]));
    }
    lines.extend(debrief.side_goals.iter().map(|goal| printable(&goal.0)));
    lines.extend(
        debrief.rewards.iter().map(|it| tr!("terminal-reward", reward = it.text(run.rules()))),
    );
    lines.extend(debrief.volunteers.iter().map(|&id| run.volunteer(id)));
    lines.extend((!debrief.won).then(|| run.after_defeat()));
    lines.extend(paragraphs(&debrief.epilogue));
    lines
}
