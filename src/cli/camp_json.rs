//! A camp's replies as JSON objects. Their names and fields are a stable interface.

use serde_json::{Value, json};

use super::{
    camp_reply::{self, CampReply},
    state_json::merged,
};
use crate::{
    analysis::Rating,
    campaign::{Choice, Debrief, Fate, Fitness, Member, MemberId, Offer, Reward, Run, Scouting},
};

pub(super) fn reply(run: &Run, reply: &CampReply) -> Value {
    match reply {
        CampReply::Opening => json!({
            "type": "run", "name": run.title(), "seed": run.seed, "text": run.prologue(),
            "difficulty": format!("{:?}", run.options.difficulty).to_lowercase(),
            "deaths": run.options.deaths,
        }),
        CampReply::Debrief(it) => debrief(it),
        CampReply::Offers(ratings) => {
            let offers = run.offers().iter().enumerate();
            let offers: Vec<_> =
                offers.map(|(index, it)| offer(run, index, it, ratings.get(index))).collect();
            json!({"type": "offers", "battle": run.path().len() + 1, "of": run.length(), "offers": offers})
        }
        CampReply::Squad => squad(run),
        CampReply::Chosen(choice) => json!({"type": "chosen", "order": choice.to_string()}),
        CampReply::Choices => json!({
            "type": "choices",
            "orders": Vec::from_iter(run.choices().iter().map(Choice::to_string)),
            "suggested": run.suggested(0).map(|choice| choice.to_string()),
        }),
        CampReply::Ready => json!({"type": "ready", "active": null}),
        CampReply::Finished(won) => {
            json!({"type": "finished", "won": won, "battles": run.path().len()})
        }
        CampReply::Saved(path) => json!({"type": "saved", "path": path}),
        CampReply::Refused(reason) => json!({"type": "refused", "reason": reason}),
        CampReply::Help => {
            json!({"type": "help", "orders": Vec::from_iter(camp_reply::help().iter().map(|it| it.0))})
        }
    }
}

pub(super) fn squad(run: &Run) -> Value {
    let member = |(id, member): (MemberId, &Member)| {
        let career = &member.career;
        json!({
            "id": id, "name": member.name, "kind": member.kind, "level": member.level(run.rules()),
            "experience": member.experience, "perks": member.perks, "weapon": member.weapon,
            "item": member.item, "fit": member.fitness == Fitness::Fit, "falls": member.falls,
            "perks_offered": Vec::from_iter(run.perks_on_offer(id).iter().map(|perk| &perk.id)),
            "battles": career.battles, "kills": career.kills, "dealt": career.dealt,
            "healed": career.healed,
        })
    };
    let squad = run.squad();
    json!({
        "type": "squad",
        "members": Vec::from_iter(squad.living().map(member)),
        "dead": Vec::from_iter(squad.all().filter(|it| !it.1.is_alive()).map(member)),
        "stash": squad.stash(),
    })
}

fn offer(run: &Run, index: usize, offer: &Offer, rating: Option<&Result<Rating, String>>) -> Value {
    let Scouting { goals, enemies, .. } = run.scout(offer).unwrap_or_default();
    let rating = rating.and_then(|it| it.as_ref().ok());
    let described = json!({
        "number": index + 1, "name": offer.name, "text": offer.blurb, "places": offer.places,
        "party": run.squad().party(offer.places), "goals": goals,
        "enemies": Vec::from_iter(enemies.iter().map(|it| &it.0)),
        "rewards": rewards(&offer.rewards), "side_rewards": rewards(&offer.side_rewards),
        "chance": rating.map(|it| it.chance()), "rated_on": rating.map(|it| it.played),
    });
    let recipe = offer.recipe().map(
        |it| json!({"land": it.land.id(), "mission": it.mission.id(), "band": it.band(run.rules()).name}),
    );
    merged(described, recipe.unwrap_or_default())
}

fn rewards(rewards: &[Reward]) -> Vec<Value> {
    let reward = |reward: &Reward| match reward {
        Reward::Item(item) => json!({"reward": "item", "item": item}),
        Reward::Recruit { name, kind, .. } => {
            json!({"reward": "recruit", "name": name, "kind": kind})
        }
        Reward::Experience(gained) => json!({"reward": "experience", "experience": gained}),
        Reward::Rest => json!({"reward": "rest"}),
    };
    rewards.iter().map(reward).collect()
}

fn debrief(debrief: &Debrief) -> Value {
    let parts = debrief.parts.iter().map(|part| {
        let fate = match part.fate {
            Fate::Stood => "stood",
            Fate::Fled => "fled",
            Fate::Fell => "fell",
            Fate::Wounded => "wounded",
            Fate::Died => "died",
        };
        json!({
            "id": part.member, "fate": fate, "kills": part.kills, "dealt": part.dealt,
            "taken": part.taken, "healed": part.healed, "experience": part.experience,
            "levelled": part.levelled,
        })
    });
    let goals = debrief.side_goals.iter().map(|(text, met)| json!({"text": text, "met": met}));
    json!({
        "type": "debrief", "name": debrief.name, "won": debrief.won, "rounds": debrief.rounds,
        "members": Vec::from_iter(parts), "side_goals": Vec::from_iter(goals),
        "rewards": rewards(&debrief.rewards), "volunteers": debrief.volunteers,
        "text": debrief.epilogue,
    })
}
