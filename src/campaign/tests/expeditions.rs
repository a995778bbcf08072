//! The offers of an expedition, and the battles behind them.

use std::collections::BTreeSet;

use super::*;
use crate::{campaign::expedition_offers, rules::Goal};

fn expedition(seed: u64) -> Run {
    Run::expedition(Mods::default(), seed, Options::default())
}

#[test]
fn a_camps_offers_differ_in_land_mission_enemy_and_reward() {
    for (seed, stage) in (0..20).flat_map(|seed| (0..6).map(move |stage| (seed, stage))) {
        let offers = expedition_offers(seed, stage, &Mods::default());
        let distinct = |of: fn(&crate::campaign::Offer) -> String| {
            offers.iter().map(of).collect::<BTreeSet<_>>().len()
        };

        assert_eq!(distinct(|it| it.recipe().unwrap().land.id().into()), 3);
        assert_eq!(distinct(|it| it.recipe().unwrap().mission.id().into()), 3);
        assert_eq!(distinct(|it| it.recipe().unwrap().band.to_string()), 3);
        assert_eq!(distinct(|it| format!("{:?}", it.rewards)), 3);
    }
}

#[test]
fn generated_battles_are_sound_and_between_them_use_every_objective() {
    let mut goals = std::collections::HashSet::new();
    for stage in 0..7 {
        for offer in expedition_offers(stage as u64, stage, &Mods::default()) {
            let level = offer.level().unwrap();
            let has_boss =
                level.spec.objectives.iter().any(|it| matches!(it.goal, Goal::Slay { .. }))
                    && level.spec.triggers.len() == 2;

            assert_eq!(
                (level.errors(), has_boss),
                (Vec::new(), stage == 6),
                "{:?}",
                offer.recipe()
            );
            goals.extend(level.spec.objectives.iter().map(|it| std::mem::discriminant(&it.goal)));
        }
    }
    assert_eq!(goals.len(), 5);
}

#[test]
fn the_enemy_does_not_grow_with_the_squad() {
    let (green, mut seasoned) = (expedition(4), expedition(4));
    seasoned.squad.members.iter_mut().for_each(|member| member.experience = 20);
    let enemies = |run: &Run| run.scout(&run.offers()[0]).unwrap().enemies;

    assert_eq!(enemies(&green), enemies(&seasoned));
    assert_ne!(enemies(&green), enemies(&expedition(5)));
}

#[test]
fn the_first_defeat_ends_it() {
    let mut run = expedition(1);
    run.choose(&Choice::March(0)).unwrap();

    run.conclude();

    assert_eq!((run.verdict(), run.path().len(), run.offers().len()), (Some(false), 1, 0));
}
