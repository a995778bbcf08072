//! Mods add and override, stay inside their folders, and travel with the levels that need them.

use std::path::Path;

use tempfile::TempDir;

use super::scene::at;
use crate::{
    Level, LoadError, Luck,
    content::{Mod, ModSelection, Mods},
    files::{Home, Source, store_text},
    level::{GeneratorSettings, Placement, generate},
    record::{Record, Save},
    rules::{Id, Kind, Layout, Terrain},
    session::Session,
};

pub(super) const EXAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/frost");
const STATS: &str =
    "stats: (health: 9, speed: 1, movement: 1, accuracy: 0, attack: 0, defense: 0, evasion: 0)";
const GLTF: &str = r#"{"asset": {"version": "2.0"}, "scenes": [{"nodes": []}], "animations": [{"name": "Idle", "channels": [], "samplers": []}], "images": [{"uri": "URI"}]}"#;

/// A folder with these files, of which those under `m/` are a mod.
pub(super) fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| store_text(&folder.path().join(name), text).unwrap());
    folder
}

pub(super) fn load(folder: impl AsRef<Path>) -> Result<Mods, LoadError> {
    Mods::default().with(Mod::open(folder.as_ref())?)
}

pub(super) fn imp(model: &str) -> String {
    format!(r#"[(id: "imp", {STATS}, weapons: ["sword"], model: ({model}))]"#)
}

fn kind<'a>(mods: &'a Mods, id: &str) -> &'a Kind {
    &mods.rules.kinds[mods.rules.kinds.find(&Id::new(id)).unwrap()]
}

#[test]
fn the_example_in_the_docs_loads_and_plays() {
    let mods = load(EXAMPLE).unwrap();
    let level = Level::named("thin-ice", &mods).unwrap();

    assert_eq!((mods.warnings(), level.findings()), (vec![], vec![]));
    assert!(Session::simulate(level.set_up_unchecked(1, Luck::Dice)).battle().outcome().is_some());
}

#[test]
fn an_entry_replaces_the_one_of_its_id_for_all_who_use_it() {
    let folder = folder(&[(
        "m/weapons.ron",
        r#"[(id: " Sword", range: 2, damage: (9, 9)), (id: "axe", range: 1, damage: (1, 2))]"#,
    )]);

    let mods = load(folder.path().join("m")).unwrap();

    assert_eq!(mods.rules.weapons[kind(&mods, "knight").weapons[0]].range, 2);
    assert_eq!(
        mods.rules.weapons.entries().len(),
        Mods::default().rules.weapons.entries().len() + 1
    );
}

