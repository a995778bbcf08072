//! Tiled's JSON gives what its XML does, and tiles are named as Tiled shows them.

use super::{
    imports::{self, read, refusal, rows},
    mods::folder,
};
use crate::{
    Level,
    content::Mods,
    files::Home,
    level::{
        editing::LevelFiles,
        import::{TileName, import},
    },
    rules::Id,
};

pub(super) const TILESET: &str = r#"{"firstgid": 1, "name": "é", "tiles": [
 {"id": 0, "type": "Forest"},
 {"id": 1, "class": "tree", "properties": [
  {"name": "terrain", "type": "string", "value": "sand"},
  {"name": "height", "type": "float", "value": 2.0}]}]}"#;
pub(super) const LAYER: &str =
    r#"{"type": "tilelayer", "name": "Ground", "data": [1, 2, 3, 0, 4, 4026531842]}"#;

pub(super) fn map(tilesets: &str, layers: &str) -> String {
    format!(
        r#"{{"type": "map", "orientation": "hexagonal", "width": 3, "height": 2,
"staggeraxis": "x", "staggerindex": "even", "infinite": false,
"layers": [{layers}],
"tilesets": [{tilesets}]}}"#
    )
}

fn imported(text: String) -> (String, Vec<String>) {
    let (level, losses) = read(text).unwrap();
    (level.to_ron(), losses)
}

/// Imports the first of these files, with `--tile` options.
fn import_files(files: &[(&str, &str)], tiles: &[(&str, &str)]) -> (Level, Vec<String>) {
    let (folder, mods) = (folder(files), Mods::default());
    let tile = |&(name, terrain): &(&str, &str)| {
        (TileName::parse(name).unwrap(), mods.rules.terrains.find(&Id::new(terrain)).unwrap())
    };
    let tiles: Vec<_> = tiles.iter().map(tile).collect();
    import(&folder.path().join(files[0].0), &mods, &tiles).map(|it| (it.level, it.losses)).unwrap()
}

#[test]
fn json_gives_the_same_level_and_warnings_as_xml() {
    let from_xml = imported(imports::tiled("", &imports::layer("csv", "")));
    let old_tileset = r#"{"firstgid": 1, "name": "é", "tiles": {"0": {"type": "forest"}},
        "tileproperties": {"1": {"terrain": "sand", "height": "2"}}}"#;

    assert_eq!(imported(map(TILESET, LAYER)), from_xml);
    assert_eq!(imported(map(old_tileset, LAYER)), from_xml);
    for compression in ["", "zlib", "gzip", "zstd"] {
        let xml = imports::layer("base64", compression);
        let data = xml.lines().nth(1).unwrap().trim();
        let layer = format!(
            r#"{{"type": "tilelayer", "encoding": "base64", "compression": "{compression}", "data": "{data}"}}"#
        );
        assert_eq!(imported(map(TILESET, &layer)), from_xml);
    }
}

