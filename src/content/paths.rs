//! The paths that a mod may name.

use crate::locale::tr;

/// Whether a path stays inside its folder on every system, as far as its text can tell.
pub(super) fn check_relative(path: &str) -> Result<(), String> {
    match path.starts_with('/')
        || path.contains(['\\', ':'])
        || path.split('/').any(|part| part == "..")
    {
        true => Err(tr!("mod-path-leads-out", path)),
        false => Ok(()),
    }
}

/// A path from the folder that holds `file`, which may go up as far as the mod's.
pub(super) fn joined(file: &str, relative: &str) -> Result<String, String> {
    let mut parts: Vec<_> = file.split('/').collect();
    parts.pop();
    for part in relative.split('/') {
        match part {
            "." => {}
            ".." if parts.pop().is_some() => {}
            part => parts.push(part),
        }
    }
    let path = if relative.starts_with('/') { relative.into() } else { parts.join("/") };
    check_relative(&path).map(|()| path)
}
