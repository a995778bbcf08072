//! Edits that keep triggers, objectives and zones pointing at the right things.

use std::collections::BTreeSet;

use crate::{
    level::{
        ClauseId, Placement, SlotId,
        editing::{Amendment, Clip, Draft, Edge},
    },
    rules::{Faction, Id},
    tests::scene::{at, scene},
};

fn draft() -> Draft {
    let scene =
        scene(&["K . . g g ~"]).named(0, "Wren").with(r#"zones: [(id: "gate", hexes: [(1, 0)])]"#);
    let trigger = r#"(when: Enters(zone: "gate", faction: "blue"),
        then: [Move(unit: "wren", to: (1, 0)), Ground(zone: [(1, 0), (2, 0)], to: "road")])"#;
    Draft::new(scene.triggers(trigger).level())
}

#[test]
fn a_trigger_follows_its_unit_faction_and_zone_when_they_are_renamed() {
    let mut draft = draft();
    let renamed = |draft: &Draft, name: &str| {
        Amendment::Unit(
            0,
            Some(Placement { name: name.into(), ..draft.spec().units[0].clone() }.into()),
        )
    };

    draft.amend(renamed(&draft, "Jenny")).unwrap();
    let faction = Faction { id: Id::new("azure"), ..draft.spec().factions[0].clone() };
    draft.amend(Amendment::Faction(0, Some(faction))).unwrap();
    draft.amend(Amendment::ZoneId(0, Id::new("door"))).unwrap();

    assert!(
        draft.level().trigger_text(0).starts_with("When any unit of Azure enters door: Jenny goes")
    );
    assert_eq!(draft.level().errors(), []);
    assert!(draft.amend(renamed(&draft, "")).unwrap_err().contains("needs a name"));
}

#[test]
fn zones_and_the_hexes_of_triggers_move_with_the_board_and_with_a_selection() {
    let (mut draft, area) = (draft(), BTreeSet::from([at(2, 0)]));

    draft.resize(Edge::Left, 1).unwrap();
    Clip::copy(&draft, &area, at(2, 0)).relocate(&mut draft, &area, at(0, 0)).unwrap();

    assert_eq!(draft.spec().zones[0].hexes, [at(0, 0)]);
    assert!(draft.level().to_ron().contains("to: (0, 0)), Ground(zone: [(0, 0), (3, 0)]"));
}

#[test]
fn a_unit_that_is_picked_gets_a_name_of_its_own_and_written_out_hexes_become_a_zone() {
    let mut draft = draft();
    let [mover, ground] = [0, 1].map(|action| SlotId(ClauseId::Action(0, action), 0));

    [1, 2].into_iter().for_each(|unit| draft.choose_unit(mover, unit).unwrap());
    let zone = draft.add_zone(Some(ground)).unwrap();

    assert!(draft.level().trigger_text(0).contains("Goblin 2 goes to 1,0; zone 1 becomes road"));
    assert_eq!(draft.spec().zones[zone].hexes, [at(1, 0), at(2, 0)]);
}

#[test]
fn copies_stand_on_the_nearest_free_hexes_without_a_name() {
    let mut draft = draft();

    let copies = draft.duplicate_units(&[0, 2]).unwrap();

    let copies =
        copies.into_iter().map(|it| &draft.spec().units[it]).map(|it| (it.at, it.name.as_str()));
    assert_eq!(Vec::from_iter(copies), [(at(1, 0), ""), (at(2, 0), "")]);
    assert_eq!(draft.duplicate_units(&[0]), Err("there is no free hex for a copy".into()));
}
