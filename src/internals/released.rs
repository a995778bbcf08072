//! Sets the opponent against an earlier release of the game, which runs as its own program.

use std::{
    io::{BufRead, BufReader, Write},
    ops::Range,
    path::{Path, PathBuf},
    process::{Child, ChildStdout, Command, Stdio},
    time::Instant,
};

use rayon::prelude::*;
use serde_json::Value;
use tempfile::TempDir;

use super::{
    ladder::{MODELS, show},
    levels::show_tricks,
};
use crate::{
    Level, Order, Team, UnitId, ai,
    analysis::trials::{Arena, Score},
    content::Mods,
    level::battle_names,
    record::Save,
    rules::{Control, Skill},
    words,
};

/// A build of the game.
pub struct Program(pub PathBuf);

/// A battle in another program's terminal.
struct Table {
    child: Child,
    replies: BufReader<ChildStdout>,
    folder: TempDir,
}

enum Prompt {
    Ready(UnitId),
    Over(Option<Team>),
}

impl Program {
    fn command(&self, folder: &Path) -> Command {
        let mut command = Command::new(&self.0);
        command.current_dir(folder).env("SIGHTLINE_HOME", folder);
        command
    }

    fn sit(&self, folder: TempDir, level: &str, seed: u64) -> Table {
        let mut command = self.command(folder.path());
        command.args(["play", level, "--text", "--json", "--seed", &seed.to_string()]);
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("the program starts");
        let replies = BufReader::new(child.stdout.take().expect("it was piped"));
        Table { child, replies, folder }
    }

    /// One of its built-in levels under its own rules, both of which a save holds.
    fn level(&self, name: &str) -> Level {
        let mut table = self.sit(scratch(), name, 0);
        table.prompt();
        table.save().level
    }

    /// How `hard` fares for one team against the program's own `hard`.
    fn duel(&self, mut level: Level, own: Team, seed: u64) -> Score {
        for faction in &mut level.spec.factions {
            let control = if faction.team == own { Control::Human } else { Control::Ai };
            (faction.control, faction.skill) = (control, Skill::Hard);
        }
        let mut table = self.sit(holding(&level), "level.ron", seed);
        let mut prompt = table.prompt();
        while let Prompt::Ready(mut unit) = prompt {
            for order in ai::plan(&table.save().record.battle().view(own), Skill::Hard) {
                unit = if let Order::Select(next) = order { next } else { unit };
                prompt = table.send(&words::command_line(&order));
                if !matches!(prompt, Prompt::Ready(active) if active == unit) {
                    break;
                }
            }
        }
        let mut score = Score::default();
        if let Prompt::Over(winner) = prompt {
            score.add(winner, own);
        }
        score
    }

    /// Orders a second in `sim`, on one thread.
    fn speed(&self, folder: &Path, level: &str, games: u64) -> f64 {
        let (mut command, start) = (self.command(folder), Instant::now());
        command.args(["sim", level, "--json", "--threads", "1", "--games", &games.to_string()]);
        let report: Value =
            serde_json::from_slice(&command.output().expect("it runs").stdout).expect("it is JSON");
        report["orders"].as_f64().expect("a report counts orders") / start.elapsed().as_secs_f64()
    }

    /// Each cheap trick on its levels under its rules, against today's `normal`.
    pub fn tricks(&self, seeds: Range<u64>) {
        show_tricks(battle_names().map(|name| (name, self.level(name))), Skill::Normal, &seeds);
    }

    /// Today's `hard` against its own, on mirror boards under its rules.
    pub fn duels(&self, boards: Range<u64>) {
        let rules = self.level("ford").board.rules.clone();
        for turns in MODELS {
            let play = |seed| {
                let level = Arena::under(rules.clone(), seed, turns).level();
                [Team(1), Team(2)].map(|own| self.duel(level.clone(), own, seed))
            };
            show(
                &format!("hard against the released, {turns:?}"),
                boards.clone().into_par_iter().flat_map_iter(play).sum(),
            );
        }
    }

    /// The speed of today's `sim` beside its own, on its levels. Each program has its own rules.
    pub fn compare_speed(&self, today: &Self, games: u64) {
        let ratio = |name| {
            let folder = holding(&self.level(name));
            let [old, new] = [self, today].map(|it| it.speed(folder.path(), "level.ron", games));
            println!(
                "{name:<12}{new:>9.0} orders a second, beside {old:>7.0}: {:.2} times",
                new / old
            );
            (new / old).ln()
        };
        let logarithms: Vec<_> = battle_names().map(ratio).collect();
        println!(
            "geometric mean: {:.2} times",
            (logarithms.iter().sum::<f64>() / logarithms.len() as f64).exp()
        );
    }
}

fn scratch() -> TempDir {
    tempfile::tempdir().expect("there is a temporary folder")
}

fn holding(level: &Level) -> TempDir {
    let folder = scratch();
    std::fs::write(folder.path().join("level.ron"), level.to_ron()).expect("it can be written");
    folder
}

impl Table {
    fn prompt(&mut self) -> Prompt {
        let read = |line: std::io::Result<String>| {
            let reply: Value = serde_json::from_str(&line.ok()?).ok()?;
            match reply["type"].as_str()? {
                "ready" => Some(Prompt::Ready(UnitId(reply["active"].as_u64()? as u16))),
                "over" => {
                    Some(Prompt::Over(reply["winner"].as_u64().map(|team| Team(team as u32))))
                }
                "refused" => panic!("the other program refused an order: {reply}"),
                _ => None,
            }
        };
        (&mut self.replies)
            .lines()
            .find_map(read)
            .expect("the program asks for an order or ends the battle")
    }

    fn send(&mut self, line: &str) -> Prompt {
        writeln!(self.child.stdin.as_ref().expect("it was piped"), "{line}")
            .expect("the program listens");
        self.prompt()
    }

    fn save(&mut self) -> Save {
        self.send("save now.ron");
        Save::open(&self.folder.path().join("now.ron"), &Mods::default())
            .expect("released saves open")
    }
}

impl Drop for Table {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}
