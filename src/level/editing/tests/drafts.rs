//! The tools, and undo.

use std::collections::BTreeSet;

use super::*;
use crate::{
    level::{
        Placement, Zone,
        editing::{Amendment, Clip, Edge, Stroke, Symmetry},
    },
    rules::{Dice, Faction, Goal, Objective, Stance, Table, Team, Turns},
};

const SYMMETRIES: [Symmetry; 4] =
    [Symmetry::None, Symmetry::Mirror, Symmetry::Flip, Symmetry::HalfTurn];
const AWKWARD: [&str; 5] =
    ["Zoë's \\'", "a \"quoted\" \\ name", "two\nlines // not a comment", "城 🏰", ""];

fn hexes_of(draft: &Draft, terrain: &str) -> BTreeSet<Position> {
    draft
        .board()
        .positions()
        .filter(|&at| draft.board().terrain(at).id.as_str() == terrain)
        .collect()
}

fn knight(at: Position) -> Placement {
    Placement::new(Id::new("knight"), Id::new("blue"), at)
}

fn random_amendment(draft: &Draft, dice: &mut Dice) -> Amendment {
    let (spec, index, word) = (draft.spec(), dice.below(3), AWKWARD[dice.below(AWKWARD.len())]);
    let kept = dice.below(4) > 0;
    match dice.below(11) {
        0 => Amendment::Name(word.into()),
        1 => Amendment::Briefing(word.into()),
        2 => Amendment::Turns(Turns::Teams),
        3 => Amendment::RoundLimit(dice.below(20) as u16),
        4 => Amendment::AddFaction,
        5 => Amendment::Faction(
            index,
            spec.factions
                .get(index)
                .filter(|_| kept)
                .map(|it| Faction { id: Id::new(word), ..it.clone() }),
        ),
        6 => Amendment::AddTable(Id::new("ogre")),
        7 => Amendment::Table(
            index,
            kept.then(|| Table { id: Id::new(word), kinds: vec![Id::new("wisp")] }),
        ),
        8 => Amendment::AddObjective,
        9 => Amendment::Objective(
            index,
            kept.then(|| Objective::new(Team(2), Goal::Slay { unit: word.into() })),
        ),
        _ => {
            let mut unit = spec.units.get(index).cloned().unwrap_or(knight(at(0, 0)));
            (unit.name, unit.arrives, unit.stance) = (word.into(), Some(2), Stance::Guard(2));
            unit.stats.set(dice.below(7), Some(dice.below(40) as i16));
            unit.abilities = Some(Vec::new());
            Amendment::Unit(index, kept.then(|| unit.into()))
        }
    }
}

/// An edit may be refused, which must leave as sound a draft as any other outcome.
fn random_edit(draft: &mut Draft, dice: &mut Dice) {
    let (columns, rows) = (draft.board().columns() as usize, draft.board().rows() as usize);
    let [one, other] = [(); 2].map(|()| at(dice.below(columns) as i16, dice.below(rows) as i16));
    let (symmetry, area) =
        (SYMMETRIES[dice.below(4)], draft.board().within(one, 1).collect::<BTreeSet<_>>());
    let mut stroke = Stroke::new(
        [paint("forest"), paint("void"), paint("water"), Paint::Raise, Paint::Lower][dice.below(5)],
        1,
        symmetry,
    );
    let mut clip = Clip::copy(draft, &area, one);
    clip.turn();
    match dice.below(14) {
        0 => [one, other].into_iter().for_each(|at| stroke.reach(draft, at)),
        1 => stroke.fill(draft, one),
        2 | 3 => drop(draft.place_unit(knight(one), symmetry)),
        4 => drop(draft.move_unit(0, Some(one).filter(|_| one < other), symmetry)),
        5 => drop(clip.paste(draft, other)),
        6 => drop(clip.relocate(draft, &area, other)),
        7 => drop(draft.resize(
            [Edge::Left, Edge::Top, Edge::Right, Edge::Bottom][dice.below(4)],
            dice.below(5) as i16 - 2,
        )),
        8 => draft.reshape(LAYOUTS[dice.below(4)], dice.below(100) as f32 / 100.0),
        9 => drop(draft.mark_zone(0, &[one, other], true)),
        10 => drop(draft.erase(&area)),
        _ => drop(draft.amend(random_amendment(draft, dice))),
    }
}

#[test]
fn any_run_of_edits_undone_gives_the_start_and_redone_gives_the_end() {
    for seed in 0..100 {
        let (mut dice, mut draft) = (Dice::new(seed), blank(LAYOUTS[seed as usize % 4], 7, 6));
        let start = draft.level().clone();
        for _ in 0..40 {
            random_edit(&mut draft, &mut dice);
            match dice.below(8) {
                0 => draft.undo(),
                1 => draft.redo(),
                2 | 3 => {}
                _ => draft.commit(),
            }
        }
        let (end, mut steps) = (draft.level().clone(), 0);

        while draft.can_undo() {
            draft.undo();
            steps += 1;
        }
        assert_same(draft.level(), &start);
        assert!(!draft.is_unsaved());
        (0..steps).for_each(|_| draft.redo());
        assert_same(draft.level(), &end);
        assert!(draft.is_unsaved());
    }
}