#[test]
fn chunks_groups_and_hidden_layers_are_read_from_json() {
    let layers = r#"{"type": "group", "layers": [{"type": "tilelayer", "chunks": [
        {"x": -4, "y": -2, "width": 2, "height": 2, "data": [0, 0, 0, 1]},
        {"x": -2, "y": -2, "width": 2, "height": 2, "data": [2, 0, 0, 0]}]}]},
        {"type": "group", "visible": false, "layers": [{"type": "tilelayer", "chunks": [
        {"x": 0, "y": 0, "width": 1, "height": 1, "data": [1]}]}]},
        {"type": "tilelayer", "opacity": 0, "chunks": [
        {"x": 0, "y": 0, "width": 1, "height": 1, "data": [1]}]},
        {"type": "objectgroup", "objects": [{}, {}]}, {"type": "imagelayer"}"#;

    let (level, losses) =
        read(map(TILESET, layers).replace(r#""infinite": false"#, r#""infinite": true"#)).unwrap();

    assert_eq!(rows(&level), ["_ _ :", "_ f _"]);
    assert_eq!(losses[..2], ["left out: 2 hidden layers", "left out: 2 objects"]);
}

#[test]
fn either_form_of_map_may_use_either_form_of_tileset() {
    let xml_map = |file| {
        let tileset = format!(r#"<tileset firstgid="3" source="{file}"/>"#);
        imports::tiled("", &(tileset + &imports::layer("csv", "")))
    };
    let json_map =
        |file| map(&format!(r#"{TILESET}, {{"firstgid": 3, "source": "{file}"}}"#), LAYER);
    let json = r#"{"type": "tileset", "tiles": [{"id": 1, "type": "wall"}]}"#;
    let xml = r#"<tileset><tile id="1" type="wall"/></tileset>"#;

    for (file, tileset) in [("sets/a.tsj", json), ("sets/a.json", json), ("sets/a.tsx", xml)] {
        for map in [("a.tmx", &*xml_map(file)), ("a.tmj", &json_map(file))] {
            assert_eq!(rows(&import_files(&[map, (file, tileset)], &[]).0), ["f : .", "_ # :"]);
        }
    }
}

#[test]
fn every_unknown_tile_is_listed_by_the_id_that_tiled_shows() {
    let layer = format!(r#"{{"data": {:?}}}"#, Vec::from_iter(1..=40));
    let text = map(r#"{"firstgid": 1, "name": "Old land"}, {"firstgid": 39}"#, &layer)
        .replace(r#""width": 3"#, r#""width": 20"#);

    let (level, losses) = import_files(
        &[("a.tmj", &text)],
        &[("old land:0", "water"), ("2", "wall"), ("#2:1", "sand"), ("Old land:38", "snow")],
    );

    let ids: Vec<_> = (2..38).map(|id| id.to_string()).collect();
    assert!(rows(&level)[0].starts_with("~ # . ") && rows(&level)[1].ends_with(". . :"));
    assert_eq!(losses[0], "--tile names Old land:38, which the map does not show");
    assert!(losses[1].contains(&format!("became grass: {};", ids.join(", "))), "{losses:?}");
    assert!(losses[2].contains("grass: 0;") && losses[2].ends_with(r##""#2:ID=TERRAIN""##));
}

#[test]
fn bad_json_is_refused_with_its_cause() {
    let good = map(TILESET, LAYER);
    for (text, expected) in [
        (good[..good.len() - 9].into(), "not whole, well-formed JSON"),
        (good.replace("[1, 2", "[1, -2"), "a:3:"),
        (good.replace("[1, 2", "[2"), "in the layer `Ground`: the layer's data holds 5 tiles"),
        (good.replace("\"data\"", "\"Data\""), "`data` is missing"),
        (good.replace("hexagonal", "orthogonal"), "its orientation is `orthogonal`"),
        (good.replace("\"width\": 3", "\"width\": 513"), "the limit is 512 × 512"),
        (r#"{"type": "tileset"}"#.into(), "not a Tiled map: it holds a `tileset`"),
        (map("", &r#"{"layers": ["#.repeat(50_000)), "not whole, well-formed JSON"),
    ] {
        assert!(refusal(&text).contains(expected), "{}", refusal(&text));
    }
}

#[test]
fn the_editor_lists_and_opens_the_formats_and_still_a_level_of_any_name() {
    let level = Level::open("ford").unwrap().to_ron() + "// The end";
    let (json, scenario) = (map(TILESET, LAYER), "[scenario]\nmap_file=d.map\n[/scenario]");
    let folder = folder(&[
        ("a.tmj", &json),
        ("b.JSON", &json),
        ("c.cfg", scenario),
        ("d.map", imports::WESNOTH),
        ("e.json", &level),
        ("f.tsj", "{}"),
    ]);
    let files = LevelFiles(Home::at(folder.path().join(".home")));

    let listed = LevelFiles::browse(folder.path()).unwrap();

    let name = |(path, _): &(std::path::PathBuf, bool)| {
        files.open(path, &Mods::default()).unwrap().level.spec.name
    };
    assert_eq!(Vec::from_iter(listed.iter().map(name)), ["A", "B", "C", "D", "The Ford"]);
}

#[test]
fn a_class_may_run_the_words_of_a_terrain_together() {
    let tileset = r#"{"firstgid": 1, "name": "a", "tiles": [{"id": 0, "type": "LowWall"},
        {"id": 1, "class": "low_wall"}, {"id": 2, "type": "Gate"}, {"id": 3, "type": "Ro-ad"}]}"#;

    let (level, _) = read(map(tileset, LAYER)).unwrap();

    assert_eq!(super::imports::rows(&level), ["- - +", "_ . -"]);
}
