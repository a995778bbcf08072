//! The `generate` command.

use assert_cmd::Command;

use crate::program::{LEVEL, run};

#[test]
fn it_writes_a_level_of_the_size_asked_for_that_passes_check() {
    let folder = tempfile::tempdir().unwrap();
    let line = ["generate", "--seed", "3", "--size", "14x9", "-o", "out.ron"];
    Command::new(env!("CARGO_BIN_EXE_sightline"))
        .args(line)
        .current_dir(&folder)
        .assert()
        .success();
    let level = std::fs::read_to_string(folder.path().join("out.ron")).unwrap();

    assert_eq!(run(&level, "check a.ron", "").out, "a.ron: ok\n");
    let terrain = &run(&level, "show a.ron --json", "").json()[0]["terrain"];
    assert_eq!((terrain[0].as_array().unwrap().len(), terrain.as_array().unwrap().len()), (14, 9));
}

#[test]
fn it_replaces_a_file_only_with_force() {
    let refused = run(LEVEL, "generate --seed 1 --size 8x8 -o a.ron", "");

    assert_eq!((refused.status, refused.err.contains("--force")), (1, true));
    assert_eq!(run(LEVEL, "generate --seed 1 --size 8x8 -o a.ron --force", "").status, 0);
}

#[test]
fn a_bad_size_is_a_bad_command_line_that_names_the_limit() {
    for size in ["513x9", "0x0", "big", "9"] {
        let refused = run(LEVEL, &format!("generate --seed 1 --size {size} -o b.ron"), "");

        assert_eq!((refused.status, refused.err.contains("512")), (2, true), "{size}");
    }
}
