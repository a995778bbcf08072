//! Long measurements of the opponent and of the kinds, on seeded mirror boards.

use std::ops::Range;

use rayon::prelude::*;

use crate::{
    Level, Team,
    analysis::trials::{Arena, Mission, Player, Puzzle, Score, Trick, Watches, contest, fight},
    content,
    rules::{Skill, Turns},
};

pub(super) const MODELS: [Turns; 2] = [Turns::Initiative, Turns::Teams];
const NORMAL: Player = Player::Skilled(Skill::Normal);

fn levels(boards: &Range<u64>, turns: Turns) -> impl Iterator<Item = Level> {
    boards.clone().map(move |seed| Arena::new(seed, turns).level())
}

pub(super) fn percent(part: u32, score: Score) -> f64 {
    100.0 * f64::from(part) / f64::from(score.won + score.lost + score.drawn)
}

pub(super) fn show(label: &str, score: Score) {
    let Score { won, lost, drawn } = score;
    println!(
        "{label:<48} won {won:>5} ({:.1}%), lost {lost:>5}, drew {drawn:>3}",
        percent(won, score)
    );
}

/// `normal` against `easy`.
pub fn normal(boards: Range<u64>) {
    for turns in MODELS {
        let easy = Player::Skilled(Skill::Easy);
        let score = contest(levels(&boards, turns), |battle| NORMAL.plan(battle), easy);
        show(&format!("normal against easy, {turns:?}"), score);
    }
}

/// `normal` against a copy of itself that gives no weight to sight.
pub fn sight(boards: Range<u64>) {
    for turns in MODELS {
        let score = contest(levels(&boards, turns), |battle| NORMAL.plan(battle), Player::Blind);
        show(&format!("normal against one blind to sight, {turns:?}"), score);
    }
}

/// How often the overwatch that `normal` sets fires, or turns an enemy from its way.
pub fn overwatch(boards: Range<u64>) {
    for turns in MODELS {
        let mut watches = Watches::default();
        boards.clone().zip(levels(&boards, turns)).for_each(|(seed, it)| watches.count(&it, seed));
        let Watches { set, fired, diverted } = watches;
        let [fired, diverted] = [fired, diverted].map(|it| 100.0 * f64::from(it) / f64::from(set));
        println!("{turns:?}: set {set} times; {fired:.1}% fired, {diverted:.1}% more diverted");
    }
}

/// Each board is played from both sides, with the turn models taking turns.
fn rung(boards: &Range<u64>, mission: Mission, [upper, lower]: [Skill; 2]) -> Score {
    let play = |seed: u64| {
        let level = Arena { mission, ..Arena::new(seed, MODELS[seed as usize % 2]) }.level();
        contest(
            [level].into_iter(),
            |view| Player::Skilled(upper).plan(view),
            Player::Skilled(lower),
        )
    };
    boards.clone().into_par_iter().map(play).sum()
}

/// `normal` against `easy`, for each kind of objective.
pub fn missions(boards: Range<u64>) {
    for mission in Mission::ALL {
        show(
            &format!("normal against easy, {mission:?}"),
            rung(&boards, mission, [Skill::Normal, Skill::Easy]),
        );
    }
}

/// `hard` against `normal`, for each kind of objective.
pub fn hard(boards: Range<u64>) {
    for mission in Mission::ALL {
        show(
            &format!("hard against normal, {mission:?}"),
            rung(&boards, mission, [Skill::Hard, Skill::Normal]),
        );
    }
}

/// How many of the wins that need no luck `hard` finds.
pub fn puzzles(seeds: Range<u64>) {
    let solve = |seed| Some((seed, Puzzle::new(seed)?.is_solved()));
    let results: Vec<_> = seeds.into_par_iter().filter_map(solve).collect();
    let missed: Vec<_> = results.iter().filter(|it| !it.1).map(|it| it.0).collect();
    println!(
        "found {} of {} sure wins; missed {missed:?}",
        results.len() - missed.len(),
        results.len()
    );
}

/// `normal` against itself under `Initiative`, 1,000 times on each board.
pub fn fairness(boards: Range<u64>) {
    for (board, level) in boards.clone().zip(levels(&boards, Turns::Initiative)) {
        let mut score = Score::default();
        for seed in 0..1000 {
            score.add(fight(&level, seed, |battle| NORMAL.plan(battle)), Team(1));
        }
        show(&format!("first side of board {board}"), score);
    }
}

/// Each cheap trick against `normal`, and then six shooters against six that hunt them.
pub fn tricks(boards: Range<u64>) {
    for (trick, turns) in Trick::ALL.into_iter().flat_map(|trick| MODELS.map(|it| (trick, it))) {
        let score = contest(levels(&boards, turns), |it| Player::Tricky(trick).plan(it), NORMAL);
        show(&format!("{trick:?} against normal, {turns:?}"), score);
    }
    let pairs =
        ["archer", "wisp"].map(|shooter| ["knight", "goblin", "scout"].map(|it| [shooter, it]));
    for kinds in pairs.into_iter().flatten() {
        for shooting in [Player::Tricky(Trick::Kite), NORMAL] {
            let mut score = Score::default();
            for seed in boards.clone() {
                let armies = kinds.map(|kind| vec![kind.into(); 6]);
                let level = Arena { armies, ..Arena::new(seed, Turns::Initiative) }.level();
                let player = |team| if team == Team(1) { shooting } else { NORMAL };
                score.add(fight(&level, seed, |view| player(view.team()).plan(view)), Team(1));
            }
            show(&format!("{} against {}, {shooting:?}", kinds[0], kinds[1]), score);
        }
    }
}

/// Every kind against every other: two of each, with the same four comrades on both sides.
pub fn kinds(boards: Range<u64>) {
    let rules = content::built_in();
    let kinds: Vec<_> = rules.kinds.ids().collect();
    let mut scores = vec![vec![Score::default(); kinds.len()]; kinds.len()];
    for (one, other) in (0..kinds.len()).flat_map(|one| (0..one).map(move |other| (one, other))) {
        for board in boards.clone() {
            // Each pair has boards of its own, so that no one board weighs on a whole row.
            let seed =
                (board * kinds.len() as u64 + one as u64) * kinds.len() as u64 + other as u64;
            let mut arena = Arena::new(seed, Turns::Initiative);
            arena.armies[0][2..4].fill(kinds[one].into());
            arena.armies[1][2..4].fill(kinds[other].into());
            let winner = fight(&arena.level(), seed, |battle| NORMAL.plan(battle));
            scores[one][other].add(winner, Team(1));
            scores[other][one].add(winner, Team(2));
        }
    }
    println!(
        "{:<8} {:>6} {}",
        "",
        "all",
        kinds.iter().map(|kind| format!("{kind:>8}")).collect::<String>()
    );
    for (kind, row) in kinds.iter().zip(&scores) {
        let rate = |score: &Score| (*score != Score::default()).then(|| percent(score.won, *score));
        let mean = row.iter().filter_map(rate).sum::<f64>() / (kinds.len() - 1) as f64;
        let cell = |score| rate(score).map_or(format!("{:>8}", "-"), |rate| format!("{rate:>8.0}"));
        println!("{kind:<8} {mean:>5.1}% {}", row.iter().map(cell).collect::<String>());
    }
}
