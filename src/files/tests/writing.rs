//! No write loses a file of another kind, or one from a newer version.

use std::{collections::BTreeMap, fs, path::Path};

use serde::{Deserialize, Serialize};

use crate::files::{Document, Source, read_or_set_aside, store, write_atomically};

const LEVELS: [&str; 3] = ["Level(name: \"1\")", "// Mine\n(terrain: [])", "Level(name: \"3\")"];
const SAVES: [&str; 2] = ["Save(version: 9)", "(SAVED: \"\", level: (terrain: []))"];
const NOTES: &str = "Save the orders (all of them)";

/// What a folder holds after the file `a` has held each text in turn.
fn after(texts: &[&str]) -> BTreeMap<String, String> {
    let folder = tempfile::tempdir().unwrap();
    for text in texts {
        write_atomically(&folder.path().join("a"), text.as_bytes()).unwrap();
    }
    let entries = fs::read_dir(folder.path()).unwrap().map(Result::unwrap);
    entries
        .map(|it| (it.file_name().into_string().unwrap(), fs::read_to_string(it.path()).unwrap()))
        .collect()
}

fn folder<const N: usize>(files: [(&str, &str); N]) -> BTreeMap<String, String> {
    files.into_iter().map(|(name, text)| (name.into(), text.into())).collect()
}

#[test]
fn a_save_replaces_any_save_and_keeps_anything_else() {
    assert_eq!(after(&[SAVES[1], SAVES[0]]), folder([("a", SAVES[0])]));
    for other in [LEVELS[1], NOTES] {
        let expected = folder([("a", SAVES[1]), ("a.kept-1", other)]);
        assert_eq!(after(&[other, SAVES[0], SAVES[1]]), expected);
    }
}

#[test]
fn a_level_keeps_one_backup_of_levels_and_any_other_file_for_good() {
    assert_eq!(after(&LEVELS), folder([("a", LEVELS[2]), ("a.bak", LEVELS[1])]));
    assert_eq!(
        after(&[SAVES[0], LEVELS[0], LEVELS[1], LEVELS[2]]),
        folder([("a", LEVELS[2]), ("a.bak", LEVELS[1]), ("a.bak.kept-1", SAVES[0])])
    );
}

#[test]
fn a_kept_file_outlasts_whatever_is_written_later() {
    let files = after(&[LEVELS[0], SAVES[0], NOTES, LEVELS[1], LEVELS[2], SAVES[1]]);

    for text in [LEVELS[0], SAVES[0], NOTES, LEVELS[2]] {
        assert!(files.values().any(|kept| kept == text), "{text}: {files:?}");
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Stored {
    version: u32,
}

impl Default for Stored {
    fn default() -> Self {
        Self { version: 1 }
    }
}

fn load(path: &Path) -> (Stored, Option<Vec<String>>) {
    read_or_set_aside(path, |path| Document::read(Source::read(path)?, 1, |_| Vec::new()))
}

#[test]
fn a_stored_file_from_a_newer_version_is_neither_set_aside_nor_written_over() {
    let folder = tempfile::tempdir().unwrap();
    let (path, newer) = (folder.path().join("progress.ron"), "(version: 2, won: {\"ford\": 3})");
    fs::write(&path, newer).unwrap();

    let (stored, lines) = load(&path);
    let refusal = store(&path, &stored).unwrap_err();

    let lines = lines.unwrap();
    assert!(
        lines[0].contains("newer Sightline") && lines[1].contains("left as it is"),
        "{lines:?}"
    );
    assert!(refusal.to_string().contains("newer Sightline"));
    assert_eq!(fs::read_to_string(&path).unwrap(), newer);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_damaged_stored_file_is_set_aside_and_a_new_one_takes_its_place() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mods.ron");
    fs::write(&path, "(version: 1").unwrap();

    store(&path, &load(&path).0).unwrap();

    assert_eq!(load(&path), (Stored::default(), None));
    assert_eq!(fs::read_to_string(path.with_extension("ron.damaged-1")).unwrap(), "(version: 1");
}
