//! The `generate` command.

use std::{io::Write, path::PathBuf};

use clap::Args;

use super::Failure;
use crate::{
    content,
    files::{printable, write_with_backup},
    level::{GENERATED_SIDES, Recipe, fresh_seed, generate},
    rules::{Layout, Position},
};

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
    /// The file to write
    #[arg(short, long, value_name = "OUT.ron")]
    output: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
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

pub(super) fn run(job: &Generate, out: &mut impl Write) -> Result<(), Failure> {
    let name = job.output.display();
    if job.output.exists() && !job.force {
        return Err(Failure::Job(format!("{name} exists already; add --force to replace it")));
    }
    let seed = job.seed.unwrap_or_else(fresh_seed);
    let level = generate(
        content::built_in(),
        Recipe { seed, size: job.size, layout: Layout::OddRows, symmetric: job.symmetric },
    );
    write_with_backup(&job.output, level.to_ron().as_bytes())
        .map_err(|error| Failure::Job(format!("{name} could not be written: {error}")))?;
    Ok(writeln!(out, "{}", printable(&format!("Wrote {} to {name} (seed {seed})", level.name())))?)
}
