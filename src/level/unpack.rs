//! Unpacks an exported level, since its mods must be folders to be used.

use std::{
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
};

use zip::ZipArchive;

use crate::{
    files::{LoadError, file_stem_for, unwritable, write_atomically},
    locale::tr,
};

const UNPACKED_LIMIT_MIB: u64 = 512;
const ENTRY_LIMIT: usize = 10_000;

/// Puts an export in a folder of its own under `parent`, and returns the path of its level.
/// A folder that holds the very same files is used again, and no other is touched.
pub(crate) fn unpack(zip: &Path, parent: &Path) -> Result<PathBuf, LoadError> {
    let error = |reason| LoadError::about(&zip.display().to_string(), reason);
    let Export { level, files } = Export::read(zip).map_err(error)?;
    let stem = file_stem_for(level.trim_end_matches(".ron"));
    let is_unpacked = |folder: &Path| {
        files.iter().all(|(file, bytes)| fs::read(folder.join(file)).is_ok_and(|it| it == *bytes))
    };
    let names = [stem.clone()].into_iter().chain((2..).map(|number| format!("{stem}-{number}")));
    let mut folders = names.map(|name| parent.join(name));
    let folder =
        folders.find(|it| it.symlink_metadata().is_err() || is_unpacked(it)).unwrap_or_default();
    let write = || {
        fs::create_dir_all(parent)?;
        let draft = tempfile::tempdir_in(parent)?;
        for (file, bytes) in &files {
            write_atomically(&draft.path().join(&stem).join(file), bytes)?;
        }
        fs::rename(draft.path().join(&stem), &folder)
    };
    if !folder.exists() {
        write().map_err(|cause| error(unwritable(&folder, cause)))?;
    }
    Ok(folder.join(level))
}

/// The folder and the file of the one level among a zip file's entries.
pub(super) fn level_entry<'a>(names: impl Iterator<Item = &'a str>) -> Option<(&'a str, &'a str)> {
    let is_level =
        |file: &str| file.ends_with(".ron") && !file.starts_with('.') && !file.contains('/');
    let mut levels = names.filter_map(|name| name.split_once('/')).filter(|it| is_level(it.1));
    levels.next().filter(|_| levels.next().is_none())
}

/// Its paths are from the folder that it holds.
struct Export {
    level: String,
    files: Vec<(PathBuf, Vec<u8>)>,
}

impl Export {
    fn read(zip: &Path) -> Result<Self, String> {
        let damaged = |cause: &dyn ToString| tr!("unpack-damaged", cause = cause.to_string());
        let file = File::open(zip).map_err(|it| damaged(&it))?;
        let mut archive = ZipArchive::new(file).map_err(|it| damaged(&it))?;
        if archive.len() > ENTRY_LIMIT {
            return Err(tr!("unpack-too-many-files", limit = ENTRY_LIMIT));
        }
        let (folder, level) =
            level_entry(archive.file_names()).ok_or_else(|| tr!("unpack-no-level"))?;
        let (prefix, level) = (format!("{folder}/"), level.to_owned());
        let (mut files, mut room) = (Vec::new(), UNPACKED_LIMIT_MIB << 20);
        for index in 0..archive.len() {
            let mut entry = archive.by_index(index).map_err(|it| damaged(&it))?;
            let Some(name) = entry.name().strip_prefix(&prefix).filter(|_| entry.is_file()) else {
                continue;
            };
            if name.contains(['\\', ':']) || name.split('/').any(|it| matches!(it, "" | "..")) {
                return Err(tr!("unpack-leads-out", name));
            }
            let (path, size, mut bytes) = (PathBuf::from(name), entry.size(), Vec::new());
            room = room
                .checked_sub(size)
                .ok_or_else(|| tr!("unpack-too-large", limit = UNPACKED_LIMIT_MIB))?;
            // One byte more, to reach the end where the checksum is tested, or to find a false size.
            (&mut entry).take(size + 1).read_to_end(&mut bytes).map_err(|it| damaged(&it))?;
            if bytes.len() as u64 != size {
                return Err(tr!("unpack-false-size", name = entry.name()));
            }
            files.push((path, bytes));
        }
        Ok(Self { level, files })
    }
}

/// Whether an export has a folder of levels, as a campaign's does.
pub(crate) fn holds_levels(zip: &Path) -> bool {
    let archive = File::open(zip).ok().and_then(|file| ZipArchive::new(file).ok());
    archive.is_some_and(|it| it.file_names().any(|name| name.split('/').nth(1) == Some("levels")))
}
