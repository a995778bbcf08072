//! A save resumes exactly, stands alone, and is refused with its cause when it cannot be trusted.

use std::fs;

use super::{mutations::as_editors_save, random, scene::*};
use crate::{
    Level, LoadError, Luck, Order, UnitId,
    content::Mods,
    files::{Home, Source},
    record::{BattleId, Save, Saves, Timeline},
    rules::{Control, Dice},
    session::Session,
};

const FIXTURE: &str = include_str!("../../tests/fixtures/save-1.ron");

fn read(bytes: impl AsRef<[u8]>) -> Result<Save, LoadError> {
    Save::read(Source::decode("a.ron", bytes.as_ref())?, &Mods::default())
}

/// A knight beside a goblin, after a step and a blow.
fn skirmish() -> Save {
    let scene = scene(&["K . g"]).teams();
    let mut record = scene.record();
    [walk(1, 0), attack(2, 0)].iter().for_each(|order| _ = record.order(order).unwrap());
    Save::new("Zoë's", &scene.level(), &record)
}

#[test]
fn saving_and_loading_at_any_point_changes_nothing_that_follows() {
    for seed in 0..40 {
        let (level, mut record, mut dice) =
            (random::level(seed), random::record(seed), Dice::new(!seed));
        let mut resumed = record.clone();
        while record.battle().outcome().is_none() {
            if dice.below(25) == 0 {
                resumed = read(Save::new("", &level, &resumed).to_ron()).unwrap().record;
            }
            match (dice.below(12), random::order(&mut dice, record.battle())) {
                (0, _) => assert_eq!(resumed.undo(), record.undo()),
                (_, order) => assert_eq!(resumed.order(&order), record.order(&order)),
            }
            assert!(resumed == record, "seed {seed}");
        }
        assert!(
            read(Save::new("", &level, &record).to_ron()).unwrap().record == record,
            "seed {seed}"
        );
    }
}

#[test]
fn a_replay_passes_through_every_state_of_the_battle_and_ends_in_its_last() {
    for seed in 0..40 {
        let (mut record, mut dice) = (random::record(seed), Dice::new(!seed));
        let mut states = vec![record.battle().clone()];
        while record.battle().outcome().is_none() {
            if record.order(&random::order(&mut dice, record.battle())).is_ok() {
                states.push(record.battle().clone());
            }
        }

        let timeline = Timeline::of(record);

        assert!(
            (0..=timeline.record().end()).map(|point| timeline.battle_at(point)).eq(states),
            "seed {seed}"
        );
    }
}

