//! The small files that the game keeps for itself. A damaged one never stops it from starting.

use std::{io, path::Path};

use ron::ser::PrettyConfig;
use serde::Serialize;

use super::{LoadError, with_suffix, write_atomically, writing::styled};

/// The file's contents or the defaults and, if it has been set aside, lines that say why.
pub(crate) fn read_or_set_aside<T: Default>(
    path: &Path,
    read: impl FnOnce(&Path) -> Result<T, LoadError>,
) -> (T, Option<Vec<String>>) {
    let error = match path.exists().then(|| read(path)) {
        None => return (T::default(), None),
        Some(Ok(contents)) => return (contents, None),
        Some(Err(error)) => error,
    };
    let mut names = (1..).map(|number| with_suffix(path, &format!(".damaged-{number}")));
    let aside = names.find(|name| !name.exists()).unwrap_or_default();
    let fate = match std::fs::rename(path, &aside) {
        Ok(()) => format!("It was set aside as {}, and the defaults are in use.", aside.display()),
        Err(error) => format!("It could not be set aside ({error}). The defaults are in use."),
    };
    (T::default(), Some(error.headlines().take(4).map(String::from).chain([fate]).collect()))
}

pub(crate) fn store(path: &Path, value: &impl Serialize) -> io::Result<()> {
    write_atomically(path, (styled(value, PrettyConfig::new().depth_limit(2)) + "\n").as_bytes())
}
