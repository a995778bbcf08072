//! An exported level holds its mods and nothing stale, and opens again.

use std::{fs, io::Write, path::Path};

use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

use super::mods::{EXAMPLE, folder, imp, load};
use crate::{
    Level, LoadError,
    content::{Mod, Mods},
    files::Home,
    level::editing::{LevelFiles, Opened},
};

fn entries(zip: &Path) -> Vec<String> {
    let archive = ZipArchive::new(fs::File::open(zip).unwrap()).unwrap();
    let mut names: Vec<_> = archive.file_names().map(String::from).collect();
    names.sort();
    names
}

fn open(zip: &Path, home: &Path) -> Result<Opened, LoadError> {
    LevelFiles(Home::at(home.into())).open(zip, &Mods::default())
}

#[test]
fn the_editor_opens_an_export_with_its_mods_and_never_unpacks_over_a_change() {
    let (level, folder) = (Level::named("thin-ice", &load(EXAMPLE).unwrap()).unwrap(), folder(&[]));
    let (zip, home) = (folder.path().join("a.zip"), folder.path());
    level.export(&zip).unwrap();
    let unpacked_to = || open(&zip, home).unwrap().origin.unwrap().path;

    let opened = open(&zip, home).unwrap().level;

    assert_eq!((&opened.spec, &opened.board.rules), (&level.spec, &level.board.rules));
    assert_eq!(unpacked_to(), home.join("levels/thin-ice/thin-ice.ron"));
    fs::write(unpacked_to(), "// Mine").unwrap();
    assert_eq!(unpacked_to(), home.join("levels/thin-ice-2/thin-ice.ron"));
}

#[test]
fn an_export_leaves_earlier_ones_out() {
    let folder = folder(&[("m/kinds.ron", &imp(""))]);
    let root = folder.path().join("m");
    let level = Level::named("ford", &load(&root).unwrap()).unwrap();

    for name in ["a.zip", "a.pack", "a.zip"] {
        level.export(&root.join(name)).unwrap();
    }

    assert_eq!(
        entries(&root.join("a.zip")),
        ["the-ford/mods/m/kinds.ron", "the-ford/the-ford.ron"]
    );
}

#[test]
fn mods_in_folders_of_one_name_stay_apart() {
    let folder = folder(&[
        ("a/m/mod.ron", r#"(version: 1, id: "one")"#),
        ("b/M/mod.ron", r#"(version: 1, id: "two")"#),
        ("c/m/kinds.ron", &imp("")),
    ]);
    let with = |mods: Mods, path| mods.with(Mod::open(&folder.path().join(path)).unwrap()).unwrap();
    let mods = ["a/m", "b/M", "c/m"].into_iter().fold(Mods::default(), with);
    let zip = folder.path().join("a.zip");

    Level::named("ford", &mods).unwrap().export(&zip).unwrap();

    let opened = open(&zip, folder.path()).unwrap().level;
    let ids: Vec<_> = opened.mods.on().iter().map(|it| it.id.as_str()).collect();
    assert_eq!(ids, ["one", "two", "m"]);
}

#[test]
fn a_zip_that_is_no_export_is_refused_and_leaves_nothing() {
    let folder = folder(&[("text.zip", "Dear diary")]);
    let refusal = |names: &[&str]| {
        let path = folder.path().join("a.zip");
        let mut archive = ZipWriter::new(fs::File::create(&path).unwrap());
        for name in names {
            archive.start_file(*name, SimpleFileOptions::default()).unwrap();
            archive.write_all(b"()").unwrap();
        }
        archive.finish().unwrap();
        open(&path, folder.path()).unwrap_err().to_string()
    };

    assert!(refusal(&["notes.txt"]).contains("is not an exported level"));
    assert!(refusal(&["a/a.ron", "a/../b"]).contains("`../b` in this zip file leads out"));
    let error = open(&folder.path().join("text.zip"), folder.path()).unwrap_err();
    assert!(error.to_string().contains("not a zip file"));
    assert!(!folder.path().join("levels").exists());
}
