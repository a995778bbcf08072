//! Writes a file so that a crash or a full disk leaves either the old contents or the new.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Through a link to its target, so that the link survives.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
    let existing = fs::metadata(&path).ok();
    match &existing {
        Some(old) if !old.is_file() => return Err(io::Error::other("it is not an ordinary file")),
        Some(old) if old.permissions().readonly() => {
            return Err(io::Error::other("the file is read-only"));
        }
        _ => fs::create_dir_all(folder)?,
    }
    let mut draft = tempfile::Builder::new()
        .make_in(folder, |path| fs::File::create_new(path))
        .map_err(without_path)?;
    draft.as_file_mut().write_all(bytes)?;
    if let Some(old) = existing {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(&path).map(drop).map_err(|failure| failure.error)
}

/// As [`write_atomically`], after copying the old contents to `NAME.bak`.
pub(crate) fn write_with_backup(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if path.is_file() {
        write_atomically(&with_suffix(path, ".bak"), &fs::read(path)?)?;
    }
    write_atomically(path, bytes)
}

pub(crate) fn unwritable(path: &Path, error: impl std::fmt::Display) -> String {
    format!("{} could not be written: {error}", path.display())
}

pub(crate) fn delete(path: &Path) -> Result<(), String> {
    fs::remove_file(path)
        .map_err(|error| format!("{} could not be deleted: {error}", path.display()))
}

pub(crate) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// The temporary file's name would mean nothing to the user.
fn without_path(error: io::Error) -> io::Error {
    error.kind().into()
}
