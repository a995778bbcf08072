//! Wesnoth and Tiled maps, in small files of the same forms.

use std::{fs, io::Write, path::Path};

use base64::Engine;

use super::{mutations::as_editors_save, scene::at};
use crate::{
    Level, LoadError,
    content::Mods,
    files::Source,
    level::{
        height_rows,
        import::{self, TileName},
        terrain_rows,
    },
    rules::{Control, Id, Layout},
};

pub(super) const WESNOTH: &str = "border_size=1
usage=map

Xu, Xu, Xu, Xu, Xu, Xu, Xu
Xu, 3 Ke, Hh^Fp, Ww^Bw|, Mm^Xm, Wo, Xu
Xu, Gg^Efm, mill Dd^Vda, Zz, Mm, 1 Rr  , Xu
Xu, _off^_usr, Ql, Aa^Gvs, Ss, Uu^Xo, Xu
Xu, Xu, Xu, Xu, Xu, Xu, Xu
";

/// With every flag set on the last.
const IDS: [u32; 6] = [1, 2, 3, 0, 4, 0xF000_0002];
const TILESET: &str = r#"<tile id="0" type="Forest"/>
 <tile id="1" class="tree"><properties><property name="terrain" value="sand"/><property name="height" value="2"/></properties></tile>"#;

pub(super) fn tiled(attributes: &str, layers: &str) -> String {
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map orientation="hexagonal" width="3" height="2" staggeraxis="x" staggerindex="even" {attributes}>
 <tileset firstgid="1" name="é">{TILESET}</tileset>
 {layers}
</map>"#
    )
}

pub(super) fn layer(encoding: &str, compression: &str) -> String {
    layer_of(&IDS, encoding, compression)
}

