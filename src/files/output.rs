//! The one way out for levels, saves, reports and exports. It loses no file of another kind.

use std::{
    fmt,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use super::{
    atomic::PendingFile,
    file_kind::{FileKind, head_of},
    names::{unused_numbered, with_suffix},
    printable,
};
use crate::locale::tr;

/// A file that an output took the place of, and that now has another name.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Kept {
    from: PathBuf,
    to: PathBuf,
}

impl fmt::Display for Kept {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [from, to] = [&self.from, &self.to].map(|path| printable(&path.to_string_lossy()));
        f.write_str(&tr!("write-kept", from, to))
    }
}

/// Replaces a file whole, or leaves it as it was.
///
/// A file of another kind is kept as `NAME.kept-1`, or the next free number, which nothing ever
/// replaces. A level or a campaign keeps whatever it replaces as `NAME.bak`, and that is written by the same rule.
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<Option<Kept>> {
    let (pending, kind) = (PendingFile::of(path, bytes)?, FileKind::of(bytes));
    let kept = match kind {
        Some(own @ (FileKind::Level | FileKind::Campaign)) => back_up(path, own)?,
        _ => keep_unless(kind, path)?,
    };
    pending.commit().map(|()| kept)
}

fn back_up(path: &Path, own: FileKind) -> io::Result<Option<Kept>> {
    let Some(head) = head_of(path)? else { return Ok(None) };
    let (backup, kind) = (with_suffix(path, ".bak"), FileKind::of(&head));
    let pending = copy(path, &backup)?;
    let displaced = keep_unless(kind, &backup)?;
    pending.commit()?;
    let kept = (kind != Some(own)).then(|| Kept { from: path.into(), to: backup });
    Ok(kept.or(displaced))
}

/// Copies a file to a name of its own, unless it is of the kind that is about to replace it.
fn keep_unless(kind: Option<FileKind>, path: &Path) -> io::Result<Option<Kept>> {
    if head_of(path)?.is_none_or(|head| kind.is_some() && FileKind::of(&head) == kind) {
        return Ok(None);
    }
    let to = unused_numbered(path, ".kept-");
    copy(path, &to)?.commit().map(|()| Some(Kept { from: path.into(), to }))
}

fn copy(from: &Path, to: &Path) -> io::Result<PendingFile> {
    PendingFile::new(to, File::open(from)?, fs::metadata(from)?.len())
}

pub(crate) fn unwritable(path: &Path, error: impl fmt::Display) -> String {
    tr!("write-failed", path = path.display().to_string(), reason = error.to_string())
}

pub(crate) fn delete(path: &Path) -> Result<(), String> {
    fs::remove_file(path).map_err(|error| {
        tr!("delete-failed", path = path.display().to_string(), reason = error.to_string())
    })
}
