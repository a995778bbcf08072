//! How the time of the opponent, of simulation and of the review grows with the battle.

use std::{
    ops::Range,
    sync::Arc,
    time::{Duration, Instant},
};

use super::{
    ladder::MODELS,
    speed::{Battles, multiply_armies},
};
use crate::{
    Level, Luck, Position, Team, ai,
    analysis::{Reviewer, Simulation, trials::Arena},
    content,
    files::Source,
    record::{Record, Timeline},
    rules::{Id, Skill, Tile, Turns},
    session::Session,
};

/// The time of each of team 1's decisions up to the end of a round, against `normal`.
fn decision_times(level: &Level, skill: Skill, last_round: u16) -> Vec<Duration> {
    let mut session = Session::unattended(Record::begin(level.set_up_unchecked(1, Luck::Dice)));
    let mut times = Vec::new();
    while let Some(view) = session.view_to_move().filter(|view| view.round() <= last_round) {
        let (start, is_timed) = (Instant::now(), view.team() == Team(1));
        let orders = ai::plan(&view, if is_timed { skill } else { Skill::Normal });
        times.extend(is_timed.then(|| start.elapsed()));
        session.order_all(orders).expect("the computer plans only legal orders");
    }
    times
}

fn total(times: impl Iterator<Item = Vec<Duration>>) -> f64 {
    times.flatten().sum::<Duration>().as_secs_f64()
}

/// The time of `hard`'s decisions: as the rules are, and with every bow and spell carrying 20 hexes.
pub fn decisions(boards: Range<u64>) {
    let far_shooting = content::load(|name| {
        let source = content::built_in_source(name)?;
        let lengthen =
            |text: String, range| text.replace(&format!("range: {range},"), "range: 20,");
        Source::decode(name, (2..=6).fold(source.text, lengthen).as_bytes())
    });
    let far_shooting = Arc::new(far_shooting.expect("only numbers were changed"));
    for (label, rules, size) in
        [("usual", content::built_in(), (14, 12)), ("range 20", far_shooting, (28, 24))]
    {
        for turns in MODELS {
            let level = |seed| {
                Arena { columns: size.0, rows: size.1, ..Arena::under(rules.clone(), seed, turns) }
                    .level()
            };
            let mut times: Vec<_> = boards
                .clone()
                .flat_map(|seed| decision_times(&level(seed), Skill::Hard, 30))
                .collect();
            times.sort();
            let [median, slow, slowest] =
                [50, 95, 100].map(|rank| times[(times.len() - 1) * rank / 100]);
            println!(
                "{label}, {turns:?}: median {median:.1?}, 95% under {slow:.1?}, slowest {slowest:.1?}"
            );
        }
    }
}

/// Four rounds of `hard` under `Teams`, with sixty a side beside six.
pub fn armies(boards: Range<u64>) {
    let time = |grow: fn(&mut Arena)| {
        total(boards.clone().map(|seed| {
            let mut arena = Arena::new(seed, Turns::Teams);
            grow(&mut arena);
            decision_times(&arena.level(), Skill::Hard, 4)
        }))
    };
    let (six, sixty) = (time(|_| {}), time(multiply_armies));
    println!("six a side {six:.2} s, sixty a side {sixty:.2} s: {:.1} times", sixty / six);
}

/// Thirty rounds of `normal` with a chasm between the armies, on 140 × 120 beside 14 × 12.
pub fn boards(seeds: Range<u64>) {
    let time = |scale: i16| {
        total(seeds.clone().map(|seed| {
            let arena = Arena {
                columns: 14 * scale,
                rows: 12 * scale,
                ..Arena::new(seed, Turns::Initiative)
            };
            let mut level = arena.level();
            let board = Arc::make_mut(&mut level.board);
            let void = board.rules.terrains.find(&Id::new("void")).expect("it is built in");
            // Too wide to leap or to shoot across.
            for at in board
                .positions()
                .filter(|at: &Position| (at.column - 7 * scale + 4) as u16 / 8 == 0)
            {
                board.replace(at, Tile::new(void, 0));
            }
            decision_times(&level, Skill::Normal, 30)
        }))
    };
    let (small, large) = (time(1), time(10));
    println!(
        "small {:.1} ms, a hundred times the hexes {:.1} ms: {:.1} times",
        1e3 * small,
        1e3 * large,
        large / small
    );
}

/// Simulation with 200 triggers beside the same without. They take turns, so that a busy machine
/// slows both alike.
pub fn triggers(turns: Range<u64>) {
    let (both, mut times) = ([Battles::standard(), Battles::with_triggers()], [Duration::ZERO; 2]);
    for _ in turns {
        for (battles, time) in both.iter().zip(&mut times) {
            let start = Instant::now();
            battles.simulate(1);
            *time += start.elapsed();
        }
    }
    println!("200 triggers: {:.2} times the speed", times[0].div_duration_f64(times[1]));
}

/// The review of a six-a-side battle, beside a report of 1,000 on the same board.
pub fn review(boards: Range<u64>) {
    for seed in boards {
        let level = Arena::new(seed, Turns::Initiative).level();
        let record = Session::simulate(level.set_up_unchecked(seed, Luck::Dice));
        let (orders, start) = (record.end(), Instant::now());
        Simulation::start(&level, 1000, 0, 0).expect("an arena is playable").finish();
        let (report, start) = (start.elapsed(), Instant::now());
        Reviewer::start(Timeline::of(record).into(), 0).expect("threads can be started").finish();
        let review = start.elapsed();
        println!(
            "{orders} orders: report {report:.1?}, review {review:.1?}: {:.1} times",
            review.div_duration_f64(report)
        );
    }
}
