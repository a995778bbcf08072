//! Runs the program without a display, in an empty folder that holds one level.

use std::time::Duration;

use assert_cmd::Command;
use serde_json::Value;

/// An archer and a knight against a goblin, for two people. Its stats are its own, so that
/// rebalancing the kinds changes no test.
pub(crate) const LEVEL: &str = r#"Level(
version: 1,
name: "Yard",
turns: Teams,
terrain: [
". . ^ . ~ .",
" . f . . ~ _",
". . . . ~ .",
],
heights: ["0 0 0 0 0 0", "0 0 0 0 0 0", "0 0 0 1 0 0"],
factions: [(id: "blue", team: 1, control: Human), (id: "red", team: 2, control: Human)],
units: [
(kind: "archer", faction: "blue", at: (0, 0), stats: (health: 30, movement: 1)),
(kind: "knight", faction: "blue", at: (1, 2), stats: (health: 30, movement: 4, accuracy: 4)),
(kind: "goblin", faction: "red", at: (3, 0), stats: (health: 1, evasion: 2)),
],
)"#;

pub(crate) struct Run {
    pub(crate) status: i32,
    pub(crate) out: String,
    pub(crate) err: String,
}

/// Runs a command line, in which `level` is the file `a.ron`.
pub(crate) fn run(level: &str, line: &str, input: impl Into<Vec<u8>>) -> Run {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.ron"), level).unwrap();
    run_in(folder.path(), line, input)
}

/// Runs a command line in a folder, which is the user's own folder too.
pub(crate) fn run_in(folder: &std::path::Path, line: &str, input: impl Into<Vec<u8>>) -> Run {
    let output = Command::new(env!("CARGO_BIN_EXE_sightline"))
        .args(line.split_whitespace())
        .current_dir(folder)
        .env("SIGHTLINE_HOME", folder)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("WAYLAND_SOCKET")
        .write_stdin(input)
        .timeout(Duration::from_secs(60))
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    let status = output.status.code().expect("the program ends by itself");
    Run { status, out: text(output.stdout), err: text(output.stderr) }
}

impl Run {
    /// The objects that a successful run printed, one to a line.
    #[track_caller]
    pub(crate) fn json(&self) -> Vec<Value> {
        assert_eq!((self.status, self.err.as_str()), (0, ""));
        self.out.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }

    #[track_caller]
    pub(crate) fn of_type(&self, name: &str) -> Vec<Value> {
        self.json().into_iter().filter(|object| object["type"] == name).collect()
    }
}