#[test]
fn a_save_keeps_its_roster_whatever_its_seed_would_draw() {
    let scene = scene(&["K . g"]).with(r#"tables: [(id: "any", kinds: ["goblin", "archer"])]"#);
    let scene = scene.drawn_from(1, "any");
    let text = Save::new("", &scene.level(), &scene.record()).to_ron();

    for seed in 2..20 {
        let loaded = read(text.replacen("seed: 1,", &format!("seed: {seed},"), 1)).unwrap().record;

        assert_eq!(loaded.seed(), seed);
        assert_eq!(loaded.battle().profile(UnitId(1)), scene.battle().profile(UnitId(1)));
    }
}

#[test]
fn a_save_keeps_its_own_rules() {
    let save = skirmish();

    let loaded = read(save.to_ron()).unwrap();

    assert_eq!(loaded.record.battle().rules(), save.record.battle().rules());
    assert_ne!(loaded.record.battle().rules(), &*crate::content::built_in());
}

#[test]
fn the_version_1_fixture_opens_whole_however_it_was_saved() {
    let save = read(FIXTURE).unwrap();
    let battle = save.record.battle();
    assert_eq!((battle.round(), battle.healths()), (5, vec![31, 0, 0, 0, 28, 8, 4, 11]));

    let unnamed = FIXTURE
        .replacen("Save(", "(", 1)
        .replace("Stepped", "STEPPED")
        .replace("\"knight\"", "\" Knight \"");
    for bytes in as_editors_save(FIXTURE, "// Mine").into_iter().chain([unnamed.into()]) {
        assert!(read(bytes).unwrap().record == save.record);
    }
}

#[test]
fn the_version_2_fixture_opens_whole_and_is_written_back_as_it_was() {
    let text = include_str!("../../tests/fixtures/save-2.ron").replace("\r\n", "\n");

    let save = read(&text).unwrap();

    let battle = save.record.battle();
    assert_eq!((battle.round(), battle.healths()), (1, vec![20, 20]));
    assert_eq!(battle.board().terrain(at(0, 0)).id.as_str(), "forest");
    assert_eq!(save.battle.clone().map(String::from).unwrap(), "20260301-183000-6e80222b");
    assert_eq!(save.to_ron(), text);
}

#[test]
fn a_save_that_cannot_be_trusted_is_refused_with_its_cause() {
    let good = skirmish().to_ron();
    for (text, expected) in [
        (good[..good.len() - 30].into(), "is the file cut short?"),
        (
            good.replacen("version: 2", "version: 3", 1),
            "a.ron:2:14: error: this file is version 3, from a newer Sightline",
        ),
        (good.replace("to: (1, 0)", "to: (2, 0)"), "this event cannot apply: 2,0 is not free"),
        (good.replace("to: (1, 0)", "to: (9, 0)"), "this event cannot apply: 9,0 is off the board"),
        (good.replace("target: 1", "target: 7"), "this event cannot apply: there is no unit 7"),
        (
            good.replace(
                "RoundBegan(round: 1),",
                "RoundBegan(round: 1), Provoked(faction: 0, team: 1),",
            ),
            "cannot turn on its own team",
        ),
        (
            good.replace("units: [", &format!("units: [{}", "0,".repeat(1001))),
            "\"units\" is over the limit of 1000",
        ),
        (good.replace("Selected(unit: 0),", ""), "it is nobody's turn"),
        (good.replace("[\"sword\"]", "[\"swrod\"]"), "did you mean \"sword\"?"),
        (good.replace("Stepped", "Steped"), "did you mean \"Stepped\"?"),
        (
            good.replace("(kind: \"goblin\", name", "(kind: \"archer\", name"),
            "does not let this unit be a \"archer\"",
        ),
        (scene(&["K g"]).level().to_ron(), "is not a saved battle"),
    ] {
        let error = read(&text).unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn a_save_may_be_larger_than_a_level_but_not_past_its_own_limit() {
    let folder = tempfile::tempdir().unwrap();
    let open = |head: &str, mebibytes: u64| {
        let path = folder.path().join("a.ron");
        fs::write(&path, head).unwrap();
        fs::File::options()
            .write(true)
            .open(&path)
            .unwrap()
            .set_len((mebibytes << 20) + 1)
            .unwrap();
        Source::read(&path).map(drop).map_err(|error| error.to_string())
    };

    assert!(open("Save(", 16).is_ok());
    assert!(open("Save(", 256).unwrap_err().ends_with("is over the limit of 256 MiB"));
    assert!(open("Level(name: \"Save\"", 16).unwrap_err().ends_with("is over the limit of 16 MiB"));
}

#[test]
fn the_folder_never_loses_a_save_and_one_bad_file_hides_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let saves = Saves::of(&Home::at(folder.path().into()));
    let saved = jiff::Timestamp::now() - std::time::Duration::from_secs(3600);
    let first = saves.keep(&Save { name: "../../x".into(), saved, ..skirmish() }).unwrap();
    saves.keep(&Save { name: "X".into(), ..skirmish() }).unwrap();
    fs::write(saves.folder().join("bad.ron"), "Save(").unwrap();

    saves.rename(&first, "橋 / 2").unwrap();

    let list = saves.list();
    let names: Vec<_> =
        list.iter().map(|it| it.summary.as_ref().ok().map(|it| it.name.as_str())).collect();
    assert_eq!(names, [Some("X"), Some("橋 / 2"), None]);
    assert!(list.iter().all(|it| it.path.parent() == Some(saves.folder())));
    assert_eq!(saves.unfinished().unwrap().1.name, "X");
}

#[test]
fn a_quick_load_goes_on_in_its_own_battles_autosave_and_in_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let saves = Saves::of(&Home::at(folder.path().into()));
    let (first, second) = (BattleId::fresh(), BattleId::fresh());
    let (save, named) =
        (Save { battle: Some(first.clone()), ..skirmish() }, folder.path().join("a"));
    for path in [&saves.quick(), &named] {
        save.write(path).unwrap();
    }

    assert_eq!(saves.battle_from(&saves.quick()), first);
    assert_eq!(saves.battle_from(&saves.autosave(&second)), second);
    assert!(![first, second].contains(&saves.battle_from(&named)));
}

#[test]
fn a_battles_identity_cannot_lead_out_of_the_folder_of_autosaves() {
    let saves = Saves::of(&Home::at("home".into()));
    let text = skirmish().to_ron().replacen("seed:", "battle: \"x/../../../a\", seed:", 1);

    let path = saves.autosave(&read(text).unwrap().battle.unwrap());

    assert_eq!(path, saves.quick().with_file_name("battle-x-a.ron"));
}

#[test]
fn only_the_oldest_autosaves_are_pruned() {
    let folder = tempfile::tempdir().unwrap();
    let saves = Saves::of(&Home::at(folder.path().into()));
    let paths: Vec<_> = (0..103)
        .map(|age| {
            let path = if age == 102 { saves.quick() } else { saves.autosave(&BattleId::fresh()) };
            crate::files::write_atomically(&path, b"").unwrap();
            let written = std::time::SystemTime::now() - std::time::Duration::from_secs(60 * age);
            fs::File::options().write(true).open(&path).unwrap().set_modified(written).unwrap();
            path
        })
        .collect();

    saves.prune();

    assert_eq!((0..103).filter(|&age| !paths[age].exists()).collect::<Vec<_>>(), [100, 101]);
}

#[test]
fn taking_over_a_battle_of_the_computer_seats_a_person_and_leaves_the_record_whole() {
    let mut level = Level::open("ford").unwrap();
    level.spec.factions[0].control = Control::Ai;
    let record = Session::simulate(level.set_up_unchecked(3, Luck::Dice));
    let point = (0..record.end())
        .rfind(|&point| matches!(record.order_at(point), Order::Attack(_)))
        .unwrap();

    let (_, mut branch) = record.taken_over(&level, point);

    assert!(branch.battle().awaits_person() && record.battle().outcome().is_some());
    assert_eq!(branch.order(record.order_at(point)).unwrap(), record.events_of(point));
}