#[test]
fn whatever_is_written_opens_again_unchanged() {
    for seed in 0..60 {
        let (mut dice, mut draft) = (Dice::new(seed), blank(LAYOUTS[seed as usize % 4], 7, 6));
        for _ in 0..6 {
            (0..8).for_each(|_| random_edit(&mut draft, &mut dice));
            let text = draft.level().to_ron();

            let reopened = Level::parse("draft.ron", &text).unwrap();

            assert_same(&reopened, draft.level());
            assert_eq!(reopened.to_ron(), text);
            assert_eq!(reopened.findings(), draft.level().findings());
        }
    }
}

#[test]
fn a_fast_drag_leaves_no_gap_and_is_one_step() {
    for (layout, to) in LAYOUTS
        .into_iter()
        .flat_map(|layout| [at(11, 8), at(0, 8), at(11, 0)].map(|to| (layout, to)))
    {
        let (mut draft, mut stroke) =
            (blank(layout, 12, 9), Stroke::new(paint("road"), 0, Symmetry::None));
        [at(0, 0), to].into_iter().for_each(|at| stroke.reach(&mut draft, at));
        let road = hexes_of(&draft, "road");

        let joined = pathfinding::prelude::bfs_reach(at(0, 0), |&it| {
            draft.board().neighbours(it).into_iter().filter(|it| road.contains(it))
        });
        assert!(joined.collect::<Vec<_>>().contains(&to), "{layout:?} to {to}");
        draft.undo();
        assert_eq!((hexes_of(&draft, "road").len(), draft.can_undo()), (0, false));
    }
}

#[test]
fn a_stroke_raises_each_hex_once() {
    let (mut draft, mut stroke) =
        (blank(Layout::OddRows, 5, 1), Stroke::new(Paint::Raise, 0, Symmetry::Mirror));
    [at(0, 0), at(4, 0), at(0, 0)].into_iter().for_each(|at| stroke.reach(&mut draft, at));

    assert!(draft.board().positions().all(|at| draft.board().height(at) == 1));
}

#[test]
fn symmetry_keeps_every_distance() {
    for (layout, (columns, rows)) in LAYOUTS
        .into_iter()
        .flat_map(|layout| [(6, 5), (5, 6), (6, 6), (5, 5)].map(|size| (layout, size)))
    {
        let draft = blank(layout, columns, rows);
        let board = draft.board();
        for symmetry in &SYMMETRIES[1..] {
            let pairs: Vec<_> =
                board.positions().filter_map(|at| Some((at, symmetry.twin(board, at)?))).collect();
            assert!(pairs.len() >= board.area() - 6, "{layout:?} {symmetry:?}");
            for &(one, twin) in &pairs {
                assert_eq!(symmetry.twin(board, twin), Some(one));
                assert!(
                    pairs.iter().all(
                        |&(other, its)| board.distance(one, other) == board.distance(twin, its)
                    )
                );
            }
        }
    }
}

#[test]
fn a_symmetric_unit_gets_a_twin_on_the_other_team() {
    let mut draft = blank(Layout::OddRows, 6, 4);

    draft.place_unit(knight(at(1, 0)), Symmetry::HalfTurn).unwrap();

    let twin = &draft.spec().units[1];
    assert_eq!((twin.at, twin.faction.as_str()), (at(4, 3), "red"));
}

#[test]
fn growing_any_side_keeps_the_stagger() {
    for (layout, edge) in LAYOUTS.into_iter().flat_map(|layout| {
        [Edge::Left, Edge::Top, Edge::Right, Edge::Bottom].map(|edge| (layout, edge))
    }) {
        let mut draft = blank(layout, 5, 5);
        Stroke::new(paint("sand"), 1, Symmetry::None).reach(&mut draft, at(2, 2));
        draft.place_unit(knight(at(2, 2)), Symmetry::None).unwrap();

        draft.resize(edge, 1).unwrap();

        assert_eq!(
            hexes_of(&draft, "sand"),
            draft.board().within(draft.spec().units[0].at, 1).collect()
        );
        assert_eq!(draft.board().area(), 30);
    }
}

#[test]
fn a_copy_turns_clockwise_and_mirrors_left_to_right() {
    let mut draft = blank(Layout::OddRows, 7, 7);
    Stroke::new(paint("wall"), 0, Symmetry::None).reach(&mut draft, at(1, 0));
    let mut clip = Clip::copy(&draft, &[at(1, 0)].into(), at(0, 0));

    clip.turn();
    assert_eq!(clip.paste(&mut draft, at(3, 2)), Ok([at(3, 3)].into()));
    clip.mirror(Layout::OddRows);
    assert_eq!(clip.paste(&mut draft, at(3, 2)), Ok([at(2, 3)].into()));
    assert_eq!(hexes_of(&draft, "wall"), [at(1, 0), at(2, 3), at(3, 3)].into());
}

