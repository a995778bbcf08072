//! How the built-in battles go: how often their ground changes, and how cheap tricks fare in them.

use std::ops::Range;

use rayon::prelude::*;

use super::ladder::percent;
use crate::{
    Level, Luck, Team,
    analysis::trials::{Score, Trick, try_trick},
    level::battle_names,
    record::Record,
    rules::{EventKind, Skill},
    session::Session,
};

/// Each with its heading. The first three are the ways in which the ground can change.
const MEASURES: [(&str, fn(&Record) -> bool); 5] = [
    ("terrain", |record| has(record, |it| matches!(it, EventKind::GroundChanged { .. }))),
    ("smoke", |record| has(record, |it| matches!(it, EventKind::Smoked { .. }))),
    ("fire", |record| has(record, |it| matches!(it, EventKind::Ignited { .. }))),
    ("blue wins", |record| winner(record) == Some(Team(1))),
    ("draws", |record| winner(record).is_none()),
];

fn has(record: &Record, is_wanted: fn(&EventKind) -> bool) -> bool {
    record.events().iter().any(|event| is_wanted(&event.0))
}

fn winner(record: &Record) -> Option<Team> {
    record.battle().outcome()?.winner()
}

/// For each level, the share of battles in which a terrain changes, smoke is laid or a fire is lit.
pub fn ground(seeds: Range<u64>) {
    let games = seeds.end - seeds.start;
    println!("{:<12}{}", "", MEASURES.map(|(heading, _)| format!("{heading:>11}")).concat());
    let mut changing = 0;
    for name in battle_names() {
        let level = Level::open(name).expect("it is built in");
        let mut counts = [0_u64; MEASURES.len()];
        for seed in seeds.clone() {
            let record = Session::simulate(level.set_up_unchecked(seed, Luck::Dice));
            for (count, (_, holds)) in counts.iter_mut().zip(MEASURES) {
                *count += u64::from(holds(&record));
            }
        }
        let shares = counts.map(|count| format!("{:>10.1}%", 100.0 * count as f64 / games as f64));
        println!("{name:<12}{}", shares.concat());
        changing += usize::from(2 * counts[0] > games);
    }
    println!("Terrain changes in most battles of {changing} levels in {}", battle_names().count());
}

/// The share of each built-in battle that each trick wins against `normal`.
pub fn tricks(seeds: Range<u64>) {
    let open = |name| (name, Level::open(name).expect("it is built in"));
    show_tricks(battle_names().map(open), Skill::Normal, &seeds);
}

pub(super) fn show_tricks<'a>(
    levels: impl Iterator<Item = (&'a str, Level)>,
    skill: Skill,
    seeds: &Range<u64>,
) {
    println!(
        "{:<12}{}",
        format!("{skill:?}"),
        Trick::ALL.map(|it| format!("{:>8}", format!("{it:?}"))).concat()
    );
    for (name, level) in levels {
        let share = |trick| {
            let score: Score = seeds
                .clone()
                .into_par_iter()
                .map(|seed| try_trick(&level, trick, skill, seed))
                .sum();
            format!("{:>7.0}%", percent(score.won, score))
        };
        println!("{name:<12}{}", Trick::ALL.map(share).concat());
    }
}