#[test]
fn every_file_is_checked_in_one_run_and_a_broken_one_blames_no_other() {
    let kinds = format!(r#"[(id: "a\u{{1b}}", {STATS}, weapons: ["axe"], abilities: ["shuve"])]"#);
    let terrains = "[(id: \"ice\", glyph: 'f', scenery: Snow)]";
    let folder = folder(&[
        ("m/weapons.ron", "[(id: “axe”)]"),
        ("m/kinds.ron", &kinds),
        ("m/terrains.ron", terrains),
    ]);

    let error = load(folder.path().join("m")).unwrap_err();

    let causes: Vec<_> =
        error.headlines().map(|line| line.split_once("error: ").unwrap().1).collect();
    assert_eq!(
        causes,
        [
            "the glyph `f` already stands for forest",
            "“ is a curly quote; use a straight \"",
            "control characters are not allowed here",
            "unknown ability \"shuve\": did you mean \"shove\"?"
        ]
    );
}

#[test]
fn a_newer_mod_and_a_folder_that_is_none_are_refused() {
    let folder = folder(&[("m/mod.ron", "(version: 2, shine: true)")]);

    assert!(
        load(folder.path().join("m")).unwrap_err().to_string().contains("from a newer Sightline")
    );
    assert!(load(folder.path()).unwrap_err().to_string().contains("is not a mod"));
}

#[test]
fn a_rules_file_that_is_there_but_cannot_be_read_is_an_error() {
    let folder = folder(&[("m/mod.ron", "(version: 1)"), ("m/kinds.ron/a", "")]);

    let error = load(folder.path().join("m")).unwrap_err().to_string();

    assert!(error.contains("kinds.ron") && error.contains("not an ordinary file"), "{error}");
}

#[test]
fn a_missing_model_or_clip_is_a_warning() {
    let still = r#"file: "models/a.gltf", clips: (run: "", attack: "", hit: "", death: "")"#;
    let warnings = |model: &str, uri| {
        let folder = folder(&[
            ("m/kinds.ron", &imp(model)),
            ("m/models/a.gltf", &GLTF.replace("URI", uri)),
            ("m/a skin.png", ""),
            ("secret.png", ""),
        ]);
        load(folder.path().join("m"))
            .unwrap()
            .warnings()
            .into_iter()
            .map(|it| it.message)
            .collect::<String>()
    };

    assert_eq!(warnings(still, "../a%20skin.png"), "");
    assert!(
        warnings("", "")
            .ends_with("`imp` gets a stand-in figure: no mod has the model models/imp.glb")
    );
    assert!(
        warnings(r#"file: "models/a.gltf", clips: (idle: "Idel")"#, "../a%20skin.png")
            .ends_with("unknown clip \"Idel\": did you mean \"Idle\"?")
    );
    assert!(warnings(still, "skin.png").ends_with("needs models/skin.png, which is missing"));
    assert!(warnings(still, "../../secret.png").contains("must stay inside the mod's folder"));
}

#[test]
fn no_path_leads_out_of_a_mod() {
    for path in ["../a.glb", "/a.glb", "models/../../a.glb", "C:\\\\a.glb"] {
        let folder = folder(&[("m/kinds.ron", &imp(&format!("file: \"{path}\"")))]);
        assert!(
            load(folder.path().join("m")).unwrap_err().to_string().contains("must stay inside"),
            "{path}"
        );
    }
    #[cfg(unix)]
    {
        let folder = folder(&[("m/mod.ron", "(version: 1)"), ("kinds.ron", "[]")]);
        std::os::unix::fs::symlink("../kinds.ron", folder.path().join("m/kinds.ron")).unwrap();
        assert!(
            load(folder.path().join("m"))
                .unwrap_err()
                .to_string()
                .contains("leads out of the mod's folder")
        );
    }
}

#[test]
fn a_level_names_the_mods_that_it_uses_and_a_missing_one_is_named() {
    let mut level = Level::blank(load(EXAMPLE).unwrap(), Layout::OddRows, at(2, 1));
    assert!(!level.to_ron().contains("mods"));

    level.spec.units.push(Placement::new(Id::new("yeti"), Id::new("red"), at(0, 0)));

    let error = Level::parse("a.ron", &level.to_ron()).unwrap_err();
    assert_eq!(error.headlines().count(), 1);
    assert!(
        error.to_string().starts_with("a.ron:4:12: error: this level needs the mod `frost`"),
        "{error}"
    );
}

#[test]
fn a_given_mod_wins_over_the_levels_own_and_is_exported_with_it() {
    let yeti = imp("").replace("imp", "yeti");
    let folder = folder(&[("m/kinds.ron", &yeti), ("other/m/kinds.ron", "[]")]);
    let mods = load(folder.path().join("m")).unwrap();

    let level = Level::open_with(&Path::new(EXAMPLE).join("levels/thin-ice.ron"), &mods).unwrap();

    assert_eq!(kind(&level.mods, "yeti").stats.health, 9);
    assert!(level.naming_all_mods().to_ron().contains(r#"mods: ["frost", "m"]"#));
    assert!(
        mods.with(Mod::open(&folder.path().join("other/m")).unwrap())
            .unwrap_err()
            .to_string()
            .contains("the same id")
    );
}

#[test]
fn a_save_outlives_its_mod_and_ignores_any_other() {
    let level = Level::named("thin-ice", &load(EXAMPLE).unwrap()).unwrap();
    let save = Save::new("", &level, &Record::begin(level.set_up_unchecked(1, Luck::Dice)));
    let other = folder(&[("m/weapons.ron", r#"[(id: "sword", range: 9, damage: (9, 9))]"#)]);

    let source = Source::decode("a", save.to_ron().as_bytes()).unwrap();
    let loaded = Save::read(source, &load(other.path().join("m")).unwrap()).unwrap();

    assert_eq!(loaded.record.battle().rules(), &*level.board.rules);
}

#[test]
fn a_save_finds_the_folder_of_its_mod_again_for_as_long_as_it_is_there() {
    let folder = folder(&[("m/kinds.ron", &imp(""))]);
    let level = Level::named("ford", &load(folder.path().join("m")).unwrap()).unwrap();
    let save = Save::new("", &level, &Record::begin(level.set_up_unchecked(1, Luck::Dice)));
    let continued = |save: &Save| {
        Save::read(Source::decode("a", save.to_ron().as_bytes()).unwrap(), &Mods::default())
            .unwrap()
    };
    let folders = |save: Save| Vec::from_iter(save.level.mods.folders().map(String::from));

    assert_eq!(folders(continued(&continued(&save))), Vec::from_iter(level.mods.folders()));
    drop(folder);
    assert_eq!(folders(continued(&save)), [""; 0]);
}

#[test]
fn the_menu_remembers_its_mods_and_leaves_a_broken_one_out() {
    let folder = folder(&[
        ("mods/good/kinds.ron", &imp("")),
        ("mods/bad/kinds.ron", "["),
        ("mods.ron", include_str!("../../tests/fixtures/mods-1.ron")),
    ]);
    let chosen = || ModSelection::new(Home::at(folder.path().into()), Vec::new());

    chosen().switch(&Id::new("good"), true).unwrap();

    assert_eq!((kind(&chosen().mods, "imp").stats.health, chosen().mods.on().len()), (9, 1));
    assert!(chosen().troubles[0].contains("never closed"));
}

#[test]
fn under_changed_rules_a_generated_level_is_playable_or_refused_with_the_reason() {
    let generated = |file: &str, entries: String| {
        let folder = folder(&[(&format!("m/{file}"), &format!("[{entries}]"))]);
        let mods = load(folder.path().join("m")).unwrap();
        (0..8).map(move |seed| {
            let (size, layout, symmetric) = (at(14, 9), Layout::OddRows, seed % 2 == 0);
            let level = generate(
                mods.clone(),
                GeneratorSettings { land: Default::default(), seed, size, layout, symmetric },
            );
            level.map(|level| level.errors())
        })
    };
    let rules = Mods::default().rules;
    let closed = |is_closed: fn(&str) -> bool| {
        let terrains = rules.terrains.entries().iter().filter(|it| is_closed(it.id.as_str()));
        let entry = |it: &Terrain| {
            format!("(id: \"{}\", glyph: '{}', scenery: {:?}),", it.id, it.glyph, it.scenery)
        };
        generated("terrains.ron", terrains.map(entry).collect())
    };
    let rooted = |id| imp("").replace("imp", id).replace("movement: 1", "movement: 0");
    let rooted = rules.kinds.ids().map(|id| rooted(id).trim_matches(['[', ']']).to_owned() + ",");

    closed(|id| id == "road" || id == "bridge").for_each(|it| assert_eq!(it, Ok(vec![])));
    closed(|id| id != "sand").for_each(|it| assert_eq!(it, Ok(vec![])));
    let renamed = ["gate", "low wall"]
        .map(|id| format!("(id: \"{id}\", glyph: '{}', scenery: Water),", &id[..1]));
    generated("terrains.ron", renamed.concat()).for_each(|it| assert_eq!(it, Ok(vec![])));
    closed(|_| true).for_each(|it| assert!(it.unwrap_err().ends_with("can be walked on")));
    generated("kinds.ron", rooted.collect())
        .for_each(|it| assert!(it.unwrap_err().ends_with("cannot move so as to meet")));
}

#[test]
fn a_mod_keeps_its_own_glyphs_and_ids_and_its_room_for_240_terrains() {
    let plain =
        |(index, glyph)| format!("(id: \"t{index}\", glyph: '{glyph}', scenery: Grass, cost: 1),");
    let plain: String = ('Ā'..).take(238).enumerate().map(plain).collect();
    let text = format!(
        r#"[(id: "lava", glyph: '+', scenery: Sand), (id: "ash", glyph: 'a', scenery: Void), {plain}]"#
    );

    let mods = load(folder(&[("m/terrains.ron", &text)]).path().join("m")).unwrap();

    let terrain = |id| &mods.rules.terrains[mods.rules.terrains.find(&Id::new(id)).unwrap()];
    assert_eq!([terrain("lava").glyph, terrain("gate").glyph], ['+', 'À']);
    assert_eq!(terrain("forest").burns_to, None);
}

#[test]
fn built_in_levels_keep_their_ground_under_a_mod_that_takes_its_glyphs() {
    let entries = (",;+|-".chars().enumerate())
        .map(|(index, glyph)| format!("(id: \"lava{index}\", glyph: '{glyph}', scenery: Water),"));
    let folder = folder(&[("m/terrains.ron", &format!("[{}]", entries.collect::<String>()))]);
    let mods = load(folder.path().join("m")).unwrap();
    let ground = |name, mods: &Mods| {
        let board = Level::named(name, mods).unwrap().board;
        board.positions().map(|at| board.terrain(at).id.clone()).collect::<Vec<_>>()
    };

    for name in crate::level::built_in_names() {
        assert_eq!(ground(name, &mods), ground(name, &Mods::default()), "{name}");
    }
}
