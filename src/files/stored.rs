//! The small files that the game keeps for itself. A damaged one never stops it from starting, and
//! one from a newer version is left as it is.

use std::{io, path::Path};

use ron::ser::PrettyConfig;
use serde::Serialize;

use super::{
    LoadError, Source,
    atomic::{PendingFile, rename},
    names::unused_numbered,
    source::stated_version,
    writing::styled,
};
use crate::locale::tr;

/// The file's contents or else the defaults, and lines for the user if all was not well.
pub(crate) fn read_or_set_aside<T: Default>(
    path: &Path,
    read: impl FnOnce(&Path) -> Result<T, LoadError>,
) -> (T, Option<Vec<String>>) {
    let error = match path.exists().then(|| read(path)) {
        None => return (T::default(), None),
        Some(Ok(contents)) => {
            let warning = Source::read(path).ok().and_then(|source| source.encoding_warning());
            return (contents, warning.map(|it| vec![it.to_string()]));
        }
        Some(Err(error)) => error,
    };
    let fate = if error.is_newer { tr!("stored-left-alone") } else { set_aside(path) };
    (T::default(), Some(error.headlines().take(4).map(String::from).chain([fate]).collect()))
}

fn set_aside(path: &Path) -> String {
    let aside = unused_numbered(path, ".damaged-");
    match rename(path, &aside) {
        Ok(()) => tr!("stored-set-aside", path = aside.display().to_string()),
        Err(error) => tr!("stored-not-set-aside", reason = error.to_string()),
    }
}

/// Fails if the file that is there states a higher version than the value does.
pub(crate) fn store(path: &Path, value: &impl Serialize) -> io::Result<()> {
    let text = styled(value, PrettyConfig::new().depth_limit(2)) + "\n";
    let version = |text: &str| stated_version(text).map(|(_, version)| version);
    if Source::read(path).is_ok_and(|old| version(&old.text) > version(&text)) {
        return Err(io::Error::other(tr!("stored-newer")));
    }
    store_text(path, &text)
}

/// Only for a path of the game's own choosing, since it keeps nothing of what was there.
pub(crate) fn store_text(path: &Path, text: &str) -> io::Result<()> {
    PendingFile::of(path, text.as_bytes())?.commit()
}
