//! The `check` command, for levels, campaigns, saves and mods.

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use super::{
    Failure,
    battles::{self, LevelOrSave},
    warn, warn_of_encoding,
};
use crate::{
    campaign::Run,
    content::{Mod, Mods, Texts},
    files::{FileKind, LoadError, PROBLEM_LIMIT, printable},
    level::{Finding, Level},
    locale::tr,
};

pub(super) fn check(files: &[PathBuf], mods: &Mods, out: &mut impl Write) -> Result<(), Failure> {
    // Every file is checked even if nobody reads on, since the status must cover them all.
    let (mut failed, mut printed) = (0, Ok(()));
    for file in files {
        let name = printable(&file.display().to_string());
        let verdict = match check_file(file, mods) {
            Ok(0) => tr!("check-ok", name),
            Ok(warnings @ ..=PROBLEM_LIMIT) => tr!("check-playable", name, warnings),
            Ok(_) => tr!("check-playable-many", name, limit = PROBLEM_LIMIT),
            Err(report) => {
                warn(&report);
                failed += 1;
                continue;
            }
        };
        printed = printed.and_then(|()| writeln!(out, "{verdict}"));
    }
    match failed {
        0 => Ok(printed?),
        _ => Err(Failure::Job(tr!("check-failed", files = failed))),
    }
}

/// Prints the warnings, and returns their number.
fn check_file(file: &Path, mods: &Mods) -> Result<usize, LoadError> {
    match FileKind::at(file) {
        Some(FileKind::Campaign) => return check_campaign(file, mods),
        Some(FileKind::Run) => return Run::open(file, mods).map(|_| 0),
        _ => {}
    }
    let folder = file.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    match battles::open(file, mods) {
        _ if file.is_dir() && Mod::open(file).is_ok() => check_mod(file, mods),
        Ok(LevelOrSave::Level(level)) => check_level(&level),
        Ok(LevelOrSave::Save(_)) => Ok(0),
        Err(_) if file.is_dir() => check_mod(file, mods),
        Err(_) if file.is_file() && Mod::is_part(file) => check_mod(folder, mods),
        Err(error) => Err(error),
    }
}

fn check_campaign(file: &Path, mods: &Mods) -> Result<usize, LoadError> {
    let campaign = super::runs::open_campaign(Some(file), mods)?;
    let warnings = Texts::check_all(&campaign.spec.translations, &campaign.spec.texts());
    let number = warnings.len();
    campaign
        .document
        .iter()
        .filter(|_| number > 0)
        .for_each(|it| warn(&it.report(warnings.clone())));
    campaign.levels.iter().map(check_level).chain([Ok(number)]).sum()
}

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
    let levels: Vec<_> = sources
        .map(|source| check_level(&Level::read(source?, mods.clone()).inspect(warn_of_encoding)?))
        .collect();
    let number = warnings.len() + levels.iter().flatten().sum::<usize>();
    LoadError::gather(levels.into_iter().filter_map(Result::err)).map(|()| number)
}