#[test]
fn renaming_keeps_references_and_a_duplicate_id_is_refused() {
    let mut draft = blank(Layout::OddRows, 3, 3);
    draft.place_unit(Placement { name: "Ann".into(), ..knight(at(0, 0)) }, Symmetry::None).unwrap();
    draft.amend(Amendment::AddObjective).unwrap();
    draft
        .amend(Amendment::Objective(
            0,
            Some(Objective::new(Team(1), Goal::Protect { unit: "Ann".into() })),
        ))
        .unwrap();
    let renamed = |draft: &Draft, id| {
        Amendment::Faction(0, Some(Faction { id: Id::new(id), ..draft.spec().factions[0].clone() }))
    };

    draft
        .amend(Amendment::Unit(
            0,
            Some(Placement { name: "Anna".into(), ..knight(at(0, 0)) }.into()),
        ))
        .unwrap();
    draft.amend(renamed(&draft, "azure")).unwrap();

    assert_eq!(draft.spec().objectives[0].goal, Goal::Protect { unit: "Anna".into() });
    assert_eq!(draft.spec().units[0].faction.as_str(), "azure");
    assert_eq!(draft.amend(renamed(&draft, "red")), Err("the id `red` is used twice".into()));
}

#[test]
fn a_move_is_refused_if_it_would_lose_ground_or_its_units_have_changed() {
    let mut draft = blank(Layout::OddRows, 4, 1);
    draft.place_unit(knight(at(0, 0)), Symmetry::None).unwrap();
    let area = BTreeSet::from([at(0, 0), at(1, 0)]);
    let clip = Clip::copy(&draft, &area, at(0, 0));

    assert!(clip.relocate(&mut draft, &area, at(3, 0)).unwrap_err().contains("off the board"));
    draft.erase(&area).unwrap();
    assert!(clip.relocate(&mut draft, &area, at(2, 0)).unwrap_err().contains("has changed"));
}

#[test]
fn typing_past_another_units_name_does_not_take_its_objective() {
    let mut draft = blank(Layout::OddRows, 3, 3);
    let named = |column, name: &str| Placement { name: name.into(), ..knight(at(column, 0)) };
    draft.place_unit(named(0, "Boss"), Symmetry::None).unwrap();
    draft.place_unit(named(1, "Bos"), Symmetry::None).unwrap();
    draft.amend(Amendment::AddObjective).unwrap();
    let slay = |name: &str| Objective::new(Team(2), Goal::Slay { unit: name.into() });
    draft.amend(Amendment::Objective(0, Some(slay("Bos")))).unwrap();

    let typed = ["Boss", "Boss2"]
        .map(|name| draft.amend(Amendment::Unit(1, Some(named(1, name).into()))).is_ok());

    assert_eq!((typed, &draft.spec().objectives[0]), ([false, true], &slay("Boss2")));
}

/// A knight and a zone of two hexes at the left end of a row of four.
fn row_with_a_zone() -> Draft {
    let mut draft = blank(Layout::OddRows, 4, 1);
    draft.place_unit(knight(at(0, 0)), Symmetry::None).unwrap();
    let goal = Goal::Reach { unit: None, zone: Zone::Hexes(vec![at(0, 0), at(1, 0)]) };
    draft.rewrite(|spec| spec.objectives.push(Objective::new(Team(1), goal))).unwrap();
    draft
}

#[test]
fn the_part_of_a_zone_that_is_selected_moves_with_the_selection() {
    let mut draft = row_with_a_zone();
    let area = BTreeSet::from([at(0, 0)]);

    Clip::copy(&draft, &area, at(0, 0)).relocate(&mut draft, &area, at(3, 0)).unwrap();

    assert_eq!(
        draft.spec().objectives[0].goal.zone(),
        Some(&Zone::Hexes(vec![at(3, 0), at(1, 0)]))
    );
}

#[test]
fn shrinking_the_board_names_what_goes_with_the_edge() {
    let mut draft = row_with_a_zone();

    assert_eq!(draft.resize(Edge::Right, -1), Ok(vec![]));
    assert_eq!(draft.resize(Edge::Left, -1).unwrap(), ["the knight", "one hex of a zone"]);
}

#[test]
fn rolling_back_leaves_nothing_to_undo_or_redo() {
    let mut draft = blank(Layout::OddRows, 3, 3);
    draft.amend(Amendment::RoundLimit(9)).unwrap();

    draft.roll_back();

    assert_eq!(draft.spec(), blank(Layout::OddRows, 3, 3).spec());
    assert!(!draft.can_undo() && !draft.can_redo() && !draft.is_unsaved());
}
