//! Exit statuses, and starting without a display.

use crate::program::{LEVEL, run};

#[test]
fn a_bad_command_line_exits_with_two() {
    for line in [
        "dance",
        "check",
        "play a.ron --json",
        "play a.ron --text --seed many",
        "path a.ron 0,0 east --unit knight",
        "path a.ron 0,0 99,0 --unit knight",
        "path a.ron 0,0 1,0 --unit dragon",
        "sight a.ron 99,99 --range 3",
    ] {
        let run = run(LEVEL, line, "");
        assert_eq!((run.status, &*run.out), (2, ""), "{line}");
        assert!(run.err.starts_with("error: "), "{line}: {}", run.err);
    }
}

#[test]
fn a_bad_file_exits_with_one_and_says_what_is_wrong() {
    for (line, expected) in [
        ("show a.ron", "a.ron:1:6: error: this \"(\" is never closed"),
        ("play a.ron --text", "a.ron:1:6: error: this \"(\" is never closed"),
        ("show b.ron", "b.ron: error: cannot be read"),
        ("show frod", "did you mean \"ford\"?"),
    ] {
        let run = run("Level(", line, "");
        assert_eq!((run.status, &*run.out), (1, ""), "{line}");
        assert!(run.err.contains(expected), "{line}: {}", run.err);
    }
}

#[test]
fn help_and_version_succeed() {
    let version = run("", "--version", "");

    assert_eq!(version.out.trim(), concat!("sightline ", env!("CARGO_PKG_VERSION")));
    assert!(run("", "--help", "").out.contains("sightline play ford --text"));
}

// Elsewhere a window needs no variable to open.
#[cfg(any(target_os = "linux", not(feature = "gui")))]
#[test]
fn without_a_display_one_line_points_to_the_terminal_game() {
    for line in ["", "play ford"] {
        let run = run("", line, "");
        assert_eq!((run.status, &*run.out, run.err.lines().count()), (1, "", 1), "{}", run.err);
        assert!(run.err.contains("--text"), "{}", run.err);
    }
}
