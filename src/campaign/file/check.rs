//! What keeps a campaign from being played.

use super::{CampaignSpec, Chapter, spec::VERSION};
use crate::{
    campaign::{Recruit, Reward, places::Places},
    content::Checker,
    files::{Place, Problem, shortened, unknown},
    level::Level,
    locale::tr,
    rules::{Id, Ruleset},
};

pub(crate) const BATTLE_LIMIT: usize = 100;
pub(super) const SQUAD_LIMIT: usize = 24;
/// Of the battles that may follow one, and of each list of rewards.
const FORK_LIMIT: usize = 3;
const REWARD_LIMIT: usize = 6;
/// In characters.
const STORY_LIMIT: usize = 2000;
const LINE_LIMIT: usize = 300;

/// `levels` has one for each battle, unless it could not be opened.
pub(super) fn problems(
    spec: &CampaignSpec,
    levels: &[Option<&Level>],
    rules: &Ruleset,
) -> Vec<Problem> {
    let (root, checker) = (Place::default(), &mut Checker::default());
    checker.field(&root, "version", spec.version, 1..=VERSION);
    checker.required_name(&Place::of("name"), &spec.name);
    check_text(checker, &Place::of("prologue"), &spec.prologue, STORY_LIMIT);
    checker.length(&root, "squad", spec.squad.len(), 1..=SQUAD_LIMIT);
    for (index, recruit) in spec.squad.iter().enumerate().take(SQUAD_LIMIT) {
        let (place, name) = (Place::of("squad").item(index), Id::new(&recruit.name));
        check_recruit(checker, &place, recruit, rules);
        if !name.as_str().is_empty()
            && spec.squad[..index].iter().any(|it| Id::new(&it.name) == name)
        {
            checker.error(
                &place.field("name"),
                tr!("campaign-same-name", name = shortened(&recruit.name)),
            );
        }
    }
    checker.find_all(&Place::of("volunteers"), &spec.volunteers, &rules.kinds);
    checker.length(&root, "battles", spec.battles.len(), 1..=BATTLE_LIMIT);
    checker.unique_ids(&Place::of("battles"), spec.battles.iter().map(|chapter| &chapter.id));
    if spec.battles.len() <= BATTLE_LIMIT {
        let ahead: Vec<_> = spec.battles.iter().map(|it| spec.ahead_of(Some(&it.id))).collect();
        for (index, chapter) in spec.battles.iter().enumerate() {
            let place = Place::of("battles").item(index);
            check_chapter(checker, &place, chapter, rules);
            check_links(checker, &place, spec, index, &ahead);
            if let Some(level) = levels[index] {
                let earlier = spec.battles.iter().zip(&ahead).filter(|(_, ahead)| ahead[index]);
                let joined = earlier.flat_map(|it| it.0.all_rewards()).filter_map(Reward::recruit);
                let members: Vec<_> = joined.chain(spec.squad.iter().cloned()).collect();
                check_level(checker, &place, chapter, level, &members);
            }
        }
    }
    std::mem::take(&mut checker.problems)
}

fn check_text(checker: &mut Checker, place: &Place, text: &str, limit: usize) {
    let length = text.chars().count();
    if length > limit {
        checker.error(place, tr!("campaign-text-long", length, limit));
    }
}

fn check_recruit(checker: &mut Checker, place: &Place, recruit: &Recruit, rules: &Ruleset) {
    if !recruit.name.trim().is_empty() {
        checker.required_name(&place.field("name"), &recruit.name);
    }
    checker.find(&place.field("kind"), &recruit.kind, &rules.kinds);
    check_text(checker, &place.field("about"), &recruit.about, LINE_LIMIT);
}

pub(crate) fn check_reward(checker: &mut Checker, place: &Place, reward: &Reward, rules: &Ruleset) {
    match reward {
        Reward::Item(id) => {
            if checker
                .find(place, id, &rules.perks)
                .is_some_and(|key| rules.perks[key].slot.is_none())
            {
                checker.error(place, tr!("campaign-not-an-item", id));
            }
        }
        Reward::Experience(gained) => {
            checker.problems.extend(place.check_range("`Experience`", *gained, &(1..=100)));
        }
        Reward::Recruit { .. } => {
            reward.recruit().iter().for_each(|it| check_recruit(checker, place, it, rules))
        }
        Reward::Rest => {}
    }
}

