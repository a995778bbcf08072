//! Clicks through the real window. These need an X display of 2560 × 1440 and `xdotool`, so they
//! are ignored unless asked for, as `.ci/run` does.

use std::{
    fs,
    path::Path,
    process::{Child, Command},
    thread::sleep,
    time::{Duration, Instant},
};

const LEVEL: &str = r#"Level(
version: 1,
name: "Lawn",
terrain: [". . . . . . .", ". . . . . . .", ". . . . . . .", ". . . . . . .", ". . . . . . ."],
factions: [(id: "blue", team: 1, control: Human), (id: "red", team: 2, control: Ai)],
units: [
(kind: "knight", faction: "blue", at: (0, 2), name: "Aldith", stats: (speed: 99, movement: 20)),
(kind: "goblin", faction: "red", at: (6, 0)),
],
)"#;

struct Game<'a> {
    process: Child,
    folder: &'a Path,
    scale: f32,
}

fn folder_with_level() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.ron"), LEVEL).unwrap();
    // The camera must be where it will stay before the first click.
    fs::write(folder.path().join("settings.ron"), "(version: 1, reduced_motion: true)").unwrap();
    folder
}

fn xdotool(line: &str) -> String {
    let output = Command::new("xdotool").args(line.split(' ')).output().expect("xdotool runs");
    String::from_utf8_lossy(&output.stdout).trim().into()
}

impl<'a> Game<'a> {
    fn start(folder: &'a Path, line: &str, scale: f32) -> Self {
        let process = Command::new(env!("CARGO_BIN_EXE_sightline"))
            .args(line.split(' '))
            .current_dir(folder)
            .env("SIGHTLINE_HOME", folder)
            .env("RUST_LOG", "warn,sightline=debug")
            .env("WINIT_X11_SCALE_FACTOR", scale.to_string())
            .env_remove("WAYLAND_DISPLAY")
            .stderr(fs::File::create(folder.join("log")).unwrap())
            .spawn()
            .unwrap();
        let game = Self { process, folder, scale };
        let window = || xdotool(&format!("search --onlyvisible --pid {}", game.process.id()));
        game.until("the window opens", || !window().is_empty());
        xdotool(&format!("windowfocus {}", window()));
        game
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.folder.join(file)).unwrap()
    }

    fn until(&self, what: &str, mut attempt: impl FnMut() -> bool) {
        let began = Instant::now();
        while !attempt() {
            assert!(
                began.elapsed().as_secs() < 180,
                "gave up waiting until {what}:\n{}",
                self.read("log")
            );
            sleep(Duration::from_millis(300));
        }
    }

    /// Clicks a point of the 1280 × 720 layout.
    fn click(&self, x: f32, y: f32) {
        let (x, y) = (x * self.scale, y * self.scale);
        xdotool(&format!(
            "mousemove {} {y:.0} sleep 0.5 mousemove {x:.0} {y:.0} sleep 1 click 1 sleep 0.5",
            x as u32 + 1
        ));
    }
}

impl Drop for Game<'_> {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

#[test]
#[ignore = "needs a display"]
fn a_click_on_a_hex_puts_the_unit_there_at_every_display_scale() {
    for scale in [1.0, 1.5, 2.0] {
        let folder = folder_with_level();
        let game = Game::start(folder.path(), "play a.ron --seed 1", scale);
        game.until("the battle begins", || game.read("log").contains("Aldith's turn"));

        game.until("the knight is on 5,3", || {
            game.click(900.0, 420.0);
            game.read("log").contains("Aldith moves to 5,3")
        });

        let log = game.read("log");
        assert!(
            log.lines().rfind(|line| line.contains("moves to")).unwrap().ends_with("5,3"),
            "{log}"
        );
        assert!(!log.contains("ERROR") && !log.contains("panicked"), "{log}");
    }
}

#[test]
#[ignore = "needs a display"]
fn a_replay_can_be_taken_over_and_the_new_battle_saves_itself() {
    let folder = folder_with_level();
    crate::program::run_in(folder.path(), "play a.ron --text --seed 1", "end\nsave b.ron\n");
    let game = Game::start(folder.path(), "replay b.ron", 1.0);

    game.until("the new battle has been saved", || {
        // Review, to the start, take over, and evade.
        xdotool("key r sleep 1 key shift+comma sleep 1 key t sleep 1 key v sleep 1");
        assert!(!game.read("log").contains("panicked"), "{}", game.read("log"));
        fs::read_dir(folder.path().join("saves/auto")).is_ok_and(|mut saves| saves.next().is_some())
    });
}

#[test]
#[ignore = "needs a display"]
fn the_editor_paints_saves_and_reopens() {
    let folder = folder_with_level();
    for (x, y, row) in [(500.0, 250.0, r#"". . f . . . .""#), (660.0, 250.0, r#"". . f . f . .""#)]
    {
        let game = Game::start(folder.path(), "edit a.ron", 1.0);

        game.until("the forest is saved", || {
            game.click(x, y);
            xdotool("key ctrl+s sleep 1");
            game.read("a.ron").contains(row)
        });

        // Killed any sooner, it would rightly offer its recovery copy at the next start.
        game.until("no work is unsaved", || {
            fs::read_dir(folder.path().join("recovery")).map_or(0, Iterator::count) == 0
        });
    }
    let level = fs::read_to_string(folder.path().join("a.ron")).unwrap();
    assert_eq!(level.matches(" f ").count(), 2);
    assert!(level.contains(r#"name: "Aldith", stats: (speed: 99, movement: 20)"#), "{level}");
}

#[test]
#[ignore = "needs a graphics adapter"]
fn a_picture_is_drawn_with_no_display() {
    let folder = folder_with_level();

    let drawn = crate::program::run_in(
        folder.path(),
        "picture a.ron -o a.png --size 320x200 --quality medium",
        "",
    );

    assert_eq!(drawn.status, 0, "{}", drawn.err);
    assert!(!drawn.err.contains("ERROR"), "{}", drawn.err);
    let file = fs::read(folder.path().join("a.png")).unwrap();
    assert_eq!((&file[1..4], &file[16..24]), (&b"PNG"[..], &[0, 0, 1, 64, 0, 0, 0, 200][..]));
    // One flat colour takes under 2,000 bytes.
    assert!(file.len() > 10_000, "{}", file.len());
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs a display"]
fn someone_who_double_clicked_is_told_why_no_window_came() {
    use std::os::unix::fs::PermissionsExt;

    for (variable, value, expected) in [
        ("VK_ICD_FILENAMES", "none.json", "no graphics adapter was found"),
        // The window's library panics at this.
        ("WINIT_X11_SCALE_FACTOR", "large", "crash-report-new.txt"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let (zenity, said) = (folder.path().join("zenity"), folder.path().join("said"));
        fs::write(&zenity, "#!/bin/sh\necho \"$@\" >> said\n").unwrap();
        fs::set_permissions(&zenity, fs::Permissions::from_mode(0o755)).unwrap();

        assert_cmd::Command::new(env!("CARGO_BIN_EXE_sightline"))
            .current_dir(folder.path())
            .envs([("PATH", folder.path()), ("SIGHTLINE_HOME", folder.path())])
            .envs([("LANGUAGE", "en"), ("WGPU_BACKEND", "vulkan"), (variable, value)])
            .env_remove("WAYLAND_DISPLAY")
            .timeout(Duration::from_secs(180))
            .assert()
            .failure();

        let said = fs::read_to_string(said).unwrap();
        assert!(said.contains(expected), "{said}");
    }
}
