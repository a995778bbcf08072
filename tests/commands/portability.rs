//! What differs from one system to another: paths and line endings.

use std::fs;

use crate::program::{LEVEL, run_in};

#[test]
fn a_modded_battle_is_saved_and_goes_on_under_paths_in_any_script_and_with_crlf() {
    let folder = tempfile::Builder::new().prefix("Spielstände ход ").tempdir().unwrap();
    let write = |file: &str, text: &str| {
        let path = folder.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text.replace('\n', "\r\n")).unwrap();
    };
    write("двор.ron", LEVEL);
    write("año/weapons.ron", "[\n    (id: \"bow\", range: 9, damage: (7, 7)),\n]\n");

    let first = run_in(
        folder.path(),
        "play двор.ron --mod año --text --json --seed 1",
        "evade\r\nsave größe.ron\r\nlook 0,0\r\n",
    );
    let second = run_in(folder.path(), "play größe.ron --text --json", "look 0,0\r\n");

    assert_eq!(first.of_type("look")[0]["unit"]["weapons"][0]["range"], 9);
    assert_eq!(first.of_type("look"), second.of_type("look"));
}
