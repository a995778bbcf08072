//! Saving, renaming and recovering, none of which may lose work.

use std::fs;

use super::*;
use crate::{
    files::Home,
    level::editing::{LevelFiles, Recovery, SaveConflict, Stroke, Symmetry},
};

fn level_files() -> (tempfile::TempDir, LevelFiles) {
    let folder = tempfile::tempdir().unwrap();
    let level_files = LevelFiles(Home::at(folder.path().into()));
    (folder, level_files)
}

#[test]
fn a_version_1_level_opens_whole_and_is_written_back_as_it_was() {
    let text = include_str!("../../../../tests/fixtures/level-1.ron").replace("\r\n", "\n");

    let level = Level::parse("level-1.ron", &text).unwrap();

    assert_eq!((level.to_ron(), level.errors()), (text, vec![]));
}

#[test]
fn painting_one_hex_changes_one_line() {
    for paint in [paint("forest"), Paint::Raise] {
        let mut draft = blank(Layout::OddRows, 5, 4);
        let before = draft.level().to_ron();

        Stroke::new(paint, 0, Symmetry::None).reach(&mut draft, at(2, 1));

        let after = draft.level().to_ron();
        assert_eq!(before.lines().count(), after.lines().count());
        assert_eq!(before.lines().zip(after.lines()).filter(|(old, new)| old != new).count(), 1);
    }
}

#[test]
fn a_save_keeps_a_backup_and_asks_before_replacing_what_it_did_not_write() {
    let (_folder, level_files) = level_files();
    let (path, draft) = (level_files.0.levels().join("my level.ron"), blank(Layout::OddRows, 2, 2));
    let origin = level_files.save(draft.level(), &path).unwrap();
    assert_eq!(LevelFiles::conflict(&path, Some(&origin)), None);
    assert_eq!(LevelFiles::conflict(&path, None), Some(SaveConflict::Exists));

    fs::write(&path, "someone else's").unwrap();

    assert_eq!(LevelFiles::conflict(&path, Some(&origin)), Some(SaveConflict::ChangedOnDisk));
    level_files.save(draft.level(), &path).unwrap();
    assert_eq!(fs::read_to_string(path.with_extension("ron.bak")).unwrap(), "someone else's");
    assert_eq!(
        (level_files.recent(), level_files.levels(&Default::default()).len()),
        (vec![path], 1)
    );
}

#[test]
fn a_failed_save_names_the_file_and_leaves_it_alone() {
    let (folder, level_files) = level_files();
    let (path, draft) = (folder.path().join("locked.ron"), blank(Layout::OddRows, 2, 2));
    fs::write(&path, "precious").unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();

    let reason = level_files.save(draft.level(), &path).unwrap_err();

    assert!(reason.ends_with("locked.ron could not be written: the file is read-only"), "{reason}");
    assert_eq!(fs::read_to_string(&path).unwrap(), "precious");
    assert!(level_files.save(draft.level(), &path.join("under a file.ron")).is_err());
}

#[test]
fn renaming_changes_only_the_name_and_stays_in_the_folder() {
    let (folder, _) = level_files();
    let text = |name: &str| format!("(version: 1, name: {name:?}, /* kept */ terrain: [\".\"])");
    fs::write(folder.path().join("old.ron"), text("Old")).unwrap();

    LevelFiles::rename(&folder.path().join("old.ron"), "../Zoë's \"Ford\"").unwrap();

    let renamed = fs::read_to_string(folder.path().join("zoë-s-ford.ron")).unwrap();
    assert!(renamed.ends_with(", /* kept */ terrain: [\".\"])"), "{renamed}");
    assert_eq!(Level::parse("a", &renamed).unwrap().name(), "../Zoë's \"Ford\"");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn work_is_offered_back_only_once_its_editor_is_gone() {
    let (_folder, LevelFiles(home)) = level_files();
    let (draft, recovery) = (blank(Layout::EvenColumns, 3, 2), Recovery::new(&home).unwrap());
    recovery.keep(draft.level(), Some("some where/a.ron".as_ref())).unwrap();
    assert!(Recovery::find(&home, &Default::default()).is_none());

    drop(recovery);

    let found = Recovery::find(&home, &Default::default()).unwrap();
    assert_same(&found.level, draft.level());
    assert_eq!(found.path, Some("some where/a.ron".into()));
    found.recovery.discard();
    assert!(Recovery::find(&home, &Default::default()).is_none());
}

#[test]
fn lessons_are_written_back_as_they_were_read() {
    let text = include_str!("../../../../tests/fixtures/lessons-1.ron").replace("\r\n", "\n");

    assert_eq!(Level::parse("lessons-1.ron", &text).unwrap().to_ron(), text);
}
