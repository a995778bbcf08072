//! The commands that write files: `generate`, `import`, `export` and `rules`.

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use clap::Args;

use super::{Failure, warn};
use crate::{
    content::{self, Mod, Mods, RulesFile},
    files::{printable, unknown, unwritable, write_atomically, write_with_backup},
    level::{GENERATED_SIDES, GeneratorSettings, Level, fresh_seed, generate, import::import},
    rules::{Id, Layout, Position},
    words::count,
};

#[derive(Args)]
pub(super) struct Output {
    /// The file to write
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

#[derive(Args)]
pub(super) struct Generate {
    /// The same seed and size always give the same level [default: a new seed each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Columns and rows
    #[arg(long, value_name = "WxH", default_value = "16x12", value_parser = parse_size)]
    size: Position,
    /// Make both halves the same under a half turn
    #[arg(long)]
    symmetric: bool,
    #[command(flatten)]
    output: Output,
}

#[derive(Args)]
pub(super) struct Import {
    map: PathBuf,
    /// Give a Tiled tile a terrain, by the id that the warning lists
    #[arg(long = "tile", value_name = "ID=TERRAIN", value_parser = parse_tile)]
    tiles: Vec<(u32, Id)>,
    #[command(flatten)]
    output: Output,
}

fn parse_size(text: &str) -> Result<Position, String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| GENERATED_SIDES.contains(side));
    let size = text
        .split_once(['x', 'X', '×'])
        .and_then(|(columns, rows)| Some(Position::new(side(columns)?, side(rows)?)));
    size.ok_or_else(|| {
        format!(
            "write a size such as 16x12, with each side from {} to the limit of {}",
            GENERATED_SIDES.start(),
            GENERATED_SIDES.end()
        )
    })
}

fn parse_tile(text: &str) -> Result<(u32, Id), &'static str> {
    let tile = text
        .split_once('=')
        .and_then(|(id, terrain)| Some((id.trim().parse().ok()?, Id::new(terrain))));
    tile.ok_or("write a tile's id and a terrain, such as 3=forest")
}

fn say(out: &mut impl Write, line: &str) -> Result<(), Failure> {
    Ok(writeln!(out, "{}", printable(line))?)
}

impl Output {
    fn free(&self) -> Result<&Path, Failure> {
        match self.output.exists() && !self.force {
            true => Err(Failure::Job(format!(
                "{} exists already; add --force to replace it",
                self.output.display()
            ))),
            false => Ok(&self.output),
        }
    }

    fn write(&self, level: &Level, note: &str, out: &mut impl Write) -> Result<(), Failure> {
        let path = self.free()?;
        write_with_backup(path, level.to_ron().as_bytes())
            .map_err(|error| Failure::Job(unwritable(path, error)))?;
        say(out, &format!("Wrote {} to {} ({note})", level.name(), path.display()))
    }
}

impl Generate {
    pub(super) fn run(&self, mods: &Mods, out: &mut impl Write) -> Result<(), Failure> {
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let recipe = GeneratorSettings {
            seed,
            size: self.size,
            layout: Layout::OddRows,
            symmetric: self.symmetric,
        };
        self.output.write(&generate(mods.clone(), recipe), &format!("seed {seed}"), out)
    }
}

impl Import {
    pub(super) fn run(&self, mods: &Mods, out: &mut impl Write) -> Result<(), Failure> {
        let terrains = &mods.rules.terrains;
        let tile = |(tile, id): &(u32, Id)| {
            terrains
                .find(id)
                .map(|terrain| (*tile, terrain))
                .ok_or_else(|| Failure::Usage(unknown("terrain", id.as_str(), terrains.ids())))
        };
        let tiles = self.tiles.iter().map(tile).collect::<Result<Vec<_>, _>>()?;
        self.output.free()?;
        let (level, losses) = import(&self.map, mods, &tiles)?;
        for loss in losses {
            warn(&printable(&format!("{}: warning: {loss}", self.map.display())));
        }
        let (board, sides) = (&level.board, count(level.spec.factions.len() as i64, "side"));
        self.output.write(&level, &format!("{} × {}, {sides}", board.columns(), board.rows()), out)
    }
}

pub(super) fn export(level: &Level, output: &Output, out: &mut impl Write) -> Result<(), Failure> {
    level.export(output.free()?).map_err(Failure::Job)?;
    let mods = count(level.mods.on().len() as i64, "mod");
    say(out, &format!("Packed {} and {mods} into {}", level.name(), output.output.display()))
}

pub(super) fn rules(folder: &Path, out: &mut impl Write) -> Result<(), Failure> {
    let (manifest, text) = Mod::blank_manifest(folder);
    let mut files = vec![(folder.join(manifest), text)];
    for file in RulesFile::ALL.map(RulesFile::file) {
        files.push((folder.join(&file), content::built_in_source(&file)?.text));
    }
    if let Some((path, _)) = files.iter().find(|(path, _)| path.exists()) {
        return Err(Failure::Job(format!("{} exists already; name a new folder", path.display())));
    }
    for (path, text) in files {
        write_atomically(&path, text.as_bytes())
            .map_err(|error| Failure::Job(unwritable(&path, error)))?;
    }
    say(
        out,
        &format!(
            "Wrote the built-in rules to {0}. Change what you like, delete the entries and files that you leave alone, and play with --mod {0}",
            folder.display()
        ),
    )
}
