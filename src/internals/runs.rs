//! The figures of expeditions: what each perk is worth, how true an offer's chance is and how long
//! it takes, and whether any generated battle stalls or cannot be won.

use std::{path::Path, time::Instant};

use rayon::prelude::*;

use crate::{
    analysis::OfferOdds,
    campaign::{Choice, Offer, Options, Run, expedition_offers},
    content::{Mod, Mods},
    level::Level,
    rules::{Id, Luck, Outcome, Perk, Team},
    session::Session,
};

/// No number was tuned on the seeds from here on.
const FIRST_SEED: u64 = 900_000;
const SQUAD: Team = Team(1);

/// The built-in rules, with a mod over them if one is given.
pub struct RunFigures(Mods);

fn outcome(level: &Level, seed: u64) -> Outcome {
    let record = Session::simulate(level.set_up_unchecked(seed, Luck::Dice));
    record.battle().outcome().expect("it was played to its end")
}

fn wins(level: &Level, battles: u64) -> u64 {
    let is_won = |&seed: &u64| outcome(level, FIRST_SEED + seed).winner() == Some(SQUAD);
    (0..battles).into_par_iter().filter(is_won).count() as u64
}

impl RunFigures {
    /// # Errors
    ///
    /// The mod cannot be used.
    pub fn new(folder: Option<&Path>) -> Result<Self, crate::LoadError> {
        folder.into_iter().try_fold(Mods::default(), |mods, it| mods.with(Mod::open(it)?)).map(Self)
    }

    /// Prints what each perk and item whose id passes `is_wanted` adds to the chance to win, in the
    /// hands of one of four members, over `battles` on each of 60 generated boards.
    pub fn perks(&self, battles: u64, is_wanted: impl Fn(&str) -> bool) {
        let offers: Vec<_> =
            (0..20).flat_map(|seed| expedition_offers(FIRST_SEED + seed, 3, &self.0)).collect();
        let levels: Vec<_> = offers.par_iter().filter_map(|offer| offer.level().ok()).collect();
        let total = battles as f64 * levels.len() as f64;
        let rate = |kind: &Id, perk: Option<&Perk>| {
            let won = levels.par_iter().map(|level| wins(&with_holder(level, kind, perk), battles));
            100.0 * won.sum::<u64>() as f64 / total
        };
        println!(
            "Each figure is from {total} battles, and a gain is good to about ±{:.1}.",
            130.0 / total.sqrt()
        );
        let mut baselines = std::collections::BTreeMap::new();
        for perk in self.0.rules.perks.entries().iter().filter(|perk| is_wanted(perk.id.as_str())) {
            let kind = perk.kinds.first().cloned().unwrap_or_else(|| Id::new("knight"));
            let without = *baselines.entry(kind.clone()).or_insert_with(|| rate(&kind, None));
            let gain = rate(&kind, Some(perk)) - without;
            println!("{:18} {kind:9} {without:5.1}% {gain:+5.1}", perk.id);
        }
    }

    /// Plays expeditions, and prints how far each camp's chances are from those of fresh battles,
    /// and how long they took to work out, the making of the boards included.
    pub fn odds(&self, runs: u64) {
        const FRESH: u64 = 200;
        let (mut errors, mut seconds) = (Vec::new(), Vec::new());
        for seed in 0..runs {
            let mut run = Run::expedition(self.0.clone(), FIRST_SEED + seed, Options::default());
            while run.verdict().is_none() {
                run.prepare_for(0);
                let start = Instant::now();
                let ratings = OfferOdds::start(&run).expect("a thread can be started").finish();
                seconds.push(start.elapsed().as_secs_f64());
                for (offer, rating) in run.offers().iter().zip(ratings.into_iter().flatten()) {
                    let level = run.prospect(offer).expect("it has been rated");
                    errors.push(
                        100.0 * (rating.chance() - wins(&level, FRESH) as f64 / FRESH as f64).abs(),
                    );
                }
                run.choose(&Choice::March(0)).expect("the squad is prepared");
                let battle = run.battle().expect("it has marched").clone();
                run.follow(&battle.level, &Session::simulate(battle.record.start().clone()));
                run.conclude();
            }
        }
        let summary = |values: &[f64]| {
            (
                values.len(),
                values.iter().sum::<f64>() / values.len() as f64,
                values.iter().copied().fold(0.0, f64::max),
            )
        };
        let (offers, mean, worst) = summary(&errors);
        println!(
            "{offers} offers, each against {FRESH} fresh battles: off by {mean:.1} points on average, {worst:.0} at worst"
        );
        let (camps, mean, worst) = summary(&seconds);
        println!("{camps} camps: {mean:.2} s on average, {worst:.2} s at worst");
    }

    /// Prints how many generated battles end in a draw when they are played with fresh dice, and
    /// how many the computer never wins with a squad of the usual level that has no kit.
    pub fn boards(&self, count: usize) {
        const TRIES: u64 = 400;
        let stages = self.0.rules.expedition().stages.len();
        let camps = (FIRST_SEED..).flat_map(|seed| (0..stages).map(move |stage| (seed, stage)));
        let offers: Vec<_> = camps
            .flat_map(|(seed, stage)| expedition_offers(seed, stage, &self.0))
            .take(count)
            .collect();
        let faults = |offer: &Offer| {
            let recipe = offer.recipe().expect("it is generated");
            let level = &recipe.with_usual_squad(offer.level().expect("the rules allow a battle"));
            let stalls = outcome(level, FIRST_SEED).winner().is_none();
            let is_lost =
                (0..TRIES).all(|seed| outcome(level, FIRST_SEED + seed).winner() != Some(SQUAD));
            if stalls || is_lost {
                println!("{recipe:?}: stalls {stalls}, never won {is_lost}");
            }
            [stalls, is_lost]
        };
        let faults: Vec<_> = offers.par_iter().map(faults).collect();
        let [stalled, lost] = [0, 1].map(|fault| faults.iter().filter(|it| it[fault]).count());
        println!(
            "{count} generated battles: {stalled} stalled, and {lost} were never won in {TRIES} tries"
        );
    }
}

/// The level with a stand-in of some kind, in place of the last if it has none, who may have a perk.
fn with_holder(level: &Level, kind: &Id, perk: Option<&Perk>) -> Level {
    let mut level = level.clone();
    let (faction, units) = (&level.spec.factions[0].id, &mut level.spec.units);
    let own = units.iter().take_while(|it| it.faction == *faction && it.name.is_empty()).count();
    let place = |kind: &Id| units[..own].iter().position(|it| it.kind.as_ref() == Some(kind));
    let holder = place(kind).or(place(&Id::new("cleric"))).unwrap_or(own - 1);
    (units[holder].kind, units[holder].perks) =
        (Some(kind.clone()), Vec::from_iter(perk.map(|it| it.id.clone())));
    level
}
