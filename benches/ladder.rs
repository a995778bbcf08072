//! Measures the opponent's skills and the balance of the kinds. It takes minutes.
//!
//! `cargo bench --no-default-features --features internals --bench ladder -- [PART [BOARDS [FIRST]]]`

use std::{ops::Range, process::ExitCode};

use sightline::internals::{danger, ladder, levels, released::Program, scale};

/// Each part with the number of boards that it plays on by default.
const PARTS: [(&str, fn(Range<u64>), u64); 20] = [
    ("normal", ladder::normal, 500),
    ("sight", ladder::sight, 500),
    ("overwatch", ladder::overwatch, 500),
    ("fairness", ladder::fairness, 8),
    ("tricks", ladder::tricks, 200),
    ("kinds", ladder::kinds, 100),
    ("ground", levels::ground, 200),
    ("danger", |_| danger::bounds(), 1),
    ("missions", ladder::missions, 200),
    ("level-tricks", levels::tricks, 200),
    ("puzzles", ladder::puzzles, 2000),
    ("hard", ladder::hard, 20),
    ("decisions", scale::decisions, 4),
    ("armies", scale::armies, 2),
    ("boards", scale::boards, 20),
    ("triggers", scale::triggers, 12),
    ("review", scale::review, 2),
    ("released-tricks", |seeds| with_released(|it| it.tricks(seeds)), 200),
    ("released-hard", |boards| with_released(|it| it.duels(boards)), 25),
    (
        "released-speed",
        |games| with_released(|it| it.compare_speed(&today(), games.end - games.start)),
        1000,
    ),
];
/// Tuning keeps to the seeds below this one, so that the figures come from unseen boards.
const FIRST_BOARD: u32 = 1_000_000;

fn today() -> Program {
    Program(env!("CARGO_BIN_EXE_sightline").into())
}

fn with_released(measure: impl FnOnce(&Program)) {
    match std::env::var_os("SIGHTLINE_RELEASED") {
        Some(path) => measure(&Program(path.into())),
        None => eprintln!("passed over: SIGHTLINE_RELEASED does not name a released program"),
    }
}

fn main() -> ExitCode {
    // Cargo adds `--bench` to measure, and leaves it out when it only wants to see a target run.
    let (flags, words): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|it| it.starts_with('-'));
    if !flags.iter().any(|flag| flag == "--bench") {
        return ExitCode::SUCCESS;
    }
    let parts: Vec<_> =
        PARTS.iter().filter(|part| words.first().is_none_or(|it| it == part.0)).collect();
    let number = |index: usize| words.get(index).map(|word| word.parse::<u32>()).transpose();
    let (false, Ok(boards @ (None | Some(1..))), Ok(first)) =
        (parts.is_empty(), number(1), number(2))
    else {
        eprintln!("usage: ladder [{} [BOARDS [FIRST]]]", PARTS.map(|part| part.0).join("|"));
        return ExitCode::from(2);
    };
    let first = u64::from(first.unwrap_or(FIRST_BOARD));
    for (_, measure, usual) in parts {
        measure(first..first + boards.map_or(*usual, u64::from));
    }
    ExitCode::SUCCESS
}
