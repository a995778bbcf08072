//! File names: making safe ones, and listing those that matter.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

/// A stem made from a name that was typed. It cannot lead out of its folder on any system.
pub(crate) fn file_stem_for(name: &str) -> String {
    let words: Vec<_> =
        name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem: String = words.join("-").to_lowercase().chars().take(50).collect();
    // Windows takes these for devices, whatever their extension.
    match stem.trim_end_matches(char::is_numeric) {
        "con" | "prn" | "aux" | "nul" | "com" | "lpt" => stem + "-",
        _ if stem.is_empty() => "untitled".into(),
        _ => stem,
    }
}

/// `STEM.EXTENSION` in a folder or, if that is taken, the first free one of `STEM-2.EXTENSION` and so on.
pub(crate) fn unused_path(folder: &Path, stem: &str, extension: &str) -> PathBuf {
    let suffixes = std::iter::once(String::new()).chain((2..).map(|number| format!("-{number}")));
    let mut paths = suffixes.map(|suffix| folder.join(format!("{stem}{suffix}.{extension}")));
    paths.find(|path| path.symlink_metadata().is_err()).unwrap_or_default()
}

/// The path with a suffix and the first number from 1 that is free.
pub(super) fn unused_numbered(path: &Path, suffix: &str) -> PathBuf {
    let mut paths = (1..).map(|number| with_suffix(path, &format!("{suffix}{number}")));
    paths.find(|path| path.symlink_metadata().is_err()).unwrap_or_default()
}

pub(crate) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

pub(crate) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension))
}

/// What a folder holds that is not hidden, by name.
pub(crate) fn visible_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?
        .flatten()
        .filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    paths.sort_by_cached_key(|path| path.to_string_lossy().to_lowercase());
    Ok(paths)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typed_name_stays_in_its_folder() {
        let stems = ["../../etc/x", "C:\\a b", "..", "NUL", "com1", "Зоя 橋"].map(file_stem_for);

        assert_eq!(stems, ["etc-x", "c-a-b", "untitled", "nul-", "com1-", "зоя-橋"]);
    }
}
