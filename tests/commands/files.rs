//! `import`, `rules`, `--mod`, `export` and `completions`.

use std::fs;

use crate::program::{LEVEL, run, run_in};

#[test]
fn an_imported_map_plays_at_once_and_replaces_nothing_unasked() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("a.map"),
        "Gg, Gg, Gg, Gg, Gg\nGg, 1 Gg, Zz, 2 Gg, Gg\nGg, Gg, Gg, Gg, Gg\n",
    )
    .unwrap();
    let run = |line| run_in(folder.path(), line, "");

    let imported = run("import a.map -o a.ron");

    assert_eq!((imported.status, imported.err.lines().count()), (0, 1));
    assert!(imported.err.starts_with("a.map: warning: 1 unknown terrain code"), "{}", imported.err);
    assert_eq!(run("sim a.ron --games 2 --json").json()[0]["games"], 2);
    let statuses = [
        "import a.map -o a.ron",
        "import a.map -o a.ron --force",
        "import a.map -o b.ron --tile 1=lava",
    ]
    .map(|line| run(line).status);
    assert_eq!(statuses, [1, 0, 2]);
}

#[test]
fn the_rules_written_out_are_a_mod_that_changes_the_game() {
    let folder = tempfile::tempdir().unwrap();
    let (run, terrains) =
        (|line| run_in(folder.path(), line, ""), folder.path().join("mine/terrains.ron"));
    assert_eq!([run("rules mine").status, run("rules mine").status], [0, 1]);
    assert_eq!(run("check mine").out, "mine: ok\n");

    fs::write(
        &terrains,
        fs::read_to_string(&terrains).unwrap().replace("Road, cost: 1", "Road, cost: 3"),
    )
    .unwrap();

    assert_eq!(run("path ford 0,5 1,5 --json --mod mine").json()[0]["cost"], 3);
    assert_eq!(run("path ford 0,5 1,5 --json").json()[0]["cost"], 1);
    assert_eq!(
        run("export ford -o a.zip --mod mine").out,
        "Packed The Ford and 1 mod into a.zip\n"
    );
    fs::write(&terrains, "[(id: \"ice\")]").unwrap();
    assert!(
        run("check mine/terrains.ron")
            .err
            .contains("terrains.ron:1:2: error: the field \"glyph\" is missing")
    );
}

#[test]
fn no_command_loses_a_level_that_it_writes_over_however_often() {
    for (line, input) in [
        ("play ford --text", "save a.ron\nsave a.ron\n"),
        ("sim ford --games 1 --report a.ron", ""),
        ("export ford -o a.ron --force", ""),
    ] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("a.ron"), LEVEL).unwrap();

        let runs = [(); 2].map(|()| run_in(folder.path(), line, input));

        assert!(runs[0].err.contains("is kept as a.ron.kept-1"), "{line}: {}", runs[0].err);
        assert_eq!((runs[1].status, runs[1].err.as_str()), (0, ""), "{line}");
        assert_eq!(fs::read_to_string(folder.path().join("a.ron.kept-1")).unwrap(), LEVEL);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2, "{line}");
    }
}

#[test]
fn a_guess_at_an_encoding_is_told_on_standard_error() {
    let folder = tempfile::tempdir().unwrap();
    let latin = |text: &str| Vec::from_iter(text.chars().map(|letter| letter as u8));
    fs::write(folder.path().join("a.ron"), latin(&LEVEL.replace("Yard", "Café"))).unwrap();
    fs::create_dir(folder.path().join("mine")).unwrap();
    fs::write(folder.path().join("mine/kinds.ron"), latin("[]\n// Zoë")).unwrap();

    for (line, place) in [
        ("show a.ron", "a.ron:3:11"),
        ("check a.ron", "a.ron:3:11"),
        ("play a.ron --text", "a.ron:3:11"),
        ("sim a.ron --games 1", "a.ron:3:11"),
        ("show ford --mod mine", "kinds.ron:2:6"),
    ] {
        let run = run_in(folder.path(), line, "");

        let told = run.err.lines().filter(|it| it.contains(place) && it.contains("windows-1252"));
        assert_eq!((run.status, told.count()), (0, 1), "{line}: {}", run.err);
    }
}

#[test]
fn check_fails_for_a_bad_file_even_if_nobody_reads_its_output() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_sightline"));

    let output = command.args(["check", "ford", "missing.ron"]).stdout(writer).output().unwrap();

    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn completions_know_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(run("", &format!("completions {shell}"), "").out.contains("replay"), "{shell}");
    }
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    for line in ["completions bash", "show ford", "replay ford --seed 1 --text", "play ford --text"]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_sightline"));

        let output = command.args(line.split(' ')).stdout(writer).output().unwrap();

        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]), "{line}");
    }
}

#[test]
fn picture_refuses_what_it_cannot_draw_before_it_starts() {
    for (flags, status, cause) in
        [("-o b.jpg", 2, ".png"), ("-o b.png --size 9000x100", 2, "4096"), ("-o a.ron", 1, "a.ron")]
    {
        let refused =
            crate::program::run(crate::program::LEVEL, &format!("picture a.ron {flags}"), "");

        assert_eq!(refused.status, status);
        assert!(refused.err.contains(cause), "{}", refused.err);
    }
}
