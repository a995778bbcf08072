//! The choices in camp.

use super::*;
use crate::{
    UnitId,
    rules::{Dice, KitSlot},
    tests::random::pick,
};

#[test]
fn a_new_level_offers_two_perks_and_the_march_waits_for_the_choice() {
    let mut run = saga();
    fight(&mut run, 0, &[]);
    let offered: Vec<_> = run.perks_on_offer(ALDITH).iter().map(|perk| perk.id.clone()).collect();

    assert_eq!(run.choose(&Choice::March(0)), Err("Aldith has a perk to choose first".into()));
    assert!(run.choose(&Choice::Perk(ALDITH, id("deadeye"))).is_err());
    run.choose(&Choice::Perk(ALDITH, offered[1].clone())).unwrap();

    assert_eq!((offered.len(), &run.squad()[ALDITH].perks[..]), (2, &offered[1..]));
    assert!(run.perks_on_offer(ALDITH).is_empty() && run.perks_on_offer(TAM).is_empty());
}

#[test]
fn perks_kit_and_levels_go_into_the_battle() {
    let mut run = saga();
    fight(&mut run, 0, &[]);
    run.squad.members[0].perks.push(id("tough"));
    run.prepare_for(0);

    run.choose(&Choice::March(0)).unwrap();

    let battle = run.battle().unwrap().record.battle();
    assert_eq!(
        (battle.health(UnitId(0)), battle.weapon(UnitId(0)).id.as_str()),
        (Some(23 + 1 + 7), "greatsword")
    );
}

#[test]
fn kit_changes_hands_and_is_refused_to_a_kind_that_cannot_use_it() {
    let mut run = saga();
    fight(&mut run, 0, &meet_side_goal());

    [WREN, TAM].into_iter().for_each(|to| run.choose(&Choice::Give(to, id("mail_shirt"))).unwrap());

    assert_eq!(
        (run.squad()[WREN].item.clone(), run.squad()[TAM].item.clone()),
        (None, Some(id("mail_shirt")))
    );
    assert_eq!(
        run.choose(&Choice::Give(WREN, id("greatsword"))),
        Err("Greatsword is not for this archer".into())
    );
    run.choose(&Choice::Stow(TAM, KitSlot::Item)).unwrap();
    assert_eq!(run.squad().stash().len(), 2);
}

#[test]
fn fielding_and_benching_swap_who_goes_and_each_takes_their_own_hex() {
    let mut run = saga();

    run.choose(&Choice::Field(TAM)).unwrap();
    assert_eq!(run.squad().party(2), [TAM, ALDITH]);
    run.choose(&Choice::Bench(ALDITH)).unwrap();

    let units = run.prospect(&run.offers()[0]).unwrap().spec.units;
    let posts: Vec<_> = units[..2].iter().map(|it| (it.name.as_str(), it.at.row)).collect();
    assert_eq!(posts, [("Tam", 0), ("Wren", 1)]);
}

#[test]
fn every_listed_choice_works_loses_no_kit_and_the_suggestions_lead_to_a_battle() {
    for seed in 0..40 {
        let (mut run, dice) = (
            Run::of_campaign(open(SAGA, FIELD).unwrap().into(), seed, Options::default()),
            &mut Dice::new(seed),
        );
        let items: Vec<_> =
            run.rules().perks.entries().iter().filter(|it| it.slot.is_some()).cloned().collect();
        run.squad.stash = (0..8).map(|_| pick(dice, &items).id).collect();
        run.squad.members.iter_mut().for_each(|member| member.experience = 20);

        for _ in 0..25 {
            let choices = Vec::from_iter(
                run.choices().into_iter().filter(|it| !matches!(it, Choice::March(_))),
            );
            let choice = pick(dice, &choices);
            assert_eq!(run.choose(&choice), Ok(()), "{choice}");
        }
        run.prepare_for(0);

        assert_eq!((run.squad().kit().count(), run.choose(&Choice::March(0))), (8, Ok(())));
    }
}

#[test]
fn a_squad_may_go_back_to_camp_only_before_the_battle_begins() {
    let mut run = saga();
    run.choose(&Choice::March(0)).unwrap();
    let mut begun = run.clone();
    let battle = run.battle().unwrap().clone();
    begun.follow(&battle.level, &Record::begin(battle.record.start().clone()));

    assert_eq!((run.withdraw(), run.tries(), begun.withdraw()), (true, 0, false));
}
