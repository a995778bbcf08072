//! Generated levels are playable, whatever the seed, size and layout.

use super::*;
use crate::{
    level::{GeneratorSettings, Land, editing::Symmetry, generate},
    rules::{Board, Dice, Mover, Route},
};

fn recipes() -> impl Iterator<Item = GeneratorSettings> {
    (0..240).map(|seed| {
        let (mut dice, spread) = (Dice::new(seed), if seed % 40 == 0 { 110 } else { 18 });
        let size = at(5 + dice.below(spread) as i16, 5 + dice.below(spread) as i16);
        GeneratorSettings {
            land: Land::ALL[seed as usize % Land::ALL.len()],
            seed,
            size,
            layout: LAYOUTS[dice.below(4)],
            symmetric: dice.below(2) == 0,
        }
    })
}

#[test]
fn generated_levels_pass_check_and_their_armies_can_meet_on_foot() {
    for recipe in recipes() {
        let level = generate(content::built_in(), recipe).unwrap();

        assert_eq!(level.errors(), [], "{recipe:?}");
        let units = &level.spec.units;
        let meets = |unit: &crate::level::Placement| {
            Route::cheapest(&level.board, Mover::default(), units[0].at, unit.at, |_| false)
                .is_some()
        };
        assert!(units.iter().all(meets), "{recipe:?}");
        assert_eq!(level.to_ron(), generate(content::built_in(), recipe).unwrap().to_ron());
    }
}

#[test]
fn a_symmetric_level_is_the_same_after_a_half_turn() {
    for recipe in recipes().filter(|recipe| recipe.symmetric) {
        let Level { board, spec, .. } = generate(content::built_in(), recipe).unwrap();
        let twin = |at| Symmetry::HalfTurn.twin(&board, at).unwrap();

        assert!(
            board
                .positions()
                .filter(|&at| board.has_hex(at))
                .all(|at| board.tile(at) == board.tile(twin(at))),
            "{recipe:?}"
        );
        for unit in &spec.units {
            let other = &spec.units[spec.unit_at(twin(unit.at)).unwrap()];
            assert!(other.kind == unit.kind && other.faction != unit.faction, "{recipe:?}");
        }
    }
}

#[test]
fn most_boards_of_the_usual_size_have_a_stockade_a_ruin_and_a_wood() {
    let boards: Vec<_> = (recipes().take(40))
        .map(|recipe| GeneratorSettings { size: at(16, 12), ..recipe })
        .map(|recipe| generate(content::built_in(), recipe).unwrap().board)
        .collect();

    for id in ["gate", "palisade", "low wall", "rubble", "forest"] {
        let has_it =
            |board: &Board| board.positions().any(|at| board.terrain(at).id.as_str() == id);
        let count = boards.iter().filter(|board| has_it(board)).count();
        assert!(count > 20, "{id}: {count} of 40");
    }
}
