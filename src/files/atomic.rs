//! Writes a file so that a crash or a full disk leaves either the old contents or the new.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
    time::Duration,
};

use tempfile::NamedTempFile;

use crate::locale::tr;

const TEMPORARY_PREFIX: &str = ".sightline-unfinished-";
/// On Windows, a virus scanner or an indexer holds a new file for a moment.
const RETRY_PAUSES_MS: [u64; 5] = [10, 20, 50, 100, 200];

/// New contents beside the file that they are for. Dropping them leaves no trace.
pub(super) struct PendingFile {
    temporary: NamedTempFile,
    path: PathBuf,
}

impl PendingFile {
    pub(super) fn new(path: &Path, mut contents: impl Read, length: u64) -> io::Result<Self> {
        // Through a link to its target, so that the link survives.
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        // Passing a limit on file size kills the process, so meet it with a file that has no name.
        check_writable(&path)?.set_len(length)?;
        let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
        fs::create_dir_all(folder)?;
        remove_abandoned(folder);

        let mut temporary = tempfile::Builder::new()
            .prefix(TEMPORARY_PREFIX)
            .make_in(folder, |path| File::create_new(path))
            .map_err(without_path)?;
        let file = temporary.as_file_mut();
        // Where nothing can be locked, nothing is taken for abandoned either.
        file.lock().ok();
        if let Ok(old) = fs::metadata(&path) {
            file.set_permissions(old.permissions())?;
        }
        io::copy(&mut contents, file)?;
        file.sync_all()?;
        Ok(Self { temporary, path })
    }

    pub(super) fn of(path: &Path, bytes: &[u8]) -> io::Result<Self> {
        Self::new(path, bytes, bytes.len() as u64)
    }

    pub(super) fn commit(mut self) -> io::Result<()> {
        rename(self.temporary.path(), &self.path)?;
        self.temporary.disable_cleanup(true);
        Ok(())
    }
}

/// Fails as writing to a path would. Returns a file without a name, on the same disk.
pub(crate) fn check_writable(path: &Path) -> io::Result<File> {
    let refusal = match fs::metadata(path) {
        Ok(old) if old.is_dir() => tr!("write-is-folder"),
        Ok(old) if !old.is_file() => tr!("write-not-ordinary"),
        Ok(old) if old.permissions().readonly() => tr!("write-read-only"),
        // Missing folders are made, so it is the nearest one that exists that must take files.
        _ => {
            let folder = path.ancestors().skip(1).find(|folder| folder.exists());
            return tempfile::tempfile_in(folder.unwrap_or(Path::new("."))).map_err(without_path);
        }
    };
    Err(io::Error::other(refusal))
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    retried(|| fs::rename(from, to))
}

fn retried(mut attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    RETRY_PAUSES_MS.into_iter().fold(attempt(), |result, pause| {
        result.or_else(|_| {
            std::thread::sleep(Duration::from_millis(pause));
            attempt()
        })
    })
}

/// Removes what a killed process was writing. A live one takes its lock before its first byte.
fn remove_abandoned(folder: &Path) {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    for entry in entries.filter(|it| it.file_name().to_string_lossy().starts_with(TEMPORARY_PREFIX))
    {
        if entry.metadata().is_ok_and(|it| it.is_file() && it.len() > 0)
            && File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok())
        {
            fs::remove_file(entry.path()).ok();
        }
    }
}

/// The temporary file's name would mean nothing to the user.
fn without_path(error: io::Error) -> io::Error {
    error.kind().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(folder: &Path) -> Vec<String> {
        let entries = fs::read_dir(folder).unwrap();
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
    }

    #[test]
    fn a_step_that_fails_is_tried_again_but_not_for_ever() {
        let outcome = |failures: u32| {
            let mut tries = 0;
            let result = retried(|| {
                tries += 1;
                if tries > failures { Ok(()) } else { Err(io::ErrorKind::PermissionDenied.into()) }
            });
            (result.is_ok(), tries)
        };

        assert_eq!([0, 2, 99].map(outcome), [(true, 1), (true, 3), (false, 6)]);
    }

    #[test]
    fn a_failed_rename_leaves_no_temporary_file() {
        let folder = tempfile::tempdir().unwrap();
        let pending = PendingFile::of(&folder.path().join("a"), b"new").unwrap();
        fs::create_dir(folder.path().join("a")).unwrap();

        assert!(pending.commit().is_err());

        assert_eq!(names(folder.path()), ["a"]);
    }

    #[test]
    fn the_next_write_clears_what_a_killed_process_left_but_not_what_a_live_one_holds() {
        let folder = tempfile::tempdir().unwrap();
        let live = PendingFile::of(&folder.path().join("a"), b"live").unwrap();
        fs::write(folder.path().join(format!("{TEMPORARY_PREFIX}dead")), "half").unwrap();

        PendingFile::of(&folder.path().join("a"), b"next").unwrap().commit().unwrap();
        live.commit().unwrap();

        assert_eq!(names(folder.path()), ["a"]);
    }
}