fn check_chapter(checker: &mut Checker, place: &Place, chapter: &Chapter, rules: &Ruleset) {
    check_text(checker, &place.field("blurb"), &chapter.blurb, LINE_LIMIT);
    check_text(checker, &place.field("epilogue"), &chapter.epilogue, STORY_LIMIT);
    for (field, rewards) in [("rewards", &chapter.rewards), ("side_rewards", &chapter.side_rewards)]
    {
        checker.length(place, field, rewards.len(), 0..=REWARD_LIMIT);
        for (index, reward) in rewards.iter().enumerate().take(REWARD_LIMIT) {
            check_reward(checker, &place.field(field).item(index), reward, rules);
        }
    }
}

/// `ahead` says, for each battle, which others can come after it.
fn check_links(
    checker: &mut Checker,
    place: &Place,
    spec: &CampaignSpec,
    index: usize,
    ahead: &[Vec<bool>],
) {
    let Chapter { id, next, ends, .. } = &spec.battles[index];
    let battle = shortened(id.as_str());
    checker.length(place, "next", next.len(), 0..=FORK_LIMIT);
    for (item, wanted) in next.iter().enumerate().take(FORK_LIMIT) {
        let known = spec.battles.iter().map(|chapter| chapter.id.as_str());
        let message = match spec.find(wanted) {
            None => {
                tr!("campaign-leads-nowhere", unknown = unknown("battle", wanted.as_str(), known))
            }
            Some(_) if next[..item].contains(wanted) => tr!("campaign-same-next", next = wanted),
            // Every loop has a link that does not lead down the list, and that one is blamed.
            Some(other) if other <= index && ahead[other][index] => {
                tr!("campaign-loop", battle, next = wanted)
            }
            Some(_) => continue,
        };
        checker.error(&place.field("next").item(item), message);
    }
    if next.is_empty() && !ends && index + 1 < spec.battles.len() {
        checker.error(place, tr!("campaign-dead-end", battle));
    } else if !next.is_empty() && *ends {
        checker.error(&place.field("ends"), tr!("campaign-ends-and-goes-on", battle));
    }
    if index > 0 && spec.battles.iter().all(|other| !other.next.contains(id)) {
        checker.error(&place.field("id"), tr!("campaign-unreachable", battle));
    }
}

/// `members` are those who may be in the squad by then.
fn check_level(
    checker: &mut Checker,
    place: &Place,
    chapter: &Chapter,
    level: &Level,
    members: &[Recruit],
) {
    let (file, at_level) = (shortened(&chapter.level), place.field("level"));
    let Some(places) = Places::of(level) else {
        return checker.error(&at_level, tr!("campaign-no-person", file));
    };
    let (wanted, room) = (chapter.places_in(Some(&places)), places.room());
    let at_places = if chapter.places.is_some() { place.field("places") } else { at_level.clone() };
    if wanted == 0 {
        checker.error(&at_places, tr!("campaign-no-places", file));
    } else if wanted > SQUAD_LIMIT {
        checker.problems.extend(at_places.check_range("`places`", wanted, &(1..=SQUAD_LIMIT)));
    } else if wanted > room {
        checker.error(&at_places, tr!("campaign-small-zone", file, room, places = wanted));
    }
    let is_member = |name: &str| members.iter().any(|it| Id::new(&it.name) == Id::new(name));
    for guest in places.guests().filter(|it| !it.name.trim().is_empty() && is_member(&it.name)) {
        checker.error(&at_level, tr!("campaign-guest-is-member", file, name = guest.label()));
    }
    let team = places.faction.team;
    if !chapter.side_rewards.is_empty()
        && !level.spec.objectives.iter().any(|it| it.optional && it.team == team)
    {
        checker.error(&place.field("side_rewards"), tr!("campaign-no-side-goal", file));
    }
}
