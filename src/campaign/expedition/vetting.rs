//! Has the computer try a generated battle, and throws away one that is trivial, hopeless or stalls.

use super::Recipe;
use crate::{
    campaign::{Recruit, places::Places, squad::Squad},
    content::Mods,
    level::Level,
    locale::tr,
    record::Record,
    rules::{Dice, Luck, Ruleset},
    session::Session,
};

const TRIES: usize = 12;
const BATTLES: u64 = 6;
/// A battle that is still going after this many rounds has stalled.
const LONGEST: u16 = 20;
/// In a trivial battle, the squad never loses more than this share of its health.
const A_SCRATCH: f32 = 0.1;
/// Each hopeless battle takes this percentage off the health of the enemies in the next try.
const EASING: u16 = 4;

/// From the best to the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Finding {
    Sound,
    Trivial,
    Hopeless,
    Stalls,
}

impl Recipe {
    /// The first sound battle that the seed gives. Under mods there may be none, and then it is the best.
    pub(in crate::campaign) fn vetted(&self, mods: &Mods) -> Result<Level, String> {
        let (mut dice, squad) = (Dice::new(self.seed), self.usual_squad(&mods.rules));
        let (mut recipe, mut best) = (*self, None::<(Finding, Level)>);
        for _ in 0..TRIES {
            let Some(level) = recipe.level(mods, &mut dice)? else { continue };
            let finding = vet(&level, &squad);
            if finding == Finding::Hopeless {
                recipe.peril -= recipe.peril * EASING / 100;
            }
            match finding {
                Finding::Sound => return Ok(level),
                finding if best.as_ref().is_none_or(|best| finding < best.0) => {
                    best = Some((finding, level))
                }
                _ => {}
            }
        }
        best.map(|(_, level)| level).ok_or_else(|| tr!("expedition-no-battle"))
    }

    /// Its level, with the squad that it was vetted for.
    #[cfg(feature = "internals")]
    pub(crate) fn with_usual_squad(&self, level: &Level) -> Level {
        manned(level, &self.usual_squad(&level.board.rules))
    }

    /// One that has won every battle so far, and has no kit. A player's own squad has no say in
    /// what is generated, so a better one sees better odds.
    fn usual_squad(&self, rules: &Ruleset) -> Squad {
        let level = rules.squad().level(self.stage as u16 * rules.squad().for_battle);
        let mut squad = Squad::default();
        for kinds in rules.expedition().squad.iter().cycle().take(self.stage(rules).places.into()) {
            let recruit = Recruit::of_kind(kinds[0].clone());
            let id = squad.enlist(&recruit, level, (0, rules), |name| super::has_name(name, rules));
            while let Some(perk) = squad[id].perks_on_offer(id, 0, rules).first() {
                squad.learn(id, perk.id.clone(), rules);
            }
        }
        squad
    }
}

fn manned(level: &Level, squad: &Squad) -> Level {
    let places = Places::of(level).expect("a person plays every generated battle");
    places.fill(squad, &squad.party(places.usual()))
}

fn vet(level: &Level, squad: &Squad) -> Finding {
    let (level, members) = (manned(level, squad), squad.all().count());
    let team = level.spec.factions[0].team;
    let (mut has_won, mut was_tested) = (false, false);
    for seed in 0..BATTLES {
        let mut session =
            Session::unattended(Record::begin(level.set_up_unchecked(seed, Luck::Dice)));
        while session.record().battle().round() <= LONGEST && session.play_computer() {}
        let (battle, Some(outcome)) = (session.record().battle(), session.outcome()) else {
            return Finding::Stalls;
        };
        let own = battle.roster().take(members);
        let left: i32 = own.clone().filter_map(|unit| battle.health(unit)).map(i32::from).sum();
        let full: i32 = own.map(|unit| i32::from(battle.profile(unit).stats.health)).sum();
        has_won |= outcome.winner() == Some(team);
        was_tested |= (left as f32) < (1.0 - A_SCRATCH) * full as f32;
    }
    match (has_won, was_tested) {
        (false, _) => Finding::Hopeless,
        (true, false) => Finding::Trivial,
        (true, true) => Finding::Sound,
    }
}
