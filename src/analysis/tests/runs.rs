//! The chance on an offer, and simulated runs.

use crate::{
    analysis::{OfferOdds, RunSimulation, RunTrial},
    campaign::{Options, Run},
    content::Mods,
    rules::{Luck, Skill, Team},
    session::Session,
};

#[test]
fn an_offers_chance_is_near_that_of_fresh_battles_with_the_same_party() {
    let run = Run::expedition(Mods::default(), 11, Options::default());
    let ratings = OfferOdds::start(&run).unwrap().finish();

    assert_eq!(ratings.len(), 3);
    for (offer, rating) in run.offers().iter().zip(ratings) {
        let level = run.prospect(offer).unwrap();
        let wins = |&seed: &u64| {
            Session::simulate(level.set_up_unchecked(seed, Luck::Dice))
                .battle()
                .outcome()
                .unwrap()
                .winner()
                == Some(Team(1))
        };
        let fresh = (0..60).filter(wins).count() as f64 / 60.0;
        assert!((rating.unwrap().chance() - fresh).abs() < 0.2, "{fresh}");
    }
}

#[test]
fn simulated_runs_add_up_and_do_not_depend_on_the_threads() {
    let trial = RunTrial {
        campaign: None,
        mods: Mods::default(),
        options: Options::default(),
        skill: Skill::Easy,
        seed: 0,
    };
    let [one, two] =
        [1, 2].map(|threads| RunSimulation::start(trial.clone(), 4, threads).unwrap().finish());
    let counts: Vec<_> = one.battles.iter().map(|it| it.1).collect();

    assert_eq!((&one, counts[0].played, counts[6].won), (&two, 4, one.won));
    assert!(counts.windows(2).all(|pair| pair[1].played == pair[0].won));
}
