//! The `check` command, for levels, saves and mods.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use super::{
    Failure,
    battles::{self, LevelOrSave},
    warn,
};
use crate::{
    content::{Mod, Mods},
    files::{LoadError, printable},
    level::{Finding, Level},
    words::count,
};

pub(super) fn check(files: &[PathBuf], mods: &Mods, out: &mut impl Write) -> Result<(), Failure> {
    let mut failed = 0;
    for file in files {
        let name = printable(&file.display().to_string());
        let folder =
            file.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
        let checked = match battles::open(file, mods) {
            _ if file.is_dir() && Mod::open(file).is_ok() => check_mod(file, mods),
            Ok(LevelOrSave::Level(level)) => check_level(&level),
            Ok(LevelOrSave::Save(_)) => Ok(0),
            Err(_) if file.is_dir() => check_mod(file, mods),
            Err(_) if file.is_file() && Mod::is_part(file) => check_mod(folder, mods),
            Err(error) => Err(error),
        };
        match checked {
            Ok(0) => tell(out, &format!("{name}: ok"))?,
            Ok(warnings) => {
                tell(out, &format!("{name}: playable, with {}", count(warnings as i64, "warning")))?
            }
            Err(report) => {
                warn(&report);
                failed += 1;
            }
        }
    }
    match failed {
        0 => Ok(()),
        _ => Err(Failure::Job(format!("{} cannot be played", count(failed, "file")))),
    }
}

/// A reader that has gone, as `head` does, must not cut the checking short or change its status.
fn tell(out: &mut impl Write, verdict: &str) -> io::Result<()> {
    match writeln!(out, "{verdict}") {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

/// Prints the warnings, and returns their number.
fn check_level(level: &Level) -> Result<usize, LoadError> {
    let findings = level.findings();
    let (number, has_errors) = (findings.len(), findings.iter().any(Finding::is_error));
    let report = level.report(findings);
    if has_errors {
        return Err(report);
    } else if number > 0 {
        warn(&report);
    }
    Ok(number)
}

/// Its rules, its models and sounds, and each of its levels.
fn check_mod(folder: &Path, mods: &Mods) -> Result<usize, LoadError> {
    let checked = Mod::open(folder)?;
    let mods = mods.clone().with(checked.clone())?;
    let warnings = mods.warnings();
    warnings.iter().for_each(warn);
    let sources = checked.levels().into_iter().filter_map(|(_, file)| checked.source(&file));
    let levels: Vec<_> =
        sources.map(|source| check_level(&Level::read(source?, mods.clone())?)).collect();
    let number = warnings.len() + levels.iter().flatten().sum::<usize>();
    LoadError::gather(levels.into_iter().filter_map(Result::err)).map(|()| number)
}
