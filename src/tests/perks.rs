//! What each sort of perk does to an attack, a move and a loadout, and how the working names it.

use super::scene::*;
use crate::{
    Battle, Level, Luck, UnitId, content,
    files::Source,
    words::{self, Medium},
};

/// A unit of the built-in rules with some perks, and a goblin with others, on a row of hexes.
fn duel(
    row: &str,
    (kind, own): (&str, &[&str]),
    (column, theirs): (i16, &[&str]),
) -> Result<Battle, String> {
    let text = format!(
        r#"Level(version: 1, name: "", terrain: [{row:?}],
            factions: [(id: "a", team: 1, control: Human), (id: "b", team: 2, control: Ai)],
            units: [(kind: {kind:?}, faction: "a", at: (1, 0), name: "Ann", stats: (speed: 50), perks: {own:?}),
                    (kind: "goblin", faction: "b", at: ({column}, 0), name: "Gob", perks: {theirs:?})])"#
    );
    Level::parse("duel", &text)
        .and_then(|level| level.battle(0, Luck::Dice))
        .map_err(|error| error.to_string())
}

fn working(battle: &Battle, terms: &crate::rules::Terms) -> Vec<String> {
    words::working(battle, terms, Medium::Text)
        .iter()
        .flat_map(|sum| &sum.terms)
        .map(ToString::to_string)
        .collect()
}

#[test]
fn ignoring_cover_cancels_it_by_name_and_with_it_what_the_target_makes_of_cover() {
    let shot = |own| duel(". . . . c", ("archer", own), (4, &["woodsman"])).unwrap();
    let (plain, keen) = (shot(&[]), shot(&["deadeye"]));

    assert_eq!([&plain, &keen].map(|it| it.terms_against(4, 0).needed()), [8 + 4 + 6, 8]);
    assert!(working(&plain, &plain.terms_against(4, 0)).contains(&"−6 Woodsman (Gob)".into()));
    assert!(working(&keen, &keen.terms_against(4, 0)).contains(&"+4 Deadeye (Ann)".into()));
}

#[test]
fn a_bonus_counts_only_in_its_circumstance() {
    let bonus = |kind, column| {
        let battle =
            duel(". . . . .", (kind, &["whetstone"]), (column, &["tower_shield", "mail_shirt"]))
                .unwrap();
        battle.terms_against(column, 0).damage_bonus()
    };

    assert_eq!([bonus("knight", 2), bonus("archer", 4)], [1 + 2 - 1, 1 - 2 - 1]);
}

#[test]
fn a_vigilant_unit_is_never_caught_unseen_even_by_a_backstab() {
    let ambush = |theirs| {
        let mut battle = duel(". . f . .", ("assassin", &["backstab"]), (4, theirs)).unwrap();
        battle.play(&[walk(3, 0)]);
        (battle.terms_against(4, 0).damage_bonus(), battle.terms_against(4, 0).is_ambush())
    };

    assert_eq!([ambush(&[]), ambush(&["vigilant"])], [(2 + 6 + 4 + 6, true), (2, false)]);
}

#[test]
fn a_sentry_strikes_harder_in_reaction_and_a_slippery_unit_draws_none() {
    let strikes_on = |own| {
        let events =
            duel(". . . . .", ("knight", own), (2, &["sentry"])).unwrap().play(&[walk(0, 0)]);
        Vec::from_iter(strikes(&events).iter().map(|it| it.terms.damage_bonus()))
    };

    assert_eq!([strikes_on(&[]), strikes_on(&["slippery"])], [vec![1 + 9 - 2], vec![]]);
}

#[test]
fn a_weapon_or_an_ability_that_a_perk_gives_is_credited_to_it() {
    let battle = duel(". . . . .", ("knight", &["greatsword", "shield_bash"]), (2, &[])).unwrap();
    let (_, impacts) = battle.check_use("shield_bash", at(2, 0)).unwrap();

    assert!(working(&battle, &battle.terms_against(2, 0)).contains(&"+0 Greatsword (Ann)".into()));
    assert!(
        working(&battle, impacts[0].terms.as_ref().unwrap())
            .contains(&"+0 Shield bash (Ann)".into())
    );
    assert!(battle.check_use("shove", at(2, 0)).is_err());
}

#[test]
fn perks_change_footing_fire_and_vision() {
    let battle =
        duel("~ . . . .", ("knight", &["fen_born", "fire_hardened", "spyglass"]), (4, &[]))
            .unwrap();

    assert_eq!(
        (battle.cost_to(0, 0), battle.fire_damage(UnitId(0)), battle.vision(UnitId(0))),
        (Some(1), 0, 9)
    );
}

#[test]
fn a_perk_that_cannot_work_on_its_unit_is_an_error() {
    let error = |kind, perks| duel(". . . . .", (kind, perks), (4, &[])).unwrap_err();

    assert!(error("mage", &["volley"]).contains("already has the 4"));
    assert!(error("archer", &["shield_bash"]).contains("improves shove, which Ann lacks"));
    assert!(error("archer", &["dedeye"]).contains("did you mean \"deadeye\""));
}

#[test]
fn an_effect_that_would_make_danger_inexact_is_refused() {
    for (effect, cause) in [
        ("When(HighGround, Attack, 2)", "not the damage"),
        ("When(Unseen, Evasion, 2)", "Ignore(Unseen)"),
        ("When(Melee, Health, 2)", "use `Bonus`"),
        ("When(Melee, Attack, -2)", "from 1 to 20"),
        ("Ignore(Melee)", "can be ignored"),
        (r#"Grant("fyreball")"#, "did you mean"),
    ] {
        let perks = format!(r#"[(id: "odd", effects: [{effect}])]"#);
        let open = |name: &str| {
            if name == "perks.ron" {
                Source::decode(name, perks.as_bytes())
            } else {
                content::built_in_source(name)
            }
        };
        let error = content::load(open).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn there_are_thirty_perks_and_each_kind_that_one_is_for_can_take_it() {
    let rules = content::built_in();
    assert!(rules.perks.entries().iter().filter(|perk| perk.slot.is_none()).count() >= 30);
    for (key, perk) in rules.perks.iter() {
        for kind in rules.kinds.entries().iter().filter(|kind| perk.kinds.contains(&kind.id)) {
            assert_eq!(
                crate::rules::Loadout::of(kind).take(key, &rules),
                Ok(()),
                "{} for {}",
                perk.id,
                kind.id
            );
        }
    }
}

#[test]
fn the_usual_damage_and_the_critical_span_the_forecast_between_them() {
    let battle = duel(". . . .", ("archer", &[]), (3, &[])).unwrap();
    let (ann, gob) = (UnitId(0), UnitId(1));
    let terms = battle.aim(battle.stand(ann), battle.unit(ann).weapon, battle.stand(gob)).unwrap();

    let (usual, critical) = terms.damage_spans(99, 2).unwrap();

    // A bow rolls 3 to 7, once or twice.
    let (critical, forecast) = (critical.unwrap(), terms.forecast(99, 2));
    assert_eq!((usual.1 - usual.0, critical.0 - usual.0, critical.1 - usual.1), (4, 3, 7));
    assert_eq!(
        (forecast.damage()[1].0, forecast.damage().last().unwrap().0),
        (usual.0, critical.1)
    );
}
