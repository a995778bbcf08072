//! The commands that write files: `generate`, `import`, `export` and `rules`.

use std::{
    io::Write,
    ops::RangeInclusive,
    path::{Path, PathBuf},
    str::FromStr,
};

use clap::Args;

use super::{Failure, warn, warn_of_encoding};
use crate::{
    campaign::Campaign,
    content::{self, Mod, Mods, RulesFile},
    files::{Warning, printable, unknown, unwritable, write_atomically},
    level::{
        GENERATED_SIDES, GeneratorSettings, Land, Level, fresh_seed, generate,
        import::{Imported, TileName, import},
    },
    locale::tr,
    rules::{Id, Layout, Position},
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
    /// The sort of country: valley, forest, marsh, desert, highlands or ashlands
    #[arg(long, value_name = "LAND", default_value = "valley", value_parser = parse_land)]
    land: Land,
    /// Make both halves the same under a half turn
    #[arg(long)]
    symmetric: bool,
    /// Have each team know only of the units that it can see
    #[arg(long)]
    fog: bool,
    #[command(flatten)]
    output: Output,
}

#[derive(Args)]
pub(super) struct Import {
    map: PathBuf,
    /// Give a Tiled tile a terrain, by its tileset and the id that Tiled shows. A bare ID is the
    /// number that the map's layers hold
    #[arg(long = "tile", value_name = "[TILESET:]ID=TERRAIN", value_parser = parse_tile)]
    tiles: Vec<(TileName, Id)>,
    #[command(flatten)]
    output: Output,
}

/// Two numbers in a range, written as `WxH`.
pub(super) fn parse_sides<T: FromStr + PartialOrd>(
    text: &str,
    range: &RangeInclusive<T>,
) -> Option<[T; 2]> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| range.contains(side));
    text.split_once(['x', 'X', '×']).and_then(|(width, height)| Some([side(width)?, side(height)?]))
}

fn parse_size(text: &str) -> Result<Position, String> {
    let size =
        parse_sides(text, &GENERATED_SIDES).map(|[columns, rows]| Position::new(columns, rows));
    size.ok_or_else(|| {
        tr!("create-bad-size", least = GENERATED_SIDES.start(), most = GENERATED_SIDES.end())
    })
}

fn parse_land(text: &str) -> Result<Land, String> {
    let found = Land::ALL.into_iter().find(|land| land.id().eq_ignore_ascii_case(text.trim()));
    found.ok_or_else(|| printable(&unknown("land", text, Land::ALL.map(Land::id))))
}

fn parse_tile(text: &str) -> Result<(TileName, Id), String> {
    let tile = text
        .rsplit_once('=')
        .and_then(|(id, terrain)| Some((TileName::parse(id)?, Id::new(terrain))));
    tile.ok_or_else(|| tr!("create-bad-tile"))
}

pub(super) fn say(out: &mut impl Write, line: &str) -> Result<(), Failure> {
    Ok(writeln!(out, "{}", printable(line))?)
}

pub(super) fn shown(path: &Path) -> String {
    path.display().to_string()
}

pub(super) fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), Failure> {
    let written = write_atomically(path, contents.as_ref()).map(|kept| kept.iter().for_each(warn));
    written.map_err(|error| Failure::Job(unwritable(path, error)))
}

impl Output {
    pub(super) fn free(&self) -> Result<&Path, Failure> {
        match self.output.exists() && !self.force {
            true => Err(Failure::Job(tr!("create-exists", path = shown(&self.output)))),
            false => Ok(&self.output),
        }
    }
}

impl Generate {
    pub(super) fn run(&self, mods: &Mods, out: &mut impl Write) -> Result<(), Failure> {
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let recipe = GeneratorSettings {
            land: self.land,
            seed,
            size: self.size,
            layout: Layout::OddRows,
            symmetric: self.symmetric,
        };
        let (path, mut level) =
            (self.output.free()?, generate(mods.clone(), recipe).map_err(Failure::Job)?);
        level.spec.fog = self.fog;
        write(path, level.to_ron())?;
        say(out, &tr!("create-generated", name = level.name(), path = shown(path), seed))
    }
}

impl Import {
    pub(super) fn run(&self, mods: &Mods, out: &mut impl Write) -> Result<(), Failure> {
        let terrains = &mods.rules.terrains;
        let tile = |(tile, id): &(TileName, Id)| {
            terrains
                .find(id)
                .map(|terrain| (tile.clone(), terrain))
                .ok_or_else(|| Failure::Usage(unknown("terrain", id.as_str(), terrains.ids())))
        };
        let tiles = self.tiles.iter().map(tile).collect::<Result<Vec<_>, _>>()?;
        let path = self.output.free()?;
        let Imported { level, losses, .. } = import(&self.map, mods, &tiles)?;
        warn_of_encoding(&level);
        for loss in losses {
            warn(&Warning::new(&self.map.display().to_string(), &loss));
        }
        write(path, level.to_ron())?;
        let (name, path, sides) = (level.name(), shown(path), level.spec.factions.len());
        let (columns, rows) = (level.board.columns(), level.board.rows());
        say(out, &tr!("create-imported", name, path, columns, rows, sides))
    }
}

pub(super) fn export(level: &Level, output: &Output, out: &mut impl Write) -> Result<(), Failure> {
    let (path, mods) = (output.free()?, level.mods.on().len());
    level.export(path).map_err(Failure::Job)?.iter().for_each(warn);
    say(out, &tr!("create-exported", name = level.name(), mods, path = shown(path)))?;
    let errors = level.errors();
    if errors.is_empty() {
        return Ok(());
    }
    warn(&level.report(errors));
    say(out, &tr!("export-unplayable"))
}

pub(super) fn export_campaign(
    campaign: &Campaign,
    output: &Output,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let (path, mods) = (output.free()?, campaign.mods.on().len());
    campaign.export(path).map_err(Failure::Job)?.iter().for_each(warn);
    say(out, &tr!("create-exported", name = campaign.name(), mods, path = shown(path)))
}

pub(super) fn rules(folder: &Path, out: &mut impl Write) -> Result<(), Failure> {
    let (manifest, text) = Mod::blank_manifest(folder);
    let mut files = vec![(folder.join(manifest), text)];
    for file in RulesFile::ALL.map(RulesFile::file) {
        files.push((folder.join(&file), content::built_in_source(&file)?.text));
    }
    if let Some((path, _)) = files.iter().find(|(path, _)| path.exists()) {
        return Err(Failure::Job(tr!("create-rules-exist", path = shown(path))));
    }
    files.iter().try_for_each(|(path, text)| write(path, text))?;
    say(out, &tr!("create-rules-written", folder = shown(folder)))
}