fn layer_of(ids: &[u32], encoding: &str, compression: &str) -> String {
    let (bytes, mut packed): (Vec<u8>, _) =
        (ids.iter().flat_map(|id| id.to_le_bytes()).collect(), Vec::new());
    match compression {
        "zlib" => flate2::write::ZlibEncoder::new(&mut packed, Default::default())
            .write_all(&bytes)
            .unwrap(),
        "gzip" => flate2::write::GzEncoder::new(&mut packed, Default::default())
            .write_all(&bytes)
            .unwrap(),
        "zstd" => {
            packed = ruzstd::encoding::compress_to_vec(
                &bytes[..],
                ruzstd::encoding::CompressionLevel::Fastest,
            )
        }
        _ => packed = bytes,
    }
    let data = match encoding {
        "csv" => ids.iter().map(u32::to_string).collect::<Vec<_>>().join(",\n"),
        "base64" => base64::prelude::BASE64_STANDARD.encode(packed),
        _ => {
            return format!(
                "<layer><data>{}</data></layer>",
                ids.iter().map(|id| format!(r#"<tile gid="{id}"/>"#)).collect::<String>()
            );
        }
    };
    format!(
        "<layer><data encoding=\"{encoding}\" compression=\"{compression}\">\n  {data}\n </data></layer>"
    )
}

pub(super) fn infinite() -> String {
    let chunks = r#"<chunk x="-4" y="-2" width="2" height="2">0,0,0,1</chunk><chunk x="-2" y="-2" width="2" height="2">2,0,0,0</chunk>"#;
    tiled(r#"infinite="1""#, &format!(r#"<layer><data encoding="csv">{chunks}</data></layer>"#))
}

pub(super) fn read(bytes: impl AsRef<[u8]>) -> Result<(Level, Vec<String>), LoadError> {
    import::convert(
        Source::decode("a", bytes.as_ref())?,
        Path::new("old_map"),
        &Mods::default(),
        &[],
    )
    .map(|it| (it.level, it.losses))
}

pub(super) fn rows(level: &Level) -> Vec<String> {
    terrain_rows(&level.board, |_| None)
}

pub(super) fn refusal(text: impl AsRef<[u8]>) -> String {
    read(text).unwrap_err().headlines().collect::<Vec<_>>().join("\n")
}

#[test]
fn a_wesnoth_map_loses_its_border_and_keeps_its_terrain_and_starts() {
    let (level, losses) = read(WESNOTH).unwrap();

    assert_eq!(rows(&level), ["c f b ^ ~", ". v . . =", "_ ~ * % #"]);
    assert_eq!(height_rows(&level.board).unwrap(), ["0 1 0 2 0", "0 0 0 2 0", "0 0 0 0 0"]);
    assert_eq!(
        (level.name(), level.board.layout(), level.errors()),
        ("Old map", Layout::OddColumns, vec![])
    );
    let sides: Vec<_> = level
        .spec
        .factions
        .iter()
        .map(|it| {
            (
                it.team.0,
                it.control,
                level.spec.units.iter().find(|unit| unit.faction == it.id).unwrap().at,
            )
        })
        .collect();
    assert_eq!(sides, [(1, Control::Human, at(4, 1)), (3, Control::Ai, at(0, 0))]);
    assert_eq!(
        losses,
        [
            "2 unknown terrain codes, on 2 hexes, got the nearest terrain: Zz, ^Gvs",
            "left out: 1 place name"
        ]
    );
}

#[test]
fn a_scenario_gives_up_its_map_and_one_start_leaves_a_level_unfinished() {
    let (level, losses) = read(format!(
        "# A, B\n[scenario]\nmap_data=\"{}\"\n[side]\nx=1,2\n",
        WESNOTH.replace("3 Ke", "Ke")
    ))
    .unwrap();

    assert_eq!(rows(&level), rows(&read(WESNOTH).unwrap().0));
    assert!(losses.last().unwrap().contains("unfinished") && !level.errors().is_empty());
}

#[test]
fn every_tiled_encoding_gives_the_same_board() {
    for (encoding, compression) in [
        ("csv", ""),
        ("", ""),
        ("base64", ""),
        ("base64", "zlib"),
        ("base64", "gzip"),
        ("base64", "zstd"),
    ] {
        let (level, losses) = read(tiled("", &layer(encoding, compression))).unwrap();

        assert_eq!(
            (rows(&level), level.board.layout()),
            (vec!["f : .".into(), "_ . :".into()], Layout::EvenColumns),
            "{compression}"
        );
        assert_eq!(level.board.height(at(2, 1)), 2);
        assert!(losses[0].contains("became grass: 2, 3;"), "{losses:?}");
    }
}

#[test]
fn the_topmost_tile_wins_and_an_infinite_map_keeps_its_stagger() {
    let layers =
        format!("{}<group>{}</group>", layer("csv", ""), layer_of(&[0, 1, 0, 1, 0, 0], "csv", ""));

    assert_eq!(rows(&read(tiled("", &layers)).unwrap().0), ["f f .", "f . :"]);
    assert_eq!(rows(&read(infinite()).unwrap().0), ["_ _ :", "_ f _"]);
}

#[test]
fn what_a_tiled_map_loses_is_named() {
    let hidden = layer_of(&[1; 6], "csv", "").replace("<layer>", r#"<layer visible="0">"#);
    let text = tiled("", &(layer("csv", "") + &hidden))
        .replace("sand", "snad")
        .replace(r#"value="2""#, r#"value="300""#);

    let (level, losses) = read(text).unwrap();

    assert_eq!(rows(&level), ["f . .", "_ . ."]);
    assert_eq!(
        losses[..3],
        [
            "left out: 1 hidden layer",
            "tile 1 of the tileset `é`: unknown terrain \"snad\": did you mean \"sand\"?",
            "tile 1 of the tileset `é`: its `height` is not a whole number from 0 to 9, so it is 0"
        ]
    );
}

#[test]
fn an_external_tileset_is_read_and_a_missing_one_is_only_a_warning() {
    let (folder, mods) = (tempfile::tempdir().unwrap(), Mods::default());
    let map = folder.path().join("a.tmx");
    fs::write(
        &map,
        tiled(
            "",
            &format!(r#"<tileset firstgid="3" source="more tiles.tsx"/>{}"#, layer("csv", "")),
        ),
    )
    .unwrap();
    assert!(
        import::import(&map, &mods, &[]).unwrap().losses[0]
            .contains("more tiles.tsx: there is no such file")
    );

    fs::write(folder.path().join("more tiles.tsx"), format!("<tileset>{TILESET}</tileset>"))
        .unwrap();
    let import::Imported { level, .. } = import::import(
        &map,
        &mods,
        &[(TileName::parse("1").unwrap(), mods.rules.terrains.find(&Id::new("wall")).unwrap())],
    )
    .unwrap();

    assert_eq!(rows(&level), ["# : f", "_ : :"]);
}

#[test]
fn a_map_reads_the_same_however_it_was_saved() {
    for (text, comment) in [
        (WESNOTH.into(), "# Mine, at last"),
        (tiled("", &layer("base64", "zlib")), "<!-- Mine -->"),
    ] {
        for bytes in as_editors_save(&text, comment) {
            assert_eq!(read(bytes).unwrap().0.to_ron(), read(&text).unwrap().0.to_ron());
        }
    }
}

#[test]
fn a_bad_map_is_refused_with_its_cause() {
    let good = tiled("", &layer("csv", ""));
    for (text, expected) in [
        (WESNOTH.replace("Ss, ", ""), "a:7:1: error: this row has 6 cells, but the first has 7"),
        (WESNOTH.replace("Ss", ""), "a:7:27: error: this cell has no terrain code"),
        ("Gg, Gg, Gg\n".repeat(515), "the map is 1 × 513 hexes, and the limit is 512 × 512"),
        ("Dear diary".into(), "not a Wesnoth map"),
        (
            good.replace("hexagonal", "isometric"),
            "a:2:1: error: this map is not hexagonal: its orientation is `isometric`",
        ),
        (good.replace("width=\"3\"", "width=\"513\""), "the limit is 512 × 512"),
        (good.replace("4,\n", ""), "holds 5 tiles, but its size calls for 6"),
        (good[..good.len() - 20].into(), "not whole, well-formed XML"),
        (tiled("", &layer_of(&[0; 100_000], "base64", "zlib")), "over the limit of 6 tiles"),
        (tiled("", &"<group>".repeat(100_000)), "nested past the limit of 64"),
        (infinite().replace("x=\"-2\"", "x=\"2000000000\""), "the limit is 512 × 512"),
    ] {
        assert!(refusal(&text).contains(expected), "{}", refusal(&text));
    }
}
