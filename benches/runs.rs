//! The figures of perks and expeditions. Arguments choose among `perks`, `odds` and `boards`.
//! After `perks` may come the ids of some, and a folder stands for a mod to measure.

use std::path::Path;

use sightline::internals::runs::RunFigures;

fn main() -> Result<(), sightline::LoadError> {
    let arguments = std::env::args().skip(1).filter(|it| !it.starts_with("--"));
    let (folders, words): (Vec<_>, Vec<_>) = arguments.partition(|it| Path::new(it).is_dir());
    let figures = RunFigures::new(folders.first().map(Path::new))?;
    let is_wanted = |part: &str| words.first().is_none_or(|word| word == part);
    if is_wanted("perks") {
        figures.perks(60, |id| words.len() < 2 || words[1..].iter().any(|word| word == id));
    }
    if is_wanted("odds") {
        figures.odds(6);
    }
    if is_wanted("boards") {
        figures.boards(1000);
    }
    Ok(())
}
