//! What a battle does to a squad.

use super::{Fitness::*, *};
use crate::{UnitId, campaign::Fate, rules::Skill};

fn experience(run: &Run) -> Vec<u16> {
    run.squad().all().map(|(_, member)| member.experience).collect()
}

#[test]
fn taking_part_earns_two_and_a_side_goal_one_more_with_its_reward() {
    let (mut plain, mut keen) = (saga(), saga());

    fight(&mut plain, 0, &[]);
    fight(&mut keen, 0, &meet_side_goal());

    assert_eq!(
        (experience(&plain), plain.squad().stash()),
        (vec![2, 2, 0], &[id("greatsword")][..])
    );
    assert_eq!(
        (experience(&keen), keen.squad().stash()),
        (vec![3, 3, 0], &[id("greatsword"), id("mail_shirt")][..])
    );
}

#[test]
fn one_who_flees_is_safe_and_earns_nothing() {
    let mut run = saga();

    fight(&mut run, 0, &[Order::Flee]);

    assert_eq!((experience(&run), fitness(&run)), (vec![0, 2, 0], vec![Fit; 3]));
    assert_eq!(run.debrief.unwrap().parts[0].fate, Fate::Fled);
}

#[test]
fn a_first_fall_costs_one_battle_and_a_second_kills() {
    let mut run = saga();

    fight(&mut run, 0, &fall());
    assert_eq!((fitness(&run), run.squad().party(2)), (vec![Wounded, Fit, Fit], vec![WREN, TAM]));
    fight(&mut run, 0, &[]);
    assert_eq!((fitness(&run), run.is_at_risk(ALDITH)), (vec![Fit; 3], true));
    fight(&mut run, 0, &fall());

    assert_eq!(fitness(&run)[..3], [Dead, Fit, Fit]);
    assert!(
        run.squad().kit().any(|it| it == (&id("greatsword"), None)),
        "her sword is left behind"
    );
}

#[test]
fn nobody_dies_with_deaths_off_or_after_a_rest() {
    for (deaths, fork) in [(false, 0), (true, 1)] {
        let mut run = saga_with(Options { deaths, ..Options::default() });

        fight(&mut run, 0, &fall());
        fight(&mut run, fork, &[]);
        fight(&mut run, 0, &fall());

        assert_eq!(run.squad()[ALDITH].fitness, Wounded);
    }
}

#[test]
fn a_lost_battle_leaves_a_campaign_as_it_was_but_for_its_dice() {
    let mut run = saga();
    let (before, mut seeds) = (run.squad().clone(), Vec::new());

    for _ in 0..2 {
        run.choose(&Choice::March(0)).unwrap();
        seeds.push(run.battle().unwrap().record.seed());
        run.conclude();
    }

    assert_eq!((run.squad(), run.verdict(), run.tries(), run.path().len()), (&before, None, 2, 0));
    assert_ne!(seeds[0], seeds[1]);
}

#[test]
fn volunteers_keep_the_squad_larger_than_a_battle_at_nearly_its_level() {
    let mut run = Run::of_campaign(
        open(&SAGA.replace(r#""b", level"#, r#""b", places: 3, level"#), FIELD).unwrap().into(),
        1,
        Options::default(),
    );
    run.squad.members.iter_mut().for_each(|member| member.experience = 9);

    fight(&mut run, 0, &[]);

    let volunteers = &run.debrief.as_ref().unwrap().volunteers;
    assert_eq!(
        (&volunteers[..], run.squad()[volunteers[0]].level(run.rules())),
        (&[MemberId(3)][..], 3)
    );
}

#[test]
fn the_last_victory_ends_the_run_with_everyone_who_joined() {
    let mut run = saga();

    (0..4).for_each(|_| fight(&mut run, 0, &[]));

    assert_eq!((run.verdict(), run.squad()[MemberId(3)].name.as_str()), (Some(true), "Orla"));
    assert_eq!((run.choices(), run.suggested(0)), (Vec::new(), None));
}

#[test]
fn a_member_in_camp_keeps_their_lines_and_a_dead_one_has_none() {
    let lines = |fitness| {
        let mut run = saga();
        run.squad.members[0].fitness = fitness;
        let start = run.prospect(&run.offers()[0]).unwrap().set_up(0, Luck::Dice).unwrap();
        Record::begin(start).events().iter().filter_map(|event| event.speech()).count()
    };

    assert_eq!([Fit, Wounded, Dead].map(lines), [1, 1, 0]);
}

#[test]
fn difficulty_changes_the_opponent_and_its_health_and_not_the_dice() {
    let opening = |difficulty| {
        let mut run = saga_with(Options { difficulty, ..Options::default() });
        run.choose(&Choice::March(0)).unwrap();
        let battle = run.battle().unwrap().record.battle();
        (battle.faction(UnitId(2)).skill, battle.health(UnitId(2)), battle.dice())
    };
    let (normal, hard) = (opening(Skill::Normal), opening(Skill::Hard));

    assert_eq!((normal.0, normal.1), (Skill::Normal, Some(18)));
    assert_eq!(hard, (Skill::Hard, Some(20), normal.2));
}
